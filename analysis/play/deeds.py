"""Buying, building, mortgaging and trading."""

from dataclasses import replace

from ..errors import IllegalError
from ..position import Position, Trade
from .events import Bought, Built, Lapsed, Lifted, Mortgaged, Offered, Passed, Refused, SetOff, Sold, Traded, Unsold
from .game import Wait
from .ledger import Ledger


def buy(ledger: Ledger, event: Bought) -> None:
    name, edition = event.player, ledger.position.edition
    listed = sum(edition[deed].price for deed in event.deeds)
    price = listed if event.price is None else event.price
    if price < 0:
        raise IllegalError("cash", "A price cannot be less than nothing.")
    if ledger.game.banker:
        due = ledger.take_due(None, Wait.PURCHASE, Wait.AUCTION)
        if event.deeds != {due.square}:
            raise IllegalError("not_for_sale", f"The deed for sale is {edition[due.square].name}.", (due.square,))
        if ledger.position.rules.no_auctions and (name, price) != (due.player, listed):
            raise IllegalError("auction", "This table holds no auctions.")
        if ledger.position[name].first_lap:
            raise IllegalError("first_lap", f"{name} may not buy before passing Go.")
    ledger.afford(name, price)
    position = ledger.position
    for deed in sorted(event.deeds):
        position = position.buy(name, deed, price if deed == min(event.deeds) else 0)
    ledger.record(replace(event, price=price), position)


def decline(ledger: Ledger, event: Passed) -> None:
    auction = ledger.game.due(Wait.AUCTION)
    ledger.record(Unsold(auction.square) if auction else event)
    if not ledger.game.banker:
        return
    due = ledger.take_due(None if auction else event.player, Wait.PURCHASE, Wait.AUCTION)
    if due.kind is Wait.PURCHASE and not ledger.position.rules.no_auctions:
        ledger.expect(replace(due, kind=Wait.AUCTION))


def build(ledger: Ledger, event: Built) -> None:
    _need_own(ledger, event)
    _need_no_debt(ledger, event.player)
    player, edition = ledger.position[event.player], ledger.position.edition
    if any(level < player.level(street) for street, level in event.levels.items()):
        raise IllegalError("no_building", f"{player.name} has more than that there already.", tuple(event.levels))
    cost = sum(edition[street].house_cost * (level - player.level(street)) for street, level in event.levels.items())
    ledger.afford(player.name, cost)
    position = ledger.position
    if ledger.game.banker:  # A house at a time, since a hotel needs four real ones first.
        while short := [
            street for street, level in event.levels.items() if position[player.name].level(street) < level
        ]:
            position = position.build(min(short, key=position[player.name].level))
    else:
        position = position.with_levels(event.levels).with_player(player.name, cash=position[player.name].cash - cost)
    ledger.record(event, position)


def sell(ledger: Ledger, event: Sold) -> None:
    _need_own(ledger, event)
    position, name = ledger.position, event.player
    if any(level > position[name].level(street) for street, level in event.levels.items()):
        raise IllegalError("no_building", f"{name} has too few buildings there.", tuple(event.levels))
    while over := [street for street, level in event.levels.items() if position[name].level(street) > level]:
        position = position.sell(max(over, key=position[name].level))
    ledger.record(event, position)


def mortgage(ledger: Ledger, event: Mortgaged) -> None:
    _need_own(ledger, event)
    position = ledger.position
    for deed in sorted(event.deeds):
        position = position.mortgage(deed)
    ledger.record(event, position)


def lift(ledger: Ledger, event: Lifted) -> None:
    _need_own(ledger, event)
    _need_no_debt(ledger, event.player)
    ledger.afford(event.player, sum(map(ledger.game.cost_to_lift, event.deeds)))
    position, received = ledger.position, ledger.game.received
    for deed in sorted(event.deeds):
        position = position.unmortgage(deed, on_receipt=deed in received)
    ledger.record(event, position)
    ledger.note(received=received - event.deeds)


def trade(ledger: Ledger, event: Traded) -> None:
    deal = _net_of_the_debt(ledger, event.trade)
    for name in deal.parties:
        ledger.afford(name, deal.paid_by(name) + ledger.position.interest_due(deal, name))
    ledger.record(replace(event, trade=deal), _after_trade(ledger, deal))
    if ledger.game.offer and ledger.game.offer.trade.terms == deal.terms:
        ledger.note(offer=None)
    if ledger.game.banker:
        mortgaged = {deed for player in ledger.position.players for deed in player.mortgaged}
        ledger.note(received=ledger.game.received | (deal.squares & mortgaged))


def _net_of_the_debt(ledger: Ledger, deal: Trade) -> Trade:
    """A creditor needs no cash for a price that would come straight back."""
    debt = ledger.game.due(Wait.DEBT)
    if not (debt and debt.creditor and {*deal.parties} == {debt.player, debt.creditor}):
        return deal
    price, position = deal.paid_by(debt.creditor), ledger.position
    if price <= max(position[debt.creditor].cash - position.interest_due(deal, debt.creditor), 0):
        return deal
    part = min(price, debt.amount)
    ledger.take_due(None, Wait.DEBT)
    ledger.expect(*([replace(debt, amount=debt.amount - part)] if part < debt.amount else []))
    ledger.record(SetOff(debt.creditor, part))
    return deal.priced(debt.creditor, price - part)


def offer(ledger: Ledger, event: Offered) -> None:
    if event.player not in event.trade.parties:
        raise IllegalError("offer", f"{event.player} has no part in that trade.")
    if (waiting := ledger.game.offer) and event.player not in waiting.trade.parties:
        raise IllegalError("offer", f"{waiting.player}'s offer must be answered first.")
    _after_trade(ledger, event.trade)  # Refuses one that is illegal.
    ledger.record(event)
    ledger.note(offer=event)


def refuse(ledger: Ledger, event: Refused) -> None:
    if not ledger.game.offer or event.player not in ledger.game.offer.trade.parties:
        raise IllegalError("offer", f"There is no offer for {event.player} to refuse.")
    ledger.record(event)
    ledger.note(offer=None)


def drop_lapsed_offer(ledger: Ledger) -> None:
    """An offer lapses once it could no longer be carried out."""
    if offered := ledger.game.offer:
        try:
            _after_trade(ledger, offered.trade)
        except IllegalError:
            ledger.record(Lapsed(offered.player))
            ledger.note(offer=None)


def drop_sales_made(ledger: Ledger) -> None:
    """A correction may give an owner to a deed that was for sale."""
    sales, owner = (Wait.PURCHASE, Wait.AUCTION), ledger.position.owner
    ledger.note(dues=tuple(due for due in ledger.game.dues if not (due.kind in sales and owner(due.square))))


def _after_trade(ledger: Ledger, deal: Trade) -> Position:
    """A debtor may trade only to pay, so that nothing is given away from under the creditor."""
    after, debt = ledger.position.trade(deal), ledger.game.due(Wait.DEBT)
    if debt and debt.player in deal.parties and after.can_raise(debt.player) < debt.amount:
        raise IllegalError("debt", f"That would leave {debt.player} unable to pay {after.edition.money(debt.amount)}.")
    return after


def _need_no_debt(ledger: Ledger, name: str) -> None:
    if (debt := ledger.game.due(Wait.DEBT)) and debt.player == name:
        raise IllegalError("debt", f"{name} has a debt to pay first.")


def _need_own(ledger: Ledger, event: Built | Sold | Mortgaged | Lifted) -> None:
    deeds = set(event.levels if isinstance(event, Built | Sold) else event.deeds)
    if missing := sorted(deeds.difference(ledger.position[event.player].deeds)):
        names = " and ".join(ledger.position.edition[deed].name for deed in missing)
        raise IllegalError("not_owner", f"{event.player} does not own {names}.", tuple(missing))
