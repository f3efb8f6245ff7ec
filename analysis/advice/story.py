"""A game's chances from start to end, with each move in them put down to luck, a decision or a correction.

As in GNU Backgammon, a roll is credited with the best that could be made of it. So landing on a good deed is luck,
and buying it gains nothing more. Every step starts where the last one ended, so the parts add up exactly.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from ..engine import Game as Engine
from ..engine.evaluator import glance_at
from ..errors import IllegalError
from ..play import Event, Game, Reason, Wait, after_all, apply, buying, funds_of, step_events, winning_bid
from ..play import events as e
from ..position import Position
from .standing import with_debts_settled

Chances = Mapping[str, float]

_CHOICES = (
    e.Bought,
    e.Passed,
    e.Built,
    e.Lifted,
    e.Traded,
    e.Refused,
    e.PaidBail,
    e.UsedJailCard,
    e.Offered,
    e.Conceded,
)
_UNDER_THE_BANKER = (e.Sold, e.Mortgaged)  # Without it, no debt is on record to show that these were forced.


class Cause(StrEnum):
    LUCK = "luck"
    DECISION = "decision"
    CORRECTION = "correction"


class Entry(NamedTuple):
    """One change in a game's log: its events, and the game after them."""

    game: Game
    events: Sequence[Event] = ()


@dataclass(frozen=True)
class Step:
    """`entry` is its place in the log, and `by` are those who decided it.

    For houses that were not built in time, the `event` is the roll that they would have caught.
    """

    entry: int
    cause: Cause
    event: Event
    before: Game
    after: Game
    change: Chances
    by: tuple[str, ...] = ()


@dataclass(frozen=True)
class Story:
    """`chances` has each entry's. A player who is not at the table has none."""

    chances: Sequence[Chances]
    steps: Sequence[Step]

    @property
    def names(self) -> list[str]:
        return list(self.chances[0])

    def total(self, name: str, cause: Cause) -> float:
        return sum(step.change[name] for step in self.steps if step.cause is cause)

    def own(self, name: str) -> list[float]:
        """What each of a player's own decisions did for them."""
        return [step.change[name] for step in self.steps if name in step.by]

    def ending_at(self, chances: Chances) -> "Story":
        """With better figures for where the last step leads."""
        if not self.steps:
            return self
        last, end = self.steps[-1], {name: chances.get(name, 0.0) for name in self.names}
        change = {name: last.change[name] + end[name] - self.chances[-1][name] for name in self.names}
        since = [end] * (len(self.chances) - last.entry)
        return Story([*self.chances[: last.entry], *since], [*self.steps[:-1], replace(last, change=change)])


def tell(log: Sequence[Entry]) -> Story:
    names = list(dict.fromkeys(name for entry in log for name in entry.game.position.names))

    @cache
    def value(game: Game) -> Chances:
        return dict.fromkeys(names, 0.0) | _prospects(game)

    steps = []
    for number in range(1, len(log)):
        was = value(log[number - 1].game)
        for cause, event, before, after, reached, by in _moves(log[number - 1].game, log[number]):
            now = value(reached)
            steps.append(Step(number, cause, event, before, after, {n: now[n] - was[n] for n in names}, by))
            was = now
    return Story([value(entry.game) for entry in log], steps)


class _Move(NamedTuple):
    """`reached` is the game whose chances it ends at, which may be one that never was."""

    cause: Cause
    event: Event
    before: Game
    after: Game
    reached: Game
    by: tuple[str, ...] = ()


def _moves(game: Game, entry: Entry) -> Iterator[_Move]:
    """What the events do not account for, such as a change of house rules, is a correction."""
    with suppress(IllegalError):
        for event in entry.events:
            yield from _parts(game, event, after := apply(game, event)[0])
            game = after
    if game != entry.game:
        yield _Move(Cause.CORRECTION, e.Correction(), game, entry.game, entry.game)


def _parts(game: Game, event: Event, after: Game) -> Iterator[_Move]:
    is_forced = not game.banker or game.due(Wait.DEBT)
    if isinstance(event, e.Correction | e.Stopped | e.Skipped | e.Waived):
        yield _Move(Cause.CORRECTION, event, game, after, after)
    elif isinstance(event, _CHOICES) or (isinstance(event, _UNDER_THE_BANKER) and game.banker):
        if isinstance(event, e.Bought) and not game.banker:  # The landing that made it possible was not recorded.
            best = max((game, after), key=lambda each: _prospects(each)[event.player])
            yield _Move(Cause.LUCK, event, game, game, best)
        by = event.trade.parties if isinstance(event, e.Traded) else (vars(event)["player"],)
        if isinstance(event, e.Bought) and game.due(Wait.AUCTION):  # Whoever should have won it had a say too.
            by = tuple(
                dict.fromkeys([*by, *(vars(each)["player"] for each in _likely_sale(game.position, min(event.deeds)))])
            )
        is_idle = isinstance(event, e.Offered) or (isinstance(event, e.Passed) and game.due(Wait.AUCTION))
        yield _Move(Cause.DECISION, event, game, after, after, () if is_idle else by)
    elif not is_forced and (missed := _had_they_built(game, event)):
        yield _Move(Cause.LUCK, event, game, after, missed[1])
        yield _Move(Cause.DECISION, event, game, after, after, (missed[0],))
    else:
        yield _Move(Cause.LUCK, event, game, after, after)


def _had_they_built(game: Game, event: Event) -> tuple[str, Game] | None:
    """The chances suppose that everyone builds in time. For an owner who had not, the roll as it might have gone."""
    if not isinstance(event, e.Rolled):
        return None
    rents = [each.event for each in apply(game, event)[1] if isinstance(each.event, e.Paid)]
    owner = next((each.payee for each in rents if each.reason is Reason.RENT), None)
    if not (owner and game.position.sites(owner) and (plan := Engine(game.position).would_build(owner))):
        return None
    with suppress(IllegalError):
        return owner, after_all(game, [*step_events(game.position, owner, plan), event])
    return None


def _prospects(game: Game) -> dict[str, float]:
    """With what is pending done as well as it can be: debts paid, and a deed bought or auctioned."""
    game = with_debts_settled(replace(game, offer=None))
    position = game.position
    if game.winner or len(position.players) == 1:
        return {game.winner or position.names[0]: 1.0}
    if sale := game.due(Wait.PURCHASE):
        name, options = sale.player, list[list[Event]]([[e.Passed(sale.player)]])
        if funds_of(position, name) >= position.edition[sale.square].price:
            options.append(buying(position, name, sale.square))
        return max((_prospects(after_all(game, each)) for each in options), key=lambda each: each.get(name, 0))
    if due := game.due(Wait.AUCTION):
        return _prospects(after_all(game, _likely_sale(position, due.square) or [e.Passed(due.player)]))
    return glance_at(game.outlook)


def _likely_sale(position: Position, deed: int) -> list[Event]:
    engine = Engine(position)
    bids = {
        p.name: min(engine.would_bid(p.name, deed), funds_of(position, p.name)) * (not p.first_lap)
        for p in position.players
    }
    return buying(position, sale[0], deed, sale[1]) if (sale := winning_bid(bids)) else []
