"""Letting a player off, for nothing or for goods: a debt is struck off, and rent that has been paid goes back."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ....analysis.play import Due, Reason, Wait, bill
from ....analysis.play import events as e
from ..errors import ReadingError
from ..meaning import Act, Role, Statement
from ..nouns.terms import Term
from ..nouns.words import Number, Person, Phrase
from ..query import Proposal
from .trial import Trial

NO_RENT = "I have no such rent as just paid or owed."
_LATER = "next |future |later |from now |ever |again "


def waive(trial: Trial, statement: Statement) -> None:
    if statement in trial.waivers:  # The trade sees to it.
        return
    if trial.exact:
        debt = trial.game.due(Wait.DEBT) if trial.game else None
        trial.do(e.Waived(trial.subject or (debt and debt.creditor) or trial.me))
        return
    owners, visitors = (_named(trial, statement, role) for role in (Role.WHO, Role.TO))
    amounts = {number.value for number in statement.nouns(Number)}
    if debt := _debt(trial, owners, visitors):
        trial.suspect("Is the whole debt forgiven?")
        trial.do(e.Waived(str(debt.creditor)))
    elif rent := min(_rents(trial, owners, visitors), key=lambda each: each.amount not in amounts, default=None):
        if _refund(rent) in _payments(trial):
            trial.repeats.append(_refund(rent))
            return
        trial.suspect("That rent has been paid. Should it go back?")
        trial.do(_refund(rent))
    elif not trial.events:
        raise ReadingError(f"{NO_RENT} So there is nothing to change.")


def waivers_in(trial: Trial, statements: Sequence[Statement]) -> list[Statement]:
    """Those that put a trade in place of rent that has fallen due, and neither deny that nor speak of rent to come."""
    if trial.exact:
        return [each for each in statements if each.act is Act.WAIVE and each.words[0].text == "instead"]
    found = []
    for each in statements:
        said = each.phrase.first(Term.LETTING_OFF.pattern)
        is_denied = Term.DENIAL.is_in(Phrase(each.words[: said.span().start][-3:])) if said else False
        if (said or each.act is Act.WAIVE) and not (is_denied or each.phrase.first(_LATER)):
            found.append(each)
    return found


def in_place_of_rent(trial: Trial, waivers: Sequence[Statement], proposal: Proposal) -> Proposal:
    """An open debt is struck off. Rent that was paid where the token still stands becomes the price."""
    trade = proposal.trade
    if not ((waivers or _is_offered_up(trial, proposal)) and trial.game and trial.game.banker) or proposal.side_deals:
        return proposal
    givers = [giver for giver, _ in trade.sides]
    amounts = {
        n.value for each in waivers for f in each.phrase.find(f"{Term.LETTING_OFF.pattern}.*") for n in f.of(Number)
    }
    debt = _debt(trial, trade.parties, givers)
    rents = [
        rent
        for rent in _rents(trial, trade.parties, givers)
        if _refund(rent) not in _payments(trial)
        and (owed := bill(trial.position, str(rent.payer), 0))
        and owed.creditor == rent.payee
    ]
    if not (debt or rents):
        raise ReadingError(f"{NO_RENT} Give the price in cash instead.")
    owner, amount = (str(debt.creditor), debt.amount) if debt else (str(rents[0].payee), rents[0].amount)
    parts = [found.of(Number)[0].amount for each in waivers for found in each.phrase.find(Term.PART_OF_A_DEBT.pattern)]
    if debt and len(parts) == 1 and parts[0] < amount and len(trade.parties) == 2:  # A sale, with the debt still open.
        besides = 0 if abs(trade.paid_by(owner)) == parts[0] else trade.paid_by(owner)
        if besides:
            trial.notes.append(f"With the cash, the price comes to {trial.edition.money(parts[0] + besides)}.")
        return replace(proposal, trade=trade.priced(owner, parts[0] + besides), asks_price=False)
    is_a_part = len(amounts) == 1 and any(each.phrase.first("missing |remaining ") for each in waivers)
    if debt and is_a_part and (part := min(amounts)) < amount and len(trade.parties) == 2:  # The rest is paid.
        return replace(proposal, trade=trade.priced(debt.player, amount - part), asks_price=False, waives=True)
    if amounts - {amount} or len(trade.parties) > 2:
        raise ReadingError(
            "I can put a deal between two only in place of a whole rent. Give the price in cash instead."
        )
    price = 0 if amounts and trade.paid_by(owner) == amount else trade.paid_by(owner)  # It only names the rent.
    if not debt:
        trial.notes.append(f"The {trial.edition.money(amount)} rent has been paid, so this has it handed back.")
    return replace(
        proposal, trade=trade.priced(owner, price if debt else price + amount), asks_price=False, waives=bool(debt)
    )


def _is_offered_up(trial: Trial, proposal: Proposal) -> bool:
    """Nobody hands their creditor deeds for nothing, and still owes the debt."""
    trade, debt = proposal.trade, trial.game.due(Wait.DEBT) if trial.game else None
    is_a_gift = bool(debt and trade.squares and [*trade.sides] == [(debt.player, debt.creditor)])
    return is_a_gift and not (trial.exact or proposal.asks_price or trade.paid_by(trade.parties[0]))


def _debt(trial: Trial, owners: Collection[str], visitors: Collection[str]) -> Due | None:
    debt = trial.game.due(Wait.DEBT) if trial.game else None
    return debt if debt and debt.creditor in owners and debt.player in visitors else None


def _rents(trial: Trial, owners: Collection[str], visitors: Collection[str]) -> list[e.Paid]:
    return [
        each
        for each in _payments(trial)
        if each.reason is Reason.RENT and each.payee in owners and each.payer in visitors
    ]


def _refund(rent: e.Paid) -> e.Paid:
    return e.Paid(rent.payee, rent.payer, rent.amount)


def _payments(trial: Trial) -> list[e.Paid]:
    """The latest first."""
    events = [*(each.event for each in reversed(trial.effects)), *(each for each, _ in trial.scope.reported)]
    return [each for each in events if isinstance(each, e.Paid)]


def _named(trial: Trial, statement: Statement, role: Role) -> Collection[str]:
    """Where nobody is, it may be anybody."""
    return [trial.name_of(person) for person in statement.nouns(Person, role) if person.name][:1] or trial.players
