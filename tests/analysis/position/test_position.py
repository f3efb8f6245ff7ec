import pytest

from monopoly_advisor.analysis import IllegalError, InvalidCodeError, Trade, Transfer, decode, encode
from tests.helpers import table, trade

SHORTAGE = "dog greens 4h, yellows 4h, browns 4/3"  # 31 of the 32 houses.


@pytest.mark.parametrize(
    ("text", "move", "rule"),
    [
        ("me 100; dog baltic", lambda p: p.buy("me", 3), "already_owned"),
        ("me 100", lambda p: p.buy("me", 39), "not_enough_cash"),
        ("me 100", lambda p: p.buy("me", 4), "not_a_deed"),
        ("me railroads", lambda p: p.build(5), "not_a_street"),
        ("me baltic", lambda p: p.build(3), "whole_set"),
        ("me baltic, mediterranean (m)", lambda p: p.build(3), "mortgaged_set"),
        ("me browns 0/1", lambda p: p.build(3), "uneven_build"),
        ("me browns 1/2", lambda p: p.sell(1), "uneven_build"),
        ("me browns hotels", lambda p: p.build(3), "one_hotel"),
        (f"me reds 0/0/1; {SHORTAGE}", lambda p: p.build(21), "shortage"),
        ("me browns", lambda p: p.sell(1), "no_building"),
        ("me browns 0/1", lambda p: p.mortgage(1), "buildings_on_group_must_be_sold"),
        ("me baltic", lambda p: p.unmortgage(3), "not_mortgaged"),
        (
            "me browns 0/1; dog",
            lambda p: p.trade(Trade([Transfer("me", "dog", {1})])),
            "buildings_on_group_must_be_sold",
        ),
        ("me 5; dog baltic", lambda p: p.trade(Trade([Transfer("me", "dog", {3})])), "not_owner"),
        ("me 5; dog", lambda p: p.trade(Trade([Transfer("me", "dog", jail_cards=1)])), "jail_cards"),
        ("me 5; dog boardwalk (m)", lambda p: p.trade(Trade([Transfer("dog", "me", {39})])), "not_enough_cash"),
    ],
)
def test_an_illegal_move_names_its_rule(text, move, rule):
    position = table(text)
    with pytest.raises(IllegalError) as refusal:
        move(position)
    assert refusal.value.rule == rule


def test_one_hotel_does_not_block_the_next():
    position = table("me 100 browns 4h").build(1).build(3)
    assert (dict(position["me"].levels), position.bank_houses, position.bank_hotels) == ({1: 5, 3: 5}, 32, 10)


def test_lifting_costs_55_percent_rounded_up():
    mortgaged = table("me 100 park place").mortgage(37)
    assert (mortgaged["me"].cash, mortgaged.unmortgage(37)["me"].cash) == (275, 275 - 193)


def test_a_hotel_sold_in_a_shortage_takes_the_set_down():
    after = table(f"me 0 reds hotels; {SHORTAGE}").sell(21)
    assert (dict(after["me"].levels), after["me"].cash, after.bank_houses) == ({24: 1}, 14 * 75, 0)


def test_rents():
    position = table("me pacific (m), north carolina, penn ave, reading (m), b&o, utilities; dog")
    assert [position.rent(deed) for deed in (31, 32, 5, 25, 12, 39)] == [0, 52, 0, 50, 10, 0]


def test_the_receiver_of_a_mortgaged_deed_pays_interest_once_if_lifting_at_once():
    position = table("me 500; dog 0 boardwalk (m)")
    after = position.trade(trade("100 for boardwalk", position))
    assert (after["me"].cash, after["dog"].cash) == (380, 100)
    assert (after.unmortgage(39, on_receipt=True)["me"].cash, after.unmortgage(39)["me"].cash) == (180, 160)


def test_a_creditor_gets_only_what_exists_and_the_order_stays():
    after = table("me 100; dog 30 browns 1h, boardwalk (m), goojf; car; car to move").go_bankrupt("dog", "me")
    me = after["me"]
    assert (me.cash, me.deeds, dict(me.levels), me.jail_cards) == (100 + 30 + 50 - 20, {1, 3, 39}, {}, 1)
    assert after.names[after.turn] == "car"


def test_a_version_1_code_still_opens():
    position = table("me 1500 browns 2/1; dog 1500 in jail, reading (m)")
    assert decode("MA140158DRNVZQS1JRWDWJEK9WCMS7TKHD6LYA7MS6GSX0") == position


def test_a_damaged_code_is_refused():
    code = encode(table("me 720 pinks 2h; dog"))
    for damaged in (code[:-1], code[:10] + "z" + code[10:], "ma2" + code[3:], "hello"):
        with pytest.raises(InvalidCodeError):
            decode(damaged)
