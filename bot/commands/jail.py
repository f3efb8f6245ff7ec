"""/jail: pay, use the card, or roll."""

from collections.abc import Iterator

from ...analysis.advice.jail import advise_jail, danger_outside
from ...analysis.board import IN_JAIL
from ...analysis.engine import JailChoice, Simulator
from ..reading.meaning import Role
from ..reading.nouns.words import Unit
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import jail as say
from ..wording.view import View
from .advice import read_case
from .ask import Ask
from .outcomes import Simulation

WANTS = Wants(
    Part.GAME,
    Part.SUPPOSING,
    Part.FOR_WHOM,
    Part.DEEDS,
    Part.BUILDINGS,
    Part.JAIL_CARD,
    Part.PRISONER,
    Unit.JAIL_TURN,
    Role.CASH,
)


def run(ask: Ask) -> Simulation:
    case = read_case(ask, WANTS).as_if_built()
    view, name, query, notes = case.view, case.name, case.query, list(case.notes)
    player = view.position[name]
    if not player.in_jail:
        notes.append(f"The game does not have {view.you(name)} in jail, so this is as if it did.")
    cards, turn = max(player.jail_cards, query.jail_card), query.counts.get(Unit.JAIL_TURN, player.jail_turn)
    view = view.with_player(name, square=IN_JAIL, jail_turn=turn, jail_cards=int(cards))
    as_recorded = player.in_jail and cards == player.jail_cards  # Otherwise the question is only a "what if".
    return Simulation(_advise, (view, name, as_recorded), notes)


def _advise(view: View, name: str, as_recorded: bool, simulator: Simulator) -> Iterator[Reply]:
    ranked = advise_jail(view.position, name, simulator)
    danger = danger_outside(view.position, name, simulator) if ranked[0].option is JailChoice.ROLL else None
    yield say.way_out(view, name, as_recorded, ranked, danger)
