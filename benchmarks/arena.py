"""Does the advice win? One seat plays three others through analysis/play/, which holds them all to the rules.

After its turn a player may make one offer. The other side accepts, refuses, or names one price of its own, which the
first accepts or refuses. Then the player builds. Auctions are sealed, and go at a dollar over the second bid.
"""

import argparse
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.field import FRESH, SEATS
from benchmarks.fortune import fortune
from benchmarks.seats import Seat, lowballs, never_trades, tuned
from monopoly_advisor.analysis import Position, Trade
from monopoly_advisor.analysis.advice.advised import Advised
from monopoly_advisor.analysis.board import Deck, Effect
from monopoly_advisor.analysis.engine import JailChoice, Simulator
from monopoly_advisor.analysis.engine.estimate import Z
from monopoly_advisor.analysis.play import Due, Game, Wait, after_all, winning_bid
from monopoly_advisor.analysis.play import events as e
from monopoly_advisor.analysis.position import Action, PlanStep, follow

SEED, EFFORT = 11, 0.2
ROUND_LIMIT = 150  # Then the player worth most wins.
PATIENCE = 8  # Rounds before a refused exchange is offered again, or a player with none looks again at the same deeds.
RIVALS = {
    "tuned": ((tuned, tuned, tuned), 1000),
    "lowballers": ((lowballs, lowballs, lowballs), 300),
    "mixed": ((never_trades, lowballs, tuned), 300),
}
ROWS = {
    "simulated player": None,
    "evaluator alone": Simulator(1, EFFORT, rounds=0),
    "full advice": Simulator(1, EFFORT),
}


class Table:
    def __init__(self, seats: Sequence[Seat], luck: np.random.Generator) -> None:
        """The first seat is the one that is watched."""
        self.watched, self.fortune = seats[0].name, 0.0
        self.game, self.seats, self.rounds = Game(FRESH, banker=True), {seat.name: seat for seat in seats}, 0
        self.dice = dict(zip(SEATS, luck.spawn(len(SEATS)), strict=True))  # A seat's own, whatever the others do.
        decks = [FRESH.edition.deck(deck) for deck in Deck]
        self.piles = {cards: deque(cards[n] for n in luck.permutation(len(cards))) for cards in decks}
        self.held: dict[str, list] = {name: [] for name in SEATS}
        self.refused: dict[tuple[str, Trade], int] = {}
        self.looked: dict[object, int] = {}
        self.deals = 0

    @property
    def position(self) -> Position:
        return self.game.outlook

    def do(self, *events: e.Event) -> None:
        self.game = after_all(self.game, events)

    def play(self) -> bool:
        """Whether the watched seat wins."""
        watched = self.watched
        while not self.game.winner and self.rounds < ROUND_LIMIT and watched in self.position.names:
            name = self.game.mover
            self.take_turn(name)
            self.rounds += name == watched
            if not self.game.winner and name in self.position.names:
                self.deal(name)
                self.build(name)
        return max(self.position.names, key=self.position.net_worth) == watched

    def take_turn(self, name: str) -> None:
        choice = self.seats[name].in_jail(self.position) if self.position[name].in_jail else JailChoice.ROLL
        if choice is JailChoice.CARD:
            self.do(e.UsedJailCard(name))
            pile, card = self.held[name].pop()
            pile.append(card)
        elif choice is JailChoice.PAY:
            self.do(e.PaidBail(name))
        while not self.game.winner and (self.game.dues or self.game.mover == name):
            self.settle(self.game.dues[0] if self.game.dues else Due(Wait.ROLL, name))

    def settle(self, due: Due) -> None:
        name, edition = due.player, FRESH.edition
        if due.kind is Wait.ROLL:
            dice = tuple(self.dice[name].integers(1, 7, 2).tolist())
            if not self.game.dues and self.watched in self.position.names:
                self.fortune += fortune(self.position, dice, self.watched)
            self.do(e.Rolled(name, dice))
        elif due.kind is Wait.CARD:
            pile = self.piles[edition.cards_at(due.square)]
            self.do(e.Drew(name, card := pile.popleft()))
            self.held[name].append((pile, card)) if card.effect is Effect.JAIL_FREE else pile.append(card)
        elif due.kind is Wait.AUCTION:
            self.auction(due)
        elif due.kind is Wait.PURCHASE:
            price = edition[due.square].price
            wanted = self.seats[name].most_to_pay(self.position, due.square) >= price
            self.buy(name, due.square, price) if wanted else self.do(e.Passed(name))
        elif self.position.can_raise(name) >= due.amount:
            self.follow(name, self.seats[name].raise_cash(self.position, due.amount, due.creditor))
            self.do(e.Settled(name))
        else:
            self.do(e.WentBust(name, due.creditor))
            for pile, card in self.held[name]:
                self.held[due.creditor].append((pile, card)) if due.creditor else pile.append(card)

    def auction(self, due: Due) -> None:
        names, first = self.position.names, self.position.seat(due.player)
        bids = {name: self.seats[name].most_to_pay(self.position, due.square) for name in names[first:] + names[:first]}
        self.buy(sale[0], due.square, sale[1]) if (sale := winning_bid(bids)) else self.do(e.Passed(due.player))

    def buy(self, name: str, deed: int, price: int) -> None:
        if self.position[name].cash < price:
            self.follow(name, self.seats[name].raise_cash(self.position, price))
        self.do(e.Bought(name, frozenset({deed}), price))

    def build(self, name: str) -> None:
        self.follow(name, self.seats[name].build(self.position))

    def follow(self, name: str, steps: Sequence[PlanStep]) -> None:
        for step in steps:
            if step.action in (Action.BUILD, Action.SELL):
                levels = {step.square: follow(self.position, [step])[name].level(step.square)}
                self.do((e.Built if step.action is Action.BUILD else e.Sold)(name, levels))
            else:
                self.do((e.Mortgaged if step.action is Action.MORTGAGE else e.Lifted)(name, frozenset({step.square})))

    def deal(self, name: str) -> None:
        position = self.position
        shared = [members for members in FRESH.edition.sets.values() if position[name].deeds & set(members)]
        hands = (name, *(position.owner(d).name for each in shared if all(map(position.owner, each)) for d in each))
        if self.rounds < self.looked.get(hands, 0):
            return
        refused = [trade for (by, trade), until in self.refused.items() if by == name and self.rounds < until]
        if not (trade := self.seats[name].offer(position, refused)):
            self.looked[hands] = self.rounds + PATIENCE
            return
        (other,) = set(trade.parties) - {name}
        self.refused[name, trade] = self.rounds + PATIENCE
        if self.agree(name, other, trade, is_final=False) or (
            (counter := self.seats[other].counter(position, trade)) and self.agree(other, name, counter, is_final=True)
        ):
            self.build(other)

    def agree(self, name: str, other: str, trade: Trade, *, is_final: bool) -> bool:
        self.do(e.Offered(name, trade))
        accepted = self.seats[other].accepts(self.position, trade, is_final=is_final)
        self.do(e.Traded(trade) if accepted else e.Refused(other))
        self.deals += accepted
        return accepted


def wins(rivals: str, row: str, seed: int, number: int) -> tuple[bool, float, int, int]:
    """The seats take turns to go first, and game number n has the same luck in every row."""
    luck, simulator = np.random.default_rng([seed, number]), ROWS[row]
    watched, *others = np.roll(SEATS, -number).tolist()
    makers = [tuned, *np.roll(RIVALS[rivals][0], number // len(SEATS))]
    seats = [make(name, luck.random()) for make, name in zip(makers, [watched, *others], strict=True)]
    if simulator:
        seats[0] = Advised(watched, replace(simulator, seed=number))
    table = Table(seats, luck)
    return table.play(), table.fortune, table.rounds, table.deals


def percent(wins: np.ndarray) -> str:
    return f"{wins.mean():.1%} ±{100 * Z * wins.std() / len(wins) ** 0.5:.1f}"


def both_ways(results: np.ndarray) -> str:
    return f"{percent(results[0])} ({percent(results[1])} with the dice taken out)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rivals", nargs="+", default=list(RIVALS), choices=list(RIVALS))
    parser.add_argument("--games", type=int, help="for a trial; the published sizes are fixed above")
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for rivals in options.rivals:
            games, earlier = range(options.games or RIVALS[rivals][1]), None
            for row in ROWS:
                won, luck, rounds, deals = np.array(list(pool.map(partial(wins, rivals, row, options.seed), games))).T
                results = np.array([won, won - luck])
                lead = "" if earlier is None else f", ahead of the row above by {both_ways(results - earlier)}"
                print(
                    f"against {rivals}, {len(games)} games, {row}: {both_ways(results)}{lead}; "
                    f"median {np.median(rounds):.0f} rounds, {deals.mean():.1f} deals a game",
                    flush=True,
                )
                earlier = results


if __name__ == "__main__":
    main()
