"""Which command a line with no slash is for. Each likely one is tried, and those that refuse it lose weight."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from ..analysis.errors import IllegalError
from ..analysis.play import Wait
from .answer import Answer, split
from .attempts import MOST_OFFERED, PLAUSIBLE, answer_to, labels_of, may_change, with_topic
from .commands import COMMANDS, confirming
from .commands.ask import Ask
from .commands.log import order_in
from .commands.two_parts import roll_and_question
from .reading.errors import NoGameError, ReadingError
from .reading.nouns.spelling import is_ordinary
from .reading.nouns.terms import Term
from .reading.nouns.words import JailCards, Named, Noun, Number, Phrase
from .reading.table import verb_in
from .reading.updates import is_exact
from .reply import Button, Press, Reply, Status
from .storage import last_question
from .wording.game import about_the_question
from .wording.labels import describe
from .wording.table import prompt

# Set on lines that were not trained on, as docs/reading.md describes.
SURE, LIKELY, WORTH_OFFERING = 0.8, 0.55, 0.04
ILLEGAL, UNREAD = 0.4, 0.15  # What is left of a label's chance when its command refuses the line, for each cause.
AWAITED: dict[Wait | None, str] = {Wait.PURCHASE: "bid", Wait.AUCTION: "bid", Wait.DEBT: "raise"}
IN_CONTEXT = 3  # How much likelier a question is when the table is waiting for its answer.
_AN_INTRODUCTION = r"(?<=^ )(?:ME (?:'m|am)|call ME|MY name is) (?P<name>[a-z]+ )(?:btw|by the way) "
UNANSWERED = {
    "chatter": "I found no move or question in that, so nothing is changed.",
    "other": "I have no answer to that. Would one of these help?",
}
# With no game, a question about one is answered in general.
IN_GENERAL = {
    "build": "tip.three_houses", "bid": "tip.auctions", "jail": "tip.jail", "raise": "tip.mortgage_first",
    "deals": "tip.stalemate", "coach": "tip.how_to_win", "game.rent": "property", "game.bank": "rule.house_shortage",
    "game.lift": "rule.lifting_mortgages",
}  # fmt: skip


def of_a_message(ask: Ask) -> Answer:
    """A message from the chat is most often an offer, even where it reads like something done."""
    if not ask.text:
        raise ReadingError("That message has no text for me to read.")
    chances = labels_of(ask)
    if sum(chances[label] for label in ("trade", "game", "chatter")) > PLAUSIBLE:
        offer = answer_to(replace(ask, label="trade"))
        if not offer.refused or chances["trade"] > PLAUSIBLE:
            return offer
    return of_plain_words(ask)


def of_plain_words(ask: Ask) -> Answer:
    channel = ask.channel()
    if not ask.words:
        return answer_to(replace(ask, label="winodds" if re.search(r"\w", ask.text) else "help"))
    if (found := Phrase(ask.words).first(_AN_INTRODUCTION)) and not is_ordinary(found["name"]):
        return Answer("", Reply("Say “I” or “me” for yourself, and I will know who that is.", status=Status.ERROR))
    if "|" not in ask.text and not ask.request.quoted:
        scope = ask.scope_in(channel)
        if order_in(ask.text) in ("undo", "redo"):
            return answer_to(replace(ask, label="game"))
        step = None if order_in(ask.text) == "new" else confirming.as_an_answer(ask, channel)
        if (
            step
            and step.unsure
            and any(label.startswith("game.") and p > LIKELY for label, p in labels_of(ask).items())
        ):
            step = None  # A request to see the game is no answer to it.
        if step or (channel.live and verb_in(ask.text)) or is_exact(ask.text, scope):
            return answer_to(replace(step or ask, label="game"))
        if answer := _after_a_roll(ask):
            return answer
    at_first, tried, notes = labels_of(ask), dict[str, Answer](), list[str]()

    def attempt(label: str) -> Answer:
        if label not in tried:
            tried[label] = _labelled(replace(ask, label=label, unsure=ask.unsure or at_first[label] < SURE))
        return tried[label]

    chances = dict(at_first)
    if not any(isinstance(word, Noun) or is_ordinary(word.text) for word in ask.words):
        chances["chatter"] += 1  # Whatever strange words resemble is offered, but never given.
    if channel.live and (awaited := AWAITED.get(channel.live.game.waiting_for)):
        chances[awaited] *= IN_CONTEXT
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
    first_to_ask: dict[str, str] = {}
    for label, answer in tried.items():  # Labels that come to one question pool their chances.
        if answer.line and (first := first_to_ask.setdefault(answer.line, label)) != label:
            chances[first] += chances.pop(label)
    total = sum(chances.values())
    ranked = sorted(((label, chance / total) for label, chance in chances.items()), key=lambda each: -each[1])
    return _best_of(ask, [each for each in ranked if each[1] > WORTH_OFFERING], attempt).adding(notes=notes)


def _after_a_roll(ask: Ask) -> Answer | None:
    """Records the roll that a line opens with. Its question gets a button, since advice may be slow, or private."""
    if ask.unsure or not (parts := roll_and_question(ask)):
        return None
    label, chance = next(iter(labels_of(parts.question).items()))
    question = replace(parts.question, label=label)
    if chance < PLAUSIBLE or label in (*UNANSWERED, "followup") or may_change(question):
        return None
    if (made := answer_to(replace(parts.roll, label="game"))).refused:
        can_catch_up = any(button.press is Press.CHOOSE for button in made.outcome.buttons)
        return made if can_catch_up and not parts.roll.unsure else None
    buttons = _buttons(label, answer_to(replace(ask, label=label) if parts.roll.unsure else question), Press.ANSWER)[:1]
    return made.adding(buttons, [about_the_question(question.text, buttons)])


def _in_general(ask: Ask, label: str) -> str:
    kinds, (tip, chance) = {word.text for word in ask.words}, next(iter(ask.labels("tip").items()))
    if label == "bid" and kinds & {"SET", "SETS", "DEED"} and not (tip == "tip.auctions" and chance > SURE):
        return "property" if "DEED" in kinds else "bestset"
    return tip if chance > PLAUSIBLE and not label.startswith("game.") else IN_GENERAL[label]


def _labelled(ask: Ask) -> Answer:
    """Where there is nothing to say, the answer has no command."""
    if ask.label == "followup":
        return _follow_up(ask)
    if ask.label in UNANSWERED or (ask.request.quoted and may_change(ask)):
        return Answer("", Reply("", status=Status.ERROR), error=NoGameError(""))
    return answer_to(ask)


def _follow_up(ask: Ask) -> Answer:
    """The asker's last question, changed. With none, or with nouns that change nothing, the answer has no command."""
    with ask.database.transaction() as db:
        name, query = split(last_question(db, ask.request) or "")
    if name not in COMMANDS:
        return Answer("", Reply("", status=Status.ERROR))
    before = with_topic(replace(ask, query=query), name) if "?" in query else replace(ask, query=query, label=name)
    answer = answer_to(replace(ask, label=before.label, before=before.query))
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
    top = ranked[0][0] if ranked else ""
    spare = ("help",) if top == "chatter" and ask.channel().sheet else ("winodds", "bestset", "help")
    return _offer(ask, UNANSWERED.get(top, "I am not sure what you are asking. Is it one of these?"), working, spare)


def _buttons(label: str, answer: Answer, press: Press) -> list[Button]:
    """The way to an answer, if there is one."""
    outcome = answer.outcome
    if answer.line:
        return [Button(describe(answer.command if label == "followup" else label), answer.line, press)]
    waiting = isinstance(outcome, Reply) and outcome.status is Status.AMBIGUOUS and answer.command
    if waiting and isinstance(outcome, Reply) and label == "game":
        if not outcome.details or outcome.buttons[0].line in ("/game undo", "/game redo"):
            return []
        return [replace(outcome.buttons[0], label=f"Record: {outcome.details[0].removeprefix('1) ')}")]
    return [replace(each, label=f"{describe(label)}: {each.label}") for each in outcome.buttons[:2]] if waiting else []


def _offer(ask: Ask, question: str, buttons: Sequence[Button], spare: Sequence[str]) -> Answer:
    """`spare` commands make up the number, where they work bare."""
    bare = [(name, answer_to(replace(ask, query="", label=name))) for name in spare if len(buttons) < 2]
    more = [Button(describe(name), f"/{name}", Press.CHOOSE) for name, answer in bare if answer.line]
    unique = {button.label: button for button in (*buttons[:MOST_OFFERED], *more)}
    awaited = [f"At the table: {prompt(live)}"] if (live := ask.channel().live) and live.waits_on else []
    return Answer("", Reply(question, awaited, buttons=list(unique.values()), status=Status.AMBIGUOUS))
