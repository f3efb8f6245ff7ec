"""A measured reason, in the game's terms."""

from ...analysis.advice.reasons import Cause, Factor, Reason, usual_cash
from ...analysis.position import Trade
from .phrases import buildings, deed_names, points, sentence, the_sets
from .view import View

METHOD = (
    "Each reason is measured by playing the position with that one thing changed: a set for its cost in cash, a "
    "missing deed bought at list price, cash at the others' average, a token just past the buildings, or a deal barred."
)


def reason_words(view: View, reason: Reason, name: str, *, opens: bool = True) -> str:
    """ "Dog holds Tennessee, which blocks your oranges: that costs you 12 points." """
    size = points(reason.worth.value)
    effect = f"worth {size} to {view.you(name)}" if reason.worth.value > 0 else f"that costs {view.you(name)} {size}"
    if reason.factor.cause is Cause.BLOCK and reason.factor.who == name and reason.worth.value < 0:
        effect = f"but selling it at list price would gain {view.you(name)} {size}"
    words = f"{factor_words(view, reason.factor)}: {effect}."
    return sentence(words) if opens else words


def after_a_deal(view: View, trade: Trade, reason: Reason) -> str:
    """With no figure, since one thing's worth is no part of the change in chances, and would look like one."""
    return f"Then {factor_words(view.on(view.position.trade(trade)), reason.factor)}."


def factor_words(view: View, factor: Factor) -> str:
    position, who, other = view.position, factor.who, factor.other or ""
    edition, player, sets = position.edition, position[who], the_sets(factor.groups)
    members = [deed for group in factor.groups for deed in edition.sets[group]]
    match factor.cause:
        case Cause.SET if len(factor.groups) > 1:
            return f"{view.does(who, 'have', 'has')} {sets}"
        case Cause.SET if any(map(player.level, members)):
            return f"{view.does(who, 'have', 'has')} {sets}, with {buildings(map(player.level, members))}"
        case Cause.SET if factor.groups[0].takes_houses:
            return f"{view.does(who, 'have', 'has')} {sets}, with {edition.money(player.cash)} to build"
        case Cause.SET:
            return f"{view.does(who, 'have', 'has')} {len(player.deeds & set(members))} of {sets}"
        case Cause.BLOCK:
            deed = deed_names(edition, player.deeds & set(members))
            return f"{view.your(who)} {deed} blocks {view.your(other)} {sets.removeprefix('the ')}"
        case Cause.CASH:
            only = "only " if player.cash < usual_cash(position, who) else ""
            held = f"{view.does(who, 'have', 'has')} {only}{edition.money(player.cash)}"
            purpose = " to build" if position.sites(who) else ""
            return f"{held}{purpose}, against the others' average of {edition.money(usual_cash(position, who))}"
        case Cause.AHEAD:
            built = buildings(map(position[other].level, members))
            can_add = members[0] in position.sites(other) and position[other].cash >= 3 * edition[members[0]].house_cost
            more = ", with cash for more" if can_add and position.bank_houses else ""
            theirs = f"{view.your(other)} {sets.removeprefix('the ')}"
            return f"{view.does(who, 'are', 'is')} about to pass {theirs} ({built}){more}"
        case Cause.LEFT_OUT:
            return f"the others can trade for {sets if len(factor.groups) < 4 else 'sets'} without {view.you(who)}"
        case Cause.NO_SET:
            lacking = deed_names(edition, set(members) - player.deeds)
            return f"{view.does(who, 'have', 'has')} no set, and would need {lacking} for {sets}"
    first, second = sorted((who, other), key=lambda name: name != view.me)
    return f"{view.you(first)} and {view.you(second)} are one trade from {sets}"
