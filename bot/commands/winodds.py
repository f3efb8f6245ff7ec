"""/winodds: each player's chance to win."""

from collections.abc import Iterator
from dataclasses import replace

from ...analysis.engine import MOST_GAMES, Simulator, win_odds
from ...analysis.position import Position
from ..reading.errors import ReadingError
from ..reading.nouns.words import Unit
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import winodds as say
from .advice import read_case
from .ask import Ask, Simulation

WANTS = Wants(Part.GAME, Part.PLAYERS, small=(Unit.GAMES,), big=(Unit.GAMES,))


def run(ask: Ask) -> Simulation:
    if "|" not in ask.text and (";" in ask.text or "\n" in ask.text) and not ask.chatty:
        ask = replace(ask, query=f"| {ask.text}")  # A position is all that this command could be given.
    case = read_case(ask, WANTS)
    games = case.query.counts.get(Unit.GAMES)
    if games is not None and not 1 <= games <= MOST_GAMES:
        raise ReadingError(f"Ask for 1 to {MOST_GAMES:,} games.", examples=["/winodds 50000 games"])
    return Simulation(_play, (case.view.position, games, (case.query.players or [""])[-1]), case.notes)


def _play(position: Position, games: int | None, asked_about: str, simulator: Simulator) -> Iterator[Reply]:
    yield say.chances(position, win_odds(position, games, simulator), asked_about)
