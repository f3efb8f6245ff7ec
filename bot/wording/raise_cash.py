"""The replies of /raise."""

from collections.abc import Sequence

from ...analysis.advice.plan import Plan
from ...analysis.advice.race import Ranked
from ...analysis.play import events as e
from ..reply import Button, Reply
from .options import compared, plan_data, plan_events, plan_table, plan_words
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
        details=["Only a trade that brings in the rest avoids bankruptcy."],
        notes=notes,
        examples=[f"/game {view.writer.event(e.WentBust(name, creditor))}"] if view.recorded else [],
        buttons=[Button("Find a deal", view.line("deals", view.writer.name(name)))],
        data={"steps": [], "cash_after": None, "payable": False, "debt": debt, "shortfall": debt - most},
    )


def ways_to_pay(view: View, name: str, debt: int, creditor: str | None, ranked: Sequence[Ranked[Plan]]) -> Reply:
    position, money = view.position, view.position.edition.money
    plan = ranked[0].option
    left = plan.after[name].cash
    events = [*plan_events(position, plan, name), e.Paid(name, creditor, debt)]
    return compared(
        view.to(
            name,
            f"{plan_words(position, plan, name) or 'use the cash in hand'}. That pays {money(debt)} and leaves "
            f"{money(left)}.",
        ),
        ranked,
        lambda each: plan_words(position, each, name) or "pay in cash",
        tables=plan_table(position, plan, name, every_step=len(plan.steps) <= 15),
        buttons=view.we_did_this(*events, cash_after=(name, left)),
        data=plan_data(plan, name) | {"payable": True, "debt": debt},
    )
