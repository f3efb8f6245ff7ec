"""Finding the cash for a deed, and a plan's steps as events."""

from collections.abc import Iterator, Sequence

from ..markov import chain_for
from ..position import Action, PlanStep, Position, runs_of
from . import events as e


def spare_deeds(position: Position, name: str) -> list[int]:
    """Unmortgaged deeds outside whole colour sets, the least income for the loan first."""
    player, edition, chain = position[name], position.edition, chain_for(position.edition)
    kept = {deed for members in position.whole_sets(name) for deed in members if edition[deed].house_cost}
    spare = sorted(player.deeds - player.mortgaged - kept)
    return sorted(spare, key=lambda deed: chain.income(deed, position.rent(deed)) / edition[deed].loan)


def bare_deeds(position: Position, name: str) -> frozenset[int]:
    """A player's deeds in sets that have no buildings."""
    player = position[name]
    return frozenset(deed for deed in player.deeds if not any(map(player.level, position.edition.set_of(deed))))


def funds_of(position: Position, name: str) -> int:
    """Cash, with the spare deeds mortgaged."""
    return position[name].cash + sum(position.edition[deed].loan for deed in spare_deeds(position, name))


def buying(position: Position, name: str, deed: int, price: int | None = None) -> list[e.Event]:
    """A purchase, after mortgaging as many spare deeds as it takes, those of its own set last."""
    edition, loans = position.edition, list[int]()
    short = (edition[deed].price if price is None else price) - position[name].cash
    for spare in sorted(spare_deeds(position, name), key=edition.set_of(deed).__contains__):
        if short > 0:
            loans.append(spare)
            short -= edition[spare].loan
    for spare in loans[::-1]:  # A later, larger loan can make one needless.
        if short + edition[spare].loan <= 0:
            loans.remove(spare)
            short += edition[spare].loan
    return [*([e.Mortgaged(name, frozenset(loans))] if loans else []), e.Bought(name, frozenset({deed}), price)]


def step_events(position: Position, name: str, steps: Sequence[PlanStep]) -> Iterator[e.Event]:
    for run, after in runs_of(position, steps):
        action, old, new = run[0].action, position[name], after[name]
        if action in (Action.BUILD, Action.SELL):
            levels = {deed: new.level(deed) for deed in sorted(new.deeds) if new.level(deed) != old.level(deed)}
            yield (e.Built if action is Action.BUILD else e.Sold)(name, levels)
        else:
            yield (e.Mortgaged if action is Action.MORTGAGE else e.Lifted)(name, frozenset(step.square for step in run))
        position = after
