"""What a question supposes before it asks: "if i mortgage reading, how many houses can i get?"."""

from collections.abc import Sequence
from dataclasses import replace

from ....analysis.errors import IllegalError
from ....analysis.play import Effect, Game, Wait
from ....analysis.play.events import RanShort
from ..errors import ReadingError
from ..meaning import SUPPOSABLE, Act, Role, Statement
from ..nouns.terms import Term
from ..nouns.words import Count, Deeds, Person, any_of
from ..query import Part, Wants
from .trial import NO_GAME, Trial
from .updates import resolve_update

_LESS_PLAINLY = any_of("by, after, once, when, were, say, hypothetically, could, would, 'd, might, maybe")


def part_suppositions(
    trial: Trial, statements: Sequence[Statement], wants: Wants
) -> tuple[list[Statement], tuple[Statement, ...]]:
    """What is supposed, and the rest. With no word of supposing, a deed is news, which may be in the game already.

    An act that the command `wants` is its question, unless it is another player's or other deeds are asked about.
    """
    asked = [each for each in statements if each.act is Act.ASK]
    supposes = any(
        each.says(Term.SUPPOSING) or (asked and each not in asked and each.phrase.first(_LESS_PLAINLY))
        for each in statements
    )
    supposed, rest = [], []
    for each in statements:
        is_anothers = any(person.name not in (None, trial.me) for person in each.nouns(Person, Role.WHO, Role.TO))
        is_the_question = each.act in wants and not (asked and (is_anothers or any(a.nouns(Deeds) for a in asked)))
        if each.act not in SUPPOSABLE:
            rest.append(each)
        elif is_the_question or not (supposes and Part.SUPPOSING in wants):
            rest.append(replace(each, act=Act.ASK))
        else:  # Not doing it is how things stand. A count, as of turns, is the question's wherever it comes.
            counts = tuple(each.nouns(Count))
            rest.append(Statement(Act.ASK, counts, (Role.PLAIN,) * len(counts)))
            supposed += [] if each.says(Term.DENIAL) else [each]
    return supposed, tuple(rest)


def suppose(trial: Trial, statements: Sequence[Statement]) -> tuple[Effect, ...]:
    """They are done out of turn, so without the banker. A debt is still to be paid."""
    if not trial.game:
        raise ReadingError(NO_GAME)
    game = trial.game
    trial.game = game if game.due(Wait.DEBT) else Game(game.position)
    done, players = len(trial.effects), trial.players
    resolve_update(trial, statements)
    if strangers := set(trial.players) - set(players):
        raise ReadingError(f"{min(strangers)} is not in this game. The players are {', '.join(players)}.")
    for effect in trial.effects[done:]:
        if isinstance(short := effect.event, RanShort):
            cash, cost = (trial.edition.money(each[short.player].cash) for each in (effect.before, effect.after))
            raise IllegalError("not_enough_cash", f"{short.player} has only {cash}, and that takes {cost}.")
    if not game.due(Wait.DEBT):  # A deed that was for sale still is, unless it has been bought.
        dues = tuple(due for due in game.dues if not trial.position.owner(due.square))
        trial.game = replace(game, position=trial.position, dues=dues, offer=None)
    trial.doubts = []  # The reply says what was supposed, and nothing is recorded.
    return tuple(trial.effects[done:])
