"""Which command a line with no slash is for.

Each command scores for the cues that the line holds. A clear leader takes it; otherwise the likeliest are offered.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from ...analysis.errors import IllegalError, MonopolyError
from .cues import CUES
from .deeds import take_pick
from .errors import AmbiguousError
from .nouns import square_ahead, take_buildings
from .people import player_ahead
from .positions import read_update
from .reader import Reader
from .rulebook import best_rules
from .sides import VERBS
from .trades import read_trade
from .vocabulary import Say

CLEAR_LEAD = 2
STRONG, DECISIVE = 6, 14  # One strong cue, and two, which nothing outranks.
QUESTION = (
    "?, should, what, what's, which, who, how, why, when, where, can, could, would, do, does, or, worth, good, fair, if"
)
DECIDING = (
    "should, afford, surviv*, chance*, or roll, or pay, or stay, or sit, or leave, or use, or wait, win, best, "
    "worth, earn*, make it, think, recommend, get the, complete, how do i pay, stand"
)
DONE = (
    "bought, built, sold, gave, traded, swapped, mortgaged, unmortgaged, went, paid, bust, landed, rolled, passed, "
    "picked up, grabbed, won, put, is out, 's out"
)
OUTRANKS = {
    "help": "rule trade game",
    "review": "winodds",
    "explain": "odds",
    "whatif": "odds bestset rule",
    "houses": "build bestset",
    "build": "risk bid",
    "risk": "next raise odds",
    "next": "odds",
    "jail": "next raise build",
    "bid": "property trade",
    "raise": "property",
    "odds": "property",
    "deals": "bestset winodds",
    "settings": "rule bid",
}


@dataclass
class _Nouns:
    """How many of each a line holds. `others` are the people besides the speaker."""

    amounts: int = 0
    deeds: int = 0
    for_sale: int = 0  # Deeds that the bank still has.
    sets: int = 0
    buildings: int = 0
    people: int = 0
    others: int = 0


def _holds(words: list[str], phrases: str) -> bool:
    line = f" {' '.join(words)} ".replace(" '", "'")
    return any(
        all(f" {part.strip()} ".replace("* ", "") in line for part in phrase.split("+"))
        for phrase in phrases.split(",")
    )


def _reads(attempt: Callable[[], object]) -> bool:
    """Whether a grammar takes the line, even if it then asks a question or finds it against the rules."""
    try:
        attempt()
    except MonopolyError as error:
        return isinstance(error, IllegalError | AmbiguousError)
    return True


def likely_commands(new_reader: Callable[[], Reader]) -> list[str]:
    """One command if it is clear, and otherwise the likeliest few. `new_reader` gives a fresh reader of the line."""
    words = [token.word for token in new_reader().tokens]
    if words in (["help"], ["hi"], ["hello"], ["hey"]):
        return ["help"]
    score = Counter({name: sum(n for n, cue in cues.items() if _holds(words, cue)) for name, cues in CUES.items()})
    nouns = _count_nouns(new_reader())
    _weigh_rules(score, words, nouns)
    _weigh_grammars(score, words, nouns, new_reader)
    _weigh_subjects(score, words, nouns, in_game=new_reader().scope.sheet is not None)
    if max(score.values()) < 3 and not nouns.deeds and any(rule.fit(words) > 1 for rule in best_rules(words)):
        return ["rule"]
    (first, top), (_, second), *_ = score.most_common(3)
    if top >= 3 and top - second >= CLEAR_LEAD:
        return [first]
    likely = [name for name, points in score.most_common(3) if points > 0]
    return list(dict.fromkeys([*likely, "help", "winodds"]))[: max(len(likely), 2)]


def _weigh_rules(score: Counter[str], words: list[str], nouns: _Nouns) -> None:
    """A rule is asked about in general. A deed, an amount or "should" makes it a question about this game."""
    particular = nouns.deeds or (nouns.amounts and not _holds(words, "go, jail, tax*, start*"))
    if not best_rules(words) or _holds(words, "house rules"):
        score["rule"] = min(score["rule"], 3)
    elif score["rule"] < 8 and particular:
        score["rule"] = 0
    elif score["rule"] and not _holds(words, DECIDING):
        score["rule"] += 6
    elif score["rule"] < 8:
        score["rule"] = min(score["rule"], 3)


def _weigh_grammars(score: Counter[str], words: list[str], nouns: _Nouns, new_reader: Callable[[], Reader]) -> None:
    """That a line reads as a trade, or as an update, says more than any one word."""
    goods = nouns.deeds + nouns.sets + _holds(words, "goojf, jail card, jail free card")
    if not goods or nouns.buildings:
        score["trade"] = min(score["trade"], 2)
        score["bid"] -= 2 * (score["bid"] < 8)
    else:
        verbs = sum(any((word,) in verb.phrases for verb in VERBS) for word in words)
        two_sided = ("for" in words or verbs > 1) and goods + nouns.amounts > 1
        if _reads(lambda: read_trade(new_reader())):
            score["trade"] += 10 if two_sided else 4 * (score["trade"] >= 5 or (verbs > 0 and nouns.others > 0))
            score["deals"] -= 4 * two_sided + 6 * (score["trade"] >= 9 and nouns.deeds > 0)
        elif two_sided:
            score["trade"] += 6
    asks = _holds(words, QUESTION) or words[:1] in (["is"], ["am"], ["are"], ["whats"], ["will"])
    done = _holds(words, DONE)
    tells = nouns.people or done or nouns.buildings or words[:1] in (["cash"], ["order"]) or ";" in words
    offered = score["trade"] >= 10 and not done
    bare_set = not (nouns.people or done or "+" in words or (new_reader().scope.sheet and _holds(words, "has, have")))
    if tells and not (asks or offered) and len(words) > 1 and not (bare_set and nouns.buildings and not nouns.amounts):
        score["game"] += 18 * _reads(lambda: read_update(new_reader()))
    score["game"] += 5 * (done and not asks and nouns.people > 0)


def _weigh_subjects(score: Counter[str], words: list[str], nouns: _Nouns, *, in_game: bool) -> None:
    """Of two commands that the same words suit, the more particular one wins."""
    named = nouns.deeds + nouns.sets
    score["bestset"] += (
        3 * (nouns.sets > 0 and not nouns.deeds) + (nouns.sets > 1) + (nouns.sets > 0 and score["trade"] == 2)
    )
    score["property"] += (3 + (nouns.buildings > 0) + (score["trade"] == 2)) * (nouns.deeds > 0)
    score["build"] += 3 * (in_game and not score["rule"] and _holds(words, "hous*, hotel*") and not named)
    if in_game and not named and not _holds(words, "where"):
        score["risk"], score["next"] = score["risk"] + score["next"], 0  # "next turn", with nothing to land on
    if in_game and not named and nouns.people and score["odds"] and not _holds(words, "most, least, jail, go, parking"):
        # These are someone's odds, and not a square's.
        score["risk" if _holds(words, "land*, hit*") else "winodds"] += score.pop("odds")
    for particular, outranked in OUTRANKS.items():
        for general in outranked.split():
            if score[particular] >= STRONG and score[general] < DECISIVE:
                score[general] = min(score[general], score[particular] - CLEAR_LEAD)
    if not in_game and score["build"] and not nouns.others:
        # With no game, what to build on is a question about the sets, and how far is one about houses.
        if score["bestset"] >= 7 or (score["bestset"] >= 4 and not nouns.people):
            score["build"] = 0
        elif _holds(words, "how many houses") and nouns.sets:
            score["houses"], score["build"] = score["build"] + 4, 0
    if nouns.amounts and _holds(words, "need, needs") and not score["trade"] >= 9:
        score["raise"] = max(score.values()) + CLEAR_LEAD
    if nouns.for_sale == nouns.deeds == 1 and score["trade"] >= 5 and not nouns.others:
        score["bid"], score["trade"] = score["bid"] + score["trade"], 0


def _count_nouns(reader: Reader) -> _Nouns:
    nouns = _Nouns(amounts=sum((token.number or 0) >= 20 for token in reader.tokens))
    while reader:
        start, is_deed = reader.at, square_ahead(reader)[0] > 0 or square_ahead(reader, 1)[0] > 0
        try:
            if take_buildings(reader):
                nouns.buildings += 1
            elif pick := take_pick(reader):
                position = reader.scope.position
                nouns.for_sale += is_deed and position is not None and not position.owner(pick.pools[0][0])
                nouns.deeds, nouns.sets = nouns.deeds + is_deed, nouns.sets + (not is_deed)
            else:
                reader.offer_foreign_name()
                person = bool(player_ahead(reader)[0] or reader.sees(Say.PIECE, Say.MY, Say.THEIR, Say.THEM))
                nouns.people += person
                nouns.others += person and not reader.sees(Say.ME, Say.MY, "you")
        except MonopolyError:
            nouns.deeds += 1  # Whichever command it goes to will say what is wrong with it.
        reader.at = max(reader.at, start + 1)
    return nouns
