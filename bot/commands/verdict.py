"""/trade with a position: take, counter or refuse."""

from collections.abc import Iterator
from dataclasses import replace

from ...analysis.advice.offer import advise_trade
from ...analysis.advice.trade import price_range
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
    advice = advise_trade(position, trade, name, simulator, at_fair_price=proposal.asks_price)
    yield say.verdict_on(view, proposal, advice)
