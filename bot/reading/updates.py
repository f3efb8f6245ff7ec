"""A position, or changes to one: every way of taking the text is tried on the game, and their chances are pooled."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from ...analysis.errors import MonopolyError
from ...analysis.play import Effect, Event
from ...analysis.play.events import Correction, Paid
from .asides import passed_over
from .errors import ReadingError
from .exact.grammar import parse
from .exact.writer import Writer
from .meaning import Act, Meaning, Statement
from .nouns.line import find_words
from .nouns.terms import Term
from .nouns.words import Word
from .resolve.choices import Choices, is_only_unaffordable, told_apart
from .resolve.pools import Pool, pool_readings
from .resolve.sense import is_an_echo, weigh
from .resolve.trial import Trial
from .resolve.updates import MANAGING, resolve_update
from .scope import Scope, Sheet

SURE = 0.85  # Set on lines that were not trained on, as docs/reading.md describes.
WORTH_OFFERING = 0.03
AS_A_WORD = 0.25  # What is left of a reading's chance when it takes a player's name as an ordinary word.
IDLE = 0.3  # The weight of reading nothing, where the whole line looks nothing like an update.
MOST_LOOSE_WORDS = 160
MOST_LINES = 80
EXAMPLE = "Write it like: dog bought kentucky, or me 720 at go, pinks 2h."


@dataclass(frozen=True)
class Update:
    """One outcome. `sheet` is None if there is still no game. `repeats` are payments that were not booked again."""

    sheet: Sheet | None
    events: tuple[Event, ...] = ()
    effects: tuple[Effect, ...] = ()
    notes: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    repeats: tuple[Paid, ...] = ()
    managing: Act | None = None
    sense: float = 1.0
    foreign: str = ""  # The edition whose names the line used, if not this one.
    label: str = ""  # What sets it apart from the other answers to a question.

    @property
    def key(self) -> Hashable:
        return self.sheet and (self.sheet.game, frozenset(self.sheet.seats.items())), self.managing, self.repeats


@dataclass(frozen=True)
class Heard:
    """The outcomes worth showing, the likeliest first. With none, the text tells of nothing that has happened.

    `question` is set unless the first is certain. `unread` has each line of a paste that was left out, and why.
    """

    updates: Sequence[Update] = ()
    question: str | None = None
    unread: Sequence[tuple[str, str]] = ()
    not_done: bool = False


def read_update(text: str, scope: Scope) -> Heard:
    """`text` is tidy. The scope's game is left as it is."""
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) > MOST_LINES:
        raise ReadingError(f"That is too much to follow at once. Send at most {MOST_LINES} lines at a time.")
    if len(lines) < 2:
        return _heard(_pools(_meanings(text, scope, MOST_LOOSE_WORDS), scope), scope)
    statements, unread, doubts, reached, allowance = list[Statement](), [], [], scope, MOST_LOOSE_WORDS
    subject: list[Statement] = []
    for line in lines:
        try:
            meanings = _meanings(line, reached, allowance)
            allowance -= 0 if meanings[0].exact else sum(len(each.words) + 1 for each in meanings[0].statements)
            pools = _pools([replace(m, statements=(*subject, *m.statements)) for m in meanings[:6]], reached)
            heard = _heard(pools, reached)
        except MonopolyError as error:
            unread.append((line, str(error)))
            continue
        if not heard.updates or heard.updates[0].managing:
            unread.append((line, "That has not happened." if heard.not_done else "I found nothing to record there."))
            continue
        best = next(pool for pool in pools if pool.found and _changes(pool.found[0].value, reached))
        statements += [*best.meaning.statements, Statement(Act.LINE_END)]
        doubts += [heard.question] if heard.question and len(best.found) == 1 else []
        subject = [each for each in best.meaning.statements if each.act is Act.NAME][-1:]
        reached = replace(reached, sheet=heard.updates[0].sheet)
    if not statements:
        raise ReadingError(" ".join(f"“{line[:40]}”: {why}" for line, why in unread[:3]))
    whole = _heard(_pools([Meaning(tuple(statements))], scope), scope)
    question = whole.question or next(iter(doubts), None) or ("Record the rest?" if unread else None)
    return replace(whole, question=question, unread=unread)


def is_exact(text: str, scope: Scope) -> bool:
    """Whether text is in the notation, and says whose doing it tells of."""
    entries = [entry for line in text.split("\n") for entry in _entries(find_words(line, scope, seating=True)[0])]
    parsed = [_parse(entry) for entry in entries]
    acts = {each.act for statements in parsed for each in statements or ()}
    telling = {Act.NAME, Act.CASH, Act.ORDER, Act.CLAIM, Act.LEAVE, Act.POT}
    if scope.sheet and scope.sheet.game.banker and "?" not in text:  # The banker knows who is to act.
        telling |= {Act.ROLL, Act.DRAW, Act.BUY, Act.PASS, Act.BAIL, Act.USECARD, Act.STAY, Act.BUST, Act.WAIVE}
    return None not in parsed and bool(acts & telling)


def write_events(events: Sequence[Event], scope: Scope, sheet: Sheet | None = None, *, escaped: bool = False) -> str:
    """The line for some events, plainly if that reads back, and otherwise with every name escaped.

    `sheet` is the one that they lead to, if the speaker claims a seat in it.
    """
    claimed = sheet.seats.get(scope.user) if sheet else None

    def written(writer: Writer) -> str:
        claim = [] if claimed in (None, scope.me) else [f"i am {writer.name(claimed)}"]
        return "; ".join([*map(writer.event, events), *claim])

    plain = written(Writer(scope.edition))
    if not escaped and _reads_back(plain, events, replace(scope, reported=())):
        return plain
    return written(Writer(scope.edition, escaped=True))


def _reads_back(line: str, events: Sequence[Event], scope: Scope) -> bool:
    try:
        wanted = Trial(scope, Choices())
        for event in events:
            wanted.do(event)
        heard = _heard(_pools(_meanings(line, scope, 0), scope), scope)
    except MonopolyError:
        return False
    reached = heard.updates[0].sheet if heard.updates else scope.sheet
    return heard.question is None and reached is not None and reached.game == wanted.game


def _entries(words: Sequence[Word]) -> list[list[Word]]:
    return [list(run) for parts, run in groupby(words, lambda word: word.text in (";", "|")) if not parts]


def _parse(entry: Sequence[Word]) -> tuple[Statement, ...] | None:
    return parse(entry, "actions", "facts", "seating")


def _meanings(line: str, scope: Scope, allowance: int) -> list[Meaning]:
    """`allowance` is how many words may go to the loose reader."""
    ways = [_entries(words) for words in find_words(line, scope, seating=True)]
    parsed = []
    for entries in ways:
        parsed.append(way := [_parse(entry) for entry in entries])
        if None not in way:
            return [Meaning(tuple(s for statements in way for s in (*(statements or ()), Statement(Act.ENTRY_END))))]
    loose = sum(len(entry) + 1 for entry, statements in zip(ways[0], parsed[0], strict=True) if statements is None)
    if loose > allowance:
        raise ReadingError(f"That is too much to follow at once. Send it in parts of under {MOST_LOOSE_WORDS} words.")
    meanings = [
        replace(each, chance=each.chance * (AS_A_WORD if place else 1))
        for place, entries in enumerate(ways[: max(60 // loose, 1)])
        for each in _loose(entries, parsed[place])
    ]
    return sorted([*meanings, _idle(ways[0], scope)], key=lambda each: -each.chance)


def _idle(entries: Sequence[Sequence[Word]], scope: Scope) -> Meaning:
    """Clause by clause, a story with sums in it can look like play. As a whole it seldom does."""
    from .loose.routes import likely_labels

    chance = likely_labels([word for entry in entries for word in entry], in_game=bool(scope.sheet))["update"]
    return Meaning((), IDLE * (1 - chance) ** 4, exact=False)


def _loose(entries: Sequence[Sequence[Word]], parsed: Sequence[tuple[Statement, ...] | None]) -> list[Meaning]:
    from .loose.clauses import BEAM, read_clauses  # The notation needs no model.

    beam = BEAM if sum(map(len, entries)) < 50 else 3
    so_far = [Meaning((), exact=False)]
    for entry, statements in zip(entries, parsed, strict=True):
        options = read_clauses(entry, "update", beam=beam) if statements is None else [Meaning(statements)]
        joined = [
            Meaning((*done.statements, *more.statements, Statement(Act.ENTRY_END)), done.chance * more.chance, False)
            for done in so_far
            for more in options
        ]
        so_far = sorted(joined, key=lambda each: -each.chance)[: 2 * beam]
    return so_far


def _outcome(scope: Scope, meaning: Meaning, choices: Choices) -> Update:
    trial = resolve_update(Trial(scope, choices, meaning.exact), meaning.statements)
    sense, notes = weigh(trial), list(trial.notes)
    if left_out := [word for word in trial.left_out if not is_an_echo(word, trial)]:
        notes.append(f"Left out {', '.join(dict.fromkeys(f'“{word.typed[:30]}”' for word in left_out[:6]))}.")
    if trial.events and scope.sheet:
        asides = [each for each in meaning.statements if each.act is Act.CHAT or not each.happened]
        notes += passed_over(each.words for each in asides if not any(is_an_echo(w, trial) for w in each.words))
    managing = next((each.act for each in meaning.statements if each.happened and each.act in MANAGING), None)
    doubts = [*trial.doubts, *(["Should I record this?"] if managing and trial.events else [])]
    return Update(
        trial.sheet,
        tuple(trial.events),
        tuple(trial.effects),
        tuple(dict.fromkeys(notes)),
        tuple(doubts),
        tuple(trial.repeats),
        None if trial.events else managing,
        sense,
        trial.foreign,
    )


def _changes(update: Update, scope: Scope) -> bool:
    return bool(update.events or update.managing or update.repeats or update.sheet != scope.sheet)


def _corrects(update: Update) -> bool:
    return any(isinstance(event, Correction) for event in update.events)


def _pools(meanings: Sequence[Meaning], scope: Scope) -> list[Pool[Update]]:
    return pool_readings(meanings, partial(_outcome, scope))


def _heard(pools: Sequence[Pool[Update]], scope: Scope) -> Heard:
    top = pools[0]
    real = [p for p in pools if p.found and p.chance >= WORTH_OFFERING and _changes(p.found[0].value, scope)]
    if top.refusal and not (real and real[0].chance > top.chance / 2):
        if not top.meaning.exact and any(each.says(Term.BYGONE) for each in top.meaning.statements):
            return Heard(not_done=True)  # It need not be legal in this game.
        raise top.refusal
    undone = [each for each in top.meaning.statements if not each.happened]
    is_live = scope.sheet and scope.sheet.game.banker  # Players say what they do as they do it: "I sell the houses".
    is_said_aloud = is_live and undone and not any(each.says(Term.HEDGE) or each.says(Term.OFFER) for each in undone)
    if not real or (real[0] is not top and real[0].chance < 1 - SURE and not is_said_aloud):
        return Heard(not_done=bool(undone))
    first = real[0]
    update = first.found[0].value
    if len(first.found) > 1 and (update.events or not update.repeats):  # "he paid me the 10" is whoever just did.
        question, labels = told_apart(first.found)
        options = [replace(each.value, label=label) for each, label in zip(first.found, labels, strict=True)]
        return Heard(options, question)
    is_forced = first.found[0].is_forced or any(
        is_only_unaffordable(p.refusal) and p.chance > WORTH_OFFERING for p in pools
    )
    if first.chance >= SURE and not (update.doubts or is_forced):
        return Heard([update])
    others = {each.value.key: each.value for pool in real for each in pool.found[:4]}
    options = list(({update.key: update} | others).values())[:4]
    if scope.sheet and scope.sheet.game.banker and not _corrects(update):  # A far-fetched one would do lasting harm.
        options = [each for each in options if not _corrects(each)]
    if any(each.managing for each in options):  # "Take back Sam's roll" names a player, but changes nothing of theirs.
        options = [each for each in options if each.managing or each.sheet != scope.sheet]
    return Heard(options, next(iter(options[0].doubts), "Is this right?"))
