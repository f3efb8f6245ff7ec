"""/build: what to build now, and what cash to keep."""

from collections.abc import Iterator

from ...analysis.advice.build import advise_build
from ...analysis.advice.risk import rent_risk
from ...analysis.board import HOTEL, Group
from ...analysis.engine import Simulator
from ..reading.errors import ReadingError
from ..reading.terms import Term, all_squares, read_terms
from ..reading.vocabulary import Say
from ..reading.writing import write_changes
from ..reply import Reply
from .ask import Ask, Simulation
from .options import compared, plan_data, plan_table, plan_words
from .table import Game, for_whom, game_notes, need_game, open_reader, stated_cash
from .wording import counted, listed

IDLE = "upgrade unmortgage mortgage lift afford wait save shortage"
RISK_TURNS = 2
SHORTAGE = 6


def run(ask: Ask) -> Simulation:
    reader, revision = open_reader(ask)
    wants = (Term.PLAYER, Term.SETS, Term.DEEDS, Term.BUILDINGS, Term.MONEY, Term.BANK_HOUSES, Say.HOLD_AT, Say.HAVE)
    terms = read_terms(reader, *wants, idle=IDLE, chatty=ask.chatty)
    only = tuple(
        dict.fromkeys(
            g
            for deed in all_squares(reader, terms)
            if (g := reader.edition[deed].group) and (g.takes_houses or g in terms.sets)
        )
    )
    game = need_game("build", reader, revision)
    name, position = for_whom(reader, game, terms.players), game.position
    if lacking := [
        g.label for g in only if position.edition.sets[g] not in position.whole_sets(name) or not g.takes_houses
    ]:
        raise ReadingError(
            f"Building needs a whole set of streets, and {listed(lacking)} is not one of {game.your(name)} sets."
        )
    if terms.bank_houses not in (None, position.bank_houses):
        raise ReadingError(
            f"The game that I have leaves the bank {counted(position.bank_houses, 'house')}, not {terms.bank_houses}. "
            "Correct the buildings first, since who holds the houses decides this.",
            examples=["/game reds 4 houses"],
        )
    if terms.buildings:
        reader.notes.append("Compared all the sensible levels, starting from the game's buildings.")
    game = stated_cash(reader, game, name, [amount for _, amount in terms.amounts])
    return Simulation(_advise, (game, name, only), game_notes(reader))


def _advise(game: Game, name: str, only: tuple[Group, ...], simulator: Simulator) -> Iterator[Reply]:
    position, money = game.position, game.position.edition.money
    ranked = advise_build(position, name, only, simulator)
    plan, player = ranked[0].option, ranked[0].option.after[name]
    if plan.steps:
        advice = f"{plan_words(position, plan, name)}, keeping {money(player.cash)}."
    elif not any(position.edition[members[0]].house_cost for members in position.whole_sets(name)):
        advice = "there is nothing to build on, as that takes a whole set."
    else:
        advice = f"build nothing now, and keep {money(player.cash)}."
    risk = rent_risk(plan.after, name, RISK_TURNS)
    details = [f"In the next {RISK_TURNS} turns, the chance of owing more rent than that is {risk.short:.0%}."]
    if HOTEL - 1 in player.levels.values() and plan.after.bank_houses <= SHORTAGE:
        details.append(
            f"The bank is left with {counted(plan.after.bank_houses, 'house')}, and each hotel would hand it four more."
        )
    yield compared(
        game.to(name, advice),
        ranked,
        lambda each: plan_words(position, each, name) or "build nothing",
        details=details,
        tables=plan_table(position, plan, name, every_step=False),
        buttons=game.we_did_this(write_changes(position, plan.after, name), player.cash) if plan.steps else [],
        data=plan_data(plan, name) | {"short": risk.short},
    )
