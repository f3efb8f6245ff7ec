"""Why a player's chance is what it is. Each reason is measured: the position is played with that one thing changed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import combinations, permutations

from ..board import CASH_CEILING, COLOURS, GO_TO_JAIL, SQUARES, Group
from ..engine import Estimate, Hold, Scenario, Simulator
from ..play import chance_of_total
from ..position import Position

HEATS = ((40, 100), (6, 600))  # The most that enter each, and their rollouts.
IN_RANGE = 5  # Of the 36 rolls, those that must land on a set.


class Cause(Enum):
    SET = auto()  # `who` holds it. It is measured against having what it cost in cash.
    BLOCK = auto()  # `who` holds all that `other` lacks of it: against selling them that at list price.
    CASH = auto()  # Against `who` having as much as the others do on average.
    AHEAD = auto()  # `who` is about to pass `other`'s buildings: against being just past them.
    DEAL = auto()  # `who` and `other` could make sets whole between them: against their never doing so.
    LEFT_OUT = auto()  # The rivals of `who` could do that, in more than one pair: against none of them doing so.
    NO_SET = (
        auto()
    )  # `who` has none, nor shares one with a rival: against buying the rest of the nearest at list price.


@dataclass(frozen=True)
class Factor:
    cause: Cause
    who: str
    groups: tuple[Group, ...] = ()
    other: str | None = None


@dataclass(frozen=True)
class Reason:
    """`worth` is a player's chance as things are, less their chance without the factor."""

    factor: Factor
    worth: Estimate


def reasons(
    scenario: Scenario, name: str, simulator: Simulator, only: Callable[[Factor], bool] = lambda factor: True
) -> list[Reason]:
    """Those that clearly move one player's chance, the largest first."""
    without = {factor: changed for factor, changed in _factors(scenario, name) if only(factor)}
    simulator, found, running = simulator.suited_to(scenario, *without.values()), list[Reason](), list(without)
    for entrants, rollouts in HEATS[len(without) <= HEATS[-1][0] :] if without else ():
        running = running[:entrants]
        games = range(simulator.in_the_time_of(rollouts))
        as_it_is, *changed = simulator.look_ahead([scenario, *(without[factor] for factor in running)], games)
        found = [Reason(f, as_it_is.gains_over(played)[name]) for f, played in zip(running, changed, strict=True)]
        found.sort(key=lambda reason: -abs(reason.worth.value))
        running = [reason.factor for reason in found]
    return [reason for reason in found if reason.worth.sign]


def usual_cash(position: Position, name: str) -> int:
    """What the others hold, on average."""
    return sum(player.cash for player in position.players if player.name != name) // (len(position.players) - 1)


def shared_sets(position: Position, one: str, other: str) -> tuple[Group, ...]:
    """The colour sets that two players hold between them."""
    own, theirs, sets = position[one].deeds, position[other].deeds, position.edition.sets
    return tuple(g for g in COLOURS if own | theirs >= set(sets[g]) and own & set(sets[g]) and theirs & set(sets[g]))


def about_to_pass(position: Position, name: str, owner: str) -> list[Group]:
    """The owner's built sets that a player's next roll may well land on."""
    player, sets = position[name], position.edition.sets
    built = [group for group in COLOURS if any(map(position[owner].level, sets[group])) and not player.in_jail]
    ahead = {group: [(street - player.square) % SQUARES for street in sets[group]] for group in built}
    return [group for group in built if round(36 * sum(map(chance_of_total, ahead[group]))) >= IN_RANGE]


def _factors(scenario: Scenario, name: str) -> Iterator[tuple[Factor, Scenario]]:
    position = scenario.position
    for factor, changed in (*_holdings(position, name), *_meetings(position, name), *_want_of_a_set(position, name)):
        yield factor, replace(scenario, position=changed)
    if len(position.players) > 2:
        deals = {pair: sets for pair in combinations(position.names, 2) if (sets := shared_sets(position, *pair))}
        for (who, other), groups in deals.items():
            yield Factor(Cause.DEAL, who, groups, other), _barring(scenario, (who, other), groups)
        if len(rivals := {pair: groups for pair, groups in deals.items() if name not in pair}) > 1:
            groups = tuple(group for group in COLOURS if any(group in each for each in rivals.values()))
            yield Factor(Cause.LEFT_OUT, name, groups), _barring(scenario, set(position.names) - {name}, COLOURS)


def _barring(scenario: Scenario, names: Iterable[str], groups: Iterable[Group]) -> Scenario:
    deeds = frozenset(deed for group in groups for deed in scenario.position.edition.sets[group])
    holds = {name: replace(scenario.holds.get(name, Hold()), refused=deeds) for name in names}
    return replace(scenario, holds={**scenario.holds, **holds})


def _holdings(position: Position, name: str) -> Iterator[tuple[Factor, Position]]:
    """A player with several sets can spare any one, so they are weighed together too."""
    sets = position.edition.sets
    for player in position.players:
        held = [g for g in (*COLOURS, Group.RAILROAD) if len(player.deeds & set(sets[g])) >= min(len(sets[g]), 3)]
        for groups in dict.fromkeys(filter(None, [*((g,) for g in held), tuple(g for g in held if g.takes_houses)])):
            sold = position.with_owner({deed for group in groups for deed in sets[group]} & player.deeds, None)
            refund = position.net_worth(player.name) - sold.net_worth(player.name)
            yield Factor(Cause.SET, player.name, groups), _paid(sold, player.name, refund)
        matters = player.name == name or (len(position.players) > 2 and position.sites(player.name))
        if matters and abs(gap := usual_cash(position, player.name) - player.cash) >= position.edition.salary:
            yield Factor(Cause.CASH, player.name), _paid(position, player.name, gap)


def _meetings(position: Position, name: str) -> Iterator[tuple[Factor, Position]]:
    """What lies between one player and each rival, either way round."""
    edition = position.edition
    for who, other in (pair for pair in permutations(position.names, 2) if name in pair):
        for group in shared_sets(position, who, other):
            if len(position[who].deeds & set(edition.sets[group])) == 1:
                yield Factor(Cause.BLOCK, who, (group,), other), _completing(position, other, group)
        for group in about_to_pass(position, who, other):
            past = (edition.sets[group][-1] + 1) % SQUARES
            moved = position.with_player(who, square=past + (past == GO_TO_JAIL))
            salary = edition.salary if past < position[who].square else 0
            yield Factor(Cause.AHEAD, who, (group,), other), _paid(moved, who, salary)


def _want_of_a_set(position: Position, name: str) -> Iterator[tuple[Factor, Position]]:
    sets, own = position.edition.sets, position[name].deeds
    lacking = {group: len(set(sets[group]) - own) for group in COLOURS if own & set(sets[group])}
    if (
        lacking
        and all(lacking.values())
        and not any(shared_sets(position, name, n) for n in position.names if n != name)
    ):
        group = min(lacking, key=lacking.__getitem__)
        yield Factor(Cause.NO_SET, name, (group,)), _completing(position, name, group)


def _completing(position: Position, name: str, group: Group) -> Position:
    """With the rest of a set bought at list price, or for all the cash that there is."""
    for deed in sorted(set(position.edition.sets[group]) - position[name].deeds):
        price, seller = min(position.edition[deed].price, position[name].cash), position.owner(deed)
        position = _paid(position.with_owner({deed}, name), name, -price)
        position = _paid(position, seller.name, price) if seller else position
    return position


def _paid(position: Position, name: str, amount: int) -> Position:
    return position.with_player(name, cash=min(position[name].cash + amount, CASH_CEILING))
