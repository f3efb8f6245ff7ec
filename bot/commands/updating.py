"""An update is refused, shown for a tap, or made."""

import re
from dataclasses import replace

from ...analysis.play.events import Correction, Moved, ToMove
from ..reading.errors import ReadingError
from ..reading.meaning import Act
from ..reading.nouns.words import Phrase
from ..reading.responses import may_correct
from ..reading.updates import EXAMPLE, Heard, Update, is_exact
from ..reply import Reply
from ..wording import game as say
from ..wording.table import prompt
from . import books, log
from .ask import Ask
from .basis import Basis, basis_of
from .channel import Channel
from .recording import record, start

_SAID_OUTRIGHT: dict[Act | None, str] = {
    Act.UNDO: "undo|back|scratch|revert|cancel|ignore|delete|remove|strike|disregard|never ?mind|nvm",
    Act.REDO: "redo|put .*back",
}
_SEVERAL = r"(?:last|back|undo) (?:[2-9]|few|couple) |both |everything |twice "
_ABOUT_TO = re.compile(r"^(?:(?:ok|right|fine|so),? )*(?:i'?ll|i will) ", re.IGNORECASE)  # As a player says it aloud.


def take_in(ask: Ask, channel: Channel) -> Reply:
    if channel.live and _ABOUT_TO.match(ask.text):
        ask = replace(ask, query=_ABOUT_TO.sub("i ", ask.text), unsure=True)
    basis = basis_of(ask, channel)
    heard = basis.read()
    if not heard.updates:
        return _with_no_news(channel, basis.text, heard)
    heard = replace(heard, updates=[replace(each, notes=(*each.notes, *ask.notes)) for each in heard.updates])
    update = heard.updates[0]
    if channel.before_undoing and (basis.opening or update.managing or heard.question):
        raise ReadingError("That is not clear enough to take the last change's place. Undo it, and tell me again.")
    if update.managing is Act.END and channel.live and channel.live.waits_on:
        return say.ways_to_end(channel.game, is_live=True)
    if heard.question or _takes_a_tap(ask, channel, basis, update):
        return say.waiting_for_a_tap(heard, basis.scope, channel.game, basis.opening)
    if update.managing:
        return _manage(ask, channel, update.managing)
    return start(ask, channel, update) if basis.opening else record(ask, channel, basis.scope, update)


def _with_no_news(channel: Channel, text: str, heard: Heard) -> Reply:
    if may_correct(text) and channel.head and channel.head.events:
        return say.cannot_correct(channel.head.summary, books.undo_button(channel))
    if heard.not_done:
        raise ReadingError("Nothing is recorded, since that has not happened. Tell me if it does.")
    raise ReadingError(f"I found nothing to record there. {prompt(channel.live) if channel.live else EXAMPLE}")


def _takes_a_tap(ask: Ask, channel: Channel, basis: Basis, update: Update) -> bool:
    if ask.unsure:
        return True
    if is_exact(basis.text, basis.scope):  # Table talk can happen to be, so it corrects no figure by itself.
        corrects = any(isinstance(each, Correction | Moved) and not isinstance(each, ToMove) for each in update.events)
        return bool(ask.chatty and channel.live and corrects)
    is_oblique = update.managing in _SAID_OUTRIGHT and not re.search(_SAID_OUTRIGHT[update.managing], ask.text.lower())
    return is_oblique or may_correct(ask.text)


def _manage(ask: Ask, channel: Channel, order: Act) -> Reply:
    reply = log.carry_out(order, ask, channel)
    is_several = order is Act.UNDO and Phrase(ask.words).first(_SEVERAL)
    return replace(reply, details=[*reply.details, say.ONE_AT_A_TIME]) if is_several else reply
