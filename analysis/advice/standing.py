"""Everyone's chances in the middle of a turn, when a debt may be open."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from ..engine import Estimate, Scenario, Simulator, win_odds
from ..play import Due, Game, Wait, after_all, apply, step_events
from ..play import events as e
from ..position import PlanStep, Position, Trade
from .raise_cash import plain_way_to_raise

AT_A_GLANCE, IN_WHOLE_GAMES = 0.3, 0.08  # Efforts that take a few hundredths of a second on one core.

Raising = Callable[[Position, str, int], Sequence[PlanStep]]


def settling(position: Position, debt: Due, raising: Raising = plain_way_to_raise) -> list[e.Event]:
    """Paying a debt, after `raising` any cash that is short, or else going bankrupt."""
    name = debt.player
    if position.can_raise(name) < debt.amount:
        return [e.WentBust(name, debt.creditor)]
    steps = raising(position, name, debt.amount) if position[name].cash < debt.amount else ()
    return [*step_events(position, name, steps), e.Settled(name)]


def with_debts_settled(game: Game) -> Game:
    while debt := game.due(Wait.DEBT):
        game = after_all(game, settling(game.position, debt))
    return game


def chances_once_settled(game: Game, simulator: Simulator) -> dict[str, Estimate]:
    names, game = game.position.names, with_debts_settled(game)
    if game.winner or len(names) == 1:
        return {name: Estimate(float(name == (game.winner or name)), 0) for name in names}
    return dict.fromkeys(names, Estimate(0, 0)) | dict(win_odds(game.outlook, simulator=simulator).chances)


def trade_in_debt(
    game: Game, trade: Trade, simulator: Simulator, *, waives: bool = False
) -> tuple[dict[str, Estimate], dict[str, Estimate]]:
    """The chances if the debt is settled as things stand, and if the trade comes first."""
    after, _ = apply(game, e.Traded(trade, waives))
    return chances_once_settled(game, simulator), chances_once_settled(after, simulator)


@lru_cache(maxsize=256)
def chances_now(game: Game) -> dict[str, float]:
    """From a few rollouts on the dice that `win_odds` uses, so the two agree to within a point or two."""
    is_short = Simulator().suited_to(Scenario(game.outlook)).rounds
    chances = chances_once_settled(game, Simulator(1, AT_A_GLANCE if is_short else IN_WHOLE_GAMES))
    return {name: chance.value for name, chance in chances.items()}
