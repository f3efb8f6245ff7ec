"""Teaches the evaluator from the engine's own games, and writes analysis/engine/weights.npy: `make evaluator`.

Positions are moments of games between mixed styles. Most are then disturbed, as a search or a player typing a position
would: deeds given away, cash moved, houses set out, deals refused.

It learns twice. First a few positions are labelled by whole games of tuned players. Then many are labelled by games of
several lengths, with the first net judging those that stop short, which leaves a quarter of the luck in a label.
"""

import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn.functional import cross_entropy, hardswish
from torch.optim.lr_scheduler import LambdaLR

from benchmarks.positions import disturb, moments, random_table
from monopoly_advisor.analysis.engine import ROUND_CAP, Scenario
from monopoly_advisor.analysis.engine.batch import NO_NET, Batch
from monopoly_advisor.analysis.engine.layout import INPUTS, MIXINGS, NET, STATE_WORDS, WIDTH

WEIGHTS = Path(__file__).parent.parent / "analysis" / "engine" / "weights.npy"
SEED = 100  # No test or benchmark draws positions from it.
MOMENTS, VARIANTS = 500, 3
STEP, RATE = 2048, 0.006
WORKERS = 2

Lesson = tuple[torch.Tensor, torch.Tensor]  # Inputs, and shares of the wins, for one number of players.


class Course(NamedTuple):
    tables: range
    lengths: tuple[int, ...]  # In rounds, of the games that label a position.
    epochs: int


COURSES = Course(range(700), (ROUND_CAP,) * 4, 4), Course(range(700, 5700), (4, 6, 8, 16, ROUND_CAP), 8)


def lessons(lengths: tuple[int, ...], judge: np.ndarray, number: int) -> list[Lesson]:
    luck = np.random.default_rng([SEED, number])
    start = random_table(luck)
    seats, tables, played = len(start.players), Scenario(start).to_table(), moments(start, MOMENTS, luck)
    odd = Batch(tables, np.tile(played, VARIANTS - 1))
    disturb(odd, luck)
    batch = Batch(tables, np.concatenate([played, odd.open().states], dtype=played.dtype))
    size = len(batch.states)
    games = [(rounds * seats, int(luck.integers(2**62)), judge if rounds < ROUND_CAP else NO_NET) for rounds in lengths]
    wins = np.mean([batch.play(range(size), *each)[0] for each in games], axis=0)
    # The inputs follow the state in the record, and any net has them filled in.
    records = np.empty((size, STATE_WORDS + seats * INPUTS // 2), np.int64)
    batch.play(range(size), 0, net=judge, finals=records)
    inputs = torch.from_numpy(records[:, STATE_WORDS:].view(np.float32)).half().reshape(size, seats, INPUTS)
    found, playing = [], batch.states["playing"][:, :seats] > 0
    for alive in np.unique(batch.states["alive"]):
        rows = playing & (batch.states["alive"] == alive)[:, None]
        found.append((inputs[rows].reshape(-1, alive, INPUTS), torch.from_numpy(wins[rows]).reshape(-1, alive).float()))
    return found


class Net(nn.Module):
    """As in compiled/evaluator/net.py, but with its inputs standardised."""

    def __init__(self, sample: torch.Tensor) -> None:
        super().__init__()
        self.mean, self.spread = sample.mean(0), sample.std(0).clamp(min=0.2)
        self.first, self.last = nn.Linear(INPUTS, WIDTH), nn.Linear(WIDTH, 1, bias=False)
        self.own = nn.ModuleList(nn.Linear(WIDTH, WIDTH, bias=False) for _ in range(MIXINGS))
        self.table = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(MIXINGS))

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        units = hardswish(self.first((inputs - self.mean) / self.spread))
        for own, table in zip(self.own, self.table, strict=True):
            units = units + hardswish(own(units) + table(units.mean(1, keepdim=True)))
        return self.last(units).squeeze(2)

    @torch.no_grad()
    def record(self) -> np.ndarray:
        record, first = np.zeros(1, NET), self.first.weight / self.spread
        record["first"], record["first_bias"], record["last"] = (
            first.T,
            self.first.bias - first @ self.mean,
            self.last.weight,
        )
        record["own"], record["table"] = (
            [each.weight.T.numpy() for each in layers] for layers in (self.own, self.table)
        )
        record["bias"] = [each.bias.numpy() for each in self.table]
        return record


def gather(course: Course, judge: np.ndarray) -> list[Lesson]:
    by_players = defaultdict(list)
    with ThreadPoolExecutor(WORKERS) as pool:
        for found in pool.map(partial(lessons, course.lengths, judge), course.tables):
            for lesson in found:
                by_players[lesson[1].shape[1]].append(lesson)
    return [
        (torch.cat(inputs), torch.cat(wins))
        for inputs, wins in (zip(*by_players.pop(alive), strict=True) for alive in sorted(by_players))
    ]


def teach(net: Net, data: list[Lesson], epochs: int) -> None:
    """Muon, which takes only the square and wide matrices, learns more than Adam does in the same time."""
    matrices = [layer.weight for layer in (net.first, *net.own, *net.table)]
    others = [net.last.weight, *(layer.bias for layer in (net.first, *net.table))]
    optimisers = (
        torch.optim.Muon(matrices, RATE, weight_decay=0.02, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, RATE, weight_decay=0.02, fused=True),
    )
    steps = sum(-(-len(wins) // STEP) for _, wins in data)
    schedules = [LambdaLR(each, lambda done: min((done + 1) / 50, 1 - done / (epochs * steps))) for each in optimisers]
    for epoch in range(epochs):
        rounds = [(inputs, wins, rows) for inputs, wins in data for rows in torch.randperm(len(wins)).split(STEP)]
        total = 0.0
        for index in torch.randperm(steps):
            inputs, wins, rows = rounds[index]
            # In full precision: bfloat16 takes twice as long on a processor that has no instructions for it.
            loss = cross_entropy(net(inputs[rows]), wins[rows], reduction="sum") / STEP
            net.zero_grad()
            loss.backward()
            for each in (*optimisers, *schedules):
                each.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: log loss {total / steps:.4f}", flush=True)


def main() -> None:
    torch.manual_seed(SEED)
    torch.set_num_threads(WORKERS)  # Fixed, so that the weights do not depend on the number of cores.
    started, net = time.perf_counter(), None
    for course in COURSES:
        data = gather(course, net.record() if net else np.zeros(1, NET))
        print(
            f"{sum(len(wins) for _, wins in data):,} positions, after {time.perf_counter() - started:.0f} s", flush=True
        )
        net = net or Net(torch.cat([inputs[::10].flatten(0, 1) for inputs, _ in data]).float())
        teach(net, data, course.epochs)
        np.save(WEIGHTS, net.record().view(np.float32).astype(np.float16))
        minutes = (time.perf_counter() - started) / 60
        print(f"{WEIGHTS.stat().st_size / 1000:.0f} KB of weights, after {minutes:.1f} minutes", flush=True)


if __name__ == "__main__":
    main()
