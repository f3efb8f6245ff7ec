"""What a review says first: the answer to whatever was asked about the game."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ...analysis.advice.story import Cause, Entry, Step, Story
from ...analysis.advice.tally import places, rents, travels
from ...analysis.board import IN_JAIL
from ...analysis.play import apply
from ...analysis.play import events as e
from ..reading.review import Focus, Wanted
from .game import new_debt
from .phrases import counted, deed_names, listed, ordinal, percent, sentence
from .receipt import Receipt
from .view import View

BEST_TRADE, WORST_DECISION = "Best trade", "Worst decision"


def answer(view: View, log: Sequence[Entry], story: Story, highlights: Mapping[str, str], wanted: Wanted) -> list[str]:
    """The headline, and the lines under it. `highlights` are by title."""
    focus, name, rest = wanted.focus, wanted.player, list(highlights.values())
    whose = f" of {view.your(name)}{'s' if name == view.me else ''}" if name else ""
    if wanted.squares and focus is not Focus.COUNTS:
        return [_one_move(view, story, wanted), *rest]
    if focus in (Focus.MISTAKES, Focus.TRADES):
        title, none = (
            (WORST_DECISION, f"I found no decision{whose} that clearly cost more than a point or two.")
            if focus is Focus.MISTAKES
            else (BEST_TRADE, f"I found no trade{whose} that clearly paid.")
        )
        return [highlights.get(title, none), *(words for each, words in highlights.items() if each != title)]
    if focus in (Focus.RENT, Focus.TOP_RENT):
        return _rents(view, log, story, wanted)
    if focus is Focus.COUNTS:
        return _counts(view, log, story, wanted)
    if focus is Focus.PLACES:
        return [_places(view, log, story), *rest]
    if focus is Focus.LUCK:
        outcome = [] if name not in (None, log[-1].game.winner) else [_outcome(view, story, log[-1].game.winner)]
        return [_luck(view, story, name), *outcome, *rest]
    if name:
        stands = "came" if log[-1].game.winner else "stand" if name == view.me else "stands"
        place = ordinal(places(log, story.chances[-1]).index(name) + 1)
        return [f"{sentence(view.you(name))} {stands} {place}. {_luck(view, story, name)}", *rest]
    return [_outcome(view, story, log[-1].game.winner), *(rest or ["Nothing stood out."])]


def signed(change: float) -> str:
    return f"{round(100 * change):+}".replace("-", "−") if round(100 * change) else "0"


def _outcome(view: View, story: Story, winner: str | None) -> str:
    leader = winner or max(story.names, key=story.chances[-1].__getitem__)
    own, was_stopped = sum(story.own(leader)), any(isinstance(step.event, e.Stopped) for step in story.steps)
    parts = {
        "luck": story.total(leader, Cause.LUCK),
        "good play": own,
        "the others' play": story.total(leader, Cause.DECISION) - own,
        "the early stop" if was_stopped else "corrections": story.total(leader, Cause.CORRECTION),
    }
    causes = [
        cause for cause in sorted(parts, key=lambda c: -parts[c]) if parts[cause] > max(0.02, max(parts.values()) / 2)
    ]
    standing = (
        "won" if winner else f"{'lead' if leader == view.me else 'leads'} at {percent(story.chances[-1][leader])}"
    )
    told = f"{sentence(view.you(leader))} {standing}"
    if len(causes) > 1:
        causes += [cause for cause in parts if parts[cause] < -0.1]  # Or else the sum would puzzle.
        return f"{told}. In points, that is {listed(f'{signed(parts[cause])} from {cause}' for cause in causes)}."
    return f"{told}, mostly through {causes[0]}." if causes else f"{told}."


def _one_move(view: View, story: Story, wanted: Wanted) -> str:
    """Of the kind asked about, with the most of the deeds named. A trade and a purchase can stand for each other."""
    deeds, kinds = {*wanted.squares}, (e.Traded, e.Bought) if wanted.move in (e.Traded, e.Bought) else wanted.move
    moves = [
        step
        for step in story.steps
        if isinstance(step.event, kinds)
        and deeds & _deeds_of(step.event)
        and step.by
        and wanted.player in (None, *step.by)
    ]
    if not moves:
        return f"I have no such move on record for {deed_names(view.position.edition, deeds)}."
    step = max(reversed(moves), key=lambda each: (type(each.event) is wanted.move, len(deeds & _deeds_of(each.event))))
    changes = listed(f"{signed(step.change.get(name, 0))} for {view.you(name)}" for name in step.by)
    return f"{step_words(step)} By a quick estimate, in points, that was {changes}."


def _deeds_of(event: e.Event) -> set[int]:
    if isinstance(event, e.Traded):
        return {*event.trade.squares}
    return {*(event.levels if isinstance(event, e.Built) else vars(event)["deeds"])}


def step_words(step: Step) -> str:
    after, effects = apply(step.before, step.event)
    return f"{Receipt(effects, 'me', turns=False).story} {new_debt(step.before, after, 'me')}".strip()


def _luck(view: View, story: Story, name: str | None) -> str:
    luck = {each: story.total(each, Cause.LUCK) for each in story.names}
    best, worst = (pick(luck, key=luck.__getitem__) for pick in (max, min))
    if signed(luck[best]) == signed(luck[worst]) and not name:
        return "Luck has favoured nobody."
    if not name:
        return (
            f"{sentence(view.you(best))} had the best of the luck, at {signed(luck[best])} points, "
            f"and {view.you(worst)} the worst, at {signed(luck[worst])}."
        )
    rank = {best: ", the best at the table", worst: ", the worst at the table"} if round(100 * luck[name]) else {}
    return (
        f"{sentence(view.your(name))} luck came to {signed(luck[name])} points{rank.get(name, '')}. "
        f"{sentence(view.your(name))} own decisions came to {signed(sum(story.own(name)))}."
    )


def _rents(view: View, log: Sequence[Entry], story: Story, wanted: Wanted) -> list[str]:
    every, money, name = rents(log), view.position.edition.money, wanted.player
    if not (own := [each for each in every if name in (None, each.payer, each.payee)]):
        return [f"No rent{f' of {view.your(name)}' if name and name != view.me else ''} is on record as paid in cash."]
    paid = {name: sum(each.amount for each in every if each.payer == name) for name in story.names}
    collected = {name: sum(each.amount for each in every if each.payee == name) for name in story.names}

    def most(counts: Mapping[str, int]) -> str:
        return sentence(listed(view.you(each) for each in story.names if counts[each] == max(counts.values())))

    told = {
        each: f"{sentence(view.you(each))} paid {money(paid[each])} in rent, and collected {money(collected[each])}."
        for each in story.names
    }
    if wanted.focus is Focus.TOP_RENT:
        top = max(own, key=lambda each: each.amount)
        payer, payee = view.you(str(top.payer)), view.you(str(top.payee))
        first = f"The biggest rent paid was {money(top.amount)}, by {payer} to {payee}."
    elif wanted.pair:
        one, other = wanted.pair
        there, back = (
            sum(r.amount for r in every if (r.payer, r.payee) == way) for way in [(one, other), (other, one)]
        )
        first = f"{sentence(view.you(one))} paid {view.you(other)} {money(there)} in rent, and got {money(back)} back."
    elif name:
        first = told.pop(name)
    else:
        first = f"{most(paid)} paid the most rent, {money(max(paid.values()))}. "
        first += f"{most(collected)} collected the most, {money(max(collected.values()))}."
    return [first, *told.values(), "Rent that was owed but never paid in cash is left out."]


def _counts(view: View, log: Sequence[Entry], story: Story, wanted: Wanted) -> list[str]:
    every, edition = travels(log), view.position.edition

    def told(name: str) -> str:
        own, who = every[name], sentence(view.you(name))
        if wanted.squares:
            times = Counter[str]()
            for square in wanted.squares:  # Three share the name of a deck.
                times[edition[square].short] += own.landings[square]
            return f"{who} landed on {listed(f'{site} {_times(count)}' for site, count in times.items())}."
        return (
            f"{who} went to jail {_times(own.landings[IN_JAIL])}, passed Go {_times(own.salaries)}, and threw "
            f"{counted(own.doubles, 'double')} in {counted(own.rolls, 'roll')}."
        )

    return [*map(told, sorted(story.names, key=lambda name: name != wanted.player)), "Only what was recorded counts."]


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _places(view: View, log: Sequence[Entry], story: Story) -> str:
    order = ", ".join(f"{ordinal(n)} {view.you(name)}" for n, name in enumerate(places(log, story.chances[-1]), 1))
    return f"{'The finish' if log[-1].game.winner else 'As things stand, by chance to win'}: {order}."
