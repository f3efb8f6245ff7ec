import json
from pathlib import Path

from benchmarks.tips import building, deals, table  # noqa: F401  (Each adds its experiments.)
from benchmarks.tips.kit import EXPERIMENTS

FIGURES = Path(__file__).parents[2] / "bot" / "wording" / "tip_figures.json"


def main() -> None:
    figures = {}
    for topic, run in EXPERIMENTS.items():
        figures[topic] = {name: round(float(value), 4) for name, value in run().items()}
        print(topic, figures[topic], flush=True)
    FIGURES.write_text(json.dumps(figures, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
