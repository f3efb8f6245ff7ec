"""A yes or a no to the live table, in any words: to buy, to accept, to pay, or to leave jail."""

from collections.abc import Sequence
from collections.abc import Set as AbstractSet
from itertools import takewhile
from typing import NamedTuple

from ...analysis.play import Game, Wait
from .nouns.terms import Term
from .nouns.words import Buildings, Deeds, Dice, Noun, Number, Person, Phrase, SideDeal, Word

MOST_WORDS = 14
SURE, LIKELY = 0.99, 0.4  # Set on examples that were held out, as docs/reading.md describes.
AGREED = 0.8  # Less than sure will do, since a tap follows.
PAID, STAYED = "paid up", "stayed in jail"
_LINES = {
    "buy": "buy", "pass": "pass", "accept": "accept", "refuse": "refuse", "pay": PAID, "bust": "went bust",
    "bail": "paid bail", "card": "used goojf", "stay": STAYED, "none": "pass; pass",
}  # fmt: skip
_CLOSING = (
    r"(?:gave|paid|sold|bought|took|got|did) (?:\S+ )*?(?:it|them|em) "
    r"|(?:deal|agreed|settled|done|shook) (?:at|on|for) "
)
_DONE = r"agreed and done |(?:deal|trade|swap) (?:is |'s )?done |done deal |(?:made|did) (?:a|the) (?:deal|trade|swap) "
_NO_CASH = "(?:, )?(?:but |and |with |as |a )*(?:(?:no|without(?: the| any)?) (?:cash|money)|straight swap) "
_AGREEING = r"deal |done |did |(?:accept|agree)\w* |yes |ok |okay "
_NOES = ("pass", "none", "refuse", "stay")


class Step(NamedTuple):
    """The `line` of one that is sure is in the notation."""

    line: str
    is_sure: bool = True
    notes: tuple[str, ...] = ()


class _Question(NamedTuple):
    """What the table is asking and of whom, with the other players, the deeds and the sums that it concerns."""

    step: str
    answering: AbstractSet[str]
    others: AbstractSet[str]
    deeds: AbstractSet[int]
    sums: AbstractSet[int]


def answer_in(words: Sequence[Word], game: Game) -> Step | None:
    if not (words and (question := _question(game)) and _is_about(question, words)):
        return None
    from .loose.routes import likely_answers  # The notation needs no model.

    answer, chance = next(iter(likely_answers(words, question.step).items()))
    answer = "pass" if answer == "none" and game.position.rules.no_auctions else answer
    if answer == "bust" and game.dues and game.position.can_raise(game.to_act) >= game.dues[0].amount:
        return None  # That is giving up, which is more than an answer.
    # A linear model cannot be trusted with a "not": "dont pass" looks much like both "dont" and "pass".
    is_turned = (Term.NOT_DECLINING if answer in _NOES else Term.DENIAL).is_in(Phrase(words))
    return Step(_LINES[answer], chance >= SURE and not is_turned) if answer in _LINES and chance >= LIKELY else None


def says_agreed(words: Sequence[Word], asked: Sequence[Word]) -> bool:
    """Of something that was only `asked` about, whoever agreed. After a comma, it may repeat the deeds and sums."""
    if Term.DENIAL.is_in(Phrase(words[1:])):
        return False
    if set() < _terms(words) <= _terms(asked):
        words = list(takewhile(lambda word: word.text != ",", words))
    if _terms(words) or not 0 < len(words) <= MOST_WORDS:
        return False
    from .loose.routes import likely_answers

    return likely_answers(words, "offer").get("accept", 0) >= AGREED


def agreed_with_no_cash(words: Sequence[Word], asked: Sequence[Word]) -> bool:
    """As in "done, no cash", and not in "Sam has no cash"."""
    found = Phrase(words).first(_NO_CASH)
    rest = [word for word in words if found and word not in found.of(Word)]
    return bool(Phrase(rest).first(_AGREEING)) and says_agreed(rest, asked)


def says_it_is_done(words: Sequence[Word]) -> bool:
    """Of a trade whose terms are in the present tense, as an offer's are."""
    phrase = Phrase(words)
    is_doubted = phrase.first(r"\? ") or any(term.is_in(phrase) for term in (Term.HEDGE, Term.DENIAL, Term.ASKING))
    return bool(phrase.first(_DONE)) and not is_doubted


def price_agreed(words: Sequence[Word], asked: Sequence[Word]) -> Number | None:
    """The one amount of "gave him 200 for it", where "it" can be what was `asked` about."""
    old = [each for each in Phrase(words).find(r"not \$?\d+ ") if _terms(each.of(Number)) <= _terms(asked)]
    words = [word for word in words if not any(word in each.of(Word) for each in old)]  # "250, not 200"
    phrase, amounts = Phrase(words), [word for word in words if isinstance(word, Number)]
    named, known = ({word.name for word in each if isinstance(word, Person) and word.name} for each in (words, asked))
    is_about_it = _terms([word for word in words if word not in amounts]) <= _terms(asked) and named <= known
    is_done = phrase.first(_CLOSING) and not (Term.HEDGE.is_in(phrase) or Term.DENIAL.is_in(phrase))
    return amounts[0] if len(amounts) == 1 and is_about_it and is_done else None


def _terms(words: Sequence[Word]) -> set[object]:
    goods = [word for word in words if isinstance(word, Noun) and not isinstance(word, Person)]
    return {word.squares if isinstance(word, Deeds) else word.text.lstrip("$") for word in goods}


def _question(game: Game) -> _Question | None:
    edition, name = game.position.edition, game.to_act
    if offer := game.offer:
        trade, sums = offer.trade, {each.cash for each in offer.trade.transfers}
        return _Question("offer", set(trade.parties) - {offer.player}, {offer.player}, trade.squares, sums)
    if due := game.due(Wait.PURCHASE):
        return _Question("purchase", {name}, set(), {due.square}, {edition[due.square].price})
    if due := game.due(Wait.DEBT):
        return _Question("debt", {name}, {*filter(None, [due.creditor])}, {due.square}, {due.amount})
    is_jailed = game.position[name].in_jail and not game.dues
    return _Question("jail", {name}, set(), set(), {edition.jail_fine}) if is_jailed else None


def _is_about(question: _Question, words: Sequence[Word]) -> bool:
    """No noun is dropped, so a line that brings in another is more than an answer."""
    names = [word.name for word in words if isinstance(word, Person) and word.name]
    if names and (len(question.answering) > 1 or (isinstance(words[0], Person) and words[0].name in question.others)):
        return False  # It is not known to be the right player's answer.
    return (
        all(name in question.answering or name in question.others for name in names)
        and all(question.deeds & {*word.squares} for word in words if isinstance(word, Deeds))
        and all(word.value in question.sums or word.typed == "one" for word in words if isinstance(word, Number))
        and not any(isinstance(word, Buildings | Dice | SideDeal) for word in words)
        and (question.step == "jail" or not Phrase(words).first(r"pass\w* GO |CARD |CHANCE |CHEST |TAX |\w*JAIL "))
    )
