"""The engine's moves, and what each does to a `Position`."""

from dataclasses import dataclass, replace

from ..position import Position, Trade, Transfer
from .layout import BANK, POT, Event, squares_in


@dataclass(frozen=True)
class Move:
    """`player` and `other` are names, or BANK or POT.

    `amount` is the money that moved, except for MOVE (the turn in jail), JAIL_CARD (1 or -1), CARD (its place in the
    edition's deck) and the rolls (the total, with the first die as `square`).
    A TRADE's `square` is a mask of the deeds that change hands, and its amount what `player` pays.
    """

    event: Event
    player: str | int
    square: int
    amount: int
    other: str | int

    def as_trade(self, position: Position) -> Trade:
        buyer, seller, moved = str(self.player), str(self.other), squares_in(self.square)
        return Trade(
            [
                Transfer(buyer, seller, moved & position[buyer].deeds, max(self.amount, 0)),
                Transfer(seller, buyer, moved - position[buyer].deeds, max(-self.amount, 0)),
            ]
        )

    def apply(self, position: Position) -> Position:
        """The position after this move, which refuses it if it is illegal. Whose turn it is stays as it was."""
        name = str(self.player)
        match self.event:
            case Event.MOVE:
                return position.with_player(name, square=self.square, jail_turn=self.amount)
            case Event.PAY:
                return _credit(_credit(position, self.player, -self.amount), self.other, self.amount)
            case Event.JAIL_CARD:
                return position.with_player(name, jail_cards=position[name].jail_cards + self.amount)
            case Event.BUY:
                return position.buy(name, self.square, self.amount)
            case Event.BUILD:
                return position.build(self.square)
            case Event.SELL:
                return position.sell(self.square)
            case Event.MORTGAGE:
                return position.mortgage(self.square)
            case Event.UNMORTGAGE:
                return position.unmortgage(self.square, on_receipt=self.amount == position.edition[self.square].loan)
            case Event.TRADE:
                return position.trade(self.as_trade(position))
            case Event.BANKRUPT:
                return position.go_bankrupt(name, None if self.other == BANK else str(self.other))
        return position


def _credit(position: Position, account: str | int, amount: int) -> Position:
    if isinstance(account, str):
        return position.with_player(account, cash=position[account].cash + amount)
    return replace(position, pot=position.pot + amount) if account == POT else position
