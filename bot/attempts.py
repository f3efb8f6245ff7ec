"""What one command makes of a line, with any refusal as a reply."""

import re
from contextlib import suppress
from dataclasses import replace

from ..analysis.errors import IllegalError, MonopolyError
from .answer import Answer
from .commands import COMMANDS
from .commands.ask import Ask
from .commands.outcomes import Referral, Simulation
from .reading.errors import AmbiguousError
from .reply import Press, Reply
from .wording.refusal import refusal_of

PLAUSIBLE = 0.4  # Set on lines that were not trained on, as docs/reading.md describes.
MOST_OFFERED = 4
FITS_A_BUTTON = 50  # Characters, on a phone.
TOPICS = {
    "game": "show owner player bank worth rent sets lift repairs roll turn tax recorded".split(),
    "houses": ["cost", "odd"],
}


def with_topic(ask: Ask, name: str) -> Ask:
    """`/game owner? baltic` names its topic. In loose words, the model finds it."""
    topic, mark, rest = ask.query.partition("?")
    if mark and topic.lower() in TOPICS.get(name, ()):
        return replace(ask, label=f"{name}.{topic.lower()}", query=rest)
    if name in TOPICS and re.search(
        r"\?|^(?:who|wh?at|which|where|how|show|is|are|does)|cost|odd|worth|price", ask.query.lower()
    ):
        chances = labels_of(ask)
        own = {label: chance for label, chance in chances.items() if label.partition(".")[0] == name}
        best = max(own, key=own.__getitem__)
        if own[best] > (PLAUSIBLE if name == "game" else 0):
            return replace(ask, label=best)
    return replace(ask, label=name)


def answer_to(ask: Ask) -> Answer:
    """A question back offers only the readings that work. If none does, the first one's refusal says why."""
    answer = _run(ask)
    error = answer.error
    if not isinstance(error, AmbiguousError) or may_change(ask) or len(error.readings) > MOST_OFFERED:
        return answer
    tried = {each: _run(replace(ask, query=each.query, before=None, chatty=False)) for each in error.readings}
    if working := [reading for reading, each in tried.items() if not each.refused]:
        return _refusing(ask, AmbiguousError(str(error), working, error.examples))
    return next(iter(tried.values()), answer)


def may_change(ask: Ask) -> bool:
    return ask.label in COMMANDS and COMMANDS[ask.label].changes


def _refusing(ask: Ask, error: MonopolyError) -> Answer:
    command = ask.label.partition(".")[0]
    players = ["me"]
    with suppress(MonopolyError):  # The error may be that the game cannot be read.
        players += sheet.position.names if (sheet := ask.channel().sheet) else ()
    opening = ask.line_for("") if command in TOPICS else ""
    reply = refusal_of(error, command, opening, players)
    ways_on = [button for button in ask.offered if button.press is Press.CHOOSE]
    in_full = [f"{button.label}." for button in ways_on if len(button.label) > FITS_A_BUTTON]
    reply = replace(reply, details=[*reply.details, *in_full], buttons=[*ways_on, *reply.buttons])
    was_read = isinstance(error, IllegalError) and ask.understood and not may_change(ask)
    return Answer(command, reply, error=error, ruled_out=ask.understood[-1] if was_read else None)


def _run(ask: Ask) -> Answer:
    try:
        outcome = COMMANDS[ask.label.partition(".")[0]].module.run(ask)
    except MonopolyError as error:
        return _refusing(ask, error)
    return answer_of(ask, outcome)


def answer_of(ask: Ask, outcome: Reply | Simulation | Referral) -> Answer:
    command = ask.label.partition(".")[0]
    if isinstance(outcome, Referral):
        referred = replace(ask, label=outcome.command, query=outcome.query, before=None, chatty=False)
        return _run(referred).adding(outcome.buttons, outcome.notes)
    line, pinned = (each[-1] if each else None for each in (ask.understood, ask.pinned))
    return Answer(command, outcome, line, pinned=pinned, board=ask.boards[-1] if ask.boards else None).adding(
        ask.offered
    )


def labels_of(ask: Ask) -> dict[str, float]:
    return {"game" if label == "update" else label: chance for label, chance in ask.labels().items()}
