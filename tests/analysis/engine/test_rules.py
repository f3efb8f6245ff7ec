"""Each rule, with scripted dice. The players are held from building and trading unless a test is about that."""

from dataclasses import replace

import pytest

from monopoly_advisor.analysis import load_edition
from monopoly_advisor.analysis.board import IN_JAIL, Card, Deck, Effect
from monopoly_advisor.analysis.engine import Dealing, Event, Game, Hold, JailChoice, Scenario, Style
from tests.board import (
    ATLANTIC,
    B_AND_O,
    BALTIC,
    BOARDWALK,
    BROWNS,
    ELECTRIC,
    GREENS,
    MEDITERRANEAN,
    ORANGES,
    ORIENTAL,
    PARK_PLACE,
    PINKS,
    RAILROADS,
    READING,
    REDS,
    SHORT_LINE,
    SHORTAGE,
    UTILITIES,
    VIRGINIA,
    WATER_WORKS,
    YELLOWS,
    built,
    seat,
    table,
)

QUIET = Style(dealing=Dealing.NEVER, thrift=0)


def start(players, *, idle=True, holds=None, style=QUIET, **rules):
    position = table(*players, **rules)
    held = {name: replace((holds or {}).get(name, Hold()), idle_rounds=99 * idle) for name in position.names}
    return Game(Scenario(position, held, dict.fromkeys(position.names, style)))


def play(players, *dice, chance=None, chest=None, turns=1, **options):
    game = start(players, **options)
    game.script(dice)
    for deck, card in ((Deck.CHANCE, chance), (Deck.COMMUNITY_CHEST, chest)):
        if card:
            game.stack(deck, card)
    moves = [move for _ in range(turns) for move in game.play_turn()]
    assert sum(move.event is Event.ROLL for move in moves) == len(dice) - (chance == Card(Effect.NEAREST_UTILITY))
    return game.position


def dog(*holdings, **more):
    return seat("dog", 0, *holdings, **more)


def jail(choice):
    return {"me": Hold(jail=choice)}


@pytest.mark.parametrize(
    ("players", "dice", "options", "cash", "square"),
    [
        ([seat("me", 100, BALTIC, at=BOARDWALK)], [(1, 3)], {}, 300, 3),
        ([seat("me", 100, at=PARK_PLACE)], [(1, 2)], {}, 300, 0),
        ([seat("me", 100, at=PARK_PLACE)], [(1, 2)], {"double_go": True}, 500, 0),
        ([seat("me", 100, BALTIC, at=BOARDWALK)], [(1, 3)], {"double_go": True}, 300, 3),
        ([seat("me", 100, READING, at=33)], [(1, 2)], {"chance": Card(Effect.ADVANCE, 5)}, 300, 5),
        ([seat("me", 100, READING, at=33)], [(1, 2)], {"chance": Card(Effect.NEAREST_RAILROAD)}, 300, 5),
        ([seat("me", 100, at=33)], [(1, 2)], {"chance": Card(Effect.GO_TO_JAIL)}, 100, IN_JAIL),
        ([seat("me", 100, at=ATLANTIC)], [(2, 2)], {}, 100, IN_JAIL),
        (
            [seat("me", 100, at=33)],
            [(1, 2)],
            {"chance": Card(Effect.BACK, amount=3), "chest": Card(Effect.COLLECT, amount=25)},
            125,
            33,
        ),
        (
            [seat("me", 100, at=BOARDWALK)],
            [(1, 2)],
            {
                "edition": load_edition("uk-classic"),
                "chest": Card(Effect.BACK_TO, 1),
                "holds": {"me": Hold(bid=(1, 0))},
            },
            300,
            1,
        ),
        ([seat("me", 500, ORIENTAL)], [(2, 2), (1, 1), (3, 3)], {}, 300, IN_JAIL),
        ([seat("me", 500)], [(5, 5), (4, 6)], {}, 500, 20),
        ([seat("me", 500)], [(1, 3)], {}, 300, 4),
        ([seat("me", 500, BOARDWALK)], [(1, 3)], {"edition": load_edition("us-classic")}, 410, 4),
        ([seat("me", 3000)], [(1, 3)], {"edition": load_edition("us-classic")}, 2800, 4),
        ([seat("me", 500, at=SHORT_LINE)], [(1, 2)], {}, 400, 38),
        ([seat("me", 500, at=SHORT_LINE)], [(1, 2)], {"edition": load_edition("us-classic")}, 425, 38),
        (
            [seat("me", 500, built(BROWNS, 4, 5))],
            [(3, 4)],
            {"chance": Card(Effect.REPAIRS, amount=25, per_hotel=100)},
            300,
            7,
        ),
        ([seat("me", 100, at=IN_JAIL)], [(5, 5), (4, 6)], {"holds": jail(JailChoice.PAY)}, 50, IN_JAIL),
        ([seat("me", 100, at=IN_JAIL, jail_cards=1)], [(4, 6)], {"holds": jail(JailChoice.CARD)}, 100, 20),
        ([seat("me", 100, at=IN_JAIL)], [(5, 5)], {"holds": jail(JailChoice.ROLL)}, 100, 20),
        ([seat("me", 100, at=IN_JAIL, jail_turn=2)], [(4, 6)], {"holds": jail(JailChoice.ROLL)}, 100, IN_JAIL),
        ([seat("me", 100, at=IN_JAIL, jail_turn=3)], [(4, 6)], {"holds": jail(JailChoice.ROLL)}, 50, 20),
    ],
)
def test_moving(players, dice, options, cash, square):
    me = play([*players, seat("dog")], *dice, **options)["me"]
    assert (me.cash, me.square) == (cash, square)


@pytest.mark.parametrize(
    ("owner", "dice", "options", "rent"),
    [
        (dog(BALTIC), [(1, 2)], {}, 4),
        (dog(mortgaged=[BALTIC]), [(1, 2)], {}, 0),
        (dog(BALTIC, mortgaged=[MEDITERRANEAN]), [(1, 2)], {}, 8),
        (dog(built(BROWNS, 1, 0)), [(1, 2)], {}, 8),
        (dog(built(BROWNS, 5)), [(1, 2)], {}, 450),
        (dog(BALTIC, at=IN_JAIL), [(1, 2)], {}, 4),
        (dog(BALTIC, at=IN_JAIL), [(1, 2)], {"no_rent_in_jail": True}, 0),
        (dog(READING), [(1, 4)], {}, 25),
        (dog(READING, SHORT_LINE, mortgaged=[B_AND_O]), [(1, 4)], {}, 100),
        (dog(RAILROADS), [(3, 4)], {"chance": Card(Effect.NEAREST_RAILROAD)}, 400),
        (dog(ELECTRIC), [(6, 6), (2, 6)], {}, 48),
        (dog(ELECTRIC, mortgaged=[WATER_WORKS]), [(6, 6), (2, 6)], {}, 120),
        (dog(ELECTRIC), [(3, 4), (5, 6)], {"chance": Card(Effect.NEAREST_UTILITY)}, 110),
    ],
)
def test_rent(owner, dice, options, rent):
    after = play([seat("me", 500), owner], *dice, **options)
    assert (after["me"].cash, after["dog"].cash) == (500 - rent, rent)


def draws_from_chance(game, times):
    """What each of so many draws did first."""
    drawn = []
    for _ in range(times):
        position = game.position
        for name in position.names:
            position = position.with_player(name, square=0, cash=5000)
        game.carry_on_from(position)
        game.script([(3, 4)])
        moves = game.play_turn()
        drawn.append(tuple((move.event, move.square) for move in moves[3:4]))
    return drawn


def test_a_used_card_goes_to_the_bottom_and_a_held_jail_card_stays_out():
    for players, size in (([seat("me"), seat("dog")], 16), ([seat("me"), seat("dog"), seat("car", jail_cards=1)], 15)):
        game = start(players, no_auctions=True)
        game.stack(Deck.CHANCE, Card(Effect.ADVANCE, 39))
        drawn = draws_from_chance(game, 2 * size + 1)
        boardwalks = [n for n, card in enumerate(drawn) if card == ((Event.MOVE, 39),)]
        assert boardwalks[:3] == ([0, 16, 31] if size == 16 else [0, 15, 30])
        assert drawn.count(((Event.JAIL_CARD, -1),)) == size - 15


def test_a_declined_deed_is_auctioned_and_the_decliner_may_bid():
    bids = {"me": Hold(bid=(3, 40)), "dog": Hold(bid=(3, 25))}
    assert (me := play([seat("me", 100), seat("dog", 100)], (1, 2), holds=bids)["me"]).deeds == {3}
    assert me.cash == 74
    assert play([seat("me", 0), seat("dog", 100, at=IN_JAIL)], (1, 2))["dog"].cash == 90
    assert play([seat("me", 0), seat("dog", 100)], (1, 2), no_auctions=True).owner(3) is None


def test_covering_a_debt_exactly_is_surviving():
    after = play([seat("me", 250, BOARDWALK), seat("dog", 0, built(BROWNS, 5))], (1, 2))
    assert (after["me"].cash, after["me"].mortgaged, after["dog"].cash) == (0, {39}, 450)


def test_a_creditor_gets_only_what_exists():
    after = play([seat("me", 249, BOARDWALK, jail_cards=1), seat("dog", 0, built(BROWNS, 5)), seat("car")], (1, 2))
    heir = after["dog"]
    assert (after.names, heir.cash, heir.mortgaged, heir.jail_cards) == (("dog", "car"), 449 - 20, {39}, 1)


def test_deeds_lost_to_the_bank_are_auctioned_free_of_mortgages():
    after = play([seat("me", 0, mortgaged=[BALTIC]), seat("dog", 500), seat("car", 0)], (1, 3))
    assert (after["dog"].deeds, after["dog"].mortgaged, after["dog"].cash) == ({3}, set(), 490)


def test_a_debt_to_everyone_is_paid_in_turn_order_and_lost_once():
    after = play(
        [seat("me", 70), seat("dog", 0), seat("car", 0), seat("hat", 0)],
        (3, 4),
        chance=Card(Effect.PAY_EACH, amount=50),
    )
    assert {player.name: player.cash for player in after.players} == {"dog": 50, "car": 20, "hat": 0}


def test_the_bankrupt_neither_pay_nor_play():
    after = play(
        [seat("me", 0), seat("dog", 0, at=VIRGINIA), seat("car", 100)],
        (1, 3),
        (1, 2),
        chest=Card(Effect.COLLECT_FROM_EACH, amount=10),
        turns=2,
    )
    assert (after["dog"].cash, after.names[after.turn]) == (10, "car")


def test_the_jackpot():
    after = play([seat("me", 500), seat("dog", 0, at=10)], (1, 3), (4, 6), turns=2, jackpot=True, jackpot_seed=100)
    assert (after["dog"].cash, after.pot) == (300, 100)
    assert play([seat("me", 500), seat("dog", 0, at=10)], (1, 3), (4, 6), turns=2)["dog"].cash == 0


def test_buildings_sell_evenly_at_half_price():
    me = play([seat("me", 0, built(ORANGES, 3)), seat("dog")], (1, 3))["me"]
    assert (sorted(me.levels.values()), me.cash) == ([1, 2, 2], 0)


def test_a_hotel_steps_down_only_to_houses_that_the_bank_has():
    me = play([seat("me", 0, built(REDS, 5)), seat("dog", 1500, *SHORTAGE)], (1, 3))["me"]
    assert (dict(me.levels), me.cash) == ({24: 1}, 14 * 75 - 200)


@pytest.mark.parametrize(
    ("players", "rules", "levels"),
    [
        ([seat("me", 9000, BALTIC, RAILROADS, UTILITIES), seat("dog")], {}, []),
        ([seat("me", 9000, ORANGES), seat("dog")], {}, [5, 5, 5]),
        ([seat("me", 9000, ORANGES, at=IN_JAIL), seat("dog")], {}, [5, 5, 5]),
        ([seat("me", 9000, ORANGES), seat("dog", 0, *SHORTAGE)], {}, [1]),
        ([seat("me", 9000, ORANGES), seat("dog", 0, *SHORTAGE)], {"unlimited_houses": True}, [5, 5, 5]),
        (
            [
                seat("me", 9000, ORANGES),
                seat("dog", 0, built(PINKS, 5), built(REDS, 5), built(YELLOWS, 5), built(GREENS, 5)),
            ],
            {},
            [4, 4, 4],
        ),
        ([seat("me", 9000, built(ORANGES, 4)), seat("dog", 0, built(YELLOWS, 2), built(GREENS, 4))], {}, [4, 4, 4]),
    ],
)
def test_building(players, rules, levels):
    assert sorted(play(players, (4, 6), idle=False, **rules)["me"].levels.values()) == levels


def test_uneven_building_lets_one_street_be_sold_alone():
    me = play([seat("me", 0, built(ORANGES, 0, 0, 4)), seat("dog")], (1, 3), uneven_building=True)["me"]
    assert (dict(me.levels), me.cash) == ({}, 0)


def test_lifting_a_mortgage_costs_55_percent():
    assert play([seat("me", 1000, mortgaged=[PARK_PLACE]), seat("dog")], (4, 6), idle=False)["me"].cash == 1000 - 193


def test_a_mortgage_just_received_is_lifted_with_no_more_interest():
    received = {"me": Hold(received=frozenset({37}))}
    assert (
        play([seat("me", 1000, mortgaged=[PARK_PLACE]), seat("dog")], (4, 6), idle=False, holds=received)["me"].cash
        == 1000 - 175
    )
