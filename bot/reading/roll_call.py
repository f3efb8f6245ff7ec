"""A new table's players, where chatter names them: "ok new game tonight, its me, maya and theo"."""

import re
from dataclasses import replace
from itertools import takewhile

from .errors import ReadingError
from .nouns.lexicon import lexicon_of
from .nouns.line import take_edition
from .nouns.spelling import is_known
from .nouns.tokens import tokenize
from .nouns.vocabulary import PIECES
from .scope import Scope
from .table import Party, is_a_user, read_party, take_rules

_FAMILY = frozenset("mum mom dad nan nana gran granny grandma grandpa grandad auntie uncle".split())
_LINKS = {",": ",", "and": ",", "with": "<", "against": "<"}


def roll_call(text: str, scope: Scope) -> tuple[Party, str] | None:
    """The party, and the query of `/table new` that seats it."""
    code, text = take_edition(re.sub(r" ?\(.*?\)", "", text.lower()), labelled=True)
    words = tokenize(text)

    def is_a_name(word: str) -> bool:
        is_new = word[0].isalpha() and len(word) > 1 and not is_known(word, lexicon_of(scope.edition))
        return is_new or is_a_user(word) or word in {*_FAMILY, *PIECES, *scope.players, *scope.mentions.values()}

    shape = "".join(_LINKS.get(word.word) or ("N" if is_a_name(word.typed) else "w") for word in words)
    if not (longest := max(re.finditer("<?N(?:(?:,w)*,{0,2}N)*", shape), key=lambda each: len(each[0]), default=None)):
        return None
    listing = re.split(r"[.!?](?!\d)", text[words[longest.start()].start :])[0]
    try:
        party = read_party(listing, scope)
    except ReadingError:
        return None
    # "me, will and jo are in, thanks": an ordinary word is a name only inside the list, and no name runs on into one.
    names = [" ".join([first, *takewhile(is_a_name, rest)]) for first, *rest in map(str.split, party.names)]
    while names and not (is_a_name(names[-1].split()[0]) or f"and {names[-1]}" in listing):
        names.pop()
    if scope.me not in names and re.search(r"\b(?:me|myself),? (?:and|n|with) ", text[: words[longest.start()].start]):
        names.insert(0, scope.me)  # "me and my two boys, Al and Bo"
    users = {name: f"<@{user}>" for user, name in scope.mentions.items()} | {scope.me: "me"}
    options = [
        *([f"{party.bots} bots"] if party.bots else []),
        *({True: ["no board"], False: ["own dice"], None: []}[party.throws]),
        *(part.strip() for part in listing.split(",") if take_rules(part, scope)[0]),
        *([f"{code} board"] if code else []),
    ]
    query = ", ".join([*(users.get(name, name) for name in names), *options])
    return (replace(party, names=tuple(names)), query) if names and len(names) + party.bots > 1 else None
