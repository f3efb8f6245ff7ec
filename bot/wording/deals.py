"""The replies of /deals."""

from collections.abc import Sequence

from ...analysis.advice.deals import Deal
from ..charts import Bar, Bars, player_colour
from ..reply import Button, Reply, Table
from .phrases import (
    counted,
    describe_trade,
    listed,
    points,
)
from .trade import transfers_data
from .verdict import players_data
from .view import View, played_out


def found(view: View, parties: Sequence[str], wanted: frozenset[int], deals: Sequence[Deal]) -> Reply:
    position, edition, duel = view.position, view.position.edition, len(view.position.players) == 2
    whose = f"for {listed(map(view.you, parties))}" if parties else "at the table"
    if not deals:
        return Reply(
            f"I found no deal {whose} "
            + ("that brings a set together." if duel else "in which both sides clearly gain."),
            details=["I look for trades that bring parts of a set together, for deeds or for cash."],
            buttons=[Button("Try the whole table", view.line("deals", "everyone"))]
            * bool((parties or wanted) and not duel),
            data={"deals": []},
        )
    lines = [view.line("trade", view.writer.trade(deal.trade)) for deal in deals]
    gains = [
        (number, name, deal.verdict.change[name]) for number, deal in enumerate(deals, 1) for name in deal.trade.parties
    ]
    bars = tuple(
        Bar(f"{n}. {name}", gain.value, f"{100 * gain.value:+.1f}", player_colour(position.seat(name)))
        for n, name, gain in gains
    )
    quality = "nearest to even" if duel else "in which both sides gain"
    return Reply(
        f"{counted(len(deals), 'deal')} {whose}, {quality}. The best is worth {100 * deals[0].least_gain:+.1f} "
        "points or more to each side.",
        details=[f"{number}) {describe_trade(edition, deal.trade)}" for number, deal in enumerate(deals, 1)],
        tables=[Table(("Deal", "Gain"), [(f"{number}. {name}", points(gain)) for number, name, gain in gains])],
        chart=Bars("What each side gains", "Points of win chance", bars),
        notes=[
            *played_out(unfinished=max(deal.verdict.unfinished for deal in deals)),
            "Each gain is against refusing that deal for good, confirmed on fresh dice.",
        ],
        buttons=[Button(f"Judge deal {number}", line) for number, line in enumerate(lines, 1)],
        data={
            "deals": [
                {"line": line, "transfers": transfers_data(deal.trade), "players": players_data(deal.verdict)}
                for line, deal in zip(lines, deals, strict=True)
            ]
        },
    )
