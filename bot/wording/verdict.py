"""The verdict on a trade, its reasons, and the fair price."""

from dataclasses import replace
from typing import Any

from ...analysis.advice.paper import upshot
from ...analysis.advice.trade import FairPrice, Verdict
from ...analysis.play import events as e
from ...analysis.position import Trade
from ..charts import Bar, Bars, player_colour
from ..reading.query import Proposal
from ..reply import Button, Reply, Table
from .phrases import (
    counted,
    describe_trade,
    listed,
    points,
)
from .trade import proposal_data
from .view import View, played_out


def price_asked(view: View, proposal: Proposal, price: FairPrice, name: str) -> Reply:
    reply = verdict_on(view, proposal, proposal.trade.priced(name, price.cash), price.verdict, name)
    headline, *rest = _price_words(view, proposal.trade, name, price)
    return replace(reply, headline=headline, details=[*rest, *reply.details], data={**reply.data, **_price_data(price)})


def while_pricing(reply: Reply) -> Reply:
    deal, *reasons = reply.details
    return replace(reply, details=[deal, "Finding the fair price…", *reasons], buttons=(), working=True)


def with_price(reply: Reply, view: View, proposal: Proposal, price: FairPrice, name: str) -> Reply:
    (deal, *reasons), fair, buttons = reply.details, proposal.trade.priced(name, price.cash), list(reply.buttons)
    if fair.transfers and price.cash != proposal.trade.paid_by(name):
        buttons.insert(0, Button("Try the fair price", view.line("trade", view.writer.trade(fair, proposal.mortgaged))))
    details = [deal, " ".join(_price_words(view, proposal.trade, name, price)), *reasons]
    return replace(reply, details=details, buttons=buttons, data={**reply.data, **_price_data(price)})


def players_data(verdict: Verdict) -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "before": verdict.before[name].value,
            "after": verdict.after[name].value,
            "margin": change.margin,
        }
        for name, change in verdict.change.items()
    ]


def _price_data(price: FairPrice) -> dict[str, Any]:
    return {"fair_cash": price.cash, "both_gain": price.both_gain, "fair_cash_out_of_reach": price.out_of_reach}


def verdict_on(view: View, proposal: Proposal, trade: Trade, verdict: Verdict, name: str) -> Reply:
    position, change = view.position, verdict.change[name]
    call = view.to(name, {1: "take it", -1: "refuse it", 0: "too close to call"}[change.sign])
    whose = "Your" if name == view.me else "Their"
    odds = f"{verdict.after[name].value:.1%} with it, and {verdict.before[name].value:.1%} if it is refused for good"
    rows = [
        (each, f"{verdict.before[each].value:.0%}", f"{verdict.after[each].value:.0%}", points(verdict.change[each]))
        for each in position.names
    ]
    bars = tuple(
        Bar(
            each,
            after.value,
            f"{after.value:.0%}",
            player_colour(seat),
            each in trade.parties,
            after.margin,
            verdict.before[each].value,
        )
        for seat, (each, after) in enumerate(verdict.after.items())
    )
    marks = [e.HasMortgages(proposal.mortgaged)] if proposal.mortgaged else []
    better = [each for each in trade.parties if (verdict.change[each].value - change.value) > 2 * change.margin + 0.02]
    caution = f" But it does more for {listed(better)}." if better and change.sign > 0 else ""
    return Reply(
        f"{call}. {whose} chance to win is {odds} ({points(change)}).{caution}",
        details=[
            describe_trade(position.edition, trade) + " Judged without the side deal." * bool(proposal.side_deals),
            *(_reasons(view, trade, party) for party in trade.parties),
        ],
        tables=[Table(("Win", "No", "Yes", "Change"), rows)],
        chart=Bars("Chance to win", "Grey: refused. Colour: after the trade", bars),
        notes=[
            *played_out(verdict.games, verdict.unfinished),
            "Refused for good means that no deal within these same sets follows.",
        ],
        buttons=view.we_did_this(*marks, e.Traded(trade)),
        data=proposal_data(proposal)
        | {
            "players": players_data(verdict),
            "verdict": ("too_close", "take", "refuse")[change.sign],
            "fair_cash": None,
        },
    )


def _reasons(view: View, trade: Trade, name: str) -> str:
    result, money = upshot(view.position, trade, name), view.position.edition.money
    facts = [f"breaks up {listed(group.label for group in result.broken)}"] if result.broken else []
    facts.append(f"completes {listed(group.label for group in result.gained) or 'no set'}")
    rent = f"rent a roll goes from {money(result.income_before, 2)} to {money(result.income_after, 2)}"
    if result.houses:
        facts[-1] += f", with cash for {counted(result.houses, 'house')} at once"
        rent += f", or {money(result.income_built, 2)} built"
    elif any(group.takes_houses for group in result.gained):
        facts[-1] += ", with no cash to build"
    return f"For {view.you(name)} it {' and '.join(facts)}; {rent}."


def _price_words(view: View, trade: Trade, name: str, price: FairPrice) -> list[str]:
    (other,) = set(trade.parties) - {name}
    money, duel = view.position.edition.money, len(view.position.players) == 2

    def pays(cash: int) -> str:
        payer, payee = (name, other) if cash > 0 else (other, name)
        return f"{view.you(payer)} paying {view.you(payee)} {money(abs(cash))}" if cash else "no cash changing hands"

    if price.out_of_reach:
        behind = min(trade.parties, key=lambda party: price.verdict.change[party].value)
        words = [
            f"No price evens it: even with {pays(price.cash)}, all that there is, it is worse for {view.you(behind)}."
        ]
    else:
        words = [
            f"The {'break-even' if duel else 'fair' if price.both_gain else 'even'} price is "
            f"{pays(price.cash)}{' in all' * bool(price.cash)}."
        ]
    if price.both_gain:
        near, far = sorted(price.both_gain, key=abs)
        words.append(f"Both gain anywhere from {pays(near)} to {money(abs(far)) if near * far > 0 else pays(far)}.")
    elif not duel:
        words.append("But there is no price at which both clearly gain.")
    return words
