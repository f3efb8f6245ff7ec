"""The reply of /trade while a debt is open."""

from collections.abc import Mapping

from ...analysis.engine import Estimate
from ...analysis.play import Due
from ...analysis.play import events as e
from ..reading.query import Proposal
from ..reply import Reply
from .offers import deal_words
from .phrases import goods, listed, percent, sentence
from .trade import proposal_data
from .view import View

CLEARLY = 0.03  # Of the chance to win.


def verdict_in_debt(
    view: View,
    proposal: Proposal,
    name: str,
    debt: Due,
    without: Mapping[str, Estimate],
    with_it: Mapping[str, Estimate],
) -> Reply:
    trade, gain = proposal.trade, with_it[name].value - without[name].value
    call = (
        "too_close"
        if abs(gain) <= max(without[name].margin, with_it[name].margin)
        else "take"
        if gain > 0
        else "refuse"
    )
    headline = {"take": "take it.", "refuse": "refuse it.", "too_close": "too close to call: it changes little."}[call]
    losers = [view.you(each) for each in trade.parties if with_it[each].value < without[each].value - CLEARLY]
    if call == "take" and losers:
        headline = f"take it if it is on offer, but {listed(losers)} should refuse."
    moves = [
        f"{view.you(each)} from {percent(without[each].value)} to {percent(with_it[each].value)}"
        for each in dict.fromkeys([name, *trade.parties, *({view.me} & {*without})])
    ]
    players = [
        {
            "name": each,
            "now": old.value,
            "before": old.value,
            "after": with_it[each].value,
            "margin": with_it[each].margin,
        }
        for each, old in without.items()
    ]
    owed = f"{view.position.edition.money(debt.amount)} that {view.does(debt.player, 'owe', 'owes')}"
    deal = deal_words(view, trade, name)
    if proposal.waives:
        deal = listed(
            f"{listed(goods(view.position.edition, trade, *side))} from {view.you(side[0])}" for side in trade.sides
        )
        deal += f", in place of the {owed},"
    sending = [] if proposal.waives else view.offering(trade, "Send this offer")
    return Reply(
        view.to(name, headline),
        [
            f"{sentence(deal)} takes {listed(moves)}.",
            "Without it, the debt is settled next." if proposal.waives else f"Both count the {owed} as settled next.",
        ],
        buttons=sending or view.we_did_this(e.Traded(trade, proposal.waives)),
        data=proposal_data(proposal)
        | {"players": players, "verdict": call}
        | dict.fromkeys(("fair_cash", "opening", "walk_away")),
    )
