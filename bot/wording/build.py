"""The replies of /build."""

from collections.abc import Sequence

from ...analysis.advice.plan import Plan
from ...analysis.advice.race import Ranked
from ...analysis.advice.risk import Risk
from ...analysis.board import HOTEL
from ..reply import Reply
from .options import compared, plan_data, plan_events, plan_table, plan_words
from .phrases import at_level, counted, listed, sentence
from .view import View

RISK_TURNS = 2
SHORTAGE = 6


def plans(view: View, name: str, ranked: Sequence[Ranked[Plan]], risk: Risk, out_of_reach: Sequence[int]) -> Reply:
    position, money = view.position, view.position.edition.money
    plan, player = ranked[0].option, ranked[0].option.after[name]
    if plan.steps:
        advice = f"{plan_words(position, plan, name)}, keeping {money(player.cash)}."
    elif not any(position.edition[members[0]].house_cost for members in position.whole_sets(name)):
        advice = "there is nothing to build on, as that takes a whole set."
    else:
        advice = f"build nothing now, and keep {money(player.cash)}."
    details = [
        f"In the next {RISK_TURNS} turns, the chance of owing over {money(player.cash)} in rent is {risk.short:.0%}."
    ]
    if out_of_reach:
        details.insert(0, f"{sentence(listed(map(at_level, out_of_reach)))} on each street cannot be afforded now.")
    if HOTEL - 1 in player.levels.values() and plan.after.bank_houses <= SHORTAGE:
        details.append(
            f"The bank is left with {counted(plan.after.bank_houses, 'house')}, and each hotel would hand it four more."
        )
    return compared(
        view.to(name, advice),
        ranked,
        lambda each: plan_words(position, each, name) or "build nothing",
        details=details,
        tables=plan_table(position, plan, name, every_step=False),
        buttons=view.we_did_this(*plan_events(position, plan, name), cash_after=(name, player.cash))
        if plan.steps
        else [],
        data=plan_data(plan, name) | {"short": risk.short},
    )
