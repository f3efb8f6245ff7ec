"""The replies of /raise."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ...analysis.advice.plan import Plan
from ...analysis.advice.race import Ranked
from ...analysis.errors import IllegalError
from ...analysis.play import Due, Wait, after_all, step_events
from ...analysis.play import events as e
from ...analysis.position import Trade, Transfer
from ..reply import Button, Reply
from .game import new_debt
from .options import with_the_rest
from .phrases import deed_names, points, sentence, the_sets
from .plans import plan_data, plan_table, plan_words
from .view import View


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


def unpayable(view: View, name: str, debt: int, creditor: str | None, notes: Sequence[str]) -> Reply:
    money, most = view.position.edition.money, view.position.can_raise(name)
    return Reply(
        view.to(
            name,
            f"it cannot be paid. Selling and mortgaging everything makes {money(most)}, which is "
            f"{money(debt - most)} short.",
        ),
        details=[
            "Only a trade that brings in the rest avoids bankruptcy."
            + (" With none, send this:" if view.recorded else "")
        ],
        notes=notes,
        examples=[f"/game {view.writer.event(e.WentBust(name, creditor))}"] if view.recorded else [],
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
        yield from (replace(each, label=f"Mortgage {names} and pay") for each in view.we_did_this(*events))
    if due.creditor:
        gift = view.writer.trade(Trade([Transfer(name, due.creditor, deeds)]))
        yield Button(f"Judge giving {names}", f"/trade {gift} instead of the rent")


def ways_to_pay(view: View, name: str, debt: int, creditor: str | None, ranked: Sequence[Ranked[Plan]]) -> Reply:
    position, money = view.position, view.position.edition.money
    plan = ranked[0].option
    left = plan.after[name].cash
    events = [*step_events(position, name, plan.steps), e.Paid(name, creditor, debt)]
    steps = plan_words(position, plan, name) or "use the cash in hand"
    reply = Reply(
        view.to(name, f"{steps}. That pays {money(debt)} and leaves {money(left)}."),
        details=list(filter(None, [_next_debt(view, events), _why(view, name, ranked)])),
        tables=plan_table(position, plan, name),
        buttons=view.we_did_this(*events, cash_after=(name, left)),
        data=plan_data(plan, name) | {"payable": True, "debt": debt},
    )
    return with_the_rest(reply, ranked, lambda each: plan_words(position, each, name) or "pay in cash")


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
