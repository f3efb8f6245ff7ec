"""How a simulated player finds a trade: a rival's part of a set, for cash or for its own part of another."""

from typing import Any

from ...layout import COLOUR_SETS, NOBODY, NOWHERE, RAILROADS, Table
from ...style import Dealing
from ..jit import first, passing_rule, rule, small_rule
from ..rules.ledger import interest_on
from .appraisal import Estate, combine, estate_of, strength
from .cash import income
from .haggling import NEAR_EVEN, Side, haggle, worth_given_up

LOOK_AGAIN = 12  # Rounds between full looks, since cash changes what is possible.
ALL_COLOURS = (1 << COLOUR_SETS) - 1
WORTH_HAGGLING = 1.5  # How much a deal must multiply the product of the two strengths to be priced at all.
OWN_PART, THEIR_PART, BOTH_PARTS = range(3)  # Of a set that two players share.
STALEMATE_INCOME = 0.15  # In salaries: about what a player draws from the bank each roll.


@small_rule
def _shared_sets(g: Table, seat: int, rival: int) -> int:
    """A bit for each sold-out colour, and for the railroads, in which both hold a deed."""
    return int(g.groups_held[seat] & g.groups_held[rival] & (g.sold_out & ALL_COLOURS | 1 << RAILROADS))


@rule
def _stalemate(g: Table, seat: int, rival: int) -> bool:
    return bool(abs(income(g, g.deeds[seat]) - income(g, g.deeds[rival])) < STALEMATE_INCOME * g.salary)


@small_rule
def _note(slot: Any, estate: Estate) -> None:
    slot.funds, slot.income, slot.one_short, slot.footholds, slot.sets = estate


@small_rule
def noted(slot: Any) -> Estate:
    return Estate(slot.funds, slot.income, slot.one_short, slot.footholds, slot.sets)


@rule
def _appraise_parts(g: Table, seat: int, rival: int, shared: int) -> None:
    """Each side's part of each shared set, and the two parts together."""
    while shared:
        group = first(shared)
        own, theirs = g.deeds[seat] & g.members[group], g.deeds[rival] & g.members[group]
        _note(g.part_estates[OWN_PART, group], estate_of(g, own))
        _note(g.part_estates[THEIR_PART, group], estate_of(g, theirs))
        _note(g.part_estates[BOTH_PARTS, group], estate_of(g, own | theirs))
        shared &= shared - 1


@small_rule
def _after(g: Table, estate: Estate, parts: int, gets: int, gives: int) -> Estate:
    """An estate once it has the rest of one set and has given up its part of another. Either may be NOWHERE."""
    if gets != NOWHERE:
        estate = combine(
            combine(estate, noted(g.part_estates[parts, gets]), -1), noted(g.part_estates[BOTH_PARTS, gets]), 1
        )
    if gives != NOWHERE:
        estate = combine(estate, noted(g.part_estates[parts, gives]), -1)
    return estate


@rule
def _side(g: Table, seat: int, rival: int, after: Estate, got: int, given: int, their_sets: int) -> Side:
    cash = g.cash[seat] - interest_on(g, got)
    if g.style.dealing[seat] != Dealing.BY_CHANCES.value:
        own_sets = after.sets & ~noted(g.estates[seat]).sets
        return Side(seat, after, cash, 0.0, worth_given_up(g, seat, given, got, own_sets, their_sets))
    parties, bystanders, own = 0.0, 0.0, strength(g, seat, noted(g.estates[seat]), float(g.cash[seat]))
    for other in range(g.seats):
        if other == rival:
            parties = own + strength(g, seat, noted(g.estates[other]), float(g.cash[other]))
        elif g.playing[other] and other != seat:
            bystanders += strength(g, seat, noted(g.estates[other]), float(g.cash[other]))
    edge = g.style.edge[seat] * (0.5 + g.mood[seat]) if g.alive > 2 else -NEAR_EVEN
    return Side(seat, after, cash, bystanders, own / (parties + bystanders) + edge)


@small_rule
def _together(g: Table, seat: int, own: Estate, rival: int, theirs: Estate) -> float:
    return strength(g, seat, own, float(g.cash[seat])) * strength(g, seat, theirs, float(g.cash[rival]))


@small_rule
def _both_judge(g: Table, seat: int, rival: int) -> bool:
    return bool(g.style.dealing[seat] == g.style.dealing[rival] == Dealing.BY_CHANCES.value)


@passing_rule
def _best_with(g: Table, seat: int, rival: int, shared: int, wants: int) -> tuple[float, int, int]:
    """The seat's gain from its best deal with one rival, the deeds that move, and the price."""
    _appraise_parts(g, seat, rival, shared)
    own, theirs = noted(g.estates[seat]), noted(g.estates[rival])
    # Two judges of chances can agree only where the pair grows stronger, which is quicker to see than a price.
    bar = WORTH_HAGGLING * _together(g, seat, own, rival, theirs) if _both_judge(g, seat, rival) else 0.0
    best = (0.0, 0, 0)
    while wants:
        wanted = first(wants)
        wants &= wants - 1
        got, offers = g.members[wanted] & g.deeds[rival], shared
        while offers and not got & (g.barred[seat] | g.keeps[rival]):
            offered = NOWHERE if first(offers) == wanted else first(offers)
            offers &= offers - 1
            given = 0 if offered == NOWHERE else g.members[offered] & g.deeds[seat]
            if not (got | given) & ~(g.refused[seat] & g.refused[rival]):
                continue
            own_after = _after(g, own, OWN_PART, wanted, offered)
            their_after = _after(g, theirs, THEIR_PART, offered, wanted)
            own_sets, their_sets = own_after.sets & ~own.sets, their_after.sets & ~theirs.sets
            together = _together(g, seat, own_after, rival, their_after)
            if together <= bar or given & (g.barred[rival] | g.keeps[seat]) or (g.alive == 2 and not own_sets):
                continue
            buyer = _side(g, seat, rival, own_after, got, given, their_sets)
            seller = _side(g, rival, seat, their_after, given, got, own_sets)
            price, gained = haggle(g, buyer, seller)
            if gained > best[0]:
                best, bar = (gained, got | given, price), together if bar else 0.0
    return best


@small_rule
def _will_talk(g: Table, seat: int, rival: int) -> bool:
    if rival == seat or max(g.style.dealing[seat], g.style.dealing[rival]) == Dealing.NEVER.value:
        return False
    return bool(g.playing[rival] and (g.alive > 2 or not _both_judge(g, seat, rival) or _stalemate(g, seat, rival)))


@rule
def seek_trade(g: Table, seat: int) -> tuple[int, int, int]:
    """The partner in the seat's best deal, if there is one, the deeds that move, and the price.

    It looks at every set now and then, and between times at those in which a deed has just come to hand.
    """
    wants, g.news[seat] = g.news[seat], 0
    if g.turns >= g.next_look[seat]:
        wants, g.next_look[seat] = ~0, g.turns + LOOK_AGAIN * g.alive
    partner, best, appraised = NOBODY, (0.0, 0, 0), False
    for rival in range(g.seats):
        shared = _shared_sets(g, seat, rival)
        if not (shared & wants and _will_talk(g, seat, rival)):
            continue
        if not appraised:
            for other in range(g.seats):
                _note(g.estates[other], estate_of(g, g.deeds[other]))
            appraised = True
        deal = _best_with(g, seat, rival, shared, shared & wants)
        if deal[0] > best[0]:
            partner, best = rival, deal
    return partner, best[1], best[2]
