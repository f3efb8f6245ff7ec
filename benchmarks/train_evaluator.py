"""Teaches the evaluator from the engine's own games, and writes analysis/engine/weights.npy: `make evaluator`.

Positions are moments of games between mixed styles. Most are then disturbed, as a search or a player typing a position
would: deeds given away, cash moved, houses set out, deals refused. Each is labelled by whole games of tuned players.
"""

import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from torch import nn

from benchmarks.positions import disturb, moments, random_table
from monopoly_advisor.analysis.engine import ROUND_CAP, Scenario
from monopoly_advisor.analysis.engine.batch import Batch
from monopoly_advisor.analysis.engine.layout import INPUTS, MIXINGS, NET, STATE_WORDS, WIDTH

WEIGHTS = Path(__file__).parent.parent / "analysis" / "engine" / "weights.npy"
SEED = 100  # No test or benchmark draws positions from it.
TABLES, MOMENTS, VARIANTS, GAMES = 4000, 500, 3, 4
EPOCHS, STEP, RATE = 10, 1024, 0.005
WORKERS = 2

Lesson = tuple[np.ndarray, np.ndarray]  # Inputs, and shares of the wins, for positions with the same number of players.


def lessons(number: int) -> list[Lesson]:
    luck = np.random.default_rng([SEED, number])
    start = random_table(luck)
    seats, tables, played = len(start.players), Scenario(start).to_table(), moments(start, MOMENTS, luck)
    odd = Batch(tables, np.tile(played, VARIANTS - 1))
    disturb(odd, luck)
    batch = Batch(tables, np.concatenate([played, odd.open().states], dtype=played.dtype))
    size, seed = len(batch.states), SEED * TABLES + number
    wins = batch.play(range(size * GAMES), ROUND_CAP * seats, seed)[0].reshape(size, GAMES, seats).mean(axis=1)
    # The inputs follow the state in the record, and any net has them filled in.
    records = np.zeros((size, STATE_WORDS + seats * INPUTS // 2), np.int64)
    batch.play(range(size), 0, net=np.zeros(1, NET), finals=records)
    inputs = records[:, STATE_WORDS:].copy().view(np.float32).reshape(size, seats, INPUTS).astype(np.float16)
    found, playing = [], batch.states["playing"][:, :seats] > 0
    for alive in np.unique(batch.states["alive"]):
        rows = playing & (batch.states["alive"] == alive)[:, None]
        found.append((inputs[rows].reshape(-1, alive, INPUTS), wins[rows].reshape(-1, alive).astype(np.float32)))
    return found


class Net(nn.Module):
    """As in compiled/evaluator/net.py, but with its inputs standardised."""

    def __init__(self, sample: torch.Tensor) -> None:
        super().__init__()
        self.mean, self.spread = sample.mean(0), sample.std(0).clamp(min=0.2)
        self.first, self.last = nn.Linear(INPUTS, WIDTH), nn.Linear(WIDTH, 1, bias=False)
        self.own = nn.ModuleList(nn.Linear(WIDTH, WIDTH, bias=False) for _ in range(MIXINGS))
        self.table = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(MIXINGS))

    def first_layer(self) -> tuple[torch.Tensor, torch.Tensor]:
        weights = self.first.weight / self.spread
        return weights, self.first.bias - weights @ self.mean

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        units = nn.functional.linear(inputs, *self.first_layer()).relu()
        for own, table in zip(self.own, self.table, strict=True):
            units = units + (own(units) + table(units.mean(1, keepdim=True))).relu()
        return self.last(units).squeeze(2)

    @torch.no_grad()
    def save(self) -> None:
        record, (first, first_bias) = np.zeros(1, NET), self.first_layer()
        record["first"], record["first_bias"], record["last"] = first.T, first_bias, self.last.weight
        record["own"], record["table"] = (
            [each.weight.T.numpy() for each in layers] for layers in (self.own, self.table)
        )
        record["bias"] = [each.bias.numpy() for each in self.table]
        np.save(WEIGHTS, record)


def gather() -> list[tuple[torch.Tensor, torch.Tensor]]:
    by_players = defaultdict(list)
    with ThreadPoolExecutor(WORKERS) as pool:
        for found in pool.map(lessons, range(TABLES)):
            for lesson in found:
                by_players[lesson[1].shape[1]].append(lesson)
    return [
        (torch.from_numpy(np.concatenate(inputs)), torch.from_numpy(np.concatenate(wins)))
        for inputs, wins in (zip(*by_players.pop(alive), strict=True) for alive in sorted(by_players))
    ]


def teach(data: list[tuple[torch.Tensor, torch.Tensor]]) -> Net:
    torch.manual_seed(SEED)
    torch.set_num_threads(WORKERS)
    net = Net(torch.cat([inputs[::50].flatten(0, 1) for inputs, _ in data]).float())
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.02, fused=True)
    steps = sum(-(-len(wins) // STEP) for _, wins in data)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=EPOCHS * steps, pct_start=0.1)
    for epoch in range(EPOCHS):
        rounds = [(inputs, wins, rows) for inputs, wins in data for rows in torch.randperm(len(wins)).split(STEP)]
        total = 0.0
        for index in torch.randperm(steps):
            inputs, wins, rows = rounds[index]
            loss = nn.functional.cross_entropy(net(inputs[rows].float()), wins[rows], reduction="sum") / STEP
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: log loss {total / steps:.4f}", flush=True)
    return net


def main() -> None:
    started, data = time.perf_counter(), gather()
    print(
        f"{[len(wins) for _, wins in data]} positions by players left, in {time.perf_counter() - started:.0f} s",
        flush=True,
    )
    teach(data).save()
    print(
        f"{WEIGHTS.stat().st_size / 1000:.0f} KB of weights, after {(time.perf_counter() - started) / 60:.1f} minutes"
    )


if __name__ == "__main__":
    main()
