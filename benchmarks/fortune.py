"""What a roll was worth beyond the average roll, so that the dice can be taken out of a result, as in GNU Backgammon.

The rolls' fortunes average to nothing whatever judges them. So a poor evaluator leaves more noise, but no bias.
"""

import numpy as np

from monopoly_advisor.analysis import Position
from monopoly_advisor.analysis.board import Deck, Effect
from monopoly_advisor.analysis.engine import Hold, JailChoice, Scenario
from monopoly_advisor.analysis.engine.batch import Batch
from monopoly_advisor.analysis.engine.evaluator import net

Dice = tuple[int, int]
ROLLS = [(one, other) for one in range(1, 7) for other in range(1, 7)]


def fortune(position: Position, dice: Dice, watched: str) -> float:
    """What the mover's roll does for the chance of the watched seat."""
    mover = position.players[position.turn]
    batch = Batch.of(Scenario(position, {mover.name: Hold(jail=JailChoice.ROLL)}).to_table())
    for number, deck in enumerate(Deck):  # A card that matters would be luck of the engine's own.
        batch.states["pile"][0, number] = [card.effect for card in position.edition.deck(deck)].index(Effect.COLLECT)

    def scripted(one: int, other: int) -> Dice:
        """The same total with no second roll, unless a double is the way out of jail."""
        return (one, other) if mover.in_jail and one == other else (0, one + other)

    def chance_after(script: Dice) -> float:
        batch.tables["scripted"], batch.tables["script"][0, 0] = 1, script
        return batch.play(range(1), 1, net=net())[0][0, position.seat(watched)]

    scripts = [scripted(*roll) for roll in ROLLS]
    chances = {script: chance_after(script) for script in set(scripts)}
    return chances[scripted(*dice)] - np.mean([chances[script] for script in scripts])
