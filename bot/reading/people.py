"""Players' names."""

import re
from dataclasses import replace

from ...analysis.position import LONGEST_NAME
from .errors import ReadingError
from .lexicon import SET_WORDS, Lexicon
from .nouns import set_ahead, square_ahead
from .reader import Reader
from .tokens import fold, tidy, words_of
from .vocabulary import KNOWN_WORDS, Say

THEM = "them"


def seat_name(display_name: str, lexicon: Lexicon) -> str:
    """A user's name as one that can be typed, and cannot be taken for a word of the game."""
    name = " ".join(re.findall(r"[^\W_]+", tidy(display_name).lower())[:3])[:16].strip()
    words = words_of(name)
    clashes = not words or not words[0][0].isalpha() or any(len(digits) > 6 for digits in re.findall(r"\d+", name))
    if clashes:
        return " ".join(["player", *re.findall(r"[^\W\d_]+", name)])
    taken = words[0] in KNOWN_WORDS or "".join(words) in SET_WORDS or "".join(words) in lexicon.names
    return (
        f"player {name}"
        if taken and name != "me" and words not in Say.PIECE.phrases | Say.ALSO_A_NAME.phrases
        else name
    )


def player_ahead(reader: Reader, ahead: int = 0) -> tuple[int, str]:
    """The speaker, a mention or a known player, and how many tokens that takes."""
    token, scope = reader.peek(ahead), reader.scope
    if token.word.startswith("<@"):
        if (user := token.word.strip("<@!>")) not in scope.mentions:
            raise ReadingError("I cannot see who that mention is. Type their name instead.")
        return 1, scope.mentions[user]
    known = {"".join(words_of(name)).replace("'", ""): name for name in (scope.me, *reader.players)}
    for length, key in reader.keys(ahead):
        if key not in known and reader.sees(
            "turn",
            "go",
            "move",
            "chance",
            "chances",
            "odds",
            Say.CURRENCY,
            Say.AT,
            Say.IN_JAIL,
            Say.BUST,
            ahead=ahead + length,
        ):
            key = key.removesuffix("s")  # "dogs turn"
        if key in known and length >= square_ahead(reader, ahead)[0] and reader.peek(ahead + length - 1).word != "'s":
            return length, scope.me if key == "me" and "me" not in reader.players else known[key]
    return (1, scope.me) if reader.sees(Say.ME, ahead=ahead) else (0, "")


def take_player(reader: Reader) -> str | None:
    length, name = player_ahead(reader)
    reader.at += length
    return name or None


def stranger_ahead(reader: Reader, ahead: int = 0) -> tuple[int, str]:
    """What could be the name of a player who is not known yet. The grammar decides if it stands where a name would."""
    token = reader.peek(ahead)
    length = reader.sees(Say.PIECE, ahead=ahead)
    if not length:
        plain = not (reader.sees_ordinary_words(ahead) or square_ahead(reader, ahead)[0] or set_ahead(reader, ahead)[0])
        alone = square_ahead(reader, ahead)[0] < 2 and set_ahead(reader, ahead)[0] < 2
        plain |= token.word == "player" and (reader.peek(ahead + 1).number or 10) < 10
        if not token.is_word or not (plain or (alone and (token.guessed or reader.sees(Say.ALSO_A_NAME, ahead=ahead)))):
            return 0, ""
        length = 1
    if reader.glued(ahead + length) and reader.peek(ahead + length).typed.isdigit():
        length += 1  # "p2"
    elif token.word == "player" and (reader.peek(ahead + 1).number or 10) < 10:
        length += 1
    typed = reader.text[token.start : reader.peek(ahead + length - 1).end].lower()
    return length, typed if typed[0].isalpha() else token.word


def take_as_name(reader: Reader, length: int, name: str) -> str:
    """Consume a stranger's name, and know it from here on."""
    if len(name) > LONGEST_NAME:
        raise ReadingError(f"A player's name can have at most {LONGEST_NAME} letters.")
    reader.named.update(token.start for token in reader.tokens[reader.at : reader.at + length])
    reader.at += length
    if name not in reader.players:
        reader.players.append(name)
    for index, token in enumerate(reader.tokens):
        if token.guessed and fold(token.typed) == fold(name):
            reader.tokens[index] = replace(token, word=fold(name), guessed=False)
    return name
