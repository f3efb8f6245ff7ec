"""One seat follows /deals, /trade, /build and /bid, with fewer rollouts, against three tuned players.

The seat is a tuned player in all else. A deal from /deals is haggled as the engine haggles: the price is halfway
between the most that the seat will pay, which is the fair price, and the least that the rival will take.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.field import FRESH, SEATS
from monopoly_advisor.analysis import advise_bid, advise_build, find_deals, judge_trade
from monopoly_advisor.analysis.advice.trade import price_range
from monopoly_advisor.analysis.engine import TUNED, Estimate, Event, Game, Hold, Move, Simulator
from monopoly_advisor.analysis.position import Position, Trade, follow

SEED = 3
ASK_AGAIN = 32  # Turns before /deals is asked about the same deeds.
IDLE = Hold(idle_rounds=1000)


class AdvisedGame:
    def __init__(self, number: int, effort: float) -> None:
        self.me, self.game = SEATS[number % len(SEATS)], Game(FRESH, number, SEED)
        self.simulator = Simulator(workers=1, effort=effort, seed=1000 + number)
        self.asked: dict[object, int] = {}

    def play(self) -> bool:
        while not self.game.over and self.me in self.game.position.names:
            my_turn = self.game.mover == self.me
            self.play_turn()
            if my_turn and not self.game.over and self.me in self.game.position.names:
                self.deal()
                self.build()
        end = self.game.position
        return max(end.names, key=end.net_worth) == self.me

    def play_turn(self) -> None:
        """Play the turn, and where it held a decision for the seat, play it again held to the advice."""
        before, hold, judged = self.game, IDLE, set()
        while True:
            self.game = before.copy()
            self.game.hold(self.me, hold)
            moves = self.game.play_turn()
            if (advised := self.advice_on(before.position, moves, hold, judged)) == hold:
                return
            hold = advised

    def advice_on(self, position: Position, moves: list[Move], hold: Hold, judged: set[Move]) -> Hold:
        if not any(move.event in (Event.FOR_SALE, Event.TRADE) for move in moves):
            return hold
        for move in moves:
            following = replace(position, turn=(position.turn + 1) % len(position.players))
            if move.event is Event.FOR_SALE and not hold.bid and self.me in position.names:
                bought = Move(Event.BUY, move.player, move.square, move.amount, move.other) in moves
                if move.player == self.me or not bought:
                    bid = advise_bid(following, self.me, move.square, self.simulator)
                    buys = bid.at_list is not None and bid.at_list.sign >= 0
                    return replace(hold, bid=(move.square, max(bid.max_bid, move.amount * buys)))
            if move.event is Event.TRADE and self.me in (move.player, move.other) and move not in judged:
                judged.add(move)
                trade = move.as_trade(position)
                if judge_trade(following, trade, self.simulator).change[self.me].sign <= 0:
                    return replace(
                        hold,
                        keeps=hold.keeps | trade.given_by(self.me),
                        barred=hold.barred | trade.received_by(self.me),
                    )
            position = move.apply(position)
        return hold

    def deal(self) -> None:
        position = self.game.position
        hands = [
            tuple((deed, owner.name) for deed in members if (owner := position.owner(deed)))
            for members in position.edition.sets.values()
            if all(map(position.owner, members)) and 0 < len(position[self.me].deeds & set(members)) < len(members)
        ]
        if len(position.players) < 3 or all(
            self.game.turns - self.asked.get(hand, -ASK_AGAIN) < ASK_AGAIN for hand in hands
        ):
            return
        self.asked |= dict.fromkeys(hands, self.game.turns)
        for deal in find_deals(position, [self.me], simulator=self.simulator):
            (rival,) = set(deal.trade.parties) - {self.me}
            fair, least = deal.trade.paid_by(self.me), self.least_price(position, deal.trade, rival)
            if least <= fair:
                self.game.carry_on_from(position.trade(deal.trade.priced(self.me, (fair + least) // 2)))
                self.game.carry_on_from(follow(self.game.position, self.game.would_build(rival)))
                return

    def least_price(self, position: Position, trade: Trade, rival: str) -> int:
        """The least that a tuned rival in an average mood takes, by its own appraisal."""
        low, high = price_range(position, trade, self.me)
        prices, strength = np.arange(low, high + 1), partial(self.game.strengths, rival)
        now = {player.name: strength(player.deeds, player.cash)[0] for player in position.players}
        theirs = strength(position[rival].deeds ^ trade.squares, prices - low)
        mine = strength(position[self.me].deeds ^ trade.squares, high - prices)
        bystanders = sum(now.values()) - now[rival] - now[self.me]
        taken = prices[theirs / (theirs + mine + bystanders) > now[rival] / sum(now.values()) + TUNED.edge]
        return int(taken[0]) if len(taken) else high + 1

    def build(self) -> None:
        position = self.game.position
        if position.whole_sets(self.me) or position[self.me].mortgaged:
            best = advise_build(position, self.me, simulator=replace(self.simulator, effort=self.simulator.effort / 2))
            self.game.carry_on_from(best[0].option.after)


def wins(effort: float, number: int) -> bool:
    return AdvisedGame(number, effort).play()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("games", 200), ("effort", 0.12), ("workers", 2)):
        parser.add_argument(f"--{name}", type=type(default), default=default)
    options, results = parser.parse_args(), []
    with ProcessPoolExecutor(options.workers) as pool:
        for won in pool.map(partial(wins, options.effort), range(options.games)):
            results.append(won)
            if len(results) % 20 == 0:
                rate = Estimate.of(np.array(results))
                print(
                    f"{len(results)} games: the advised seat wins {rate.value:.1%} ±{100 * rate.margin:.1f}", flush=True
                )


if __name__ == "__main__":
    main()
