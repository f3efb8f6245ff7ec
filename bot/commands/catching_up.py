"""A real board plays on when a tap is missed. These are the ways for the table to catch up with a line."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ...analysis.errors import MonopolyError
from ...analysis.play import Event, Game, Wait, after_all
from ...analysis.play import events as e
from ..reading.scope import Scope
from ..reading.turns import as_a_step
from ..reading.updates import is_exact, read_update, write_events
from ..reply import Button, Press
from ..wording.game import caught_up
from . import waiting
from .ask import Ask
from .channel import Channel

MOST_WAYS = 4


def ways_to_catch_up(ask: Ask, channel: Channel) -> list[Button]:
    """Each records what may have been missed, and then the line."""
    live, ways = channel.live, dict[str, Button]()
    if not live or live.sitting.throws or live.bots:
        return []
    scope, text = ask.scope_in(channel), ask.typed or ask.text
    lines = [line for each in waiting.by_user(ask).values() if each.typed for line in list(each.choices.values())[:2]]
    for missed in (*(events_of(line, scope) for line in lines), *_awaited(live.game)):
        if missed and (line := followed_by(missed, text, scope, is_chat=ask.chatty)):
            label = caught_up(live.game, missed, scope.me)
            ways.setdefault(label, Button(label, line, Press.CHOOSE, channel.revision, game=channel.game))
    return list(ways.values())[:MOST_WAYS]


def events_of(line: str, scope: Scope) -> Sequence[Event]:
    """Those that a button would record. It has none if it does anything else."""
    with suppress(MonopolyError):
        if is_exact(text := line.removeprefix("/game "), scope):
            return next((update.events for update in read_update(text, scope).updates), ())
    return ()


def followed_by(events: Sequence[Event], text: str, scope: Scope, *, is_chat: bool) -> str | None:
    """The line for some events and then the text's, if it surely follows from them."""
    assert scope.sheet
    with suppress(MonopolyError):
        after = replace(scope, sheet=scope.sheet.with_game(after_all(scope.sheet.game, events)))
        step = as_a_step(text, after, is_chat=is_chat)
        heard = read_update(step.line if step else text, after)
        if heard.updates and heard.updates[0].events and not (heard.question or (step and not step.is_sure)):
            return f"/game {write_events([*events, *heard.updates[0].events], scope)}"
    return None


def _awaited(game: Game) -> Iterator[Sequence[Event]]:
    name = game.to_act
    if sale := game.due(Wait.PURCHASE):
        yield [e.Bought(name, frozenset({sale.square}))]
        yield [e.Passed(name)] * (1 if game.position.rules.no_auctions else 2)
    elif game.due(Wait.AUCTION, Wait.DEBT):
        yield [e.Passed(name) if game.due(Wait.AUCTION) else e.Settled(name)]
    elif not game.dues:
        yield from ([e.ToMove(other)] for other in game.position.names if other != name)
