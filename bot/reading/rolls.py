"""A roll in a few words, as a table tells it: "sam 7 marvin", "44 connecticut", "then 5"."""

import re
from collections.abc import Sequence

from ...analysis.board import GO_TO_JAIL, IN_JAIL, JAIL, SQUARES
from ...analysis.play import Game, Wait
from .answers import STAYED, Step, answer_in
from .nouns.words import Dice, Named, Number, Person, Phrase, Word

_IDLE = frozenset(
    ", . ! : @ - + & for a an and the then goes again to on onto roll rolls rolled roled threw throws HE "
    "now last next one finally".split()
)
_LANDING = frozenset("land lands landed right at exactly puts takes took".split())


def roll_in(words: Sequence[Word], game: Game) -> Step | None:
    """The named player's, whoever's turn it is. It is sure if it leads to any square that is named."""
    people = [word for word in words if isinstance(word, Person) and word.text in ("WHO", "ME")]
    figures = [word for word in words if isinstance(word, Number | Dice)]
    places = [word for word in words if isinstance(word, Named)]
    name, dice = str(people[0].name) if people else game.to_act, _dice(figures, run_together=bool(places))
    is_due = game.waiting_for is Wait.ROLL and name == game.to_act
    may_be_a_bid = game.waiting_for is Wait.AUCTION and not places
    if not dice or len(people) > 1 or name not in game.position.names or not (is_due or people) or may_be_a_bid:
        return None
    player, told = game.position[name], [word for word in words if word not in figures]
    idle = _IDLE | ({"only", "just"} if places else set())
    idle |= _LANDING if places and (people or len(figures) == 2) else set()  # "at 8" alone may be a time.
    idle |= {"have", "has", "get", "gets", "got"} if len(figures) == 2 else set()
    if Phrase(words).first("(?:puts|takes|took) (?!ME |HIM |HER |WHO )"):  # "And takes the Angel" buys it.
        return None
    if any(word.text not in idle for word in told if word not in (*people, *places)):
        remark = answer_in(told, game) if is_due and len({*dice}) == len(dice) else None  # "3 4 no luck"
        if not (remark and remark.line == STAYED):
            return None
    reached = {((JAIL if player.in_jail else player.square) + sum(dice)) % SQUARES}
    reached |= {JAIL, IN_JAIL} if GO_TO_JAIL in reached or player.in_jail else set()
    roll = " ".join([*(each.typed if each.text == "WHO" else "me" for each in people), "rolled", *map(str, dice)])
    if all(reached & {*place.squares} for place in places):
        return Step(roll, is_sure=not Phrase(words).first("puts |takes "))
    return Step(f"{roll} and landed on {places[0].typed}", is_sure=False) if len(places) == 1 else None


def _dice(figures: Sequence[Number | Dice], *, run_together: bool) -> tuple[int, ...]:
    """In the notation a total alone is never a double, but nobody who says "I rolled 12" means that."""
    typed = " ".join(" ".join(map(str, each.dice)) if isinstance(each, Dice) else each.text for each in figures)
    if re.fullmatch("[3-9]|1[01]", typed):
        return (int(typed),)
    typed = {"2": "1 1", "12": "6 6"}.get(typed, typed)
    found = re.fullmatch("([1-6]) ?([1-6])" if run_together else "([1-6]) ([1-6])", typed)
    return tuple(map(int, found.groups())) if found else ()


def with_rolls_spelt_out(text: str, words: Sequence[Word]) -> str:
    """In the notation, "sam 4 reading" would be a player's cash and a deed."""
    for person, figure, place in reversed([*zip(words, words[1:], words[2:], strict=False)]):
        is_a_roll = isinstance(figure, Number) and figure.symbol != "CASH" and isinstance(place, Named | Number)
        if person.text in ("WHO", "ME") and is_a_roll:
            text = f"{text[: figure.start]}rolled {text[figure.start :]}"
    return text
