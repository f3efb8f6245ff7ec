"""What an update is read against: a pasted code, an empty board, or else the channel's game."""

import re
from dataclasses import replace
from typing import NamedTuple

from ...analysis.board import CUSTOM, load_edition
from ...analysis.play import encode_game
from ..reading.nouns.line import take_edition
from ..reading.scope import Scope
from ..reading.table import NEW
from ..reading.updates import Heard, Update, read_update
from .ask import Ask
from .channel import Channel
from .payments import payments_made
from .subject import pasted_in

_AGAIN = re.compile(r"again: ", re.IGNORECASE)


class Basis(NamedTuple):
    """`text` is the update's own words. A basis that starts a game has an `opening`, which a button must repeat."""

    text: str
    scope: Scope
    opening: str = ""

    def read(self) -> Heard:
        if self.opening and self.scope.sheet and not self.text.strip(" |:,"):  # A code, and nothing else.
            return Heard([Update(self.scope.sheet)])
        return read_update(self.text.strip(), self.scope)


def basis_of(ask: Ask, channel: Channel) -> Basis:
    pasted, text = pasted_in(ask.text, channel)
    new, again = NEW.match(text), _AGAIN.match(text)
    if first := new or again:
        text = text[first.end() :]
    if pasted:
        return Basis(text, ask.scope(channel, pasted.position.edition, pasted), f"{encode_game(pasted.game)} ")
    if new or not channel.sheet:
        code, text = take_edition(text, channel.own_names, labelled=ask.chatty)
        edition = load_edition(code) if code else channel.edition
        opening = "new " if edition.code in ("us", CUSTOM) else f"new {edition.code} board "
        return Basis(text, ask.scope(channel, edition, None), opening)
    is_meant_anew = again or channel.before_undoing or ask.request.revision is not None
    return Basis(text, replace(ask.scope_in(channel), reported=() if is_meant_anew else payments_made(ask, channel)))
