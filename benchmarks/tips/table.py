"""Jail, the lesser sets, the seats, the rules and the dice."""

from dataclasses import replace
from itertools import product

import numpy as np

from benchmarks.field import FIELD, FRESH, match
from benchmarks.tips.kit import (
    CHAIN,
    GAMES,
    KENTUCKY,
    LIGHT_BLUE,
    ORANGE,
    PINK,
    RAILROADS,
    RED,
    SIMULATOR,
    US,
    Figures,
    built_up,
    experiment,
    habit,
    payback,
    play,
    seat,
    share,
)
from monopoly_advisor.analysis import HouseRules, Player, Position
from monopoly_advisor.analysis.board import HOTEL, IN_JAIL, JAIL_TURNS, SQUARES, Group
from monopoly_advisor.analysis.engine import TUNED, Dealing, Hold, JailChoice, Scenario
from monopoly_advisor.analysis.returns import invest


@experiment
def how_to_win() -> Figures:
    skilled = float(match(TUNED, FIELD["casual"], range(GAMES), SIMULATOR).mean())
    return {"skilled": skilled, "never_trades": habit(dealing=Dealing.NEVER), "even": 1 / len(FRESH.players)}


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
