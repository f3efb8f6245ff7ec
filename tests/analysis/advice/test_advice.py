from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from math import ceil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monopoly_advisor.analysis import (
    HouseRules,
    JailPolicy,
    Simulator,
    advise_bid,
    advise_build,
    advise_jail,
    advise_raise,
    fair_price,
    find_deals,
    judge_trade,
    rent_risk,
)
from monopoly_advisor.analysis.board import IN_JAIL, Effect, Kind
from monopoly_advisor.analysis.engine import JailChoice
from monopoly_advisor.analysis.position import Action
from tests.board import (
    B_AND_O,
    BALTIC,
    BROWNS,
    CONNECTICUT,
    DARK_BLUES,
    GREENS,
    ILLINOIS,
    INDIANA,
    KENTUCKY,
    LIGHT_BLUES,
    MID,
    NEW_YORK,
    ORANGES,
    ORIENTAL,
    PACIFIC,
    PENN_RR,
    PINKS,
    RAILROADS,
    READING,
    REDS,
    ST_JAMES,
    TENNESSEE,
    US,
    UTILITIES,
    VENTNOR,
    YELLOWS,
    built,
    mid_game,
    seat,
    swap,
    table,
)

QUICK = Simulator(effort=0.02)


def test_giving_away_a_sets_last_deed_for_a_dollar_is_bad():
    verdict = judge_trade(MID, swap({KENTUCKY}, cash=-1))
    assert (verdict.change["me"].sign, verdict.change["dog"].sign) == (-1, 1)
    assert max(change.margin for change in verdict.change.values()) <= 0.04


def test_at_the_fair_price_the_gains_agree():
    position = MID
    deal = swap({KENTUCKY}, {TENNESSEE})
    price = fair_price(position, deal, "me")
    changes = judge_trade(position, deal.priced("me", price.cash), Simulator(seed=5)).change
    assert abs(changes["me"].value - changes["dog"].value) <= changes["me"].margin + changes["dog"].margin
    assert (changes["me"].sign, changes["car"].sign) == (1, -1)
    assert price.both_gain[0] < price.cash < price.both_gain[1]


def test_two_players_have_a_break_even_price_and_no_range():
    position = table(seat("me", 900, ST_JAMES, NEW_YORK, KENTUCKY), seat("dog", 900, TENNESSEE, INDIANA, ILLINOIS))
    price = fair_price(position, swap({KENTUCKY}, {TENNESSEE}), "me")
    assert price.both_gain is None
    assert abs(price.verdict.change["me"].value) < 0.03


@pytest.mark.parametrize("edition", [US, replace(US, salary=300)], ids=["evaluator", "whole games"])
def test_deals_gain_for_both_sides_in_whole_games_on_other_dice(edition):
    position = replace(MID, edition=edition)
    deals = find_deals(position, ["me"], simulator=Simulator(effort=0.3))
    assert 1 <= len(deals) <= 3
    assert any(position.trade(deals[0].trade).whole_sets(name) for name in ("me", "dog"))
    for deal in deals:
        change = judge_trade(position, deal.trade, Simulator(effort=0.3, seed=9, rounds=None)).change
        assert all(change[name].value > 0 for name in deal.trade.parties)


def raised_by(position, steps):
    """From the figures printed on the deeds."""
    total = 0
    for step in steps:
        deed = position.edition[step.square]
        total += {
            Action.BUILD: -deed.house_cost,
            Action.SELL: deed.house_cost // 2,
            Action.MORTGAGE: deed.price // 2,
            Action.UNMORTGAGE: -ceil(deed.price * 11 / 20),
        }[step.action]
    return total


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(20, 140), st.integers(1, 1500))
def test_plans_cost_what_the_deeds_say_and_keep_to_their_limits(number, turns, debt):
    position = replace(mid_game(number, turns), rules=HouseRules(unlimited_houses=True))
    name = position.names[number % len(position.players)]
    cash = position[name].cash + debt // 2
    position = position.with_player(name, cash=cash)
    for ranked in advise_build(position, name, simulator=QUICK, reserve=debt // 4):
        assert ranked.option.after[name].cash == cash + raised_by(position, ranked.option.steps) >= debt // 4
    ways = advise_raise(position, name, debt, simulator=QUICK)
    assert bool(ways) == (position.can_raise(name) >= debt)
    for ranked in ways:
        steps = ranked.option.steps
        assert ranked.option.after[name].cash == cash + raised_by(position, steps) - debt >= 0
        assert not steps or cash + raised_by(position, steps[:-1]) < debt
    for deal in find_deals(position, [name], simulator=QUICK):
        assert name in deal.trade.parties
        for party in deal.trade.parties:
            assert deal.trade.given_by(party) <= position[party].deeds - set(position[party].levels)
            assert deal.trade.paid_by(party) <= position[party].cash


def test_leave_jail_on_an_open_board_and_stay_behind_hotels():
    for players, choice in (
        ([seat("me", at=IN_JAIL), seat("dog"), seat("car")], JailChoice.PAY),
        (
            [seat("me", 700, built(LIGHT_BLUES, 5), at=IN_JAIL), seat("dog", 500, built(ORANGES, 5), built(REDS, 5))],
            JailChoice.ROLL,
        ),
    ):
        best, other = advise_jail(table(*players), "me")
        assert (best.option, other.cost.value > 0) == (choice, True)


def test_three_houses_come_before_a_second_set():
    position = table(
        seat("me", 1000, PINKS, ORANGES, at=20),
        seat("dog", 900, built(YELLOWS, 2), at=ORIENTAL),
        seat("car", 900, RAILROADS, at=CONNECTICUT),
    )
    levels = advise_build(position, "me")[0].option.after["me"].levels
    assert set(levels) == {16, 18, 19}
    assert max(levels.values()) >= 3


def test_stay_at_four_houses_in_a_shortage():
    position = table(
        seat("me", 900, built(BROWNS, 4), built(LIGHT_BLUES, 4), built(ORANGES, 4)), seat("dog", 2500, YELLOWS, GREENS)
    )
    assert all(step.action is not Action.BUILD for step in advise_build(position, "me")[0].option.steps)


def test_lone_deeds_are_mortgaged_before_houses_are_sold():
    position = table(seat("me", 100, BALTIC, built(ORANGES, 3), VENTNOR, PACIFIC), seat("dog", 600, built(REDS, 2)))
    assert {step.action for step in advise_raise(position, "me", 350)[0].option.steps} == {Action.MORTGAGE}


def test_a_sets_last_deed_is_worth_well_over_list_to_both_sides():
    position = table(
        seat("me", 1200, ST_JAMES, TENNESSEE), seat("dog", 1200, KENTUCKY, PACIFIC), seat("car", 1200, BALTIC, READING)
    )
    assert advise_bid(position, "me", 19).max_bid > 300
    assert advise_bid(position, "dog", 19).max_bid > 200


def rests(square):
    """Where a token that reaches a square ends up, as (chance, square, card)."""
    if square == 30:
        return [(1, IN_JAIL, None)]
    found = []
    for card in US.cards_at(square):
        if not card.moves:
            found.append((1 / 16, square, None))
        else:
            found += [(p / 16, end, last or card.effect) for p, end, last in rests(US.destination(card, square))]
    return found or [(1, square, None)]


@cache
def enumerate_turn(position, square, stays, streak=0):
    """The chance of each (square, rent) at the end of a turn, by throwing every pair of dice."""
    ends = Counter()
    for one, other in product(range(1, 7), repeat=2):
        again = one == other and not (stays and square == IN_JAIL)
        if (again and streak == 2) or (stays and square == IN_JAIL and one != other):
            ends[IN_JAIL, 0] += 1 / 36
            continue
        for chance, end, card in rests(((10 if square == IN_JAIL else square) + one + other) % 40):
            listed = 0 if end in position["me"].deeds else position.rent(end)
            bills = [
                listed * (2 if card is Effect.NEAREST_RAILROAD else one + other if US[end].kind is Kind.UTILITY else 1)
            ]
            if listed and card is Effect.NEAREST_UTILITY:
                bills = [10 * (a + b) for a, b in product(range(1, 7), repeat=2)]
            later = enumerate_turn(position, end, stays, streak + 1) if again and end != IN_JAIL else {(end, 0): 1}
            for bill, copies in Counter(bills).items():
                for (last, more), share in later.items():
                    ends[last, bill + more] += chance * share * copies / len(bills) / 36
    return ends


@pytest.mark.parametrize(("place", "turns", "policy"), [(0, 2, "leave"), (PACIFIC, 1, "leave"), (IN_JAIL, 2, "stay")])
def test_risk_agrees_with_brute_force(place, turns, policy):
    position = table(
        seat("me", 600, BALTIC, at=place),
        seat("dog", 1500, built(ORANGES, 3), UTILITIES, READING, PENN_RR, built(DARK_BLUES, 1), mortgaged=[B_AND_O]),
    )
    totals = Counter({(position["me"].square, 0): 1.0})
    for _ in range(turns):
        before, totals = totals, Counter()
        for (square, paid), chance in before.items():
            for (end, rent), share in enumerate_turn(position, square, policy == "stay").items():
                totals[end, paid + rent] += chance * share
    risk = rent_risk(position, "me", turns, JailPolicy(policy))
    expected = [sum(p * f(paid) for (_, paid), p in totals.items()) for f in (bool, lambda paid: paid > 600, int)]
    assert [risk.owes, risk.short, risk.expected_rent] == pytest.approx(expected, rel=1e-9)
