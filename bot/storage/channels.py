"""A channel's settings. Everything else that is stored hangs from its row, and goes when that goes."""

import json
import time
from dataclasses import asdict, dataclass, field
from sqlite3 import Connection

from ...analysis.board import HouseRules
from ..reply import Request

_SETTINGS = "edition, edition_file, house_rules, private_advice, show_chances"


@dataclass(frozen=True)
class Settings:
    edition: str = "us"
    edition_file: bytes | None = None
    rules: HouseRules = field(default_factory=HouseRules)
    private_advice: bool = True
    show_chances: bool = True  # On the live table.


def know_channel(db: Connection, request: Request) -> None:
    """A thread starts with its parent's settings."""
    names = {"channel": request.channel, "server": request.server, "parent": request.parent, "now": time.time()}
    columns = f"channel, server, parent, {_SETTINGS}"
    copied = f"SELECT :channel, :server, :parent, {_SETTINGS} FROM channels WHERE channel = :parent"
    db.execute(f"INSERT OR IGNORE INTO channels ({columns}) {copied}", names)
    db.execute("INSERT OR IGNORE INTO channels (channel, server) VALUES (:channel, :server)", names)
    db.execute("UPDATE channels SET used = :now, parent = coalesce(:parent, parent) WHERE channel = :channel", names)


def load_settings(db: Connection, channel: str, parent: str | None = None) -> Settings:
    query = f"SELECT {_SETTINGS} FROM channels WHERE channel IN (:own, :parent) ORDER BY channel = :own DESC"
    row = db.execute(query, {"own": channel, "parent": parent}).fetchone()
    return Settings(row[0], row[1], HouseRules(**json.loads(row[2])), *map(bool, row[3:])) if row else Settings()


def save_settings(db: Connection, request: Request, settings: Settings) -> None:
    know_channel(db, request)
    db.execute(
        "UPDATE channels SET edition = ?, edition_file = ?, house_rules = ?, private_advice = ?, show_chances = ?"
        " WHERE channel = ?",
        (
            settings.edition,
            settings.edition_file,
            json.dumps(asdict(settings.rules)),
            settings.private_advice,
            settings.show_chances,
            request.channel,
        ),
    )


def live_message(db: Connection, channel: str) -> str | None:
    """The front end's id for the message that shows the table."""
    row = db.execute("SELECT live_message FROM channels WHERE channel = ?", (channel,)).fetchone()
    return str(row[0]) if row and row[0] else None


def save_live_message(db: Connection, request: Request, message: str) -> None:
    know_channel(db, request)
    db.execute("UPDATE channels SET live_message = ? WHERE channel = ?", (message, request.channel))


def forget_channel(db: Connection, channel: str) -> None:
    db.execute("DELETE FROM channels WHERE channel = ?", (channel,))


def forget_with_threads(db: Connection, channel: str) -> None:
    db.execute("DELETE FROM channels WHERE ? IN (channel, parent)", (channel,))


def forget_idle(db: Connection, days: float) -> None:
    db.execute("DELETE FROM channels WHERE used < ?", (time.time() - days * 24 * 3600,))


def forget_server(db: Connection, server: str) -> None:
    db.execute("DELETE FROM channels WHERE server = ?", (server,))
