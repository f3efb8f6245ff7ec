"""/odds: how often each square is landed on."""

from ...analysis.board import IN_JAIL, PLACES
from ..charts import HeatMap
from ..reading.terms import Term, all_squares, read_terms
from ..reading.vocabulary import Say
from ..reading.writing import square_words
from ..reply import Button, Press, Reply, Table
from .ask import Ask
from .wording import board_notes, line_for, marked, names_of, ordinal, policy_button, squares_data

SHOWN = 10


def run(ask: Ask) -> Reply:
    reader = ask.board_reader()
    wants = (Term.POLICY, Term.WHAT_IF, Term.SETS, Term.SQUARES, Say.PER_TURN, Say.PER_ROLL, Say.LEAST)
    terms = read_terms(reader, *wants, chatty=ask.chatty)
    variant, edition, chain = terms.variant, reader.edition, terms.variant.chain
    named, unit = all_squares(reader, terms), "turn" if Say.PER_TURN in terms.flags else "roll"
    odds = chain.per_turn if unit == "turn" else chain.per_roll
    ranked = sorted(range(PLACES), key=lambda place: -round(float(odds[place]), 12))
    deeds, least = [place for place in ranked if edition[place].group], Say.LEAST in terms.flags

    def rate(value: float) -> str:
        if unit == "turn":
            return f"{100 * value:.2f} landings in 100 turns"
        return f"{value:.2%} of rolls" + (f", about 1 in {1 / value:.0f}" if value else "")

    if len(named) == 1:
        rank = ordinal(ranked.index(named[0]) + 1)
        headline = f"{edition[named[0]].name} gets {rate(odds[named[0]])}, which is {rank} of {PLACES}."
    elif named:
        headline = (
            f"Together, the {len(named)} squares ({names_of(edition, terms.sets, named)}) get "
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
    focus = ", ".join("in jail" if place == IN_JAIL else square_words(edition, place) for place in named)
    other, title = ("roll", "Landings in 100 turns") if unit == "turn" else ("turn", "Landing odds, %")
    return Reply(
        headline,
        tables=[Table(("Square", "Per 100 turns" if unit == "turn" else "Per roll"), rows)],
        chart=HeatMap(title, "Where each roll ends", edition, tuple(odds), frozenset(named)),
        notes=[*board_notes(reader, variant), f"A turn has {chain.rolls_per_turn:.3f} rolls on average."],
        buttons=[
            Button(f"Per {other}", line_for("odds", variant, focus, f"per {other}"), Press.REPLACE),
            policy_button("odds", variant, focus, f"per {unit}"),
        ],
        data={"squares": squares, "rolls_per_turn": chain.rolls_per_turn, "focus": named},
    )
