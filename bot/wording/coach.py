"""The replies of /coach."""

from collections.abc import Sequence

from ...analysis.advice.coach import Coaching, Move, Purchase, Threat
from ...analysis.advice.deals import Deal
from ...analysis.advice.plan import Plan
from ...analysis.advice.reasons import Cause, Factor, Reason
from ...analysis.advice.trade import completed
from ...analysis.position import Trade
from ..reply import Button, Reply, Table
from .jail import way_out_words
from .offers import offering
from .phrases import chance, ordinal, percent, points, proper, sentence, signed_points
from .plans import plan_words
from .reasons import METHOD, factor_words, reason_words
from .view import View, endless, played_out

MOST_MOVES, MOST_REASONS = 3, 3


def coached(view: View, name: str, coaching: Coaching, *, asks_why: bool) -> Reply:
    moves = [(move, *_move(view, name, move)) for move in coaching.moves[:MOST_MOVES]]
    threats = [(threat, *_threat(view, name, threat)) for threat in coaching.threats]
    reasons = _telling(coaching, name)
    sentences = [reason_words(view, reason, name) for reason in reasons] or ["No one thing stands out yet."]
    buttons = [Button(label, line) for *_, label, line in (*moves, *threats[:1])]
    standing, tables = _standing(view, name, coaching), []
    if asks_why:
        headline, details = f"{standing} Here is why.", sentences
    else:
        headline = moves[0][1] if moves else view.to(name, "roll on: no deal or building would help just now.")
        feared = threats[0][0].danger if threats else None
        unsaid = [words for reason, words in zip(reasons, sentences, strict=False) if not _is_same(reason, feared)]
        details = [standing, *unsaid[:1], *(f"Watch out: {words}" for _, words, *_ in threats[:1])]
        tables = [Table(("Move", "Points"), [(label, _gain(move)) for move, _, label, _ in moves])] if moves else []
        buttons.append(Button("Why?", view.line("coach", f"{view.writer.name(name)} why")))
    return Reply(
        headline,
        details,
        tables,
        notes=endless(coaching.odds.unfinished),
        buttons=buttons,
        more=[
            f"Chance to win: {chance(coaching.odds.chances[name])}.",
            *(f"{words} ({_gain(move)})" for move, words, *_ in moves),
            *(f"Threat: {words}" for _, words, *_ in threats),
            *(
                f"{sentence(factor_words(view, each.factor))}: {signed_points(each.worth)}."
                for each in coaching.reasons
            ),
            f"A deal's gain is over how things stand, and any other move's is over not making it. {METHOD}",
            *played_out(unfinished=coaching.odds.unfinished),
        ],
        data={
            "name": name,
            "win": coaching.odds.chances[name].value,
            "moves": [{"line": line, "gain": move.gain} for move, *_, line in moves],
            "threats": [{"line": line, "change": threat.change} for threat, *_, line in threats],
            "reasons": sentences,
        },
    )


def _standing(view: View, name: str, coaching: Coaching) -> str:
    chances = {each: estimate.value for each, estimate in coaching.odds.chances.items()}
    place = 1 + sum(percent(each) != percent(chances[name]) and each > chances[name] for each in chances.values())
    return f"{sentence(view.does(name, 'are', 'is'))} at {percent(chances[name])}, {ordinal(place)} of {len(chances)}."


def _telling(coaching: Coaching, name: str) -> Sequence[Reason]:
    """First those that explain why the chance is above an even share, or below it."""
    is_ahead = coaching.odds.chances[name].value > 1 / len(coaching.odds.chances)
    distinct = {(each.factor.cause, each.factor.who): each for each in reversed(coaching.reasons)}.values()
    largest = [each for each in coaching.reasons if each in distinct]
    alike = [each for each in largest if (each.worth.value > 0) == is_ahead]
    against = [each for each in largest if each not in alike]
    return [*alike[: MOST_REASONS - bool(against)], *against][:MOST_REASONS]


def _is_same(reason: Reason, danger: Trade | Reason | None) -> bool:
    if isinstance(danger, Trade):
        return reason.factor.cause is Cause.DEAL and {reason.factor.who, reason.factor.other} == set(danger.parties)
    return reason == danger


def _gain(move: Move) -> str:
    return f"+{100 * move.gain:.0f}" if move.gain >= 0.005 else "<1"


def _move(view: View, name: str, move: Move) -> tuple[str, str, str]:
    """What to do, its button's label, and the line that tells more."""
    action, edition, who = move.action, view.position.edition, view.writer.name(name)
    if isinstance(action, Deal):
        trade = action.trade
        gets = [edition[deed].short for deed in sorted(trade.received_by(name))]
        label = (
            f"Trade for {gets[0]}"
            if gets
            else f"Sell to {proper(next(each for each in trade.parties if each != name))}"
        )
        return offering(view, action), label, view.line("trade", view.writer.trade(trade))
    if isinstance(action, Plan):
        label = "Build" if action.after[name].levels != view.position[name].levels else "Unmortgage"
        left = view.position.edition.money(action.after[name].cash)
        return (
            view.to(name, f"{plan_words(view.position, action, name)}, keeping {left}."),
            label,
            view.line("build", who),
        )
    if isinstance(action, Purchase):
        square = edition[action.deed]
        line = view.line("bid", f"{who}, {view.writer.square(action.deed)}")
        return view.to(name, f"buy {square.short} for {edition.money(square.price)}."), f"Buy {square.short}", line
    words, label = way_out_words(view.position, name, action)
    return view.to(name, f"{words}."), label, view.line("jail", who)


def _threat(view: View, name: str, threat: Threat) -> tuple[str, str, str]:
    if isinstance(danger := threat.danger, Reason):
        return reason_words(view, danger, name, opens=False), "The danger", view.line("risk", view.writer.name(name))
    sets = tuple(group for _, group in completed(view.position, danger))
    words = factor_words(view, Factor(Cause.DEAL, danger.parties[0], sets, danger.parties[1]))
    cost = f"{words}, which would cost {view.you(name)} {points(threat.change)}."
    return cost, "Their trade", view.line("trade", view.writer.trade(danger))
