"""The reply of /trade while a debt is open."""

from collections.abc import Mapping, Sequence

from ...analysis.engine import Estimate
from ...analysis.play import Due, Event
from ...analysis.play import events as e
from ..reading.query import Proposal
from ..reply import Reply
from .offers import deal_words
from .phrases import listed, percent, sentence
from .trade import proposal_data
from .view import View


def verdict_in_debt(
    view: View,
    proposal: Proposal,
    name: str,
    debt: Due,
    events: Sequence[Event],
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
    moves = [
        f"{view.you(each)} from {percent(without[each].value)} to {percent(with_it[each].value)}"
        for each in dict.fromkeys([name, *trade.parties])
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
    is_waived = isinstance(events[0], e.Waived)
    return Reply(
        view.to(name, headline),
        [
            f"{sentence(deal_words(view, trade, name))} takes {listed(moves)}.",
            f"The deal is in place of the {owed}." if is_waived else f"Both count the {owed} as settled next.",
        ],
        buttons=(not is_waived and view.offering(trade, "Send this offer")) or view.we_did_this(*events),
        data=proposal_data(proposal)
        | {"players": players, "verdict": call}
        | dict.fromkeys(("fair_cash", "opening", "walk_away")),
    )
