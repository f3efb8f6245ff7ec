"""/next: where a token will be, and its chance to hit some squares on the way."""

from dataclasses import replace

from ...analysis.board import GO, GO_TO_JAIL, IN_JAIL, JAIL_TURNS
from ...analysis.markov import MOST_STEPS, Step, hit_chance, odds_after
from ..reading.errors import ReadingError
from ..reading.nouns.terms import Term
from ..reading.nouns.words import Unit
from ..reading.query import Part, Wants
from ..reading.questions import Asked
from ..reply import Reply
from ..wording import next as say
from .ask import Ask

STEPS = (Unit.ROLLS, Unit.TURNS)
WANTS = Wants(
    Part.POLICY,
    Part.WHAT_IF,
    Part.START,
    Part.DEEDS,
    Part.PLACES,
    Part.PLAYERS,
    Unit.JAIL_TURN,
    Term.NEXT_TURN,
    small=STEPS,
    big=STEPS,
)


def run(ask: Ask) -> Reply:
    asked = _with_start(ask, ask.read(WANTS))
    query, chain, counts = asked.query, asked.query.variant.chain, asked.query.counts
    if all(unit in counts for unit in STEPS):
        raise ReadingError("Count in rolls or in turns, not both.")
    by_turn = Unit.TURNS in counts or (Term.NEXT_TURN in query.flags and Unit.ROLLS not in counts)
    unit, step = (Unit.TURNS, Step.TURN) if by_turn else (Unit.ROLLS, Step.ROLL)
    steps, jail_turn, start = counts.get(unit, 1), counts.get(Unit.JAIL_TURN, 1), query.start or GO
    if not 1 <= steps <= MOST_STEPS or jail_turn > JAIL_TURNS:
        raise ReadingError(
            f"I can look 1 to {MOST_STEPS} {step}s ahead, and a stay in jail is at most {JAIL_TURNS} turns."
        )
    hit = hit_chance(chain, start, query.all_squares, steps, step, jail_turn) if query.all_squares else None
    asked = replace(asked, query=replace(query, counts={**counts, unit: steps}))
    return say.whereabouts(asked, start, step, odds_after(chain, start, steps, step, jail_turn), hit)


def _with_start(ask: Ask, asked: Asked) -> Asked:
    """Where the question does not say, the token is where the game has it."""
    query, edition, channel = asked.query, asked.scope.edition, ask.channel()
    start, counts, note = query.start, query.counts, None
    if start is None and Unit.JAIL_TURN in counts:
        start = IN_JAIL
    elif start is None:
        scope = ask.scope_in(channel)
        name = next((name for name in (*query.players, scope.me) if name in scope.players), None)
        player = scope.position[name] if name and scope.position else None
        start = player.square if player else GO
        counts = {**counts, Unit.JAIL_TURN: player.jail_turn} if player and player.in_jail else counts
        whose = "your" if name == scope.me else f"{name}'s"
        note = f"That is where {whose} token is" if player else f"Assumed a start from {edition[start].name}"
        note += "; say “from” for another square."
    elif start == GO_TO_JAIL and query.variant.stages.go_to_jail:
        start, note = IN_JAIL, "A token on Go to Jail is In Jail."
    return replace(
        asked, query=replace(query, start=start, counts=counts, players=()), notes=(*asked.notes, *filter(None, [note]))
    )
