"""Do the win chances come true when the table plays another way?

Each position is one random moment of a game between a random mix of the field's styles, and the outcome is how that
same game ended. The logistic model is fitted to other games of the same kind.
"""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from scipy.optimize import minimize
from scipy.special import softmax

from benchmarks.field import FIELD, SEATS, seated
from monopoly_advisor.analysis import Position, chain_for, win_odds
from monopoly_advisor.analysis.engine import Game, Scenario, Simulator

POSITIONS, GAMES, SEED = 6000, 1000, 4
LATEST_TURN = 300  # So that the few endless games do not supply most of the moments.
CHART = Path(__file__).parent.parent / "docs" / "images" / "reliability.png"


def sample(number: int) -> tuple[Position, str]:
    random = np.random.default_rng([SEED, number])
    scenario = seated([list(FIELD.values())[style] for style in random.integers(len(FIELD), size=len(SEATS))])
    (outcome,) = Simulator(1, seed=SEED).play([scenario], range(number, number + 1))
    game = Game(scenario, number, SEED)
    for _ in range(random.integers(min(outcome.turns[0], LATEST_TURN))):
        game.play_turn()
    return game.position, SEATS[outcome.rows[0, 0]]


def features(position: Position) -> np.ndarray:
    chain = chain_for(position.edition)
    rent = [sum(chain.income(d, position.rent(d)) for d in p.deeds - p.mortgaged) for p in position.players]
    return np.column_stack([[position.net_worth(name) / 1000 for name in position.names], np.divide(rent, 10)])


def fit_logistic(samples: list[tuple[Position, str]]) -> np.ndarray:
    data = [(features(position), position.seat(winner)) for position, winner in samples]
    return minimize(lambda w: -np.mean([np.log(softmax(x @ w)[won]) for x, won in data]), np.zeros(2)).x


def reliability(predicted: np.ndarray, happened: np.ndarray) -> np.ndarray:
    """For each tenth: the mean prediction, the share that won, and the count."""
    tenth = np.minimum((predicted * 10).astype(int), 9)
    return np.array(
        [(predicted[tenth == n].mean(), happened[tenth == n].mean(), (tenth == n).sum()) for n in np.unique(tenth)]
    )


def style_shift(positions: list[Position]) -> None:
    tuned = Simulator().play([Scenario(position) for position in positions], range(4 * GAMES))
    for name, style in FIELD.items():
        scenarios = [Scenario(position, styles=dict.fromkeys(position.names, style)) for position in positions]
        moved = [
            abs(theirs.wins(player).mean() - ours.wins(player).mean())
            for ours, theirs in zip(tuned, Simulator().play(scenarios, range(4 * GAMES)), strict=True)
            for player in ours.names
        ]
        print(
            f"if all play {name}: a chance moves {100 * np.mean(moved):.1f} points, one in ten over "
            f"{100 * np.quantile(moved, 0.9):.1f}"
        )


def main() -> None:
    samples = [sample(number) for number in range(2 * POSITIONS)]
    tested, weights = samples[:POSITIONS], fit_logistic(samples[POSITIONS:])
    happened = np.concatenate([[name == winner for name in position.names] for position, winner in tested])
    predictions = {
        "engine": np.concatenate([[c.value for c in win_odds(p, GAMES).chances.values()] for p, _ in tested]),
        "logistic fit": np.concatenate([softmax(features(position) @ weights) for position, _ in tested]),
    }
    figure = Figure(figsize=(4, 4), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 100], [0, 100], color="grey", linewidth=0.8)
    for (name, predicted), marker in zip(predictions.items(), "os", strict=True):
        said, came, counts = reliability(predicted, happened).T
        error, brier = np.average(abs(said - came), weights=counts), np.mean((predicted - happened) ** 2)
        print(f"{name}: calibration error {100 * error:.1f} points, Brier score {brier:.4f}")
        axes.plot(100 * said, 100 * came, marker=marker, label=name)
    even = np.concatenate([[1 / len(position.players)] * len(position.players) for position, _ in tested])
    print(f"an even share for everyone: Brier score {np.mean((even - happened) ** 2):.4f}")
    gap = (predictions["logistic fit"] - happened) ** 2 - (predictions["engine"] - happened) ** 2
    by_position = np.add.reduceat(gap, np.cumsum([0, *(len(position.players) for position, _ in tested[:-1])]))
    print(
        f"the engine's lead in Brier score: {gap.mean():.4f} "
        f"±{1.96 * by_position.std() * POSITIONS**0.5 / len(gap):.4f}"
    )
    axes.set(xlabel="Predicted chance, %", ylabel="Went on to win, %", title=f"{POSITIONS:,} positions")
    axes.legend()
    figure.savefig(CHART, dpi=130)
    style_shift([position for position, _ in tested[:100]])


if __name__ == "__main__":
    main()
