"""A trade in a player's words: as it is told to them, and as they might pitch it."""

from collections.abc import Callable

from ...analysis.advice.deals import Deal
from ...analysis.advice.paper import upshot
from ...analysis.advice.trade import completed
from ...analysis.position import Trade
from .phrases import counted, goods, listed, percent, proper, sentence, the_sets
from .view import View

NOTICEABLE = 0.015  # A change that shows in whole percentages.


def deal_words(view: View, trade: Trade, name: str) -> str:
    """ "your Kentucky + $150 for Dog's Tennessee", with one party's side first."""
    if len(trade.parties) > 2:
        edition = view.position.edition
        return "; ".join(
            f"{view.does(giver, 'give', 'gives')} {view.you(receiver)} "
            + " + ".join(goods(edition, trade, giver, receiver))
            for giver, receiver in trade.sides
        )
    return _swap(view, trade, name, view.your, view.you)


def offering(view: View, deal: Deal) -> str:
    """The advice to its maker, as a sentence."""
    name, trade = deal.maker, deal.trade
    if len(trade.parties) > 2:
        return view.to(name, f"offer a three-way deal: {deal_words(view, trade, name)}.")
    words = deal_words(view, trade, name).replace(f" from {view.you(name)} for ", " for ", 1)
    if name == view.me:
        return f"Offer {words}."
    return f"{proper(name)} should offer {words.removeprefix(f'{view.your(name)} ')}."


def _swap(view: View, trade: Trade, name: str, whose: Callable[[str], str], whom: Callable[[str], str]) -> str:
    (other,) = set(trade.parties) - {name}

    def side(giver: str, receiver: str) -> str:
        things = " + ".join(goods(view.position.edition, trade, giver, receiver))
        return f"{whose(giver)} {things}" if trade.given_by(giver) else f"{things or 'nothing'} from {whom(giver)}"

    return f"{side(name, other)} for {side(other, name)}"


def sets_made(view: View, trade: Trade) -> str:
    """ "you get the oranges, and Dog the reds" """
    made = completed(view.position, trade)
    names = list(dict.fromkeys(name for name, _ in made))
    return listed(
        f"{view.you(name) if place else view.does(name, 'get', 'gets')} {the_sets(g for n, g in made if n == name)}"
        for place, name in enumerate(names)
    )


def pitch(view: View, deal: Deal) -> str | None:
    """From its maker, saying only what the others gain. There is none if they gain nothing."""
    trade, maker, verdict = deal.trade, deal.maker, deal.verdict
    others = [name for name in trade.parties if name != maker]

    def rise(name: str) -> str:
        after, edge = percent(verdict.after[name].value), verdict.after[name].value - deal.now[name].value
        if edge > NOTICEABLE:
            return f"go from {percent(deal.now[name].value)} to {after} to win"
        is_telling = edge > -NOTICEABLE and verdict.change[name].value > 2 * NOTICEABLE
        return f"win {after}, against {percent(verdict.before[name].value)} if we never deal" if is_telling else ""

    if any(verdict.change[name].value <= 0 for name in others) and len(deal.now) > 2:
        return None
    if len(others) > 1:
        rises = [f"{proper(name)} would {rise(name)}." for name in others if rise(name)]
        return " ".join(["Three-way deal?", *rises]) if rises else None
    result, cash = upshot(view.position, trade, others[0]), view.position.trade(trade)[others[0]].cash
    building = f" with {view.position.edition.money(cash)} to build" if result.houses else ""
    made = f"complete {the_sets(result.gained)}{building}" if result.gained else ""
    swap = _swap(view, trade, maker, lambda n: "my" if n == maker else "your", lambda n: "me" if n == maker else "you")
    return f"{sentence(swap)}? You'd {gains}." if (gains := listed(filter(None, [made, rise(others[0])]))) else None


def paper_effects(view: View, trade: Trade, name: str) -> str:
    result, money = upshot(view.position, trade, name), view.position.edition.money
    facts = [f"breaks up {the_sets(result.broken)}"] if result.broken else []
    facts.append(f"completes {the_sets(result.gained) or 'no set'}")
    rent = f"rent a roll goes from {money(result.income_before, 2)} to {money(result.income_after, 2)}"
    if result.houses:
        facts[-1] += f", with cash for {counted(result.houses, 'house')} at once"
        rent += f", or {money(result.income_built, 2)} built"
    elif any(group.takes_houses for group in result.gained):
        facts[-1] += ", with no cash to build"
    return f"For {view.you(name)} it {' and '.join(facts)}; {rent}."
