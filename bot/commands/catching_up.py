"""A real board plays on when a tap is missed. These are the ways for the table to catch up with a line."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ...analysis.errors import MonopolyError
from ...analysis.play import Event, Game, Wait, after_all
from ...analysis.play import events as e
from ..reading.nouns.tokens import tidy
from ..reading.scope import Scope
from ..reading.turns import as_a_step
from ..reading.updates import is_exact, read_update, write_events
from ..reply import Button, Press
from ..wording.game import caught_up
from .ask import Ask
from .channel import Channel

MOST_WAYS = 4


def ways_to_catch_up(ask: Ask, channel: Channel) -> list[Button]:
    """Each records what may have been missed, and then the line."""
    live, sheet, ways = channel.live, channel.sheet, dict[str, Button]()
    if not (live and sheet) or live.sitting.throws or live.bots:
        return []
    scope, text = ask.scope(channel, channel.edition, sheet), tidy(ask.request.line) if ask.chatty else ask.text
    for missed in (*_unconfirmed(ask, scope), *_awaited(live.game)):
        with suppress(MonopolyError):
            after = replace(scope, sheet=sheet.with_game(after_all(live.game, missed)))
            step = as_a_step(text, after, is_chat=ask.chatty)
            heard = read_update(step.line if step else text, after)
            if heard.updates and heard.updates[0].events and not (heard.question or (step and not step.is_sure)):
                line = f"/game {write_events([*missed, *heard.updates[0].events], scope)}"
                label = caught_up(live.game, missed, scope.me)
                ways.setdefault(label, Button(label, line, Press.CHOOSE, channel.revision, game=channel.game))
    return list(ways.values())[:MOST_WAYS]


def _unconfirmed(ask: Ask, scope: Scope) -> Iterator[Sequence[Event]]:
    waiting = ask.waiting().values()
    for line in (line for each in waiting if each.typed for line in list(each.choices.values())[:2]):
        with suppress(MonopolyError):
            if is_exact(text := line.removeprefix("/game "), scope):
                yield from (update.events for update in read_update(text, scope).updates[:1])


def _awaited(game: Game) -> Iterator[Sequence[Event]]:
    name = game.to_act
    if sale := game.due(Wait.PURCHASE):
        yield [e.Bought(name, frozenset({sale.square}))]
        yield [e.Passed(name)] * (1 if game.position.rules.no_auctions else 2)
    elif game.due(Wait.AUCTION, Wait.DEBT):
        yield [e.Passed(name) if game.due(Wait.AUCTION) else e.Settled(name)]
    elif not game.dues:
        yield from ([e.ToMove(other)] for other in game.position.names if other != name)
