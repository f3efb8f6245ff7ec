"""A roll and a question in one line: "I rolled 6, should I buy it?"."""

import re
from dataclasses import replace
from typing import NamedTuple

from ..reading.nouns.words import Deeds, Person, Phrase
from .ask import Ask
from .confirming import as_an_answer

_A_FACT = r"rolled |threw |(?<=^ )(?:ME|WHO) (?!roll |throw )|(?<=^ )(?:\d+ for ME |(?:[1-6] [1-6] |DICE )DEED )"
_ASKING = "(?:should|is|are|do|does|can|whats?|who|how|worth|any) "
_QUESTION = re.compile(
    rf"[,.!] (?:and |so |now )?(?=[^,.!]*\?$|{_ASKING}[^,.!]*$)| (?=sh[ou]+l?d |shall |is it |is that )", re.IGNORECASE
)


class Parts(NamedTuple):
    roll: Ask
    question: Ask


def roll_and_question(ask: Ask) -> Parts | None:
    """A roll that may only be supposed, as in "7 puts me on Boardwalk, should I worry?", is unsure."""
    found, channel = _QUESTION.search(ask.text), ask.channel()
    if not (found and channel.live) or channel.live.bots:  # They would move before it could be asked.
        return None
    told, question = replace(ask, query=ask.text[: found.start()]), replace(ask, query=ask.text[found.end() :])
    is_a_fact, is_placed = Phrase(told.words).first(_A_FACT), {Person, Deeds} <= {*map(type, told.words)}
    if not (is_a_fact or is_placed) or Phrase(question.words).first(r"(?:\d|1[0-2]) |DICE "):  # "or was it 8?"
        return None
    step = as_an_answer(replace(told, unsure=not is_a_fact), channel)
    return Parts(step, question) if step and "rolled " in step.query else None
