"""What the replies to a race between options share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from ...analysis.advice.race import Ranked
from ..reply import Reply
from .phrases import chance, sentence
from .view import endless, played_out

Option = TypeVar("Option")
SHOWN = 5


def with_the_rest(reply: Reply, ranked: Sequence[Ranked[Option]], words: Callable[[Option], str]) -> Reply:
    """The runners-up and what each would cost go under Details."""
    best, *others = ranked[:SHOWN]
    costs = [
        f"{sentence(words(each.option))}: {100 * max(each.cost.value, 0):.1f} ±{100 * each.cost.margin:.1f} worse."
        for each in others
    ]
    options = [
        {"option": words(each.option), "win": each.score.value, "cost": each.cost.value, "margin": each.cost.margin}
        for each in ranked
    ]
    first = f"{sentence(words(best.option))}: wins {chance(best.score)}."
    return replace(
        reply,
        notes=[*reply.notes, *endless(best.unfinished)],
        more=[first, *costs, *reply.more, *played_out(unfinished=best.unfinished)],
        data={**reply.data, "options": options, "too_close": any(each.cost.sign <= 0 for each in others)},
    )
