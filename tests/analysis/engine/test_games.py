"""Whole games: invariants, the simulated players, and rollouts."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monopoly_advisor.analysis import HouseRules, MonopolyError, Simulator, chain_for, load_edition, win_odds
from monopoly_advisor.analysis.board import IN_JAIL, PLACES
from monopoly_advisor.analysis.engine import TUNED, Dealing, Event, Game, Hold, JailChoice, Scenario, Style
from monopoly_advisor.analysis.engine.layout import BANK
from monopoly_advisor.analysis.position import Action, Player, Position
from tests.board import (
    ATLANTIC,
    BALTIC,
    BOARDWALK,
    DARK_BLUES,
    GREENS,
    KENTUCKY,
    LIGHT_BLUES,
    MID,
    ORANGES,
    RAILROADS,
    ST_JAMES,
    TENNESSEE,
    US,
    VERMONT,
    built,
    fresh,
    seat,
    table,
)

RULES = st.builds(HouseRules, st.booleans(), st.sampled_from([0, 100]), *[st.sampled_from([False, False, True])] * 5)
STYLES = st.builds(Style, dealing=st.sampled_from(Dealing), cheapest_first=st.booleans(), edge=st.just(0.0))


def money_in(position):
    return sum(player.cash for player in position.players) + position.pot


def from_the_bank(move):
    if move.event is Event.PAY:
        return move.amount * ((move.player == BANK) - (move.other == BANK))
    signs = {Event.SELL: 1, Event.MORTGAGE: 1, Event.BUY: -1, Event.BUILD: -1, Event.UNMORTGAGE: -1}
    return move.amount * signs.get(move.event, 0)


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.integers(2, 8), RULES, st.sampled_from(["us", "us-classic", "uk-classic"]), STYLES)
def test_every_move_is_legal_and_everything_is_accounted_for(number, players, rules, edition, style):
    """`Position` refuses uneven building, overdrawn cash and a 33rd house, so replaying on it checks all of those."""
    game = Game(Scenario(fresh(players, load_edition(edition), rules), styles={"dog": style, "car": style}), number)
    position, bankrupts = game.position, []
    while not game.over and game.turns < 400:
        money, moves = money_in(game.position), game.play_turn()
        for move in moves:
            position = move.apply(position)
        bankrupts += [move.player for move in moves if move.event is Event.BANKRUPT]
        if not any(move.event in (Event.BANKRUPT, Event.TRADE) for move in moves):  # Those bring interest and sales.
            assert money_in(game.position) - money == sum(map(from_the_bank, moves))
        assert (position.players, position.pot) == (game.position.players, game.position.pot)
        if not rules.unlimited_houses:
            assert (game._table["houses"], game._table["hotels"]) == (position.bank_houses, position.bank_hotels)
    assert sorted([*bankrupts, *position.names]) == sorted(fresh(players).names)


def test_stopping_at_every_turn_changes_nothing():
    (outcomes,) = Simulator().play([Scenario(fresh())], range(20))
    for number, (winner, turns, _) in enumerate(outcomes.rows):
        game = Game(fresh(), number)
        while not game.over:
            game.play_turn()
        end = game.position
        assert (max(end.names, key=end.net_worth), game.turns) == (fresh().names[winner], turns)


def test_landings_agree_with_the_chain():
    """Nobody buys, so nobody goes bankrupt, and jail cards go back at the next stay."""
    idle = Style(bid=0, bid_to_block=0, bid_for_set=0, jail_fear=1e9)
    counts = np.zeros(PLACES)
    for number in range(120):
        game = Game(Scenario(fresh(2), styles={"hat": idle, "dog": idle}), number)
        while not game.over:
            rests = []
            for move in game.play_turn():
                rests += [None] * (move.event is Event.ROLL)
                if move.event is Event.MOVE and rests:
                    rests[-1] = move.square
            np.add.at(counts, rests, 1)
    assert np.abs(counts / counts.sum() - chain_for(US).per_roll).max() < 0.002


def test_dark_blue_hotels_against_oranges():
    odds = win_odds(table(seat("hat", 200, built(DARK_BLUES, 5)), seat("dog", 1000, built(ORANGES, 3))))
    assert 0.20 < odds.chances["hat"].value < 0.33


def test_fresh_games_end_and_each_is_counted_once():
    odds = win_odds(fresh())
    assert odds.unfinished < 0.02
    assert sum(chance.value for chance in odds.chances.values()) == pytest.approx(1)
    assert max(chance.margin for chance in odds.chances.values()) <= 0.04


def test_without_trading_most_games_never_end():
    styles = dict.fromkeys(fresh().names, replace(TUNED, dealing=Dealing.NEVER))
    assert Simulator().play([Scenario(fresh(), styles=styles)], range(500))[0].unfinished > 0.5


@pytest.mark.parametrize("workers", [1, 2])
def test_nothing_to_play_gives_empty_outcomes(workers):
    scenario = Scenario(Position(load_edition(), [Player("hat"), Player("dog")]))
    assert [len(each) for each in Simulator(workers).play([scenario, scenario], range(0))] == [0, 0]
    assert Simulator(workers).play([], range(10)) == []


def test_the_answer_does_not_depend_on_threads():
    assert win_odds(fresh(), 2345, Simulator(1)) == win_odds(fresh(), 2345, Simulator(3))
    assert win_odds(fresh(), 2345, Simulator(seed=1)) != win_odds(fresh(), 2345)


def test_limits():
    for position, games in ((fresh(), 200_001), (fresh(), 0), (fresh(1), 10)):
        with pytest.raises(MonopolyError):
            win_odds(position, games)


def test_a_seat_rolls_the_same_dice_whatever_the_others_do():
    def rolls(players):
        game = Game(table(*players), 7)
        return [m.amount for _ in range(12) for m in game.play_turn() if m.event is Event.ROLL and m.player == "dog"][
            :5
        ]

    assert rolls([seat("me"), seat("dog")]) == rolls([seat("me", 900, RAILROADS, at=IN_JAIL), seat("dog")])


def trades_in(scenario, games):
    for number in range(games):
        game = Game(scenario, number)
        while not game.over and game.turns < 60:
            position = game.position
            for move in game.play_turn():
                if move.event is Event.TRADE:
                    yield move.as_trade(position)
                position = move.apply(position)


def test_a_barred_deed_never_arrives_by_trade():
    free, barred = Scenario(MID), Scenario(MID, {"me": Hold(barred=frozenset({18}))})
    kept = Scenario(MID, {"dog": Hold(keeps=frozenset({18}))})
    assert any(18 in trade.received_by("me") for trade in trades_in(free, 8))
    assert not any(18 in trade.received_by("me") for trade in trades_in(barred, 8))
    assert not any(18 in trade.given_by("dog") for trade in trades_in(kept, 8))


def test_a_refused_swap_is_not_made_in_any_form():
    sets = frozenset({16, 18, 19, 21, 23, 24})
    refusing = Scenario(MID, dict.fromkeys(("me", "dog"), Hold(refused=sets)))
    assert any(trade.squares <= sets for trade in trades_in(Scenario(MID), 8))
    assert not any(t.squares <= sets and set(t.parties) == {"me", "dog"} for t in trades_in(refusing, 8))


def test_simulated_players_have_a_strong_players_habits():
    assert Game(table(seat("me", at=IN_JAIL), seat("dog"))).would_do_in_jail("me") is JailChoice.PAY
    assert (
        Game(table(seat("me", at=IN_JAIL), seat("dog", 1500, built(ORANGES, 5)))).would_do_in_jail("me")
        is JailChoice.ROLL
    )
    bidder = Game(table(seat("me", 2000, ST_JAMES, TENNESSEE), seat("dog", 2000, KENTUCKY)))
    assert min(bidder.would_bid("me", 19), bidder.would_bid("dog", 19)) > bidder.would_bid("me", 25) >= 200
    builder = Game(table(seat("me", 700, BALTIC, ORANGES, GREENS, BOARDWALK, at=10), seat("dog", at=10)))
    assert {step.square for step in builder.would_build("me") if step.action is Action.BUILD} == {16, 18, 19}
    assert (
        Game(table(seat("me", 0, built(ORANGES, 3), BOARDWALK), seat("dog"))).would_raise("me", 200)[0].action
        is Action.MORTGAGE
    )


def test_the_reserve_fits_the_danger_ahead():
    def houses(square):
        return len(
            Game(table(seat("me", 600, LIGHT_BLUES, at=square), seat("dog", 1500, built(GREENS, 4)))).would_build("me")
        )

    assert houses(ATLANTIC) < houses(VERMONT)
