"""How a simulated player finds a trade: a rival's part of a set, for cash or for its own part of another."""

from ..layout import NOBODY, RAILROADS, Event, Table
from ..style import Dealing
from .appraisal import Estate, combine, estate_of, holding, strength
from .building import develop
from .cash import income
from .haggling import NEAR_EVEN, NO_DEAL, Side, gain, haggle, worth_given_up
from .jit import first, rule, small_rule
from .ledger import hand_over, interest_on, log

LOOK_AGAIN = 6  # Rounds between looks when no deed has come the seat's way, since cash changes what is possible.
STALEMATE_INCOME = 0.15  # In salaries: about what a player draws from the bank each roll.


@rule
def _shared_sets(g: Table, seat: int, rival: int) -> int:
    """A bit for each sold-out colour, and for the railroads, in which both hold a deed."""
    shared = 0
    for group in range(RAILROADS + 1):
        members = g.members[group]
        if members & g.deeds[seat] and members & g.deeds[rival] and (group == RAILROADS or not members & ~g.owned):
            shared |= 1 << group
    return shared


@rule
def _stalemate(g: Table, seat: int, rival: int) -> bool:
    return bool(abs(income(g, g.deeds[seat]) - income(g, g.deeds[rival])) < STALEMATE_INCOME * g.salary)


@rule
def _standing(g: Table, seat: int, own: Estate, rival: int, theirs: Estate) -> tuple[float, float]:
    """The bystanders' strength as `seat` sees it, and the chance that a deal with `rival` must beat."""
    bystanders = 0.0
    for other in range(g.seats):
        if g.playing[other] and other != seat and other != rival:
            bystanders += strength(g, seat, estate_of(g, g.deeds[other]), float(g.cash[other]))
    mine = strength(g, seat, own, float(g.cash[seat]))
    chance = mine / (mine + strength(g, seat, theirs, float(g.cash[rival])) + bystanders)
    return bystanders, chance + (g.style.edge[seat] if g.alive > 2 else -NEAR_EVEN)


@small_rule
def _after(g: Table, seat: int, estate: Estate, moved: int) -> Estate:
    """The seat's estate once the moved deeds have come or gone."""
    deeds, rest = g.deeds[seat], moved
    while rest:
        group = g.group[first(rest)]
        estate = combine(combine(estate, holding(g, group, deeds), -1), holding(g, group, deeds ^ moved), 1)
        rest &= ~g.members[group]
    return estate


@rule
def _best_with(g: Table, seat: int, rival: int, shared: int) -> tuple[float, int, int]:
    """The seat's gain from its best deal with one rival, the deeds that move, and the price."""
    own, theirs = estate_of(g, g.deeds[seat]), estate_of(g, g.deeds[rival])
    own_rest, own_bar = _standing(g, seat, own, rival, theirs)
    their_rest, their_bar = _standing(g, rival, theirs, seat, own)
    best, wants = (0.0, 0, 0), shared
    while wants:
        wanted = first(wants)
        wants &= wants - 1
        got, offers = g.members[wanted] & g.deeds[rival], shared
        while offers and not got & g.barred[seat]:
            offered = first(offers)
            offers &= offers - 1
            given = 0 if offered == wanted else g.members[offered] & g.deeds[seat]
            if given & g.barred[rival]:
                continue
            own_after, their_after = _after(g, seat, own, got | given), _after(g, rival, theirs, got | given)
            own_sets, their_sets = own_after.sets & ~own.sets, their_after.sets & ~theirs.sets
            if g.alive == 2 and not own_sets:
                continue
            if g.style.dealing[seat] != Dealing.BY_CHANCES.value:
                own_bar = worth_given_up(g, seat, given, got, own_sets, their_sets)
            if g.style.dealing[rival] != Dealing.BY_CHANCES.value:
                their_bar = worth_given_up(g, rival, got, given, their_sets, own_sets)
            buyer = Side(seat, own_after, g.cash[seat] - interest_on(g, got), own_rest, own_bar)
            seller = Side(rival, their_after, g.cash[rival] - interest_on(g, given), their_rest, their_bar)
            price = haggle(g, buyer, seller)
            if price != NO_DEAL and gain(g, buyer, seller, float(price)) > best[0]:
                best = (gain(g, buyer, seller, float(price)), got | given, price)
    return best


@rule
def _shake_hands(g: Table, seat: int, rival: int, moved: int, price: int) -> None:
    log(g, Event.TRADE, seat, moved, price, rival)
    g.cash[seat] -= price + interest_on(g, moved & g.deeds[rival])
    g.cash[rival] += price - interest_on(g, moved & g.deeds[seat])
    g.received |= moved & g.mortgaged
    while moved:
        hand_over(g, first(moved), seat + rival - g.owner[first(moved)])
        moved &= moved - 1
    g.idle_until[seat] = g.idle_until[rival] = 0
    develop(g, rival)


@rule
def seek_trade(g: Table, seat: int) -> None:
    g.next_look[seat] = g.turns + LOOK_AGAIN * g.alive
    partner, best = NOBODY, (0.0, 0, 0)
    for rival in range(g.seats):
        if rival == seat or not g.playing[rival] or max(g.style.dealing[seat], g.style.dealing[rival]) == Dealing.NEVER.value:
            continue
        shared = _shared_sets(g, seat, rival)
        by_chances = max(g.style.dealing[seat], g.style.dealing[rival]) == Dealing.BY_CHANCES.value
        if shared and (g.alive > 2 or not by_chances or _stalemate(g, seat, rival)):
            deal = _best_with(g, seat, rival, shared)
            if deal[0] > best[0]:
                partner, best = rival, deal
    if partner != NOBODY:
        _shake_hands(g, seat, partner, best[1], best[2])
