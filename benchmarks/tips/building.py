"""Building, mortgaging and the cash to keep."""

from benchmarks.tips.kit import (
    BROWN,
    CHAIN,
    DARK_BLUE,
    GREEN,
    LIGHT_BLUE,
    NEW_YORK,
    ORANGE,
    PINK,
    RAILROADS,
    RED,
    ST_JAMES,
    TENNESSEE,
    US,
    YELLOW,
    Figures,
    experiment,
    habit,
    payback,
    play,
    seat,
    share,
)
from monopoly_advisor.analysis import Position
from monopoly_advisor.analysis.board import HOTEL, Group
from monopoly_advisor.analysis.engine import Hold, Scenario
from monopoly_advisor.analysis.returns import added_income, invest


@experiment
def cash_reserve() -> Figures:
    fixed = {f"keep_{cash}": habit(reserve=cash, caution=0, dread=0) for cash in (0, 200, 500)}
    return fixed | {"by_danger": habit(), "some": 200, "much": 500}


@experiment
def which_set() -> Figures:
    """One set each, and the same cash."""
    figures = {
        "orange_rolls": payback(Group.ORANGE),
        "dark_blue_rolls": payback(Group.DARK_BLUE),
        "green_rolls": payback(Group.GREEN),
    }
    sets = {"light_blue": LIGHT_BLUE, "orange": ORANGE, "green": GREEN, "dark_blue": DARK_BLUE}
    for size, cash in (("poor", 400), ("rich", 2000)):
        outcomes = play(Position(US, [seat(name, cash, deeds) for name, deeds in sets.items()]))
        figures |= {f"{size}_{name}": float(outcomes.wins(name).mean()) for name in sets} | {size: cash}
    return figures


@experiment
def three_houses() -> Figures:
    income = [invest(CHAIN, Group.ORANGE, level).income for level in range(HOTEL + 1)]
    return {f"house_{level}": income[level] - income[level - 1] for level in range(1, HOTEL + 1)}


@experiment
def one_set_first() -> Figures:
    spread = [invest(CHAIN, Group.ORANGE, (1, 2, 2)), invest(CHAIN, Group.PINK, (1, 1, 2))]
    piled = invest(CHAIN, Group.ORANGE, 3)
    return {
        "budget": piled.building,
        "piled": added_income(CHAIN, piled),
        "spread": sum(added_income(CHAIN, each) for each in spread),
    }


@experiment
def shortage() -> Figures:
    def with_level(level: int, cash: int) -> Scenario:
        me = seat("me", cash, built=[*BROWN, *LIGHT_BLUE, *PINK], level=level)
        return Scenario(
            Position(US, [me, seat("dog", 2000, RED), seat("car", 2000, YELLOW)]), {"me": Hold(idle_rounds=500)}
        )

    cost = sum(US[street].house_cost for street in (*BROWN, *LIGHT_BLUE, *PINK))
    return {
        "houses": share(with_level(HOTEL - 1, 300 + cost)),
        "hotels": share(with_level(HOTEL, 300)),
        "hoarder": habit(),
        "never": habit(hoard=-1),
    }


@experiment
def hotel_trap() -> Figures:
    position = Position(
        US, [seat("me", 0, built=ORANGE, level=HOTEL), seat("dog", 0, built=[*BROWN, *LIGHT_BLUE, *PINK], level=4)]
    )
    broken = position.sell(ST_JAMES)
    return {
        "before": position.rent(NEW_YORK),
        "after": broken.rent(NEW_YORK),
        "usual": US[ST_JAMES].rents[HOTEL - 1],
        "lost": invest(CHAIN, Group.ORANGE, HOTEL).building - broken["me"].cash,
    }


def _lost(deed: int, rent: int, raised: int) -> float:
    return 100 * CHAIN.income(deed, rent) / raised


@experiment
def mortgage_first() -> Figures:
    lone, street = US[GREEN[0]], US[TENNESSEE]
    return {
        "for": 100,
        "lone": _lost(lone.index, lone.rent(), lone.loan),
        "railroad": _lost(RAILROADS[0], US[RAILROADS[0]].rent(3), US[RAILROADS[0]].loan),
        "house": _lost(TENNESSEE, street.rents[3] - street.rents[2], street.house_cost // 2),
    }


@experiment
def lift_first() -> Figures:
    def rolls(deed: int, owned: int) -> float:
        return US[deed].cost_to_lift / CHAIN.income(deed, US[deed].rent(owned))

    built = invest(CHAIN, Group.ORANGE, 3)
    return {
        "railroad": rolls(RAILROADS[0], 3),
        "lone": rolls(GREEN[0], 1),
        "houses": built.building / added_income(CHAIN, built),
    }


@experiment
def mortgage_to_build() -> Figures:
    return {"does": habit(), "never": habit(leverage=0)}
