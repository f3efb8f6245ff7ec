"""Replies are worded with railroads. Where the board has stations, so has all that is shown."""

import re
from dataclasses import fields, replace
from typing import Any

from ...analysis.board import Edition, Group
from ..charts import Bar, Bars
from ..reply import Button, Reply, Table

_UNSEEN = ("data", "line", "command", "once")


def has_stations(edition: Edition) -> bool:
    names = [square.name.lower() for square in edition.squares]
    are_stations = all("station" in names[deed] for deed in edition.sets[Group.RAILROAD])
    return are_stations and not any("railroad" in name for name in names)


def with_stations(shown: Any) -> Any:
    """A reply, or any part of one."""
    if type(shown) is str:
        return re.sub(r"\b([Rr])ailroad(?=s?\b)", lambda found: "Station" if found[1] == "R" else "station", shown)
    if type(shown) in (list, tuple):
        return type(shown)(map(with_stations, shown))
    if isinstance(shown, Reply | Table | Button | Bars | Bar):
        parts = {each.name: getattr(shown, each.name) for each in fields(shown) if each.name not in _UNSEEN}
        return replace(shown, **{name: with_stations(part) for name, part in parts.items()})
    return shown
