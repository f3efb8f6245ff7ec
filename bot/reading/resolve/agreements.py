"""Side deals to agreements: who promises what, and on which deeds."""

from collections.abc import Mapping
from collections.abc import Set as AbstractSet

from ....analysis.errors import IllegalError
from ....analysis.play import events as e
from ....analysis.position import Agreement, Trade
from ..errors import ReadingError
from ..nouns.words import SideDeal
from .deeds import settle
from .trial import Trial


def agreement_in(trial: Trial, deal: SideDeal, giver: str, receiver: str, trade: Trade) -> Agreement:
    """It covers the deeds named, or else the sets that its giver gets. Only a deed's owner can promise on it."""
    hands = {name: _hand(trial, name, trade) for name in (giver, receiver)}
    named = _named(trial, deal, hands[giver] | hands[receiver])
    if named & hands[receiver] and not named & hands[giver]:
        giver, receiver = receiver, giver
    got = {deed for each in trade.received_by(giver) for deed in trial.edition.set_of(each) if not deal.covers_all}
    deeds = named or got or set(trial.edition.deeds)
    if trial.game and not (deeds := deeds & hands[giver]):
        raise IllegalError("not_owner", f"{giver} would own no deed for “{deal.typed}” to cover.", tuple(named))
    return Agreement(deal.terms, giver, receiver, deeds, deal.amount)


def holds(trial: Trial, deal: SideDeal, holder: str) -> None:
    """An agreement that stands already, as in "dog has 2 free landings on the reds"."""
    if deal.is_timed:
        raise ReadingError(say_left_out(deal.typed))
    hands: Mapping[str, AbstractSet[int]] = {p.name: p.deeds for p in trial.position.players if p.name != holder}
    named = _named(trial, deal, {deed for deeds in hands.values() for deed in deeds})
    if not (owners := [name for name, deeds in hands.items() if deeds & named]):
        raise ReadingError("Name the rival's deeds that it covers, like: dog has 2 free landings on the reds.")
    for owner in owners:
        trial.do(e.HasAgreement(Agreement(deal.terms, owner, holder, named & hands[owner], deal.amount)))


def say_left_out(typed: str) -> str:
    return f"“{typed}” is left out: I count immunity, free landings or a share of rent, with no time limit."


def _hand(trial: Trial, name: str, trade: Trade) -> set[int]:
    held = trial.position[name].deeds if trial.game else frozenset()
    return set(held - trade.given_by(name) | trade.received_by(name))


def _named(trial: Trial, deal: SideDeal, held: AbstractSet[int]) -> set[int]:
    picks = (pick.squares if len(pick.pools) == 1 else settle(trial, pick, held) for pick in deal.covers)
    return {deed for deeds in picks for deed in deeds}
