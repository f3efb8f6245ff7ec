"""Positions from the engine's games with one clearly best answer. The same seed always gives the same puzzle."""

import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from itertools import chain, product, repeat
from typing import NamedTuple

from ..board import COLOURS, HOTEL, load_edition
from ..engine import Estimate, Game, Hold, JailChoice, Scenario, Simulator
from ..play import Event, funds_of, step_events
from ..play import events as e
from ..position import Player, Position, Trade, Transfer
from .bid import Auction
from .build import HELD_ROUNDS, plan_to
from .reasons import shared_sets
from .trade import accepted, refused

LEAD = 0.03
SCREENING, SECOND_LOOK, CONFIRMING = range(150), range(150, 600), range(10_000, 13_000)
MOST_ANSWERS = 4
PATIENCE = 70  # Positions.
ME, RIVALS = "me", ("dog", "car", "hat")

Answer = tuple[Event, ...]


class Kind(StrEnum):
    TRADE = "trade"
    BUILD = "build"
    BID = "bid"
    JAIL = "jail"


class Question(NamedTuple):
    """The first of the `options` is to leave things be. A `guard` is another way to do that, which must agree.

    Where list prices say that the other option `looks_good`, or that it does not, it is a puzzle only if they mislead.
    """

    position: Position
    options: Mapping[Answer, Scenario]
    guard: Scenario | None = None
    looks_good: bool | None = None


@dataclass(frozen=True)
class Puzzle:
    """It is for the player called "me". `outcomes` has what each answer leads to."""

    kind: Kind
    position: Position
    chances: Mapping[Answer, Estimate]
    outcomes: Mapping[Answer, Scenario]

    @property
    def best(self) -> Answer:
        return max(self.chances, key=lambda answer: self.chances[answer].value)

    def cost(self, answer: Answer) -> float:
        return self.chances[self.best].value - self.chances[answer].value


def find_puzzle(seed: int, kind: Kind | None, simulator: Simulator) -> Puzzle:
    kind = kind or list(Kind)[seed % len(Kind)]
    luck = random.Random(f"{seed} {kind}")
    questions = (question for position in _positions(luck, kind) for question in _POSERS[kind](position, luck))
    is_bold = luck.random() < 0.5 or kind is Kind.BUILD  # So that no answer is a safe guess.
    tricky = (question for question in questions if question.looks_good is not is_bold)
    sides = chain([is_bold] * PATIENCE, repeat(is_bold and kind is not Kind.JAIL))  # Leaving jail is seldom far ahead.
    return next(filter(None, map(partial(_confirmed, kind, simulator), tricky, sides)))


def _positions(luck: random.Random, kind: Kind) -> Iterator[Position]:
    """Moments of game after game at which it is my turn."""
    start = Position(load_edition(), [Player(name) for name in (ME, *RIVALS)])
    while True:
        game = Game(start, luck.randrange(2**31))
        while not game.over and game.turns < 160:
            game.play_turn()
            if game.mover == ME and game.turns > 24 and not game.over and (kind is Kind.JAIL or luck.random() < 0.3):
                yield game.position


def _confirmed(kind: Kind, simulator: Simulator, question: Question, is_bold: bool) -> Puzzle | None:
    """Answers that are nearly as good as the best are left out. The rest are played again, on fresh dice."""
    options, passive = question.options, next(iter(question.options))
    played = dict(zip(options, simulator.look_ahead(list(options.values()), SCREENING), strict=True))
    best = max(played, key=lambda answer: played[answer].wins(ME).mean())
    worse = [each for each in options if played[best].gains_over(played[each])[ME].value > 1.3 * LEAD]
    answers = [each for each in options if each == best or each in worse[: MOST_ANSWERS - 1]]
    if (
        len(answers) < min(len(options), 3)
        or (best == passive) == is_bold
        or not 0.12 < played[best].wins(ME).mean() < 0.85
    ):
        return None
    for games in (SECOND_LOOK, CONFIRMING):
        played = dict(zip(answers, simulator.look_ahead([options[each] for each in answers], games), strict=True))
        leads = [played[best].gains_over(played[each])[ME] for each in answers if each != best]
        if any(lead.value < LEAD for lead in leads):
            return None
    if question.guard:
        gain = played[answers[-1]].gains_over(simulator.look_ahead([question.guard], CONFIRMING)[0])[ME]
        leads.append(replace(gain, value=-gain.value) if best == passive else gain)
    if any(lead.value < LEAD or lead.sign <= 0 for lead in leads):
        return None
    chances = {answer: played[answer].chances[ME] for answer in answers}
    return Puzzle(kind, question.position, chances, {answer: options[answer] for answer in answers})


def _trades(position: Position, luck: random.Random) -> Iterator[Question]:
    """A rival offers to make a set whole: for one of them, or for both."""
    for rival in [name for name in position.names if name != ME]:
        shared = [set(position.edition.sets[group]) for group in shared_sets(position, ME, rival)]
        if shared:
            mine, theirs = luck.sample([*shared, *([set[int]()] if len(shared) == 1 else [])], 2)
            swap = Trade(
                [Transfer(rival, ME, position[rival].deeds & mine), Transfer(ME, rival, position[ME].deeds & theirs)]
            )
            spare = {name: position[name].cash - position.interest_due(swap, name) for name in (ME, rival)}
            low, high = -spare[rival] if theirs else 0, spare[ME] if mine else 0
            if min(spare.values()) >= 0 and (
                prices := [p for p in range(-900, 901, 50) if low <= p <= high and (p or (mine and theirs))]
            ):
                trade = swap.priced(ME, luck.choice(prices))
                options: dict[Answer, Scenario] = {
                    (e.Refused(ME),): refused(position, trade),
                    (e.Traded(trade),): accepted(position, trade),
                }
                yield Question(
                    position, options, Scenario(position), position.trade(trade).net_worth(ME) >= position.net_worth(ME)
                )


def _builds(position: Position, luck: random.Random) -> Iterator[Question]:
    """The houses are taken back at cost, as if the sets had only just come together."""
    player, edition = position[ME], position.edition
    groups = [group for group in COLOURS if set(edition.sets[group]) <= player.deeds]
    spent = sum(edition[street].house_cost * level for street, level in player.levels.items())
    bare = position.with_player(ME, levels={}, cash=player.cash + spent)
    targets = [((group, level * len(edition.sets[group])),) for level, group in product((1, 2, 3, HOTEL), groups)]
    plans = {plan.after: plan for plan in (plan_to(bare, ME, target) for target in [(), *targets])}
    if len(plans) > 2:
        holds = {ME: Hold(idle_rounds=HELD_ROUNDS)}
        yield Question(
            bare, {tuple(step_events(bare, ME, each.steps)): Scenario(each.after, holds) for each in plans.values()}
        )


def _bids(position: Position, luck: random.Random) -> Iterator[Question]:
    edition = position.edition
    last = [
        d
        for d in edition.deeds
        if [m for m in edition.set_of(d) if not position.owner(m)] == [d] and edition[d].house_cost
    ]
    for deed in luck.sample(last, min(len(last), 1)):
        auction, price = Auction(position, ME, deed), round(edition[deed].price * luck.uniform(1.2, 4), -1)
        if auction.rival and price <= min(funds_of(position, name) for name in (ME, auction.rival)):
            sales = {name: e.Bought(name, frozenset({deed}), int(price)) for name in (auction.rival, ME)}
            yield Question(position, {(sale,): auction.won_by(name, int(price)) for name, sale in sales.items()})


def _jails(position: Position, _: random.Random) -> Iterator[Question]:
    if position[ME].in_jail and position[ME].cash >= position.edition.jail_fine:
        ways = {e.StayedInJail(ME): JailChoice.ROLL, e.PaidBail(ME): JailChoice.PAY}
        yield Question(position, {(way,): Scenario(position, {ME: Hold(jail=choice)}) for way, choice in ways.items()})


_POSERS: dict[Kind, Callable[[Position, random.Random], Iterator[Question]]] = {
    Kind.TRADE: _trades,
    Kind.BUILD: _builds,
    Kind.BID: _bids,
    Kind.JAIL: _jails,
}
