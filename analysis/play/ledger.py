"""A game part-way through an event. Its position changes only by `record`, so nothing goes unreported."""

from dataclasses import replace
from typing import Any

from ..errors import IllegalError
from ..position import Position
from .effects import Effect
from .events import Event, Paid, RanShort, Reason
from .game import Due, Game, Wait


class Ledger:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.effects: list[Effect] = []

    @property
    def position(self) -> Position:
        return self.game.position

    def record(self, event: Event, position: Position | None = None) -> None:
        self.effects.append(Effect(event, self.position, position or self.position))
        self.note(position=position or self.position)

    def note(self, **state: Any) -> None:
        self.game = replace(self.game, **state)

    def expect(self, *dues: Due) -> None:
        """These come before whatever was already waiting."""
        self.note(dues=(*dues, *self.game.dues))

    def take_due(self, player: str | None, *kinds: Wait) -> Due:
        """Strike off what the table is waiting for, or refuse an event that is out of its turn."""
        due = self.game.due(*kinds)
        if due is None or player not in (None, due.player):
            raise self.out_of_turn()
        self.note(dues=self.game.dues[1:])
        return due

    def out_of_turn(self) -> IllegalError:
        kind = self.game.dues[0].kind if self.game.dues else Wait.ROLL
        waiting = f"The game is waiting for {self.game.to_act}'s {kind}"
        if due := self.game.due(Wait.PURCHASE):
            waiting += f" of {self.position.edition[due.square].name}, or a pass"
        elif due := self.game.due(Wait.AUCTION):
            waiting = f"The game is waiting to hear who won {self.position.edition[due.square].name}, if anyone bid"
        elif due := self.game.due(Wait.DEBT):
            waiting += f" of {self.position.edition.money(due.amount)} to be paid"
        return IllegalError("turn", f"{waiting}. If that is wrong, undo a step or correct me.")

    def afford(self, name: str, cost: int) -> None:
        """With the banker off, what has happened at the table is never refused for want of cash."""
        if (cash := self.position[name].cash) >= cost:
            return
        if self.game.banker:
            money = self.position.edition.money
            message = f"{name} would have to pay {money(cost)} in cash, with only {money(cash)} in hand."
            raise IllegalError("not_enough_cash", message)
        self.record(RanShort(name), self.position.with_player(name, cash=cost))

    def pay(self, payment: Paid) -> None:
        payer, payee, amount = payment.payer, payment.payee, payment.amount
        if payer == payee or amount < 0:
            raise IllegalError("cash", "A payment goes from one side to another, and is never less than nothing.")
        if payer:
            self.afford(payer, amount)
        position = self.position
        for name, gain in ((payer, -amount), (payee, amount)):
            if name:
                position = position.with_player(name, cash=position[name].cash + gain)
        if payment.reason is Reason.POT:
            position = replace(position, pot=position.rules.jackpot_seed)
        elif payment.reason in (Reason.TAX, Reason.FINE) and not payee and position.rules.jackpot:
            position = replace(position, pot=position.jackpot + amount)
        elif payment.reason is Reason.SALARY and payee:
            position = position.with_player(payee, first_lap=False)
        self.record(payment, position)
