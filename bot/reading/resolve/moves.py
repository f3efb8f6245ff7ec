"""Where a token went. The dice, the square and the salary may be told in any order, and are one trip."""

from dataclasses import dataclass

from ....analysis.board import GO, IN_JAIL, JAIL, SQUARES, Card, Effect
from ....analysis.play import Reason
from ....analysis.play import events as e
from ..errors import ReadingError
from ..meaning import Act, Statement
from ..nouns.terms import Term
from ..nouns.words import Count, Deeds, Dice, JailCards, Named, Number, Unit
from .banker import as_drawn
from .deeds import nearest_card, one_square
from .trial import Trial

TRIP_ACTS = (Act.ROLL, Act.AT, Act.SALARY, Act.JAILED, Act.STAY, Act.FREED)


@dataclass
class Trip:
    player: str
    dice: tuple[int, ...] = ()
    square: Named | None = None
    back: int = 0
    passed_go: bool = False
    landed_on_go: bool = False
    salary: int | None = None
    jail: Act | None = None
    jail_turn: int = 0
    doubles: bool = False


def add_to_trip(trial: Trial, trip: Trip | None, statement: Statement) -> Trip:
    """The trip with this statement in it. Another player, a second roll or a second square starts a new one."""
    act = statement.act
    name = trial.actor(statement, fact=act in (Act.AT, Act.JAILED))
    dice = _dice(statement) if act is not Act.SALARY and not statement.phrase.first("back ") else ()
    places = statement.nouns(Named) if act in (Act.AT, Act.ROLL) else []
    square = max(places, key=lambda each: (each.text != "GO", each.start), default=None)
    if trip and (trip.player != name or (dice and trip.dice) or (square and trip.square)):
        finish_trip(trial, trip)
        trip = None
    trip = trip or Trip(name)
    trip.dice, trip.square = dice or trip.dice, square or trip.square
    trip.doubles |= statement.says(Term.DOUBLES)
    trip.jail = Act.FREED if trial.exact and statement.phrase.first("moving ") else trip.jail
    if act is Act.SALARY:
        trip.passed_go, trip.landed_on_go = True, statement.phrase.first("exactly |(?:on|at|to) GO ") is not None
        trip.salary = next((number.amount for number in statement.nouns(Number)), None)
    elif act in (Act.JAILED, Act.STAY, Act.FREED):
        trip.jail = act
        turns = [each.value for each in statement.nouns(Count) if each.unit is Unit.JAIL_TURN]
        trip.jail_turn = turns[0] if turns and act is Act.JAILED else trip.jail_turn
    elif back := statement.phrase.first(r"back (?P<n>\d) "):
        trip.back = back.number("n") or 0
    elif not (trip.dice or square or trip.doubles):
        raise ReadingError("What was rolled, or where is the token? Write it like: dog rolled 3 4, or dog at illinois.")
    return trip


def _dice(statement: Statement) -> tuple[int, ...]:
    """Two dice, a total, or both."""
    numbers = [each.count for each in statement.nouns(Number) if statement.act is Act.ROLL or each.symbol != "CASH"]
    if statement.act is Act.AT and not statement.phrase.first(r"(?:with|off|on) an? \d+ "):
        return ()
    pairs = [each.dice for each in statement.nouns(Dice)]
    if len(numbers) == 3:
        total = max(numbers)
        numbers.remove(total)
        pairs, numbers = [tuple(numbers)], [total]
    if pairs and numbers not in ([], [sum(pairs[0])]):
        raise ReadingError("Those dice do not add up. Write it like: dog rolled 3 4.")
    return pairs[0] if pairs else tuple(numbers)


def finish_trip(trial: Trial, trip: Trip) -> None:
    name, before = trip.player, len(trial.effects)
    player = trial.position[name]
    start, banker = JAIL if player.in_jail else player.square, trial.game is not None and trial.game.banker
    stays = trip.jail is Act.STAY or (trip.jail is Act.JAILED and player.in_jail and bool(trip.dice))
    no_double = len({*trip.dice}) > 1 or (len(trip.dice) == 1 and not (trial.exact or trip.doubles))
    if player.in_jail and no_double and not (trip.jail or trip.square or banker):
        options = {"Still in jail": True, "Got out": False}
        stays = trial.choices.choose(f"I have {name} in jail. Did they stay?", options)
    if player.in_jail and player.jail_cards and trial.says(Term.A_CARD) and trip.dice:
        trial.suspect("Was the jail card kept?")
    if stays and not (banker and trip.dice):
        _expect_in_jail(trial, name)
        trial.do(e.StayedInJail(name))
        return
    lands_on_card = bool(trip.dice and trial.edition.cards_at((start + sum(trip.dice)) % SQUARES))
    if banker and trip.dice and not (lands_on_card or player.in_jail or trial.exact):
        _agree_on_the_square(trial, trip, (start + sum(trip.dice)) % SQUARES)
    if trip.dice and (banker or lands_on_card or trip.jail is not Act.JAILED):
        trial.do(e.Rolled(name, trip.dice))
    elif trip.jail is Act.FREED and not trip.square:
        _expect_in_jail(trial, name)
        trial.do(e.Moved(name, JAIL))
    elif trip.doubles and not (trip.jail or trip.square):
        raise ReadingError("Which double? Write it like: dog rolled 4 4.")
    if trip.back and not trip.square:
        trial.do(e.Moved(name, (trial.position[name].square - trip.back) % SQUARES))
    if trip.square and trip.jail is not Act.JAILED:
        _land(trial, trip, trip.square, may_differ=lands_on_card or not trip.dice)
    if trip.jail_turn:
        trial.do(e.StandsOn(name, IN_JAIL, trip.jail_turn))
    elif trip.jail is Act.JAILED:
        trial.do(e.Moved(name, IN_JAIL))
    paid = any(isinstance(each.event, e.Paid) for each in trial.effects[before:])
    if trip.passed_go and not paid and not _has_had_salary(trial, name):
        landed = trip.landed_on_go or (trip.square is not None and trial.position[name].square == GO)
        if trip.landed_on_go and not trial.exact:
            trial.do(e.Moved(name, GO))
        trial.do(e.PassedGo(name, landed) if trip.salary is None else e.Paid(None, name, trip.salary, Reason.SALARY))
        if trip.dice:
            trial.suspect("From where I had the token, that roll does not reach Go.")


def _agree_on_the_square(trial: Trial, trip: Trip, reached: int) -> None:
    """If the dice do not lead to the square that is named, the token was elsewhere or the name is a slip.

    That is settled before the roll, since the banker takes rent on landing.
    """
    named, game = trip.square, trial.game
    if (
        not (named and game)
        or reached in named.squares
        or "JAIL" in named.text
        or game.dues
        or game.mover != trip.player
    ):
        return
    edition, nearest = trial.edition, min(named.squares, key=lambda each: abs((each - reached + 20) % SQUARES - 20))
    square = one_square(trial, named, reached) if isinstance(named, Deeds) else nearest
    question = f"From where I had the token, that roll leads to {edition[reached].name}. Where is it?"
    if trial.choices.choose(question, {edition[square].short: True, edition[reached].short: False}):
        trial.do(e.StandsOn(trip.player, (square - sum(trip.dice)) % SQUARES))
    trip.square = None


def _expect_in_jail(trial: Trial, name: str) -> None:
    if not trial.position[name].in_jail:
        trial.suspect(f"I did not have {name} in jail.")


def _has_had_salary(trial: Trial, name: str) -> bool:
    payments = [each.event for each in trial.entry if isinstance(each.event, e.Paid)]
    return any(each.payee == name and each.reason is Reason.SALARY for each in payments)


def _land(trial: Trial, trip: Trip, named: Named, *, may_differ: bool) -> None:
    here = trial.position[trip.player].square
    has_moved = bool(trip.dice) or (
        named.text in ("CHANCE", "CHEST") and any(m.player == trip.player for m in trial.moves)
    )
    if has_moved and (here in named.squares or (here == IN_JAIL and named.text in ("JAIL", "GOTOJAIL"))):
        return
    if named.text == "JAIL":
        square = trial.choices.choose("In jail, or just visiting?", {"In jail": IN_JAIL, "Just visiting": JAIL})
    else:
        moves = [e.Moved(trip.player, each) for each in named.squares]
        by_a_card = [each.square for each in moves if trial.game and as_drawn(trial.game, each) != each]
        square = by_a_card[0] if len(by_a_card) == 1 else one_square(trial, named, here)
    if not may_differ:
        trial.doubts.append(f"From where I had the token, that roll leads to {trial.edition[here].name}.")
    elif trip.dice and square not in {trial.edition.destination(card, here) for card in trial.edition.cards_at(here)}:
        trial.suspect(f"No card leads there from {trial.edition[here].name}.")
    elif trip.dice and trial.game and trial.game.banker and not trial.says(Term.A_CARD):
        trial.suspect(f"That roll leads to {trial.edition[here].name}. Was this the card?")
    trial.do(_as_roll(trial, trip, square) or e.Moved(trip.player, square))


def _as_roll(trial: Trial, trip: Trip, square: int) -> e.Rolled | None:
    """Under the banker, "sam landed on illinois" may be the roll that it is waiting for."""
    game, total = trial.game, (square - trial.position[trip.player].square) % SQUARES
    if not (game and game.banker) or trial.exact or trip.dice or game.dues or game.mover != trip.player:
        return None
    if square == IN_JAIL or game.position[trip.player].in_jail or not 2 <= total <= 12:
        return None
    rolls = {f"Rolled {total}": e.Rolled(trip.player, (total,))} if 2 < total < 12 and not trip.doubles else {}
    rolls |= {} if total % 2 else {f"Rolled double {total // 2}": e.Rolled(trip.player, (total // 2,) * 2)}
    return trial.choices.choose("Was that the roll?", {**rolls, "Only move the token": None})


def leave_jail(trial: Trial, statement: Statement) -> None:
    name = trial.actor(statement)
    _expect_in_jail(trial, name)
    fine = next((number.amount for number in statement.nouns(Number) if number.symbol == "CASH"), None)
    trial.do(e.UsedJailCard(name) if statement.act is Act.USECARD else e.PaidBail(name, fine))


def get_jail_card(trial: Trial, statement: Statement) -> None:
    trial.do(e.Drew(trial.actor(statement), Card(Effect.JAIL_FREE)))


def draw(trial: Trial, statement: Statement) -> None:
    words, name = statement.phrase.text, trial.actor(statement)
    amount, per_hotel, *_ = [*(n.count if " back " in words else n.amount for n in statement.nouns(Number)), 0, 0]
    named = statement.nouns(Named)
    if " nearest " in words:
        card = nearest_card(trial, statement.nouns(Deeds)[0])
    elif " to " in words and named:
        card = Card(Effect.ADVANCE if " advance " in words else Effect.BACK_TO, one_square(trial, named[0]))
    elif named:
        card = Card(Effect.GO_TO_JAIL)
    elif statement.nouns(JailCards):
        card = Card(Effect.JAIL_FREE)
    else:
        verb = statement.words[1].text
        each = {"collect": Effect.COLLECT_FROM_EACH, "pay": Effect.PAY_EACH}
        effect = each[verb] if " ALL " in words else Effect.BACK if verb == "go" else Effect(verb)
        card = Card(effect, amount=amount, per_hotel=per_hotel)
    trial.do(e.Drew(name, card))
