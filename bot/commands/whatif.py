"""/whatif: how the odds and the ranking move when the cards or the rules change."""

from ...analysis.board import PLACES, Group
from ...analysis.markov import Chain, chain_for
from ...analysis.returns import invest
from ..charts import HeatMap
from ..reading.errors import ReadingError
from ..reading.terms import Term, all_squares, read_terms
from ..reply import Button, Reply, Table
from . import COMMANDS
from .ask import Ask
from .bestset import DEFAULT_LEVEL
from .wording import board_notes, label_of, line_for, marked, policy_button, set_name, squares_data

SHOWN = 4


def run(ask: Ask) -> Reply:
    reader = ask.board_reader()
    terms = read_terms(reader, Term.POLICY, Term.WHAT_IF, Term.SETS, Term.SQUARES, chatty=ask.chatty)
    variant, edition = terms.variant, reader.edition
    examples = COMMANDS["whatif"].examples
    if not variant.changes and ask.text:
        raise ReadingError("Say what changes.", examples=[f"/whatif {example}" for example in examples])
    usual, changed = chain_for(edition, variant.policy), variant.chain
    data = {"squares": squares_data(edition, changed.per_roll)}
    if not variant.changes:
        return Reply(
            "Change the cards or the rules, and see which squares and sets gain.",
            details=[
                "Remove, add or change a moving card; or say no doubles, no go to jail, no cards, or blank board."
            ],
            buttons=[Button(example.capitalize(), f"/whatif {example}") for example in examples],
            data=data,
        )
    named, shift = all_squares(reader, terms), changed.per_roll - usual.per_roll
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
    before, after = _paybacks(usual), _paybacks(changed)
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
        tables=[Table(("Square", "Now", "Shift"), squares)] * bool(squares)
        + [Table(("Payback", "Was", "Now", "Rank"), sets)],
        chart=HeatMap("Change in the odds", "Points per roll", edition, tuple(shift), frozenset(named), signed=True),
        notes=[*board_notes(reader, variant), f"Payback is in opponents' rolls, at {DEFAULT_LEVEL} houses."],
        buttons=[
            Button("The new odds", line_for("odds", variant)),
            Button("Best set", line_for("bestset", variant)),
            policy_button("whatif", variant),
        ],
        data=data | {"ranking": [group.value for group in after], "ranking_before": [group.value for group in before]},
    )


def _paybacks(chain: Chain) -> dict[Group, float]:
    return dict(
        sorted(((group, invest(chain, group, DEFAULT_LEVEL).payback) for group in Group), key=lambda each: each[1])
    )
