"""The replies of /winodds."""

from typing import Any

from ...analysis.engine import WinOdds
from ..charts import Bar, Bars, player_colour
from ..reply import Button, Reply, Table
from .phrases import counted, listed, percent, sentence
from .view import View, endless, played_out


def chances(view: View, odds: WinOdds, asked_about: str, rounds: int | None) -> Reply:
    """With `rounds`, the game stops after so many, and the richest wins."""
    position, ranked = view.position, sorted(odds.chances.items(), key=lambda each: -each[1].value)
    (leader, first), (_, second) = ranked[:2]
    headline = f"{view.does(leader, 'are', 'is')} the favourite, at {percent(first.value)}."
    told = {leader, asked_about}
    if first.value - second.value <= first.margin + second.margin:
        told.add(ranked[1][0])
        both = (f"{view.you(name)} {percent(each.value)}" for name, each in ranked[:2])
        headline = f"too close to call: {', '.join(both)}."
    if asked_about != leader and asked_about in odds.chances:
        headline = (
            f"{view.does(asked_about, 'are', 'is')} at {percent(odds.chances[asked_about].value)}. {sentence(headline)}"
        )
    if rounds:
        headline = f"stopping in {counted(rounds, 'round')}, {headline}"
        detail = (
            f"After {counted(rounds, 'more turn')} each, played as usual, the highest net worth wins. {_richest(view)}"
        )
    else:
        (detail,) = endless(odds.unfinished) or [f"Expect about {counted(odds.length[1], 'more turn')} in all."]
    rest = [f"{view.you(name)} at {percent(each.value)}" for name, each in ranked if name not in told]
    bars = tuple(Bar(view.short(n), e.value, percent(e.value), player_colour(position.seat(n))) for n, e in ranked)
    whom = next(name for name in (asked_about, view.me, leader) if name in position.names)
    return Reply(
        sentence(headline),
        details=[*([f"Next: {listed(rest)}."] if rest else []), detail],
        chart=Bars("Chance to win", "", bars),
        buttons=[] if rounds else [Button("Why?", view.line("coach", f"{view.writer.name(whom)} why"))],
        more=[
            f"Half of the games took {odds.length[0]} to {odds.length[2]} turns.",
            *played_out(odds.games, odds.unfinished),
        ],
        more_tables=[
            Table(
                ("Player", "Wins", "±"), [(view.short(n), f"{e.value:.1%}", f"{100 * e.margin:.1f}") for n, e in ranked]
            )
        ],
        data=_data(view, odds),
    )


def stopped_now(view: View, odds: WinOdds) -> Reply:
    position, money = view.position, view.position.edition.money
    ranked = sorted(position.names, key=position.net_worth, reverse=True)
    winners = [name for name in ranked if odds.chances[name].value]
    outcome = f"{listed(map(view.you, winners))} tie" if len(winners) > 1 else view.does(winners[0], "win", "wins")
    return Reply(
        f"Stopping now, {outcome}, worth {money(position.net_worth(ranked[0]))}.",
        ["That counts cash, deeds at their price (half if mortgaged), and buildings at cost."],
        [
            Table(
                ("Player", "Cash", "Worth"),
                [
                    (view.short(n), *map(position.edition.figure, (position[n].cash, position.net_worth(n))))
                    for n in ranked
                ],
            )
        ],
        buttons=[
            Button("In 10 rounds", view.line("winodds", "10 turns")),
            Button("Played out", view.line("winodds", "")),
        ],
        data=_data(view, odds),
    )


def _richest(view: View) -> str:
    position = view.position
    richest = max(position.names, key=position.net_worth)
    worth = position.edition.money(position.net_worth(richest))
    return f"{sentence(view.does(richest, 'lead', 'leads'))} now, with {worth}."


def _data(view: View, odds: WinOdds) -> dict[str, Any]:
    return {
        "players": [
            {
                "name": name,
                "win": odds.chances[name].value,
                "margin": odds.chances[name].margin,
                "net_worth": view.position.net_worth(name),
            }
            for name in view.position.names
        ],
        "games": odds.games,
        "turns": odds.turns,
        "unfinished": odds.unfinished,
        "median_turns": odds.length[1],
    }
