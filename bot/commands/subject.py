"""What a question is about: a pasted code, a position after `|`, or else the channel's game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...analysis.board import CUSTOM, Edition, load_edition
from ...analysis.play import decode_game, encode_game
from ...analysis.position import LOOKS_LIKE_CODE
from ..reading.errors import AmbiguousError, Reading, ReadingError
from ..reading.nouns.line import take_edition
from ..reading.query import Part, Wants
from ..reading.scope import Scope, Sheet
from ..reading.updates import EXAMPLE, read_update
from .channel import Channel


class Subject(NamedTuple):
    """The question's own words, and what they are read against. A `one_off` is not the channel's game."""

    question: str
    scope: Scope
    one_off: bool = False
    notes: Sequence[str] = ()


def pasted_in(text: str, channel: Channel) -> tuple[Sheet | None, str]:
    """The game behind a code, and the rest of the text. Users keep their seats from the channel's."""
    codes = LOOKS_LIKE_CODE.findall(text)
    if len(codes) > 1:
        raise ReadingError("That has two position codes. Give one.")
    if not codes:
        return None, text
    game = decode_game(codes[0], channel.edition if channel.edition.code == CUSTOM else None)
    return Sheet(game, channel.head.seats if channel.head else {}).with_game(game), text.replace(codes[0], " ")


def subject_of(
    text: str,
    channel: Channel,
    wants: Wants,
    scope_of: Callable[[Channel, Edition, Sheet | None], Scope],
    *,
    is_chat: bool,
) -> Subject:
    (pasted, text), sheet = pasted_in(text, channel), channel.sheet
    code, text = take_edition(text, channel.own_names, labelled=is_chat and bool(sheet))
    edition = pasted.position.edition if pasted else load_edition(code) if code else channel.edition
    question, bar, position = text.partition("|")
    if Part.GAME not in wants:  # It may still go by the channel's players, for where a token stands.
        seated = sheet if Part.PLAYERS in wants and edition == channel.edition else None
        return Subject(question, scope_of(channel, edition, seated))
    if not (pasted or bar):
        sheet = sheet and sheet.with_position(replace(sheet.position, edition=edition))
        return Subject(question, scope_of(channel, edition, sheet))
    scope = scope_of(channel, edition, pasted)
    if pasted and not position.strip():
        return Subject(question, scope, one_off=True)
    return _typed_out(question, position.strip(), scope)


def _typed_out(question: str, position: str, scope: Scope) -> Subject:
    heard = read_update(position, scope)
    sheets = [(update, update.sheet) for update in heard.updates if update.sheet]
    if not sheets or heard.unread:
        raise ReadingError(heard.unread[0][1] if heard.unread else f"I found no position after the |. {EXAMPLE}")
    if heard.question and sheets[0][0].label:
        readings = [Reading(update.label, f"{question} | {encode_game(each.game)}") for update, each in sheets]
        raise AmbiguousError(heard.question, readings)
    update, entered = sheets[0]
    scope = replace(scope, sheet=entered, me=entered.seats.get(scope.user, scope.me))
    return Subject(question, scope, True, (*update.doubts, *update.notes))
