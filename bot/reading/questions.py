"""A question to one command: by the notation if that takes it, and otherwise by the loose reader."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ...analysis.board import CUSTOM, load_edition
from ...analysis.errors import MonopolyError
from ...analysis.markov import JailPolicy
from ...analysis.play import Effect, encode_game
from .errors import AmbiguousError, Reading, ReadingError
from .exact.grammar import parse
from .exact.queries import write_query
from .exact.writer import Writer, writer_for
from .meaning import Act, Meaning, Role, Statement
from .nouns.lexicon import lexicon_of
from .nouns.line import find_words
from .nouns.spelling import is_ordinary
from .nouns.terms import Term
from .nouns.words import Deeds, Found, Noun, Person, Phrase, Word
from .query import Part, Query, Variant, Wants
from .resolve import what_ifs
from .resolve.amendments import amend_trade
from .resolve.choices import Choices, told_apart
from .resolve.pools import Pool, pool_readings
from .resolve.queries import amend_query, for_whom, resolve_query
from .resolve.sense import ODD, USUAL, weigh_trade
from .resolve.suppositions import part_suppositions, suppose
from .resolve.trades import settle_trade
from .resolve.trial import Trial
from .resolve.updates import resolve_update
from .resolve.waivers import in_place_of_rent, waivers_in
from .scope import Scope, Sheet

LIKELY, WORTH_OFFERING = 0.5, 0.1
SIDELESS = 0.15  # The weight of a trade read with no regard to who is said to give.
MOST_LOOSE_WORDS = 200
_DESCRIBING = (Act.HAS, Act.CASH, Act.AT, Act.JAILED)


@dataclass(frozen=True)
class Asked:
    """A query, and the game that it is about. A `one_off` game is not the channel's."""

    query: Query
    scope: Scope
    one_off: bool = False
    notes: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    sense: float = 1.0
    runner_up: "Asked | None" = None
    supposed: tuple[Effect, ...] = ()  # What was done to the game, for this question alone.

    @property
    def key(self) -> Hashable:
        game, proposal = self.scope.sheet and self.scope.sheet.game, self.query.proposal
        if proposal:
            return game, proposal.trade.terms, proposal.mortgaged, proposal.asks_price, proposal.waives
        return game, write_query(self.query, Writer(self.scope.edition, True))

    def write(self, **changes: object) -> str:
        """This question, or one a little different, in the notation."""
        query, sheet = replace(self.query, **changes), self.scope.sheet  # type: ignore[arg-type]
        names = (*self.scope.players, *(query.proposal.trade.parties if query.proposal else ()))
        line = write_query(query, writer_for(self.scope.edition, names), board=sheet is None)
        return f"{line} | {encode_game(sheet.game)}" if self.one_off and sheet else line


@dataclass(frozen=True)
class _Line:
    """The words, less those that any question may hold wherever it likes."""

    words: Sequence[Word]
    policy: JailPolicy | None
    what_ifs: Sequence[Found]
    flags: frozenset[Term]


def read_question(
    text: str, scope: Scope, wants: Wants, label: str, *, one_off: bool = False, amending: Asked | None = None
) -> Asked:
    """`text` is tidy, and `label` is the command's. A follow-up is `amending` the question before it."""
    known = amending.query.proposal.trade.parties if amending and amending.query.proposal else ()
    line, meanings = _meanings(find_words(text, scope, also=known), wants, label, amending is not None)
    pools = pool_readings(meanings, partial(_resolve, line, scope, wants, one_off, amending))
    top, legal = pools[0], [pool for pool in pools if pool.found and pool.chance >= WORTH_OFFERING]
    if top.refusal and not (legal and legal[0].chance > top.chance / 2):
        raise top.refusal
    first, *others = legal or [top]
    if len(first.found) > 1:
        question, labels = told_apart(first.found)
        raise AmbiguousError(question, [Reading(a, b.value.write()) for a, b in zip(labels, first.found, strict=True)])
    asked = first.found[0].value
    if asked.doubts:
        readings = [Reading("Yes, that one", asked.write()), *_on_its_own_board(text, line, scope, wants, label)]
        raise AmbiguousError(asked.doubts[0], readings)
    if Part.TRADE in wants and others and first.chance < LIKELY:
        raise AmbiguousError("Which trade do you mean?", [_offer(pool) for pool in legal[:4]])
    return replace(asked, runner_up=others[0].found[0].value if others and Part.TRADE in wants else None)


def _offer(pool: Pool[Asked]) -> Reading:
    asked = pool.found[0].value
    return Reading(write_query(asked.query, Writer(asked.scope.edition)), asked.write())


def _on_its_own_board(text: str, line: _Line, scope: Scope, wants: Wants, label: str) -> list[Reading]:
    codes = [word.foreign for word in line.words if isinstance(word, Deeds) and word.foreign]
    if not codes or scope.sheet or scope.edition.code == CUSTOM:
        return []
    edition = load_edition(codes[0])
    there = replace(scope, edition=edition)
    if any(isinstance(word, Deeds) and word.foreign for word in find_words(text, there)[0]):
        return []
    try:
        return [Reading(f"Use the {edition.title} board", read_question(text, there, wants, label).write())]
    except MonopolyError:
        return []


def _without(words: Sequence[Word], terms: Sequence[Term]) -> tuple[list[Term], list[Word]]:
    """Those of the terms that the words hold, and the other words."""
    phrase = Phrase(words)
    found = {term: [word for each in phrase.find(term.pattern) for word in each.of(Word)] for term in terms}
    taken = {word for each in found.values() for word in each}
    return [term for term in terms if found[term]], [word for word in words if word not in taken]


def _line(words: Sequence[Word], wants: Wants) -> _Line:
    policies, words = _without(
        [word for word in words if word.text != "NEWLINE"], [Term.STAY, Term.LEAVE] if Part.POLICY in wants else []
    )
    if len(policies) > 1:
        raise ReadingError("Choose one of “stay in jail” and “leave jail”.")
    policy = next((JailPolicy.STAY if each is Term.STAY else JailPolicy.LEAVE for each in policies), None)
    changes, words = what_ifs.find_what_ifs(words) if Part.WHAT_IF in wants else ([], words)
    return _Line(words, policy, changes, frozenset(_without(words, _flags(wants))[0]))


def _flags(wants: Wants) -> list[Term]:
    return [each for each in wants.parts if isinstance(each, Term)]


def _meanings(ways: list[list[Word]], wants: Wants, label: str, follows_up: bool) -> tuple[_Line, list[Meaning]]:
    lines = [_line(words, wants) for words in ways]
    for line in lines:
        rule = "trade" if Part.TRADE in wants and not follows_up else "terms"
        if (statements := parse(_without(line.words, _flags(wants))[1], rule)) is not None:
            return line, [Meaning(statements)]
    from .loose.clauses import BEAM, read_clauses  # The notation needs no model.

    line = lines[0]
    if len(line.words) > MOST_LOOSE_WORDS:
        raise ReadingError(f"That is too much to follow at once. Ask in under {MOST_LOOSE_WORDS} words.")
    if not line.words:
        return line, [Meaning(())]
    mode = "followup" if follows_up else "trade" if Part.TRADE in wants else "question"
    beam = BEAM if len(line.words) < 60 else 3
    meanings = [
        replace(meaning, chance=meaning.chance / (1 + place))
        for place, each in enumerate(lines[: max(60 // len(line.words), 1)])
        for meaning in read_clauses(each.words, mode, "followup" if follows_up else label, beam)
    ]
    if mode == "trade":
        meanings += [Meaning(tuple(map(_sideless, m.statements)), m.chance * SIDELESS, False) for m in meanings[:3]]
    return line, sorted(meanings, key=lambda each: -each.chance)


def _sideless(statement: Statement) -> Statement:
    """The clause with its players as mere parties, but for "my" and "dog's": who owns the deeds settles the rest."""
    following = [*(word.text for word in statement.words[1:]), ""]
    roles = [
        Role.WITH if role in (Role.FROM, Role.TO) and word.text in ("ME", "WHO") and after != "'s" else role
        for word, role, after in zip(statement.words, statement.roles, following, strict=False)
    ]
    return replace(statement, roles=tuple(roles))


def _resolve(
    line: _Line, scope: Scope, wants: Wants, one_off: bool, amending: Asked | None, meaning: Meaning, choices: Choices
) -> Asked:
    trial, statements = Trial(scope, choices, meaning.exact), meaning.statements
    described = [each for each in statements if each.act in _DESCRIBING]
    if described and Part.GAME in wants and Part.TRADE not in wants:
        trial, changed = _described(scope, choices, described)
        statements, one_off = tuple(each for each in statements if each not in described), one_off or changed
    elif Part.GAME not in wants:  # "I have the oranges, how good are they?" is about the oranges.
        statements = tuple(replace(each, act=Act.ASK) if each.act in _DESCRIBING else each for each in statements)
    supposed, statements = part_suppositions(trial, statements, wants) if Part.TRADE not in wants else ([], statements)
    effects = suppose(trial, supposed) if supposed else ()
    before = amending.query.variant if amending else Variant(scope.edition)
    variant = replace(before, policy=line.policy or before.policy)
    for found in line.what_ifs:
        variant = what_ifs.change(trial, variant, found)
    query = Query(variant, flags=line.flags)
    if Part.TRADE not in wants:
        query = resolve_query(trial, statements, wants, query, [word for each in described for word in each.words])
        query = amend_query(amending.query, query) if amending else query
    elif amending and amending.query.proposal:
        trial.named = list(amending.query.proposal.trade.parties)
        query = replace(query, proposal=amend_trade(trial, amending.query.proposal, statements))
    else:
        trial.named = [person.name for each in statements for person in each.nouns(Person) if person.name]
        proposal = in_place_of_rent(trial, waivers_in(trial, statements), settle_trade(trial, statements))
        query = replace(query, proposal=proposal)
        if trial.game and any(t.squares - trial.position[t.giver].deeds for t in proposal.trade.transfers):
            trial.position.trade(proposal.trade)  # Refuses it, so that a reading which fits the deeds can win.
    if Part.FOR_WHOM in wants and trial.players:
        query = for_whom(trial, query, wants, one_off=one_off)
    scope = replace(scope, sheet=trial.sheet if trial.events else scope.sheet, me=trial.me)
    if query.proposal and query.proposal.trade.is_cash_alone and not query.proposal.left_out:
        trial.suspect("Is that trade of cash alone?")
    sense = weigh_trade(trial, statements, query.proposal.trade) if query.proposal and not amending else 1.0
    if Part.SUPPOSING in wants and Term.SUPPOSING.is_in(Phrase(line.words)):
        sense = (USUAL if effects else 1) * (ODD if trial.left_out else 1)
    if described and any(isinstance(word, Deeds) for word in trial.left_out):  # Half of a position.
        sense *= ODD
    return Asked(
        query, scope, one_off or bool(effects), _notes(trial, line), tuple(trial.doubts), sense, supposed=effects
    )


def _described(scope: Scope, choices: Choices, statements: Sequence[Statement]) -> tuple[Trial, bool]:
    """The game as a question describes it, and whether that differs from the channel's.

    Deeds that the channel's game does not give them, for two players or more, make a game of their own.
    """
    position = scope.position
    owners = {person.name for each in statements if each.act is Act.HAS for person in each.nouns(Person, Role.WHO)}
    agrees = position is not None and all(
        person.name in position.names and all(pick.readings(position[person.name].deeds) for pick in each.nouns(Deeds))
        for each in statements
        if each.act is Act.HAS
        for person in each.nouns(Person, Role.WHO)
        if person.name
    )
    start = scope if agrees or len(owners) < 2 else replace(scope, sheet=None)
    trial = resolve_update(Trial(start, choices), statements)
    trial.doubts, trial.exact = [], False
    trial.named = [person.name for each in statements for person in each.nouns(Person) if person.name]
    changed = trial.game != (scope.sheet.game if scope.sheet else None)
    if changed:
        trial.notes.append(f"Took it that: {_summary(trial.sheet, scope)}.")
    return trial, changed


def _summary(sheet: Sheet | None, scope: Scope) -> str:
    writer, before = Writer(scope.edition), scope.position
    players = [p for p in (sheet.position.players if sheet else ()) if not before or p not in before.players]
    return "; ".join(
        ", ".join([f"{player.name} {writer.money(player.cash)}", writer.place(player.square), *writer.holdings(player)])
        for player in players
    )


def _notes(trial: Trial, line: _Line) -> tuple[str, ...]:
    notes = [f"Read “{word.typed}” as {word.guess}." for word in line.words if word.is_mended]
    notes += trial.notes
    plain = [word for word in line.words if not isinstance(word, Noun) and word.text.isalpha() and not word.guess]
    unknown = [word for word in plain if not (is_ordinary(word.text) or word.text in lexicon_of(trial.edition).names)]
    if left_out := [*trial.left_out, *unknown]:
        notes.append(f"Answered without {', '.join(dict.fromkeys(f'“{word.typed[:30]}”' for word in left_out[:6]))}.")
    return tuple(dict.fromkeys(notes))
