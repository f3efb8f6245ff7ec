"""What an event did, step by step."""

from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from ..position import Player, Position
from .events import Event

_FIELDS = [field.name for field in fields(Player) if field.name != "name"]
_TABLE = ("pot", "rounds", "agreements")


class Change(NamedTuple):
    """`what` is a field of `Player`, whose `name` is None off the table. With no `player` it is the table's."""

    player: str | None
    what: str
    before: Any
    after: Any


@dataclass(frozen=True)
class Effect:
    """One step, with the rules' amounts filled in. Each effect starts from the position in which the last ended."""

    event: Event
    before: Position
    after: Position

    @property
    def changes(self) -> list[Change]:
        return changes_between(self.before, self.after)


def changes_between(before: Position | None, after: Position) -> list[Change]:
    """Every difference. A player who is not at the table has nothing."""
    old, new = ({player.name: player for player in each.players} if each else {} for each in (before, after))
    changes = []
    for name in old | new:
        was, now = (players.get(name) or Player(name, 0) for players in (old, new))
        changes += [Change(name, what, getattr(was, what), getattr(now, what)) for what in _FIELDS]
        changes.append(Change(name, "name", name if name in old else None, name if name in new else None))
    if before:
        changes += [Change(None, what, getattr(before, what), getattr(after, what)) for what in _TABLE]
        changes.append(Change(None, "order", before.names, after.names))
        changes.append(Change(None, "to_move", before.names[before.turn], after.names[after.turn]))
    return [change for change in changes if change.before != change.after]
