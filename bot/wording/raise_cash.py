"""The replies of /raise."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...analysis.advice.plan import Plan
from ...analysis.advice.race import Ranked
from ...analysis.errors import IllegalError
from ...analysis.play import Due, Wait, after_all, bare_deeds, step_events
from ...analysis.play import events as e
from ...analysis.position import PlanStep, Trade, Transfer
from ..reply import Button, Reply
from .game import new_debt
from .options import with_the_rest
from .phrases import deed_names, points, sentence, the_sets
from .plans import instead, plan_data, plan_table, plan_words
from .view import View


class Debt(NamedTuple):
    """`notes` say how the line was taken. One that `is_supposed` would follow from landing somewhere."""

    player: str
    amount: int
    creditor: str | None
    notes: tuple[str, ...] = ()
    is_supposed: bool = False


def not_the_open_debt(view: View, due: Due) -> str:
    return f"That is not the open debt, which is {view.position.edition.money(due.amount)}."


def no_debt(view: View, name: str, notes: Sequence[str]) -> Reply:
    money, cash, most = view.position.edition.money, view.position[name].cash, view.position.can_raise(name)
    return Reply(
        view.to(
            name, f"say how much is owed. With {money(cash)} in hand, the most that can be raised is {money(most)}."
        ),
        examples=["/raise 950", "/raise owe dog 950, have 310"],
        notes=notes,
        data={"steps": [], "cash_after": cash, "most": most},
    )


def unpayable(view: View, owed: Debt, notes: Sequence[str]) -> Reply:
    name, debt, is_due = owed.player, owed.amount, view.recorded and not owed.is_supposed
    money, most = view.position.edition.money, view.position.can_raise(name)
    return Reply(
        view.to(
            name,
            f"it cannot be paid. Selling and mortgaging everything makes {money(most)}, which is "
            f"{money(debt - most)} short.",
        ),
        details=[
            "Only a trade that brings in the rest avoids bankruptcy." + (" With none, send this:" if is_due else "")
        ],
        notes=[*notes, *owed.notes],
        examples=[f"/game {view.writer.event(e.WentBust(name, owed.creditor))}"] if is_due else [],
        buttons=[]
        if view.recorded and view.recorded.dues
        else [Button("Find a deal", view.line("deals", view.writer.name(name)))],
        data={"steps": [], "cash_after": None, "payable": False, "debt": debt, "shortfall": debt - most},
    )


def with_these(view: View, due: Due, named: frozenset[int]) -> Iterator[Button]:
    """Deeds of the debtor's that a question names may be how they would rather pay."""
    assert view.recorded
    name, deeds = due.player, named & view.position[due.player].deeds
    if not deeds:
        return
    names, events = deed_names(view.position.edition, deeds), [e.Mortgaged(name, deeds), e.Settled(name)]
    with suppress(IllegalError):
        after_all(view.recorded, events)  # It may not raise enough.
        yield from view.we_did_this(*events, label=f"Mortgage {names} and pay")
    if due.creditor:
        gift = view.writer.trade(Trade([Transfer(name, due.creditor, deeds)]))
        yield Button(f"Judge giving {names}", f"/trade {gift} instead of the rent")


def raised_by(view: View, debt: Debt, named: frozenset[int]) -> Iterator[str]:
    """Whether mortgaging the debtor's deeds that a question names would do."""
    edition, player = view.position.edition, view.position[debt.player]
    if deeds := named & (bare_deeds(view.position, debt.player) - player.mortgaged):
        loan = sum(edition[deed].loan for deed in deeds)
        short = debt.amount - player.cash - loan
        enough = f"leaves it {edition.money(short)} short" if short > 0 else "is enough"
        yield f"Mortgaging {deed_names(edition, deeds)} raises {edition.money(loan)}, which {enough}."


def ways_to_pay(view: View, debt: Debt, ranked: Sequence[Ranked[Plan]], barred: frozenset[PlanStep]) -> Reply:
    """The best plan that takes no `barred` step, or else the best of all."""
    position, money, name, best = view.position, view.position.edition.money, debt.player, ranked[0]
    wished = next((each for each in ranked if barred.isdisjoint(each.option.steps)), None)
    keeping = next((each for each in ranked if each.option.after[name].levels == position[name].levels), None)
    plan = (wished or best).option
    why, buttons = _why(view, name, ranked), _done(view, debt, plan, "We did this")
    if wished and wished is not best:
        gain = f"{points(wished.cost.value)} better" if wished.cost.sign > 0 else "about as good"
        why = f"It is {gain} to {plan_words(position, best.option, name)}."
    elif keeping and keeping is not best and not barred:
        why = instead("To keep every house", position, keeping, name)
        buttons += _done(view, debt, keeping.option, "We kept the houses")
    opening = "it cannot be done that way, so " if not wished else "it could be paid: " if debt.is_supposed else ""
    steps, left = plan_words(position, plan, name) or "use the cash in hand", plan.after[name].cash
    reply = Reply(
        view.to(name, f"{opening}{steps}. That pays {money(debt.amount)} and leaves {money(left)}."),
        details=list(filter(None, [_next_debt(view, _events(view, debt, plan)), why])),
        tables=plan_table(position, plan, name),
        buttons=buttons,
        data=plan_data(plan, name) | {"payable": True, "debt": debt.amount},
    )
    return with_the_rest(reply, ranked, lambda each: plan_words(position, each, name) or "pay in cash")


def _events(view: View, debt: Debt, plan: Plan) -> list[e.Event]:
    return [*step_events(view.position, debt.player, plan.steps), e.Paid(debt.player, debt.creditor, debt.amount)]


def _done(view: View, debt: Debt, plan: Plan, label: str) -> list[Button]:
    cash = debt.player, plan.after[debt.player].cash
    return [] if debt.is_supposed else view.we_did_this(*_events(view, debt, plan), cash_after=cash, label=label)


def _next_debt(view: View, events: Sequence[e.Event]) -> str:
    """A fine for leaving jail can have a rent waiting behind it."""
    with suppress(IllegalError):
        if view.recorded and view.recorded.due(Wait.DEBT):
            return new_debt(view.recorded, after_all(view.recorded, events), view.me)
    return ""


def _why(view: View, name: str, ranked: Sequence[Ranked[Plan]]) -> str:
    """What the plan spares, and what the best plan that does not spare it would cost."""
    position, kept = view.position, ranked[0].option.after[name]
    for other in (each for each in ranked if each.cost.sign > 0):
        lost = [street for street, level in kept.levels.items() if other.option.after[name].level(street) < level]
        if lost and (group := position.edition[lost[0]].group):
            more = "more " if any(kept.level(s) < position[name].level(s) for s in position.edition.sets[group]) else ""
            return f"Selling {more}houses on {the_sets([group])} instead would cost {points(other.cost.value)}."
    best, *others = (plan_words(position, each.option, name) for each in ranked)
    for other, words in zip(ranked[1:], others, strict=True):
        if words != best:  # Plans can differ only in which street loses the odd house.
            cost = f"{sentence(points(other.cost.value))} worse" if other.cost.sign > 0 else "Nearly as good"
            return f"{cost}: {words}."
    return "There is no other sensible way." if ranked[0].option.steps and not others else ""
