"""The replies of /odds."""

from ...analysis.board import PLACES
from ..charts import HeatMap
from ..reading.nouns.terms import Term
from ..reading.questions import Asked
from ..reply import Reply, Table
from .board import again, board_notes, policy_button, squares_data
from .phrases import marked, names_of, ordinal

SHOWN = 10


def landing_odds(asked: Asked) -> Reply:
    query, edition, chain = asked.query, asked.scope.edition, asked.query.variant.chain
    named, unit = query.all_squares, "turn" if Term.PER_TURN in query.flags else "roll"
    odds = chain.per_turn if unit == "turn" else chain.per_roll
    ranked = sorted(range(PLACES), key=lambda place: -round(float(odds[place]), 12))
    deeds, least = [place for place in ranked if edition[place].group], Term.LEAST in query.flags

    def rate(value: float) -> str:
        if unit == "turn":
            return f"{100 * value:.2f} landings in 100 turns"
        return f"{value:.2%} of rolls" + (f", about 1 in {1 / value:.0f}" if value else "")

    if len(named) == 1:
        rank = ordinal(ranked.index(named[0]) + 1)
        headline = f"{edition[named[0]].name} gets {rate(odds[named[0]])}, which is {rank} of {PLACES}."
    elif named:
        headline = (
            f"Together, the {len(named)} squares ({names_of(edition, query.sets, named)}) get "
            f"{rate(odds[named].sum())}."
        )
    else:
        deed = deeds[-1 if least else 0]
        headline = f"The {'least' if least else 'most'} visited deed is {edition[deed].name}, with {rate(odds[deed])}."
    listing = deeds[-SHOWN:] if least else ranked[:SHOWN]
    rows = [
        (marked(f"{rank} {edition[place].short}", place in named), f"{100 * odds[place]:.2f}" + "%" * (unit == "roll"))
        for rank, place in enumerate(ranked, 1)
        if place in listing or place in named
    ]
    squares = squares_data(edition, chain.per_roll)
    for square, landings in zip(squares, chain.per_turn, strict=True):
        square["landings_per_turn"] = float(landings)
    other, title = ("roll", "Landings in 100 turns") if unit == "turn" else ("turn", "Landing odds, %")
    return Reply(
        headline,
        tables=[Table(("Square", "Per 100 turns" if unit == "turn" else "Per roll"), rows)],
        chart=HeatMap(title, "Where each roll ends", edition, tuple(odds), frozenset(named)),
        notes=[*board_notes(asked), f"A turn has {chain.rolls_per_turn:.3f} rolls on average."],
        buttons=[
            again(f"Per {other}", "odds", asked, flags=query.flags ^ {Term.PER_TURN}),
            policy_button("odds", asked),
        ],
        data={"squares": squares, "rolls_per_turn": chain.rolls_per_turn, "focus": named},
    )
