"""Changes to a channel's house rules and privacy."""

import re
from dataclasses import dataclass
from typing import Any

from ...analysis.board import Edition, Trading
from .errors import ReadingError
from .nouns.line import find_words
from .nouns.terms import Term
from .nouns.words import Count, Number, Phrase, Word, any_of
from .scope import Scope

# Each way of naming a setting, with the value that turning that on gives it.
_SWITCHES = {
    "(?:PARKING )?(?:jackpot|pot|kitty), PARKING(?: money| cash)?, money (?:in the middle|on PARKING)": (
        "jackpot",
        True,
    ),
    "double (?:(?:pay |money )?(?:on|for) (?:landing on )?)?(?:GO|go)": ("double_go", True),
    "double salary, \\$?400 (?:on|for) (?:landing on )?GO": ("double_go", True),
    "auctions?, auctioning": ("no_auctions", False),
    "rent (?:while |when )?INJAIL, JAIL rent": ("no_rent_in_jail", False),
    "(?:unlimited|infinite) (?:houses|buildings)": ("unlimited_houses", True),
    "house limit, (?:house )?shortage, limited houses": ("unlimited_houses", False),
    "uneven(?: building| build)?, build unevenly": ("uneven_building", True),
    "even (?:building|build), build evenly": ("uneven_building", False),
    "first (?:lap|round)(?: no buying)?, (?:1 )?lap (?:first|before buying)": ("first_lap", True),
    "buying (?:on|in|during) (?:the )?first (?:lap|round)": ("first_lap", False),
    "private": ("private_advice", True),
    "public": ("private_advice", False),
    "hide (?:the )?(?:win )?(?:chances|odds)": ("show_chances", False),
    "(?<!hide )(?<!hide the )(?:show (?:the )?)?(?:win )?chances": ("show_chances", True),
}
_OFF = "off|no|false|disabled?|without|stop|remove|(?:don 't|dont|never) (?:do|use|play|have|collect)"
_ON = "on|yes|true|enabled?|allow(?:ed)?"
_STARTING_CASH = r"(?:start|starting|starts|cash) (?:(?:cash|money|with|on|is|to|of|at|:|=) )*(?P<amount>\$?\d+ )"
_LIMIT = any_of(
    "(?:round|turn|time) limit, limit(?: of)?(?= TURNS), (?:stop|end|ends) (?:the game )?after, max(?: rounds)?"
)
_ROUND_LIMIT = (
    rf"(?P<no>(?:no|without|remove) (?:the )?)?{_LIMIT}(?:(?:of|is|to|at|:|=|on) )*(?P<n>TURNS |\$?\d+ |off |none )?"
    r"|(?P<first>\d+ |TURNS )(?:- )?(?:round )?(?:limit|max) "
)
_TRADE = any_of("trades?, trading, traded, deals, dealing, swaps?")
_HABITS = {
    Trading.SELDOM: "seldom, rarely, rare, hardly, barely, few, sometimes, reluctant(?:ly)?, much, not often",
    Trading.NEVER: "never, no, off, none, nobody, don 't, dont, banned, not allowed",
    Trading.OFTEN: "often, lots?, on, always, freely, readily, normal, all the time",
}
_IDLE = frozenset("show change ME the our settings rules list current please ? .".split())
_OFFICIAL = any_of("official, reset, defaults?, by the book")


@dataclass(frozen=True)
class SettingsChange:
    """`changes` are fields of `HouseRules` or the channel's own. `official` clears the house rules first."""

    changes: dict[str, Any]
    official: bool
    wondering: bool  # It asks about the change, and does not ask for it.
    has_subject: bool  # It says more than "show the settings".

    def line(self, edition: Edition) -> str:
        parts = ["official"] if self.official else []
        for name, value in self.changes.items():
            if name == "starting_cash":
                parts.append(f"starting cash {edition.figure(value)}")
            elif name in ("round_limit", "trading"):
                parts.append(f"{name.replace('_', ' ')} {value}")
            elif name == "jackpot" and value and "jackpot_seed" in self.changes:
                parts.append(f"jackpot on {edition.figure(self.changes['jackpot_seed'])}")
            elif name != "jackpot_seed":
                parts.append(f"{name.removesuffix('_advice').replace('_', ' ')} {'on' if value else 'off'}")
        return ", ".join(parts)


def read_settings(text: str, scope: Scope) -> SettingsChange:
    phrase = Phrase(find_words(re.sub("house rule", "rule", text, flags=re.IGNORECASE), scope)[0])
    changes: dict[str, Any] = {}
    for names, (name, value) in _SWITCHES.items():
        for found in phrase.find(
            rf"(?:(?:(?P<off>(?:turn |switch )(?:{_OFF}) |(?!off |false )(?:{_OFF}) )|(?:turn|switch) on )"
            rf"(?:the |any )?)?{any_of(names)}"
            rf"(?:rules? |advice )?(?:: |= |is |are |back )?"
            rf"(?:(?P<after>(?:off|false|disabled|no(?= $| ,)) )|(?:{_ON}) )?"
            r"(?:(?:with|a|seed|seeded|of|at|starting|,) )*(?P<seed>\$?\d+ (?!on |for ))?"
        ):
            # In "no auctions off", the "no" is part of the rule's name.
            changes[name] = value == (bool(found["off"]) == bool(found["after"]))
            if name == "jackpot" and (found["seed"] or not changes[name]):
                changes["jackpot_seed"] = found.amount("seed") if found["seed"] else 0
    if found_cash := phrase.first(_STARTING_CASH):
        changes["starting_cash"] = found_cash.amount("amount")
        if not changes["starting_cash"]:
            raise ReadingError("Starting cash must be more than nothing.")
    changes |= _round_limit(phrase) | _habit(phrase, is_all=not changes)
    official = phrase.first(f"{_OFFICIAL}|no rules ") is not None
    return SettingsChange(
        changes, official, Term.WONDERING.is_in(phrase), not {word.text for word in phrase.words} <= _IDLE
    )


def _round_limit(phrase: Phrase) -> dict[str, int]:
    if not (found := phrase.first(_ROUND_LIMIT)):
        return {}
    rounds = [each.value for each in found.of(Count)] + [each.count for each in found.of(Number)]
    if (Term.CLOCK.is_in(phrase) and not phrase.first("first lap ")) or not (rounds or found["no"] or found["n"]):
        raise ReadingError("Give the limit in rounds: a turn each is one.", examples=["/settings round limit 30"])
    return {"round_limit": rounds[0] if rounds else 0}


def _habit(phrase: Phrase, *, is_all: bool) -> dict[str, Trading]:
    """From the words that stand between the same commas as the word for trading, which may be all that it says."""
    if not (found := phrase.first(rf"(?:[^\s,;.]+ ){{0,4}}?{_TRADE}(?:[^\s,;.]+ ){{0,3}}")):
        return {}
    nearest = Phrase(found.of(Word)).first(rf"{_TRADE}(?:: |= |is )?(?:seldom|never|often) ")
    clause = Phrase((nearest or found).of(Word))
    habits = [habit for habit, words in _HABITS.items() if clause.first(any_of(words))]
    if is_all and not habits:
        raise ReadingError("Say how readily this table trades.", examples=[f"/settings trading {h}" for h in Trading])
    return {"trading": habits[0]} if habits else {}
