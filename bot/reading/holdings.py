"""Statements about deeds and buildings: what a player has, and what they bought, built, sold or mortgaged."""

from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace
from typing import NoReturn

from ...analysis.board import HOTEL
from ...analysis.errors import IllegalError
from .deeds import Deeds, Pick, pick_ahead, settle, take_pick
from .draft import Draft
from .errors import AmbiguousError, Reading, ReadingError
from .nouns import Buildings, levels_for, take_buildings, take_money
from .reader import Reader
from .vocabulary import Say


@dataclass
class Mention:
    """Deeds named together, with what was said of them."""

    picks: list[Pick]
    built: Buildings | None = None
    added: bool = False
    mortgaged: bool | None = None
    up_to: bool = False  # "built reds up to 3 houses" gives the level reached.
    taken: bool = False  # From whoever has them now.


def take_mention(reader: Reader) -> Mention | None:
    """ "oranges 3h", "3 houses on oranges", "old kent + whitechapel w hotels", "short line (m)"."""
    start = reader.at
    added = reader.take("+")
    mortgaged = None if added else _take_mortgage_mark(reader)
    up_to = reader.peek(-1).word == "to"
    built = take_buildings(reader)
    if built:
        added |= "more" in reader.typed(built.span).lower()
        reader.skip("on", "at", "onto", "to", "in", "across", "from", "off", "of")
    possessed = reader.take(Say.MY, Say.THEIR)
    reader.take("the")
    pick = take_pick(reader, possessed=possessed and not built)
    if pick is None or (added and not built):
        reader.at = start
        return None
    mention = Mention([pick], built, added, mortgaged, up_to)
    _take_rest_of_set(reader, mention)
    while _take_remark(reader, mention):
        pass
    return mention


def _take_mortgage_mark(reader: Reader) -> bool | None:
    return {Say.MORTGAGED: True, Say.UNMORTGAGED: False, None: None}[
        reader.take_longest(Say.UNMORTGAGED, Say.MORTGAGED)
    ]


def _take_rest_of_set(reader: Reader, mention: Mention) -> None:
    """Streets of one set that are listed together share the buildings named before or after them."""
    start, picks = reader.at, list(mention.picks)
    members = {deed for pool in picks[0].pools for each in pool for deed in reader.edition.set_of(each)}
    while True:
        before = reader.at
        reader.take(",")
        reader.take("+", "and", "/")
        pick = take_pick(reader)
        if not pick or not members & {deed for pool in pick.pools for deed in pool}:
            reader.at = before
            break
        picks.append(pick)
    end = reader.at
    reader.skip("(", Say.WITH, "both", "all")
    after = take_buildings(reader)
    listed_apart = len(picks) > 1 and "," in reader.typed((picks[0].span[0], picks[-1].span[1]))
    # After commas, "1 house" could be the last street's alone; more than that could only be for them all.
    shared = not listed_apart or (after is not None and (after.count > 1 or after.each))
    if (mention.built and not after) or (after and shared and not mention.built):
        mention.picks, reader.at = picks, end
    else:
        reader.at = start


def _take_remark(reader: Reader, mention: Mention) -> bool:
    start = reader.at
    if reader.take(Say.TAKEN):
        mention.taken = True
        return True
    bracket = reader.take("(")
    if mention.mortgaged is None and (mark := _take_mortgage_mark(reader)) is not None:
        mention.mortgaged = mark
        reader.take(")")
        return True
    plus = reader.peek().word == "+"
    adds = plus and reader.glued(1)
    comma = reader.take(",")
    reader.skip(Say.WITH, "+", "-", ":", "=", "both", "all", "to", "up")
    up_to = reader.peek(-1).word == "to"
    whole_set = len(mention.picks[0].pools[0]) > 1 and reader.edition[mention.picks[0].pools[0][0]].house_cost > 0
    built = None if mention.built else take_buildings(reader, bare_number=whole_set and not (plus or comma))
    if built and not (
        reader.peek().word in ("on", "across") and (pick_ahead(reader, 1) or reader.sees(Say.MY, "the", ahead=1))
    ):
        mention.built, mention.added = built, adds or "more" in reader.typed(built.span).lower()
        mention.up_to = up_to
        reader.take(")" if bracket else "")
        if reader.peek().word == "on" and reader.peek(1).word in ("it", "them", "both", "all"):
            reader.at += 2
        return True
    reader.at = start
    return False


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

    def _claim(self, name: str, mention: Mention, available: AbstractSet[int]) -> Deeds:
        settled = self._settle(mention, available, name)
        for pick, deeds in zip(mention.picks, settled, strict=True):
            if disputed := [deed for deed in sorted(deeds) if self.draft.owner(deed) not in (None, name)]:
                if not mention.taken:
                    self._ask_whose(name, pick, deeds, disputed)
                self.draft.said.append(f"{self.draft.names(disputed)} is now {name}'s.")
            self.draft.give(deeds, name)
        return frozenset[int]().union(*settled)

    def _ask_whose(self, name: str, pick: Pick, deeds: Deeds, disputed: list[int]) -> NoReturn:
        reader, holder, names = self.reader, self.draft.owner(disputed[0]), self.draft.names(disputed)
        raise AmbiguousError(
            f"Both {holder} and {name} have claimed {names}. Whose is it?",
            [
                Reading(f"{name}'s", reader.rewrite((pick.span[1], pick.span[1]), "(taken)")),
                Reading(f"{holder}'s", reader.rewrite(pick.span, self.draft.names(deeds.difference(disputed)))),
            ],
        )

    def lacks(self, name: str, mention: Mention) -> None:
        deeds = self._own(name, mention)
        self.draft.give(deeds, None)
        self.draft.said.append(f"{self.draft.names(deeds)} is the bank's.")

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
        deeds = self._claim(name, mention, self._unowned())
        if deeds <= own:
            raise IllegalError("already_owned", f"{draft.names(deeds)} is {name}'s already.", tuple(deeds))
        reader.take(Say.AUCTION)
        price = take_money(reader) if reader.take("for", "at") or reader.peek().number is not None else None
        reader.take(Say.AUCTION, Say.BANK)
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
        shown = "/".join("H" if level == HOTEL else str(level) for level in levels.values())
        verb = "built" if cost >= 0 else "sold"
        self.draft.said.append(
            f"{name} {verb} to {shown} on {self.draft.names(streets)} for {self.edition.money(abs(cost))}."
        )
        self.draft.spend(name, cost)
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
