"""What a question supposes before it asks: "if i mortgage reading, how many houses can i get?"."""

from collections.abc import Sequence
from dataclasses import replace

from ....analysis.errors import IllegalError
from ....analysis.play import Effect, Game, Wait
from ....analysis.play.events import RanShort
from ..errors import ReadingError
from ..meaning import SUPPOSABLE, Act, Role, Statement
from ..nouns.terms import Term
from ..nouns.words import Deeds, Person
from ..query import Part, Wants
from .trial import NO_GAME, Trial
from .updates import resolve_update


def part_suppositions(
    trial: Trial, statements: Sequence[Statement], wants: Wants
) -> tuple[list[Statement], tuple[Statement, ...]]:
    """What is supposed, and the rest.

    An act that the command `wants` is its question, unless it is another player's or other deeds are asked about.
    """
    asked = [each for each in statements if each.act is Act.ASK]

    def is_supposed(statement: Statement) -> bool:
        if not (Part.SUPPOSING in wants and statement.act in SUPPOSABLE and (asked or statement.says(Term.SUPPOSING))):
            return False
        is_anothers = any(each.name not in (None, trial.me) for each in statement.nouns(Person, Role.WHO, Role.TO))
        return statement.act not in wants or (bool(asked) and (is_anothers or any(a.nouns(Deeds) for a in asked)))

    supposed = list(filter(is_supposed, statements))
    rest = [each for each in statements if each not in supposed]
    return supposed, tuple(replace(each, act=Act.ASK) if each.act in SUPPOSABLE else each for each in rest)


def suppose(trial: Trial, statements: Sequence[Statement]) -> tuple[Effect, ...]:
    """They are done out of turn, so without the banker. A debt is still to be paid."""
    if not trial.game:
        raise ReadingError(NO_GAME)
    trial.game = trial.game if trial.game.due(Wait.DEBT) else Game(trial.game.outlook)
    done, players = len(trial.effects), trial.players
    resolve_update(trial, statements)
    if strangers := set(trial.players) - set(players):
        raise ReadingError(f"{min(strangers)} is not in this game. The players are {', '.join(players)}.")
    for effect in trial.effects[done:]:
        if isinstance(short := effect.event, RanShort):
            cash, cost = (trial.edition.money(each[short.player].cash) for each in (effect.before, effect.after))
            raise IllegalError("not_enough_cash", f"{short.player} has only {cash}, and that takes {cost}.")
    trial.doubts = []  # The reply says what was supposed, and nothing is recorded.
    return tuple(trial.effects[done:])
