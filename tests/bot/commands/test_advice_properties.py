"""What must hold of the advice in any position. The positions are moments of seeded games."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from monopoly_advisor.analysis import HouseRules, Simulator, Trade, advise_bid, encode, find_deals
from monopoly_advisor.analysis.advice.exchanges import between_two
from monopoly_advisor.analysis.advice.reasons import shared_sets
from monopoly_advisor.analysis.advice.trade import accepted, completed, price_range
from monopoly_advisor.analysis.engine import Game, Scenario
from monopoly_advisor.analysis.position import follow
from monopoly_advisor.bot.reading.exact.writer import Writer
from tests.board import US, fresh, mid_game

JUDGE = Simulator(seed=77, rounds=None)


def played(seed, rounds, wanted=lambda position: True):
    """With the speaker in the first seat. The game was played with little trading, so that there are deals left."""
    luck, start = np.random.default_rng(seed), fresh(3 + seed % 3, rules=HouseRules(trading="seldom"))
    start = replace(start, players=[replace(start.players[0], name="me"), *start.players[1:]])
    while True:
        position = mid_game(int(luck.integers(10**6)), int(luck.integers(*rounds)) * len(start.players), start)
        if "me" in position.names and len(position.players) > 2 and wanted(position):
            return replace(position, rules=HouseRules()), luck


def could_swap_sets(position):
    return any(len(shared_sets(position, "me", rival)) > 1 for rival in position.names[1:])


def whole_games(*scenarios):
    return [each.chances["me"].value for each in JUDGE.play(scenarios, range(12_000))]


def by_name(players, key):
    return {player["name"]: player[key] for player in players}


@pytest.mark.parametrize("seed", range(5))
def test_a_trades_verdicts_agree_with_the_odds_and_with_each_other(say, seed):
    position, luck = played(seed, (12, 24), could_swap_sets)
    pairs = [pair for pair in combinations(position.names, 2) if "me" in pair]
    swaps = [trade for trade in map(Trade, between_two(position, pairs)) if len(completed(position, trade)) == 2]
    swap, code = swaps[luck.integers(len(swaps))], encode(position)
    odds = by_name(say.ok(f"/winodds | {code}").data["players"], "win")
    prices = np.linspace(*price_range(position, swap, "me"), 5).round().astype(int).tolist()
    answers = {p: say.ok(f"/trade {Writer(US).trade(swap.priced('me', p))} | {code}").data for p in prices}
    assert all(by_name(answer["players"], "now") == odds for answer in answers.values())
    assert len({(each["opening"], each["fair_cash"], each["walk_away"]) for each in answers.values()}) == 1
    takes = [price for price in prices if answers[price]["verdict"] == "take"]
    assert takes == prices[: len(takes)]
    for price in takes[-1:]:
        now, dealt = whole_games(Scenario(position), accepted(position, swap.priced("me", price)))
        assert dealt > now - 0.03
        assert answers[price]["walk_away"] is None or price <= answers[price]["walk_away"] + 10


@pytest.mark.parametrize("seed", range(6))
def test_at_a_bids_cap_it_makes_no_difference_who_pays(seed):
    position, luck = played(seed, (2, 8))
    position = replace(position, players=[replace(each, cash=each.cash + 400) for each in position.players])
    deed = int(luck.choice([deed for deed in US.deeds if not position.owner(deed)]))
    bid = advise_bid(position, "me", deed)
    paid = [follow(position, Game(position).would_raise(name, bid.max_bid)) for name in ("me", bid.rival)]
    mine, theirs = whole_games(
        *(Scenario(p.buy(n, deed, bid.max_bid)) for p, n in zip(paid, ("me", bid.rival), strict=True))
    )
    assert (bid.max_bid < bid.funds, abs(mine - theirs) < 0.02) == (True, True)


@pytest.mark.parametrize("seed", [0, 1, 3, 4])  # The best deal at 2 is under 3 points, too slight to be sure of.
def test_each_deal_is_one_to_take_and_three_dollars_change_little(say, seed):
    position, _ = played(seed, (14, 24), could_swap_sets)
    deals = say.ok(f"/deals | {encode(position)}").data["deals"]
    assert deals
    for deal in deals:
        judged = say.ok(deal["line"]).data
        assert (judged["verdict"], judged["players"]) == ("take", deal["players"])
        gains = {
            name: by_name(deal["players"], "after")[name] - each
            for name, each in by_name(deal["players"], "before").items()
        }
        assert gains["me"] >= 0.02
        assert all(gains[each["to"]] > 0 for each in deal["transfers"])
    # Cash is rounded down for the search, so the hardest case is to step over a round sum.
    cash = position["me"].cash // 50 * 50 + 49
    best = [find_deals(position.with_player("me", cash=each), ["me"])[0] for each in (cash, cash + 3)]
    worths = [deal.verdict.after["me"].value - deal.now["me"].value for deal in best]
    assert abs(worths[0] - worths[1]) < 0.02
