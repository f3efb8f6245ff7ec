"""Who may do what in a channel's game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...analysis.play import Live
from ..reading.errors import ReadingError
from ..reading.scope import Sheet
from ..wording.phrases import listed, proper
from .ask import Ask
from .channel import Channel
from .speakers import name_of


def need_a_say(ask: Ask, channel: Channel, doing: str) -> None:
    """For what affects the whole of a game that has claimed seats."""
    sheet, live, request = channel.sheet, channel.live, ask.request
    if not (sheet and sheet.seats) or sheet.game.winner or request.may_manage:
        return
    if request.author.id not in (*sheet.seats, *(live.sitting.people if live else ())):
        raise ReadingError(f"Only a player in this game, or someone who may manage the channel, can {doing}.")


@dataclass(frozen=True)
class Rights:
    """One user's, at a live table. `name` is that of their seat or, with none, the one that they go by.

    Beside a real board anyone may type what happened. A tap, and any move with the advisor's dice, is `strict`: it
    takes one of the table's people, and a seat that someone has claimed is theirs alone.
    """

    sheet: Sheet
    live: Live
    user: str
    name: str
    strict: bool

    @classmethod
    def of(cls, ask: Ask, channel: Channel) -> "Rights":
        sheet, live, author = channel.sheet, channel.live, ask.request.author
        if not (sheet and live):
            raise ReadingError("That needs the live table.", examples=["/table"])
        name = name_of(author, channel.edition, sheet)
        return cls(sheet, live, author.id, name, ask.request.tapped or live.sitting.throws)

    @classmethod
    def managing(cls, ask: Ask, channel: Channel) -> "Rights":
        """For running the table, which takes a place at it or leave to manage the channel."""
        rights = cls.of(ask, channel)
        if not ask.request.may_manage:
            replace(rights, strict=True).need_a_place()
        return rights

    @property
    def free_seats(self) -> list[str]:
        return self.sheet.free_seats(self.live.bots)

    @property
    def is_refereed(self) -> bool:
        """With the advisor's dice and another person playing, nothing is taken on trust."""
        return self.live.sitting.throws and bool(self.sheet.seats.keys() - {self.user})

    def need_a_place(self) -> None:
        if self.strict and self.user not in self.live.sitting.people and self.name not in self.free_seats:
            raise ReadingError("You have no seat at this table, so nothing was changed.", examples=["/table join"])

    def may_play(self, name: str) -> bool:
        return name not in self.live.bots and (not self.strict or name in (self.name, *self.free_seats))

    def one_of(self, names: Sequence[str]) -> str:
        """The seat that this user acts for: their own if it is among these."""
        self.need_a_place()
        if playable := [name for name in names if self.may_play(name)]:
            return self.name if self.name in playable else playable[0]
        raise ReadingError(f"That is for {listed(map(proper, names), 'or')} to do, so nothing was changed.")

    def accepting(self, live: Live) -> str:
        """The side that this user may accept the offer for. With no board, nobody deals with an empty seat."""
        name = self.one_of(live.yet_to_agree)
        if self.is_refereed and name != self.name:
            raise ReadingError(f"Only someone who sits as {proper(name)} can accept that.")
        return name
