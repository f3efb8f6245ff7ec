"""/trade with a position: the verdict, and then the fair price."""

from collections.abc import Iterator
from dataclasses import replace

from ...analysis.advice.trade import fair_price, judge_trade, price_range
from ...analysis.engine import Simulator
from ..reading.query import Proposal
from ..reply import Reply
from ..wording import verdict as say
from ..wording.phrases import deed_names
from ..wording.view import View
from .advice import Case
from .ask import Simulation


def judge(case: Case, proposal: Proposal) -> Simulation:
    """Refuses an illegal trade at once, rather than after a wait in the queue."""
    view, trade, notes = case.view, proposal.trade, list(case.notes)
    for name in trade.parties:
        player = view.position[name]
        if news := proposal.mortgaged & player.deeds - player.mortgaged:
            view = view.with_player(name, mortgaged=player.mortgaged | news)
            notes.append(f"Took {deed_names(view.position.edition, news)} as mortgaged, as you say.")
    asks_price = proposal.asks_price and len(trade.parties) == 2
    payer = view.me if view.me in trade.parties else trade.parties[0]
    view.position.trade(trade.priced(payer, price_range(view.position, trade, payer)[1]) if asks_price else trade)
    return Simulation(_play, (view, replace(proposal, asks_price=asks_price), payer), notes)


def _play(view: View, proposal: Proposal, name: str, simulator: Simulator) -> Iterator[Reply]:
    position, trade = view.position, proposal.trade
    if proposal.asks_price:
        yield say.price_asked(view, proposal, fair_price(position, trade, name, simulator), name)
        return
    reply = say.verdict_on(view, proposal, trade, judge_trade(position, trade, simulator), name)
    if len(trade.parties) > 2:
        yield reply
        return
    yield say.while_pricing(reply)
    yield say.with_price(reply, view, proposal, fair_price(position, trade, name, simulator), name)
