"""The replies of /trade."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...analysis.advice.paper import USUAL_LEVEL, Side
from ...analysis.errors import IllegalError
from ...analysis.play import Wait
from ...analysis.position import Agreement, Trade
from ...analysis.returns import Investment
from ..charts import SET_COLOURS, Bar, Bars, player_colour
from ..reading.query import Proposal
from ..reading.questions import Asked
from ..reading.resolve.trades import THEM
from ..reply import Button, Reply, Table
from .board import board_notes, policy_button
from .phrases import describe_trade, listed, proper, sentence, set_name
from .refusal import refusal_of
from .view import View


def transfers_data(trade: Trade) -> list[dict[str, Any]]:
    return [
        {"from": t.giver, "to": t.receiver, "squares": sorted(t.squares), "cash": t.cash, "jail_cards": t.jail_cards}
        for t in trade.transfers
    ]


def agreements_data(agreements: Sequence[Agreement]) -> list[dict[str, Any]]:
    return [
        {"terms": a.terms.value, "from": a.owner, "to": a.holder, "squares": sorted(a.deeds), "amount": a.amount}
        for a in agreements
    ]


def proposal_data(proposal: Proposal) -> dict[str, Any]:
    said = {"mortgaged": sorted(proposal.mortgaged), "side_deals": list(proposal.side_deals)}
    return {
        "transfers": transfers_data(proposal.trade),
        "agreements": agreements_data(proposal.trade.agreements),
        **said,
        "warnings": ["not_in_official_rules"] * bool(proposal.side_deals),
    }


def on_paper(asked: Asked, proposal: Proposal, sides: Sequence[Side]) -> Reply:
    edition, me, money = asked.scope.edition, asked.scope.me, asked.scope.edition.money
    tables, bars, called = (
        [],
        [],
        {side.name: "you" if side.name == me else THEM if side.name == THEM else proper(side.name) for side in sides},
    )
    for seat, side in enumerate(sides):
        prices = ("Price", money(side.price_given), money(side.price_got))
        tables.append(
            Table(
                (sentence(called[side.name]), "Gives", "Gets"),
                [prices, ("Alone, a roll", money(side.income_given, 2), money(side.income_got, 2))],
            )
        )
        if rows := [
            (set_name(each.group), edition.figure(each.cost), edition.figure(each.income, 2), f"{each.payback:.1f}")
            for each in side.sets
        ]:
            tables.append(Table(("If complete", "Cost", "/roll", "Rolls"), rows))
        bars.append(
            Bar(
                f"{sentence(called[side.name])}: alone",
                side.income_got,
                money(side.income_got, 2),
                player_colour(seat),
                marked=True,
            )
        )
        bars += [
            Bar(f"all {each.group.label}", each.income, money(each.income, 2), SET_COLOURS[each.group])
            for each in side.sets
        ]
    first = sides[0]
    paybacks = listed(
        f"{side.sets[0].group.label} would pay {called[side.name]} back in {side.sets[0].payback:.0f} rolls"
        for side in sides
        if side.sets
    )
    notes = [*board_notes(asked), f"Complete sets are at {USUAL_LEVEL} houses."]
    if proposal.trade.agreements:
        notes.append("Promises about rent are priced only with a game.")
    if proposal.mortgaged:
        notes.append("A mortgaged deed earns nothing, and counts for its price less the loan.")
    return Reply(
        f"At list price, {called[first.name]} would give {money(first.price_given)} and get "
        f"{money(first.price_got)}." + (f" If complete, {paybacks}." if paybacks else ""),
        details=[
            describe_trade(edition, proposal.trade, me),
            "For a verdict and a fair price, enter the table with /game, or add it after a |.",
        ],
        more_tables=tables,
        chart=Bars("What each side gets", f"Income a roll; sets at {USUAL_LEVEL} houses", tuple(bars)),
        notes=notes,
        buttons=[policy_button("trade", asked)],
        data=proposal_data(proposal)
        | {"sides": [vars(side) | {"sets": list(map(_set_data, side.sets))} for side in sides]},
    )


def too_dear(view: View, proposal: Proposal, error: IllegalError, nearest: Trade | None) -> Reply:
    """`nearest` is the trade at the nearest price that can be paid."""
    position, trade, ways = view.position, proposal.trade, {}
    details = [
        f"Taking mortgaged deeds costs {view.you(name)} {position.edition.money(due)} in interest."
        for name in trade.parties
        if (due := position.interest_due(trade, name))
    ]
    if nearest and not proposal.waives:
        price = position.edition.money(abs(nearest.paid_by(trade.parties[0])))
        ways[f"Judge it at {price}"] = view.writer.trade(nearest, proposal.mortgaged)
    if not (view.recorded and view.recorded.due(Wait.DEBT)):
        unpriced = view.writer.trade(trade.priced(trade.parties[0], 0), proposal.mortgaged)
        ways = {"Find a price that can be paid": f"fair price: {unpriced}"} | ways
    buttons = [Button(label, view.line("trade", query)) for label, query in ways.items()]
    return replace(refusal_of(error, "trade", players=position.names), details=details, buttons=buttons)


def _set_data(each: Investment) -> dict[str, Any]:
    return {"set": each.group.value, "cost": each.cost, "income_per_roll": each.income, "payback_rolls": each.payback}
