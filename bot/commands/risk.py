"""/risk: the chance of owing rent, and of owing more than the cash in hand."""

from ...analysis.advice.risk import rent_risk
from ...analysis.board import IN_JAIL
from ...analysis.markov import JailPolicy
from ..charts import Bar, Bars, square_colour
from ..reading.errors import ReadingError
from ..reading.terms import Term, read_terms
from ..reading.vocabulary import Say
from ..reply import Button, Press, Reply, Table
from .ask import Ask
from .table import for_whom, game_notes, need_game, open_reader, stated_cash
from .wording import counted

IDLE = "risk risky safe danger survive bust broke bankrupt owe owing trouble expected paying turn roll"


def run(ask: Ask) -> Reply:
    reader, revision = open_reader(ask)
    terms = read_terms(
        reader, Term.POLICY, Term.PLAYER, Term.START, Term.MONEY, Say.TURNS, Say.HAVE, idle=IDLE, chatty=ask.chatty
    )
    game = need_game("risk", reader, revision)
    name, policy = for_whom(reader, game, terms.players), terms.variant.policy
    amounts = [amount for _, amount in terms.amounts]
    is_cash = Say.HAVE in terms.flags or any(token.is_money for token in reader.tokens) or bool(terms.counts)
    turns = terms.counts.get(Say.TURNS, amounts.pop() if len(amounts) == 1 and amounts[0] < 50 and not is_cash else 1)
    if ask.chatty and amounts and Say.HAVE not in terms.flags:
        raise ReadingError(
            f"What is the {amounts[0]}? For cash in hand, say “have {amounts[0]}”; for a debt, use /raise."
        )
    game = stated_cash(reader, game, name, amounts)
    if terms.start is not None:
        game = game.with_player(name, square=terms.start)
    edition, player = reader.edition, game.position[name]
    risk, money, horizon = rent_risk(game.position, name, turns, policy), edition.money, counted(turns, "turn")
    bars = tuple(
        Bar(
            f"{each.roll} {edition[each.square].short}",
            each.rent,
            money(each.rent),
            square_colour(edition[each.square]),
            each.rent > player.cash,
        )
        for each in risk.next_rolls
    )
    rows = [
        ("Owes any rent", f"{risk.owes:.1%}"),
        (f"Owes over {money(player.cash)}", f"{risk.short:.1%}"),
        ("Expected rent", money(risk.expected_rent)),
    ]
    jail = "stay in jail" if policy is JailPolicy.STAY else "leave jail"
    same = f"{name}, ${player.cash}, from {'in jail' if player.square == IN_JAIL else f'square {player.square}'}"
    again = {counted(n, "turn"): f"{n} turns, {jail}" for n in (1, 3, 5) if n != turns}
    again["Stay in jail" if policy is JailPolicy.LEAVE else "Leave jail"] = (
        f"{horizon}, {'stay in' if policy is JailPolicy.LEAVE else 'leave'} jail"
    )
    return Reply(
        f"In the next {horizon if turns > 1 else 'turn'}, {game.your(name)} chance of owing rent is {risk.owes:.1%}, "
        f"and of owing more than the {money(player.cash)} in hand, {risk.short:.1%}.",
        tables=[Table((horizon, ""), rows)],
        chart=Bars("What the next roll costs", f"Mean rent by roll, from {edition[player.square].short}", bars),
        notes=[
            *game_notes(reader),
            f"Exact for the board as it stands, playing “{jail}”. Rent only: no salary, tax or income.",
        ],
        buttons=[Button(label, game.line("risk", f"{same}, {query}"), Press.REPLACE) for label, query in again.items()],
        data={"owes": risk.owes, "short": risk.short, "expected_rent": risk.expected_rent, "turns": turns},
    )
