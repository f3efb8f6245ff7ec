"""Payments. What is left unsaid of one follows from where the token stands."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from ....analysis.board import FREE_PARKING, GO, Effect
from ....analysis.errors import IllegalError
from ....analysis.play import Due, Reason, Wait, bill, is_agreed
from ....analysis.play import Effect as Outcome
from ....analysis.play import events as e
from ....analysis.position import Trade, Transfer
from ..errors import ReadingError
from ..meaning import Act, Role, Statement
from ..nouns.terms import Term
from ..nouns.words import Buildings, Deeds, Named, Number, Person
from .banker import is_awaited
from .deeds import one_square
from .trial import Trial

Party = str | None  # None is the bank.
_FACTORS = {"double": 2, "doubled": 2, "twice": 2, "half": 0.5}
_TO_A_STRANGER = r"(?:gave|gives|paid|pays|sent|tipped|\$?\d+ to) (?:the|an?|MY|HIS|HER) [a-z]+ "
HOW_MUCH = "Who was paid, and how much? Write it like: me paid dog 200."


def pay(trial: Trial, statement: Statement) -> None:
    collecting = statement.act is Act.COLLECT
    payers, payees = _sides(trial, statement, collecting)
    if payers == payees == [trial.me] and not collecting and trial.position[trial.me].in_jail:
        payees = []  # "paid me 50" for "paid my 50"
    numbers = statement.nouns(Number)
    is_signed = not (collecting or statement.phrase.first("for - "))  # "sam -50", but never a price.
    amounts = [each.value if each.negative and is_signed and not each.fault else each.amount for each in numbers]
    if statement.says(Term.REPAIRS) and (repairs := _repairs(trial, payers, amounts)):
        at_a_rate = statement.says(Term.EACH) or bool(statement.nouns(Buildings))
        if at_a_rate or trial.choices.choose("Was that in all, or for each house?", {"In all": False, "Each": True}):
            amounts, trial.repaired = [repairs], True
    if not numbers and statement.says(Term.NOT_THE_USUAL):
        amounts = [_scaled(trial, statement, payers)]
    if collecting and not payers:
        for payee in payees:
            _collect(trial, statement, payee, one_amount(amounts))
    elif not payees:
        for payer in payers:
            _pay_out(trial, statement, payer, one_amount(amounts))
    else:
        pairs = [(payer, payee) for payer in payers for payee in payees]
        if len(pairs) > 1 and len(amounts) == 2 and max(amounts) == min(amounts) * len(pairs):
            amounts = [min(amounts)]  # "50 each, 150 in all"
        each = amounts if len(amounts) == len(pairs) else [one_amount(amounts)] * len(pairs)
        for (payer, payee), amount in zip(pairs, each, strict=True):
            _between(trial, statement, payer, payee, amount)


def _repairs(trial: Trial, payers: Sequence[Party], amounts: Sequence[int]) -> int | None:
    """The whole bill, where only its rate for each house is given."""
    cards = trial.edition.chance + trial.edition.community_chest
    fitting = [card for card in cards if card.effect is Effect.REPAIRS and card.amount in amounts]
    return trial.position.repairs(payers[0], fitting[0]) if fitting and payers and payers[0] else None


def _scaled(trial: Trial, statement: Statement, payers: Sequence[Party]) -> int:
    """Double or half the rent. "Double" may only be a remark on a bare set's, so it takes a tap."""
    factors = [factor for word in statement.words if (factor := _FACTORS.get(word.typed.lower().partition(" ")[0]))]
    owed = _owed(trial, statement, payers[0]) if len(factors) == len(payers) == 1 and payers[0] else None
    if not (owed and owed.creditor):
        raise ReadingError(HOW_MUCH)
    if e.Paid(owed.player, owed.creditor, scaled := int(owed.amount * factors[0]), owed.reason) in _banked(trial):
        return scaled
    amounts = {trial.edition.money(each): each for each in (scaled, owed.amount)}
    return trial.choices.choose("How much was paid?", amounts)


def one_amount(amounts: Sequence[int]) -> int | None:
    if len(set(amounts)) > 1:
        raise ReadingError("That gives more than one amount. Which was paid?")
    return amounts[0] if amounts else None


def _sides(trial: Trial, statement: Statement, collecting: bool) -> tuple[list[Party], list[Party]]:
    """Who pays and who is paid. The subject's side is never empty."""
    own_role, other_role = (Role.TO, Role.FROM) if collecting else (Role.FROM, Role.TO)
    own, others = statement.nouns(Person, own_role), statement.nouns(Person, other_role)
    known = next((trial.name_of(person) for person in others if person.name), None)

    def parties(people: Sequence[Person], but: str | None) -> list[Party]:
        named = [person for person in people if person.name or person.text == "BANK"] or people[:1]
        return list(dict.fromkeys(None if each.text == "BANK" else trial.name_of(each, but) for each in named))

    if any(person.text == "ALL" for person in own):
        other_side = [name and trial.rival(name) for name in parties(others, None)]
        own_side: list[Party] = [name for name in trial.position.names if name not in other_side]
    else:
        if own:
            own_side = [name and trial.seat(name) for name in parties(own, known)]
        elif known and known == trial.subject and known != trial.me:
            own_side = [trial.rival(trial.me)]  # "sam landed on it, got 50 off him"
        else:
            own_side = [trial.actor(statement, own_role)]
        if any(person.text == "ALL" for person in others):
            other_side = [name for name in trial.position.names if name not in own_side]
        else:
            other_side = [name and trial.rival(name) for name in parties(others, own_side[0])]
        trial.subject = own_side[0] or next(iter(other_side), None)
    return (other_side, own_side) if collecting else (own_side, other_side)


def _owed(trial: Trial, statement: Statement, payer: str) -> Due | None:
    """The rent or the tax on the square that is named, or else where the token stands."""
    position = trial.position
    stated = bool(statement.nouns(Number))
    squares = statement.nouns(Named) or ([] if stated else statement.nouns(Named, Role.X))
    named = [each for each in squares if isinstance(each, Deeds) or each.text == "TAX"]
    if named and (here := position[payer].square) not in named[0].squares:
        position = position.with_player(payer, square=one_square(trial, named[0], here))
    rolls = [sum(each.dice) for each in trial.events if isinstance(each, e.Rolled) and each.player == payer]
    owed = bill(position, payer, rolls[-1] if rolls else 0 if stated else None)
    if named and not owed:
        square = position.edition[position[payer].square]
        raise IllegalError("nothing_owed", f"I have nothing for {payer} to pay on {square.name}.", (square.index,))
    return owed


def _settles_as_agreed(trial: Trial, statement: Statement, payer: str, payee: Party = None) -> bool:
    """Rent with no amount, where the token stands, goes by any agreement that covers it."""
    owed = bill(trial.position, payer, 0) if is_agreed(trial.position, payer) else None
    is_here = owed and all(owed.square in each.squares for each in statement.nouns(Deeds))
    if settles := bool(owed and is_here and payee in (None, owed.creditor)):
        trial.do(e.Settled(payer))
    return settles


def _as_sale(trial: Trial, statement: Statement, payer: Party, payee: Party, amount: int) -> e.Traded | None:
    """ "paid jo 250 for bow street" buys it, unless that is its rent."""
    found = statement.phrase.first("for (?:the |HIS |HER |MY )?DEED ")
    if not (found and payer and payee) or statement.says(Term.RENT):
        return None
    deeds = trial.position[payee].deeds & set(found.of(Deeds)[0].squares)
    if not deeds or trial.position.rent(min(deeds)) == amount or trial.position[payer].square in deeds:
        return None
    sale = e.Traded(Trade([Transfer(payer, payee, cash=amount), Transfer(payee, payer, deeds)]))
    return trial.choices.choose("Was that for the deed, or its rent?", {"For the deed": sale, "Rent": None})


def _between(trial: Trial, statement: Statement, payer: Party, payee: Party, amount: int | None) -> None:
    reason = Reason.RENT if statement.says(Term.RENT) and payee else None
    if payer is None and payee:
        _collect(trial, statement, payee, amount)
    elif payee is None and payer and (amount is None or statement.says(Term.TAX) or statement.says(Term.FINE)):
        _pay_out(trial, statement, payer, amount)
    elif payer and not payee and amount is not None and restates(trial, payer, -amount):
        return
    elif amount is not None and (sale := _as_sale(trial, statement, payer, payee, amount)):
        trial.do(sale)
    elif amount is not None:
        _book(trial, statement, e.Paid(payer, payee, amount, reason))
    elif payer and _settles_as_agreed(trial, statement, payer, payee):
        return
    elif payer and (owed := _owed(trial, statement, payer)) and owed.creditor == payee:
        _book(trial, statement, e.Paid(payer, payee, owed.amount, owed.reason))
    else:
        raise ReadingError(HOW_MUCH)


def _pay_out(trial: Trial, statement: Statement, payer: Party, amount: int | None) -> None:
    """A payment that names no payee."""
    if payer is None:
        if not (card := trial.game.due(Wait.CARD) if trial.game else None):
            raise ReadingError(HOW_MUCH)
        _collect(trial, statement, card.player, amount)
        return
    if trial.game and (debt := trial.game.due(Wait.DEBT)) and debt.player == payer and amount in (None, debt.amount):
        trial.do(e.Settled(payer))
        return
    player, edition, moved = trial.position[payer], trial.edition, any(each.player == payer for each in trial.moves)
    tax, rent, signed = statement.says(Term.TAX), statement.says(Term.RENT), statement.phrase.first(r"- \$?\d+ ")
    fine = statement.says(Term.FINE) and not rent
    if amount is not None and restates(trial, payer, -amount):
        return
    if amount is None and not tax and _settles_as_agreed(trial, statement, payer):
        return
    owed = None if amount is not None and (tax or fine or (signed and not rent)) else _owed(trial, statement, payer)
    fits = owed and (amount in (None, owed.amount) or rent or statement.nouns(Deeds) or moved)
    if owed and fits and not (tax and owed.creditor) and not (rent and not owed.creditor):
        _book(trial, statement, e.Paid(payer, owed.creditor, owed.amount if amount is None else amount, owed.reason))
    elif (
        player.in_jail
        and amount in (None, edition.jail_fine)
        and not (tax or rent or signed)
        and (
            statement.says(Term.BAIL)
            or statement.phrase.first(r"(?:the|HIS|HER|MY) \$?\d+ ")
            or trial.choices.choose("Was that to get out of jail?", {"To get out": True, "Still in jail": False})
        )
    ):
        trial.do(e.PaidBail(payer))
    elif amount is None and tax:
        taxes = {square.name: trial.position.tax(payer, square.index) for square in edition.squares if square.tax}
        _book(trial, statement, e.Paid(payer, None, trial.choices.choose("Which tax?", taxes), Reason.TAX))
    elif amount is None:
        raise ReadingError(HOW_MUCH)
    elif rent:
        owner = trial.pick_player("Who was the rent paid to?", but=payer)
        _book(trial, statement, e.Paid(payer, owner, amount, Reason.RENT))
    elif moved and edition[player.square].price == amount and not trial.position.owner(player.square):
        trial.do(e.Bought(payer, frozenset({player.square})))
    else:
        has_a_payee = trial.in_passing or statement.phrase.first(_TO_A_STRANGER)
        if (has_a_payee and not (tax or fine)) or (statement.says(Term.EACH) and not trial.repaired):
            trial.suspect("Was that paid to the bank?")
        _book(trial, statement, e.Paid(payer, None, amount, Reason.TAX if tax else None if signed else Reason.FINE))


def _collect(trial: Trial, statement: Statement, payee: Party, amount: int | None) -> None:
    """Money that comes from the bank, unless it is rent."""
    if payee is None:
        raise ReadingError(HOW_MUCH)
    if amount is not None and restates(trial, payee, amount):
        return
    position, rent = trial.position, statement.says(Term.RENT) or bool(statement.nouns(Deeds))
    movers = [name for name in position.names if any(each.player == name for each in trial.moves)]
    owed = next(filter(None, (bill(position, name, 0) for name in movers)), None)
    square = position[payee].square if payee in movers else None
    if owed and owed.creditor and (amount == owed.amount or ((rent or amount is None) and owed.amount)):
        _book(trial, statement, e.Paid(owed.player, owed.creditor, amount or owed.amount, Reason.RENT))
    elif square == FREE_PARKING and position.rules.jackpot:
        trial.do(e.WonPot(payee, amount))
    elif amount is None and (square == GO or statement.phrase.first("GO |salary ")):
        trial.do(e.PassedGo(payee, square == GO))
    elif amount is None:
        raise ReadingError("How much was it? Write it like: dog collected 50.")
    elif rent:
        _book(trial, statement, e.Paid(trial.pick_player("Who paid the rent?", but=payee), payee, amount, Reason.RENT))
    else:
        if statement.says(Term.EACH):
            trial.suspect("Was that from the bank?")
        _book(trial, statement, e.Paid(None, payee, amount))


def _last_effect(trial: Trial) -> Outcome | None:
    return next((each for each in reversed(trial.entry) if not isinstance(each.event, e.Moved)), None)


def last_gain(trial: Trial, name: str) -> int:
    last = _last_effect(trial)
    is_there = last and name in last.before.names and name in last.after.names
    return last.after[name].cash - last.before[name].cash if last and is_there else 0


def restates(trial: Trial, name: str, gain: int) -> bool:
    """Whether an amount only repeats what the line has just moved: "bought baltic, paid 60"."""
    if not (last := _last_effect(trial)) or last_gain(trial, name) != gain:
        return False
    if isinstance(last.event, e.Paid):
        payment = e.Paid(None, name, gain) if gain > 0 else e.Paid(name, None, -gain)
        if trial.game and is_awaited(trial.game, payment):
            return trial.choices.choose("Was that the card?", {"The card": False, "Not the card": True})
        _count_once(trial, abs(gain))
    return True


def _since_the_roll(effects: Sequence[Outcome]) -> list[e.Event]:
    return list(takewhile(lambda event: not isinstance(event, e.Rolled), (each.event for each in reversed(effects))))


def _banked(trial: Trial) -> list[e.Paid]:
    """What the banker has paid by itself, in this line and since its last roll."""
    return [each for each in _since_the_roll(trial.effects) if isinstance(each, e.Paid) and each not in trial.events]


def _count_once(trial: Trial, amount: int) -> None:
    trial.notes.append(f"Counted the {trial.edition.money(amount)} once.")


def _book(trial: Trial, statement: Statement, payment: e.Paid) -> None:
    """A payment is booked once, however often the entry or the table tells of it."""
    payment = replace(payment, collected=statement.act is Act.COLLECT)

    def is_same(other: e.Event) -> bool:
        return isinstance(other, e.Paid) and replace(other, reason=payment.reason) == payment

    def is_between(other: e.Paid) -> bool:
        return (other.payer, other.payee, other.reason) == (payment.payer, payment.payee, Reason.RENT)

    if trial.game and is_awaited(trial.game, payment):
        trial.do(payment)
    elif any(map(is_same, _banked(trial))):
        return  # The receipt has it.
    elif any(map(is_same, _since_the_roll(trial.entry))):
        if statement.nouns(Number):
            _count_once(trial, payment.amount)
    elif trial.game and trial.game.due(Wait.DEBT) and not trial.exact and trial.says(Term.A_CARD):
        raise ReadingError("The debt comes first. Once it is settled, tell me the card.")
    elif any(is_same(each) and not (own and each.collected == payment.collected) for each, own in trial.scope.reported):
        trial.repeats.append(payment)
    elif (
        not (rent := next(filter(is_between, _banked(trial)), None)) or trial.exact or _is_as_well(trial, rent, payment)
    ):
        trial.do(payment)


def _is_as_well(trial: Trial, rent: e.Paid, payment: e.Paid) -> bool:
    """Another amount, just after the banker has taken the rent, is most often a slip."""
    taken, said = map(trial.edition.money, (rent.amount, payment.amount))
    return trial.choices.choose(f"The rent is {taken}, not {said}. What was paid?", {taken: False, "Both": True})
