"""Which command a line is for, and what that makes of it."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from ..analysis.board import load_edition
from ..analysis.errors import IllegalError, MonopolyError
from .answer import DETAILS, Answer, split
from .commands import COMMANDS, confirming, correcting
from .commands.ask import Ask
from .commands.log import order_in
from .commands.outcomes import Referral, Simulation
from .reading.errors import AmbiguousError, NoGameError, Reading, ReadingError
from .reading.nouns.spelling import is_ordinary, nearest
from .reading.nouns.terms import Term
from .reading.nouns.tokens import tokenize
from .reading.nouns.words import JailCards, Named, Noun, Number, Phrase
from .reading.scope import Scope
from .reading.table import verb_in
from .reading.updates import is_exact, read_update
from .reply import LONGEST_QUERY, Button, Press, Reply, Status
from .storage import StorageError, last_question, save_question
from .wording.labels import describe
from .wording.refusal import refusal_of
from .wording.table import prompt

# Set on lines that were not trained on, as docs/reading.md describes.
SURE, LIKELY, PLAUSIBLE, WORTH_OFFERING = 0.8, 0.55, 0.4, 0.04
ILLEGAL, UNREAD = 0.4, 0.15  # What is left of a label's chance when its command refuses the line, for each cause.
MOST_OFFERED = 4
MOST_TOKENS = 600  # Words and marks: twice what eight players' whole position takes.
UNANSWERED = ("chatter", "other")
# With no game, a question about one is answered in general.
IN_GENERAL = {
    "build": "tip.three_houses", "bid": "tip.auctions", "jail": "tip.jail", "raise": "tip.mortgage_first",
    "deals": "tip.stalemate", "coach": "tip.how_to_win", "game.rent": "property", "game.bank": "rule.house_shortage",
    "game.lift": "rule.lifting_mortgages",
}  # fmt: skip
TOPICS = {
    "game": ("show", "owner", "player", "bank", "worth", "rent", "sets", "lift", "repairs", "roll", "turn", "tax"),
    "houses": ("cost", "odd"),
}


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
            save_question(db, ask.request, str(answer.line), private=COMMANDS[answer.command].advice)
    asked = answer.awaiting(split(ask.request.line)[1], revision)
    if asked or answer.command:  # A line that was not understood may have been a try at answering.
        confirming.keep_track(ask, asked)


def _route(blank: Ask) -> Answer:
    name, query = split(line := blank.request.line)
    if re.search("[\ud800-\udfff\ufffd]", line):
        raise ReadingError("That line is not UTF-8 text, so some of it was lost on the way. Send it again as UTF-8.")
    if max(len(query), len(line) // 4) > LONGEST_QUERY or len(tokenize(query)) > MOST_TOKENS:
        raise ReadingError(f"A query can be at most {LONGEST_QUERY:,} characters, and {MOST_TOKENS} words and marks.")
    ask = replace(blank, query=query)
    if ask.request.quoted:
        return _quoted(replace(ask, chatty=True))
    if name in (None, "game"):
        if tap := confirming.as_a_tap(ask) or (name is None and confirming.as_a_label(ask)):
            return _route(replace(blank, request=tap))
        if response := correcting.about_the_last(replace(ask, chatty=name is None)):
            return _answer(replace(ask, label="game"), response)
    if name is None:
        return _plain(replace(ask, chatty=True))
    if name not in COMMANDS:
        match = nearest(name, COMMANDS) or "help"
        reading = Reading(f"/{match}", f"/{match} {query if match != 'help' else ''}")
        return Answer("", refusal_of(ReadingError(f"There is no command /{name[:30]}.", [reading]), ""))
    if query.lower().startswith(DETAILS):
        return replace(_attempt(_with_topic(replace(ask, query=query[len(DETAILS) :].strip()), name)), in_full=True)
    return _attempt(_with_topic(ask, name))


def _with_topic(ask: Ask, name: str) -> Ask:
    """`/game owner? baltic` names its topic. In loose words, the model finds it."""
    topic, mark, rest = ask.query.partition("?")
    if mark and topic.lower() in TOPICS.get(name, ()):
        return replace(ask, label=f"{name}.{topic.lower()}", query=rest)
    if name in TOPICS and re.search(
        r"\?|^(?:who|wh?at|which|where|how|show|is|are|does)|cost|odd|worth|price", ask.query.lower()
    ):
        chances = _labels(ask)
        own = {label: chance for label, chance in chances.items() if label.partition(".")[0] == name}
        best = max(own, key=own.__getitem__)
        if own[best] > (PLAUSIBLE if name == "game" else 0):
            return replace(ask, label=best)
    return replace(ask, label=name)


def _attempt(ask: Ask) -> Answer:
    """A question back offers only the readings that work. If none does, the first one's refusal says why."""
    answer = _run(ask)
    error = answer.error
    if not isinstance(error, AmbiguousError) or _changes(ask) or len(error.readings) > MOST_OFFERED:
        return answer
    tried = {each: _run(replace(ask, query=each.query, before=None, chatty=False)) for each in error.readings}
    if working := [reading for reading, each in tried.items() if not each.refused]:
        return _refusing(ask, AmbiguousError(str(error), working, error.examples))
    return next(iter(tried.values()), answer)


def _changes(ask: Ask) -> bool:
    return ask.label in COMMANDS and COMMANDS[ask.label].changes


def _refusing(ask: Ask, error: MonopolyError) -> Answer:
    command = ask.label.partition(".")[0]
    players = ["me"]
    with suppress(MonopolyError):  # The error may be that the game cannot be read.
        players += sheet.position.names if (sheet := ask.channel().sheet) else ()
    opening = ask.line_for("") if command in TOPICS else ""
    reply = refusal_of(error, command, opening, players)
    ways_on = [button for button in ask.offered if button.press is Press.CHOOSE]
    return Answer(command, replace(reply, buttons=[*ways_on, *reply.buttons]), error=error)


def _run(ask: Ask) -> Answer:
    try:
        outcome = COMMANDS[ask.label.partition(".")[0]].module.run(ask)
    except MonopolyError as error:
        return _refusing(ask, error)
    return _answer(ask, outcome)


def _answer(ask: Ask, outcome: Reply | Simulation | Referral) -> Answer:
    command = ask.label.partition(".")[0]
    if isinstance(outcome, Referral):
        referred = replace(ask, label=outcome.command, query=outcome.query, before=None, chatty=False)
        return _run(referred).adding(outcome.buttons, outcome.notes)
    line, pinned = (each[-1] if each else None for each in (ask.understood, ask.pinned))
    return Answer(command, outcome, line, pinned=pinned, board=ask.boards[-1] if ask.boards else None).adding(
        ask.offered
    )


def _labels(ask: Ask) -> dict[str, float]:
    return {"game" if label == "update" else label: chance for label, chance in ask.labels().items()}


def _quoted(ask: Ask) -> Answer:
    """A message from the chat is most often an offer, even where it reads like something done."""
    if not ask.text:
        raise ReadingError("That message has no text for me to read.")
    chances = _labels(ask)
    if sum(chances[label] for label in ("trade", "game", "chatter")) > PLAUSIBLE:
        offer = _attempt(replace(ask, label="trade"))
        if not offer.refused or chances["trade"] > PLAUSIBLE:
            return offer
    return _plain(ask)


def _plain(ask: Ask) -> Answer:
    channel = ask.channel()
    if not ask.words:
        return _attempt(replace(ask, label="winodds" if re.search(r"\w", ask.text) else "help"))
    if "|" not in ask.text and not ask.request.quoted:
        scope = ask.scope(channel, channel.edition, channel.sheet)
        if order_in(ask.text) in ("undo", "redo"):
            return _attempt(replace(ask, label="game"))
        if (step := ask.as_a_step(channel)) or (channel.live and verb_in(ask.text)) or is_exact(ask.text, scope):
            return _attempt(replace(step or ask, label="game"))
    at_first, tried, notes = _labels(ask), dict[str, Answer](), list[str]()

    def attempt(label: str) -> Answer:
        if label not in tried:
            tried[label] = _labelled(replace(ask, label=label, unsure=at_first[label] < SURE))
        return tried[label]

    chances = dict(at_first)
    if not any(isinstance(word, Noun) or is_ordinary(word.text) for word in ask.words):
        chances["chatter"] += 1  # Whatever strange words resemble is offered, but never given.
    has_moved_on = channel.head and not ask.open_question(channel)
    if has_moved_on and not Term.FOLLOWING_UP.is_in(Phrase(ask.words)):  # So too a late follow-up.
        chances["followup"] /= 2
        chances["chatter"] += chances["followup"]
    for label, chance in list(at_first.items())[:MOST_OFFERED]:
        if chance < WORTH_OFFERING or label in UNANSWERED or not attempt(label).refused:
            continue
        if label in IN_GENERAL and isinstance(attempt(label).error, NoGameError) and not channel.sheet:
            chances[_in_general(ask, label)] += chances.pop(label)
            notes = ["For your own position, enter it with /game."] if chance > PLAUSIBLE else notes
        else:
            chances[label] *= (ILLEGAL if isinstance(attempt(label).error, IllegalError) else UNREAD) * bool(
                attempt(label).command
            )
    total = sum(chances.values())
    ranked = sorted(((label, chance / total) for label, chance in chances.items()), key=lambda each: -each[1])
    return _best_of(ask, [each for each in ranked if each[1] > WORTH_OFFERING], attempt).adding(notes=notes)


def _in_general(ask: Ask, label: str) -> str:
    kinds, (tip, chance) = {word.text for word in ask.words}, next(iter(ask.labels("tip").items()))
    if label == "bid" and kinds & {"SET", "SETS", "DEED"} and not (tip == "tip.auctions" and chance > SURE):
        return "property" if "DEED" in kinds else "bestset"
    return tip if chance > PLAUSIBLE and not label.startswith("game.") else IN_GENERAL[label]


def _labelled(ask: Ask) -> Answer:
    """Where there is nothing to say, the answer has no command."""
    if ask.label == "followup":
        return _follow_up(ask)
    if ask.label in UNANSWERED or (ask.request.quoted and _changes(ask)):
        return Answer("", Reply("", status=Status.ERROR), error=NoGameError(""))
    return _attempt(ask)


def _follow_up(ask: Ask) -> Answer:
    """The asker's last question, changed. With none, or with nouns that change nothing, the answer has no command."""
    with ask.database.transaction() as db:
        name, query = split(last_question(db, ask.request) or "")
    if name not in COMMANDS:
        return Answer("", Reply("", status=Status.ERROR))
    before = _with_topic(replace(ask, query=query), name) if "?" in query else replace(ask, query=query, label=name)
    answer = _attempt(replace(ask, label=before.label, before=before.query))
    is_idle = answer.line == f"/{name} {query}".strip() and any(
        isinstance(w, Named | Number | JailCards) for w in ask.words
    )
    return Answer("", Reply("", status=Status.ERROR)) if is_idle else answer


def _best_of(ask: Ask, ranked: Sequence[tuple[str, float]], attempt: Callable[[str], Answer]) -> Answer:
    """A sure reading is answered, a likely one has the runner-up as a button, and otherwise a few are offered."""
    if ranked and ranked[0][1] >= LIKELY and ranked[0][0] not in UNANSWERED:
        chance, first = ranked[0][1], attempt(ranked[0][0])
        if chance >= SURE and not first.refused:
            return first
        others = [(each, attempt(each)) for each, _ in ranked[1:3]]
        buttons = [button for each, answer in others for button in _buttons(each, answer, Press.ANSWER)]
        if not first.refused:
            return first.adding(buttons[:1])
        if chance >= SURE or not buttons:
            return first.adding(buttons)
    working = [button for label, _ in ranked for button in _buttons(label, attempt(label), Press.CHOOSE)]
    return _offer(
        ask,
        "I have no answer to that. Would one of these help?"
        if ranked and ranked[0][0] == "other"
        else "I am not sure what you are asking. Is it one of these?",
        working[:MOST_OFFERED],
        ("winodds", "bestset", "help"),
    )


def _buttons(label: str, answer: Answer, press: Press) -> list[Button]:
    """The way to an answer, if there is one."""
    outcome = answer.outcome
    if answer.line:
        return [Button(describe(answer.command if label == "followup" else label), answer.line, press)]
    waiting = isinstance(outcome, Reply) and outcome.status is Status.AMBIGUOUS and answer.command
    if waiting and isinstance(outcome, Reply) and label == "game":
        if not outcome.details or outcome.buttons[0].line in ("/game undo", "/game redo"):
            return []
        return [replace(outcome.buttons[0], label=f"Record: {outcome.details[0]}")]
    return [replace(each, label=f"{describe(label)}: {each.label}") for each in outcome.buttons[:2]] if waiting else []


def _offer(ask: Ask, question: str, buttons: Sequence[Button], spare: Sequence[str]) -> Answer:
    """`spare` commands make up the number, where they work bare."""
    bare = [(name, _attempt(replace(ask, query="", label=name))) for name in spare if len(buttons) < 2]
    more = [Button(describe(name), f"/{name}", Press.CHOOSE) for name, answer in bare if answer.line]
    unique = {button.label: button for button in (*buttons, *more)}
    awaited = [f"At the table: {prompt(live)}"] if (live := ask.channel().live) and live.waits_on else []
    return Answer("", Reply(question, awaited, buttons=list(unique.values()), status=Status.AMBIGUOUS))
