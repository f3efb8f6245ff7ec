"""Many games from one table's board, rules and styles, as rows of states."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .layout import NET, STATE, STATE_WORDS, copy_of
from .loading import compiled

NO_NET = np.zeros(0, NET)
NO_STATES = np.zeros((0, STATE_WORDS), np.int64)


@dataclass(frozen=True)
class Batch:
    """`states` are records of dtype STATE, whose fields may be edited before the games are opened."""

    tables: NDArray[np.void]
    states: NDArray[Any]

    @classmethod
    def of(cls, tables: NDArray[np.void], size: int = 1) -> "Batch":
        """So many copies of the game that is on the table."""
        return cls(tables, np.tile(tables.view(np.int64)[:STATE_WORDS], size).view(STATE))

    @property
    def _words(self) -> NDArray[np.int64]:
        return self.states.view(np.int64).reshape(len(self.states), STATE_WORDS)

    def open(self) -> "Batch":
        """Bring the states into line with their deeds, and let everyone build before the first roll."""
        tables = copy_of(self.tables)
        compiled().open_games(tables, tables.view(np.int64), self._words)
        return self

    def play(
        self,
        games: range,
        until: int,
        seed: int = 0,
        net: NDArray[np.void] = NO_NET,
        finals: NDArray[np.int64] = NO_STATES,
        last: int = 0,
    ) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
        """Each game's share of a win for each seat, and its turns and the players left. The states take equal runs.

        A game that is adrift at turn `until` plays on, to turn `last` at most.
        """
        tables = copy_of(self.tables)
        shares, ends = np.zeros((len(games), tables[0]["seats"])), np.empty((len(games), 2), np.int64)
        words = tables.view(np.int64)
        compiled().play(tables, words, self._words, seed, games.start, until, last, net, shares, ends, finals)
        return shares, ends
