"""A question's nouns, to a query."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ....analysis.board import HOTEL, IN_JAIL, Group
from ....analysis.play import Wait
from ..errors import ReadingError
from ..meaning import Act, Role, Statement
from ..nouns.terms import Term
from ..nouns.words import (
    Buildings,
    Count,
    Deeds,
    Dice,
    JailCards,
    Named,
    Noun,
    Number,
    Person,
    Phrase,
    Place,
    Unit,
    Word,
)
from ..query import Part, Query, Wants
from .deeds import clarify, one_square, settle
from .trial import Trial

LEAST_MONEY = 20
_OWNED = "(?:MY|WHO 's) (?:SETS?|HOUSES|HOTELS) "
_LABELS: dict[object, str] = {Role.CASH: "Cash in hand", Role.RESERVE: "To keep", Role.BUDGET: "To spend"}


class _Reader:
    def __init__(self, trial: Trial, wants: Wants, query: Query) -> None:
        self.trial, self.wants, self.query = trial, wants, query
        self.leading: Buildings | None = None  # Buildings that came before the sets that they are for.
        self.owner: Person | None = None  # Of the noun in hand, as in "my" or "sam's".

    def add(self, **more: object) -> None:
        self.query = replace(self.query, **more)  # type: ignore[arg-type]

    def take(self, word: Word, role: Role) -> bool:
        """Whether the command has a use for a noun."""
        wants = self.wants
        match word:
            case Person() if Part.PLAYERS in wants or Part.FOR_WHOM in wants:
                self._person(word, role)
            case Deeds() | Place() if role is Role.FROM and Part.START in wants:
                self.add(start=self._square(word))
            case Deeds() if Part.FOR_SALE in wants and self.trial.game:
                position = self.trial.position
                for_sale = {deed for deed in position.edition.deeds if not position.owner(deed)}
                self._squares(settle(self.trial, word, for_sale))
            case Deeds() if Part.START in wants and Part.PLACES in wants and (held := self._held(word)):
                self._squares(held)
            case Deeds() if Part.DEEDS in wants or Part.FOR_SALE in wants:
                self._set(word) if word.text != "DEED" else self._squares([self._square(word)])
            case Place() if Part.PLACES in wants:
                self._squares(word.squares if word.text in ("CHANCE", "CHEST") else [self._square(word)])
            case Buildings() if Part.START in wants and Part.PLACES in wants and (streets := self._built(word)):
                self._squares(streets)
            case Buildings() if Part.BUILDINGS in wants:
                self._buildings(word)
            case JailCards() if Part.JAIL_CARD in wants:
                self.add(jail_card=True)
            case Count() if word.unit in wants:
                self._count(word.unit, word.value)
            case Dice() if Unit.PIPS in wants:
                self._count(Unit.PIPS, sum(word.dice))
            case Number():
                return self._number(word, role)
            case _:
                return False
        return True

    def _person(self, person: Person, role: Role) -> None:
        debt = self.trial.game.due(Wait.DEBT) if self.trial.game and Role.DEBT in self.wants else None
        if debt and debt.player == self.trial.me and not person.name:
            return  # "No deal, he says" is of the creditor.
        if person.text == "ALL":
            self.add(flags=self.query.flags | {Term.EVERYONE})
        elif person.text not in ("BANK", "SOMEONE", "YOU", "YOUR") and (person.name or self.trial.game):
            name = self.trial.name_of(person)
            if self.trial.game and name != self.trial.me:
                self.trial.rival(name)
            if role is Role.TO:
                self.add(other=name)
            elif name not in self.query.players:
                self.add(players=(*self.query.players, name))

    def _held(self, named: Deeds) -> list[int]:
        """Of a set such as "my railroads", the deeds that its owner has."""
        owner = self.trial.name_of(self.owner) if self.owner else None
        return [*self.trial.position[owner].deeds & {*named.squares}] if owner in self.trial.players else []

    def _built(self, built: Buildings) -> list[int]:
        """The streets that "my hotels" or "sam's houses" stand on."""
        owner, least = self.trial.name_of(self.owner) if self.owner else "", HOTEL if built.count == HOTEL else 1
        levels = self.trial.position[owner].levels if owner in self.trial.players else {}
        return [street for street, level in levels.items() if level >= least]

    def _square(self, named: Named) -> int:
        if named.text == "JAIL":
            self.trial.notes.append("Took jail as In Jail; say “just visiting” for the other.")
            return IN_JAIL
        return one_square(self.trial, named)

    def _squares(self, squares: Sequence[int] | frozenset[int]) -> None:
        self.add(squares=tuple(dict.fromkeys([*self.query.squares, *sorted(squares)])))

    def _set(self, named: Deeds) -> None:
        groups = {
            group.label: group for pool in named.pools for deed in pool if (group := self.trial.edition[deed].group)
        }
        if self.trial.game and Part.GAME in self.wants:  # Of the two blues, it is the one that someone holds.
            held = [members for name in self.trial.players for members in self.trial.position.whole_sets(name)]
            whole = {label: group for label, group in groups.items() if self.trial.edition.sets[group] in held}
            groups = whole or groups
        group = self.trial.choices.choose(f"Which set is “{named.typed}”?", groups)
        self.add(sets=tuple(dict.fromkeys([*self.query.sets, group])))
        if self.leading:
            self.add(built_on={**self.query.built_on, group: self.leading})

    def _buildings(self, built: Buildings) -> None:
        waiting: list[Group] = [group for group in self.query.sets if group not in self.query.built_on]
        is_too_many = Part.IN_ALL in self.wants and built.count > HOTEL
        if (built.more or is_too_many) and not built.each and built.hotels is None:
            built = replace(built, total=True)  # An addition is so many in all.
        if not self.query.squares:
            built = clarify(self.trial, built, len(self.trial.edition.sets[waiting[0]]) if waiting else 3)
        self.add(
            buildings=(*self.query.buildings, built), built_on={**self.query.built_on, **dict.fromkeys(waiting, built)}
        )
        self.leading = None if waiting else built

    def _count(self, unit: Unit, value: int) -> None:
        if self.query.counts.get(unit, value) != value:
            raise ReadingError(f"That gives two numbers of {unit}.")
        self.add(counts={**self.query.counts, unit: value})

    def _number(self, number: Number, role: Role) -> bool:
        """A number has no meaning by default: it has its role, or the command has one use for it, or I ask."""
        use: Role | Unit | Part = Unit.GAMES if role is Role.GAMES else role
        if use not in self.wants:
            uses = self.wants.big if number.is_money or number.value >= LEAST_MONEY else self.wants.small
            uses = tuple(each for each in uses if each is not Part.BUILDINGS or number.value <= HOTEL)
            if not uses or (number.is_money and not number.printed and isinstance(uses[0], Unit)):
                return False
            labels = [
                _LABELS.get(each) or f"{number.value} {'houses' if each is Part.BUILDINGS else each}" for each in uses
            ]
            use = self.trial.choices.choose(f"What is the {number.typed}?", dict(zip(labels, uses, strict=True)))
        if isinstance(use, Unit):
            self._count(use, number.count)
        elif isinstance(use, Part):
            self._buildings(Buildings.of(number.value))
        elif self.query.amounts.get(use, number.amount) != number.amount and use is not Role.BID:
            raise ReadingError(f"That gives two amounts for the {use}. Give one.")
        else:
            self.add(amounts={**self.query.amounts, use: max(number.amount, self.query.amounts.get(use, 0))})
        return True


def resolve_query(
    trial: Trial, statements: Sequence[Statement], wants: Wants, query: Query, described: Sequence[Word] = ()
) -> Query:
    """`query` holds what is known already, and `described` the words that set the scene."""
    reader = _Reader(trial, wants, query)
    built = any(each.nouns(Buildings) for each in statements)
    beside_the_point = _not_ruled_out(statements) if Term.SPARING in wants and not trial.exact else []
    for statement in statements:
        owners = {each.of(Noun)[-1]: each.of(Person)[0] for each in statement.phrase.find(_OWNED)}
        chances = [each.of(Number)[0] for each in statement.phrase.find(r"\d+ (?:%|percent) ") if Term.WHY in wants]
        for word, role in zip(statement.words, statement.roles, strict=True):
            is_the_fine = Part.PRISONER in wants and isinstance(word, Number) and word.value == trial.edition.jail_fine
            if word in chances or (is_the_fine and role is not Role.CASH):  # The question only quotes that figure.
                continue
            if word in beside_the_point:
                continue
            reader.owner = owners.get(word) if isinstance(word, Noun) else None
            is_a_target = isinstance(word, Buildings) and reader.owner and Part.PLACES in wants
            is_wanted = is_a_target or (isinstance(word, Deeds) and Part.EVERY_DEED in wants)
            idle = (role is Role.X and not is_wanted) or (
                built and not trial.exact and word.symbol[0] == "N" and role is Role.PLAIN
            )
            if isinstance(word, Buildings) and word.hotels is None and _on_every_street(statement):
                word = replace(word, each=True)
            used = statement.act is Act.ASK and not idle and reader.take(word, role)
            if isinstance(word, Person) and word.name:
                trial.named.append(trial.name_of(word))
            elif not used and isinstance(word, Deeds | Number | Buildings | Count):
                trial.left_out.append(word)
    if Part.FOR_WHOM in wants and any(each.phrase.first("(?:should|am) ME (?!tell |advise )") for each in statements):
        reader.add(players=(trial.me,))
    spare = [word for word in (*described, *trial.left_out) if word.text == "DEED"]
    if Part.ANY_DEED in wants and spare and not reader.query.all_squares and reader.take(spare[-1], Role.PLAIN):
        trial.left_out = [word for word in trial.left_out if word is not spare[-1]]
    return reader.query


def _not_ruled_out(statements: Sequence[Statement]) -> list[Word]:
    """Reading, in "mortgage Reading but keep Baltic": a wish covers only the deeds that follow it."""
    words = [word for each in statements for word in each.words]
    wishes = "|".join(term.pattern for term in (Term.SPARING, Term.NO_MORTGAGES, Term.KEEPING_HOUSES))
    found = list(
        Phrase(words).find(f"(?:{wishes})(?:(?:on|the|and|or|any|of|MY|HIS|HER|DEED|SETS?) |, (?=DEED |SET))*")
    )
    covered = [word for each in found for word in each.of(Deeds)]
    return [word for word in words if found and isinstance(word, Deeds) and word not in covered]


def _on_every_street(statement: Statement) -> bool:
    return any(
        re.search(r"\b(?:each|every)\b", found.typed.lower()) for found in statement.phrase.find("on (?:each )?SET ")
    )


def amend_query(old: Query, new: Query) -> Query:
    """A follow-up replaces what it speaks of, and keeps the rest."""
    subject = new if new.sets or new.squares else old
    buildings = new.buildings or old.buildings
    built_on = new.built_on or (dict.fromkeys(subject.sets, buildings[0]) if len(buildings) == 1 else old.built_on)
    steps = {Unit.ROLLS, Unit.TURNS}
    counts = {unit: n for unit, n in old.counts.items() if unit not in steps or not steps & {*new.counts}}
    amounts = {role: n for role, n in old.amounts.items() if role is not Role.BUDGET or not new.buildings}
    return replace(
        new,
        sets=subject.sets,
        squares=subject.squares,
        start=old.start if new.start is None else new.start,
        buildings=() if Role.BUDGET in new.amounts else buildings,
        built_on={} if Role.BUDGET in new.amounts else built_on,
        amounts={**amounts, **new.amounts},
        counts={**counts, **new.counts},
        flags=new.flags or old.flags,
        jail_card=new.jail_card or old.jail_card,
        players=new.players or old.players,
        other=new.other or old.other,
    )


def for_whom(trial: Trial, query: Query, wants: Wants, *, one_off: bool) -> Query:
    """The query with its one player settled: the player named, or else the speaker."""
    position, me = trial.position, trial.me
    others = [name for name in query.players if name != me]
    jailed = [player.name for player in position.players if player.in_jail and Part.PRISONER in wants]
    if me in position.names and (me in query.players or not others):
        name = me
    elif others or len(jailed) == 1:
        name = trial.choices.choose("Who is this for?", {each: each for each in others or jailed})
    elif one_off:
        name = position.names[position.turn]
        trial.notes.append(f"This is for {name}, who is to move; name a player for another.")
    else:
        name = trial.pick_player("You have no seat in this game. Who is this for?")
    return replace(query, players=(name,))
