"""What may happen next."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

from ..board import GO_TO_JAIL, JAIL, LOWEST_BID, SQUARES
from ..errors import IllegalError
from ..position import Position
from . import events as e
from .apply import apply
from .effects import Effect
from .game import Due, Game, Wait
from .squares import bill, is_agreed


def next_events(game: Game) -> list[e.Event]:
    """The legal events that would move a banker's game on, the usual one first.

    An auction is listed at its opening bid. Building, mortgaging and trading are open to anyone at any time, and are
    listed only where a debt calls for them.
    """
    return [event for event in _candidates(game) if is_legal(game, event)]


def left_unsaid(game: Game, effects: Sequence[Effect]) -> list[e.Event]:
    """With the banker off, what a token's last move would lead to: buying the deed, or paying what it asks."""
    told = [
        each.event for each in effects if not (isinstance(each.event, e.Paid) and each.event.reason is e.Reason.SALARY)
    ]
    if game.banker or not told or not isinstance(move := told[-1], e.Moved):
        return []
    name, square = move.player, game.position.edition[move.square]
    if square.group and not game.position.owner(square.index):
        return [e.Bought(name, frozenset({square.index}))]
    rolls = [sum(each.dice) for each in told if isinstance(each, e.Rolled) and each.player == name]
    owed = bill(game.position, name, rolls[-1] if rolls else 0)
    if owed and is_agreed(game.position, name):
        return [e.Settled(name)]
    return [e.Paid(name, owed.creditor, owed.amount, owed.reason)] if owed and owed.amount else []


def chance_of_total(total: int) -> float:
    return max(6 - abs(total - 7), 0) / 36


def where_rolls_lead(position: Position, name: str) -> dict[int, tuple[int, Due | None]]:
    """For each total, the square that the dice reach before any card, and what it asks."""
    start = JAIL if position[name].in_jail else position[name].square
    squares = {total: (start + total) % SQUARES for total in range(2, 13)}
    return {
        total: (
            square,
            None if square == GO_TO_JAIL else bill(position.with_player(name, square=square, jail_turn=0), name, total),
        )
        for total, square in squares.items()
    }


def is_legal(game: Game, event: e.Event) -> bool:
    try:
        apply(game, event)
    except IllegalError:
        return False
    return True


def _candidates(game: Game) -> Iterator[e.Event]:
    position, due, name = game.position, game.dues[0] if game.dues else None, game.to_act
    if game.offer:
        yield e.Traded(game.offer.trade)
        yield from (e.Refused(party) for party in game.offer.trade.parties if party != game.offer.player)
    if game.waiting_for is None:
        return
    if due is None or due.kind is Wait.ROLL:
        yield from (e.Rolled(name, dice) for dice in combinations_with_replacement(range(1, 7), 2))
        yield from (e.UsedJailCard(name), e.PaidBail(name))
    elif due.kind is Wait.CARD:
        yield from (e.Drew(name, card) for card in dict.fromkeys(position.edition.cards_at(due.square)))
    elif due.kind is Wait.PURCHASE:
        yield from (e.Bought(name, frozenset({due.square})), e.Passed(name))
    elif due.kind is Wait.AUCTION:
        yield from (e.Bought(bidder, frozenset({due.square}), LOWEST_BID) for bidder in position.names)
        yield e.Passed(name)
    else:
        debtor = position[name]
        yield from (e.Settled(name), e.WentBust(name, due.creditor))
        yield from (e.Mortgaged(name, frozenset({deed})) for deed in sorted(debtor.deeds))
        yield from (e.Sold(name, {street: level - 1}) for street, level in debtor.levels.items())
