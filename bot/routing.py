"""Which command a line is for, and what that makes of it."""

import re
from contextlib import suppress
from dataclasses import replace

from ..analysis.board import load_edition
from .answer import DETAILS, Answer, split
from .attempts import answer_of, answer_to, with_topic
from .commands import COMMANDS, confirming, correcting, waiting
from .commands.ask import Ask
from .guessing import of_a_message, of_plain_words
from .reading.errors import Reading, ReadingError
from .reading.nouns.spelling import nearest
from .reading.nouns.tokens import tokenize
from .reading.scope import Scope
from .reading.updates import read_update
from .reply import LONGEST_QUERY
from .storage import StorageError, save_question
from .wording.refusal import refusal_of

MOST_TOKENS = 600  # Words and marks: twice what eight players' whole position takes.


def load_readers() -> None:
    """Load the grammar and the models before anyone waits for them."""
    from .reading.loose.routes import likely_labels

    read_update("dog 500 reds; ugh dog finally rolled a 7, zzyzx", Scope(load_edition()))
    likely_labels([], in_game=False)


def route(blank: Ask) -> Answer:
    answer, channel = _route(blank), blank.channel()
    revision = (answer.command == "review" and blank.request.revision) or channel.revision
    with suppress(StorageError):  # The answer stands, even if it cannot be followed up.
        _remember(blank, answer, channel.revision)
    return replace(answer, game=channel.game, revision=revision, board=answer.board or channel.edition)


def _remember(ask: Ask, answer: Answer, revision: int) -> None:
    if answer.invites_follow_up:
        with ask.database.transaction(writing=True) as db:
            save_question(
                db, ask.request, str(answer.line or answer.ruled_out), private=COMMANDS[answer.command].advice
            )
    asked = answer.awaiting(split(ask.request.line)[1], revision)
    is_unread = (
        answer.command == "game" and isinstance(answer.error, ReadingError) and not re.search(r"\d", ask.request.line)
    )
    if asked or (answer.command and not is_unread):  # A line that was not understood may have been a try at answering.
        waiting.keep_track(ask, asked)


def _route(blank: Ask) -> Answer:
    name, query = split(line := blank.request.line)
    if re.search("[\ud800-\udfff\ufffd]", line):
        raise ReadingError("That line is not UTF-8 text, so some of it was lost on the way. Send it again as UTF-8.")
    if max(len(query), len(line) // 4) > LONGEST_QUERY or len(tokenize(query)) > MOST_TOKENS:
        raise ReadingError(f"A query can be at most {LONGEST_QUERY:,} characters, and {MOST_TOKENS} words and marks.")
    ask = replace(blank, query=query)
    if ask.request.quoted:
        return of_a_message(replace(ask, chatty=True))
    if name in (None, "game"):
        if tap := confirming.as_a_tap(ask) or (name is None and confirming.as_a_label(ask)):
            return _route(replace(blank, request=tap))
        channel = ask.channel()
        if response := correcting.about_the_last(replace(ask, chatty=name is None), channel):
            return answer_of(replace(ask, label="game"), response)
        ask = correcting.as_it_was_meant(ask, channel)
    if name is None:
        return of_plain_words(replace(ask, chatty=True))
    if name not in COMMANDS:
        match = nearest(name, COMMANDS) or "help"
        reading = Reading(f"/{match}", f"/{match} {query if match != 'help' else ''}")
        return Answer("", refusal_of(ReadingError(f"There is no command /{name[:30]}.", [reading]), ""))
    if query.lower().startswith(DETAILS):
        return replace(answer_to(with_topic(replace(ask, query=query[len(DETAILS) :].strip()), name)), in_full=True)
    return answer_to(with_topic(ask, name))
