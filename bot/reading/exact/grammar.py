"""Words to statements, by the grammar in notation.lark."""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import Lexer

from ..meaning import Act, Role, Statement
from ..nouns.words import Buildings, Count, Deeds, Dice, JailCards, Noun, Number, Person, Place, SideDeal, Unit, Word

_IDLE = frozenset(", . : ( ) = and a an the".split())
_BY_KIND: dict[type[Word], str] = {
    Deeds: "DEEDS", Place: "PLACE", Number: "NUMBER", Dice: "DICE", Buildings: "BUILDINGS", JailCards: "CARD",
    Count: "COUNT", SideDeal: "SIDEDEAL", Person: "",
}  # fmt: skip
_BY_TEXT = {each: each for each in ("WHO", "MY", "BANK", "ALL", "GO", "GOTOJAIL", "INJAIL", "VISITING")}
_BY_TEXT |= {"ME": "WHO", Unit.JAIL_TURN.name: "JAILTURN"}


class _Ready(Lexer):
    def __init__(self, *_: object) -> None:
        pass

    def lex(self, tokens: Sequence[Token]) -> Iterator[Token]:  # type: ignore[override]
        return iter(tokens)


@cache
def _parser(start: str) -> tuple[Lark, dict[str, str]]:
    """The parser for one kind of line, and the terminal of each of its keywords."""
    grammar = files(__package__).joinpath("notation.lark").read_text(encoding="utf-8")
    parser = Lark(grammar, parser="lalr", lexer=_Ready, start=start, keep_all_tokens=True)
    return parser, {terminal.pattern.value: terminal.name for terminal in parser.terminals}


def parse(words: Sequence[Word], *starts: str) -> tuple[Statement, ...] | None:
    """The statements by the first of these rules that takes all the words."""
    for start in starts:
        parser, keywords = _parser(start)
        tokens = []
        for index, word in enumerate(words):
            is_dash = word.text == "-" and not (index + 1 < len(words) and words[index + 1].start == word.end)
            if isinstance(word, Noun):
                tokens.append(Token(_BY_TEXT.get(word.text) or _BY_KIND[type(word)], str(index)))
            elif word.text not in _IDLE and not is_dash:
                tokens.append(Token(keywords.get(word.text, ""), str(index)))
        try:
            return tuple(_statements(parser.parse(tokens), words))
        except UnexpectedInput:
            continue
    return None


def _statements(tree: Tree[Token], words: Sequence[Word]) -> Iterator[Statement]:
    for child in tree.children:
        if not isinstance(child, Tree):
            continue
        if child.data == Act.OFFER:
            yield Statement(Act.OFFER)
            yield from _statements(child, words)
            continue
        roles = dict(_roles(child, Role.PLAIN))
        span = range(min(roles, default=0), max(roles, default=-1) + 1)
        if child.data == Act.NAME and span.stop < len(words) and words[span.stop].text == ":":
            span = range(span.start, span.stop + 1)
        own = tuple(words[index] for index in span)
        yield Statement(Act(child.data), own, tuple(roles.get(index, Role.PLAIN) for index in span))


def _roles(tree: Tree[Token], role: Role) -> Iterator[tuple[int, Role]]:
    for child in tree.children:
        if isinstance(child, Tree):
            yield from _roles(child, Role(child.data))
        else:
            yield int(child), role
