"""The tuned player against three of each style, on a seed that the tuning never saw."""

from benchmarks.field import FIELD, match, seated
from monopoly_advisor.analysis.engine import TUNED, Estimate, Simulator, Style

GAMES = range(40_000)
SIMULATOR = Simulator(seed=2)


def main() -> None:
    print(f"{'against three':16}{'tuned wins':>14}   four of that style: reach the cap, median rounds")
    for name, rival in {**FIELD, "untuned": Style(), "tuned": TUNED}.items():
        wins = Estimate.of(match(TUNED, rival, GAMES, SIMULATOR))
        (alike,) = SIMULATOR.play([seated([rival] * 4)], GAMES[:4000])
        rounds = sorted(alike.turns)[len(alike) // 2] // 4
        print(f"{name:16}{wins.value:8.1%} ±{100 * wins.margin:.1f}   {alike.unfinished:8.1%}{rounds:6}")


if __name__ == "__main__":
    main()
