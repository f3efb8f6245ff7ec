from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from monopoly_advisor.analysis import HouseRules, IllegalError, Player
from monopoly_advisor.analysis.board import IN_JAIL
from monopoly_advisor.analysis.play import Game, apply, next_events
from monopoly_advisor.analysis.play import events as e
from tests.board import BOARDWALK, ORANGES, PARK_PLACE, built, fresh, mid_game, seat, table
from tests.events import any_event


def replay(position, effects):
    """The position that the reported changes lead to, from nothing but those changes."""
    players = {player.name: player for player in position.players}
    held = {"order": position.names, "to_move": position.names[position.turn]}
    held |= {what: getattr(position, what) for what in ("pot", "rounds", "agreements")}
    for effect in effects:
        fields = {name: dict(vars(player)) for name, player in players.items()}
        for name, what, before, after in effect.changes:
            state = fields.setdefault(name, vars(Player(name, 0)) | {"name": None}) if name else held
            assert state[what] == before
            state[what] = after
        players = {name: Player(**each) for name, each in fields.items() if each["name"]}
    order, mover = held.pop("order"), held.pop("to_move")
    return replace(position, players=[players[name] for name in order], turn=order.index(mover), **held)


@settings(max_examples=80)
@given(st.integers(0, 10**6), st.integers(0, 120), st.booleans(), st.data())
def test_the_effects_account_for_every_difference(number, turns, banker, data):
    game = Game(mid_game(number, turns, fresh(rules=HouseRules(jackpot=True, jackpot_seed=50))), banker)
    for _ in range(12):
        events = any_event(game.position)
        event = data.draw(st.one_of(events, st.sampled_from(usual)) if (usual := next_events(game)) else events)
        try:
            following, effects = apply(game, event)
        except IllegalError:
            continue
        assert replay(game.position, effects) == following.position
        game = following


def test_with_the_banker_off_a_roll_moves_and_pays_the_salary_and_no_more():
    game = Game(table(seat("me", 100, at=BOARDWALK), seat("dog", 0, 3)))
    following, effects = apply(game, e.Rolled("me", (2, 2)))
    assert [type(effect.event) for effect in effects] == [e.Rolled, e.Moved, e.Paid]
    assert following == Game(game.position.with_player("me", cash=300, square=3))


def test_with_the_banker_off_cash_stops_at_zero_and_says_so():
    following, effects = apply(Game(table(seat("me", 100))), e.Bought("me", frozenset({PARK_PLACE})))
    assert (following.position["me"].cash, effects[0].event) == (0, e.RanShort("me"))


def test_a_fine_feeds_the_pot_and_a_win_seeds_it_again():
    game = Game(table(seat("me", 100, built(ORANGES, 1), at=IN_JAIL), jackpot=True, jackpot_seed=500))
    game = apply(game, e.PaidBail("me"))[0]
    assert (game.position.pot, game.position["me"].square) == (550, 10)
    game = apply(game, e.WonPot("me"))[0]
    assert (game.position.pot, game.position["me"].cash) == (500, 600)
