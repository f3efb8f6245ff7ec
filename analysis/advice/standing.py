"""Everyone's chances in the middle of a turn."""

from functools import lru_cache

from ..engine import Game as Engine
from ..engine import Scenario, Simulator, win_odds
from ..play import Due, Game, Wait, apply, step_events
from ..play import events as e
from ..position import Position

AT_A_GLANCE, IN_WHOLE_GAMES = 0.3, 0.08  # Efforts that take a few hundredths of a second on one core.


def settling(position: Position, debt: Due) -> list[e.Event]:
    """As a simulated player would settle it."""
    name = debt.player
    if position.can_raise(name) < debt.amount:
        return [e.WentBust(name, debt.creditor)]
    return [*step_events(position, name, Engine(position).would_raise(name, debt.amount)), e.Settled(name)]


def with_debts_settled(game: Game) -> Game:
    while debt := game.due(Wait.DEBT):
        for event in settling(game.position, debt):
            game, _ = apply(game, event)
    return game


@lru_cache(maxsize=256)
def chances_now(game: Game) -> dict[str, float]:
    """From a few rollouts on the dice that `win_odds` uses, so the two agree to within a point or two."""
    names, game = game.position.names, with_debts_settled(game)
    if game.winner or len(names) == 1:
        return {name: float(name == (game.winner or name)) for name in names}
    is_short = Simulator().suited_to(Scenario(game.outlook)).rounds
    odds = win_odds(game.outlook, simulator=Simulator(1, AT_A_GLANCE if is_short else IN_WHOLE_GAMES))
    return dict.fromkeys(names, 0.0) | {name: chance.value for name, chance in odds.chances.items()}
