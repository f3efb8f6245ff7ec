"""The rules live twice: here they are held together, on the same dice and cards."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monopoly_advisor.analysis import HouseRules, IllegalError, engine, load_edition
from monopoly_advisor.analysis.board import IN_JAIL, JAIL, Card, Effect
from monopoly_advisor.analysis.engine.layout import BANK
from monopoly_advisor.analysis.play import Game, Wait, apply, decode_game, encode_game, next_events
from monopoly_advisor.analysis.play import events as e
from monopoly_advisor.analysis.position import Agreement, Terms
from tests.board import BALTIC, BOARDWALK, BROWNS, ORANGES, REDS, built, fresh, seat, swap, table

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


def decisions(game, move, following):
    """The events behind one of the engine's moves: dice, cards and choices, and nothing that the rules settle."""
    name, square, position, kind = move.player, move.square, game.position, engine.Event
    match move.event:
        case kind.ROLL | kind.RENT_ROLL:
            yield e.Rolled(name, (square, move.amount - square))
        case kind.CARD:
            yield e.Drew(name, position.edition.cards_at(square)[move.amount])
        case kind.MOVE if square == JAIL and position[name].in_jail and not game.dues and name == game.mover:
            if following is not None:
                yield e.UsedJailCard(name) if following.event is kind.JAIL_CARD else e.PaidBail(name)
        case kind.PAY if debt := game.due(Wait.DEBT):
            if (debt.player, debt.amount) == (name, move.amount) and position[name].cash >= debt.amount:
                yield e.Settled(name)
        case kind.BUY:
            sale = game.due(Wait.PURCHASE)
            if sale and (sale.player, position.edition[square].price) != (name, move.amount):
                yield e.Passed(sale.player)
            yield e.Bought(name, frozenset({square}), move.amount)
        case kind.BUILD:
            yield e.Built(name, {square: position[name].level(square) + 1})
        case kind.SELL:
            yield e.Sold(name, {square: position[name].level(square) - 1})
        case kind.MORTGAGE:
            yield e.Mortgaged(name, frozenset({square}))
        case kind.UNMORTGAGE:
            yield e.Lifted(name, frozenset({square}))
        case kind.TRADE:
            yield e.Traded(move.as_trade(position))
        case kind.BANKRUPT:
            yield e.WentBust(name, None if move.other == BANK else move.other)


def nobody_buys(game, except_for=None):
    while (due := game.due(Wait.PURCHASE, Wait.AUCTION)) and due.square != except_for:
        game = apply(game, e.Passed(due.player))[0]
    return game


def play_both(start, number, turns=300):
    """The banker's game after each event. After each turn it must be the engine's."""
    twin = engine.Game(start, number)
    game = Game(twin.position, banker=True)
    while not twin.over and twin.turns < turns:
        moves, has_rolled = twin.play_turn(), False
        for move, following in zip(moves, [*moves[1:], None], strict=True):
            if move.event in (engine.Event.ROLL, engine.Event.BUY):
                game = nobody_buys(game, move.square if move.event is engine.Event.BUY else None)
            has_rolled |= move.event is engine.Event.ROLL
            for event in list(decisions(game, move, None if has_rolled else following)):
                if game.winner:  # The engine's mover tidies up after the last round, which changes nobody's lead here.
                    return
                game = apply(game, event)[0]
                yield game
        game = nobody_buys(game)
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
