"""A position as one short word that survives being pasted.

A code is `ma`, its version, then a mixed-radix number in base 36, so case does not matter. The lowest digit is a
checksum. Version 1 holds what `_basics` lists. Version 2 follows that with what `_extras` lists, and version 3
with how readily the table trades. After either comes the state of the turn, which is `play/code.py`'s. A position is
written in the oldest version that holds it. These radixes are the stored format: a change needs a new version.
"""

import re
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..board import CUSTOM, SQUARES, Edition, HouseRules, Trading, load_edition
from ..errors import InvalidCodeError
from .agreement import Agreement, Terms
from .player import Player
from .position import Position

Digit = tuple[int, int]  # A value and its radix.

LOOKS_LIKE_CODE = re.compile(r"\bma\d[0-9a-z]{12,}", re.IGNORECASE)
NEWEST = 3
_LONGEST = 1900
_EDITIONS = ("us", "us-classic", "uk", "uk-classic", "de", "fr", "es", "nl", CUSTOM)
_FLAGS = ("jackpot", "double_go", "no_auctions", "no_rent_in_jail", "unlimited_houses", "uneven_building")
_CHECKSUM = 1 << 24
_MORTGAGED = 6  # A deed's state is its level, or this.
_DAMAGED = "That position code is damaged or cut short. Copy all of it again."


class Digits:
    """A code's digits, to be taken in the order in which they were written."""

    def __init__(self, number: int) -> None:
        self._number = number

    def __bool__(self) -> bool:
        return self._number > 1

    def take(self, radix: int) -> int:
        self._number, digit = divmod(self._number, radix)
        if not self._number:
            raise InvalidCodeError(_DAMAGED)
        return digit

    def amount(self) -> int:
        value, shift = 0, 0
        while (digit := self.take(32)) >= 16:
            value, shift = value + ((digit - 16) << shift), shift + 4
        return value + (digit << shift)

    def squares(self) -> frozenset[int]:
        return frozenset([self.take(SQUARES) for _ in range(self.take(SQUARES + 1))])

    def agreements(self, names: Sequence[str]) -> list[Agreement]:
        return [
            Agreement(
                list(Terms)[self.take(8)], names[self.take(8)], names[self.take(8)], self.squares(), self.amount()
            )
            for _ in range(self.amount())
        ]


def amount_digits(value: int) -> list[Digit]:
    """Four bits at a time, each with a fifth that says whether more follow."""
    return [(value, 32)] if value < 16 else [(16 + value % 16, 32), *amount_digits(value // 16)]


def square_digits(squares: Iterable[int]) -> list[Digit]:
    listed = sorted(squares)
    return [(len(listed), SQUARES + 1), *((square, SQUARES) for square in listed)]


def agreement_digits(agreements: Sequence[Agreement], position: Position) -> list[Digit]:
    digits = amount_digits(len(agreements))
    for each in agreements:
        digits += [(list(Terms).index(each.terms), 8), (position.seat(each.owner), 8), (position.seat(each.holder), 8)]
        digits += square_digits(each.deeds) + amount_digits(each.amount)
    return digits


def encode(position: Position) -> str:
    return write_code(position, ())


def decode(code: str, custom: Edition | None = None) -> Position:
    """The position behind a code. A code does not hold an edition file, so pass that edition as `custom`."""
    return read_code(code, custom)[0]


def write_code(position: Position, turn: Sequence[Digit]) -> str:
    parts = [_basics(position), _extras(position), [(list(Trading).index(position.rules.trading), 8)]]
    version = max(2 if turn else 1, *(n for n, part in enumerate(parts, 1) if any(value for value, _ in part)))
    number = 1  # Marks the end, so that a cut-off code is noticed.
    for value, radix in reversed([digit for part in (*parts[:version], turn) for digit in part]):
        number = number * radix + value
    return f"ma{version}" + np.base_repr(number * _CHECKSUM + _checksum(number, version), 36).lower()


def read_code(code: str, custom: Edition | None) -> tuple[Position, Digits]:
    """The position, and any digits that follow it."""
    code = code.strip().lower()
    if not LOOKS_LIKE_CODE.fullmatch(code) or not code.isascii() or len(code) > _LONGEST:
        raise InvalidCodeError("That is not a position's code.")
    if not 1 <= (version := int(code[2])) <= NEWEST:
        raise InvalidCodeError("That code comes from a newer Monopoly Advisor. Upgrade to read it.")
    number, checksum = divmod(int(code[3:], 36), _CHECKSUM)
    if checksum != _checksum(number, version):
        raise InvalidCodeError(_DAMAGED)
    try:
        position = _read_basics(digits := Digits(number), custom)
        for read in (_read_extras, _read_trading)[: version - 1]:
            position = read(digits, position)
        return position, digits
    except (IndexError, UnicodeDecodeError):
        raise InvalidCodeError(_DAMAGED) from None


def _checksum(number: int, version: int) -> int:
    return zlib.crc32(hex(number).encode(), version - 1) % _CHECKSUM


def _basics(position: Position) -> list[Digit]:
    rules, players = position.rules, position.players
    digits = [(_EDITIONS.index(position.edition.code), 16), *((int(getattr(rules, flag)), 2) for flag in _FLAGS)]
    digits += amount_digits(rules.jackpot_seed) + amount_digits(rules.starting_cash) + amount_digits(position.pot)
    digits += [(len(players) - 1, 8), (position.turn, len(players))]
    for player in players:
        name = player.name.encode()
        digits += amount_digits(len(name)) + [(byte, 256) for byte in name] + amount_digits(player.cash)
        digits += [(player.square, 41), (player.jail_turn, 4), *amount_digits(player.jail_cards)]
    for square in range(SQUARES):
        owner = position.owner(square)
        digits.append((owner is not None, 2))
        if owner:
            state = _MORTGAGED if square in owner.mortgaged else owner.level(square)
            digits += [(position.seat(owner.name), len(players)), (state, 7)]
    return digits


def _read_basics(digits: Digits, custom: Edition | None) -> Position:
    code = _EDITIONS[digits.take(16)]
    edition = custom if code == CUSTOM else load_edition(code)
    if edition is None:
        raise InvalidCodeError("That code was made with an edition file. Load the same file first.")
    flags: dict[str, Any] = {flag: bool(digits.take(2)) for flag in _FLAGS}
    rules = replace(HouseRules(jackpot_seed=digits.amount(), starting_cash=digits.amount()), **flags)
    pot, seats = digits.amount(), digits.take(8) + 1
    turn, players = digits.take(seats), []
    for _ in range(seats):
        name = bytes(digits.take(256) for _ in range(digits.amount())).decode()
        players.append(
            Player(name, digits.amount(), digits.take(41), jail_turn=digits.take(4), jail_cards=digits.amount())
        )
    for square in range(SQUARES):
        if digits.take(2):
            seat, state = digits.take(seats), digits.take(7)
            owner = replace(players[seat], deeds=players[seat].deeds | {square})
            if state == _MORTGAGED:
                players[seat] = replace(owner, mortgaged=owner.mortgaged | {square})
            else:
                players[seat] = replace(owner, levels={**owner.levels, square: state})
    return Position(edition, players, rules, turn, pot)


def _extras(position: Position) -> list[Digit]:
    digits = [(int(position.rules.first_lap), 2), *((int(player.first_lap), 2) for player in position.players)]
    digits += amount_digits(position.rules.round_limit) + amount_digits(position.rounds)
    return digits + agreement_digits(position.agreements, position)


def _read_extras(digits: Digits, position: Position) -> Position:
    first_lap = bool(digits.take(2))
    players = [replace(player, first_lap=bool(digits.take(2))) for player in position.players]
    rules, rounds = replace(position.rules, first_lap=first_lap, round_limit=digits.amount()), digits.amount()
    return replace(position, players=players, rules=rules, rounds=rounds, agreements=digits.agreements(position.names))


def _read_trading(digits: Digits, position: Position) -> Position:
    return replace(position, rules=replace(position.rules, trading=list(Trading)[digits.take(8)]))
