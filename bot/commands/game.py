"""/game: enter, correct or show the channel's game."""

import re
from dataclasses import replace

from ...analysis.board import load_edition
from ...analysis.errors import IllegalError
from ...analysis.play import encode_game
from ...analysis.play.events import Correction, Moved, ToMove
from ..reading.errors import ReadingError
from ..reading.meaning import Act
from ..reading.nouns.line import take_edition
from ..reading.nouns.words import Phrase
from ..reading.responses import may_correct
from ..reading.scope import Scope
from ..reading.table import NEW, verb_in
from ..reading.updates import EXAMPLE, Heard, Update, is_exact, read_update
from ..reply import Reply
from ..wording import game as say
from ..wording.table import prompt
from . import books, confirming, facts, log, moves, my_stuff
from .ask import Ask
from .catching_up import ways_to_catch_up
from .channel import Channel
from .live import at_the_table
from .outcomes import Simulation
from .payments import payments_made
from .recording import record, start
from .rewinding import INSTEAD, rewound
from .subject import pasted_in

_SAID_OUTRIGHT: dict[Act | None, str] = {
    Act.UNDO: "undo|back|scratch|revert|cancel|ignore|delete|remove|strike|disregard|never ?mind|nvm",
    Act.REDO: "redo|put .*back",
}
_SEVERAL = r"(?:last|back|undo) (?:[2-9]|few|couple) |both |everything |twice "
_ABOUT_TO = re.compile(r"^(?:(?:ok|right|fine|so),? )*(?:i'?ll|i will) ", re.IGNORECASE)  # As a player says it aloud.
_AGAIN = re.compile(r"again: ", re.IGNORECASE)

form = my_stuff.form


def run(ask: Ask) -> Reply | Simulation:
    if ask.topic == "show" and (pasted := pasted_in(ask.text, ask.channel())[0]):
        return say.from_a_code(pasted)
    return facts.run(ask) if ask.topic not in ("", "show") else at_the_table(ask, change)


def change(ask: Ask, channel: Channel) -> Reply:
    if order := "show" if ask.topic else log.order_in(ask.text):
        return log.carry_out(order, ask, channel)
    if instead := INSTEAD.match(ask.text):
        before = rewound(ask, channel, int(instead[1] or 0))
        return _update(replace(ask, query=ask.text[instead.end() :]), before)
    told = ask if ask.chatty else confirming.as_an_answer(ask, channel) or ask  # Routing has tried a chatty one.
    if (verb := verb_in(told.text)) and channel.live:
        return moves.make(verb, told, channel)
    try:
        return _update(told, channel)
    except IllegalError as error:
        if error.rule == "card":
            return say.no_such_card(error, channel.edition)
        ask.offered.extend(ways_to_catch_up(ask, channel) if error.rule == "turn" else ())
        raise


def _update(ask: Ask, channel: Channel) -> Reply:
    pasted, text = pasted_in(ask.text, channel)
    new, again = NEW.match(text), _AGAIN.match(text)
    text = text[opening.end() :] if (opening := new or again) else text
    starts = bool(pasted or new or not channel.sheet)
    if pasted:
        scope = ask.scope(channel, pasted.position.edition, pasted)
    elif starts:
        code, text = take_edition(text, channel.own_names, labelled=ask.chatty)
        scope = ask.scope(channel, load_edition(code) if code else channel.edition, None)
    else:
        scope = ask.scope_in(channel)
        if not (again or channel.before_undoing) and ask.request.revision is None:
            scope = replace(scope, reported=payments_made(ask, channel))
    heard = read_update(text.strip(), scope) if text.strip(" |:,") or not pasted else Heard([Update(pasted)])
    if heard.not_done and channel.live and (meant := _ABOUT_TO.sub("i ", text)) != text:
        return _update(replace(ask, query=meant, unsure=True), channel)
    if not heard.updates and may_correct(text) and channel.head and channel.head.events:
        return say.cannot_correct(channel.head.summary, books.undo_button(channel))
    if not heard.updates:
        if heard.not_done:
            raise ReadingError("Nothing is recorded, since that has not happened. Tell me if it does.")
        raise ReadingError(f"I found nothing to record there. {prompt(channel.live) if channel.live else EXAMPLE}")
    heard = replace(heard, updates=[replace(each, notes=(*each.notes, *ask.notes)) for each in heard.updates])
    update = heard.updates[0]
    if channel.before_undoing and (starts or update.managing or heard.question):
        raise ReadingError("That is not clear enough to take the last change's place. Undo it, and tell me again.")
    if update.managing is Act.END and channel.live and channel.live.waits_on:
        return say.ways_to_end(channel.game)
    if heard.question or _takes_a_tap(ask, channel, update, is_notation=is_exact(text, scope)):
        prefix = f"{encode_game(pasted.game)} " if pasted else f"new {_board_of(scope)}" if starts else ""
        return say.waiting_for_a_tap(heard, scope, channel.game, prefix)
    if update.managing:
        reply = log.carry_out(update.managing, ask, channel)
        is_several = update.managing is Act.UNDO and Phrase(ask.words).first(_SEVERAL)
        return replace(reply, details=[*reply.details, say.ONE_AT_A_TIME]) if is_several else reply
    return start(ask, channel, update) if starts else record(ask, channel, scope, update)


def _takes_a_tap(ask: Ask, channel: Channel, update: Update, *, is_notation: bool) -> bool:
    """Table talk can happen to be in the notation, so at a live table it corrects no figure by itself."""
    corrects = any(isinstance(each, Correction | Moved) and not isinstance(each, ToMove) for each in update.events)
    if is_notation:
        return ask.unsure or bool(ask.chatty and channel.live and corrects)
    is_oblique = update.managing in _SAID_OUTRIGHT and not re.search(_SAID_OUTRIGHT[update.managing], ask.text.lower())
    return ask.unsure or is_oblique or may_correct(ask.text)


def _board_of(scope: Scope) -> str:
    return "" if scope.edition.code in ("us", "custom") else f"{scope.edition.code} board "
