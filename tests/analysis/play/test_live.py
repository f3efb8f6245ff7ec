from collections import Counter
from dataclasses import replace

import pytest

from monopoly_advisor.analysis import IllegalError, load_edition
from monopoly_advisor.analysis.board import Deck, Effect
from monopoly_advisor.analysis.play import Game, Live, Luck, Sitting
from monopoly_advisor.analysis.play import events as e
from tests.board import BALTIC, BOARDWALK, seat, table

US, CHANCE = load_edition("us"), 7


def live(*players, secret="a"):
    return Live(Game(table(*players), banker=True), Sitting(Luck.shuffled(secret), throws=True))


def test_the_dice_are_fair_and_differ_from_table_to_table():
    luck = Luck.shuffled("a")
    throws = Counter(replace(luck, rolls={"me": n}).throw("me").dice for n in range(7200))
    assert len(throws) == 36
    assert sum((count - 200) ** 2 / 200 for count in throws.values()) < 66.6  # Chi-squared, one time in 1,000.
    assert len({tuple(Luck.shuffled().piles.values()) for _ in range(5)}) == 5


def test_a_deck_goes_round_and_its_jail_card_stays_out_until_it_is_used():
    now, drawn = live(seat("me", 5000), seat("dog")), []
    for _ in range(31):
        now = now.do(e.HasBanker(on=True), e.ToMove("me"), e.StandsOn("me", 0), e.Rolled("me", (CHANCE,)))
        drawn.append(card := now.sitting.luck.top_card(US, CHANCE))
        now = now.do(e.Drew("me", card))
    assert Counter(drawn[:16]) == Counter(US.chance)
    assert drawn[16:] == [card for card in drawn[:16] if card.effect is not Effect.JAIL_FREE]
    pile = now.do(e.HasJailCards("me", 0)).sitting.luck.piles[Deck.CHANCE]
    assert (len(pile), US.chance[pile[-1]].effect) == (16, Effect.JAIL_FREE)


@pytest.mark.parametrize(
    ("bids", "winner", "price"),
    [
        ((50, 120, 80), "dog", 81),
        ((0, 0, 300), "car", 10),
        ((70, 70, 70), "me", 70),
        ((10, 0, 0), "me", 10),
        ((0, 0, 0), None, 0),
    ],
)
def test_a_sealed_auction(bids, winner, price):
    now = live(*(seat(name, 500) for name in ("me", "dog", "car"))).do(e.Rolled("me", (1, 2)), e.Passed("me"))
    for name, bid in zip(("me", "dog", "car"), bids, strict=True):
        assert now.game.position.owner(BALTIC) is None
        now = now.bid(name, bid)
    owner = now.game.position.owner(BALTIC)
    assert (owner and owner.name, 1500 - sum(each.cash for each in now.game.position.players)) == (winner, price)
    assert (now.waits_on, now.sitting.bids) == (["dog"], {})


def test_a_winner_mortgages_to_pay_and_nobody_bids_beyond_that():
    now = live(seat("me", 20, BOARDWALK), seat("dog", 500)).do(e.Rolled("me", (1, 2)), e.Passed("me"))
    with pytest.raises(IllegalError, match=r"\$10 to \$220"):
        now.bid("me", 221)
    me = now.bid("me", 220).bid("dog", 100).game.position["me"]
    assert (me.cash, me.deeds, me.mortgaged) == (119, {BALTIC, BOARDWALK}, {BOARDWALK})
