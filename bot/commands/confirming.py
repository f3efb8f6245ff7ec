"""Words in place of a tap: a choice, a button's label, or a short answer to the live table."""

import re
from dataclasses import replace

from ..reading.errors import ReadingError
from ..reading.nouns.terms import Term
from ..reading.nouns.words import Noun, Phrase
from ..reading.responses import chosen_from, yes_or_no
from ..reading.table import Verb, verb_in
from ..reading.turns import as_a_step
from ..reply import Request
from ..storage import Unconfirmed
from ..wording.phrases import listed
from ..wording.scene import Scene
from ..wording.table_buttons import buttons
from . import waiting
from .ask import Ask
from .catching_up import events_of, followed_by
from .channel import Channel

LONGEST_LABEL = 25  # Of a button that anyone would type.
_INSISTING = re.compile(r"\. (?:please )?record it\W*$", re.IGNORECASE)
_TAKING_BACK = re.compile(
    r"\?|\b(?:but|wait|cancel|scratch|forget|ignore|wrong|undo|actually|other way)\b", re.IGNORECASE
)


def as_a_tap(ask: Ask) -> Request | None:
    """The press that these words stand for, if the speaker has just been asked to choose."""
    if ask.request.once or not (asked := waiting.open_choice(ask)) or not asked.once:
        return None
    line = _chosen(ask, asked, _before_any_remark(ask)) or _chosen_and_more(ask, asked)
    return replace(ask.request, line=line, revision=asked.revision, once=asked.once) if line else None


def _chosen(ask: Ask, asked: Unconfirmed, text: str) -> str | None:
    labels, says_yes = list(asked.choices), yes_or_no(text)
    if (place := chosen_from(labels, text) if says_yes is None else 0) is None:
        return None
    if says_yes is False or asked.revision != ask.channel().revision:
        waiting.drop(ask, [ask.request.author.id])
        why = "Then" if says_yes is False else "The game has moved on since I asked, so"
        raise ReadingError(f"{why} nothing is changed. Tell me again if you need to.")
    if says_yes and len(labels) > 1:
        raise ReadingError(f"Which: {listed((f'“{label}”' for label in labels), 'or')}?")
    return asked.choices[labels[place]]


def _chosen_and_more(ask: Ask, asked: Unconfirmed) -> str | None:
    """ "yes, and then I rolled 2 3": the choice, with the step that follows from it."""
    first, *rest = re.split(r"[,.!] (?:and )?| and ", ask.text, maxsplit=1)
    labels, channel = list(asked.choices), ask.channel()
    place = 0 if yes_or_no(first) and len(labels) == 1 else chosen_from(labels, first)
    if place is None or not (rest and channel.live) or asked.revision != channel.revision:
        return None
    events = events_of(asked.choices[labels[place]], scope := ask.scope_in(channel))
    return followed_by(events, rest[0], scope, is_chat=True) if events else None


def _before_any_remark(ask: Ask) -> str:
    """Of "sam, she owes him". Anything that could be a correction, a doubt or more news makes it no plain answer."""
    first, _, rest = ask.text.partition(",")
    words = [word for word in ask.words if word.start > len(first)]
    is_idle = not any(isinstance(word, Noun) and word.text not in ("HE", "HIM", "HER", "GO") for word in words)
    is_doubted = any(term.is_in(Phrase(words)) for term in (Term.HEDGE, Term.DENIAL)) and not _INSISTING.search(rest)
    is_plain = is_idle and not (is_doubted or _TAKING_BACK.search(rest)) and yes_or_no(first) is not False
    return first if is_plain else ask.text


def as_a_label(ask: Ask) -> Request | None:
    """The line behind one of the live table's buttons, if these are its words. One word alone may be mere talk."""
    channel, typed = ask.channel(), ask.text.casefold().strip(" .!")
    if not (channel.live and channel.sheet and " " in typed and len(typed) < LONGEST_LABEL):
        return None
    shown = buttons(Scene(channel.sheet, channel.live, channel.revision, channel.game))
    lines = [each.line for each in shown if each.label.casefold() == typed and not each.menu]
    return replace(ask.request, line=lines[0]) if lines else None


def as_an_answer(ask: Ask, channel: Channel) -> Ask | None:
    """In the notation, if it is a short answer to the live table."""
    live, verb = channel.live, verb_in(ask.text)
    if not live or (verb and (verb is not Verb.BID or live.takes_bids)):
        return None
    if not (step := as_a_step(ask.text, ask.scope_in(channel), is_chat=ask.chatty)):
        return None
    # A step that names nobody may be for the player of a line that has not gone in.
    is_ahead = bool(waiting.own_update(ask)) and not Phrase(ask.words).first("WHO |ME ")
    is_unsure = ask.unsure or is_ahead or not step.is_sure
    return replace(ask, query=step.line, typed=ask.text, unsure=is_unsure, notes=step.notes)
