"""What a question supposes before it asks: "if i mortgage reading, how many houses can i get?"."""

from collections.abc import Sequence
from dataclasses import replace

from ....analysis.play import Effect, Game, Wait
from ..errors import ReadingError
from ..meaning import Act, Statement
from ..nouns.terms import Term
from ..query import SUPPOSABLE, Wants
from .trial import NO_GAME, Trial
from .updates import resolve_update


def part_suppositions(statements: Sequence[Statement], wants: Wants) -> tuple[list[Statement], tuple[Statement, ...]]:
    """Those that the command can suppose, and the rest. Any other such deed is what the question is about."""
    asks = any(each.act is Act.ASK for each in statements)
    supposed = [each for each in statements if each.act in wants and (asks or each.says(Term.SUPPOSING))]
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
    trial.doubts = []  # The reply says what was supposed, and nothing is recorded.
    return tuple(trial.effects[done:])
