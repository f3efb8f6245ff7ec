"""A measured reason, in the game's terms."""

from ...analysis.advice.reasons import Cause, Factor, Reason, usual_cash
from .phrases import buildings, deed_names, points, sentence, the_sets
from .view import View

METHOD = (
    "Each reason is measured by playing the position with that one thing changed: a set for its cost in cash, a "
    "blocking deed sold at list price, cash at the others' average, a token just past the buildings, or a deal barred."
)


def reason_words(view: View, reason: Reason, name: str, *, opens: bool = True) -> str:
    """ "Dog holds Tennessee, which blocks your oranges: that costs you 12 points." """
    effect = "gains" if reason.worth.value > 0 else "costs"
    words = f"{factor_words(view, reason.factor)}: that {effect} {view.you(name)} {points(reason.worth.value)}."
    return sentence(words) if opens else words


def factor_words(view: View, factor: Factor) -> str:
    position, who, other = view.position, factor.who, factor.other or ""
    edition, player, sets = position.edition, position[who], the_sets(factor.groups)
    members = [deed for group in factor.groups for deed in edition.sets[group]]
    match factor.cause:
        case Cause.SET if any(map(player.level, members)):
            return f"{view.does(who, 'have', 'has')} {buildings(map(player.level, members))} on {sets}"
        case Cause.SET if factor.groups[0].takes_houses:
            return f"{view.does(who, 'have', 'has')} {sets}, with {edition.money(player.cash)} to build"
        case Cause.SET:
            return f"{view.does(who, 'have', 'has')} {len(player.deeds & set(members))} of {sets}"
        case Cause.BLOCK:
            deed = deed_names(edition, player.deeds & set(members))
            return f"{view.your(who)} {deed} blocks {view.your(other)} {sets.removeprefix('the ')}"
        case Cause.CASH:
            purpose, usual = " to build" if position.sites(who) else "", edition.money(usual_cash(position, who))
            return f"{view.does(who, 'have', 'has')} {edition.money(player.cash)}{purpose}, against the others' {usual}"
        case Cause.AHEAD:
            built = buildings(map(position[other].level, members))
            return f"{view.does(who, 'are', 'is')} about to pass {view.your(other)} {built} on {sets}"
    first, second = sorted((who, other), key=lambda name: name != view.me)
    return f"{view.you(first)} and {view.you(second)} are one trade from {sets}"
