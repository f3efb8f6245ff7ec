"""Changes to a channel's house rules and privacy."""

import re
from dataclasses import dataclass
from typing import Any

from .errors import ReadingError
from .nouns.line import find_words
from .nouns.terms import Term
from .nouns.words import Phrase, any_of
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
    "private": ("private_advice", True),
    "public": ("private_advice", False),
}
_OFF = "off|no|false|disabled?|without|stop|remove|(?:don 't|dont|never) (?:do|use|play|have|collect)"
_ON = "on|yes|true|enabled?|allow(?:ed)?"
_STARTING_CASH = r"(?:start|starting|starts|cash) (?:(?:cash|money|with|on|is|to|of|at|:|=) )*(?P<amount>\$?\d+ )"
_IDLE = frozenset("show ME the our settings rules list current please ? .".split())
_OFFICIAL = any_of("official, reset, defaults?, by the book")


@dataclass(frozen=True)
class SettingsChange:
    """`changes` are fields of `HouseRules`, and `private_advice`. `official` clears the house rules first."""

    changes: dict[str, Any]
    official: bool
    wondering: bool  # It asks about the change, and does not ask for it.
    has_subject: bool  # It says more than "show the settings".

    @property
    def line(self) -> str:
        parts = ["official"] if self.official else []
        for name, value in self.changes.items():
            if name == "starting_cash":
                parts.append(f"starting cash {value}")
            elif name == "jackpot" and value and "jackpot_seed" in self.changes:
                parts.append(f"jackpot on {self.changes['jackpot_seed']}")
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
    official = phrase.first(f"{_OFFICIAL}|no rules ") is not None
    return SettingsChange(
        changes, official, Term.WONDERING.is_in(phrase), not {word.text for word in phrase.words} <= _IDLE
    )
