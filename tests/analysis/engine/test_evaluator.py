"""The evaluator, held to whole games."""

from dataclasses import replace

import numpy as np
import pytest

from monopoly_advisor.analysis import HouseRules, Player, Position, Simulator, evaluate, load_edition, win_odds
from monopoly_advisor.analysis.engine import Game, Scenario
from monopoly_advisor.analysis.engine.evaluator import was_trained_on
from monopoly_advisor.analysis.engine.rollouts import ROUNDS
from monopoly_advisor.analysis.position.agreement import Agreement, Terms
from tests.board import MID, ORANGES, US, built, fresh, seat, table

HOTELS = table(seat("me", 900), seat("dog", 900, built(ORANGES, 5)), seat("car", 900))


def moments():
    for number in range(42):
        game = Game(fresh(2 + number % 7, rules=HouseRules(jackpot=number % 3 == 0)), number, seed=3)
        while not game.over and game.turns < (4 + number // 2) * (2 + number % 7):
            game.play_turn()
        if not game.over:
            yield game.position


def values(odds):
    return [chance.value for chance in odds.chances.values()]


def test_the_weights_are_not_stale():
    """If this fails after a change to the engine, its players or the evaluator's inputs, run `make evaluator`."""
    positions = list(moments())
    truth = np.concatenate([values(win_odds(position, 2000)) for position in positions])
    at_a_glance = np.concatenate([list(evaluate(position).values()) for position in positions])
    looking_ahead = np.concatenate([values(win_odds(position)) for position in positions])
    assert len(positions) > 30
    assert np.abs(at_a_glance - truth).mean() < 0.035
    assert np.abs(looking_ahead - truth).mean() < 0.014


def test_a_game_that_is_adrift_is_played_on_until_it_can_be_judged():
    """Every set is split among eight, and no rent will ruin anyone. Stopped after eight rounds, it is 19 points out."""
    hands = {
        "hat": (774, {9, 19, 28, 37}), "dog": (538, {13, 21, 24, 32}), "car": (1076, {8, 12}),
        "boot": (864, {6, 11, 26, 34, 39}), "ship": (1369, {3, 14, 18, 25, 27, 35}), "iron": (1203, {1, 16, 23}),
        "cat": (1439, {5}), "duck": (1157, {15, 29}),
    }  # fmt: skip
    adrift = Position(US, [Player(name, cash, deeds=deeds) for name, (cash, deeds) in hands.items()])
    assert values(win_odds(adrift)) == pytest.approx(values(win_odds(adrift, 4000, Simulator(seed=1))), abs=0.04)
    slow, quick = Simulator().look_ahead([Scenario(adrift), Scenario(HOTELS)], range(50))
    assert np.median(slow.turns) > ROUNDS * 8
    assert quick.turns.max() == ROUNDS * 3


def test_chances_go_with_the_players_and_not_with_their_seats_or_the_boards_names():
    turned = replace(MID, players=(*MID.players[1:], MID.players[0]), turn=len(MID.players) - 1)
    assert evaluate(turned) == pytest.approx(evaluate(MID), abs=0.005)
    assert evaluate(replace(MID, edition=load_edition("fr"))) == evaluate(MID)
    assert sum(evaluate(MID).values()) == pytest.approx(1)


@pytest.mark.parametrize(
    "position",
    [
        replace(HOTELS, edition=replace(US, salary=2000)),
        replace(HOTELS, agreements=(Agreement(Terms.IMMUNITY, "dog", "me", {16, 18, 19}),)),
        HOTELS.with_player("me", cash=50_000),
    ],
    ids=["other figures", "an agreement", "a fortune"],
)
def test_where_it_was_not_trained_whole_games_answer(position):
    odds = win_odds(position)
    assert (was_trained_on(Scenario(position)), odds.whole_games) == (False, True)
    assert list(evaluate(position).values()) == pytest.approx(
        values(win_odds(position, 4000, Simulator(seed=1))), abs=0.03
    )
    assert odds.chances["me"].value > win_odds(HOTELS).chances["me"].value + 0.05


def test_only_a_number_of_games_asks_for_whole_ones():
    assert (win_odds(MID).whole_games, win_odds(MID, 500).whole_games) == (False, True)


def test_short_rollouts_do_not_depend_on_threads_and_keep_a_margin_however_many_are_played():
    assert win_odds(MID, simulator=Simulator(1)) == win_odds(MID, simulator=Simulator(3))
    (many,) = Simulator().look_ahead([Scenario(MID)], range(40_000))
    assert many.chances["me"].margin > 0.005
