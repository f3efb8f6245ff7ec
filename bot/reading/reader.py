"""A cursor over tokens, with the moves that every grammar makes."""

from collections.abc import Collection, Iterable, Sequence
from typing import NoReturn

from ...analysis.board import CUSTOM, EDITIONS, load_edition
from .errors import AmbiguousError, Reading, ReadingError
from .lexicon import SET_NAMES, lexicon_of
from .scope import Scope
from .spelling import mend, nearest
from .tokens import Token, words_of
from .vocabulary import ALL_PHRASES, KNOWN_WORDS, LONGEST_PHRASE, Say

Span = tuple[int, int]
END = Token("\0", "", 0, 0)
LONGEST_NAME = 8  # In tokens.
PUNCTUATION = (",", ".", ";", ":", "?", "(", ")", "-", "/", "+", "=")


class Reader:
    """Reads `tokens`, which are all or part of `text`. Choices that it offers are rewritings of the whole text."""

    def __init__(self, text: str, tokens: Sequence[Token], scope: Scope, spared: Collection[str] = ()) -> None:
        self.text, self.scope, self.edition = text, scope, scope.edition
        self.lexicon = lexicon_of(scope.edition)
        self.players = list(scope.players)
        names = {word + s for name in (*self.players, scope.me) for word in words_of(name) for s in ("", "s")}
        self.tokens = mend(tokens, self.lexicon, {*names, *spared})
        self.at = 0
        self.notes: list[str] = []
        self.named: set[int] = set()  # Where the tokens that turned out to be players' names start.

    def __bool__(self) -> bool:
        return self.at < len(self.tokens)

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[self.at + ahead] if 0 <= self.at + ahead < len(self.tokens) else END

    def next(self) -> Token:
        self.at += 1
        return self.peek(-1)

    def sees(self, *options: Say | str, ahead: int = 0) -> int:
        """The length in tokens of the longest of these phrases or single words that comes next."""
        words = tuple(token.word for token in self.tokens[max(self.at + ahead, 0) : self.at + ahead + LONGEST_PHRASE])
        for length in range(len(words), 0, -1):
            phrase = words[:length]
            if any(phrase == (each,) if isinstance(each, str) else phrase in each.phrases for each in options):
                return length
        return 0

    def sees_ordinary_words(self, ahead: int = 0) -> bool:
        words = tuple(self.peek(ahead + n).word for n in range(LONGEST_PHRASE))
        return any(words[:length] in ALL_PHRASES for length in range(1, LONGEST_PHRASE + 1))

    def take(self, *options: Say | str) -> bool:
        length = self.sees(*options)
        self.at += length
        return bool(length)

    def skip(self, *options: Say | str) -> None:
        while self.take(*options):
            pass

    def take_longest(self, *options: Say) -> Say | None:
        """Whichever of these has the longest phrase here, the earliest listed winning a tie."""
        best = max(options, key=self.sees, default=None)
        return best if best and self.take(best) else None

    def extract(self, say: Say) -> bool:
        """Remove a phrase of several words from wherever it stands."""
        for ahead in range(len(self.tokens) - self.at):
            if (length := self.sees(say, ahead=ahead)) > 1:
                del self.tokens[self.at + ahead : self.at + ahead + length]
                return True
        return False

    def glued(self, ahead: int = 0) -> bool:
        """Whether a token follows the one before it with no space."""
        return self.peek(ahead) is not END and self.peek(ahead - 1).end == self.peek(ahead).start > 0

    def keys(self, ahead: int = 0) -> list[tuple[int, str]]:
        """The runs of tokens from here that could be a name, as (length, lexicon key), the longest first."""
        keys, key = [], ""
        for length, token in enumerate(self.tokens[self.at + ahead : self.at + ahead + LONGEST_NAME], 1):
            if token.word not in PUNCTUATION:
                key += token.word.lstrip("'")
                keys.append((length, key))
            elif token.word not in ".-/" or length == 1:
                break
        return keys[::-1]

    def span_from(self, start: int) -> Span:
        return self.tokens[start].start, self.tokens[max(self.at - 1, start)].end

    def typed(self, span: Span) -> str:
        return self.text[span[0] : span[1]]

    def rewrite(self, span: Span, words: str) -> str:
        return (
            " ".join(filter(None, [self.text[: span[0]].rstrip(" "), words, self.text[span[1] :].lstrip(" ")]))
            .replace(" ,", ",")
            .strip()
        )

    def ask(self, question: str, span: Span, options: Iterable[str | tuple[str, str]]) -> NoReturn:
        """Offer a reading for each option: words to put in the span's place, or a label and those words."""
        pairs = [(option, option) if isinstance(option, str) else option for option in options]
        raise AmbiguousError(question, [Reading(label, self.rewrite(span, words)) for label, words in pairs])

    def offer_foreign_name(self, longer_than: int = 0) -> None:
        """If another edition's name comes next, ask whether its square here, or that edition, was meant."""
        for length, key in self.keys():
            for code in EDITIONS if length > longer_than and len(key) > 4 else ():
                other = load_edition(code)
                squares = lexicon_of(other).names.get(key, ())
                if (
                    len(squares) == 1
                    and key not in self.lexicon.names
                    and key not in SET_NAMES
                    and key not in KNOWN_WORDS
                ):
                    span, ours = (self.peek().start, self.peek(length - 1).end), self.edition[squares[0]].name
                    readings = [Reading(ours, self.rewrite(span, ours))]
                    if not self.scope.sheet and self.edition.code != CUSTOM:
                        readings.append(Reading(f"Use the {other.title} board", f"{code} board {self.text}"))
                    raise AmbiguousError(
                        f"{other[squares[0]].name} is on the {other.title} board. On this one, that square is {ours}.",
                        readings,
                    )

    def refuse_word(self, hint: str = "") -> NoReturn:
        """Name the next token as not understood, with the nearest match."""
        self.offer_foreign_name()
        token = self.peek()
        if token is END:
            raise ReadingError(f"That stops short. {hint}".strip())
        span, typed = (token.start, token.end), token.typed[:40]
        match = self.suggestion()
        readings = [Reading(match, self.rewrite(span, match))] if match else []
        readings.append(Reading(f"Leave out “{typed}”", self.rewrite(span, "")))
        advice = f"Did you mean {match}?" if match else hint
        raise ReadingError(f"I did not understand “{typed}” there. {advice}".strip(), readings)

    def suggestion(self) -> str | None:
        token = self.peek()
        choices = {key: self.edition[squares[0]].name for key, squares in self.lexicon.names.items() if len(key) > 3}
        choices |= {
            key: name.groups[0].label
            for key, name in SET_NAMES.items()
            if key.startswith(name.groups[0].replace("_", ""))
        }
        choices |= {name: name for name in (*self.players, "houses", "hotels", "mortgaged")}
        match = (
            nearest(token.word, choices) if token.is_word and token.word not in KNOWN_WORDS | choices.keys() else None
        )
        return choices[match] if match else None

    def all_notes(self) -> list[str]:
        mended = [t for t in self.tokens if t.guessed and t.start not in self.named]
        return list(dict.fromkeys([*(f"Read “{token.typed}” as {token.word}." for token in mended), *self.notes]))
