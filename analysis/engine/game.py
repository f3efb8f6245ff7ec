"""One game, a turn at a time, and what its simulated players would do."""

import copy
from collections.abc import Callable, Sequence
from collections.abc import Set as AbstractSet
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..board import DECK_SIZE, MOST_PLAYERS, Card, Deck
from ..position import Action, PlanStep, Position
from .batch import NO_NET, NO_STATES
from .layout import ROUND_CAP, Event, JailChoice, copy_of, mask
from .loading import compiled
from .moves import Move
from .scenario import Hold, Scenario, lay_out, position_of, set_hold


class Game:
    """The same game that a rollout of this number and seed plays, but one that can stop, be looked at, and go on."""

    def __init__(self, scenario: Scenario | Position, number: int = 0, seed: int = 0) -> None:
        scenario = Scenario(scenario) if isinstance(scenario, Position) else scenario
        self._start = scenario.position
        self._tables = scenario.to_table()
        self._table["recording"] = True
        compiled().shuffle(self._tables, seed, number)

    @property
    def _table(self) -> Any:
        return self._tables[0]

    @property
    def position(self) -> Position:
        return position_of(self._table, self._start)

    @property
    def turns(self) -> int:
        return int(self._table["turns"])

    @property
    def mover(self) -> str:
        return self._start.names[int(self._table["mover"])]

    @property
    def over(self) -> bool:
        table, limit = self._table, self._start.rules.round_limit
        return bool(table["alive"] == 1 or self.turns >= ROUND_CAP * table["seats"] or 0 < limit <= table["rounds"])

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._tables = copy_of(self._tables)
        return twin

    def play_turn(self) -> list[Move]:
        opening = (
            []
            if self.turns
            else [move for seat in self._seats_in_turn for move in self._record(compiled().develop_seat, seat)]
        )
        words, shares, ends = self._tables.view(np.int64), np.zeros((1, MOST_PLAYERS)), np.empty((1, 2), np.int64)
        return opening + self._record(
            compiled().play, words, NO_STATES, 0, 0, self.turns + 1, 0, NO_NET, shares, ends, NO_STATES
        )

    @property
    def _seats_in_turn(self) -> list[int]:
        seats = int(self._table["seats"])
        return [(int(self._table["mover"]) + turn) % seats for turn in range(seats)]

    def hold(self, name: str, hold: Hold) -> None:
        set_hold(self._table, self._start.seat(name), hold)

    def carry_on_from(self, position: Position) -> None:
        """Take up trades or building done away from the engine. The dice, the decks and whose turn it is stay."""
        lay_out(self._tables, position, self._start.names)

    def script(self, dice: Sequence[tuple[int, int]]) -> None:
        """Throw these dice next."""
        self._table["scripted"] = len(dice)
        self._table["script"][: len(dice)] = np.reshape(dice[::-1], (-1, 2))

    def stack(self, deck: Deck, card: Card) -> None:
        """Put a card on top of its deck."""
        number, cards = list(Deck).index(deck), self._start.edition.deck(deck)
        pile, top = self._table["pile"][number], self._table["pile_top"][number]
        slots = (top + np.arange(self._table["pile_size"][number])) % DECK_SIZE
        found = next(slot for slot in slots if cards[pile[slot]] == card)
        pile[top], pile[found] = pile[found], pile[top]

    def would_build(self, name: str) -> tuple[PlanStep, ...]:
        return self._would(compiled().develop_seat, name)

    def would_raise(self, name: str, need: int) -> tuple[PlanStep, ...]:
        return self._would(compiled().raise_to, name, need)

    def would_bid(self, name: str, deed: int) -> int:
        return max(int(compiled().bid_of(self._tables, self._start.seat(name), deed)), 0)

    def would_do_in_jail(self, name: str) -> JailChoice:
        return JailChoice(compiled().jail_choice_of(self._tables, self._start.seat(name)))

    def strengths(self, viewer: str, deeds: AbstractSet[int], cash: ArrayLike) -> NDArray[np.float64]:
        """How strong a hand looks to one simulated player, at each amount of cash. Chances go by share of strength."""
        amounts = np.array(cash, dtype=np.int64, ndmin=1)
        strengths = np.empty(len(amounts))
        hands = np.full(len(amounts), mask(deeds), dtype=np.int64)
        compiled().appraise(self._tables, self._start.seat(viewer), hands, amounts, strengths)
        return strengths

    def _would(self, action: Callable[..., None], name: str, *arguments: int) -> tuple[PlanStep, ...]:
        moves = self.copy()._record(action, self._start.seat(name), *arguments)
        return tuple(PlanStep(Action[move.event.name], move.square) for move in moves)

    def _record(self, action: Callable[..., None], *arguments: object) -> list[Move]:
        self._table["logged"] = 0
        action(self._tables, *arguments)
        return [
            Move(Event(event), self._name(seat), square, amount, self._name(other))
            for event, seat, square, amount, other in self._table["log"][: self._table["logged"]].tolist()
        ]

    def _name(self, seat: int) -> str | int:
        return self._start.players[seat].name if seat >= 0 else seat
