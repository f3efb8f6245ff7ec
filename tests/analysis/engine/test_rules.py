"""Each rule, with scripted dice. The players are held from building and trading unless a test is about that."""

from dataclasses import replace

import pytest

from monopoly_advisor.analysis import load_edition
from monopoly_advisor.analysis.board import IN_JAIL, Card, Deck, Effect
from monopoly_advisor.analysis.engine import Dealing, Event, Game, Hold, JailChoice, Scenario, Style
from tests.helpers import table

QUIET = Style(dealing=Dealing.NEVER, thrift=0)
SHORTAGE = "greens 4h, yellows 4h, browns 4/3"  # 31 of the 32 houses.


def start(text, *, idle=True, holds=None, style=QUIET, **rules):
    position = table(text, **rules)
    held = {name: replace((holds or {}).get(name, Hold()), idle_rounds=99 * idle) for name in position.names}
    return Game(Scenario(position, held, dict.fromkeys(position.names, style)))


def play(text, *dice, chance=None, chest=None, turns=1, **options):
    game = start(text, **options)
    game.script(dice)
    for deck, card in ((Deck.CHANCE, chance), (Deck.COMMUNITY_CHEST, chest)):
        if card:
            game.stack(deck, card)
    moves = [move for _ in range(turns) for move in game.play_turn()]
    assert sum(move.event is Event.ROLL for move in moves) == len(dice) - (chance == Card(Effect.NEAREST_UTILITY))
    return game.position


def jail(choice):
    return {"me": Hold(jail=choice)}


@pytest.mark.parametrize(
    ("text", "dice", "options", "cash", "square"),
    [
        ("me 100 at boardwalk, baltic", [(1, 3)], {}, 300, 3),
        ("me 100 at park place", [(1, 2)], {}, 300, 0),
        ("me 100 at park place", [(1, 2)], {"double_go": True}, 500, 0),
        ("me 100 at boardwalk, baltic", [(1, 3)], {"double_go": True}, 300, 3),
        ("me 100 at square 33, reading", [(1, 2)], {"chance": Card(Effect.ADVANCE, 5)}, 300, 5),
        ("me 100 at square 33, reading", [(1, 2)], {"chance": Card(Effect.NEAREST_RAILROAD)}, 300, 5),
        ("me 100 at square 33", [(1, 2)], {"chance": Card(Effect.GO_TO_JAIL)}, 100, IN_JAIL),
        ("me 100 at atlantic", [(2, 2)], {}, 100, IN_JAIL),
        (
            "me 100 at square 33",
            [(1, 2)],
            {"chance": Card(Effect.BACK, amount=3), "chest": Card(Effect.COLLECT, amount=25)},
            125,
            33,
        ),
        (
            "me 100 at mayfair",
            [(1, 2)],
            {
                "edition": load_edition("uk-classic"),
                "chest": Card(Effect.BACK_TO, 1),
                "holds": {"me": Hold(bid=(1, 0))},
            },
            300,
            1,
        ),
        ("me 500 at go, oriental", [(2, 2), (1, 1), (3, 3)], {}, 300, IN_JAIL),
        ("me 500 at go", [(5, 5), (4, 6)], {}, 500, 20),
        ("me 500 at go", [(1, 3)], {}, 300, 4),
        ("me 500 at go, boardwalk", [(1, 3)], {"edition": load_edition("us-classic")}, 410, 4),
        ("me 3000 at go", [(1, 3)], {"edition": load_edition("us-classic")}, 2800, 4),
        ("me 500 at short line", [(1, 2)], {}, 400, 38),
        ("me 500 at short line", [(1, 2)], {"edition": load_edition("us-classic")}, 425, 38),
        ("me 500 at go, browns 4/H", [(3, 4)], {"chance": Card(Effect.REPAIRS, amount=25, per_hotel=100)}, 300, 7),
        ("me 100 in jail", [(5, 5), (4, 6)], {"holds": jail(JailChoice.PAY)}, 50, IN_JAIL),
        ("me 100 in jail, goojf", [(4, 6)], {"holds": jail(JailChoice.CARD)}, 100, 20),
        ("me 100 in jail", [(5, 5)], {"holds": jail(JailChoice.ROLL)}, 100, 20),
        ("me 100 in jail, 2nd turn", [(4, 6)], {"holds": jail(JailChoice.ROLL)}, 100, IN_JAIL),
        ("me 100 in jail, 3rd turn", [(4, 6)], {"holds": jail(JailChoice.ROLL)}, 50, 20),
    ],
)
def test_moving(text, dice, options, cash, square):
    me = play(f"{text}; dog", *dice, **options)["me"]
    assert (me.cash, me.square) == (cash, square)


@pytest.mark.parametrize(
    ("deeds", "dice", "options", "rent"),
    [
        ("baltic", [(1, 2)], {}, 4),
        ("baltic (m)", [(1, 2)], {}, 0),
        ("baltic, mediterranean (m)", [(1, 2)], {}, 8),
        ("browns 1/0", [(1, 2)], {}, 8),
        ("browns hotels", [(1, 2)], {}, 450),
        ("baltic, in jail", [(1, 2)], {}, 4),
        ("baltic, in jail", [(1, 2)], {"no_rent_in_jail": True}, 0),
        ("reading", [(1, 4)], {}, 25),
        ("reading, b&o (m), short line", [(1, 4)], {}, 100),
        ("railroads", [(3, 4)], {"chance": Card(Effect.NEAREST_RAILROAD)}, 400),
        ("elec", [(6, 6), (2, 6)], {}, 48),
        ("elec, water works (m)", [(6, 6), (2, 6)], {}, 120),
        ("elec", [(3, 4), (5, 6)], {"chance": Card(Effect.NEAREST_UTILITY)}, 110),
    ],
)
def test_rent(deeds, dice, options, rent):
    after = play(f"me 500 at go; dog 0 {deeds}", *dice, **options)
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
        drawn.append(tuple((move.event, move.square) for move in moves[2:3]))
    return drawn


def test_a_used_card_goes_to_the_bottom_and_a_held_jail_card_stays_out():
    for text, size in (("me; dog", 16), ("me; dog; car goojf", 15)):
        game = start(text, no_auctions=True)
        game.stack(Deck.CHANCE, Card(Effect.ADVANCE, 39))
        drawn = draws_from_chance(game, 2 * size + 1)
        boardwalks = [n for n, card in enumerate(drawn) if card == ((Event.MOVE, 39),)]
        assert boardwalks[:3] == ([0, 16, 31] if size == 16 else [0, 15, 30])
        assert drawn.count(((Event.JAIL_CARD, -1),)) == size - 15


def test_a_declined_deed_is_auctioned_and_the_decliner_may_bid():
    bids = {"me": Hold(bid=(3, 40)), "dog": Hold(bid=(3, 25))}
    assert (me := play("me 100; dog 100", (1, 2), holds=bids)["me"]).deeds == {3}
    assert me.cash == 74
    assert play("me 0; dog 100 in jail", (1, 2))["dog"].cash == 90
    assert play("me 0; dog 100", (1, 2), no_auctions=True).owner(3) is None


def test_covering_a_debt_exactly_is_surviving():
    after = play("me 250 at go, boardwalk; dog 0 browns hotels", (1, 2))
    assert (after["me"].cash, after["me"].mortgaged, after["dog"].cash) == (0, {39}, 450)


def test_a_creditor_gets_only_what_exists():
    after = play("me 249 at go, boardwalk, goojf; dog 0 browns hotels; car", (1, 2))
    dog = after["dog"]
    assert (after.names, dog.cash, dog.mortgaged, dog.jail_cards) == (("dog", "car"), 449 - 20, {39}, 1)


def test_deeds_lost_to_the_bank_are_auctioned_free_of_mortgages():
    after = play("me 0 at go, baltic (m); dog 500; car 0", (1, 3))
    assert (after["dog"].deeds, after["dog"].mortgaged, after["dog"].cash) == ({3}, set(), 490)


def test_a_debt_to_everyone_is_paid_in_turn_order_and_lost_once():
    after = play("me 70; dog 0; car 0; hat 0", (3, 4), chance=Card(Effect.PAY_EACH, amount=50))
    assert {player.name: player.cash for player in after.players} == {"dog": 50, "car": 20, "hat": 0}


def test_the_bankrupt_neither_pay_nor_play():
    after = play(
        "me 0; dog 0 at virginia; car 100", (1, 3), (1, 2), chest=Card(Effect.COLLECT_FROM_EACH, amount=10), turns=2
    )
    assert (after["dog"].cash, after.names[after.turn]) == (10, "car")


def test_the_jackpot():
    after = play("me 500; dog 0 just visiting", (1, 3), (4, 6), turns=2, jackpot=True, jackpot_seed=100)
    assert (after["dog"].cash, after.pot) == (300, 100)
    assert play("me 500; dog 0 just visiting", (1, 3), (4, 6), turns=2)["dog"].cash == 0


def test_buildings_sell_evenly_at_half_price():
    me = play("me 0 oranges 3h; dog", (1, 3))["me"]
    assert (sorted(me.levels.values()), me.cash) == ([1, 2, 2], 0)


def test_a_hotel_steps_down_only_to_houses_that_the_bank_has():
    me = play(f"me 0 reds hotels; dog {SHORTAGE}", (1, 3))["me"]
    assert (dict(me.levels), me.cash) == ({24: 1}, 14 * 75 - 200)


@pytest.mark.parametrize(
    ("text", "rules", "levels"),
    [
        ("me 9000 railroads, utilities, baltic; dog", {}, []),
        ("me 9000 oranges; dog", {}, [5, 5, 5]),
        ("me 9000 in jail, oranges; dog", {}, [5, 5, 5]),
        (f"me 9000 oranges; dog 0 {SHORTAGE}", {}, [1]),
        (f"me 9000 oranges; dog 0 {SHORTAGE}", {"unlimited_houses": True}, [5, 5, 5]),
        ("me 9000 oranges; dog 0 pinks hotels, reds hotels, greens hotels, yellows hotels", {}, [4, 4, 4]),
        ("me 9000 oranges 4h; dog 0 greens 4h, yellows 2h", {}, [4, 4, 4]),
    ],
)
def test_building(text, rules, levels):
    assert sorted(play(text, (4, 6), idle=False, **rules)["me"].levels.values()) == levels


def test_uneven_building_lets_one_street_be_sold_alone():
    me = play("me 0 oranges 0/0/4; dog", (1, 3), uneven_building=True)["me"]
    assert (dict(me.levels), me.cash) == ({}, 0)


def test_lifting_a_mortgage_costs_55_percent():
    assert play("me 1000 park place (m); dog", (4, 6), idle=False)["me"].cash == 1000 - 193


def test_a_mortgage_just_received_is_lifted_with_no_more_interest():
    received = {"me": Hold(received=frozenset({37}))}
    assert play("me 1000 park place (m); dog", (4, 6), idle=False, holds=received)["me"].cash == 1000 - 175


def test_starting_cash():
    assert start("me; dog", starting_cash=2500).position["dog"].cash == 2500
    assert start("me; dog").position["dog"].cash == 1500
