"""Who gives what to whom, where a trade's words leave it open.

The cues, strongest first: names and possessives, who owns the deeds, the other parties named, and last, that the
speaker gives what stands left of "for".
"""

from collections.abc import Set as AbstractSet
from typing import NoReturn

from ...analysis.errors import IllegalError
from ...analysis.position import Position, Trade, Transfer
from .clauses import Clause, Leg
from .deeds import Deeds, Pick, settle
from .errors import Reading, ReadingError
from .people import THEM
from .reader import Reader, Span
from .sides import Side
from .spelling import nearest
from .vocabulary import Say


def settle_trade(reader: Reader, clauses: list[Clause]) -> tuple[Trade, Deeds]:
    """The trade, and the deeds in it that were said to be mortgaged."""
    position, me = reader.scope.position, reader.scope.me
    legs = [leg for clause in clauses for leg in clause.legs if leg]
    if position:
        for side in (side for clause in clauses for side in (clause.subject, clause.other)):
            if side.name and side.name not in position.names:
                refuse_stranger(reader, side.name, side.typed)
        for clause in clauses:
            first, owned = clause.legs[0], position[clause.other.name].deeds if clause.other.name else frozenset()
            if clause.either_way and first.picks and all(pick.readings(owned) for pick in first.picks):
                clause.swap_sides()
        for leg in legs * 2:  # Settling one leg can settle one before it.
            _giver_by_ownership(reader, position, leg)
    for clause in clauses:
        if any(clause.legs):
            _fill_sides(reader, clause, clauses)
    transfers, mortgaged = [], frozenset[int]()
    for leg in legs:
        giver, receiver = str(leg.giver.name), str(leg.receiver.name)
        if position and me in (giver, receiver) and me not in position.names:
            refuse_stranger(reader, me, None)
        if giver == me and leg.giver.not_me:
            raise ReadingError("I cannot tell whose that is. Say who gives what to whom.")
        known = (position[giver].deeds, position[receiver].deeds) if position else (None, frozenset[int]())
        deeds = {pick: _settle_owned(reader, pick, giver, *known) for pick in leg.picks if pick not in leg.mortgaged}
        for pick in leg.mortgaged:
            pledged = position[giver].mortgaged if position and pick.readings(position[giver].mortgaged) else known[0]
            deeds[pick] = _settle_owned(reader, pick, giver, pledged, known[1])
        mortgaged = mortgaged.union(*(deeds[pick] for pick in leg.mortgaged))
        if leg.all_cash:
            if not position:
                raise ReadingError("How much is all the cash? Give the amount.")
            leg.cash += position[giver].cash
        transfers.append(Transfer(giver, receiver, frozenset[int]().union(*deeds.values()), leg.cash, leg.jail_cards))
    return Trade(transfers), mortgaged


def refuse_stranger(reader: Reader, name: str, typed: Span | None) -> NoReturn:
    players = reader.scope.players
    if name == reader.scope.me:
        message = f"You have no seat in this game. Use the players' names ({', '.join(players)}), or claim a seat."
        raise ReadingError(message, examples=[f"/game i am {players[0]}"])
    match = nearest(name, players)
    readings = [Reading(each, reader.rewrite(typed, each)) for each in ([match] if match else players)] if typed else []
    raise ReadingError(f"{name} is not in this game. The players are {', '.join(players)}.", readings)


def _settle_owned(
    reader: Reader, pick: Pick, giver: str, owned: AbstractSet[int] | None, receiver_has: AbstractSet[int]
) -> Deeds:
    if owned is not None and not pick.readings(owned, receiver_has) and len(pick.readings()) > 1:
        raise IllegalError("not_owner", f"Nothing that belongs to {giver} fits “{reader.typed(pick.span)}”.")
    return settle(reader, pick, owned, receiver_has)


def _giver_by_ownership(reader: Reader, position: Position, leg: Leg) -> None:
    if leg.giver.name or not leg.picks:
        return
    barred = {leg.receiver.name, reader.scope.me if leg.giver.not_me else None}
    wanted = position[leg.receiver.name].deeds if leg.receiver.name else frozenset()
    able = [
        player
        for player in position.players
        if player.name not in barred and all(pick.readings(player.deeds, wanted) for pick in leg.picks)
    ]
    if len(able) == 1:
        leg.giver.name = able[0].name
    elif not able and leg.receiver.name:
        # Whoever holds the first deed is taken as the giver, so that the refusal names the deed that they lack.
        deed = min(settle(reader, leg.picks[0], None, wanted))
        owner = position.owner(deed)
        if owner is None or owner.name == leg.receiver.name:
            holder = owner.name if owner else "the bank"
            raise IllegalError(
                "not_owner",
                f"{position.edition[deed].name} belongs to {holder}, so it cannot be traded that way.",
                (deed,),
            )
        leg.giver.name = owner.name


def _fill_sides(reader: Reader, clause: Clause, clauses: list[Clause]) -> None:
    me, subject, other = reader.scope.me, clause.subject, clause.other
    if clause.follows and not (subject.name and other.name):
        before = clause.follows
        if not other.name and subject.name != before.other.name:
            other.name = before.other.name
    if not subject.name and not subject.not_me and other.name != me:
        subject.name = me
    if not other.name and not other.not_me and not subject.name:
        other.name = me
    for open_side, facing in ((subject, other), (other, subject)):
        if not open_side.name:
            open_side.name = _counterpart(reader, open_side, facing, clause, clauses)


def _counterpart(reader: Reader, side: Side, facing: Side, clause: Clause, clauses: list[Clause]) -> str:
    me, position = reader.scope.me, reader.scope.position
    named = dict.fromkeys(each.name for other in clauses for each in (other.subject, other.other) if each.name)
    options = [name for name in named if name != facing.name and not (side.not_me and name == me)]
    if not options and facing.name != me and not side.not_me:
        addressed = any(other.verb in (Say.OFFER, Say.WANT) for other in clauses) or facing.name == THEM
        options = [me] if addressed else []
    if not options and position:
        options = [name for name in position.names if name != facing.name and not (side.not_me and name == me)]
        if me in options and (not facing.typed or clause.verb in (Say.WANT, Say.OFFER)):
            return me  # The other side came from who owns the deed, so the question is the speaker's own.
        for leg in clause.legs:
            if leg.giver is side:
                options = [n for n in options if all(p.readings(position[n].deeds) for p in leg.picks)] or options
    if len(options) > 1 and len(named) > 2:
        raise ReadingError("With three players, say for each part who gives it and who gets it.")
    if len(options) > 1:
        end = reader.tokens[-1].end
        reader.ask("Who is the trade with?", (end, end), [(name, f"with {name}") for name in options])
    return options[0] if options else THEM
