"""Who gives what to whom.

The cues, strongest first: the players named, who owns the deeds, the other parties to the trade, and last, that the
speaker is one side of it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ....analysis.errors import IllegalError
from ....analysis.position import Trade, Transfer
from ..errors import ReadingError
from ..meaning import Act, Role, Statement
from ..nouns.terms import Term
from ..nouns.words import Buildings, Deeds, JailCards, Number, Person, SideDeal
from ..query import Proposal
from .agreements import agreement_in, say_left_out
from .deeds import mentions, settle
from .trial import Trial

THEM = "them"
EXAMPLE = "Write it like: my kentucky + $150 for dog's tennessee."
TRADE_ACTS = (Act.GIVE, Act.GET, Act.BUY, Act.SELL)


@dataclass(eq=False)
class _Side:
    """A party to a clause, whose name may not be known yet, and what it gives."""

    name: str | None = None
    not_me: bool = False
    picks: list[Deeds] = field(default_factory=list)
    pledged: list[Deeds] = field(default_factory=list)
    cash: int = 0
    jail_cards: int = 0
    promises: list[SideDeal] = field(default_factory=list)

    @property
    def gives(self) -> bool:
        return bool(self.picks or self.cash or self.jail_cards or self.promises)


@dataclass
class _Clause:
    giver: _Side
    receiver: _Side
    subject: _Side  # Whichever of the two an unnamed speaker would be.
    partners: list[str]
    addressed: bool  # As an offer or a demand is, to the speaker.

    @property
    def pairs(self) -> tuple[tuple[_Side, _Side], ...]:
        return (self.giver, self.receiver), (self.receiver, self.giver)


def settle_trade(trial: Trial, statements: Sequence[Statement], base: Trade | None = None) -> Proposal:
    """`statements` may hold names and remarks among the goods. They add to the `base`, if there is one."""
    parties = sorted(base.parties or trial.named, key=lambda name: name != trial.me) if base else []
    clauses, subject = [], trial.subject
    for statement in statements:
        if statement.act is Act.NAME:
            subject = trial.name_of(statement.nouns(Person)[0])
        elif statement.act in TRADE_ACTS:
            clauses.append(_clause(trial, statement, subject if trial.exact else None))
    if not any(side.gives for clause in clauses for side in (clause.giver, clause.receiver)):
        raise ReadingError(f"I found nothing to trade there. {EXAMPLE}")
    for clause in clauses if trial.game else ():
        _by_ownership(trial, clause)
    for index, clause in enumerate(clauses):
        _fill(trial, clause, clauses, clauses[index - 1] if index else None, parties)
    transfers, mortgaged, promises = list[Transfer](), set[int](), dict[SideDeal, tuple[str, str]]()
    for giver, receiver in (pair for clause in clauses for pair in clause.pairs if pair[0].gives):
        one, other = (trial.rival(str(side.name)) if trial.game else str(side.name) for side in (giver, receiver))
        own, theirs = (trial.position[name].deeds if trial.game else None for name in (one, other))
        for pick in giver.picks:
            if own is not None and not pick.readings(own) and len(pick.readings()) > 1:
                raise IllegalError("not_owner", f"Nothing that belongs to {one} fits “{pick.typed}”.")
        deeds = {pick: settle(trial, pick, own, theirs or frozenset()) for pick in giver.picks}
        mortgaged.update(*(deeds[pick] for pick in giver.pledged))
        told = [each.squares for each in transfers if (each.giver, each.receiver) == (one, other)]
        squares = frozenset[int]().union(*deeds.values()).difference(*told)
        transfers.append(Transfer(one, other, squares, giver.cash, giver.jail_cards))
        promises |= dict.fromkeys(giver.promises, (one, other))
    trade = Trade([*base.transfers, *transfers], base.agreements) if base else Trade(transfers)
    side_deals = [word for statement in statements for word in statement.words if isinstance(word, SideDeal)]
    if len(trade.parties) == 2:  # Wherever it stands in the line, a promise on named deeds is their owner's.
        old = [word for each in statements if each.phrase.first("already ") for word in each.words]
        sides = trade.parties[0], trade.parties[1]
        promises = {deal: sides for deal in side_deals if deal.covers and deal not in old} | promises
    agreed = [agreement_in(trial, deal, *sides, trade) for deal, sides in promises.items() if not deal.is_timed]
    trade = replace(trade, agreements=[*trade.agreements, *agreed])
    promising = [each for each in statements if each.phrase.first("rent |lands? free |free (?:landing|pass)")]
    if not side_deals and any(not each.says(Term.LETTING_OFF) for each in promising):
        trial.notes.append("No promise about rent is counted. Write one like: 2 free landings on the reds.")
    left_out = tuple(each.typed for each in side_deals if each.is_timed or each not in promises)
    if not trade.sides:
        raise ReadingError(say_left_out(left_out[0]) if left_out else f"I found nothing to trade there. {EXAMPLE}")
    if len(trade.sides) == 1 and not (side_deals or base) and any(map(_stops_short, statements)):
        raise ReadingError(f"I cannot tell what comes back for that. {EXAMPLE}")
    asks_price = not left_out and _asks_price(statements, trade)
    return Proposal(trade, frozenset(mortgaged), tuple(each.typed for each in side_deals), asks_price, left_out)


def _clause(trial: Trial, statement: Statement, subject: str | None) -> _Clause:
    if statement.nouns(Buildings):
        raise ReadingError("Buildings cannot be traded: a set's houses are sold to the bank before its deeds move.")
    if statement.says(Term.EITHER) or statement.phrase.first("DEED not DEED "):
        raise ReadingError("That offers a choice. Ask about one trade at a time.")
    giver, receiver = sides = _Side(), _Side()
    for side, role in zip(sides, (Role.FROM, Role.TO), strict=True):
        if person := trial.one(statement, role):
            if person.text in ("ALL", "BANK"):
                raise ReadingError("A trade is between players. Say who gives what to whom.")
            side.name, side.not_me = person.name and trial.name_of(person), not person.name
            if (
                person.text == "YOU"
                and not person.name
                and statement.phrase.first("would YOU (?:pay|give|trade|swap|take|sell|buy) ")
                and not statement.phrase.first("ME |MY ")
            ):
                side.name, side.not_me = trial.me, False  # The advisor is asked to stand in for the speaker.
    backwards = statement.nouns(Deeds, Role.BACK)
    for mention in mentions(trial, statement):
        for pick in mention.picks:
            side = receiver if pick in backwards else giver
            side.picks.append(pick)
            side.pledged += [pick] if mention.mortgaged else []
    for side, role in zip(sides, (Role.PLAIN, Role.BACK), strict=True):
        side.jail_cards = sum(each.count for each in statement.nouns(JailCards, role))
        is_price = statement.act in (Act.BUY, Act.SELL) and bool(giver.picks or giver.jail_cards)
        amounts = [each.amount for each in statement.nouns(Number, role)]
        (receiver if is_price else side).cash += sum(amounts[-1:] if statement.says(Term.CORRECTING) else amounts)
        for deal in statement.nouns(SideDeal, role):
            follows_for = any(word.text == "for" and word.start < deal.start for word in statement.words)
            (receiver if is_price and follows_for else side).promises.append(deal)
    partners = [trial.name_of(person) for person in statement.nouns(Person, Role.WITH) if person.name]
    actor = receiver if statement.act in (Act.GET, Act.BUY) else giver
    actor.name = actor.name or subject
    return _Clause(giver, receiver, actor, partners, statement.says(Term.OFFER))


def _by_ownership(trial: Trial, clause: _Clause) -> None:
    def owners(picks: Sequence[Deeds], other: _Side, not_me: bool = False) -> list[str]:
        wanted = trial.position[other.name].deeds if other.name in trial.players and other.name else frozenset()
        able = [each for each in trial.position.players if all(pick.readings(each.deeds, wanted) for pick in picks)]
        return [each.name for each in able if each.name != other.name and not (not_me and each.name == trial.me)]

    giver, receiver = clause.giver, clause.receiver
    if len(giver.picks) > 1 and not receiver.gives and not giver.cash and not owners(giver.picks, _Side()):
        first = owners(giver.picks[:1], _Side())  # "swap st james and indiana"
        receiver.picks = [pick for pick in giver.picks if not set(owners([pick], _Side())) & set(first)]
        giver.picks = [pick for pick in giver.picks if pick not in receiver.picks]
        receiver.pledged, giver.pledged = ([p for p in giver.pledged if p in side.picks] for side in (receiver, giver))
    for side, other in clause.pairs * 2:  # Settling one side can settle the other.
        if side.name or not (side.picks or side.jail_cards):
            continue
        able = owners(side.picks, other, side.not_me)
        able = [name for name in able if trial.position[name].jail_cards >= side.jail_cards]
        able = [name for name in able if name in clause.partners] or able
        if len(able) == 1:
            side.name = able[0]
        elif not able and side.picks:
            deed = min(settle(trial, side.picks[0]))
            holder = owner.name if (owner := trial.position.owner(deed)) else "the bank"
            if owner is None or holder == other.name:
                message = f"{trial.edition[deed].name} belongs to {holder}, so it cannot be traded that way."
                raise IllegalError("not_owner", message, (deed,))
            side.name = holder


def _fill(
    trial: Trial, clause: _Clause, clauses: Sequence[_Clause], before: _Clause | None, parties: Sequence[str]
) -> None:
    me, subject = trial.me, clause.subject
    other = clause.receiver if subject is clause.giver else clause.giver
    if not (subject.name or subject.not_me or other.name) and before:
        subject.name = before.subject.name
    if not (subject.name or subject.not_me or before) and (known := trial.subject or trial.scope.writer) != other.name:
        subject.name = known
    for side, facing in (
        ((subject, other), (other, subject)) if not subject.not_me else ((other, subject), (subject, other))
    ):
        if side.name:
            continue
        named = [*clause.partners, *(s.name for c in clauses for s in (c.giver, c.receiver) if s.name), *parties]
        named += [name for each in clauses for name in each.partners]
        barred = (facing.name, me if side.not_me else None)
        options = [name for name in dict.fromkeys(named) if name not in barred]
        if len(clause.partners) > (side is subject and not facing.name):
            options = [name for name in clause.partners if name not in barred][:1] or options
        elif not facing.name and not side.not_me:
            options = [me] if me in options or len(options) < 2 else options
        seated = (
            me in trial.players if trial.game else clause.addressed or side is subject or facing.name in (None, THEM)
        )
        if not options and me not in barred and seated:
            options = [me]
        options = options or [
            name for name in dict.fromkeys(reversed(trial.named)) if name not in barred and name != me
        ]
        options = options or [name for name in trial.players if name not in barred and _could_give(trial, name, side)]
        side.name = trial.choices.choose("Who is the trade with?", {name: name for name in options or [THEM]})


def _could_give(trial: Trial, name: str, side: _Side) -> bool:
    return all(pick.readings(trial.position[name].deeds) for pick in side.picks)


def _stops_short(statement: Statement) -> bool:
    """Whether it has a "for" with no goods after it."""
    tail = statement.phrase.first(r"for (?:(?!DEED|SET|CARD|free |noth?ing? |nowt |\$?\d)\S+ )+$")
    return statement.act in (Act.GIVE, Act.GET) and tail is not None and not statement.says(Term.PRICE)


def _asks_price(statements: Sequence[Statement], trade: Trade) -> bool:
    """Deeds with nothing against them are a question about their price, unless they are plainly a gift."""
    asked = any(each.says(Term.PRICE) for each in statements if each.act is not Act.CHAT)
    if any(each.cash for each in trade.transfers):
        return False
    gift = any(each.says(Term.GIFT) for each in statements if each.act in (Act.GIVE, Act.GET))
    return asked or (len(trade.sides) == 1 and not gift)
