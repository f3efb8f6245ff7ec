import pytest

from monopoly_advisor.analysis import Group, Stages, chain_for, deed_table, set_table
from monopoly_advisor.analysis.board import COLOURS, Card, Deck, Effect
from monopoly_advisor.analysis.markov import BLANK
from monopoly_advisor.analysis.returns import best_for_budget
from tests.board import US

WELL_KNOWN = chain_for(US.swap_card(Deck.CHANCE, Card(Effect.NEAREST_RAILROAD), None), stages=Stages(doubles=False))


def test_orange_with_three_houses():
    row = set_table(chain_for(US)).loc[("orange", 3)]
    assert (row["cost"], round(row["income"], 2), round(row["payback"], 1)) == (1460, 50.02, 29.2)


def test_b_and_o_alone_counts_the_double_rent_card():
    assert round(deed_table(chain_for(US)).loc[(25, 0), "income"], 4) == 0.8538


def test_a_utility_on_a_blank_board():
    chain = chain_for(US, stages=BLANK)
    assert list(deed_table(chain).loc[12, "income"] / chain.per_roll[12]) == pytest.approx([28, 70])


def test_the_well_known_model_odds():
    percent = {square: round(100 * WELL_KNOWN.per_roll[square], 1) for square in (24, 19, 18, 5, 25, 1, 37)}
    assert percent == {24: 3.2, 19: 3.1, 18: 2.9, 5: 2.9, 25: 2.9, 1: 2.2, 37: 2.2}
    assert [round(WELL_KNOWN.per_roll[square] * US[square].rent(), 2) for square in (39, 25, 5)] == [1.32, 0.72, 0.71]


def test_the_well_known_model_rankings():
    deeds, sets = deed_table(WELL_KNOWN)["return"], set_table(WELL_KNOWN)["return"]
    alone = list(deeds.xs(0, level="stage").sort_values(ascending=False).index)
    assert set(alone[:2]) == {12, 28}
    assert set(alone[2:4]) <= set(US.sets[Group.RAILROAD])
    hotels = list(deeds.xs(6, level="stage").sort_values(ascending=False).index)
    assert (hotels[0], set(hotels[-2:])) == (19, {1, 37})
    assert list(sets.xs(5, level="level").nlargest(2).index) == ["orange", "light_blue"]
    for name in ("green", "dark_blue"):
        assert sets[name][3] > sets[name][4] > sets[name][5]


def test_a_budget_builds_evenly_and_is_not_overspent():
    built = best_for_budget(chain_for(US), 700)
    assert {each.group for each in built} == set(COLOURS)
    assert all(each.building <= 700 and max(each.levels) - min(each.levels) <= 1 for each in built)
    assert next(each.levels for each in built if each.group is Group.ORANGE) == (2, 2, 3)


def test_a_caller_cannot_spoil_the_shared_table():
    table = set_table(chain_for(US))
    table["cost"] = 0
    assert set_table(chain_for(US))["cost"].min() == 120
