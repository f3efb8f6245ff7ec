"""The replies of /risk."""

from collections.abc import Sequence

from ...analysis.advice.risk import Risk
from ...analysis.markov import JailPolicy
from ...analysis.position import Terms
from ..charts import Bar, Bars, square_colour
from ..reading.nouns.words import Unit
from ..reading.questions import Asked
from ..reply import Reply
from .board import again, policy_button
from .phrases import counted, percent
from .view import View


def danger(asked: Asked, view: View, name: str, turns: int, risk: Risk, notes: Sequence[str]) -> Reply:
    edition, player, policy = view.position.edition, view.position[name], asked.query.variant.policy
    money, horizon = edition.money, counted(turns, "turn")
    bars = tuple(
        Bar(
            f"{each.roll} {edition[each.square].short}",
            each.rent,
            money(each.rent),
            square_colour(edition[each.square]),
            each.rent > player.cash,
        )
        for each in risk.next_rolls
        if each.rent >= 0.5
    )
    jail = "stay in jail" if policy is JailPolicy.STAY else "leave jail"
    has_landings = any(a.holder == name and a.terms is Terms.FREE_LANDINGS for a in view.position.agreements)
    landings = ["Free landings are not counted, so the risk is lower."] if has_landings else []
    others = [again(counted(n, "turn"), "risk", asked, counts={Unit.TURNS: n}) for n in (1, 3, 5) if n != turns]
    return Reply(
        f"In the next {horizon if turns > 1 else 'turn'}, {view.your(name)} chance of owing more than the "
        f"{money(player.cash)} in hand is {percent(risk.short)}.",
        details=[
            f"Some rent is due {percent(risk.owes)} of the time, and on average it is {money(risk.expected_rent)}."
        ],
        chart=Bars("What the next roll costs", f"Mean rent by roll, from {edition[player.square].short}", bars)
        if bars
        else None,
        notes=[*notes, *([f"Playing “{jail}”."] if player.in_jail else []), *landings],
        more=[
            f"Owes any rent: {risk.owes:.1%}. Owes over {money(player.cash)}: {risk.short:.1%}.",
            f"Exact for the board as it stands, playing “{jail}”. Rent only: no salary, tax or income.",
        ],
        buttons=[*others, policy_button("risk", asked)] if player.in_jail or turns > 1 else others,
        data={"owes": risk.owes, "short": risk.short, "expected_rent": risk.expected_rent, "turns": turns},
    )
