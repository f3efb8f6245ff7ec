"""Statements about deeds and buildings: what a player has, and what they bought, built, sold or mortgaged."""

from collections.abc import Set as AbstractSet
from dataclasses import replace
from typing import NoReturn

from ...analysis.board import HOTEL
from ...analysis.errors import IllegalError
from .deeds import Deeds, Pick, settle, take_pick
from .draft import Draft
from .errors import AmbiguousError, Reading, ReadingError
from .mentions import Mention
from .nouns import levels_for, take_money
from .reader import Reader
from .vocabulary import Say
from .writing import slashed


class Holdings:
    """Applies mentions to a draft."""

    def __init__(self, reader: Reader, draft: Draft) -> None:
        self.reader, self.draft, self.edition = reader, draft, reader.edition
        self._named_outright = self._scan()

    def _scan(self) -> set[int]:
        """Deeds that the text names beyond doubt, and so that a doubtful word elsewhere in it does not mean."""
        reader, found = self.reader, set[int]()
        start = reader.at
        while reader:
            if not (pick := take_pick(reader)):
                reader.next()
            elif len(readings := pick.readings()) == 1:
                found |= readings[0]
        reader.at = start
        return found

    def _settle(self, mention: Mention, available: AbstractSet[int], name: str = "") -> list[Deeds]:
        has = self.draft.players[name].deeds if name else frozenset()
        settled = []
        for pick in mention.picks:
            narrower = available - self._named_outright
            doubtful = len(pick.pools) > 1 and pick.readings(narrower, has)
            settled.append(settle(self.reader, pick, narrower if doubtful else available, has))
        return settled

    def _unowned(self) -> set[int]:
        return {deed for deed in self.edition.deeds if not self.draft.owner(deed)}

    def owner_of(self, mention: Mention) -> str | None:
        """Whose deeds a remark with no subject is about."""
        owners = [p.name for p in self.draft.players.values() if all(pick.readings(p.deeds) for pick in mention.picks)]
        remarked = mention.built or mention.mortgaged is not None
        return owners[0] if remarked and len(owners) == 1 else None

    def has(self, name: str, mention: Mention) -> None:
        own = self.draft.players[name].deeds
        if mention.added:
            self.built(name, mention)
            return
        # "reds" is the set, unless it is a remark on those that the player already has.
        about_own = mention.mortgaged is not None and all(pick.readings(own) for pick in mention.picks)
        if not about_own:
            mention.picks = [replace(pick, loose=False) for pick in mention.picks]
        available = own if about_own else self._unowned() | set(own)
        if mention.built and mention.built.count:
            streets = {deed for deed in available if self.edition[deed].house_cost}
            available = streets if all(pick.readings(streets) for pick in mention.picks) else available
        deeds = self._claim(name, mention, available)
        player = self.draft.players[name]
        if mention.built:
            levels = dict(zip(sorted(deeds), levels_for(self.reader, mention.built, len(deeds)), strict=True))
            self.draft.set(name, levels={**player.levels, **levels})
        if mention.mortgaged is not None:
            self.draft.set(name, mortgaged=player.mortgaged | deeds if mention.mortgaged else player.mortgaged - deeds)

    def _claim(self, name: str, mention: Mention, available: AbstractSet[int], *, bought: bool = False) -> Deeds:
        settled = self._settle(mention, available, name)
        for pick, deeds in zip(mention.picks, settled, strict=True):
            if disputed := [deed for deed in sorted(deeds) if self.draft.owner(deed) not in (None, name)]:
                if not mention.taken:
                    self._ask_whose(name, pick, deeds, disputed, bought)
                self.draft.said.append(f"{self.draft.names(disputed)} now belongs to {name}.")
            self.draft.give(deeds, name)
        return frozenset[int]().union(*settled)

    def _ask_whose(self, name: str, pick: Pick, deeds: Deeds, disputed: list[int], bought: bool) -> NoReturn:
        reader, holder, names = self.reader, self.draft.owner(disputed[0]), self.draft.names(disputed)
        rest = self.draft.names(deeds.difference(disputed))
        leave = reader.rewrite(pick.span, rest) if rest or not bought else ""
        raise AmbiguousError(
            f"Both {holder} and {name} have claimed {names}. Whose is it?",
            [
                Reading(f"Give it to {name}", reader.rewrite((pick.span[1], pick.span[1]), "(taken)")),
                Reading(f"Leave it with {holder}", leave),
            ],
        )

    def lacks(self, name: str, mention: Mention) -> None:
        deeds = self._own(name, mention)
        self.draft.give(deeds, None)
        self.draft.said.append(f"{self.draft.names(deeds)} is back with the bank.")

    def _own(self, name: str, mention: Mention, among: AbstractSet[int] | None = None) -> Deeds:
        own = self.draft.players[name].deeds
        deeds = frozenset[int]().union(
            *(settle(self.reader, pick, own if among is None else among) for pick in mention.picks)
        )
        if missing := deeds - own:
            raise IllegalError("not_owner", f"{name} does not own {self.draft.names(missing)}.", tuple(missing))
        return deeds

    def bought(self, name: str, mention: Mention) -> None:
        reader, draft, own = self.reader, self.draft, self.draft.players[name].deeds
        deeds = self._claim(name, mention, self._unowned(), bought=True)
        if deeds <= own:
            raise IllegalError("already_owned", f"{draft.names(deeds)} belongs to {name} already.", tuple(deeds))
        auctioned = reader.take(Say.AUCTION, Say.BANK) or any(
            reader.peek(-n).word in ("auction", "bid") for n in range(6)
        )
        reader.at += auctioned and reader.peek().word == "," and reader.peek(1).number is not None
        price = take_money(reader) if reader.take("for", "at") or reader.peek().number is not None else None
        auctioned = reader.take(Say.AUCTION, Say.BANK) or any(
            reader.peek(-n).word in ("auction", "bid") for n in range(6)
        )
        reader.at += auctioned and reader.peek().word == "," and reader.peek(1).number is not None
        price = sum(self.edition[deed].price for deed in deeds - own) if price is None else price
        draft.said.append(f"{name} bought {draft.names(deeds - own)} for {self.edition.money(price)}.")
        draft.spend(name, price)

    def built(self, name: str, mention: Mention, *, selling: bool = False) -> None:
        """A number of houses is the number in all, unless it says "each"."""
        if not (built := mention.built):
            raise ReadingError(f"How many houses on “{self.reader.typed(mention.picks[0].span)}”?")
        streets, player = sorted(self._own(name, mention)), self.draft.players[name]
        levels = {street: player.level(street) for street in streets}
        if built.streets or not built.count or mention.up_to:
            levels = dict(zip(streets, levels_for(self.reader, built, len(streets)), strict=True))
        elif built.hotels is not None:
            changing = [street for street in reversed(streets) if (levels[street] == HOTEL) == selling]
            if len(changing) < max(built.hotels, 1):
                raise IllegalError(
                    "one_hotel", f"{name} has {'too few hotels' if selling else 'hotels already'} there."
                )
            levels |= dict.fromkeys(changing[: built.hotels or None], HOTEL - selling)
        else:
            for _ in range(min(built.count, 30) * (len(streets) if built.each else 1)):
                street = (
                    max(streets, key=levels.__getitem__) if selling else min(reversed(streets), key=levels.__getitem__)
                )
                levels[street] += -1 if selling else 1
        if min(levels.values()) < 0:
            raise IllegalError("no_building", f"{name} has too few buildings there to sell {built.count}.")
        cost = 0
        for street, level in levels.items():
            change, each = level - player.level(street), self.edition[street].house_cost
            cost += change * (each if change > 0 else each // 2)
        self.draft.set(name, levels={**player.levels, **levels})
        shown = slashed(levels.values())
        verb = "built up" if cost >= 0 else "sold down"
        self.draft.said.append(
            f"{name} {verb} to {shown} on {self.draft.names(streets)} for {self.edition.money(abs(cost))}."
        )
        self.draft.spend(name, cost)
        if self.reader.peek().word == "for" and self.reader.peek(1).number == abs(cost):
            self.reader.at += 2
        self.draft.decided = True

    def mortgaged(self, name: str, mention: Mention, *, lifting: bool = False) -> None:
        player = self.draft.players[name]
        deeds = self._own(name, mention, player.mortgaged if lifting else player.deeds - player.mortgaged)
        if wrong := deeds - player.mortgaged if lifting else deeds & player.mortgaged:
            state = "not mortgaged" if lifting else "mortgaged already"
            raise IllegalError("mortgage", f"{self.draft.names(wrong)} is {state}.", tuple(wrong))
        amount = sum(self.edition[deed].loan + lifting * self.edition[deed].interest for deed in deeds)
        self.draft.set(name, mortgaged=player.mortgaged ^ deeds)
        verb = "unmortgaged" if lifting else "mortgaged"
        self.draft.said.append(f"{name} {verb} {self.draft.names(deeds)} for {self.edition.money(amount)}.")
        self.draft.spend(name, amount if lifting else -amount)
