"""/winodds: each player's chance to win, played out or stopped early."""

from collections.abc import Iterator
from dataclasses import replace

from ...analysis.advice.ending import odds_in, odds_now
from ...analysis.engine import MOST_GAMES, Simulator, win_odds
from ..reading.errors import AmbiguousError, Reading, ReadingError
from ..reading.nouns.terms import Term
from ..reading.nouns.words import Unit
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import winodds as say
from ..wording.view import View
from .advice import read_case
from .ask import Ask
from .outcomes import Simulation

WANTS = Wants(
    Part.GAME, Part.SUPPOSING, Part.PLAYERS, Unit.TURNS, Term.STOP, Term.CLOCK, small=(Unit.GAMES,), big=(Unit.GAMES,)
)


def run(ask: Ask) -> Reply | Simulation:
    if "|" not in ask.text and (";" in ask.text or "\n" in ask.text) and not ask.chatty:
        ask = replace(ask, query=f"| {ask.text}")  # A position is all that this command could be given.
    case = read_case(ask, WANTS)
    games = case.query.counts.get(Unit.GAMES)
    if games is not None and not 1 <= games <= MOST_GAMES:
        raise ReadingError(f"Ask for 1 to {MOST_GAMES:,} games.", examples=["/winodds 50000 games"])
    rounds, flags = case.query.counts.get(Unit.TURNS), case.query.flags
    if Term.STOP in flags and rounds is None and (games or Term.CLOCK in flags):
        counts = sorted({5, 10, 20, *([games] if games and games < 100 and Term.CLOCK not in flags else [])})
        readings = [Reading(f"{n} rounds", case.asked.write(counts={Unit.TURNS: n}, flags=frozenset())) for n in counts]
        raise AmbiguousError("Stop in how many rounds? A round is a turn each.", readings)
    if rounds == 0 or (Term.STOP in flags and rounds is None):
        return replace(say.stopped_now(case.view, odds_now(case.view.position)), notes=case.notes)
    return Simulation(_play, (case.view, games, (case.query.players or [""])[-1], rounds), case.notes)


def _play(view: View, games: int | None, asked_about: str, rounds: int | None, simulator: Simulator) -> Iterator[Reply]:
    odds = odds_in(view.position, rounds, games, simulator) if rounds else win_odds(view.position, games, simulator)
    yield say.chances(view, odds, asked_about, rounds)
