"""A question that waits for a tap can be answered in words, and an update never lapses unnoticed."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...analysis.play import Event
from ..reading.errors import ReadingError
from ..reading.nouns.terms import Term
from ..reading.nouns.words import Noun, Phrase
from ..reading.responses import chosen_from, yes_or_no
from ..reading.scope import Scope
from ..reading.updates import write_events
from ..reply import Request
from ..storage import Unconfirmed, drop_unconfirmed, save_unconfirmed
from ..wording.game import never_confirmed
from ..wording.phrases import listed
from ..wording.scene import Scene
from ..wording.table_buttons import buttons
from .ask import Ask

LONGEST_LABEL = 25  # Of a button that anyone would type.


def as_a_tap(ask: Ask) -> Request | None:
    """The press that these words stand for, if the speaker has just been asked to choose."""
    if ask.request.once or not (waiting := ask.open_choice()) or not waiting.once:
        return None
    labels, text = list(waiting.choices), _before_any_remark(ask)
    says_yes = yes_or_no(text)
    if (place := chosen_from(labels, text) if says_yes is None else 0) is None:
        return None
    if says_yes is False or waiting.revision != ask.channel().revision:
        _drop(ask, [ask.request.author.id])
        why = "Then" if says_yes is False else "The game has moved on since I asked, so"
        raise ReadingError(f"{why} nothing is changed. Tell me again if you need to.")
    if says_yes and len(labels) > 1:
        raise ReadingError(f"Which: {listed((f'“{label}”' for label in labels), 'or')}?")
    return replace(ask.request, line=waiting.choices[labels[place]], revision=waiting.revision, once=waiting.once)


def _before_any_remark(ask: Ask) -> str:
    """Of "sam, she owes him". Anything that could be a correction, a doubt or more news makes it no plain answer."""
    first, _, rest = ask.text.partition(",")
    words = [word for word in ask.words if word.start > len(first)]
    is_idle = not any(isinstance(word, Noun) and word.text not in ("HE", "HIM", "HER") for word in words)
    is_doubted = any(term.is_in(Phrase(words)) for term in (Term.HEDGE, Term.DENIAL)) or re.search(
        r"\bbut\b|wait|\?", rest
    )
    return first if is_idle and not is_doubted and yes_or_no(first) is not False else ask.text


def as_a_label(ask: Ask) -> Request | None:
    """The line behind one of the live table's buttons, if these are its words. One word alone may be mere talk."""
    channel, typed = ask.channel(), ask.text.casefold().strip(" .!")
    if not (channel.live and channel.sheet and " " in typed and len(typed) < LONGEST_LABEL):
        return None
    shown = buttons(Scene(channel.sheet, channel.live, channel.revision, channel.game))
    lines = [each.line for each in shown if each.label.casefold() == typed and not each.menu]
    return replace(ask.request, line=lines[0]) if lines else None


def keep_track(ask: Ask, asked: Unconfirmed | None) -> None:
    """After each line. One that asks nothing closes the speaker's question, so that a later "ok" is only chatter."""
    if waiting := asked or ask.open_choice():
        with ask.database.transaction(writing=True) as db:
            save_unconfirmed(db, ask.request, waiting if asked else waiting._replace(revision=None))


def lapsed(ask: Ask, scope: Scope, events: Sequence[Event]) -> list[str]:
    """Once these events are in, a word on each update that they have overtaken."""
    if not (waiting := ask.waiting()):
        return []
    _drop(ask, list(waiting))
    made = {ask.request.line, f"/game {write_events(events, replace(scope, reported=()))}"}
    lost = [
        each.typed for each in waiting.values() if not any(a.startswith(b) for a in made for b in each.choices.values())
    ]
    return [never_confirmed(typed) for typed in lost if typed and typed != ask.text[: len(typed)]]


def _drop(ask: Ask, users: Sequence[str]) -> None:
    with ask.database.transaction(writing=True) as db:
        drop_unconfirmed(db, ask.request.channel, users)
