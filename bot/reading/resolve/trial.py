"""One way of taking a line, tried out on a copy of the game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rapidfuzz.distance import OSA

from ....analysis.board import Edition
from ....analysis.board import Effect as CardEffect
from ....analysis.errors import IllegalError
from ....analysis.play import Effect, Event, Game, apply
from ....analysis.play import events as e
from ....analysis.position import Position
from ..errors import ReadingError
from ..meaning import Act, Role, Statement
from ..nouns.terms import Term
from ..nouns.vocabulary import PIECES
from ..nouns.words import Buildings, Number, Person, Word
from ..scope import CASH, SQUARE, TURN, Scope, Sheet, still_guessed
from .banker import as_drawn, is_only_owed, made_already, of_another_printing, out_of_the_way, remarks_on
from .choices import Choices

NO_GAME = "There is no game here yet. Enter one with /game first."


class Job(NamedTuple):
    """Buildings that went up, or came down, on some streets. With none, the line did not say where."""

    player: str
    selling: bool
    streets: frozenset[int]
    built: Buildings
    to_level: bool


@dataclass
class Trial:
    """`doubts` are reasons to ask for a tap first.

    Buildings are uneven between one street and the next, so `levels` that are stated and `jobs` that are done are held
    back until all are in. `cash` that is stated is the cash after the line, so it is held back too.
    """

    scope: Scope
    choices: Choices
    exact: bool = True
    subject: str | None = None  # Of a clause that names nobody.
    is_presumed: bool = False  # Nobody named the subject, who only owns the deeds last spoken of.
    named: list[str] = field(default_factory=list)  # So far in the line, even in passing.
    instead: list[str] = field(default_factory=list)  # Named later, in a line that never names the speaker.
    headed: list[str] = field(default_factory=list)  # Before a colon, which leaves no doubt that it is a name.
    following: Statement = field(default_factory=lambda: Statement(Act.LINE_END))
    in_passing: list[str] = field(default_factory=list)  # Anywhere in the line, with no part to play.
    events: list[Event] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    entry: list[Effect] = field(default_factory=list)  # The effects of the present entry alone.
    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    left_out: list[Word] = field(default_factory=list)
    heeded: list[Word] = field(default_factory=list)  # Used, though their clause gives them no part.
    loose_ends: list[Word] = field(default_factory=list)
    foreign: str = ""  # The edition that a deed's name was from, if not this one.
    statements: Sequence[Statement] = ()
    waivers: list[Statement] = field(default_factory=list)  # They put the line's trade in place of some rent.
    repaired: bool = False  # So the houses that were counted aloud are explained.
    repeats: list[e.Paid] = field(default_factory=list)
    levels: dict[int, int] = field(default_factory=dict)
    jobs: list[Job] = field(default_factory=list)
    costs: list[Number] = field(default_factory=list)  # As stated for the jobs.
    cash: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        sheet = self.scope.sheet
        self.game, self.me = sheet.game if sheet else None, self.scope.me
        self.seats, self.guesses = (dict(sheet.seats), set(sheet.guesses)) if sheet else ({}, {("", TURN)})

    @property
    def edition(self) -> Edition:
        return self.scope.edition

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.position.names if self.game else ()

    @property
    def position(self) -> Position:
        if self.game is None:
            raise ReadingError(NO_GAME)
        return self.game.position

    @property
    def sheet(self) -> Sheet | None:
        return Sheet(self.game, self.seats, frozenset(self.guesses)).with_game(self.game) if self.game else None

    @property
    def moves(self) -> list[e.Moved]:
        """Every move of a token so far, whether it was told of or followed from a roll."""
        return [each.event for each in self.effects if isinstance(each.event, e.Moved)]

    def do(self, event: Event) -> None:
        if self.game and self.game.banker:
            event = self._as_a_card(self.game, event)
            if not self.exact and is_only_owed(self.game, event, self.scope):
                return
            if made := made_already(self.game, event, self.scope):
                self.repeats.append(made)
                return
            if doubt := out_of_the_way(self.game, event):
                self.suspect(doubt)
            self.notes += remarks_on(self.game, event, self.scope)
        if self.game:
            try:
                self.game, effects = apply(self.game, event)
            except IllegalError as error:
                if error.rule == "turn" and any(isinstance(each, e.Rolled) for each in self.events):
                    raise IllegalError("turn", f"None of that is recorded. After its first part: {error}") from None
                raise
            self.effects += effects
            self.entry += effects
        elif isinstance(event, e.Joined):
            self.game = Game.begin(self.edition, self.scope.rules, event.player)
        else:
            raise ReadingError(NO_GAME)
        self.events.append(event)
        self.guesses = set(still_guessed(self.guesses, event, self.game))
        if isinstance(event, e.Joined) and not self.game.banker:
            self.guesses |= {(event.player, CASH), (event.player, SQUARE)}

    def _as_a_card(self, game: Game, event: Event) -> Event:
        """A bill for repairs can come to any sum, so the sum alone does not name that card."""
        drawn = as_drawn(game, event)
        if drawn != event and isinstance(drawn, e.Drew):
            if drawn.card.effect is not CardEffect.REPAIRS or self.says(Term.REPAIRS):
                return drawn
            self.suspect("Was that the repairs card?")
        return drawn if self.exact else of_another_printing(game, event) or drawn

    def says(self, term: Term) -> bool:
        """Anywhere in the line."""
        return any(each.says(term) for each in self.statements)

    def finish_levels(self) -> None:
        if levels := self.levels:
            self.levels = {}
            self.do(e.HasBuildings(levels))

    def check_amounts(self, name: str, stated: Sequence[Number]) -> None:
        """One of them, or their sum, should be what the last event did to the player's cash."""
        last, amounts = self.effects[-1], [each.amount for each in stated]
        if stated and (moved := abs(last.after[name].cash - last.before[name].cash)) not in (*amounts, sum(amounts)):
            self.doubts.append(f"By the rules that is {self.edition.money(moved)}, not {stated[-1].typed}.")

    def suspect(self, doubt: str) -> None:
        """A doubt about what loose words meant. The notation means what it says."""
        if not self.exact:
            self.doubts.append(doubt)

    def pick_player(self, question: str, *, but: str | None = None) -> str:
        names = [name for name in self.players if name != but]
        if not names:
            raise ReadingError(question if self.game else NO_GAME)
        return self.choices.choose(question, {name: name for name in names})

    def name_of(self, person: Person, but: str | None = None) -> str:
        """Who a name or a pronoun is. `but` is the other party to the clause."""
        if person.name:
            return self.me if person.name == self.scope.me else person.name
        if person.text in ("ALL", "BANK"):
            raise ReadingError(f"I expected one player where it says “{person.typed}”.")
        others = [name for name in reversed(self.named) if name not in (self.me, but) and person.text != "SOMEONE"]
        last = self.subject if others else self.scope.last_to_act
        if not others and self.game and self.game.dues and self.game.to_act not in (self.me, but):
            others = [name for name in self.players if name in (self.game.to_act, last) and name not in (self.me, but)]
        elif not others:
            others = [name for name in self.players if name != but and (name != self.me or person.text == "SOMEONE")]
        others.sort(key=lambda name: name != last)
        if not others:
            raise ReadingError(f"Who is “{person.typed}”? Use their name.")
        return self.choices.choose(f"Who is “{person.typed}”?", {name: name for name in others})

    def one(self, statement: Statement, *roles: Role) -> Person | None:
        """The person in a role. A name says more than a pronoun beside it."""
        people = sorted(statement.nouns(Person, *roles), key=lambda person: not person.name)
        if len({person.name for person in people if person.name}) > 1:
            raise ReadingError("I cannot tell who did what there. Give each player a clause of their own.")
        return people[0] if people else None

    def actor(
        self, statement: Statement, role: Role = Role.WHO, owner: str | None = None, *, fact: bool = False
    ) -> str:
        """Who a statement is about: as it says, or the `owner` of its deeds, or as before, or else the speaker."""
        if person := self.one(statement, role):
            name, self.is_presumed = self.name_of(person), False
        elif self.subject and ((self.exact and not self.is_presumed) or not owner):
            name = self.subject
        elif owner:
            name, self.is_presumed = owner, True
        elif self.game and self.game.banker:
            name = self.game.to_act
        else:
            others = [self.me, *(each for each in (*self.in_passing, *self.instead) if each in self.players)]
            name = self.choices.choose("Who was that?", {each: each for each in others})
        self.subject = self.seat(name, fact=fact)
        return self.subject

    def seat(self, name: str, *, fact: bool = False) -> str:
        """The name, given a seat if it has none. A user who is named claims it."""
        if name not in self.players:
            name = self._newcomer(name, fact)
        for user, own in {self.scope.user: self.me, **self.scope.mentions}.items():
            if own == name and user and name not in self.seats.values():
                self.seats[user] = name
        return name

    def claim(self, name: str) -> None:
        self.seats = {user: seat for user, seat in self.seats.items() if seat != name} | {self.scope.user: name}
        self.me = name

    def rival(self, name: str) -> str:
        """The other party to something, who must be at the table already."""
        if name in self.players:
            return name
        if not self.scope.sheet and len(self.players) < 2:
            raise ReadingError(NO_GAME)
        if name == self.me:
            return self._own_seat(may_join=False)
        raise ReadingError(f"{name} is not in this game. The players are {', '.join(self.players)}.")

    def _newcomer(self, name: str, fact: bool) -> str:
        under_way = len(self.scope.players) > 1
        if self.game and self.game.banker and self.game.winner and not fact:
            raise IllegalError("game_over", f"The game is over: {self.game.winner} has won.")
        if name == self.me and under_way and not fact and (name := self._own_seat(may_join=True)) in self.players:
            return name
        alike = [each for each in self.scope.players if OSA.distance(each, name) < 2 or each.startswith(name)]
        if alike and name[2:].isalpha() and not (name in PIECES or name == self.me or name in self.headed):
            options = {each: each for each in alike} | {f"{name}, a new player": name}
            if (name := self.choices.choose(f"Is “{name}” {alike[0]}, or a new player?", options)) in alike:
                return name
        elif under_way and name != self.me and not (self.exact and (fact or name in PIECES)):
            self.doubts.append(f"{name} has no seat yet.")
        self.do(e.Joined(name))
        return name

    def _own_seat(self, *, may_join: bool) -> str:
        free = {name: name for name in self.players if name not in self.seats.values()}
        options = {**free, "A new seat": self.me} if may_join else free
        if not options:
            raise ReadingError("You have no seat in this game. Use the players' names, or say which you are.")
        if (name := self.choices.choose("You have no seat in this game. Which player are you?", options)) in free:
            self.claim(name)
        return name
