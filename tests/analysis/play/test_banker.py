"""The rules live twice: here they are held together, on the same dice and cards."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monopoly_advisor.analysis import HouseRules, IllegalError, engine, load_edition
from monopoly_advisor.analysis.board import IN_JAIL, Card, Effect
from monopoly_advisor.analysis.play import Game, apply, decode_game, encode_game, next_events
from monopoly_advisor.analysis.play import events as e
from monopoly_advisor.analysis.position import Agreement, Terms
from tests.board import BALTIC, BOARDWALK, BROWNS, ORANGES, REDS, built, fresh, seat, swap, table
from tests.twin import copy_turn

EACH_RULE = {
    "official": HouseRules(),
    "jackpot": HouseRules(jackpot=True, jackpot_seed=100),
    "double go": HouseRules(double_go=True),
    "no auctions": HouseRules(no_auctions=True),
    "no rent in jail": HouseRules(no_rent_in_jail=True),
    "unlimited houses": HouseRules(unlimited_houses=True),
    "uneven building": HouseRules(uneven_building=True),
    "starting cash": HouseRules(starting_cash=400),
    "first lap": HouseRules(first_lap=True),
    "round limit": HouseRules(round_limit=25),
}


def play_both(start, number, turns=300):
    """The banker's game after each event. After each turn it must be the engine's."""
    twin = engine.Game(start, number)
    game = Game(twin.position, banker=True)
    while not twin.over and twin.turns < turns:
        for _, after_it in copy_turn(twin, game):
            yield (game := after_it)
        if not game.winner:
            assert (game.position, game.dues, game.rolled) == (twin.position, (), False)
    if twin.over:
        assert game.winner == max(twin.position.names, key=twin.position.net_worth)


@pytest.mark.parametrize("rule", EACH_RULE)
@settings(max_examples=6)
@given(st.integers(0, 10**6), st.integers(2, 6), st.sampled_from(["us", "us-classic", "uk-classic"]))
def test_the_banker_agrees_with_the_engine(rule, number, players, edition):
    assert len(list(play_both(fresh(players, load_edition(edition), EACH_RULE[rule]), number))) > 10


@settings(max_examples=12)
@given(st.integers(0, 10**6))
def test_the_banker_agrees_with_the_engine_on_agreements(number):
    position = table(seat("me", 900, built(ORANGES, 2)), seat("dog", 900, built(REDS, 1)), seat("car", 2500))
    agreements = [
        Agreement(Terms.FREE_LANDINGS, "me", "car", ORANGES, 2),
        Agreement(Terms.IMMUNITY, "dog", "me", REDS),
        Agreement(Terms.SHARE, "me", "dog", ORANGES, 30),
    ]
    assert list(play_both(replace(position, agreements=agreements), number))


@settings(max_examples=6)
@given(st.integers(0, 10**6), st.sampled_from(list(EACH_RULE.values())))
def test_every_state_survives_its_code_and_has_a_way_on(number, rules):
    for count, game in enumerate(play_both(fresh(4, rules=rules), number, 150)):
        if game.dues or count % 10 == 0:
            assert decode_game(encode_game(game)) == game
            assert bool(next_events(game)) == (game.winner is None)


def banker(*players, **rules):
    return Game(table(*players, **rules), banker=True)


def after(game, *events):
    for event in events:
        game = apply(game, event)[0]
    return game


def test_a_debt_waits_until_it_is_paid_and_bankruptcy_until_it_cannot_be():
    game = after(banker(seat("me", 250, BOARDWALK), seat("dog", 0, built(BROWNS, 5))), e.Rolled("me", (1, 2)))
    assert (game.waiting_for, next_events(game)) == ("debt", [e.Mortgaged("me", frozenset({BOARDWALK}))])
    game = after(game, next_events(game)[0], e.Paid("me", "dog", 450))
    assert (game.position["me"].cash, game.position["dog"].cash, game.mover, game.waiting_for) == (
        0,
        450,
        "dog",
        "roll",
    )


@pytest.mark.parametrize(
    "event",
    [
        e.Rolled("dog", (1, 2)),
        e.Rolled("me", (7, 1)),
        e.Bought("me", frozenset({BALTIC})),
        e.Drew("me", Card(Effect.JAIL_FREE)),
        e.PaidBail("me"),
        e.WentBust("me", "dog"),
        e.Paid("me", "dog", 101),
        e.Settled("me"),
    ],
)
def test_what_is_out_of_turn_is_refused(event):
    with pytest.raises(IllegalError):
        apply(banker(seat("me", 100), seat("dog")), event)


def test_a_third_double_goes_to_jail_and_ends_the_turn():
    game = after(banker(seat("me", 500, at=6), seat("dog")), *(e.Rolled("me", (n, n)) for n in (2, 5, 1)))
    assert (game.position["me"].square, game.mover) == (IN_JAIL, "dog")


def test_an_offer_stands_until_it_is_answered_or_its_goods_move():
    deal = swap({BALTIC}, cash=-100)
    game = after(banker(seat("me", 5, BALTIC), seat("dog"), seat("car")), e.Offered("me", deal))
    assert (game.waiting_for, next_events(game)[:2]) == ("offer", [e.Traded(deal), e.Refused("dog")])
    assert decode_game(encode_game(game)) == game
    for answer in (e.Traded(deal), e.Refused("dog"), e.Traded(swap({BALTIC}, other="car"))):
        assert after(game, answer).offer is None
