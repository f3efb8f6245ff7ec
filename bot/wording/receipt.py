"""What a change did, told from its effects alone, so that nothing can change unreported."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ...analysis.board import IN_JAIL, JAIL, JAIL_TURNS, Edition
from ...analysis.play import Change, Effect, Reason
from ...analysis.play import events as e
from .phrases import (
    card_words,
    counted,
    deed_names,
    goods,
    level_words,
    listed,
    offer_words,
    ordinal,
    promise,
    proper,
    sentence,
)

_TRIES = ("one try", "two tries", "three tries")
_FOR = {Reason.TAX: " tax", Reason.SHARE: " of the rent"}
_DID = {
    e.Passed: "passed",
    e.Refused: "refused the offer",
    e.LandedFree: "landed free",
    e.Skipped: "missed a turn",
    e.Waived: "waived the debt",
}
Clause = tuple[str | None, str]  # Who, and what they did. With nobody it is a sentence of its own.


@dataclass(frozen=True)
class Receipt:
    """`me` is told of as "you". With no `turns`, whose turn comes next is left for the table to say."""

    effects: Sequence[Effect]
    me: str = ""
    turns: bool = True

    @property
    def edition(self) -> Edition:
        return self.effects[0].before.edition

    @property
    def story(self) -> str:
        """ "Sam rolled 7 to Illinois and paid you $100." """
        sentences = []
        for who, clauses in groupby(self._clauses(), key=lambda clause: clause[0]):
            done = [words for _, words in clauses]
            if all(re.match("ha(?:ve|s) ", words) for words in done):  # "has Baltic, a jail card and $500"
                done[1:] = [words.partition(" ")[2] for words in done[1:]]
            sentences += [f"{self._name(who)} {listed(done)}"] if who else done
        return " ".join(f"{sentence(each)}." for each in sentences)

    @property
    def figures(self) -> str:
        """ "Sam $500 (−100), you $1,000 (+100)." """
        before, after = self.effects[0].before, self.effects[-1].after
        first = [change.player for effect in self.effects for change in effect.changes if change.what == "cash"]
        amounts: list[tuple[str | None, int, int]] = [
            (name, before[name].cash, after[name].cash)
            for name in dict.fromkeys(first)
            if name in before.names and name in after.names and name
        ]
        amounts.append((None, before.jackpot, after.jackpot))
        parts = [
            f"{self._name(name) if name else 'the pot'} {self.edition.money(new)} ({change})"
            for name, old, new in amounts
            if old != new
            for change in [("+" if new > old else "−") + self.edition.figure(abs(new - old))]
        ]
        return f"{sentence(', '.join(parts))}." if parts else ""

    def _name(self, name: str | None) -> str:
        return "the bank" if name is None else "you" if name == self.me else proper(name)

    def _is(self, name: str | None, mine: str, theirs: str) -> str:
        return mine if name == self.me else theirs

    def _clauses(self) -> Iterator[Clause]:
        effects = self.effects
        for effect, before, after in zip(effects, [None, *effects], [*effects[1:], None], strict=False):
            match effect.event, before and before.event, after and after.event:
                case e.Rolled(name, dice), _, e.Moved(_, square) if (
                    square != IN_JAIL and not effect.before[name].in_jail
                ):
                    owner = effect.before.owner(square)
                    is_free = owner and owner.name != name and square in owner.mortgaged
                    yield (
                        name,
                        f"rolled {_dice(dice)} to {self.edition[square].short}{' (mortgaged)' if is_free else ''}",
                    )
                case e.Moved(name, square), e.Rolled(), _ if square != IN_JAIL and not effect.before[name].in_jail:
                    continue
                case e.Bought(name, deeds, price), e.Moved(mover, square), _ if (
                    mover == name and square in deeds and len(deeds) == 1
                ):
                    yield name, f"bought it for {self.edition.money(price or 0)}"
                case e.Waived(name), _, e.Traded(waives=True):
                    yield name, "struck off the debt for a trade"
                case e.ToMove(), _, _ if not self.turns:
                    continue
                case _:
                    yield from self._told(effect)

    def _told(self, effect: Effect) -> Iterator[Clause]:
        edition, money, event = self.edition, self.edition.money, effect.event
        match event:
            case e.Rolled(name, dice):
                yield name, f"rolled {_dice(dice)}"
            case e.Moved(name, square):
                left = effect.before[name].in_jail and square != IN_JAIL
                if left:
                    yield name, "left jail"
                if not (left and square == JAIL) and (effect.changes or effect is self.effects[0]):
                    yield name, "went to jail" if square == IN_JAIL else f"moved to {edition[square].short}"
            case e.Drew(name, card):
                yield name, "drew Get Out of Jail Free" if effect.changes else f"drew “{card_words(edition, card)}”"
            case e.Paid(None, payee, amount, reason):
                source = {Reason.SALARY: " for Go", Reason.POT: " from the pot"}.get(reason) if reason else ""
                yield payee, f"collected {money(amount)}{source or ''}"
            case e.Paid(payer, payee, amount, reason):
                to = "the pot" if effect.after.pot != effect.before.pot else self._name(payee)
                paid = f"paid {to} {money(amount)}{_FOR.get(reason, '') if reason else ''}"
                yield payer, paid if amount else "had nothing to pay"
            case e.PaidBail(name) | e.UsedJailCard(name):
                used = "used a jail card" if isinstance(event, e.UsedJailCard) else ""
                moved = effect.before[name].square != effect.after[name].square
                yield from ((name, words) for words in (used, "left jail" if moved else "") if words)
            case e.StayedInJail(name):
                yield name, f"stayed in jail, with {_TRIES[JAIL_TURNS - effect.after[name].jail_turn]} left"
            case e.Bought(name, deeds, price):
                yield name, f"bought {listed(edition[deed].name for deed in sorted(deeds))} for {money(price or 0)}"
            case e.Passed(name) | e.Refused(name) | e.LandedFree(name) | e.Skipped(name) | e.Waived(name):
                yield name, _DID[type(event)]
            case e.SetOff(name, amount):
                yield name, f"took {money(amount)} off the debt"
            case e.Lapsed(name):
                yield None, self._is(name, "your", f"{proper(name)}'s") + " offer has lapsed"
            case e.Unsold(deed):
                yield None, f"nobody bid for {edition[deed].short}"
            case e.Stopped():
                yield None, "the game was stopped, and goes to the highest net worth"
            case e.HasBanker(on):
                yield None, f"the banker is {'on' if on else 'off'}"
            case e.Built(name) | e.Sold(name):
                yield (
                    name,
                    f"{'built up' if isinstance(event, e.Built) else 'sold down'} to {self._levels(effect, name)}",
                )
            case e.Mortgaged(name, deeds) | e.Lifted(name, deeds):
                yield (
                    name,
                    f"{'mortgaged' if isinstance(event, e.Mortgaged) else 'unmortgaged'} {deed_names(edition, deeds)}",
                )
            case e.Offered(name, trade):
                yield name, f"offered {offer_words(edition, trade, name, self._name)}"
            case e.Traded(trade):
                yield from (
                    (giver, f"gave {self._name(receiver)} {listed(goods(edition, trade, giver, receiver))}")
                    for giver, receiver in trade.sides
                )
                for name in trade.parties:
                    if interest := effect.before.interest_due(trade, name):
                        yield name, f"paid {money(interest)} interest"
            case e.RanShort(name):
                had, whose = money(effect.before[name].cash), self._name(name)
                yield None, f"that takes more than the {had} that I had for {whose}, so the cash is down to {money(0)}"
            case e.WentBust(name, heir) | e.Conceded(name, heir):
                yield from self._out(effect, name, heir)
            case e.Left(name):
                yield from self._out(effect, name, None)
            case _:
                yield from filter(None, (self._corrected(effect, change) for change in effect.changes))
        yield from self._agreements(effect)

    def _agreements(self, effect: Effect) -> Iterator[Clause]:
        """Those that began, changed or ended, but for a trade's own."""
        old, new = effect.before.agreements, effect.after.agreements
        told = effect.event.trade.agreements if isinstance(effect.event, e.Traded) else ()
        fresh = [each for each in new if each not in old and each not in told]
        for each in fresh:
            yield each.holder, f"{self._is(each.holder, 'have', 'has')} {promise(self.edition, each)}"
        for each in old:
            if each not in new and not any(other.replaces(each) for other in fresh):
                yield None, f"that ends {promise(self.edition, each)} for {self._name(each.holder)}"

    def _levels(self, effect: Effect, name: str) -> str:
        old, new, parts = effect.before[name], effect.after[name], []
        for group, members in self.edition.sets.items():
            changed = [street for street in members if street in new.deeds and new.level(street) != old.level(street)]
            if len(changed) > 1 and len({new.level(street) for street in members}) == 1:
                parts.append(
                    f"{level_words(map(new.level, members))} on each {group.label}".replace("hotels", "a hotel")
                )
            else:
                parts += [f"{level_words([new.level(street)])} on {self.edition[street].short}" for street in changed]
        return listed(parts)

    def _out(self, effect: Effect, name: str, heir: str | None) -> Iterator[Clause]:
        player, before, after = effect.before[name], effect.before, effect.after
        ways = {e.WentBust: f"went bankrupt to {self._name(heir)}", e.Conceded: "gave up"}
        yield name, ways.get(type(effect.event), "left the table")
        estate = [self.edition.money(player.cash)] if player.cash else []
        estate += [
            self.edition[deed].short + (" (m)" if deed in player.mortgaged else "") for deed in sorted(player.deeds)
        ]
        estate += [counted(player.jail_cards, "jail card")] if player.jail_cards else []
        sold = ", with the buildings sold at half price" if player.levels else ""
        owed = sum(self.edition[deed].interest for deed in player.mortgaged)
        interest = f", less {self.edition.money(owed)} interest on the mortgages" if owed and heir else ""
        if estate:
            yield None, f"{self._name(heir)} got {listed(estate)}{sold}{interest}"
        if self.turns and len(after.players) > 1 and before.names[before.turn] == name:
            yield after.names[after.turn], self._is(after.names[after.turn], "move next", "moves next")

    def _corrected(self, effect: Effect, change: Change) -> Clause | None:
        name, what, old, new = change
        edition, has = self.edition, self._is(name, "have", "has")
        if isinstance(effect.event, e.Joined):
            return (name, f"took a seat with {edition.money(effect.after[new].cash)}") if what == "name" else None
        match what:
            case "cash":
                return name, f"{has} {edition.money(new)}"
            case "square" | "jail_turn" if name and (
                what == "square" or effect.before[name].square == effect.after[name].square
            ):
                player, is_ = effect.after[name], self._is(name, "are", "is")
                turn = f"in jail, with the {ordinal(player.jail_turn)} turn to come"
                return name, f"{is_} {turn if player.in_jail else f'on {edition[player.square].short}'}"
            case "deeds":
                return (
                    name,
                    f"{has} {deed_names(edition, new - old)}"
                    if new - old
                    else f"no longer {has} {deed_names(edition, old - new)}",
                )
            case "levels" if name and (levels := self._levels(effect, name)):
                return name, f"{has} {levels}"
            case "mortgaged" if name and (marked := (old ^ new) & effect.after[name].deeds):
                return name, f"{has} {deed_names(edition, marked)} {'mortgaged' if marked <= new else 'unmortgaged'}"
            case "jail_cards":
                return name, f"{has} {counted(new, 'jail card') if new else 'no jail card'}"
            case "to_move":
                return new, self._is(new, "move next", "moves next")
            case "order":
                return None, f"the order of play is {', '.join(map(self._name, new))}"
            case "pot":
                return None, f"the pot holds {edition.money(new)}"
        return None


def _dice(dice: Sequence[int]) -> str:
    return f"double {dice[0]}" if len(dice) == 2 and dice[0] == dice[1] else str(sum(dice))


def supposing(effects: Sequence[Effect], me: str) -> str:
    told = Receipt(effects, me, turns=False)
    return f"As if: {told.story} {told.figures}".strip()
