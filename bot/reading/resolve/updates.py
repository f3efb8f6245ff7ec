"""Statements to events."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ....analysis.play import bill
from ....analysis.play import events as e
from ....analysis.position import Trade
from ..errors import ReadingError
from ..meaning import Act, Role, Statement
from ..nouns.terms import Term
from ..nouns.words import Buildings, Deeds, Dice, JailCards, Noun, Number, Person, SideDeal, Word
from ..scope import TURN
from . import balances, holdings, money, moves, works
from .agreements import say_left_out
from .moves import TRIP_ACTS, Trip
from .trades import TRADE_ACTS, settle_trade
from .trial import NO_GAME, Trial
from .waivers import in_place_of_rent, waive, waivers_in
from .works import WORKS

FACTS = (Act.NAME, Act.HAS, Act.CASH, Act.AT, Act.JAILED, Act.ONLY, Act.TURN, Act.ENTRY_END)
MANAGING = (Act.UNDO, Act.REDO, Act.END)  # These are about the log, and are the caller's to carry out.
_DENIALS = (Act.STAY, Act.LACKS, Act.PASS, Act.WAIVE)  # They are told with a "not".
_PRICED = (*TRADE_ACTS, *WORKS, Act.PAY, Act.COLLECT, Act.MORTGAGE, Act.LIFT, Act.DRAW)  # Of deeds and amounts both.
# The acts that can use each of the nouns that matter. In any other, the noun is left out, and the reply names it.
_USED_BY: dict[type[Word], tuple[Act, ...]] = {
    Number: (*_PRICED, *TRIP_ACTS, Act.JACKPOT, Act.POT, Act.CASH, Act.BAIL),
    Deeds: (*_PRICED, Act.ROLL, Act.AT, Act.HAS, Act.LACKS, Act.PASS),
    Buildings: (*WORKS, Act.HAS),
    Dice: TRIP_ACTS,
    SideDeal: (*TRADE_ACTS, Act.HAS, Act.LACKS, Act.WAIVE),
    JailCards: (*TRADE_ACTS, Act.HAS, Act.LACKS, Act.USECARD, Act.GETCARD, Act.DRAW),
}


def resolve_update(trial: Trial, statements: Sequence[Statement]) -> Trial:
    trial.in_passing = [
        person.name
        for each in statements
        for person in (each.nouns(Person, Role.X) if _counts(each) else each.nouns(Person))
        if person.name and person.name != trial.me
    ]
    headings = [each for each in statements if each.act is Act.NAME and each.says(Term.HEADING)]
    trial.headed = [person.name for each in headings for person in each.nouns(Person) if person.name]
    named = [person.name for each in statements for person in each.nouns(Person, Role.WHO) if person.name]
    speaks_of_self = any(person.name == trial.me for each in statements for person in each.nouns(Person))
    trial.instead = [] if trial.exact or speaks_of_self else named[:1]
    trial.statements = statements
    if any(_counts(each) and _act_of(each) is Act.GIVE for each in statements):
        trial.waivers = waivers_in(trial, [each for each in statements if each.happened])
    trip: Trip | None = None
    legs: list[Statement] = []
    offerer, supposing = None, False
    statements = (*statements, Statement(Act.LINE_END))
    for told, following in zip(statements, (*statements[1:], statements[-1]), strict=True):
        statement = replace(told, happened=False) if _is_a_remark(trial, told) else told
        if statement.act is Act.HAS and not trial.exact and statement.phrase.first("[1-4] on "):
            statement = works.with_counts(statement)
        act, trial.following = _act_of(statement), following
        if _counts(statement):
            if trip and act not in TRIP_ACTS:
                moves.finish_trip(trial, trip)
                trip = None
            if legs and Act.GIVE not in (act, trial.following.act if act is Act.NAME else None):
                _finish_trade(trial, legs, offerer)
                legs, offerer = [], None
            if act not in (*WORKS, Act.HAS):
                works.finish(trial)
            if act not in FACTS:
                trial.finish_levels()
            if act is Act.GIVE or (act is Act.NAME and (legs or offerer)):
                legs.append(statement)
            elif act is Act.OFFER:
                offerer = trial.actor(statement)
            elif act in TRIP_ACTS:
                trip = moves.add_to_trip(trial, trip, statement)
            else:
                _HANDLERS[act](trial, Statement(act, statement.words, statement.roles))
        _account_for(trial, statement)
        is_qualified = following.says(Term.BYGONE) or following.phrase.first("(?<=^ )(?:if|unless) ")
        runs_on = is_qualified and statement.words and statement.words[-1].text not in ",.!"
        if (supposing or runs_on or statement.says(Term.BYGONE)) and _counts(statement) and statement.words:
            trial.suspect("Has that happened?")
        supposing = (
            statement.says(Term.SUPPOSING) or statement.says(Term.BYGONE) or (supposing and act is not Act.ENTRY_END)
        )
    return trial


def _counts(statement: Statement) -> bool:
    return statement.happened and statement.act not in (Act.CHAT, Act.ASK, *MANAGING)


def _is_a_remark(trial: Trial, statement: Statement) -> bool:
    """Only the banker has a use for a deed's being declined. An exception belongs to the clause before it."""
    is_an_exception = bool(deeds := statement.nouns(Deeds)) and {*deeds, *statement.nouns(Buildings)} <= {*trial.heeded}
    return is_an_exception or (statement.act is Act.PASS and not (trial.exact or (trial.game and trial.game.banker)))


def _act_of(statement: Statement) -> Act:
    """Buying and selling are building where they are of houses, and trading where they are with a player."""
    act = statement.act
    if act in (Act.BUY, Act.SELL) and statement.nouns(Buildings):
        return Act.BUILD if act is Act.BUY else Act.DEMOLISH
    seller = [person for person in statement.nouns(Person, Role.FROM) if person.text != "BANK"]
    return Act.GIVE if act in TRADE_ACTS and (act is not Act.BUY or seller) else act


def _finish_trade(trial: Trial, legs: list[Statement], offerer: str | None) -> None:
    if not trial.game:
        raise ReadingError(NO_GAME)
    proposal = in_place_of_rent(trial, trial.waivers, settle_trade(trial, legs))
    if rent := _as_rent(trial, proposal.trade):
        trial.do(rent)
        return
    if proposal.asks_price:
        raise ReadingError("For how much? Write it like: dog sold baltic to car for 100.")
    if trial.waivers or proposal.waives:
        is_a_part = trial.says(Term.PART_OF_A_DEBT) and not proposal.waives
        trial.suspect(f"Is that in place of {'part of' if is_a_part else 'all'} the rent?")
    elif len(proposal.trade.sides) == 1 and proposal.trade.squares:
        trial.suspect("Was nothing given in return?")
    trial.notes += map(say_left_out, proposal.left_out)
    trial.do(e.Offered(offerer, proposal.trade) if offerer else e.Traded(proposal.trade, proposal.waives))
    first = trial.one(legs[0], Role.TO if legs[0].act in (Act.GET, Act.BUY) else Role.FROM)
    trial.subject = first.name if first and first.name else trial.subject


def _as_rent(trial: Trial, trade: Trade) -> e.Paid | None:
    """ "gave sam 100 for connecticut" is the rent, if the token stands there and the rent is that."""
    for name in () if trial.exact or len(trade.parties) > 2 else trade.parties:
        owed = bill(trial.position, name, 0)
        if owed and trade.squares == trade.received_by(name) == {owed.square} and trade.paid_by(name) == owed.amount:
            return e.Paid(name, owed.creditor, owed.amount, owed.reason)
    return None


def _account_for(trial: Trial, statement: Statement) -> None:
    """No noun is dropped: one that the reading did not use is named, and some are worth a tap."""
    counts = _counts(statement)
    for word, role in zip(statement.words, statement.roles, strict=True):
        if isinstance(word, Person) and word.name:
            trial.named.append(trial.name_of(word))
        if word.is_mended:
            trial.notes.append(f"Read “{word.typed}” as {word.guess}.")
        acts = _USED_BY.get(type(word))
        if acts and word not in trial.heeded and not (counts and role is not Role.X and _act_of(statement) in acts):
            trial.left_out.append(word)
            if counts and isinstance(word, Number | Dice | Buildings):
                trial.loose_ends.append(word)
    takes_back = statement.phrase.first(f"(?<=^ ){Term.CORRECTING.pattern}") and statement.words[0].start
    if trial.events and (takes_back if counts else statement.says(Term.CORRECTING)):
        trial.suspect("That seems to correct itself. If this is not it, tell me again.")
    if counts and statement.says(Term.EITHER):
        raise ReadingError("That gives a choice. Say which it is.")
    if counts and statement.words and _is_hedged(statement):
        trial.suspect("Has that happened?")


def _is_hedged(statement: Statement) -> bool:
    """A hedge after the last noun is a remark on what happened: "paid sam 50, dont ask"."""
    if statement.act in _DENIALS:
        return statement.says(Term.NOT_DECLINING)
    nouns = [word.start for word in statement.words if isinstance(word, Noun)] or [statement.words[-1].end]
    hedges = [found.of(Word)[0].start for found in statement.phrase.find(Term.HEDGE.pattern)]
    hedges += [0] if statement.words[0].start == 0 and statement.words[0].text in ("where", "which") else []
    return any(start < nouns[-1] for start in hedges) or statement.phrase.first(r"(?<!\? )\? $|jk ") is not None


def _name(trial: Trial, statement: Statement) -> None:
    (person,) = statement.nouns(Person)
    name = trial.name_of(person)
    # A slip of the thumb, unless the line gives cash as a new player's would.
    trial.subject = person.typed.lower() if person.guess and trial.following.act is Act.CASH else name
    trial.is_presumed = False


def _join(trial: Trial, statement: Statement) -> None:
    people = statement.nouns(Person, Role.WHO)
    names = [each.typed.lower() if each.guess and not trial.exact else trial.name_of(each) for each in people]
    for name in names or [trial.subject or trial.me]:
        if name not in trial.players:
            if trial.scope.sheet:
                trial.suspect(f"{name} has no seat yet.")
            trial.do(e.Joined(name))
        trial.subject = trial.seat(name)


def _claim(trial: Trial, statement: Statement) -> None:
    names = [person.name for person in statement.nouns(Person, Role.WHO) if person.name and person.text == "WHO"]
    if len(names) != 1:
        raise ReadingError("Which player are you? Write it like: i am dog.")
    trial.claim(trial.seat(names[0], fact=True))
    trial.subject = trial.me


def _order(trial: Trial, statement: Statement) -> None:
    names = tuple(trial.seat(trial.name_of(person), fact=True) for person in statement.nouns(Person))
    trial.do(e.Ordered(names))
    if ("", TURN) in trial.guesses:
        trial.do(e.ToMove(names[0]))
        trial.guesses.add(("", TURN))


def _leave(trial: Trial, statement: Statement) -> None:
    person = trial.one(statement, Role.WHO)
    name = trial.rival(trial.name_of(person) if person else trial.subject or trial.me)
    trial.suspect(f"Is {name} leaving the table for good?")
    trial.do(e.Left(name))
    trial.subject = None


def _end_entry(trial: Trial, statement: Statement) -> None:
    trial.entry = []
    if statement.act is Act.LINE_END:
        for name, cash in trial.cash.items():
            if name in trial.players:
                trial.do(e.HasCash(name, cash))
        trial.cash, trial.named = {}, []


_HANDLERS: dict[Act, Callable[[Trial, Statement], None]] = {
    **dict.fromkeys((Act.PAY, Act.COLLECT), money.pay),
    **dict.fromkeys((Act.JACKPOT, Act.POT), balances.pot),
    **dict.fromkeys(WORKS, works.tell),
    **dict.fromkeys((Act.MORTGAGE, Act.LIFT), holdings.mortgage),
    **dict.fromkeys((Act.BAIL, Act.USECARD), moves.leave_jail),
    **dict.fromkeys((Act.ENTRY_END, Act.LINE_END), _end_entry),
    Act.CASH: balances.cash,
    **dict.fromkeys((Act.BUST, Act.CONCEDE), balances.bust),
    Act.BUY: holdings.buy,
    Act.PASS: holdings.decline,
    Act.WAIVE: waive,
    Act.HAS: holdings.has,
    Act.LACKS: holdings.lacks,
    Act.ONLY: holdings.only,
    Act.GETCARD: moves.get_jail_card,
    Act.DRAW: moves.draw,
    Act.NAME: _name,
    Act.JOIN: _join,
    Act.CLAIM: _claim,
    Act.ORDER: _order,
    Act.LEAVE: _leave,
    Act.TURN: lambda trial, statement: trial.do(e.ToMove(trial.actor(statement))),
    Act.REFUSE: lambda trial, statement: trial.do(e.Refused(trial.actor(statement))),
}
