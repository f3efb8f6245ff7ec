"""A logistic regression, as `train.py` saves it. Using one takes numpy alone."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Model:
    """`weights` has a row for each feature, in steps of `scale`."""

    labels: Sequence[str]
    rows: Mapping[str, int]
    weights: NDArray[np.int8]
    scale: float

    def chances(self, features: Collection[str]) -> dict[str, float]:
        """Each label's chance, the likeliest first."""
        known = [row for row in map(self.rows.get, features) if row is not None]
        scores = self.weights[known].sum(axis=0, dtype=np.int32) * (self.scale * damping(features))
        odds = np.exp(scores - scores.max())
        return dict(sorted(zip(self.labels, (odds / odds.sum()).tolist(), strict=True), key=lambda each: -each[1]))


def damping(features: Collection[str]) -> float:
    """Without this a long line would always be sure of itself."""
    return float(len(features) ** -0.5)


@cache
def model(name: str) -> Model:
    with files(__package__).joinpath("models", f"{name}.npz").open("rb") as file, np.load(file) as saved:
        features = saved["features"].tobytes().decode().split("\n")
        rows = {feature: row for row, feature in enumerate(features)}
        return Model(saved["labels"].tolist(), rows, saved["weights"], float(saved["scale"]))
