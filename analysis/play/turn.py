"""Dice, jail and debts, and the banker's way from one decision to the next."""

from collections.abc import Collection
from dataclasses import replace

from ..board import DOUBLES_TO_JAIL, IN_JAIL, JAIL, JAIL_TURNS, SQUARES
from ..board import Effect as CardEffect
from ..errors import IllegalError
from ..position import Terms
from .events import (
    Conceded,
    Drew,
    Left,
    Paid,
    PaidBail,
    Reason,
    Rolled,
    Settled,
    Skipped,
    StayedInJail,
    ToMove,
    UsedJailCard,
    Waived,
    WentBust,
)
from .game import Due, Wait
from .ledger import Ledger
from .squares import advance, arrive, bill, follow_card, lands_free, place


def roll(ledger: Ledger, event: Rolled) -> None:
    game, name, total = ledger.game, event.player, sum(event.dice)
    if not (2 <= total <= 12 if len(event.dice) == 1 else len(event.dice) == 2 and {*event.dice} <= {*range(1, 7)}):
        raise IllegalError("dice", "A roll is two dice of 1 to 6, or their total of 2 to 12.")
    ledger.record(event)
    if not game.banker:
        _walk(ledger, name, total)
    elif game.dues:
        ledger.take_due(name, Wait.ROLL)
        ledger.expect(*filter(None, [bill(game.position, name, total, CardEffect.NEAREST_UTILITY)]))
    elif name != game.mover:
        raise ledger.out_of_turn()
    elif game.position[name].in_jail:
        ledger.note(rolled=True, received=frozenset())
        _roll_in_jail(ledger, event)
    else:
        ledger.note(rolled=not event.is_double, doubles=game.doubles + event.is_double, received=frozenset())
        if ledger.game.doubles == DOUBLES_TO_JAIL:
            place(ledger, name, IN_JAIL)
        else:
            _walk(ledger, name, total)


def _roll_in_jail(ledger: Ledger, event: Rolled) -> None:
    name, position = event.player, ledger.position
    if not event.is_double and position[name].jail_turn < JAIL_TURNS:
        stay_in_jail(ledger, StayedInJail(name))
        return
    place(ledger, name, JAIL)
    ledger.expect(Due(Wait.MOVE, name, amount=sum(event.dice)))
    if not event.is_double:
        ledger.expect(Due(Wait.BILL, name, amount=position.edition.jail_fine, reason=Reason.FINE))


def _walk(ledger: Ledger, name: str, total: int) -> None:
    if ledger.position[name].in_jail:
        place(ledger, name, JAIL)
    advance(ledger, name, (ledger.position[name].square + total) % SQUARES)
    if ledger.game.banker:
        arrive(ledger, name, total)


def draw(ledger: Ledger, event: Drew) -> None:
    arriving_roll = 0
    if ledger.game.banker:
        due = ledger.take_due(event.player, Wait.CARD)
        if event.card not in ledger.position.edition.cards_at(due.square):
            raise IllegalError("card", f"{ledger.position.edition[due.square].name} has no such card.")
        arriving_roll = due.amount
    follow_card(ledger, event.player, event.card, arriving_roll)


def skip(ledger: Ledger, event: Skipped) -> None:
    if ledger.game.dues or event.player != ledger.game.mover:
        raise ledger.out_of_turn()
    ledger.record(event)
    ledger.note(rolled=True)


def stay_in_jail(ledger: Ledger, event: StayedInJail) -> None:
    player = ledger.position[event.player]
    if player.jail_turn == JAIL_TURNS:
        raise IllegalError("jail", f"That was the last of {JAIL_TURNS} turns in jail, so the fine is due.")
    ledger.record(event, ledger.position.with_player(player.name, square=IN_JAIL, jail_turn=player.jail_turn + 1))
    if ledger.game.banker and player.in_jail and player.name == ledger.game.mover and not ledger.game.dues:
        ledger.note(rolled=True, received=frozenset())  # It was a roll with no double, whatever the dice showed.


def leave_jail(ledger: Ledger, event: PaidBail | UsedJailCard) -> None:
    game, player = ledger.game, ledger.position[event.player]
    if game.banker and (game.dues or player.name != game.mover):
        raise ledger.out_of_turn()
    if game.banker and not player.in_jail:
        raise IllegalError("jail", f"{player.name} is not in jail.")
    if isinstance(event, PaidBail):
        fine = game.position.edition.jail_fine if event.amount is None else event.amount
        ledger.record(event, game.position.with_player(player.name, square=JAIL))
        ledger.expect(Due(Wait.BILL, player.name, amount=fine, reason=Reason.FINE))
    elif player.jail_cards:
        square = JAIL if player.in_jail else player.square
        ledger.record(event, game.position.with_player(player.name, square=square, jail_cards=player.jail_cards - 1))
    else:
        raise IllegalError("jail_cards", f"I have no jail card for {player.name}.")


def settle(ledger: Ledger, event: Settled) -> None:
    if ledger.game.banker:
        _pay_due(ledger, ledger.take_due(event.player, Wait.DEBT))
    elif bill(ledger.position, event.player, 0) and lands_free(ledger, event.player):
        return
    elif owed := bill(ledger.position, event.player, event.roll):
        _pay_due(ledger, owed)
    else:
        square = ledger.position.edition[ledger.position[event.player].square]
        raise IllegalError("nothing_owed", f"{event.player} owes nothing on {square.name}. Say who was paid how much.")


def waive(ledger: Ledger, event: Waived) -> None:
    if not (debt := ledger.game.due(Wait.DEBT)) or debt.creditor != event.player:
        raise IllegalError("nothing_owed", f"Nobody has a debt to {event.player}.")
    ledger.take_due(None, Wait.DEBT)
    ledger.record(event)


def waive_between(ledger: Ledger, names: Collection[str]) -> None:
    if not (debt := ledger.game.due(Wait.DEBT)) or not {debt.player, debt.creditor} <= {*names}:
        raise IllegalError("nothing_owed", "No debt is open between them.")
    waive(ledger, Waived(str(debt.creditor)))


def pay(ledger: Ledger, event: Paid) -> None:
    debt = ledger.game.due(Wait.DEBT)
    if debt and (debt.player, debt.creditor, debt.amount) == (event.payer, event.payee, event.amount):
        settle(ledger, Settled(debt.player))
    else:
        ledger.pay(event)


def _pay_due(ledger: Ledger, due: Due) -> None:
    ledger.pay(Paid(due.player, due.creditor, due.amount, due.reason))
    for each in ledger.position.agreements if due.reason is Reason.RENT else ():
        if each.terms is Terms.SHARE and due.square in each.deeds:
            ledger.pay(Paid(each.owner, each.holder, due.amount * each.amount // 100, Reason.SHARE))


def go_bust(ledger: Ledger, event: WentBust) -> None:
    name, debt = event.player, ledger.game.due(Wait.DEBT)
    if ledger.game.banker:
        if not debt or (debt.player, debt.creditor) != (name, event.creditor):
            raise IllegalError("bankruptcy", f"{name} has no debt to {event.creditor or 'the bank'}.")
        if ledger.position.can_raise(name) >= debt.amount:
            raise IllegalError("bankruptcy", f"{name} can still pay, by selling and mortgaging.")
        if not debt.creditor:
            ledger.pay(Paid(name, None, ledger.position[name].cash, debt.reason))
    leave_table(ledger, event, event.creditor)


def concede(ledger: Ledger, event: Conceded) -> None:
    debt = ledger.game.due(Wait.DEBT)
    if debt and debt.player == event.player and debt.creditor != event.heir:
        raise IllegalError(
            "bankruptcy", f"What {event.player} has goes to {debt.creditor or 'the bank'}, for the debt."
        )
    leave_table(ledger, event, event.heir)


def leave_table(ledger: Ledger, event: WentBust | Conceded | Left, heir: str | None = None) -> None:
    game, leaver = ledger.game, ledger.position[event.player]
    position = game.position.go_bankrupt(leaver.name, heir)
    if game.banker and leaver.name == game.mover:
        ledger.note(rolled=False, doubles=0)
        ends_round = game.position.turn == len(position.players)
        position = replace(position, rounds=position.rounds + (ends_round and position.rules.round_limit > 0))
    ledger.record(event, position)
    ledger.note(dues=tuple(due for due in game.dues if leaver.name not in (due.player, due.creditor)))
    if len(position.players) == 1:
        ledger.note(winner=position.names[0], dues=())
    elif game.banker and heir:
        ledger.note(received=game.received | leaver.mortgaged)
    elif game.banker:
        ledger.note(received=game.received - leaver.deeds)
        for_sale = () if position.rules.no_auctions else sorted(leaver.deeds)
        ledger.expect(*(Due(Wait.AUCTION, ledger.game.mover, deed) for deed in for_sale))


def carry_on(ledger: Ledger) -> None:
    """Do all that needs no decision: pay the bills that can be paid, and pass the turn."""
    while due := ledger.game.due(Wait.BILL, Wait.MOVE):
        ledger.take_due(None, due.kind)
        if due.kind is Wait.MOVE:
            _walk(ledger, due.player, due.amount)
        elif ledger.game.banker and ledger.position[due.player].cash < due.amount:
            ledger.expect(replace(due, kind=Wait.DEBT))
        else:
            _pay_due(ledger, due)
    game, position = ledger.game, ledger.position
    if game.dues or game.winner or not game.banker:
        return
    if game.rolled:
        turn = (position.turn + 1) % len(position.players)
        rounds = position.rounds + (turn == 0 and position.rules.round_limit > 0)
        ledger.record(ToMove(position.names[turn]), replace(position, turn=turn, rounds=rounds))
        ledger.note(rolled=False, doubles=0)
    if 0 < position.rules.round_limit <= ledger.position.rounds:
        ledger.note(winner=max(position.names, key=position.net_worth))
