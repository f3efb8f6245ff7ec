"""The live table's one message."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from textwrap import shorten

from ...analysis.board import JAIL_TURNS
from ...analysis.play import Live, Wait
from ...analysis.play import events as e
from ...analysis.position import Position
from ..charts import GameBoard
from ..reading.exact.writer import writer_for
from ..reading.scope import Scope, Sheet
from ..reading.table import Party
from ..reply import Button, Press, Reply, Status, Table
from ..storage import BOTS, Change
from .game import REVIEW, game_data
from .phrases import counted, listed, offer_words, percent, proper, sentence
from .scene import Scene
from .table_buttons import buttons
from .view import View, assumptions

FEWEST_RECEIPTS, MOST_RECEIPTS = 3, 8
LONGEST_RECEIPT = 240


def prompt(live: Live) -> str:
    """What the table is waiting for."""
    game, position = live.game, live.game.position
    view, edition, name = View(position, "me"), position.edition, game.to_act
    turn, due = f"{sentence(view.your(name))} turn", game.dues[0] if game.dues else None
    waiting = f"Waiting for {listed(map(view.you, live.waits_on))}."
    if game.winner:
        return f"{sentence(view.does(game.winner, 'win', 'wins'))}!"
    if len(position.players) < 2:
        return "A new table. Who is playing?"
    if offer := game.offer:
        terms = offer_words(edition, offer.trade, offer.player, view.you)
        return f"{sentence(view.does(offer.player, 'offer', 'offers'))} {terms}. {waiting}"
    if due is None and position[name].in_jail:
        return f"{turn}, in jail ({position[name].jail_turn} of {JAIL_TURNS}): roll for a double, or get out first."
    if due is None:
        return f"{turn} again, after a double." if game.doubles else f"{turn} to roll."
    square = edition[due.square]
    match due.kind:
        case Wait.ROLL:
            return f"{turn}: roll again, for the rent on {square.short}."
        case Wait.CARD:
            return f"{turn}: which {square.name} card?"
        case Wait.PURCHASE:
            return f"{turn}: buy {square.name} for {edition.money(square.price)}?"
        case Wait.AUCTION:
            deed = f"{square.name} (list {edition.money(square.price)})"
            return f"Sealed bids for {deed}. {waiting}" if live.takes_bids else f"Auction {deed}. Who won it?"
    owed = f"{view.you(due.creditor) if due.creditor else 'the bank'} {edition.money(due.amount)}"
    most = position.can_raise(name)
    means = f"with {edition.money(position[name].cash)} in hand"
    means = means if most >= due.amount else f"and can raise only {edition.money(most)}"
    return f"{sentence(view.does(name, 'owe', 'owes'))} {owed}, {means}."


def table(
    scene: Scene, before: Position | None, log: Sequence[Change], chances: Mapping[str, float], undone_by: str
) -> Reply:
    live, position = scene.live, scene.position
    view, sitting = View(position, "me"), live.sitting
    third = {name: percent(chance) for name, chance in chances.items()}
    if live.game.winner:
        third = {name: position.edition.figure(position.net_worth(name)) for name in position.names}
    rows = [
        (
            f"{'▸' if name in live.waits_on else ' '}{view.short(name)}{' (bot)' if name in live.bots else ''}",
            position.edition.figure(position[name].cash),
            *([third[name]] if third else []),
        )
        for name in position.names
    ]
    rolls = [event for change in log for event in change.events if isinstance(event, e.Rolled)]
    data = {"chances": dict(chances), "bots": live.bots, "waiting_on": live.waits_on, "advisor_throws": sitting.throws}
    return Reply(
        prompt(live),
        details=[*_receipts(log), *([f"{undone_by} took back a step."] if undone_by else [])],
        tables=[Table(("", "Cash", *(["Worth" if live.game.winner else "Win"] if third else [])), rows)],
        chart=GameBoard(position, rolls[-1].dice if rolls else (), live.game.winner),
        notes=_notes(scene),
        buttons=buttons(scene),
        data=game_data(scene.sheet, before) | data,
        is_live=True,
    )


def _receipts(log: Sequence[Change]) -> list[str]:
    """The last few, and all since a person last moved."""
    told = [change for change in log if change.summary]
    by_bots = next((count for count, change in enumerate(reversed(told)) if change.user != BOTS.id), len(told))
    shown = told[-min(max(by_bots + 1, FEWEST_RECEIPTS), MOST_RECEIPTS) :]
    return [shorten(change.summary, LONGEST_RECEIPT, placeholder="…") for change in shown]


def _notes(scene: Scene) -> list[str]:
    live, position, notes = scene.live, scene.position, assumptions(scene.sheet, "me")
    if position.jackpot:
        notes.append(f"The pot holds {position.edition.money(position.jackpot)}.")
    if position.rules.round_limit and not live.game.winner:
        notes.append(f"{counted(position.rules.round_limit - position.rounds, 'round')} to go.")
    if live.takes_bids:
        notes.append("Nobody sees your bid. The highest wins, at one more than the second.")
    elif live.drags and not live.game.winner:
        notes.append("This game has gone on very long.")
    elif not live.sitting.luck.rolls and not live.sitting.throws and live.waits_on:
        notes.append("Throw your own dice and tap the roll. The banker does the rest.")
    return notes


def closed(sheet: Sheet | None, before: Position | None, receipt: str) -> Reply:
    if sheet:
        headline, first = "The table is closed. /game still has the game.", "Open it again"
    else:
        headline, first = "The table is closed.", "A new table"
    again = [Button(first, "/table", Press.TAP), replace(REVIEW, press=Press.OWN)]
    return Reply(headline, [receipt] if receipt else [], buttons=again, data=game_data(sheet, before), is_live=True)


def ways_to_begin(is_open: bool) -> Reply:
    """For a wish in plain words, which changes nothing until it is tapped."""
    ways = (
        {"Show the table": "", "New, same players": " again"}
        if is_open
        else {"Open the table": "", "Enter a game in progress": " setup"}
    )
    ways |= {"New, with no board": " new no board", "New, against 3 bots": " new me, 3 bots"}
    return Reply(
        "The live table keeps a game by taps, with me as the banker.",
        examples=["/table new me sam jo"],
        buttons=[Button(label, f"/table{query}", Press.OWN) for label, query in ways.items()],
        data=game_data(None),
    )


def once_more(party: Scope, first: str | None, game: int) -> Reply:
    """The same, once a game is over."""
    start = f" from {writer_for(party.edition, party.players).name(first)}" if first else ""
    again = Button("Play again", f"/table again{start}", Press.CHOOSE, game=game)
    leader = first or party.players[0]
    order = "You go first." if leader == party.me else f"{proper(leader)} goes first."
    return Reply("A new game for the same players?", [order], buttons=[again], status=Status.AMBIGUOUS)


def table_for(party: Party, query: str, me: str, game: int) -> Reply:
    """The same, where the words name the players."""
    line, bots = f"/table new {query}", [counted(party.bots, "bot")] if party.bots else []
    return Reply(
        f"Start a table for {listed([*('you' if name == me else proper(name) for name in party.names), *bots])}?",
        ["It keeps the game by taps, with me as the banker." + (" It replaces the game here now." if game else "")],
        examples=[line],
        buttons=[Button("Start it", line, Press.CHOOSE, game=game)],
        status=Status.AMBIGUOUS,
    )
