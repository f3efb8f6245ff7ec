"""Events, trades and positions in the notation. Whatever is written here reads back as the same value."""

import json
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from functools import lru_cache

from ....analysis.board import CUSTOM, GO, GO_TO_JAIL, HOTEL, IN_JAIL, JAIL, Card, Edition, Effect, Group
from ....analysis.errors import MonopolyError
from ....analysis.play import Event, Reason
from ....analysis.play import events as e
from ....analysis.position import Agreement, Player, Terms, Trade
from ..nouns.line import find_words
from ..nouns.tokens import tidy
from ..nouns.vocabulary import common_words
from ..nouns.words import Deeds, Person, Word
from ..scope import Scope

_CARDS = {
    Effect.ADVANCE: "advance to {square}",
    Effect.BACK_TO: "back to {square}",
    Effect.BACK: "go back {amount}",
    Effect.NEAREST_RAILROAD: "nearest {kind}",
    Effect.NEAREST_UTILITY: "nearest {kind}",
    Effect.GO_TO_JAIL: "{corner}",
    Effect.JAIL_FREE: "goojf",
    Effect.COLLECT: "collect {money}",
    Effect.PAY: "pay {money}",
    Effect.COLLECT_FROM_EACH: "collect {money} from everyone",
    Effect.PAY_EACH: "pay {money} to everyone",
    Effect.REPAIRS: "repairs {money} {hotel}",
    Effect.NOTHING: "nothing",
}


@dataclass(frozen=True)
class Writer:
    """With `escaped`, players are `@"name"` and squares `#s21`, which no name at any table can be confused with."""

    edition: Edition
    escaped: bool = False

    def name(self, name: str | None) -> str:
        if name is None:
            return "the bank"
        return "@" + json.dumps(name) if self.escaped else name

    def square(self, index: int) -> str:
        """A name, unless several squares share it."""
        name = self.edition[index].name
        if self.escaped:
            return f"#s{index}"
        if index in (JAIL, IN_JAIL):
            return "just visiting" if index == JAIL else "in jail"
        return name if sum(name == square.name for square in self.edition.squares) == 1 else f"square {index}"

    def group(self, group: Group) -> str:
        return f"#{group.value}" if self.escaped else group.label

    def place(self, square: int) -> str:
        return self.square(square) if square in (JAIL, IN_JAIL) else f"at {self.square(square)}"

    def money(self, amount: int) -> str:
        return f"{self.edition.currency if self.edition.currency in tuple('$£€') else '$'}{self.edition.figure(amount)}"

    def deeds(self, deeds: Iterable[int], mark: str = "") -> str:
        return " + ".join(f"{self.square(deed)}{mark}" for deed in sorted(deeds))

    def agreement(self, agreement: Agreement) -> str:
        group, amount = self.edition[min(agreement.deeds)].group, agreement.amount
        is_a_set = group is not None and agreement.deeds == set(self.edition.sets[group])
        covers = self.group(group) if group and is_a_set else f"({self.deeds(agreement.deeds)})"
        if agreement.deeds == set(self.edition.deeds):
            covers = "everything"
        terms = {Terms.IMMUNITY: "immunity", Terms.SHARE: f"{amount}% of the rent"}
        return f"{terms.get(agreement.terms, f'{amount} free landings')} on {covers}"

    def goods(self, trade: Trade, giver: str, receiver: str, mortgaged: AbstractSet[int]) -> str:
        transfer, agreements = trade.between(giver, receiver)
        goods = [self.deeds([deed], " (m)" if deed in mortgaged else "") for deed in sorted(transfer.squares)]
        if transfer.cash:
            goods.append(self.money(transfer.cash))
        if transfer.jail_cards:
            goods.append("a goojf" if transfer.jail_cards == 1 else f"{transfer.jail_cards} goojf")
        return " + ".join([*goods, *map(self.agreement, agreements)])

    def trade(self, trade: Trade, mortgaged: AbstractSet[int] = frozenset(), *, waives: bool = False) -> str:
        return ", ".join(
            f"{self.name(giver)} gives {self.goods(trade, giver, receiver, mortgaged)} to {self.name(receiver)}"
            for giver, receiver in trade.sides
        ) + (", instead of the debt" if waives else "")

    def holdings(self, player: Player) -> list[str]:
        items = []
        for group, members in self.edition.sets.items():
            if any(map(player.level, members)):
                items.append(f"{group.label}s {'/'.join(str(player.level(street)) for street in members)}")
            else:
                held = [deed for deed in members if deed in player.deeds]
                items += [self.deeds([deed], " (m)" if deed in player.mortgaged else "") for deed in held]
        return [*items, f"{player.jail_cards} goojf"] if player.jail_cards else items

    def event(self, event: Event) -> str:
        match event:
            case e.Paid(None, payee, amount, reason):
                verb = self._passed_go if reason is Reason.SALARY else "collected"
                return f"{self.name(payee)} {verb} {self.money(amount)}"
            case e.Paid(payer, None, amount, Reason.TAX | Reason.FINE as reason):
                return f"{self.name(payer)} paid {self.money(amount)} {reason}"
            case e.Paid(payer, payee, amount, reason):
                rent = " rent" if reason is Reason.RENT else ""
                return f"{self.name(payer)} paid {self.money(amount)}{rent} to {self.name(payee)}"
            case e.Traded(trade, waives):
                return self.trade(trade, waives=waives)
            case e.Left(name):
                return f"remove {self.name(name)}"
            case e.Owns(None, deeds):
                return f"bank has {self.deeds(deeds)}"
            case e.HasBuildings(levels):
                return ", ".join(f"{self.square(street)} {_level(level)}" for street, level in sorted(levels.items()))
            case e.HasMortgages(deeds, mortgaged):
                return self.deeds(deeds, " (m)" if mortgaged else " (unmortgaged)")
            case e.HasAgreement(agreement):
                return f"{self.name(agreement.holder)} has {self.agreement(agreement)}"
            case e.Ordered(names):
                return f"order {', '.join(map(self.name, names))}"
            case e.PotHolds(amount):
                return f"pot {self.edition.figure(amount)}"
        return f"{self.name(vars(event)['player'])} {self._predicate(event)}"

    def _predicate(self, event: Event) -> str:
        """What one player does, or has."""
        match event:
            case e.Rolled(_, dice):
                return f"rolled {' '.join(map(str, dice))}" + (", moving" if self.escaped else "")  # Even from jail.
            case e.Moved(_, square):
                return self.place(square)
            case e.StandsOn(_, square, jail_turn):
                return f"{self.place(square)}, turn {jail_turn}" if jail_turn else self.place(square)
            case e.Drew(_, card):
                return f"drew {self.card(card)}"
            case e.Settled():
                return "paid up"
            case e.Waived():
                return "waived the debt"
            case e.PassedGo(_, landed):
                return f"{self._passed_go} exactly" if landed else self._passed_go
            case e.WonPot(_, amount):
                return "won the pot" if amount is None else f"won the pot {self.money(amount)}"
            case e.PaidBail(_, amount):
                return "paid bail" if amount is None else f"paid {self.money(amount)} to get out"
            case e.UsedJailCard():
                return "used goojf"
            case e.StayedInJail():
                return f"stayed {self.square(IN_JAIL)}"
            case e.Bought(_, deeds, price):
                return f"bought {self.deeds(deeds)}" + ("" if price is None else f" for {self.money(price)}")
            case e.Passed():
                return "pass"
            case e.Built(_, levels):
                return self._levels("built up", levels)
            case e.Sold(_, levels):
                return self._levels("sold down", levels)
            case e.Mortgaged(_, deeds):
                return f"mortgaged {self.deeds(deeds)}"
            case e.Lifted(_, deeds):
                return f"unmortgaged {self.deeds(deeds)}"
            case e.Offered(_, trade):
                return f"offers {self.trade(trade)}"
            case e.Refused():
                return "refuses"
            case e.WentBust(_, creditor):
                return f"went bust to {self.name(creditor)}"
            case e.Conceded(_, heir):
                return f"conceded to {self.name(heir)}"
            case e.Joined():
                return "joins"
            case e.HasCash(_, cash):
                return f"cash {self.money(cash)}"
            case e.Owns(_, deeds):
                return f"has {self.deeds(deeds, ' (taken)')}"
            case e.HasJailCards(_, cards):
                return f"has {cards} goojf" if cards else "no goojf"
            case e.LacksAgreements():
                return "no immunity"
            case e.ToMove():
                return "to move"
        raise TypeError(f"{type(event).__name__} has no notation.")

    @property
    def _passed_go(self) -> str:
        return f"passed {self.square(GO) if self.escaped else 'go'}"

    def card(self, card: Card) -> str:
        nearest = Group.RAILROAD if card.effect is Effect.NEAREST_RAILROAD else Group.UTILITY
        kind = self.group(nearest) if self.escaped else nearest.value
        corner = self.square(GO_TO_JAIL) if self.escaped else "go to jail"
        amounts = {"amount": card.amount, "money": self.money(card.amount), "hotel": self.money(card.per_hotel)}
        return _CARDS[card.effect].format(square=self.square(card.target), kind=kind, corner=corner, **amounts)

    def _levels(self, verb: str, levels: Mapping[int, int]) -> str:
        return ", ".join(f"{verb} to {_level(n)} on {self.square(street)}" for street, n in sorted(levels.items()))


@lru_cache(maxsize=256)
def writer_for(edition: Edition, names: tuple[str, ...]) -> Writer:
    """One that escapes, if any player's or square's name could be taken for something else."""
    known = tuple(dict.fromkeys(names))

    def reads_as(text: str, kind: type[Word]) -> list[Word]:
        ways = find_words(tidy(f"to {text} to"), Scope(edition), also=known)
        return ways[0][1:2] if len(ways) == 1 and len(ways[0]) == 3 and isinstance(ways[0][1], kind) else []

    try:
        players = [vars(word)["name"] for name in known for word in reads_as(name, Person)]
        custom = edition.deeds if edition.code == CUSTOM else ()
        deeds = [vars(word)["pools"] for deed in custom for word in reads_as(edition[deed].name, Deeds)]
    except MonopolyError:
        return Writer(edition, escaped=True)
    common = any(edition[deed].name.casefold() in common_words() for deed in custom)
    reads_back = players == list(known) and deeds == [((deed,),) for deed in custom]
    return Writer(edition, escaped=common or not reads_back)


def _level(level: int) -> str:
    return "hotel" if level == HOTEL else f"{level}h"
