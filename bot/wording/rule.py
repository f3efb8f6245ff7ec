"""The replies of /rule."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from ...analysis.board import Edition, HouseRules
from ..reply import Button, Reply
from .phrases import counted, house_rules, listed


@dataclass(frozen=True)
class Rule:
    """rules.toml explains each field."""

    title: str
    official: str
    related: list[str]
    ours: str = ""
    house: str = ""
    command: str = ""


@cache
def rulebook() -> dict[str, Rule]:
    entries = tomllib.loads(files(__package__).joinpath("rules.toml").read_text(encoding="utf-8"))
    return {topic: Rule(**entry) for topic, entry in entries.items()}


def contents(edition: Edition, rules: HouseRules, often_asked: Sequence[str]) -> Reply:
    return Reply(
        f"Ask about any of {len(rulebook())} rules in your own words.",
        details=[
            "; ".join(rule.title for rule in rulebook().values()) + ".",
            f"House rules here: {listed(house_rules(edition, rules)) or 'none'}.",
        ],
        buttons=list(map(_button, often_asked)),
        data={"topics": list(rulebook())},
    )


def ruling(topic: str, runners_up: Sequence[str], edition: Edition, rules: HouseRules) -> Reply:
    rule = rulebook()[topic]
    official, ours = (
        re.sub(r"\$(\d+(?:,\d{3})*)", lambda found: edition.money(int(found[1].replace(",", ""))), words)
        for words in (rule.official, rule.ours)
    )
    here = _at_this_table(rule, edition, rules)
    details = [f"Officially: {official}"] if here else ["This table plays it by the book."] if rule.house else []
    return Reply(
        f"{rule.title}. " + (f"At this table, {here}" if here else official),
        details=[*([f"The rulebook is silent here, and this ruling is ours: {ours}"] if ours else []), *details],
        notes=["The official US rules."],
        buttons=list(map(_button, dict.fromkeys([*runners_up, *rule.related]))),
        data={"topic": topic, "official": official, "ours": ours or None, "house_rule": here},
    )


def _button(topic: str) -> Button:
    return Button(rulebook()[topic].title, f"/rule {topic.replace('_', ' ')}")


def _at_this_table(rule: Rule, edition: Edition, rules: HouseRules) -> str | None:
    if not rule.house or getattr(rules, rule.house) == getattr(HouseRules(), rule.house):
        return None
    seed = f", which starts at {edition.money(rules.jackpot_seed)}," if rules.jackpot_seed else ""
    return {
        "jackpot": f"taxes and fines go to a pot{seed} that is won by landing there.",
        "double_go": f"landing on Go pays {edition.money(2 * edition.salary)}.",
        "no_auctions": "a declined deed stays with the bank.",
        "no_rent_in_jail": "a jailed owner collects nothing.",
        "unlimited_houses": "the bank never runs out.",
        "uneven_building": "any street of a set may be built first.",
        "starting_cash": f"each player starts with {edition.money(rules.starting_cash)}.",
        "first_lap": "nobody buys until they have passed Go.",
        "round_limit": f"the highest net worth wins after {counted(rules.round_limit, 'round')}.",
    }[rule.house]
