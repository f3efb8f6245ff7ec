"""The figures behind /tip, from the chain and from experiments in the engine. It writes bot/wording/tip_figures.json.

A figure is a seat's share of GAMES games on fixed seeds, so it is within about half a point. Unless an experiment says
otherwise there are four tuned players, and an even share is 25%.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.field import FIELD, FRESH, match
from monopoly_advisor.analysis import HouseRules, Player, Position, Simulator, Trade, Transfer, chain_for, fair_price
from monopoly_advisor.analysis.advice.trade import accepted, refused
from monopoly_advisor.analysis.board import HOTEL, IN_JAIL, JAIL_TURNS, SQUARES, Group
from monopoly_advisor.analysis.engine import TUNED, Dealing, Hold, JailChoice, Outcomes, Scenario
from monopoly_advisor.analysis.position import Agreement, Terms
from monopoly_advisor.analysis.returns import added_income, invest

FIGURES = Path(__file__).parent.parent / "bot" / "wording" / "tip_figures.json"
GAMES = 40_000
SIMULATOR = Simulator(seed=7)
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


@experiment
def how_to_win() -> Figures:
    skilled = float(match(TUNED, FIELD["casual"], range(GAMES), SIMULATOR).mean())
    return {"skilled": skilled, "never_trades": habit(dealing=Dealing.NEVER), "even": 1 / len(FRESH.players)}


@experiment
def when_to_trade() -> Figures:
    early, late = split_sets(sold_out=False), split_sets()
    return {
        f"{when}_{what}": share(scenario(position, SWAP), "me", "dog")
        for when, position in (("early", early), ("late", late))
        for what, scenario in (("swap", accepted), ("refuse", refused))
    }


@experiment
def set_for_set() -> Figures:
    level, poor = split_sets(), split_sets(200, 1400)
    return {
        "swap": share(accepted(level, SWAP)),
        "refuse": share(refused(level, SWAP)),
        "poor_swap": share(accepted(poor, SWAP)),
        "rich_swap": share(accepted(poor, SWAP), "dog"),
        "cash": level["me"].cash,
        "poor": poor["me"].cash,
        "rich": poor["dog"].cash,
    }


@experiment
def set_for_cash() -> Figures:
    position, price = split_sets(1200), US[TENNESSEE].price
    sold = {
        name: share(accepted(position, SALE.priced("me", cash)), "dog")
        for name, cash in (("double", 2 * price), ("all", 1200))
    }
    return sold | {"swap": share(accepted(position, SWAP), "dog"), "twice": 2 * price, "cash": position["me"].cash}


@experiment
def stalemate() -> Figures:
    nobody = play(Scenario(FRESH, styles=dict.fromkeys(FRESH.names, replace(TUNED, dealing=Dealing.NEVER))))
    two = play(Scenario(FRESH, styles=dict.fromkeys(FRESH.names[2:], replace(TUNED, dealing=Dealing.NEVER))))
    return {
        "endless": nobody.unfinished,
        "traders": float(two.wins("hat").mean() + two.wins("dog").mean()),
        "usual": play(FRESH).unfinished,
    }


@experiment
def deed_value() -> Figures:
    prices = {
        name: fair_price(split_sets(cash), SALE, "me", SIMULATOR).cash for name, cash in (("poor", 800), ("rich", 2000))
    }
    return {name: round(price, -1) for name, price in prices.items()} | {
        "list": US[TENNESSEE].price,
        "little": 800,
        "much": 2000,
    }


@experiment
def immunity() -> Figures:
    position = built_up(seat("me", 500, [35], ORANGE, 3))
    terms = {
        "immune": Agreement(Terms.IMMUNITY, "me", "dog", set(ORANGE)),
        "free": Agreement(Terms.FREE_LANDINGS, "me", "dog", set(ORANGE), 2),
    }
    rent = invest(CHAIN, Group.ORANGE, 3).income / CHAIN.per_roll[list(ORANGE)].sum()
    granted = {name: share(replace(position, agreements=[each])) for name, each in terms.items()}
    return granted | {"none": share(position), "two_rents": round(2 * rent, -1)}


@experiment
def cash_reserve() -> Figures:
    fixed = {f"keep_{cash}": habit(reserve=cash, caution=0, dread=0) for cash in (0, 200, 500)}
    return fixed | {"by_danger": habit(), "some": 200, "much": 500}


@experiment
def buy_everything() -> Figures:
    return {"all": habit(thrift=0), "choosy": habit(bid=0.9), "half": habit(bid=0.5)}


@experiment
def blocking() -> Figures:
    position = Position(
        US,
        [
            seat("me", 1100, [KENTUCKY, 5]),
            seat("dog", 1100, [ST_JAMES, NEW_YORK]),
            seat("car", 1100, [6, 26]),
            seat("hat", 1100, [11, 31]),
        ],
    )
    return {
        "block": share(position.buy("me", TENNESSEE)),
        "lose": share(position.buy("dog", TENNESSEE)),
        "theirs": share(position.buy("dog", TENNESSEE), "dog"),
    }


@experiment
def auctions() -> Figures:
    limits = {
        name: habit(bid=times, bid_to_block=times, bid_for_set=times)
        for name, times in (("under", 0.9), ("list", 1), ("double", 2))
    }
    return limits | {
        "tuned": habit(),
        "any": TUNED.bid,
        "block": TUNED.bid_to_block,
        "complete": TUNED.bid_for_set,
        "loan": US[TENNESSEE].loan / US[TENNESSEE].price,
    }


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


@experiment
def jail() -> Figures:
    early = Position(US, [Player("me", square=IN_JAIL), *FRESH.players[1:]])
    late = built_up(replace(seat("me", 300, [35], LIGHT_BLUE, HOTEL), square=IN_JAIL))
    late = late.with_levels(dict.fromkeys([*RED, *PINK], HOTEL))
    return {
        f"{when}_{choice.name.lower()}": share(Scenario(position, {"me": Hold(jail=choice)}))
        for when, position in (("early", early), ("late", late))
        for choice in (JailChoice.PAY, JailChoice.ROLL)
    }


@experiment
def jail_card() -> Figures:
    return {"fine": US.jail_fine, "turns": 1 / float(CHAIN.per_turn[IN_JAIL])}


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


@experiment
def railroads() -> Figures:
    one = US[RAILROADS[0]]
    return {
        "four": payback(Group.RAILROAD),
        "one": one.price / CHAIN.income(one.index, one.rent()),
        "income": invest(CHAIN, Group.RAILROAD, 0).income,
        "orange": invest(CHAIN, Group.ORANGE, HOTEL).income,
        "wins": share(Position(US, [seat("me", 800, RAILROADS), seat("dog", 800, ORANGE)])),
    }


@experiment
def utilities() -> Figures:
    street = US[KENTUCKY]
    return {
        "both": payback(Group.UTILITY),
        "income": invest(CHAIN, Group.UTILITY, 0).income,
        "street": street.price / CHAIN.income(KENTUCKY, street.rent()),
        "orange": payback(Group.ORANGE),
    }


@experiment
def seat_order() -> Figures:
    outcomes, duel = play(FRESH), play(replace(FRESH, players=FRESH.players[:2]))
    return {
        "first": float(outcomes.wins("hat").mean()),
        "last": float(outcomes.wins("boot").mean()),
        "duel": float(duel.wins("hat").mean()),
    }


@experiment
def two_players() -> Figures:
    def endless(players: int) -> float:
        position = replace(FRESH, players=FRESH.players[:players])
        return play(
            Scenario(position, styles=dict.fromkeys(position.names, replace(TUNED, dealing=Dealing.NEVER)))
        ).unfinished

    return {"endless_two": endless(2), "endless_four": endless(4)}


@experiment
def game_length() -> Figures:
    outcomes = play(FRESH)
    lost = Position(US, [seat("me", 800, [5, 15, 11, 26, 31]), seat("dog", 500, [25, 13, 27, 32], [*ORANGE, *RED], 3)])
    return {
        "middle": float(np.median(outcomes.turns)),
        "long": float(np.percentile(outcomes.turns, 90)),
        "hopeless": share(lost),
        "left": float(np.median(play(lost).turns)),
    }


@experiment
def house_rules() -> Figures:
    ruled = {
        "book": HouseRules(),
        "jackpot": HouseRules(jackpot=True, jackpot_seed=500),
        "no_auctions": HouseRules(no_auctions=True),
    }
    played = {name: play(replace(FRESH, rules=rules)) for name, rules in ruled.items()}
    figures = {name: float(np.median(each.turns)) for name, each in played.items()}
    casual = dict.fromkeys(FRESH.names, FIELD["casual"])
    figures |= {
        f"casual_{name}": play(Scenario(replace(FRESH, rules=ruled[name]), styles=casual)).unfinished
        for name in ("book", "jackpot")
    }
    return figures | {"seed": 500, "endless": played["jackpot"].unfinished, "book_endless": played["book"].unfinished}


@experiment
def dice() -> Figures:
    throws = list(product(range(1, 7), repeat=2))
    totals, double = np.bincount(list(map(sum, throws))) / len(throws), np.mean([a == b for a, b in throws])
    return {
        "seven": totals[7],
        "middle": totals[5:10].sum(),
        "double": float(double),
        "triple": float(double**3),
        "freed": float(1 - (1 - double) ** JAIL_TURNS),
        "lap": SQUARES / float(totals @ np.arange(len(totals))),
    }


def main() -> None:
    figures = {}
    for topic, run in EXPERIMENTS.items():
        figures[topic] = {name: round(float(value), 4) for name, value in run().items()}
        print(topic, figures[topic], flush=True)
    FIGURES.write_text(json.dumps(figures, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
