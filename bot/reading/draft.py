"""A game while it is being edited. It may be illegal between one statement and the next."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from ...analysis.board import MOST_PLAYERS
from ...analysis.errors import IllegalError
from ...analysis.position import Player, Position, Trade
from .scope import CASH, SQUARE, TURN, Scope, Sheet
from .writing import deed_names


class Draft:
    def __init__(self, scope: Scope) -> None:
        self.edition, self.rules = scope.edition, scope.rules
        self.players: dict[str, Player] = {}
        self.mover, self.pot = "", 0
        self.seats: dict[str, str] = {}
        self.guesses = {("", TURN)}
        self.said: list[str] = []  # What was done, in words.
        self.decided = False  # Whether a player chose something, as opposed to the record being corrected.
        if scope.sheet:
            self._load(scope.sheet.position)
            self.seats, self.guesses = dict(scope.sheet.seats), set(scope.sheet.guesses)

    def _load(self, position: Position) -> None:
        self.players = {player.name: player for player in position.players}
        self.mover, self.pot = position.names[position.turn], position.pot

    @property
    def position(self) -> Position:
        turn = list(self.players).index(self.mover) if self.mover else 0
        return Position(self.edition, list(self.players.values()), self.rules, turn, self.pot)

    @property
    def sheet(self) -> Sheet:
        seats = {user: name for user, name in self.seats.items() if name in self.players}
        return Sheet(self.position, seats, frozenset(each for each in self.guesses if each[0] in ("", *self.players)))

    def join(self, name: str) -> None:
        if len(self.players) == MOST_PLAYERS:
            raise IllegalError("players", f"A table seats at most {MOST_PLAYERS}, so there is no seat for {name}.")
        self.players[name] = Player(name, self.rules.starting_cash)
        self.guesses |= {(name, CASH), (name, SQUARE)}
        self.mover = self.mover or name

    def set(self, name: str, /, **changes: Any) -> None:
        self.players[name] = replace(self.players[name], **changes)

    def state(self, name: str, /, **changes: Any) -> None:
        """Set what someone has said outright, so that it is no longer a guess."""
        self.set(name, **changes)
        self.guesses -= {(name, field) for field in changes}

    def owner(self, deed: int) -> str | None:
        return next((player.name for player in self.players.values() if deed in player.deeds), None)

    def give(self, deeds: Iterable[int], name: str | None) -> None:
        """Deeds change hands as they stand. Those that go back to the bank lose buildings and mortgages."""
        for deed in deeds:
            level, mortgaged = 0, set()
            if holder := self.owner(deed):
                old = self.players[holder]
                level, mortgaged = old.level(deed), {deed} & set(old.mortgaged)
                self.set(
                    holder, deeds=old.deeds - {deed}, mortgaged=old.mortgaged - {deed}, levels={**old.levels, deed: 0}
                )
            if name:
                new = self.players[name]
                self.set(
                    name,
                    deeds=new.deeds | {deed},
                    mortgaged=new.mortgaged | mortgaged,
                    levels={**new.levels, deed: level},
                )

    def spend(self, name: str, cost: int) -> None:
        """Cash is always rough, so what has happened at the table is never refused for want of it."""
        self._cover(name, cost)
        self.set(name, cash=self.players[name].cash - cost)

    def _cover(self, name: str, cost: int) -> None:
        if (cash := self.players[name].cash) < cost:
            money = self.edition.money
            self.said.append(
                f"That is more than the {money(cash)} that I had for {name}, so the cash is down to {money(0)}."
            )
            self.set(name, cash=cost)

    def trade(self, trade: Trade) -> None:
        for name in trade.parties:
            self._cover(name, trade.paid_by(name) + self.position.interest_due(trade, name))
        self.play(lambda position: position.trade(trade))

    def play(self, move: Callable[[Position], Position]) -> None:
        self._load(move(self.position))

    def names(self, deeds: Iterable[int]) -> str:
        return deed_names(self.edition, deeds)
