"""A position as one short word that survives being pasted.

Version 1 is `ma1`, then a mixed-radix number in base 36, so case does not matter. Its lowest digit is a checksum,
and `encode` lists the rest in order. These radixes are the stored format: a change needs a new version.
"""

import re
import zlib
from dataclasses import replace

import numpy as np

from ..board import CUSTOM, Edition, HouseRules, load_edition
from ..errors import InvalidCodeError
from .player import Player
from .position import Position

PREFIX = "ma1"
LOOKS_LIKE_CODE = re.compile(r"\bma\d[0-9a-z]{12,}", re.IGNORECASE)
_LONGEST = 1500
_EDITIONS = ("us", "us-classic", "uk", "uk-classic", "de", "fr", "es", "nl", CUSTOM)
_FLAGS = ("jackpot", "double_go", "no_auctions", "no_rent_in_jail", "unlimited_houses", "uneven_building")
_CHECKSUM = 1 << 24
_MORTGAGED = 6  # A deed's state is its level, or this.


def encode(position: Position) -> str:
    rules, players = position.rules, position.players
    digits = [(_EDITIONS.index(position.edition.code), 16), *((int(getattr(rules, flag)), 2) for flag in _FLAGS)]
    digits += _amount(rules.jackpot_seed) + _amount(rules.starting_cash) + _amount(position.pot)
    digits += [(len(players) - 1, 8), (position.turn, len(players))]
    for player in players:
        name = player.name.encode()
        digits += _amount(len(name)) + [(byte, 256) for byte in name] + _amount(player.cash)
        digits += [(player.square, 41), (player.jail_turn, 4), *_amount(player.jail_cards)]
    for square in range(40):
        owner = position.owner(square)
        digits.append((owner is not None, 2))
        if owner:
            state = _MORTGAGED if square in owner.mortgaged else owner.level(square)
            digits += [(players.index(owner), len(players)), (state, 7)]
    number = 1  # Marks the end, so that a cut-off code is noticed.
    for value, radix in reversed(digits):
        number = number * radix + value
    return PREFIX + np.base_repr(number * _CHECKSUM + _checksum(number), 36).lower()


def decode(code: str, custom: Edition | None = None) -> Position:
    """The position behind a code. A code does not hold an edition file, so pass that edition as `custom`."""
    code = code.strip().lower()
    if not LOOKS_LIKE_CODE.fullmatch(code) or len(code) > _LONGEST:
        raise InvalidCodeError("That is not a position's code.")
    if not code.startswith(PREFIX):
        raise InvalidCodeError("That code comes from a newer Monopoly Advisor. Upgrade to read it.")
    number, checksum = divmod(int(code.removeprefix(PREFIX), 36), _CHECKSUM)
    try:
        if checksum == _checksum(number):
            return _read(_Digits(number), custom)
    except (IndexError, UnicodeDecodeError):
        pass
    raise InvalidCodeError("That position code is damaged or cut short. Copy all of it again.")


def _checksum(number: int) -> int:
    return zlib.crc32(hex(number).encode()) % _CHECKSUM


def _amount(value: int) -> list[tuple[int, int]]:
    """Four bits at a time, each with a fifth that says whether more follow."""
    return [(value, 32)] if value < 16 else [(16 + value % 16, 32), *_amount(value // 16)]


class _Digits:
    def __init__(self, number: int) -> None:
        self.number = number

    def take(self, radix: int) -> int:
        self.number, digit = divmod(self.number, radix)
        if not self.number:
            raise IndexError
        return digit

    def amount(self) -> int:
        value, shift = 0, 0
        while (digit := self.take(32)) >= 16:
            value, shift = value + ((digit - 16) << shift), shift + 4
        return value + (digit << shift)


def _read(digits: _Digits, custom: Edition | None) -> Position:
    code = _EDITIONS[digits.take(16)]
    edition = custom if code == CUSTOM else load_edition(code)
    if edition is None:
        raise InvalidCodeError("That code was made with an edition file. Load the same file first.")
    flags = {flag: bool(digits.take(2)) for flag in _FLAGS}
    rules = HouseRules(jackpot_seed=digits.amount(), starting_cash=digits.amount(), **flags)
    pot, seats = digits.amount(), digits.take(8) + 1
    turn, players = digits.take(seats), []
    for _ in range(seats):
        name = bytes(digits.take(256) for _ in range(digits.amount())).decode()
        players.append(
            Player(name, digits.amount(), digits.take(41), jail_turn=digits.take(4), jail_cards=digits.amount())
        )
    for square in range(40):
        if digits.take(2):
            seat, state = digits.take(seats), digits.take(7)
            owner = replace(players[seat], deeds=players[seat].deeds | {square})
            if state == _MORTGAGED:
                players[seat] = replace(owner, mortgaged=owner.mortgaged | {square})
            else:
                players[seat] = replace(owner, levels={**owner.levels, square: state})
    return Position(edition, players, rules, turn, pot)
