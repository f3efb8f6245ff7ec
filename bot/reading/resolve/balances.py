"""What a player or the pot holds, and who has nothing left."""

from ....analysis.board import FREE_PARKING
from ....analysis.play import Wait, bill
from ....analysis.play import events as e
from ..errors import ReadingError
from ..meaning import Act, Role, Statement
from ..nouns.words import Number, Person
from .money import last_gain, one_amount, restates
from .trial import Trial


def cash(trial: Trial, statement: Statement) -> None:
    """One player's, everyone's, or a list in the order of play."""
    numbers, people = statement.nouns(Number), statement.nouns(Person, Role.WHO)
    amounts = [number.amount for number in numbers]
    if len(numbers) == 1 and len(groups := numbers[0].typed.split(",")) == len(trial.players) > 2:
        amounts = [int(group) for group in groups if group.isdigit()]  # "700,900,350" looks like one number.
    if not numbers and statement.phrase.first("broke |skint |no (?:cash|money) |nothing "):
        amounts = [0]
    if any(person.text == "ALL" for person in people):
        names = list(trial.position.names)
        amounts *= len(names) if len(amounts) == 1 else 1
    elif len(amounts) > 1 and not people:
        names = list(trial.players)
    elif len({person.name for person in people}) > 1:
        names = [trial.seat(trial.name_of(person), fact=True) for person in people]
        amounts *= len(names) if len(amounts) == 1 else 1
    else:
        if not (people or trial.subject):
            trial.suspect("Is that the cash in hand?")
        names = [trial.actor(statement, fact=True)]
    if any(person.guess for person in people):  # "Ed joins with 1500" may not be Edward.
        trial.suspect("Is that the right player?")
    if len(amounts) != len(names):
        raise ReadingError(f"That is {len(amounts)} amounts. Give one for each of: {', '.join(names) or 'nobody yet'}.")
    for name, amount in zip(names, amounts, strict=True):
        if (
            trial.scope.sheet
            and trial.entry
            and statement.phrase.first(r"(?<!'ve )(?<!'s )(?<!ive )got \$?\d+ (?!left|now)")
        ):
            if restates(trial, name, amount):
                continue
            trial.suspect("Is that the cash in hand?")
        if trial.scope.sheet and abs(last_gain(trial, name)) == amount > 0:
            trial.suspect("Is that the cash in hand, or what it came to?")
        if trial.cash.setdefault(name, amount) != amount:
            first, second = map(trial.edition.money, (trial.cash[name], amount))
            raise ReadingError(f"That gives {name} {first} already, so what is {second}? Part players with ;")
        if amount <= 12 and not any(number.is_money for number in numbers) and trial.following.act is not Act.BUST:
            trial.suspect("Is that the cash in hand?")


def pot(trial: Trial, statement: Statement) -> None:
    amount = one_amount([number.amount for number in statement.nouns(Number)])
    if statement.act is Act.POT:
        if amount is None:
            raise ReadingError("How much is in the pot? Write it like: pot 300.")
        trial.do(e.PotHolds(amount))
        return
    name = trial.actor(statement)
    if statement.phrase.first("(?:on|hit|hits|landed|lands|to|at) (?:the )?PARKING "):
        trial.do(e.Moved(name, FREE_PARKING))
    trial.do(e.WonPot(name, amount))


def bust(trial: Trial, statement: Statement) -> None:
    heir = trial.one(statement, Role.TO)
    debtor = trial.one(statement, Role.WHO)
    debt = trial.game.due(Wait.DEBT) if trial.game else None
    unnamed = trial.subject or (debt.player if debt else trial.me)
    name = trial.rival(trial.name_of(debtor, heir.name if heir else None) if debtor else unnamed)
    if name in trial.cash:
        trial.do(e.HasCash(name, trial.cash.pop(name)))
    debt = debt if debt and debt.player == name else None
    can_pay = not debt or trial.position.can_raise(name) >= debt.amount
    gives_up = can_pay and not trial.exact and trial.game is not None and trial.game.banker
    if heir:
        creditor = None if heir.text == "BANK" else trial.rival(trial.name_of(heir, name))
    elif debt:
        creditor = debt.creditor
    elif statement.phrase.first("BANK ") or (gives_up and len(trial.players) == 2):
        creditor = None
    else:
        owed = None if gives_up else bill(trial.position, name, 0)
        rivals = [None, *(each for each in trial.players if each != name)]
        rivals.sort(key=lambda each: each != (owed.creditor if owed else None))
        question = f"Who gets what {name} has?" if gives_up else f"Who did {name} go bankrupt to?"
        creditor = trial.choices.choose(question, {each or "The bank": each for each in rivals})
    if gives_up:
        trial.suspect("Is that final? It is giving up before being bankrupt.")
    is_conceding = gives_up or statement.act is Act.CONCEDE
    trial.do((e.Conceded if is_conceding else e.WentBust)(name, creditor))
    trial.subject = None
