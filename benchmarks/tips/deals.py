"""Trading and buying."""

from dataclasses import replace

from benchmarks.field import FRESH
from benchmarks.tips.kit import (
    CHAIN,
    KENTUCKY,
    NEW_YORK,
    ORANGE,
    SALE,
    SIMULATOR,
    ST_JAMES,
    SWAP,
    TENNESSEE,
    US,
    Figures,
    built_up,
    experiment,
    habit,
    play,
    seat,
    share,
    split_sets,
)
from monopoly_advisor.analysis import Position, fair_price
from monopoly_advisor.analysis.advice.trade import accepted, refused
from monopoly_advisor.analysis.board import Group
from monopoly_advisor.analysis.engine import TUNED, Dealing, Scenario
from monopoly_advisor.analysis.position import Agreement, Terms
from monopoly_advisor.analysis.returns import invest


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
