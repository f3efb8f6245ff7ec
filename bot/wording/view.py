"""A game as one player is told of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...analysis.play import Due, Event, Game, Wait, is_legal
from ...analysis.play import events as e
from ...analysis.position import Position, Trade, encode
from ..reading.exact.writer import Writer, writer_for
from ..reading.scope import CASH, SQUARE, TURN, Scope, Sheet
from ..reading.updates import write_events
from ..reply import Button, Press
from .house_rules import house_rules
from .phrases import listed, proper, sentence

UNFINISHED_WORTH_SAYING, UNFINISHED_IN_SIGHT = 0.02, 0.25


@dataclass(frozen=True)
class View:
    """`me` is the speaker's name. `recorded` is the channel's game, or None for a one-off position.

    That game is at `revision`, and `began` at another.
    """

    position: Position
    me: str
    recorded: Game | None = None
    revision: int | None = None
    began: int | None = None

    @property
    def writer(self) -> Writer:
        return writer_for(self.position.edition, self.position.names)

    def line(self, command: str, query: str) -> str:
        """A line about this same game."""
        return f"/{command} {query}".strip() + ("" if self.recorded else f" | {encode(self.position)}")

    def we_did_this(
        self, *events: Event, cash_after: tuple[str, int] | None = None, label: str = "We did this"
    ) -> list[Button]:
        """Where the question gave cash other than the game's, the update gives it too."""
        if not self.recorded or self.recorded.due(Wait.AUCTION):
            return []
        if cash_after and self.recorded.position[cash_after[0]].cash != self.position[cash_after[0]].cash:
            events = (*events, e.HasCash(*cash_after))
        if any(isinstance(each, e.Bought) for each in events) and self.recorded.waiting_for is Wait.ROLL:
            return []  # The banker sells only a deed that has been landed on.
        scope = Scope(self.position.edition, self.position.rules, Sheet(self.recorded), self.me)
        return [Button(label, f"/game {write_events(events, scope)}", Press.APPLY, self.revision)]

    def offering(self, trade: Trade, label: str) -> list[Button]:
        """At a live table, the way to offer a deal of the speaker's, or to accept it if it is the one on offer."""
        if not (self.recorded and self.recorded.banker and self.me in trade.parties):
            return []
        if (offer := self.recorded.offer) and offer.trade.terms == trade.terms:
            return [] if offer.player == self.me else [Button("Accept", "/game accept", Press.APPLY, self.revision)]
        event = e.Offered(self.me, trade)
        return (
            [Button(label, f"/game {self.writer.event(event)}", game=self.began)]
            if is_legal(self.recorded, event)
            else []
        )

    def you(self, name: str) -> str:
        return "you" if name == self.me else proper(name)

    def your(self, name: str) -> str:
        return "your" if name == self.me else f"{proper(name)}'s"

    def short(self, name: str) -> str:
        """For a table or a chart, which the whole channel may read. Only the terminal's player has no name."""
        return "You" if name == self.me == "me" else proper(name)

    def does(self, name: str, mine: str, theirs: str) -> str:
        """A player with the form of a verb that fits: "you have", or "Sam has"."""
        return f"{self.you(name)} {mine if name == self.me else theirs}"

    def to(self, name: str, advice: str) -> str:
        """An instruction, addressed by name unless it is for the speaker."""
        return sentence(advice) if name == self.me else f"For {proper(name)}, {advice}"

    def on(self, position: Position) -> "View":
        return replace(self, position=position)

    def with_player(self, name: str, **changes: object) -> "View":
        return replace(self, position=self.position.with_player(name, **changes))


def assumptions(sheet: Sheet, me: str) -> list[str]:
    position, notes, view = sheet.position, [], View(sheet.position, me)
    cashless, placeless = (
        [name for name in position.names if (name, what) in sheet.guesses] for what in (CASH, SQUARE)
    )
    guessed = [f"{view.does(name, 'have', 'has')} {position.edition.money(position[name].cash)}" for name in cashless]
    if len(placeless) == len(position.names) > 1:
        guessed.append("everyone is on Go")
    elif len(placeless) == 1:
        guessed.append(f"{view.does(placeless[0], 'are', 'is')} on Go")
    elif placeless:
        guessed.append(f"{listed(map(view.you, placeless))} are on Go")
    if ("", TURN) in sheet.guesses and len(position.names) > 1:
        guessed.append(f"{view.does(position.names[position.turn], 'move', 'moves')} next")
    if guessed:
        notes.append(f"Assumed: {'; '.join(guessed)}.")
    if rules := house_rules(position.edition, position.rules):
        notes.append(f"House rules: {listed(rules)}.")
    return notes


def debt_counted(view: View, debt: Due) -> str:
    """`view` has the position once it is settled."""
    owed, name = view.position.edition.money(debt.amount), debt.player
    if name in view.position.names:
        return f"This supposes that the {owed} that {view.does(name, 'owe', 'owes')} has been raised and paid."
    return f"This supposes that {view.does(name, 'go', 'goes')} bankrupt, being unable to pay {owed}."


def debt_first(view: View, debt: Due, *, ends_it: bool) -> str:
    owed = f"{view.position.edition.money(debt.amount)} that {view.does(debt.player, 'owe', 'owes')}"
    if ends_it:
        return f"The {owed} cannot be paid, which ends the game."
    if (short := debt.amount - view.position.can_raise(debt.player)) > 0:
        money = view.position.edition.money(short)
        return f"The {owed} is {money} more than selling and mortgaging would raise. Only a trade could cover it."
    return f"The {owed} comes first. To raise it by a trade, ask /trade about one."


def played_out(games: int | None = None, unfinished: float = 0) -> Sequence[str]:
    notes = [f"From {f'{games:,} ' if games else ''}simulated games; ± is the 95% margin, in points."]
    if unfinished > UNFINISHED_WORTH_SAYING:
        notes.append(f"{unfinished:.0%} of the games never ended, and went to the player worth most.")
    return notes


def endless(unfinished: float) -> list[str]:
    """Where so many games never end, how those are settled could change the answer."""
    if unfinished > UNFINISHED_IN_SIGHT:
        return [f"From here {unfinished:.0%} of games never end, and I give those to the richest."]
    return []
