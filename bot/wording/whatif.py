"""The replies of /whatif."""

from collections.abc import Sequence

from ...analysis.advice.paper import USUAL_LEVEL
from ...analysis.board import PLACES
from ...analysis.markov import Chain
from ...analysis.returns import rank_sets
from ..charts import HeatMap
from ..reading.questions import Asked
from ..reply import Button, Press, Reply, Table
from .board import again, board_notes, policy_button, squares_data
from .phrases import label_of, marked, set_name

SHOWN = 4


def introduction(chain: Chain, examples: Sequence[str]) -> Reply:
    return Reply(
        "Change the cards or the rules, and see which squares and sets gain.",
        details=["Remove, add or change a moving card; or say no doubles, no go to jail, no cards, or blank board."],
        buttons=[Button(example.capitalize(), f"/whatif {example}") for example in examples],
        data={"squares": squares_data(chain.edition, chain.per_roll)},
    )


def shifts(asked: Asked, usual: Chain, changed: Chain) -> Reply:
    edition, data = asked.scope.edition, {"squares": squares_data(asked.scope.edition, changed.per_roll)}
    named, shift = asked.query.all_squares, changed.per_roll - usual.per_roll
    order = [
        place
        for place in sorted(range(PLACES), key=lambda place: -shift[place])
        if abs(shift[place]) > 5e-6 or place in named
    ]
    squares = [
        (marked(label_of(edition, p), p in named), f"{changed.per_roll[p]:.2%}", f"{100 * shift[p]:+.2f}")
        for p in order
        if p in order[:SHOWN] + order[-SHOWN:] + named
    ]
    before, after = ({each.group: each.payback for each in rank_sets(chain, USUAL_LEVEL)} for chain in (usual, changed))
    places = {group: list(before).index(group) - list(after).index(group) for group in after}
    sets = [(set_name(g), f"{before[g]:.1f}", f"{after[g]:.1f}", f"{places[g]:+}" if places[g] else "=") for g in after]
    best, was = next(iter(after)), next(iter(before))
    ranking = f"The sets rank as before, with {best.label} first."
    if any(places.values()):
        ranking = (
            f"The ranking changes, but {best.label} stays first."
            if best is was
            else f"The ranking changes: {best.label} takes first place from {was.label}."
        )
    movers = "The odds do not move."
    if abs(shift).max() > 5e-6:
        gains, loses = (label_of(edition, int(place)) for place in (shift.argmax(), shift.argmin()))
        movers = f"{gains} gains most, and {loses} loses most."
    return Reply(
        f"{movers} {ranking}",
        tables=[Table(("Payback", "Was", "Now", "Rank"), sets)],
        more_tables=[Table(("Square", "Now", "Shift"), squares)] if squares else [],
        chart=HeatMap("Change in the odds", "Points per roll", edition, tuple(shift), frozenset(named), signed=True),
        notes=[*board_notes(asked), f"Payback is in opponents' rolls, at {USUAL_LEVEL} houses."],
        buttons=[
            again("The new odds", "odds", asked, Press.ANSWER, sets=(), squares=()),
            again("Best set", "bestset", asked, Press.ANSWER, sets=(), squares=()),
            policy_button("whatif", asked),
        ],
        data=data | {"ranking": [group.value for group in after], "ranking_before": [group.value for group in before]},
    )
