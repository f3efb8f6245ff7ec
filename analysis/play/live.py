"""A banker's game at a table: who throws the dice, sealed bids, and offers that wait for every side."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..board import LOWEST_BID, MOST_PLAYERS
from ..errors import IllegalError
from . import events as e
from .apply import apply
from .effects import Effect
from .funds import buying, funds_of
from .game import Game, Wait
from .luck import Luck

DRAGS_AFTER = 150  # Rolls by one player: five times what a game usually takes.


@dataclass(frozen=True)
class Sitting:
    """What a table keeps to itself, so none of it is in a position's code.

    With `throws`, the advisor has the dice. `people` are the users who opened it or have sat at it. `agreed` have
    accepted the offer, and `restless` bots have rolled or traded since they last thought of dealing and building.
    """

    luck: Luck
    throws: bool = False
    bots: frozenset[str] = frozenset()
    people: frozenset[str] = frozenset()
    bids: Mapping[str, int] = field(default_factory=dict, repr=False)
    agreed: frozenset[str] = frozenset()
    restless: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Live:
    """`events` and `effects` are those since it was made."""

    game: Game
    sitting: Sitting
    events: tuple[e.Event, ...] = ()
    effects: tuple[Effect, ...] = ()

    @property
    def bots(self) -> list[str]:
        return [name for name in self.game.position.names if name in self.sitting.bots]

    @property
    def drags(self) -> bool:
        return max(self.sitting.luck.rolls.values(), default=0) >= DRAGS_AFTER

    @property
    def is_under_way(self) -> bool:
        """Whether everyone has rolled."""
        rolls = [self.sitting.luck.rolls.get(name, 0) for name in self.game.position.names]
        return min(rolls) > 0 and len(rolls) > 1

    @property
    def has_room(self) -> bool:
        """With the advisor's dice nobody starts late, or a bankrupt could come back with fresh cash."""
        is_late = self.is_under_way and self.sitting.throws
        return len(self.game.position.players) < MOST_PLAYERS and not (is_late or self.game.winner)

    @property
    def takes_bids(self) -> bool:
        """Whether a sealed auction is on. With its own dice and no bots, a table holds them aloud."""
        return bool(self.game.due(Wait.AUCTION) and (self.sitting.throws or self.bots))

    @property
    def yet_to_bid(self) -> list[str]:
        position, bids = self.game.position, self.sitting.bids
        players = [player for player in position.players if self.takes_bids and not player.first_lap]
        return [each.name for each in players if each.name not in bids and funds_of(position, each.name) >= LOWEST_BID]

    @property
    def yet_to_agree(self) -> list[str]:
        if not (offer := self.game.offer):
            return []
        return [name for name in offer.trade.parties if name not in {offer.player, *self.sitting.agreed}]

    @property
    def waits_on(self) -> list[str]:
        if self.game.waiting_for is None or len(self.game.position.players) < 2:
            return []
        return self.yet_to_agree or self.yet_to_bid or [self.game.to_act]

    @property
    def musing(self) -> list[str]:
        """The bots that may deal and build now, between turns."""
        is_quiet = self.game.waiting_for is Wait.ROLL and not (self.game.dues or self.game.doubles)
        return [name for name in self.bots if is_quiet and name in self.sitting.restless]

    @property
    def is_for_bots(self) -> bool:
        """Whether a bot has something to do."""
        return bool(self.waits_on and (self.musing or self.sitting.bots.intersection(self.waits_on)))

    def seated(self, **changes: Any) -> "Live":
        """The same game, with the sitting changed."""
        return replace(self, sitting=replace(self.sitting, **changes))._closing_auction()

    def do(self, *events: e.Event) -> "Live":
        live = self
        for event in events:
            live = live._after(event)
        return live._closing_auction()

    def throw(self) -> "Live":
        """The advisor's dice or card, and then any card or fresh roll that follows."""
        game, luck = self.game, self.sitting.luck
        if due := game.due(Wait.CARD):
            live = self.do(e.Drew(due.player, luck.top_card(game.position.edition, due.square)))
        else:
            live = self.do(luck.throw(game.to_act))
        return live.throw() if live.game.due(Wait.CARD, Wait.ROLL) else live

    def bid(self, name: str, amount: int) -> "Live":
        """Nothing is no bid. A winner who is short of cash mortgages spare deeds."""
        position, money = self.game.position, self.game.position.edition.money
        most = funds_of(position, name)
        if name not in self.yet_to_bid:
            raise IllegalError("auction", f"No bid is due from {name}.")
        if amount and not LOWEST_BID <= amount <= most:
            raise IllegalError("auction", f"A bid from {name} can be {money(LOWEST_BID)} to {money(most)}.")
        return self.seated(bids={**self.sitting.bids, name: amount})

    def accept(self, name: str) -> "Live":
        if not self.game.offer or name not in self.yet_to_agree:
            raise IllegalError("offer", f"There is no offer for {name} to accept.")
        if self.yet_to_agree == [name]:
            return self.do(e.Traded(self.game.offer.trade))
        return self.seated(agreed=self.sitting.agreed | {name})

    def _after(self, event: e.Event) -> "Live":
        (game, effects), sitting = apply(self.game, event), self.sitting
        luck, stirred = sitting.luck, set[str]()
        for effect in effects:
            luck = luck.after(effect)
        if isinstance(event, e.Rolled | e.Traded):
            stirred = {event.player} if isinstance(event, e.Rolled) else {*event.trade.parties}
        sitting = replace(
            sitting,
            luck=luck,
            bids=sitting.bids if game.due(Wait.AUCTION) == self.game.due(Wait.AUCTION) else {},
            agreed=sitting.agreed if game.offer == self.game.offer else frozenset(),
            restless=sitting.restless | (stirred & sitting.bots),
        )
        return Live(game, sitting, (*self.events, event), self.effects + effects)

    def _closing_auction(self) -> "Live":
        """Once all bids are in, counted in the order of play."""
        if not self.takes_bids or self.yet_to_bid:
            return self
        due, position = self.game.dues[0], self.game.position
        first = position.seat(due.player)
        names = position.names[first:] + position.names[:first]
        bids = {name: min(self.sitting.bids.get(name, 0), funds_of(position, name)) for name in names}
        sale = winning_bid(bids)
        return self.do(*buying(position, sale[0], due.square, sale[1])) if sale else self.do(e.Passed(due.player))


def winning_bid(bids: Mapping[str, int]) -> tuple[str, int] | None:
    """The highest bidder, who pays a dollar over the second. A tie goes to the first."""
    winner, second = sorted(bids, key=lambda name: -bids[name])[:2]
    return (winner, min(max(bids[second] + 1, LOWEST_BID), bids[winner])) if bids[winner] >= LOWEST_BID else None
