"""The replies of /rule."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from ...analysis.board import Edition, HouseRules
from ..reply import Button, Reply
from .house_rules import house_rules, in_force
from .phrases import listed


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
    here = words.effect if (words := in_force(edition, rules).get(rule.house)) else None
    details = [f"Officially: {official}"] if here else ["This table plays it by the book."] if rule.house else []
    return Reply(
        f"{rule.title}. " + (f"At this table, {here}" if here else official),
        details=[*([f"The rulebook is silent here, and this ruling is ours: {ours}"] if ours else []), *details],
        notes=["From the US rulebook." + ("" if edition.code.startswith("us") else " Yours may differ a little.")],
        buttons=list(map(_button, dict.fromkeys([*runners_up, *rule.related]))),
        data={"topic": topic, "official": official, "ours": ours or None, "house_rule": here},
    )


def _button(topic: str) -> Button:
    return Button(rulebook()[topic].title, f"/rule {topic.replace('_', ' ')}")
