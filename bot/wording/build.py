"""The replies of /build."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...analysis.advice.plan import Plan, gain_over_waiting
from ...analysis.advice.race import Ranked
from ...analysis.advice.reasons import Cause, Factor, about_to_pass
from ...analysis.advice.risk import Risk
from ...analysis.advice.stopping import Limit, Stop, buildings_of
from ...analysis.board import HOTEL, Group
from ...analysis.play import step_events
from ...analysis.position import Action
from ..reply import Button, Reply
from .options import with_the_rest
from .phrases import counted, listed, percent, points, the_sets
from .plans import instead, its_price, plan_data, plan_table, plan_words
from .reasons import factor_words
from .view import View

RISK_TURNS = 2
SLIGHT = 0.005  # A gain that does not show in whole points.


@dataclass(frozen=True)
class Outcome:
    """The `chosen` plan is the best, unless the asker set a target. `out_of_reach` words what they cannot afford."""

    ranked: Sequence[Ranked[Plan]]
    chosen: Ranked[Plan]
    stop: Stop | None
    risk: Risk
    out_of_reach: Sequence[str] = ()


def plans(view: View, name: str, outcome: Outcome) -> Reply:
    position, money, plan = view.position, view.position.edition.money, outcome.chosen.option
    cash, buttons = plan.after[name].cash, []
    has_a_set = any(position.edition[members[0]].house_cost for members in position.whole_sets(name))
    if plan.steps:
        advice = f"{plan_words(position, plan, name)}, keeping {money(cash)}."
        if outcome.chosen is outcome.ranked[0] and outcome.stop and gain_over_waiting(outcome.ranked).value < SLIGHT:
            advice = f"either wait, or {advice}"
        buttons = view.we_did_this(*step_events(position, name, plan.steps), cash_after=(name, cash))
    elif has_a_set:
        advice = f"build nothing now, and keep {money(cash)}."
    else:
        advice = "there is nothing to build on, as that takes a whole set."
        buttons = [Button("Find a deal", view.line("deals", view.writer.name(name)))]
    if outcome.chosen.cost.sign > 0:
        advice = f"for that, {advice}"
        buttons.append(Button("The best plan", view.line("build", view.writer.name(name))))
    danger = f"In the next {RISK_TURNS} turns, the chance of owing over {money(cash)} is {percent(outcome.risk.short)}."
    lines = [_why(view, name, outcome), _why_stop(view, name, outcome) if has_a_set else ""]
    lines += _other_ways(view, name, outcome) if outcome.chosen is outcome.ranked[0] else []
    lifting = [each for each in outcome.ranked if any(step.action is Action.UNMORTGAGE for step in each.option.steps)]
    lines += ["Lifting a mortgage does no better."] if lifting and not plan.steps else []
    reply = Reply(
        view.to(name, advice),
        details=[*filter(None, lines), *([danger] if outcome.risk.short else [])],
        tables=plan_table(position, plan, name),
        buttons=buttons,
        data=plan_data(plan, name) | {"short": outcome.risk.short},
    )
    return with_the_rest(reply, outcome.ranked, lambda each: plan_words(position, each, name) or "build nothing")


def _why(view: View, name: str, outcome: Outcome) -> str:
    best, chosen, position = outcome.ranked[0], outcome.chosen, view.position
    if chosen.cost.sign > 0:
        better = plan_words(position, best.option, name) or "build nothing"
        return f"But it is {points(chosen.cost.value)} better to {better}."
    if not chosen.option.steps:
        return ""
    gain, after = gain_over_waiting(outcome.ranked).value - chosen.cost.value, chosen.option.after
    built = _sets_built_on(chosen.option)
    passing = [
        f"{view.does(rival, 'are', 'is')} about to pass {the_sets([group])}"
        for rival in position.names
        for group in about_to_pass(after, rival, name)
        if rival != name and group in built
    ]
    worth = f"That gains {points(gain)} over waiting" if gain >= SLIGHT else "Waiting is nearly as good"
    return f"{worth}: {passing[0]}." if passing and gain >= SLIGHT else f"{worth}."


def _sets_built_on(plan: Plan) -> set[Group | None]:
    return {plan.after.edition[step.square].group for step in plan.steps if step.action is Action.BUILD}


def _other_ways(view: View, name: str, outcome: Outcome) -> Iterator[str]:
    """The best plans that build with no loan, and on other sets, where the best of all does not."""
    position, best = view.position, outcome.chosen.option

    def borrows(plan: Plan) -> bool:
        return any(step.action is Action.MORTGAGE for step in plan.steps)

    building = [each for each in outcome.ranked if _sets_built_on(each.option)]
    unborrowed = next((each for each in building if borrows(best) and not borrows(each.option)), None)
    elsewhere = next(
        (each for each in building if _sets_built_on(best) and not _sets_built_on(each.option) & _sets_built_on(best)),
        None,
    )
    if unborrowed:
        yield instead("With cash alone", position, unborrowed, name)
    if elsewhere and elsewhere is not unborrowed:
        sets = the_sets(sorted(filter(None, _sets_built_on(elsewhere.option))))
        yield f"Building on {sets} instead {its_price(elsewhere)}."


def _why_stop(view: View, name: str, outcome: Outcome) -> str:
    after, stop = outcome.chosen.option.after, outcome.stop
    if outcome.out_of_reach:
        return f"Cash, spare mortgages and the bank's houses do not reach {listed(outcome.out_of_reach, 'or')}."
    if stop is None:
        return "That is as far as you asked to go."
    if further := stop.further:
        more = buildings_of(further.option.after, name) - buildings_of(after, name)
        verdict = f"cost {points(further.cost.value)}" if further.cost.sign > 0 else "do no better"
        return f"Building {more} more would {verdict}: {_drawback(view, name, further.option, outcome)}."
    return {
        Limit.CHOICE: "The plans that spend more do no better.",
        Limit.FULL: "There is nothing more to build.",
        Limit.SHORTAGE: "The bank has no more to sell.",
        Limit.CASH: "Cash and spare mortgages buy no more.",
        Limit.ASKED: "One more would break the limit that you set.",
    }[stop.limit]


def _drawback(view: View, name: str, further: Plan, outcome: Outcome) -> str:
    """What else is different about the larger plan."""
    now, then = outcome.chosen.option.after, further.after
    edition = then.edition
    if then.bank_houses > now.bank_houses and now.bank_houses < 2 * (HOTEL - 1):
        return f"hotels give the bank {counted(then.bank_houses - now.bank_houses, 'house')} back for rivals"
    if pledged := then[name].mortgaged - now[name].mortgaged:
        deeds = edition[min(pledged)].short if len(pledged) == 1 else counted(len(pledged), "deed")
        return (
            f"it leaves {deeds} mortgaged"
            if pledged <= view.position[name].mortgaged
            else f"it takes mortgaging {deeds}"
        )
    ahead = [Factor(Cause.AHEAD, name, (g,), n) for n in then.names if n != name for g in about_to_pass(then, name, n)]
    left = f"it leaves {edition.money(then[name].cash)}"
    return f"{left}, and {factor_words(view, ahead[0])}" if ahead else left
