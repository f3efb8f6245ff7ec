"""Pay, use the card, or roll."""

from dataclasses import replace

from ..board import JAIL
from ..engine import SIMULATOR, Game, Hold, JailChoice, Scenario, Simulator
from ..errors import IllegalError
from ..position import Position
from .race import Ranked, best_for
from .reasons import Cause, Factor, Reason, reasons


def advise_jail(position: Position, name: str, simulator: Simulator = SIMULATOR) -> list[Ranked[JailChoice]]:
    """The choices open to a prisoner whose turn it is, best first. Rolling means rolling for the rest of the stay."""
    player = position[name]
    if not player.in_jail:
        raise IllegalError("jail", f"{name} is not in jail.")
    position = replace(position, turn=position.seat(name))
    open_to = {
        JailChoice.CARD: player.jail_cards > 0,
        JailChoice.PAY: position.can_raise(name) >= position.edition.jail_fine,
        JailChoice.ROLL: True,
    }
    choices = [Game(position).would_do_in_jail(name), *(choice for choice, legal in open_to.items() if legal)]
    return best_for(name, {choice: Scenario(position, {name: Hold(jail=choice)}) for choice in choices}, simulator)


def danger_outside(position: Position, name: str, simulator: Simulator = SIMULATOR) -> Reason | None:
    """What would cost a prisoner most once out: buildings just ahead or, with none, a rival's set."""

    def is_a_danger(factor: Factor) -> bool:
        return factor.cause is (Cause.AHEAD if factor.who == name else Cause.SET)

    found = reasons(Scenario(position.with_player(name, square=JAIL)), name, simulator, is_a_danger)
    return min((each for each in found if each.worth.value < 0), key=lambda each: each.factor.who != name, default=None)
