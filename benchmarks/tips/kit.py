"""The positions and measures that the experiments share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from benchmarks.field import FRESH, match
from monopoly_advisor.analysis import Player, Position, Simulator, Trade, Transfer, chain_for
from monopoly_advisor.analysis.board import Group
from monopoly_advisor.analysis.engine import TUNED, Outcomes, Scenario
from monopoly_advisor.analysis.returns import invest

GAMES = 40_000
SIMULATOR = Simulator(seed=7, rounds=None)
US = FRESH.edition
CHAIN = chain_for(US)
BROWN, LIGHT_BLUE, PINK, ORANGE, RED, YELLOW, GREEN, DARK_BLUE, RAILROADS, UTILITIES = US.sets.values()
(ST_JAMES, TENNESSEE, NEW_YORK), (KENTUCKY, INDIANA, ILLINOIS) = ORANGE, RED
SWAP = Trade([Transfer("me", "dog", {KENTUCKY}), Transfer("dog", "me", {TENNESSEE})])
SALE = Trade([Transfer("dog", "me", {TENNESSEE})])

Figures = Mapping[str, float]
EXPERIMENTS: dict[str, Callable[[], Figures]] = {}


def experiment(function: Callable[[], Figures]) -> Callable[[], Figures]:
    EXPERIMENTS[function.__name__] = function
    return function


def seat(name: str, cash: int, deeds: Sequence[int] = (), built: Sequence[int] = (), level: int = 0) -> Player:
    return Player(name, cash, deeds={*deeds, *built}, levels=dict.fromkeys(built, level))


def play(scenario: Scenario | Position) -> Outcomes:
    return SIMULATOR.play([Scenario(scenario) if isinstance(scenario, Position) else scenario], range(GAMES))[0]


def share(scenario: Scenario | Position, *names: str) -> float:
    outcomes = play(scenario)
    return float(sum(outcomes.wins(name).mean() for name in names or ["me"]))


def habit(**style: object) -> float:
    """One seat with a different habit, in fresh games."""
    return float(match(replace(TUNED, **style), TUNED, range(GAMES), SIMULATOR).mean())  # type: ignore[arg-type]


def split_sets(mine: int = 800, dogs: int = 800, *, sold_out: bool = True) -> Position:
    """I lack Tennessee and dog lacks Kentucky. If the deeds are sold out, the other two could swap sets as well."""
    rest: Sequence[Sequence[int]] = [(), (), (6, 8, 26), (11, 13, 31)]
    if sold_out:
        rest = [(1, 5, 31, 37), (3, 12, 15, 32), (6, 8, 11, 25, 26, 27, 34), (9, 13, 14, 28, 29, 35, 39)]
    players = [
        seat("me", mine, [ST_JAMES, NEW_YORK, KENTUCKY, *rest[0]]),
        seat("dog", dogs, [TENNESSEE, INDIANA, ILLINOIS, *rest[1]]),
    ]
    return Position(US, [*players, seat("car", 800, rest[2]), seat("hat", 800, rest[3])])


def built_up(me: Player) -> Position:
    """Three rivals, each with a set at two houses."""
    return Position(
        US, [me, seat("dog", 500, [5], RED, 2), seat("car", 500, [15], YELLOW, 2), seat("hat", 500, [25], PINK, 2)]
    )


def payback(group: Group, level: int = 3) -> float:
    return invest(CHAIN, group, level).payback
