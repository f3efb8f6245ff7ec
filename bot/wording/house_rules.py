"""The house rules in words."""

from typing import NamedTuple

from ...analysis.board import Edition, HouseRules, Trading
from .phrases import counted


class Words(NamedTuple):
    """For a form, for a list of those that are on, and for what it does. The last two may name the rules' figures."""

    label: str
    brief: str
    effect: str


WORDS = {
    "jackpot": Words(
        "Free Parking jackpot", "Free Parking jackpot{seed}", "taxes and fines go to a pot{seed}, won by landing there."
    ),
    "double_go": Words("Double Go", "double Go", "landing on Go pays {salaries}."),
    "no_auctions": Words("No auctions", "no auctions", "a declined deed stays with the bank."),
    "no_rent_in_jail": Words("No rent in jail", "no rent in jail", "a jailed owner collects nothing."),
    "unlimited_houses": Words("Unlimited houses", "unlimited houses", "the bank never runs out."),
    "uneven_building": Words("Uneven building", "uneven building", "any street of a set may be built first."),
    "starting_cash": Words("Starting cash", "starting cash {cash}", "each player starts with {cash}."),
    "first_lap": Words("First lap rule", "no buying on the first lap", "nobody buys until they have passed Go."),
    "round_limit": Words("Round limit", "a limit of {rounds}", "the highest net worth wins after {rounds}."),
    "trading": Words("Trading", "{trades} trading", "there is {trades} trading."),
}
SWITCHES = {rule: words.label for rule, words in WORDS.items() if isinstance(getattr(HouseRules(), rule), bool)}


def in_force(edition: Edition, rules: HouseRules) -> dict[str, Words]:
    """Those that differ from the book, with their figures filled in."""
    figures = {
        "seed": f" from {edition.money(rules.jackpot_seed)}" if rules.jackpot_seed else "",
        "salaries": edition.money(2 * edition.salary),
        "cash": edition.money(rules.starting_cash),
        "rounds": counted(rules.round_limit, "round"),
        "trades": "no" if rules.trading is Trading.NEVER else "little",
    }
    changed = [rule for rule in WORDS if getattr(rules, rule) != getattr(HouseRules(), rule)]
    return {rule: Words(*(text.format(**figures) for text in WORDS[rule])) for rule in changed}


def house_rules(edition: Edition, rules: HouseRules) -> list[str]:
    return [words.brief for words in in_force(edition, rules).values()]
