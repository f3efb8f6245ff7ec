"""A trade in a player's words: as it is told to them, and as they might pitch it."""

from collections.abc import Callable, Mapping

from ...analysis.advice.paper import upshot
from ...analysis.advice.trade import Verdict, completed
from ...analysis.engine import Estimate
from ...analysis.position import Trade
from .phrases import counted, goods, listed, percent, proper, sentence, the_sets
from .view import View

TELLING = 0.03  # A gain that is worth putting in a pitch.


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


def offering(view: View, trade: Trade) -> str:
    """The advice to the trade's first party to make it, as a sentence."""
    name = trade.parties[0]
    if len(trade.parties) > 2:
        return view.to(name, f"offer a three-way deal: {deal_words(view, trade, name)}.")
    if name == view.me:
        return f"Offer {deal_words(view, trade, name)}."
    return f"{proper(name)} should offer {deal_words(view, trade, name).removeprefix(view.your(name) + ' ')}."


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


def pitch(view: View, trade: Trade, verdict: Verdict, now: Mapping[str, Estimate]) -> str:
    """From the trade's first party, saying only what the others gain."""
    maker, *others = trade.parties

    def rise(name: str) -> str:
        after, standing, never = (percent(each[name].value) for each in (verdict.after, now, verdict.before))
        if verdict.after[name].value > now[name].value and after != standing:
            return f"go from {standing} to {after} to win"
        is_telling = verdict.change[name].sign > 0 and verdict.change[name].value > TELLING
        return f"win {after}, not the {never} with no deal" if is_telling else ""

    if len(others) > 1:
        return " ".join(["Three-way deal?", *(f"{proper(name)} would {rise(name)}." for name in others if rise(name))])
    result, cash = upshot(view.position, trade, others[0]), view.position.trade(trade)[others[0]].cash
    building = f" with {view.position.edition.money(cash)} to build" if result.houses else ""
    gains = listed(
        filter(None, [f"complete {the_sets(result.gained)}{building}" if result.gained else "", rise(others[0])])
    )
    swap = _swap(view, trade, maker, lambda n: "my" if n == maker else "your", lambda n: "me" if n == maker else "you")
    return f"{sentence(swap)}?" + (f" You'd {gains}." if gains else "")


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
