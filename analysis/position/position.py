"""A game's state between turns, and its legal changes. Each change returns a new position."""

from collections.abc import Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from ..board import (
    BANK_HOTELS,
    BANK_HOUSES,
    CASH_CEILING,
    HOTEL,
    Card,
    Edition,
    HouseRules,
)
from ..errors import IllegalError
from .agreement import Agreement, still_standing
from .legality import buildings, check_table
from .player import Player
from .trade import Trade


@dataclass(frozen=True)
class Position:
    """`players` are those still in, in order of play, and `turn` is the index of the one to move.

    A single player is a game that is won, or a table that is still being entered. `rounds` are those finished, and
    are counted only under a round limit.
    """

    edition: Edition
    players: Sequence[Player]
    rules: HouseRules = field(default_factory=HouseRules)
    turn: int = 0
    pot: int = 0
    rounds: int = 0
    agreements: Sequence[Agreement] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "players", tuple(self.players))
        check_table(self.edition, self.players, self.rules)
        object.__setattr__(self, "agreements", still_standing(self.agreements, self.players))
        if not 0 <= self.turn < len(self.players):
            raise IllegalError("players", "The player to move is not at the table.")
        if not 0 <= self.pot <= CASH_CEILING:
            raise IllegalError("cash", f"The pot must be from 0 to {self.edition.money(CASH_CEILING)}.")

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def seat(self, name: str) -> int:
        if name not in self.names:
            raise IllegalError("players", f"{name} is not in this game. The players are {', '.join(self.names)}.")
        return self.names.index(name)

    def __getitem__(self, name: str) -> Player:
        return self.players[self.seat(name)]

    def owner(self, deed: int) -> Player | None:
        return next((player for player in self.players if deed in player.deeds), None)

    def whole_sets(self, name: str) -> list[tuple[int, ...]]:
        deeds = self[name].deeds
        return [members for members in self.edition.sets.values() if deeds >= set(members)]

    def sites(self, name: str) -> list[int]:
        """The streets of a player's whole sets that have room for another building."""
        streets = (deed for members in self.whole_sets(name) for deed in members if self.edition[deed].house_cost)
        return [street for street in streets if self[name].level(street) < HOTEL]

    @property
    def bank_houses(self) -> int:
        return BANK_HOUSES - (0 if self.rules.unlimited_houses else buildings(self.players)[0])

    @property
    def bank_hotels(self) -> int:
        return BANK_HOTELS - (0 if self.rules.unlimited_houses else buildings(self.players)[1])

    @property
    def jackpot(self) -> int:
        """What landing on Free Parking would win."""
        return max(self.pot, self.rules.jackpot_seed) if self.rules.jackpot else 0

    def tax(self, name: str, square: int) -> int:
        """The flat tax or, where a share of net worth may be paid instead, the lesser."""
        flat, percent = self.edition[square].tax, self.edition[square].tax_percent
        return min(flat, self.net_worth(name) * percent // 100) if percent else flat

    def repairs(self, name: str, card: Card) -> int:
        return sum(card.per_hotel if level == HOTEL else level * card.amount for level in self[name].levels.values())

    def rent(self, deed: int) -> int:
        """What a rival owes here, before any card. For a utility it is the multiple of the roll."""
        owner = self.owner(deed)
        if owner is None or deed in owner.mortgaged or (owner.in_jail and self.rules.no_rent_in_jail):
            return 0
        members = self.edition.set_of(deed)
        owned = sum(member in owner.deeds for member in members)
        return self.edition[deed].rent(owned, owner.level(deed), whole_set=owned == len(members))

    def net_worth(self, name: str) -> int:
        """Cash, with deeds and buildings at cost, less what is borrowed."""
        player, board = self[name], self.edition
        assets = sum(board[deed].price + board[deed].house_cost * player.level(deed) for deed in player.deeds)
        return player.cash + assets - sum(board[deed].loan for deed in player.mortgaged)

    def can_raise(self, name: str) -> int:
        """The cash that a player would have with everything sold and mortgaged."""
        player, board = self[name], self.edition
        loans = sum(board[deed].loan for deed in player.deeds - player.mortgaged)
        return player.cash + loans + sum(board[deed].house_cost // 2 * n for deed, n in player.levels.items())

    def with_player(self, name: str, /, **changes: Any) -> Self:
        """The position with some of one player's fields set outright. The table must still be legal."""
        players = list(self.players)
        players[self.seat(name)] = replace(self[name], **changes)
        return replace(self, players=players)

    def with_levels(self, levels: Mapping[int, int]) -> Self:
        """The position with some streets' buildings set outright, whoever owns them."""
        for street in levels:
            self._owner_of(street)
        players = [
            replace(player, levels={**player.levels, **{s: n for s, n in levels.items() if s in player.deeds}})
            for player in self.players
        ]
        return replace(self, players=players)

    def with_owner(self, deeds: AbstractSet[int], name: str | None) -> Self:
        """Deeds change hands as they stand. Those that go back to the bank lose their buildings and mortgages."""
        levels = {street: level for player in self.players for street, level in player.levels.items()}
        mortgaged = {deed for player in self.players for deed in player.mortgaged}
        receiver, players = self[name] if name else None, []
        for player in self.players:
            held = player.deeds | deeds if player is receiver else player.deeds - deeds
            built = {street: level for street, level in levels.items() if street in held}
            players.append(replace(player, deeds=held, levels=built, mortgaged=mortgaged & set(held)))
        return replace(self, players=players)

    def buy(self, name: str, deed: int, price: int | None = None) -> Self:
        """Buy from the bank, at list price unless an auction set another."""
        square = self.edition[deed]
        if not square.group:
            raise IllegalError("not_a_deed", f"{square.name} cannot be owned.", (deed,))
        if owner := self.owner(deed):
            raise IllegalError("already_owned", f"{square.name} belongs to {owner.name} already.", (deed,))
        return self._spend(self[name], square.price if price is None else price, deeds=self[name].deeds | {deed})

    def build(self, street: int) -> Self:
        """Add one house, or the hotel."""
        owner = self._owner_of(street)
        levels = {**owner.levels, street: owner.level(street) + 1}
        return self._spend(owner, self.edition[street].house_cost, levels=levels)

    def sell(self, street: int) -> Self:
        """Sell one building. A hotel that the bank has no houses for takes its set down as far as it must."""
        owner = self._owner_of(street)
        if not owner.level(street):
            raise IllegalError("no_building", f"{self.edition[street].name} has nothing to sell.", (street,))
        levels = {**owner.levels, street: owner.level(street) - 1}
        if owner.level(street) == HOTEL and self.bank_houses < HOTEL - 1:
            streets = (street,) if self.rules.uneven_building else self.edition.set_of(street)
            houses = self.bank_houses + sum(owner.level(each) % HOTEL for each in streets)
            levels |= {each: (houses + place) // len(streets) for place, each in enumerate(streets)}
        refund = sum(self.edition[each].house_cost // 2 * (owner.level(each) - n) for each, n in levels.items())
        return self._spend(owner, -refund, levels=levels)

    def mortgage(self, deed: int) -> Self:
        owner = self._owner_of(deed)
        if deed in owner.mortgaged:
            raise IllegalError("already_mortgaged", f"{self.edition[deed].name} is mortgaged already.", (deed,))
        self._need_no_buildings(owner, deed, "mortgaged")
        return self._spend(owner, -self.edition[deed].loan, mortgaged=owner.mortgaged | {deed})

    def unmortgage(self, deed: int, *, on_receipt: bool = False) -> Self:
        """Lift a mortgage. On receipt of the deed, the interest has just been paid."""
        owner, square = self._owner_of(deed), self.edition[deed]
        if deed not in owner.mortgaged:
            raise IllegalError("not_mortgaged", f"{square.name} is not mortgaged.", (deed,))
        cost = square.loan + (0 if on_receipt else square.interest)
        return self._spend(owner, cost, mortgaged=owner.mortgaged - {deed})

    def interest_due(self, trade: Trade, name: str) -> int:
        """The 10% that a player owes at once on the mortgaged deeds that a trade brings."""
        mortgaged = {deed for player in self.players for deed in player.mortgaged}
        return sum(self.edition[deed].interest for deed in trade.received_by(name) & mortgaged)

    def trade(self, trade: Trade) -> Self:
        for name in trade.parties:
            for deed in sorted(trade.given_by(name)):
                if deed not in self[name].deeds:
                    holder = owner.name if (owner := self.owner(deed)) else "the bank"
                    message = f"{self.edition[deed].name} belongs to {holder}, not to {name}."
                    raise IllegalError("not_owner", message, (deed,))
                self._need_no_buildings(self[name], deed, "traded")
        players = list(self.players)
        for name in trade.parties:
            players[self.seat(name)] = self._after_trade(self[name], trade)
        return replace(self, players=players).agree(trade.agreements)

    def agree(self, agreements: Sequence[Agreement]) -> Self:
        for each in agreements:
            if strays := sorted(each.deeds - self[each.owner].deeds):
                message = f"{each.owner} can promise nothing on {self.edition[strays[0]].name} without owning it."
                raise IllegalError("not_owner", message, tuple(strays))
            self.seat(each.holder)
        return replace(self, agreements=[*self.agreements, *agreements]) if agreements else self

    def go_bankrupt(self, name: str, creditor: str | None = None) -> Self:
        """Buildings go back at half price. A creditor gets the rest, and pays what interest they can on it."""
        debtor, seat = self[name], self.seat(name)
        if creditor == name or len(self.players) == 1:
            raise IllegalError("bankruptcy", f"{name} can go bankrupt only to the bank or a rival, with a rival left.")
        players = [player for player in self.players if player is not debtor]
        rest = replace(self, players=players, turn=(self.turn - (self.turn > seat)) % len(players))
        if creditor is None:
            return rest
        heir, board = self[creditor], self.edition
        refund = sum(board[street].house_cost // 2 * level for street, level in debtor.levels.items())
        interest = sum(board[deed].interest for deed in debtor.mortgaged)
        return rest.with_player(
            creditor,
            cash=max(heir.cash + debtor.cash + refund - interest, 0),
            deeds=heir.deeds | debtor.deeds,
            mortgaged=heir.mortgaged | debtor.mortgaged,
            jail_cards=heir.jail_cards + debtor.jail_cards,
        )

    def _after_trade(self, player: Player, trade: Trade) -> Player:
        name = player.name
        given = sum(each.jail_cards for each in trade.transfers if each.giver == name)
        if given > player.jail_cards:
            raise IllegalError("jail_cards", f"That takes more jail cards than the {player.jail_cards} held by {name}.")
        deeds = (player.deeds - trade.given_by(name)) | trade.received_by(name)
        return replace(
            player,
            cash=self._cash_after(player, trade.paid_by(name) + self.interest_due(trade, name)),
            deeds=deeds,
            mortgaged={deed for other in self.players for deed in other.mortgaged if deed in deeds},
            jail_cards=player.jail_cards - given + sum(t.jail_cards for t in trade.transfers if t.receiver == name),
        )

    def _owner_of(self, deed: int) -> Player:
        if owner := self.owner(deed):
            return owner
        raise IllegalError("not_owner", f"Nobody owns {self.edition[deed].name}.", (deed,))

    def _need_no_buildings(self, owner: Player, deed: int, verb: str) -> None:
        if any(owner.level(member) for member in self.edition.set_of(deed)):
            message = f"{self.edition[deed].name} cannot be {verb} while its set has buildings. Sell them first."
            raise IllegalError("buildings_on_group_must_be_sold", message, (deed,))

    def _cash_after(self, player: Player, cost: int) -> int:
        if cost > player.cash:
            money = self.edition.money
            message = f"{player.name} would have to pay {money(cost)} in cash, with only {money(player.cash)} in hand."
            raise IllegalError("not_enough_cash", message)
        return player.cash - cost

    def _spend(self, player: Player, cost: int, **changes: Any) -> Self:
        return self.with_player(player.name, cash=self._cash_after(player, cost), **changes)
