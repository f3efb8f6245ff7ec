"""/winodds: each player's chance to win."""

from collections.abc import Iterator
from dataclasses import replace

from ...analysis.engine import MOST_GAMES, Simulator, win_odds
from ...analysis.position import Position
from ..charts import Bar, Bars, player_colour
from ..reading.errors import ReadingError
from ..reading.terms import Term, read_terms
from ..reading.vocabulary import Say
from ..reply import Reply, Table
from .ask import Ask, Simulation
from .table import game_notes, need_game, open_reader, played_out
from .wording import chance


def run(ask: Ask) -> Simulation:
    if "|" not in ask.text and (";" in ask.text or "\n" in ask.text):
        ask = replace(ask, query=f"| {ask.text}")  # A position is all that this command could be given.
    reader, revision = open_reader(ask)
    terms = read_terms(reader, Term.PLAYER, Term.MONEY, Say.GAMES, idle="long last simulate doing", chatty=ask.chatty)
    counts = [*terms.counts.values(), *(amount for _, amount in terms.amounts)]
    if (
        len(counts) > 1
        or not all(1 <= games <= MOST_GAMES for games in counts)
        or (terms.amounts and len(reader.tokens) > 1)
    ):
        raise ReadingError(
            f"Ask for 1 to {MOST_GAMES:,} games. A one-off position goes after a |.", examples=["/winodds 50000 games"]
        )
    game = need_game("winodds", reader, revision)
    return Simulation(
        _play, (game.position, counts[0] if counts else None, (terms.players or [""])[-1]), game_notes(reader)
    )


def _play(position: Position, games: int | None, asked_about: str, simulator: Simulator) -> Iterator[Reply]:
    odds = win_odds(position, games, simulator)
    ranked = sorted(odds.chances.items(), key=lambda each: -each[1].value)
    (leader, first), (runner_up, second) = ranked[:2]
    headline = f"The favourite is {leader}, at {chance(first)}."
    if first.value - second.value <= first.margin + second.margin:
        headline = f"Too close to call: {leader} {chance(first)}, {runner_up} {chance(second)}."
    if asked_about != leader and asked_about in odds.chances:
        headline = f"For {asked_about} it is {chance(odds.chances[asked_about])}. {headline}"
    short, middle, long = odds.length
    bars = tuple(
        Bar(name, e.value, f"{e.value:.1%}", player_colour(position.seat(name)), margin=e.margin) for name, e in ranked
    )
    yield Reply(
        headline,
        details=[f"Expect about {middle} more turns in all; half of the games took {short} to {long}."],
        tables=[
            Table(("Player", "Wins", "±"), [(name, f"{e.value:.1%}", f"{100 * e.margin:.1f}") for name, e in ranked])
        ],
        chart=Bars("Chance to win", f"{odds.games:,} games played out", bars),
        notes=played_out(odds.games, odds.unfinished),
        data={
            "players": [{"name": name, "win": e.value, "margin": e.margin} for name, e in odds.chances.items()],
            "games": odds.games,
            "turns": odds.turns,
            "unfinished": odds.unfinished,
            "median_turns": middle,
        },
    )
