"""A position with how each seat plays it, and its way into and out of the engine's record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from ..board import HOTEL, MOST_PLAYERS, Deck, Effect, Trading
from ..errors import IllegalError
from ..position import Player, Position, Terms
from .batch import Batch
from .layout import BANK, NOWHERE, JailChoice, Table, copy_of, mask, squares_in
from .loading import compiled
from .style import TUNED, Dealing, Style
from .tables import STANDARD_SALARY, blank_table

MONEY_STYLES = {"reserve", "shopping", "waiting", "jail_fear", "base_income", "base_funds", "foresight"}
USUAL_STYLES = {
    Trading.OFTEN: TUNED,
    Trading.SELDOM: replace(TUNED, edge=2 * TUNED.edge),
    Trading.NEVER: replace(TUNED, dealing=Dealing.NEVER),
}


@dataclass(frozen=True)
class Hold:
    """What keeps a seat to a choice, so that the simulated player does not undo what is being judged."""

    idle_rounds: int = 0  # Builds and lifts nothing for this long, unless a trade changes its hand.
    jail: JailChoice | None = None  # For the whole of the present stay.
    bid: tuple[int, int] | None = None  # A deed, and the most to pay the bank for it.
    barred: frozenset[int] = frozenset()  # Deeds that it may never get by trade.
    keeps: frozenset[int] = frozenset()  # Deeds that it may never give by trade.
    refused: frozenset[int] = frozenset()  # Two seats that both list these never make a deal of them alone.
    received: frozenset[int] = frozenset()  # Deeds just received, whose mortgages it may lift with no more interest.


@dataclass(frozen=True)
class Scenario:
    """`holds` and `styles` go by name. A seat with no style is the tuned player, trading as its table does."""

    position: Position
    holds: Mapping[str, Hold] = field(default_factory=dict)
    styles: Mapping[str, Style] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash((self.position, frozenset(self.holds.items())))

    @cached_property
    def opening(self) -> Batch:
        return Batch.of(self.to_table()).open()

    def to_table(self) -> NDArray[np.void]:
        position = self.position
        if len(position.players) < 2:
            raise IllegalError("players", "Playing a game out takes at least two players.")
        tables = copy_of(blank_table(position.edition))
        table = tables[0]
        table["seats"] = table["alive"] = len(position.players)
        table["mover"] = position.turn
        table["pot"], table["rounds"] = position.jackpot, position.rounds
        for row, pact in enumerate(position.agreements):
            table["pact_terms"][row], table["pact_holder"][row] = (
                list(Terms).index(pact.terms),
                position.seat(pact.holder),
            )
            table["pact_deeds"][row], table["pact_amount"][row] = mask(pact.deeds), pact.amount
            table["agreed"] |= mask(pact.deeds)
        table["rules"] = tuple(getattr(position.rules, rule) for rule in table["rules"].dtype.names)
        styles = tuple(self.styles.get(name, USUAL_STYLES[position.rules.trading]) for name in position.names)
        table["style"] = tuple(_figures_of(styles, position.edition.salary))
        for seat, player in enumerate(position.players):
            table["playing"][seat], table["first_lap"][seat] = True, player.first_lap and position.rules.first_lap
            set_hold(table, seat, self.holds.get(player.name, Hold()))
        _deal_cards(table, position)
        lay_out(tables, position, position.names)
        return tables


@lru_cache(maxsize=64)
def _figures_of(styles: tuple[Style, ...], salary: int) -> NDArray[np.float64]:
    """A row for each of a style's figures, and a column for each seat."""
    scales = [salary / STANDARD_SALARY if name in MONEY_STYLES else 1 for name in vars(TUNED)]
    figures = np.zeros((MOST_PLAYERS, len(scales)))
    figures[: len(styles)] = np.multiply([list(vars(style).values()) for style in styles], scales)
    return figures.T.copy()


def set_hold(table: Table, seat: int, hold: Hold) -> None:
    table["idle_until"][seat] = table["turns"] + hold.idle_rounds * table["alive"]
    table["jail_choice"][seat] = hold.jail or 0
    table["held_deed"][seat], table["held_bid"][seat] = hold.bid or (NOWHERE, 0)
    table["barred"][seat], table["keeps"][seat] = mask(hold.barred), mask(hold.keeps)
    table["refused"][seat] = mask(hold.refused)
    table["received"] |= mask(hold.received)


def lay_out(tables: NDArray[np.void], position: Position, names: Sequence[str]) -> None:
    """Put the cash, tokens, deeds and buildings on the table. `names` are the seats', bankrupts included."""
    table = tables[0]
    table["houses"], table["hotels"] = position.bank_houses, position.bank_hotels
    if position.rules.unlimited_houses:
        table["houses"] = table["hotels"] = 10 * HOTEL * len(position.edition.deeds)
    table["owner"], table["level"], table["saving_for"] = BANK, 0, 0
    deeds, owners, levels = table["deeds"], table["owner"], table["level"]
    for player in position.players:
        seat = names.index(player.name)
        deeds[seat] = mask(player.deeds)
        for name in ("cash", "square", "jail_turn"):
            table[name][seat] = getattr(player, name)
        for deed in player.deeds:
            owners[deed], levels[deed] = seat, player.level(deed)
    table["owned"] = sum(mask(player.deeds) for player in position.players)
    table["mortgaged"] = sum(mask(player.mortgaged) for player in position.players)
    compiled().work_out_rents(tables)


def _deal_cards(table: Table, position: Position) -> None:
    """A position does not say which deck a held jail card is from, so Chance gives the first."""
    holders = [seat for seat, player in enumerate(position.players) for _ in range(player.jail_cards)]
    for number, deck in enumerate(Deck):
        pile = []
        for index, card in enumerate(position.edition.deck(deck)):
            if card.effect is Effect.JAIL_FREE and holders:
                table["jail_cards"][holders.pop(0), number] += 1
            else:
                pile.append(index)
        table["pile"][number, : len(pile)], table["pile_size"][number] = pile, len(pile)


def position_of(table: Table, start: Position) -> Position:
    """The position that a game begun from `start` has reached."""
    seats = [seat for seat in range(len(start.players)) if table["playing"][seat]]
    players = []
    for seat in seats:
        deeds = squares_in(int(table["deeds"][seat]))
        players.append(
            Player(
                start.names[seat],
                cash=int(table["cash"][seat]),
                square=int(table["square"][seat]),
                deeds=deeds,
                levels={deed: int(table["level"][deed]) for deed in deeds},
                mortgaged=deeds & squares_in(int(table["mortgaged"])),
                jail_turn=int(table["jail_turn"][seat]),
                jail_cards=int(table["jail_cards"][seat].sum()),
                first_lap=bool(table["first_lap"][seat]),
            )
        )
    agreements = [
        replace(pact, deeds=pact.deeds & squares_in(int(table["agreed"])), amount=int(table["pact_amount"][row]))
        for row, pact in enumerate(start.agreements)
    ]
    turn, rounds = seats.index(table["mover"]), int(table["rounds"]) if start.rules.round_limit else 0
    return replace(start, players=players, turn=turn, pot=int(table["pot"]), rounds=rounds, agreements=agreements)
