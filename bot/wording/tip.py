"""The replies of /tip. Their figures are in tip_figures.json, which benchmarks/tips/ writes."""

import json
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from ..reply import Button, Reply


@dataclass(frozen=True)
class Tip:
    """tips.toml explains each field."""

    title: str
    advice: str
    why: list[str]
    rising: list[list[str]]
    related: list[str]
    command: str = ""


@cache
def tips() -> dict[str, Tip]:
    entries = tomllib.loads(files(__package__).joinpath("tips.toml").read_text(encoding="utf-8"))
    return {topic: Tip(**entry) for topic, entry in entries.items()}


@cache
def figures() -> dict[str, dict[str, Any]]:
    return dict(json.loads(files(__package__).joinpath("tip_figures.json").read_text(encoding="utf-8")))


def contents(often_asked: Sequence[str]) -> Reply:
    return Reply(
        f"Ask about any of {len(tips())} points of strategy in your own words.",
        details=["; ".join(tip.title for tip in tips().values()) + "."],
        buttons=list(map(_button, often_asked)),
        data={"topic": None, "topics": list(tips())},
    )


def tip_on(topic: str, runners_up: Sequence[str]) -> Reply:
    tip, own = tips()[topic], figures()[topic]
    return Reply(
        tip.advice.format(**own),
        details=[each.format(**own) for each in tip.why],
        notes=[f"{tip.title}, on the US board. Chances are from simulated games of four, unless it says otherwise."],
        buttons=list(map(_button, dict.fromkeys([*runners_up, *tip.related]))),
        data={"topic": topic, "figures": own},
    )


def _button(topic: str) -> Button:
    return Button(tips()[topic].title, f"/tip {topic.replace('_', ' ')}")
