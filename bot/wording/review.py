"""The reply of /review. It is made to be shared, so it calls nobody "you" but the terminal's player."""

from collections.abc import Sequence
from typing import NamedTuple

from ...analysis.advice.review import Review
from ...analysis.advice.story import Cause, Entry, Step, Story
from ...analysis.play import encode_game, where_rolls_lead
from ...analysis.play import events as e
from ..charts import Line, Saga, Score, player_colour
from ..reading.review import Focus, Wanted
from ..reply import Button, Reply, Table
from ..storage import Change
from .hindsight import BEST_TRADE, WORST_DECISION, answer, signed, step_words
from .phrases import counted, points, sentence
from .slips import better
from .view import View

SURPRISING = 0.75  # Luck beyond this is more than anyone had to win or lose.
COLUMNS = "Skill is what a player's own decisions did for them, rivals is what the others' did, and fix is corrections."
METHOD = (
    "Figures are points of chance to win, from the evaluator, and each can be a few points off. A roll is credited "
    "with the best that could be made of it. The highlights were confirmed by playing them out."
)


class Moment(NamedTuple):
    title: str
    step: Step
    player: str
    gain: float
    words: str


def the_game(changes: Sequence[Change], entries: Sequence[Entry], review: Review, wanted: Wanted) -> Reply:
    story, winner, view = review.story, entries[-1].game.winner, View(entries[0].game.position, "me")
    moments = sorted(_moments(review, view), key=lambda each: each.step.entry)
    has_dice = any(isinstance(step.event, e.Rolled) for step in story.steps)
    notes = [] if has_dice else ["No rolls were recorded, so luck is only the payments and moves that were told of."]
    notes += ["The figures are rough for this table's board, rules or agreements."] if review.is_rough else []
    is_in_points = wanted.focus not in (Focus.RENT, Focus.TOP_RENT, Focus.COUNTS)
    if is_in_points and any(abs(story.total(name, Cause.LUCK)) > SURPRISING for name in story.names):
        notes.append("Points are chance to win, added up over the game, so luck and play can each pass 100 and cancel.")
    rows = []
    for name in story.names:
        (luck, decisions, corrections), own = (story.total(name, cause) for cause in Cause), sum(story.own(name))
        rows.append((view.short(name), *map(signed, (luck, own, decisions - own, corrections))))
    highlights = {each.title: f"{each.title}{_for_whom(view, each)}: {each.words}" for each in moments}
    headline, *details = answer(view, entries, story, highlights, wanted)
    return Reply(
        headline,
        details=details,
        chart=_picture(view, story, winner, moments),
        notes=notes,
        buttons=[Button(each.title, f"/game show? {encode_game(each.step.before)}") for each in moments],
        more=[
            f"{counted(len(entries) - 1, 'change')}. {COLUMNS}",
            METHOD,
        ],
        more_tables=[Table(("", "Luck", "Skill", "Rivals", "Fix"), rows)],
        data={
            "changes": len(entries) - 1,
            "story": [_story_of(story, name) for name in story.names],
            "winner": winner,
            "highlights": [
                {"title": each.title, "player": each.player, "gain": each.gain, "change": each.step.entry}
                for each in moments
            ],
            "turning_points": [each.step.entry for each in moments],
            "log": [
                {
                    "summary": change.summary,
                    "kind": "decision" if change.kind == "decision" else "correction",
                    "by": change.by,
                    "players": [{"name": name, "win": win} for name, win in chances.items()],
                }
                for change, chances in zip(changes, story.chances, strict=True)
            ],
        },
    )


def _for_whom(view: View, moment: Moment) -> str:
    """One player's roll is often another's luck, and one's purchase another's failure to bid."""
    if moment.title == WORST_DECISION:
        is_plain = moment.words.lower().startswith(f"{view.you(moment.player)} ".lower())
        return "" if is_plain else f", by {view.you(moment.player)}"
    event = moment.step.event
    return (
        f" for {view.you(moment.player)}"
        if isinstance(event, e.Rolled) and moment.gain > 0 and event.player != moment.player
        else ""
    )


def _story_of(story: Story, name: str) -> dict[str, object]:
    return {
        "name": name,
        "start": story.chances[0][name],
        "end": story.chances[-1][name],
        "luck": story.total(name, Cause.LUCK),
        "decisions": story.total(name, Cause.DECISION),
        "corrections": story.total(name, Cause.CORRECTION),
        "own_decisions": sum(story.own(name)),
    }


def _dodged(view: View, step: Step, lucky: str) -> str:
    """A quiet roll is lucky for the rent that it missed, which a rival of the `lucky` player would have had."""
    if not isinstance(roll := step.event, e.Rolled):
        return ""
    bills = {total: owed for total, (_, owed) in where_rolls_lead(step.before.position, roll.player).items() if owed}
    worst = max(bills.values(), key=lambda owed: owed.amount, default=None)
    if (
        sum(roll.dice) in bills
        or not worst
        or worst.creditor in (None, lucky)
        or worst.amount < view.position.edition.salary
    ):
        return ""
    return f" Another roll would have paid {view.you(str(worst.creditor))} {view.position.edition.money(worst.amount)}."


def _moments(review: Review, view: View) -> list[Moment]:
    moments = []
    is_a_roll = review.luckiest and isinstance(review.luckiest.step.event, e.Rolled)
    for title, best in {
        BEST_TRADE: review.best_trade,
        f"Luckiest {'roll' if is_a_roll else 'break'}": review.luckiest,
    }.items():
        if best:
            gain, whom = points(best.gain.value), view.you(best.player)
            worth = (
                f"{gain} better for {whom} than the average roll"
                if isinstance(best.step.event, e.Rolled)
                else f"worth {gain} to {whom}"
            )
            words = f"{step_words(best.step)}{_dodged(view, best.step, best.player)} That was {worth}."
            moments.append(Moment(title, best.step, best.player, best.gain.value, words))
    if review.worst:
        step, slip = review.worst
        who = view.you(slip.player)
        did = f"{sentence(who)} left houses unbuilt." if isinstance(step.event, e.Rolled) else step_words(step)
        did = "The same trade." if review.best_trade and review.best_trade.step is step else did
        words = f"{did} That cost {who} {points(slip.cost.value)}. It was better {better(slip)}."
        moments.append(Moment(WORST_DECISION, step, slip.player, -slip.cost.value, words))
    return moments


def _picture(view: View, story: Story, winner: str | None, moments: Sequence[Moment]) -> Saga:
    colours = {name: player_colour(seat) for seat, name in enumerate(story.names)}
    lines = [Line(view.short(n), tuple(100 * each[n] for each in story.chances), colours[n]) for n in story.names]
    scores = [
        Score(view.short(n), 100 * story.total(n, Cause.LUCK), 100 * sum(story.own(n)), colours[n]) for n in story.names
    ]
    flags = [(each.step.entry, f"{each.title}: {view.short(each.player)} {signed(each.gain)}") for each in moments]
    title = f"{sentence(view.you(winner))} won" if winner else "The game so far"
    return Saga(title, tuple(lines), tuple(flags), tuple(scores))
