"""/next: where a token will be, and its chance to hit some squares on the way."""

import numpy as np

from ...analysis.board import GO, GO_TO_JAIL, IN_JAIL, JAIL_TURNS, PLACES
from ...analysis.markov import MOST_STEPS, Step, hit_chance, odds_after
from ..charts import HeatMap, Spread
from ..reading.errors import ReadingError
from ..reading.nouns import one_square
from ..reading.reader import Reader
from ..reading.terms import Term, Terms, all_squares, ask_for_unit, read_terms
from ..reading.vocabulary import Say
from ..reading.writing import square_words
from ..reply import Button, Chart, Press, Reply, Table
from .ask import Ask
from .wording import board_notes, counted, line_for, marked, names_of, policy_button, squares_data

SHOWN, FRAMES = 8, 10
AIMING = ("land", "hit", "reach", "get", "chance", "odds")


def run(ask: Ask) -> Reply:
    reader = ask.board_reader()
    wants = (
        Term.POLICY,
        Term.WHAT_IF,
        Term.START,
        Term.SETS,
        Term.SQUARES,
        Term.JAIL_TURN,
        Term.MONEY,
        Say.ROLLS,
        Say.TURNS,
    )
    terms = read_terms(reader, *wants, idle="once roll turn reach reaching", chatty=ask.chatty)
    variant, edition, chain = terms.variant, reader.edition, terms.variant.chain
    ask_for_unit(reader, terms, "rolls", "turns")
    if len(terms.counts) > 1:
        raise ReadingError("Count in rolls or in turns, not both.")
    step, steps = (Step.TURN if Say.TURNS in terms.counts else Step.ROLL), next(iter(terms.counts.values()), 1)
    jail_turn, start = terms.jail_turn or 1, _start(ask, reader, terms)
    if not 1 <= steps <= MOST_STEPS or jail_turn > JAIL_TURNS:
        raise ReadingError(
            f"I can look 1 to {MOST_STEPS} {step}s ahead, and a stay in jail is at most {JAIL_TURNS} turns."
        )
    targets = all_squares(reader, terms)
    history = odds_after(chain, start, steps, step, jail_turn)
    odds, origin, horizon = history[-1], edition[start].short, counted(steps, step)
    ranked = [place for place in sorted(range(PLACES), key=lambda place: -round(odds[place], 12)) if odds[place]]
    data: dict[str, object] = {
        "squares": squares_data(edition, odds),
        "from": start,
        "steps": steps,
        "unit": step.value,
    }
    headline = (
        f"After {horizon} from {origin}, the likeliest place is {edition[ranked[0]].name}: {odds[ranked[0]]:.1%}."
    )
    if targets:
        data["hit"] = hit = hit_chance(chain, start, targets, steps, step, jail_turn)
        goal = names_of(edition, terms.sets, targets, "or")
        headline = f"From {origin}, the chance of resting on {goal} within {horizon} is {hit:.1%}."
    rows = [
        (marked(edition[p].short, p in targets), f"{odds[p]:.2%}")
        for p in ranked
        if p in ranked[:SHOWN] or p in targets
    ]
    chart: Chart = HeatMap(f"After {horizon}, %", f"From {origin}", edition, tuple(odds), frozenset(targets))
    if steps > 1:
        moments = sorted(
            {*range(1, min(steps, 5) + 1), *np.geomspace(min(steps, 5), steps, FRAMES - 4).round().astype(int).tolist()}
        )
        chart = Spread(
            f"From {origin}", edition, tuple((counted(n, step), tuple(history[n])) for n in moments), frozenset(targets)
        )
    where = f"from in jail, turn {jail_turn}" if start == IN_JAIL else f"from {square_words(edition, start)}"
    goals = ", ".join("in jail" if target == IN_JAIL else square_words(edition, target) for target in targets)
    others = [counted(steps + 1, step)] * (steps < MOST_STEPS) + [
        counted(steps, "roll" if step is Step.TURN else "turn")
    ]
    return Reply(
        headline,
        tables=[Table((f"After {horizon}", "Chance"), rows)],
        chart=chart,
        notes=board_notes(reader, variant),
        buttons=[
            *(Button(other, line_for("next", variant, where, other, goals), Press.REPLACE) for other in others),
            policy_button("next", variant, where, horizon, goals),
        ],
        data=data,
    )


def _start(ask: Ask, reader: Reader, terms: Terms) -> int:
    if terms.start is None and terms.squares and not any(token.word.startswith(AIMING) for token in reader.tokens):
        first = terms.squares[0]
        if not (terms.sets or terms.squares[1:]):
            typed = reader.typed(first.span)
            reader.ask(f"Start from {typed}, or land on it?", first.span, [f"from {typed}", f"land on {typed}"])
        reader.notes.append("Took the first square named as the start.")
        terms.start = one_square(reader, terms.squares.pop(0))
    if terms.start is None and terms.jail_turn:
        return IN_JAIL
    if terms.start is None:
        scope = ask.channel_reader(ask.channel()).scope
        start = scope.position[scope.me].square if scope.position and scope.me in scope.players else GO
        reader.notes.append(f"Assumed a start from {reader.edition[start].name}; say “from” for another.")
        return start
    if terms.start == GO_TO_JAIL and terms.variant.stages.go_to_jail:
        reader.notes.append("A token on Go to Jail is In Jail.")
        return IN_JAIL
    return terms.start
