"""A list of steps with one's own deeds, and the race between such lists that building and raising cash share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..engine import Estimate, Hold, Scenario, Simulator
from ..position import Action, PlanStep, Position, follow
from .race import Ranked, best_for


@dataclass(frozen=True)
class Plan:
    steps: tuple[PlanStep, ...]
    after: Position

    def then(self, action: Action, square: int) -> "Plan":
        step = PlanStep(action, square)
        return Plan((*self.steps, step), follow(self.after, [step]))


def gain_over_waiting(plans: Sequence[Ranked[Plan]]) -> Estimate:
    """Of the first, where doing nothing was among them."""
    return next(each.cost for each in plans if not each.option.steps)


def rank_plans(name: str, plans: Iterable[Plan], idle_rounds: int, simulator: Simulator) -> list[Ranked[Plan]]:
    """Plans that end the same way are one option. The player is held to each for `idle_rounds`."""
    distinct: dict[Position, Plan] = {}
    for plan in plans:
        distinct.setdefault(plan.after, plan)
    holds = {name: Hold(idle_rounds=idle_rounds)}
    return best_for(name, {plan: Scenario(plan.after, holds) for plan in distinct.values()}, simulator)
