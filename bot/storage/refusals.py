"""Deals that the other side turned down, each kept with the position that it was offered in."""

from sqlite3 import Connection

from pydantic import TypeAdapter

from ...analysis.position import Position, Trade, encode
from ..reply import Request
from .channels import know_channel

MOST_KEPT = 50  # In a channel. Older ones are about positions long gone.
_JSON = TypeAdapter(Trade)


def save_refusal(db: Connection, request: Request, position: Position, trade: Trade) -> None:
    know_channel(db, request)
    row = (request.channel, encode(position), _JSON.dump_json(trade).decode())
    db.execute("INSERT OR IGNORE INTO refusals (channel, code, trade) VALUES (?, ?, ?)", row)
    db.execute(
        "DELETE FROM refusals WHERE id IN"
        " (SELECT id FROM refusals WHERE channel = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (request.channel, MOST_KEPT),
    )


def refusals_at(db: Connection, channel: str, position: Position) -> tuple[Trade, ...]:
    rows = db.execute(
        "SELECT trade FROM refusals WHERE channel = ? AND code = ? ORDER BY id", (channel, encode(position))
    )
    return tuple(_JSON.validate_json(trade) for (trade,) in rows)
