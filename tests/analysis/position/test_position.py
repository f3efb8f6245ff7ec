import pytest

from monopoly_advisor.analysis import IllegalError, InvalidCodeError, Trade, Transfer, decode, encode
from monopoly_advisor.analysis.board import IN_JAIL
from tests.board import (
    B_AND_O,
    BALTIC,
    BOARDWALK,
    BROWNS,
    MEDITERRANEAN,
    NORTH_CAROLINA,
    PACIFIC,
    PARK_PLACE,
    PENN_AVE,
    PINKS,
    RAILROADS,
    READING,
    REDS,
    SHORTAGE,
    UTILITIES,
    built,
    seat,
    swap,
    table,
)


@pytest.mark.parametrize(
    ("players", "move", "rule"),
    [
        ([seat("me", 100), seat("dog", 1500, BALTIC)], lambda p: p.buy("me", 3), "already_owned"),
        ([seat("me", 100)], lambda p: p.buy("me", 39), "not_enough_cash"),
        ([seat("me", 100)], lambda p: p.buy("me", 4), "not_a_deed"),
        ([seat("me", 1500, RAILROADS)], lambda p: p.build(5), "not_a_street"),
        ([seat("me", 1500, BALTIC)], lambda p: p.build(3), "whole_set"),
        ([seat("me", 1500, BALTIC, mortgaged=[MEDITERRANEAN])], lambda p: p.build(3), "mortgaged_set"),
        ([seat("me", 1500, built(BROWNS, 0, 1))], lambda p: p.build(3), "uneven_build"),
        ([seat("me", 1500, built(BROWNS, 1, 2))], lambda p: p.sell(1), "uneven_build"),
        ([seat("me", 1500, built(BROWNS, 5))], lambda p: p.build(3), "one_hotel"),
        ([seat("me", 1500, built(REDS, 0, 0, 1)), seat("dog", 1500, *SHORTAGE)], lambda p: p.build(21), "shortage"),
        ([seat("me", 1500, BROWNS)], lambda p: p.sell(1), "no_building"),
        ([seat("me", 1500, built(BROWNS, 0, 1))], lambda p: p.mortgage(1), "buildings_on_group_must_be_sold"),
        ([seat("me", 1500, BALTIC)], lambda p: p.unmortgage(3), "not_mortgaged"),
        (
            [seat("me", 1500, built(BROWNS, 0, 1)), seat("dog")],
            lambda p: p.trade(Trade([Transfer("me", "dog", {1})])),
            "buildings_on_group_must_be_sold",
        ),
        (
            [seat("me", 5), seat("dog", 1500, BALTIC)],
            lambda p: p.trade(Trade([Transfer("me", "dog", {3})])),
            "not_owner",
        ),
        ([seat("me", 5), seat("dog")], lambda p: p.trade(Trade([Transfer("me", "dog", jail_cards=1)])), "jail_cards"),
        (
            [seat("me", 5), seat("dog", mortgaged=[BOARDWALK])],
            lambda p: p.trade(Trade([Transfer("dog", "me", {39})])),
            "not_enough_cash",
        ),
    ],
)
def test_an_illegal_move_names_its_rule(players, move, rule):
    position = table(*players)
    with pytest.raises(IllegalError) as refusal:
        move(position)
    assert refusal.value.rule == rule


def test_one_hotel_does_not_block_the_next():
    position = table(seat("me", 100, built(BROWNS, 4))).build(1).build(3)
    assert (dict(position["me"].levels), position.bank_houses, position.bank_hotels) == ({1: 5, 3: 5}, 32, 10)


def test_lifting_costs_55_percent_rounded_up():
    mortgaged = table(seat("me", 100, PARK_PLACE)).mortgage(37)
    assert (mortgaged["me"].cash, mortgaged.unmortgage(37)["me"].cash) == (275, 275 - 193)


def test_a_hotel_sold_in_a_shortage_takes_the_set_down():
    after = table(seat("me", 0, built(REDS, 5)), seat("dog", 1500, *SHORTAGE)).sell(21)
    assert (dict(after["me"].levels), after["me"].cash, after.bank_houses) == ({24: 1}, 14 * 75, 0)


def test_rents():
    position = table(
        seat("me", 1500, NORTH_CAROLINA, PENN_AVE, B_AND_O, UTILITIES, mortgaged=[READING, PACIFIC]), seat("dog")
    )
    assert [position.rent(deed) for deed in (31, 32, 5, 25, 12, 39)] == [0, 52, 0, 50, 10, 0]


def test_the_receiver_of_a_mortgaged_deed_pays_interest_once_if_lifting_at_once():
    position = table(seat("me", 500), seat("dog", 0, mortgaged=[BOARDWALK]))
    after = position.trade(swap(theirs={BOARDWALK}, cash=100))
    assert (after["me"].cash, after["dog"].cash) == (380, 100)
    assert (after.unmortgage(39, on_receipt=True)["me"].cash, after.unmortgage(39)["me"].cash) == (180, 160)


def test_a_creditor_gets_only_what_exists_and_the_order_stays():
    after = table(
        seat("me", 100), seat("dog", 30, built(BROWNS, 1), mortgaged=[BOARDWALK], jail_cards=1), seat("car"), turn=2
    ).go_bankrupt("dog", "me")
    me = after["me"]
    assert (me.cash, me.deeds, dict(me.levels), me.jail_cards) == (100 + 30 + 50 - 20, {1, 3, 39}, {}, 1)
    assert after.names[after.turn] == "car"


def test_a_version_1_code_still_opens():
    position = table(seat("me", 1500, built(BROWNS, 2, 1)), seat("dog", at=IN_JAIL, mortgaged=[READING]))
    assert decode("MA140158DRNVZQS1JRWDWJEK9WCMS7TKHD6LYA7MS6GSX0") == position


def test_a_damaged_code_is_refused():
    code = encode(table(seat("me", 720, built(PINKS, 2)), seat("dog")))
    for damaged in (
        code[:-1],
        code[:10] + "z" + code[10:],
        "ma2" + code[3:],
        "ma3" + code[3:],
        "ma4" + code[3:],
        "hello",
    ):
        with pytest.raises(InvalidCodeError):
            decode(damaged)
