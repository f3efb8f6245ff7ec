"""A follow-up to a trade: goods that join it, goods that leave it, or something in place of the old."""

from collections.abc import Sequence
from dataclasses import replace

from ....analysis.position import Trade, Transfer
from ..errors import ReadingError
from ..meaning import Act, Role, Statement
from ..nouns.terms import Term
from ..nouns.words import Deeds, JailCards, Number, SideDeal
from ..query import Proposal
from .agreements import agreement_in, say_left_out
from .deeds import settle
from .trades import EXAMPLE, TRADE_ACTS, settle_trade
from .trial import Trial


def amend_trade(trial: Trial, old: Proposal, statements: Sequence[Statement]) -> Proposal:
    trade = old.trade
    for statement in statements:
        if timed := [deal for deal in statement.nouns(SideDeal) if deal.is_timed]:
            raise ReadingError(say_left_out(timed[0].typed))
        if statement.act in TRADE_ACTS:
            if statement.nouns(Number) and any(each.says(Term.INSTEAD) for each in statements):
                trade = replace(trade, transfers=[replace(each, cash=0) for each in trade.transfers])
            if statement.nouns(SideDeal) and any(each.says(Term.INSTEAD) for each in statements):
                trade = replace(trade, agreements=())
            trade = settle_trade(trial, [statement], trade).trade
        elif statement.act is Act.LACKS:
            trade = _without(trial, trade, statement)
        elif statement.act is Act.ASK:
            trade = _changed(trial, trade, statement)
    if len(trade.parties) == 2:
        trade = trade.priced(trade.parties[0], trade.paid_by(trade.parties[0]))
    if trade.terms == old.trade.terms or not trade.sides:
        raise ReadingError(f"I cannot tell how that changes the trade. {EXAMPLE}")
    paid = any(each.cash for each in trade.transfers)
    return replace(old, trade=trade, mortgaged=old.mortgaged & trade.squares, asks_price=old.asks_price and not paid)


def likely_payers(trade: Trade) -> list[str]:
    """Of a bare price: whoever pays already, or else whoever gives nothing, or else anyone."""
    paying = [name for name in trade.parties if trade.paid_by(name) > 0]
    return paying or [name for name in trade.parties if name not in dict(trade.sides)] or list(trade.parties)


def _without(trial: Trial, trade: Trade, statement: Statement) -> Trade:
    """With nothing named, it is the cash that goes."""
    picks, cards, deals = statement.nouns(Deeds), statement.nouns(JailCards), statement.nouns(SideDeal)
    gone = frozenset[int]().union(*(settle(trial, pick, trade.squares) for pick in picks))
    keeps_cash = (picks or cards or deals) and not statement.nouns(Number)
    transfers = [
        Transfer(t.giver, t.receiver, t.squares - gone, t.cash if keeps_cash else 0, 0 if cards else t.jail_cards)
        for t in trade.transfers
    ]
    return Trade(transfers, () if deals else trade.agreements)


def _changed(trial: Trial, trade: Trade, statement: Statement) -> Trade:
    for pick in statement.nouns(Deeds):
        trade = _instead(trial, trade, settle(trial, pick), statement.nouns(Deeds, Role.X))
    if len(trade.parties) != 2:
        return trade
    for deal in statement.nouns(SideDeal):
        givers = [each.owner for each in trade.agreements] or list(trade.parties)
        giver = trial.choices.choose("Who promises it?", {name: name for name in givers})
        (receiver,) = set(trade.parties) - {giver}
        kept = [each for each in trade.agreements if each.owner != giver]
        trade = replace(trade, agreements=[*kept, agreement_in(trial, deal, giver, receiver, trade)])
    if amounts := statement.nouns(Number):
        payers = likely_payers(trade)
        trade = trade.priced(trial.choices.choose("Who pays it?", {n: n for n in payers}), amounts[0].amount)
    return trade


def _instead(trial: Trial, trade: Trade, deeds: frozenset[int], dropped: Sequence[Deeds]) -> Trade:
    if deeds <= trade.squares:
        return trade
    owner = trial.position.owner(min(deeds)) if trial.game else None
    olds = [deed for each in trade.transfers if not owner or each.giver == owner.name for deed in sorted(each.squares)]
    olds = [deed for deed in olds if any(deed in pool for pick in dropped for pool in pick.pools)] or olds
    if not olds:
        raise ReadingError(f"I cannot tell what that takes the place of. {EXAMPLE}")
    old = trial.choices.choose("In place of which deed?", {trial.edition[deed].short: deed for deed in olds})
    swapped = [replace(t, squares=t.squares - {old} | deeds) if old in t.squares else t for t in trade.transfers]
    return replace(trade, transfers=swapped)
