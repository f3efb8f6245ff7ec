"""The game that a piece of advice is about, and for whom."""

import time
from dataclasses import dataclass, replace

from ...analysis.errors import IllegalError, MonopolyError
from ...analysis.play import Game, Wait
from ..reading.errors import NoGameError
from ..reading.meaning import Role
from ..reading.query import Query, Wants
from ..reading.questions import Asked
from ..reading.scope import CASH
from ..reply import Button, Press
from ..wording.phrases import counted
from ..wording.view import View, assumptions, debt_counted, debt_first
from . import COMMANDS, SAMPLE_GAME
from .ask import Ask
from .channel import Channel

STALE_AFTER = 10  # Minutes.


@dataclass(frozen=True)
class Case:
    """A question about a position. Any cash that it states is in the view, and `notes` say what was understood."""

    asked: Asked
    view: View
    notes: tuple[str, ...]

    @property
    def query(self) -> Query:
        return self.asked.query

    @property
    def name(self) -> str:
        return self.query.players[0]

    def as_if_built(self) -> "Case":
        """With the buildings that it supposes, as in "reds have hotels", for this question alone."""
        position, notes = self.view.position, list(self.notes)
        for group, built in self.query.built_on.items():
            streets = position.edition.sets[group]
            position = position.with_levels(dict(zip(streets, built.levels(len(streets)), strict=True)))
            notes.append(f"Took {group.label} as having {built.typed}.")
        return Case(self.asked, replace(self.view, position=position), tuple(notes))


def read_case(ask: Ask, wants: Wants) -> Case:
    channel = ask.channel()
    return case_of(ask, ask.read(wants, channel), channel)


def case_of(ask: Ask, asked: Asked, channel: Channel) -> Case:
    command, sheet = ask.label.partition(".")[0], asked.scope.sheet
    if sheet is None:
        example = next((f"/{command} {each}" for each in COMMANDS[command].examples if "|" in each), None)
        raise NoGameError(
            "That needs a game: each player's cash and deeds. Enter one with /game, or add one after a |.",
            examples=[f"/game {SAMPLE_GAME}", *filter(None, [example])],
        )
    if len(sheet.position.players) < 2 and command != "game":
        raise NoGameError(
            f"Only {View(sheet.position, asked.scope.me).does(sheet.position.names[0], 'are', 'is')} at the table, "
            f"and /{command} needs at least one more player.",
            examples=["/game dog 600 tennessee, indiana, illinois"],
        )
    view, notes = View(sheet.game.outlook, asked.scope.me), list(asked.notes)
    if not asked.one_off:
        view = replace(view, recorded=sheet.game, revision=channel.revision, began=channel.game)
        notes += _if_stale(ask, channel) if COMMANDS[command].advice or command == "winodds" else []
    if (debt := sheet.game.due(Wait.DEBT)) and command not in ("raise", "game", "trade"):
        view = _past_the_debt(view, sheet.game, (asked.query.players or [view.me])[0], command)
        notes.append(debt_counted(view, debt))
    if (cash := asked.query.amounts.get(Role.CASH)) is not None:
        name = asked.query.players[0]
        if cash != view.position[name].cash:
            notes.append(f"Took {view.your(name)} cash as {view.position.edition.money(cash)}.")
        view, sheet = view.with_player(name, cash=cash), replace(sheet, guesses=sheet.guesses - {(name, CASH)})
    return Case(asked, view, (*notes, *assumptions(sheet, view.me)))


def _past_the_debt(view: View, game: Game, name: str, command: str) -> View:
    """Advice looks on from the debt being settled. For the debtor, how to settle it is the advice."""
    from ...analysis.advice.standing import with_debts_settled

    debt, settled = game.dues[0], with_debts_settled(game)
    if settled.winner or (name == debt.player and command != "winodds"):
        raise IllegalError("debt", debt_first(view, debt, ends_it=bool(settled.winner)))
    return view.on(settled.outlook)


def _if_stale(ask: Ask, channel: Channel) -> list[str]:
    """A real board may have played on since it was last told of. Cash moves most, so one form takes that."""
    live, minutes = channel.live, (time.time() - channel.head.made) // 60 if channel.head else 0
    if minutes < STALE_AFTER or (live and live.sitting.throws):
        return []
    ask.offered.append(Button("Update the cash", "/table cash", Press.OWN))
    age = counted(int(minutes), "minute") if minutes < 120 else counted(int(minutes // 60), "hour")
    return [f"The game was last updated {age} ago."]


def for_this_game(ask: Ask, command: str) -> list[Button]:
    """Under a general answer, the advice for the channel's game, if there is some to give."""
    if not (command and ask.channel().sheet):
        return []
    try:
        COMMANDS[command].module.run(replace(ask, query="", label=command, before=None))
    except MonopolyError:
        return []
    return [Button("For this position", f"/{command}")]
