import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from monopoly_advisor.analysis import (
    EditionError,
    Group,
    JailPolicy,
    MonopolyError,
    Stages,
    Step,
    chain_for,
    hit_chance,
    load_edition,
    odds_after,
)
from monopoly_advisor.analysis.board import IN_JAIL, JAIL, Card, Deck, Effect
from monopoly_advisor.analysis.markov import BLANK, Chain
from tests import DATA
from tests.board import US

CARDS = st.one_of(
    st.builds(Card, st.sampled_from([Effect.ADVANCE, Effect.BACK_TO]), st.integers(0, 39)),
    st.builds(Card, st.just(Effect.BACK), amount=st.integers(1, 12)),
    st.builds(Card, st.sampled_from([Effect.GO_TO_JAIL, Effect.NEAREST_UTILITY, Effect.NEAREST_RAILROAD])),
)


@pytest.mark.parametrize(
    ("policy", "column", "rolls"),
    [(JailPolicy.LEAVE, "per_roll_leave_asap", 1.1866239585), (JailPolicy.STAY, "per_roll_stay_max", 1.1658963640)],
)
def test_butlers_odds(policy, column, rolls):
    chain = chain_for(US, policy)
    odds = chain.per_roll[:IN_JAIL].copy()
    odds[JAIL] += chain.per_roll[IN_JAIL]
    assert np.abs(odds - pd.read_csv(DATA / "landing_odds.csv")[column]).max() < 1e-8
    assert chain.rolls_per_turn == pytest.approx(rolls, abs=1e-10)


@given(
    st.lists(st.tuples(st.sampled_from(Deck), CARDS), max_size=5),
    st.sampled_from(JailPolicy),
    st.builds(Stages, *[st.booleans()] * 3),
)
def test_any_chain_is_stochastic_and_three_ways_reach_its_fixed_point(cards, policy, stages):
    edition = US
    try:
        for deck, card in cards:
            edition = edition.swap_card(deck, None, card)
    except EditionError:
        assume(False)
    chain = Chain(edition, policy, stages)
    assert np.abs(chain.matrix.sum(axis=1) - 1).max() < 1e-12
    for other in (chain.long_run @ chain.matrix, chain.long_run_by_eigenvector(), chain.long_run_by_power()):
        assert np.abs(other - chain.long_run).max() < 1e-10


def test_a_blank_board_is_uniform():
    assert chain_for(US, stages=BLANK).per_roll == pytest.approx([1 / 40] * 40 + [0])


def test_uk_classic():
    odds = chain_for(load_edition("uk-classic")).per_roll
    assert [round(100 * odds[list(US.sets[group])].sum(), 2) for group in (Group.BROWN, Group.RAILROAD)] == [
        4.82,
        10.47,
    ]


def test_doubles_free_a_prisoner_even_when_switched_off():
    odds = odds_after(chain_for(US, JailPolicy.STAY, Stages(doubles=False, cards=False)), IN_JAIL, 1)[1]
    assert (odds[IN_JAIL], odds[12]) == pytest.approx((30 / 36, 1 / 36))


def test_an_orange_within_a_turn_of_st_charles():
    assert hit_chance(chain_for(US), 11, US.sets[Group.ORANGE], 1, Step.TURN) == pytest.approx(0.433960, abs=5e-7)


def test_a_failed_roll_in_jail_counts_and_the_third_moves():
    odds = odds_after(chain_for(US, JailPolicy.STAY, Stages(cards=False, go_to_jail=False)), IN_JAIL, 3)
    assert odds[:, IN_JAIL][:3] == pytest.approx([1, 5 / 6, 25 / 36])
    assert odds[3, IN_JAIL] == 0


def test_the_horizon_reaches_the_long_run_and_has_a_limit():
    assert odds_after(chain_for(US), 0, 200)[-1] == pytest.approx(chain_for(US).per_roll)
    with pytest.raises(MonopolyError):
        odds_after(chain_for(US), 0, 201)
