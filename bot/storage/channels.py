"""A channel's settings. Everything else that is stored hangs from its row, and goes when that goes."""

import json
from dataclasses import asdict, dataclass, field
from sqlite3 import Connection

from ...analysis.board import HouseRules
from ..reply import Request


@dataclass(frozen=True)
class Settings:
    edition: str = "us"
    edition_file: bytes | None = None
    rules: HouseRules = field(default_factory=HouseRules)
    private_advice: bool = True


def know_channel(db: Connection, request: Request) -> None:
    db.execute("INSERT OR IGNORE INTO channels (channel, server) VALUES (?, ?)", (request.channel, request.server))


def load_settings(db: Connection, channel: str) -> Settings:
    query = "SELECT edition, edition_file, house_rules, private_advice FROM channels WHERE channel = ?"
    row = db.execute(query, (channel,)).fetchone()
    return Settings(row[0], row[1], HouseRules(**json.loads(row[2])), bool(row[3])) if row else Settings()


def save_settings(db: Connection, request: Request, settings: Settings) -> None:
    know_channel(db, request)
    db.execute(
        "UPDATE channels SET edition = ?, edition_file = ?, house_rules = ?, private_advice = ? WHERE channel = ?",
        (
            settings.edition,
            settings.edition_file,
            json.dumps(asdict(settings.rules)),
            settings.private_advice,
            request.channel,
        ),
    )


def forget_channel(db: Connection, channel: str) -> None:
    db.execute("DELETE FROM channels WHERE channel = ?", (channel,))


def forget_server(db: Connection, server: str) -> None:
    db.execute("DELETE FROM channels WHERE server = ?", (server,))
