"""The reply of /standings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..reading.nouns.vocabulary import PIECES
from ..reply import Button, Press, Reply, Table
from ..storage import Result
from .phrases import counted, proper

SHOWN = 12


@dataclass
class Record:
    """`share` is the wins that an even share of each game would give."""

    name: str
    games: int = 0
    wins: int = 0
    share: float = 0
    decisions: int = 0
    lost: float = 0

    @property
    def lead(self) -> float:
        return self.wins - self.share

    @property
    def loss(self) -> float | None:
        return self.lost / self.decisions if self.decisions else None

    @property
    def label(self) -> str:
        return "You" if self.name == "me" else proper(self.name)


def _records(results: Sequence[Result], everyone: Sequence[Result]) -> list[Record]:
    """A user is one player under any name, and a person's name that nobody claimed is whoever's last sat under it.

    A seat that a bot played, even for a while, earns its person no win and no decisions.
    """
    known = {name: user for r in everyone for name, user in r.users.items() if user and name not in PIECES}
    records: dict[str, Record] = {}
    for result in results:
        for name, user in result.users.items():
            if (by_a_bot := name in result.bots) and not user:
                continue
            namesake = known.get(name) if known.get(name) not in result.users.values() else None
            record = records.setdefault(user or namesake or name, Record(name))
            decisions, lost = (0, 0) if by_a_bot else (result.losses or {}).get(name, (0, 0))
            record.name, record.games = result.aliases.get(name, name), record.games + 1
            record.wins += name == result.winner and not by_a_bot
            record.share += 1 / len(result.users)
            record.decisions, record.lost = record.decisions + decisions, record.lost + lost
    return sorted(records.values(), key=lambda each: (-each.lead, -each.games))


def standings(results: Sequence[Result]) -> Reply:
    people, practice = (_records([r for r in results if bool(r.bots) is kind], results) for kind in (False, True))
    data = {"players": list(map(_data, people)), "with_bots": list(map(_data, practice))}
    if not (people or practice):
        play = Button("Open a table", "/table", Press.OWN)
        return Reply("No game has been played to a winner here yet.", buttons=[play], data=data)
    top = (people or practice)[0]
    whose = f"{top.label} {'lead' if top.name == 'me' else 'leads'}" + ("" if people else " against the bots")
    return Reply(
        f"{whose}, with {counted(top.wins, 'win')} in {counted(top.games, 'game')}." if top.wins else "The bots lead.",
        tables=[_table(title, each) for title, each in (("", people), ("With bots", practice)) if each],
        notes=[_key(top)],
        data=data,
    )


def _key(top: Record) -> str:
    """The columns, by way of the first row."""
    who = "you" if top.name == "me" else top.label
    par = f"If everyone were equally good, {who} would expect {top.share:.2f} wins (Par)."
    if top.loss is None:
        return par
    return f"{par} On average, each decision cost {who} {100 * top.loss:.1f}% of a win (Slips), and less is better."


def _table(title: str, records: Sequence[Record]) -> Table:
    rows = [
        (
            each.label,
            f"{each.wins}/{each.games}",
            f"{each.share:.2f}",
            "" if each.loss is None else f"{100 * each.loss:.1f}",
        )
        for each in records[:SHOWN]
    ]
    return Table((title, "Won", "Par", "Slips"), rows)


def _data(record: Record) -> dict[str, Any]:
    return {
        "name": record.name,
        "games": record.games,
        "wins": record.wins,
        "even_share": record.share,
        "loss": record.loss,
    }
