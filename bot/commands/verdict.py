"""/trade with a position: take, counter or refuse."""

from collections.abc import Iterator
from dataclasses import replace

from ...analysis.advice.offer import advise_trade
from ...analysis.advice.standing import trade_in_debt
from ...analysis.advice.trade import price_range
from ...analysis.engine import Simulator
from ...analysis.errors import IllegalError
from ...analysis.play import Game, Wait, apply
from ...analysis.play import events as e
from ..reading.errors import ReadingError
from ..reading.query import Proposal
from ..reply import Reply
from ..wording import verdict as say
from ..wording.debts import verdict_in_debt
from ..wording.phrases import deed_names
from ..wording.trade import too_dear
from ..wording.view import View
from .advice import Case
from .outcomes import Simulation


def judge(case: Case, proposal: Proposal, *, looks_on: bool = False) -> Reply | Simulation:
    """Refuses an illegal trade at once, rather than after a wait in the queue.

    A speaker who `looks_on` has asked what the others' trade does to them.
    """
    view, trade, notes = case.view, proposal.trade, list(case.notes)
    for name in trade.parties:
        player = view.position[name]
        if news := proposal.mortgaged & player.deeds - player.mortgaged:
            view = view.with_player(name, mortgaged=player.mortgaged | news)
            notes.append(f"Took {deed_names(view.position.edition, news)} as mortgaged, as you say.")
    asks_price = proposal.asks_price and len(trade.parties) == 2
    payer = view.me if view.me in trade.parties else trade.parties[0]
    in_debt = view.recorded if view.recorded and view.recorded.due(Wait.DEBT) else None
    if in_debt and proposal.asks_price:
        raise ReadingError("While a debt is open, name a price or say “instead of the rent”, and I will judge that.")
    least, most = price_range(view.position, trade, payer)
    try:
        if in_debt:
            apply(in_debt, e.Traded(trade, proposal.waives))
            return Simulation(_play_in_debt, (view, in_debt, proposal, payer), notes)
        view.position.trade(trade.priced(payer, most) if asks_price else trade)
    except IllegalError as error:
        if error.rule != "not_enough_cash" or asks_price or len(trade.parties) > 2 or trade.is_cash_alone:
            raise
        nearest = trade.priced(payer, min(max(trade.paid_by(payer), least), most)) if least <= most else None
        return too_dear(view, proposal, error, nearest)
    return Simulation(_play, (view, replace(proposal, asks_price=asks_price), payer, looks_on), notes)


def _play(view: View, proposal: Proposal, name: str, looks_on: bool, simulator: Simulator) -> Iterator[Reply]:
    position, trade = view.position, proposal.trade
    advice = advise_trade(position, trade, name, simulator, at_fair_price=proposal.asks_price)
    yield say.verdict_on(view, proposal, advice, looks_on=looks_on)


def _play_in_debt(view: View, game: Game, proposal: Proposal, name: str, simulator: Simulator) -> Iterator[Reply]:
    chances = trade_in_debt(game, proposal.trade, simulator, waives=proposal.waives)
    yield verdict_in_debt(view, proposal, name, game.dues[0], *chances)
