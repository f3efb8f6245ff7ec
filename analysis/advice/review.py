"""A game's highlights. The evaluator puts forward a few of each kind, and rollouts choose among them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..engine import SIMULATOR, Estimate, Scenario, Simulator
from ..engine.evaluator import glance_at, was_trained_on
from ..play import events as e
from .slips import Slip, slip_in, unbuilt
from .standing import chances_once_settled
from .story import Cause, Entry, Step, Story, tell

HEARD, SLIPS_HEARD = 3, 5
WORTH_NAMING = 0.02


@dataclass(frozen=True)
class Highlight:
    step: Step
    player: str
    gain: Estimate


@dataclass(frozen=True)
class Review:
    """It `is_rough` where the evaluator was not trained for the game."""

    story: Story
    best_trade: Highlight | None
    luckiest: Highlight | None
    worst: tuple[Step, Slip] | None
    is_rough: bool


def review(log: Sequence[Entry], simulator: Simulator = SIMULATOR, player: str | None = None) -> Review:
    """The highlights are one `player`'s, or else anyone's."""
    story = tell(log)
    names = [player] if player else story.names
    if not log[-1].game.winner:  # So that it ends where /winodds stands.
        story = story.ending_at({n: each.value for n, each in chances_once_settled(log[-1].game, simulator).items()})
    positions = [entry.game.position for entry in log if len(entry.game.position.players) > 1]
    is_rough = 2 * sum(was_trained_on(Scenario(each)) for each in positions) < len(positions)
    decisions = [(step, name) for step in story.steps for name in step.by if name in names]
    trades = [(step, name) for step, name in decisions if isinstance(step.event, e.Traded)]
    luck = [step for step in story.steps if step.cause is Cause.LUCK and step.before != step.after]
    rolls = [step for step in luck if isinstance(step.event, e.Rolled)]
    lucky = [(step, max(names, key=step.change.__getitem__)) for step in rolls or luck]
    suspects = sorted(decisions, key=lambda each: -_seeming_cost(*each))[: HEARD if is_rough else SLIPS_HEARD]
    slips = [(step, slip) for step, name in suspects if (slip := _slip(step, name, simulator))]
    worst = max(slips, key=lambda each: each[1].cost.value, default=None)
    is_telling = worst and worst[1].cost.value > WORTH_NAMING
    return Review(story, _best(trades, simulator), _best(lucky, simulator), worst if is_telling else None, is_rough)


def _best(candidates: Iterable[tuple[Step, str]], simulator: Simulator) -> Highlight | None:
    found = []
    for step, name in sorted(candidates, key=lambda each: -each[0].change[each[1]])[:HEARD]:
        old, new = (
            chances_once_settled(game, simulator).get(name, Estimate(0, 0)) for game in (step.before, step.after)
        )
        found.append(Highlight(step, name, Estimate(new.value - old.value, max(old.margin, new.margin))))
    clear = [each for each in found if each.gain.sign > 0 and each.gain.value > WORTH_NAMING]
    return max(clear, key=lambda each: each.gain.value, default=None)


def _seeming_cost(step: Step, name: str) -> float:
    """A refusal changes nothing, so its cost is the deal's worth."""
    position, offer = step.before.outlook, step.before.offer
    if isinstance(step.event, e.Refused) and offer:
        return glance_at(position.trade(offer.trade))[name] - glance_at(position)[name]
    return -step.change[name]


def _slip(step: Step, name: str, simulator: Simulator) -> Slip | None:
    if isinstance(step.event, e.Rolled):
        return unbuilt(step.before, name, simulator)
    return slip_in(step.before, step.event, name, simulator)
