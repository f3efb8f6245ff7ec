"""How much sense a loose reading makes as a piece of play. Each factor multiplies the reading's chance."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import prod

from ....analysis.board import HOTEL
from ....analysis.play import Effect, Wait, bill
from ....analysis.play import events as e
from ....analysis.position import Trade
from ..meaning import Act, Role, Statement
from ..nouns.terms import Term
from ..nouns.words import Buildings, Deeds, Noun, Number, SideDeal, Word
from .trial import Trial

USUAL, UNUSUAL, ODD = 4.0, 0.4, 0.1


def weigh(trial: Trial) -> float:
    """Some oddities are worth a tap even in the likeliest reading, and those go among the trial's doubts."""
    if trial.exact:
        return 1.0
    unexplained = [word for word in trial.left_out if not _is_explained(word, trial)]
    pays = any(isinstance(each, e.Paid | e.HasCash | e.Traded) for each in trial.events)
    worked = [street for each in trial.events if isinstance(each, e.Built | e.Sold) for street in each.levels]
    sites = {member for street in worked for member in trial.edition.set_of(street)}
    for word in unexplained:
        is_a_site = isinstance(word, Deeds) and bool(sites & {*word.squares})
        if word in trial.loose_ends or (word.symbol == "CASH" and pays) or is_a_site:
            trial.suspect(f"I made nothing of “{word.typed}”.")
    named = {
        deed for word in trial.left_out if isinstance(word, Deeds) and word.text == "DEED" for deed in word.squares
    }
    owners = [owner for street in named & sites if (owner := trial.position.owner(street))]
    if any(len({*map(owner.level, trial.edition.set_of(street))}) > 1 for owner in owners for street in named & sites):
        trial.suspect("Is the odd house on the right street?")
    return prod(_factors(trial)) * (
        UNUSUAL ** min(len(unexplained), 2) if trial.events else UNUSUAL ** bool(unexplained)
    )


def weigh_trade(trial: Trial, statements: Sequence[Statement], trade: Trade) -> float:
    """Reasons name deeds and sums too. But a trade that lacks a price or a return most likely has it among them."""
    remarks = [word for each in statements for word in each.nouns(Noun, *([] if each.act is Act.CHAT else [Role.X]))]
    promised = [word for each in statements for word in each.words if isinstance(word, SideDeal) and not word.is_timed]
    if len(promised) > len(trade.agreements):
        return ODD
    purses = [player.cash for player in trial.position.players] if trial.game else []
    sums = [word for word in remarks if word.symbol == "CASH" and isinstance(word, Number) and word.value not in purses]
    owed = [word for each in statements if each.says(Term.LETTING_OFF) for word in each.words]
    sums = [word for word in sums if word not in owed]
    deeds = [word for word in remarks if isinstance(word, Deeds) and word.text == "DEED"]
    deeds = [word for word in deeds if not trade.squares & {*word.squares}]
    aims = [
        word for each in statements for word in each.nouns(Deeds) if word.text != "DEED" and each.act is not Act.CHAT
    ]
    if any(len({each.giver for each in trade.transfers if each.squares & {*aim.squares}}) > 1 for aim in aims):
        return ODD  # In "she needs kentucky for the reds", the set is her aim and not her payment.
    if len(trade.parties) > 2 and {*trade.parties} != {receiver for _, receiver in trade.sides}:
        return ODD  # A third player who gets nothing is more likely in a remark.
    if len(trade.sides) == 1 and (sums or deeds):
        trial.left_out += [*sums, *deeds]
        return ODD if sums or trade.paid_by(trade.parties[0]) else UNUSUAL
    if sums and not any(each.cash for each in trade.transfers):
        trial.left_out += sums
        return UNUSUAL
    return 1.0


def _factors(trial: Trial) -> Iterator[float]:
    moved: dict[str, Effect] = {}
    broke = [e.HasCash(each.player, 0) for each in trial.events if isinstance(each, e.WentBust | e.Conceded)]
    told = [each for each in trial.events if each not in broke]  # "Broke and out" is one piece of news.
    for effect, last in zip(trial.effects, [None, *trial.effects], strict=False):
        match effect.event:
            case e.Moved(name, square):
                stated = not (last and isinstance(last.event, e.Rolled | e.Moved | e.PaidBail))
                if name in moved and stated and not effect.changes:
                    continue
                if stated and (name in moved or effect.before.edition.cards_at(square)):
                    yield UNUSUAL
                moved[name] = effect
            case e.Paid(str(payer), payee, amount) if payer in moved:
                owed = bill(effect.before, payer, 0)
                yield USUAL if owed and (owed.creditor, owed.amount or amount) == (payee, amount) else 1.0
            case e.Paid(payer, payee) if None in (payer, payee) and last and isinstance(last.event, e.Traded):
                trial.suspect("Was that cash part of the trade?")
            case e.PotHolds() if last and effect.changes:
                trial.suspect("Is that all that the pot holds?")
                yield ODD
            case e.Bought(name, deeds):
                yield USUAL if name in moved and effect.before[name].square in deeds else 1.0
            case e.WentBust() | e.Conceded() | e.Correction() if len({*map(type, told)}) > 1:
                yield UNUSUAL if trial.scope.sheet else 1.0
    for one, other in pairwise(trial.events):  # "2 to illinois" after some houses is more likely more of them.
        if isinstance(one, e.Built | e.Sold) and isinstance(other, e.Moved | e.Rolled | e.Built | e.Sold):
            if isinstance(other, e.Moved):
                trial.suspect("Did the token move too?")
            yield UNUSUAL
    if trial.game and trial.scope.sheet and trial.scope.sheet.game.due(Wait.DEBT) and not trial.game.dues:
        yield USUAL if any(isinstance(each, e.Settled | e.Paid) for each in trial.events) else 1.0
    if any(each.act in (Act.PAY, Act.COLLECT) and each.phrase.first(r"bids? \$?\d+ ") for each in trial.statements):
        yield ODD  # A bid moves no money.
    if trial.me != trial.scope.me and trial.events:
        yield ODD


def is_an_echo(word: Word, trial: Trial) -> bool:
    """Whether a figure only repeats one of the receipt's, or buildings that were landed on or broken up."""
    changes = [change for effect in trial.effects for change in effect.changes]
    if isinstance(word, Number):
        money = [(change.before, change.after) for change in changes if change.what in ("cash", "pot")]
        money += [(0, due.amount) for due in (trial.game.dues if trial.game and trial.effects else ()) if due.amount]
        money += [(0, each.event.amount) for each in trial.effects if isinstance(each.event, e.SetOff)]
        return any(word.value in (old, new, abs(new - old)) for old, new in money)
    squares = {change.after for change in changes if change.what == "square"}
    there = {owner.level(square) for square in squares if (owner := trial.position.owner(square))}
    there |= {HOTEL} & {level for change in changes if change.what == "levels" for level in change.before.values()}
    works = [change for change in changes if change.what == "levels"]
    there |= {abs(sum(each.after.values()) - sum(each.before.values())) for each in works}
    return isinstance(word, Buildings) and word.count in there


def _is_explained(word: Word, trial: Trial) -> bool:
    """Whether a noun that was left out only repeats what the reading has, or is too slight to matter."""
    effects: Sequence[Effect] = trial.effects
    changes = [change for effect in effects for change in effect.changes]
    squares = {change.after for change in changes if change.what == "square"}
    if isinstance(word, Number):
        moves = (
            any(isinstance(each, e.Rolled) for each in trial.events)
            and word in trial.loose_ends
            and len(trial.events) == 1
        )
        return is_an_echo(word, trial) or trial.repaired or (word.symbol != "CASH" and not moves)
    if isinstance(word, Deeds):
        touched = {deed for change in changes if change.what in ("deeds", "mortgaged") for deed in change.after}
        works = [change for change in changes if change.what == "levels"]
        touched |= {street for each in works for street, _ in each.before.items() ^ each.after.items()}
        return word.text != "DEED" or bool((touched | squares) & set(word.squares))
    if isinstance(word, Buildings):
        built = any(change.what == "levels" for change in changes)
        return trial.repaired or is_an_echo(word, trial) or (built and word not in trial.loose_ends)
    return word not in trial.loose_ends
