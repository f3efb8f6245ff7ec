"""/raise: the least harmful way to pay a debt."""

from collections.abc import Iterator

from ...analysis.advice.raise_cash import advise_raise
from ...analysis.engine import Simulator
from ..reading.errors import ReadingError
from ..reading.terms import Term, read_terms
from ..reading.vocabulary import Say
from ..reading.writing import write_changes
from ..reply import Button, Reply
from .ask import Ask, Simulation
from .options import compared, plan_data, plan_table, plan_words
from .table import Game, for_whom, game_notes, need_game, open_reader, stated_cash

IDLE = "flip mortgage sell only short afford can't 't cant bank tax"


def run(ask: Ask) -> Reply | Simulation:
    reader, revision = open_reader(ask)
    terms = read_terms(reader, Term.PLAYER, Term.MONEY, Say.OWE, Say.HAVE, idle=IDLE, chatty=ask.chatty)
    game = need_game("raise", reader, revision)
    debts = [amount for lead, amount in terms.amounts if lead is not Say.HAVE]
    if len(debts) > 1:
        raise ReadingError(
            "How much is owed? Give one amount.", examples=["/raise 950", "/raise owe dog 950, have 310"]
        )
    name, creditor = for_whom(reader, game, terms.players), terms.creditor
    if creditor and (creditor == name or creditor not in game.position.names):
        raise ReadingError("Who is owed? Name another player, or nobody for the bank.")
    game = stated_cash(reader, game, name, [amount for lead, amount in terms.amounts if lead is Say.HAVE])
    position, money = game.position, reader.edition.money
    if not debts:
        cash, most = position[name].cash, position.can_raise(name)
        return Reply(
            game.to(
                name, f"say how much is owed. With {money(cash)} in hand, the most that can be raised is {money(most)}."
            ),
            examples=["/raise 950", "/raise owe dog 950, have 310"],
            notes=game_notes(reader),
            data={"steps": [], "cash_after": cash, "most": most},
        )
    debt = debts[0]
    if (most := position.can_raise(name)) < debt:
        bust = f"/game {name} went bust to {creditor or 'the bank'}"
        return Reply(
            game.to(
                name,
                f"it cannot be paid. Selling and mortgaging everything makes {money(most)}, which is "
                f"{money(debt - most)} short.",
            ),
            details=["Only a trade that brings in the rest avoids bankruptcy."],
            notes=game_notes(reader),
            examples=[bust] * (revision is not None),
            buttons=[Button("Find a deal", game.line("deals", name))],
            data={"steps": [], "cash_after": None, "payable": False, "debt": debt, "shortfall": debt - most},
        )
    return Simulation(_advise, (game, name, debt, creditor), game_notes(reader))


def _advise(game: Game, name: str, debt: int, creditor: str | None, simulator: Simulator) -> Iterator[Reply]:
    position, money = game.position, game.position.edition.money
    ranked = advise_raise(position, name, debt, creditor, simulator)
    plan = ranked[0].option
    left = plan.after[name].cash
    update = f"{write_changes(position, plan.after, name)}, paid ${debt} to {creditor or 'the bank'}"
    yield compared(
        game.to(
            name,
            f"{plan_words(position, plan, name) or 'use the cash in hand'}. That pays {money(debt)} and leaves "
            f"{money(left)}.",
        ),
        ranked,
        lambda each: plan_words(position, each, name) or "pay in cash",
        tables=plan_table(position, plan, name, every_step=len(plan.steps) <= 15),
        buttons=game.we_did_this(update, left),
        data=plan_data(plan, name) | {"payable": True, "debt": debt},
    )
