"""A list of steps with one's own deeds, and the race between such lists that building and raising cash share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..engine import Estimate, Hold, Scenario, Simulator
from ..markov import chain_for
from ..position import Action, PlanStep, Position, follow
from .race import Ranked, best_for


@dataclass(frozen=True)
class Plan:
    steps: tuple[PlanStep, ...]
    after: Position

    def then(self, action: Action, square: int) -> "Plan":
        step = PlanStep(action, square)
        return Plan((*self.steps, step), follow(self.after, [step]))


def spare_deeds(position: Position, name: str) -> list[int]:
    """Unmortgaged deeds outside whole colour sets, the least income for the loan first."""
    player, edition, chain = position[name], position.edition, chain_for(position.edition)
    kept = {deed for members in position.whole_sets(name) for deed in members if edition[deed].house_cost}
    spare = sorted(player.deeds - player.mortgaged - kept)
    return sorted(spare, key=lambda deed: chain.income(deed, position.rent(deed)) / edition[deed].loan)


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
