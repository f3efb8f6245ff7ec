"""The parties to a trade, as its words name them: "dog", "he", "my", "sams"."""

from dataclasses import dataclass

from .deeds import pick_ahead
from .errors import ReadingError
from .people import player_ahead, stranger_ahead, take_as_name
from .reader import Reader, Span
from .vocabulary import Say

VERBS = (Say.GET, Say.WANT, Say.GIVE, Say.OFFER, Say.SWAP)


@dataclass(eq=False)
class Side:
    """A party to a clause, whose name may not be known yet."""

    name: str | None = None
    not_me: bool = False
    typed: Span | None = None

    def become(self, other: "Side") -> None:
        if self.name and other.name and self.name != other.name:
            raise ReadingError(f"That has both {self.name} and {other.name} on one side. Say who gives what to whom.")
        self.name, self.typed = self.name or other.name, self.typed or other.typed
        self.not_me |= other.not_me

    def differs_from(self, other: "Side", me: str) -> bool:
        if self.name and other.name:
            return self.name != other.name
        return (self.not_me and other.name == me) or (other.not_me and self.name == me)


def party_ahead(reader: Reader, ahead: int = 0) -> tuple[int, Side]:
    """A party, known or not. A stranger's name counts only where the caller finds that a name fits."""
    length, name = player_ahead(reader, ahead)
    if not length and (pronoun := reader.sees(Say.THEM, "her", ahead=ahead)):
        return pronoun, Side(not_me=True)
    length, name = (length, name) if length else stranger_ahead(reader, ahead)
    return length, Side(name, typed=(reader.peek(ahead).start, reader.peek(ahead + length - 1).end))


def possessor_ahead(reader: Reader, ahead: int = 0) -> tuple[int, Side]:
    token = reader.peek(ahead)
    if (mine := reader.sees(Say.MY, ahead=ahead)) >= max(reader.sees(Say.THEM, ahead=ahead), 1):
        return mine, Side(reader.scope.me)
    goods_follow = pick_ahead(reader, ahead + 1) or reader.sees(Say.JAIL_CARD, Say.MORTGAGED, ahead=ahead + 1)
    if reader.sees(Say.THEIR, ahead=ahead) and (token.word != "her" or goods_follow):
        return 1, Side(not_me=True)
    length, side = party_ahead(reader, ahead)
    if length and reader.peek(ahead + length).word == "'s":
        return length + 1, side
    # With the apostrophe lost: "dogs baltic". After a verb, "give chris baltic" names the receiver instead.
    stem = token.typed.lower().removesuffix("s")
    if stem == token.typed.lower() or player_ahead(reader, ahead)[0]:
        return 0, side
    known = stem in reader.players or (stem,) in Say.PIECE.phrases
    stranger = side.name and not (token.guessed or pick_ahead(reader, ahead) or reader.sees(*VERBS, ahead=ahead - 1))
    return (1, Side(stem)) if known or (stranger and goods_follow) else (0, side)


def take_side(reader: Reader, length: int, side: Side) -> Side:
    if side.name:
        take_as_name(reader, length, side.name)
    else:
        reader.at += length
    return side
