"""/coach: what to do now, the threats, and why the chances are what they are."""

from collections.abc import Iterator

from ...analysis.advice.coach import coach
from ...analysis.engine import Simulator
from ...analysis.play import Wait
from ...analysis.position import Trade
from ..reading.meaning import Role
from ..reading.nouns.terms import Term
from ..reading.query import Part, Wants
from ..reading.questions import Asked
from ..reply import Button, Reply
from ..storage import refusals_at
from ..wording import coach as say
from ..wording.phrases import names_of
from ..wording.view import View
from .advice import case_of
from .ask import Ask
from .outcomes import Referral, Simulation

WANTS = Wants(Part.GAME, Part.SUPPOSING, Part.FOR_WHOM, Part.DEEDS, Term.WHY, Role.CASH)


def run(ask: Ask) -> Simulation | Referral:
    channel = ask.channel()
    asked = ask.read(WANTS, channel)
    if referral := _referral(asked):
        return referral
    case = case_of(ask, asked, channel)
    with ask.database.transaction() as db:
        refused = refusals_at(db, ask.request.channel, case.view.position)
    notes = [*case.notes, *([f"Answered without {_deeds_named(asked)}."] if case.query.all_squares else [])]
    return Simulation(_advise, (case.view, case.name, Term.WHY in case.query.flags, refused), notes)


def _referral(asked: Asked) -> Referral | None:
    """A debt comes first, and what to do about a deed depends on who has it."""
    if not (sheet := asked.scope.sheet):
        return None
    position, deeds, name = sheet.position, set(asked.query.all_squares), asked.query.players[0]
    in_general = asked.write(flags=frozenset(), squares=(), sets=())
    if (debt := sheet.game.due(Wait.DEBT)) and debt.player == name:
        return Referral("raise", in_general, asked.notes)
    if not deeds or Term.WHY in asked.query.flags:
        return None
    if deeds & {*position.sites(name), *position[name].mortgaged}:
        command, question = "build", "what to spend on"
    elif all(map(position.owner, deeds)):
        command, question = "deals", "whether to trade"
    elif len(deeds) == 1:
        command, question = "bid", "what to pay for"
    else:
        return None
    notes = [*asked.notes, f"Took that as {question} {_deeds_named(asked)}."]
    return Referral(command, asked.write(), notes, [Button("What to do overall", f"/coach {in_general}")])


def _deeds_named(asked: Asked) -> str:
    return names_of(asked.scope.edition, asked.query.sets, asked.query.squares)


def _advise(view: View, name: str, asks_why: bool, refused: tuple[Trade, ...], simulator: Simulator) -> Iterator[Reply]:
    yield say.coached(view, name, coach(view.position, name, simulator, refused=refused), asks_why=asks_why)
