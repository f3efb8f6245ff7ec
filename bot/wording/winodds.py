"""The replies of /winodds."""

from ...analysis.engine import WinOdds
from ...analysis.position import Position
from ..charts import Bar, Bars, player_colour
from ..reply import Reply, Table
from .phrases import chance
from .view import played_out


def chances(position: Position, odds: WinOdds, asked_about: str) -> Reply:
    ranked = sorted(odds.chances.items(), key=lambda each: -each[1].value)
    (leader, first), (runner_up, second) = ranked[:2]
    headline = f"The favourite is {leader}, at {chance(first)}."
    if first.value - second.value <= first.margin + second.margin:
        headline = f"Too close to call: {leader} {chance(first)}, {runner_up} {chance(second)}."
    if asked_about != leader and asked_about in odds.chances:
        headline = f"For {asked_about} it is {chance(odds.chances[asked_about])}. {headline}"
    short, middle, long = odds.length
    bars = tuple(
        Bar(name, each.value, f"{each.value:.1%}", player_colour(position.seat(name)), margin=each.margin)
        for name, each in ranked
    )
    return Reply(
        headline,
        details=[f"Expect about {middle} more turns in all; half of the games took {short} to {long}."],
        tables=[
            Table(
                ("Player", "Wins", "±"),
                [(name, f"{each.value:.1%}", f"{100 * each.margin:.1f}") for name, each in ranked],
            )
        ],
        chart=Bars("Chance to win", f"{odds.games:,} games played {'out' if odds.whole_games else 'ahead'}", bars),
        notes=played_out(odds.games, odds.unfinished),
        data={
            "players": [
                {"name": name, "win": each.value, "margin": each.margin} for name, each in odds.chances.items()
            ],
            "games": odds.games,
            "turns": odds.turns,
            "unfinished": odds.unfinished,
            "median_turns": middle,
        },
    )
