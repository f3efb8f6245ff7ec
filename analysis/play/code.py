"""A game as a code: its position's, followed by the state of the turn. These radixes are the stored format."""

from functools import lru_cache

from ..board import PLACES, Edition
from ..position import Trade, Transfer
from ..position.code import agreement_digits, amount_digits, read_code, square_digits, write_code
from .events import Offered, Reason
from .game import Due, Game, Wait

_REASONS = (None, Reason.RENT, Reason.TAX, Reason.FINE, Reason.SALARY, Reason.POT, Reason.SHARE)
_PARTIES = 9  # Nobody, or a seat.


def encode_game(game: Game) -> str:
    if game == Game(game.position):
        return write_code(game.position, ())

    def party(name: str | None) -> tuple[int, int]:
        return (None, *game.position.names).index(name), _PARTIES

    digits = [(int(game.banker), 2), (game.doubles, 4), (int(game.rolled), 2), *square_digits(game.received)]
    digits += [party(game.winner), *amount_digits(len(game.dues))]
    for due in game.dues:
        digits += [(list(Wait).index(due.kind), 16), party(due.player), (due.square, PLACES)]
        digits += [*amount_digits(due.amount), party(due.creditor), (_REASONS.index(due.reason), 16)]
    transfers = game.offer.trade.transfers if game.offer else ()
    digits += [party(game.offer.player if game.offer else None), *amount_digits(len(transfers))]
    for each in transfers:
        digits += [party(each.giver), party(each.receiver), *square_digits(each.squares)]
        digits += amount_digits(each.cash) + amount_digits(each.jail_cards)
    if game.offer and game.offer.trade.agreements:
        digits += agreement_digits(game.offer.trade.agreements, game.position)
    return write_code(game.position, digits)


@lru_cache(maxsize=64)  # A channel's game is read several times for each line.
def decode_game(code: str, custom: Edition | None = None) -> Game:
    position, digits = read_code(code, custom)
    if not digits:
        return Game(position)

    def party() -> str:
        return ("", *position.names)[digits.take(_PARTIES)]

    banker, doubles, rolled, received = bool(digits.take(2)), digits.take(4), bool(digits.take(2)), digits.squares()
    winner = party() or None
    dues = tuple(
        Due(
            list(Wait)[digits.take(16)],
            party(),
            digits.take(PLACES),
            digits.amount(),
            party() or None,
            _REASONS[digits.take(16)],
        )
        for _ in range(digits.amount())
    )
    offerer = party()
    transfers = [
        Transfer(party(), party(), digits.squares(), digits.amount(), digits.amount()) for _ in range(digits.amount())
    ]
    offer = Offered(offerer, Trade(transfers, digits.agreements(position.names) if digits else ())) if offerer else None
    return Game(position, banker, doubles, rolled, dues, received, offer, winner)
