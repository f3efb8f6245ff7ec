"""The replies of /trade with a position: take, counter or refuse, and why. Every figure is read from one curve."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from ...analysis.advice.deals import Deal, deal_on
from ...analysis.advice.haggle import Call, Haggle
from ...analysis.advice.offer import TradeAdvice
from ...analysis.advice.trade import Verdict
from ...analysis.engine import Estimate
from ...analysis.play import events as e
from ...analysis.position import Trade
from ..reading.query import Proposal
from ..reply import Button, Reply, Table
from . import prices
from .offers import deal_words, paper_effects, pitch
from .phrases import deed_names, listed, percent, points, promise, sentence, signed_points, the_sets
from .reasons import after_a_deal
from .trade import proposal_data
from .view import View, endless, played_out

NOTICEABLE = 0.015  # Of the chance to win.
ONE_SCREEN = 380  # Characters, beside the chart and the buttons. Beyond it the pitch waits under Details.


def players_data(verdict: Verdict, now: Mapping[str, Estimate]) -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "now": now[name].value,
            "before": verdict.before[name].value,
            "after": verdict.after[name].value,
            "margin": change.margin,
        }
        for name, change in verdict.change.items()
    ]


def verdict_on(view: View, proposal: Proposal, advice: TradeAdvice, *, looks_on: bool = False) -> Reply:
    curve, price, position = advice.curve, advice.price, view.position
    if proposal.asks_price and (limit := prices.last_price(curve)) is not None:
        price = min(price, limit) if curve.opening is None else curve.opening  # The one that the headline gives.
    trade, verdict = curve.at(price) if proposal.asks_price else proposal.trade, curve.verdict(price)
    advised = _advised(advice, asks_price=proposal.asks_price)
    to_send = pitch(view, advised) if advised else None
    marks = [e.HasMortgages(proposal.mortgaged)] if proposal.mortgaged else []
    rows = [
        (view.short(name), *(f"{each[name].value:.1%}" for each in (curve.now, verdict.before, verdict.after)))
        for name in position.names
    ]
    margins = listed(f"{view.you(name)} {signed_points(verdict.change[name])}" for name in trade.parties)
    is_widened = proposal.asks_price and curve.is_ever_good and None in (curve.opening, curve.walk_away)
    shown = advice.with_a_deed if is_widened and advice.call is not Call.TAKE else None  # As the headline has it.
    why = [
        _chances(view, shown.trade, shown.verdict, curve) if shown else _chances(view, trade, verdict, curve),
        *filter(None, [_why(view, replace(advice, price=price)), _prices(view, advice, proposal)]),
    ]
    if proposal.asks_price and (curve.opening or 0) > 0 and not shown:
        why[0] += f" Less would not suit {listed(map(view.you, curve.others))}, but you can try."
    pitches = [to_send] if to_send else []
    fits = len("".join([*why, *pitches])) <= ONE_SCREEN
    call = view.to(curve.name, _price_asked(view, advice) if proposal.asks_price else _what_to_do(view, advice))
    return Reply(
        f"{_for_an_onlooker(verdict, curve, view.me)} {call}" if looks_on and view.me in curve.now else call,
        details=why,
        chart=prices.trade_chart(view, curve, advice.price, "Fair" if proposal.asks_price else "This"),
        notes=endless(curve.unfinished),
        examples=pitches if fits else [],
        buttons=[
            *_tries(view, proposal, advice),
            *(_sending(view, trade, advised) or view.we_did_this(*marks, e.Traded(trade))),
        ],
        more=[
            *(f"To send: “{each}”" for each in pitches if not fits),
            *(paper_effects(view, trade, party) for party in trade.parties),
            f"Against never dealing, in points: {margins}.",
            "“Never” is this deal refused for good, with no other made within the same sets.",
            *played_out(verdict.games, verdict.unfinished),
        ],
        more_tables=[Table(("Win", "Now", "Never", "Deal"), rows)],
        data=proposal_data(proposal) | _data(advice) | {"pitch": to_send},
    )


def _for_an_onlooker(verdict: Verdict, curve: Haggle, name: str) -> str:
    """By the two figures that the reply shows."""
    gain = verdict.after[name].value - curve.now[name].value
    if abs(gain) <= max(NOTICEABLE, verdict.change[name].margin):
        return "It changes little for you."
    return f"It is {'good' if gain > 0 else 'bad'} for you."


def _data(advice: TradeAdvice) -> dict[str, Any]:
    curve, two_way = advice.curve, len(advice.curve.trade.parties) == 2
    return {
        "players": players_data(curve.verdict(advice.price), curve.now),
        "verdict": advice.call.value,
        "fair_cash": curve.fair if two_way else None,
        "opening": curve.opening,
        "walk_away": curve.walk_away,
        "both_gain": curve.all_gain,
        "fair_cash_out_of_reach": curve.out_of_reach,
        "agreements_worth": [worth.cash for worth in advice.worths.values()],
    }


def _what_to_do(view: View, advice: TradeAdvice) -> str:
    curve, edition = advice.curve, view.position.edition
    match advice.call:
        case Call.TAKE if curve.opening is not None and curve.could_do_better(advice.price):
            return f"take it, but first try for more: {prices.offer(edition, curve.opening)}."
        case Call.TAKE:
            return "take it, though it changes little." if curve.is_a_toss_up(advice.price) else "take it."
        case Call.TOO_CLOSE:
            return "too close to call: it changes little either way."
        case Call.COUNTER:
            is_turned_round = advice.price > 0 > (prices.last_price(curve) or 0) and not advice.with_a_deed
            return f"counter: {'instead of paying, ' if is_turned_round else ''}{_terms(view, advice)}."
    return "refuse it."


def _price_asked(view: View, advice: TradeAdvice) -> str:
    if advice.curve.is_ever_good:
        return f"{_terms(view, advice)}."
    return "no price makes it clearly worth doing."


def _terms(view: View, advice: TradeAdvice) -> str:
    curve, edition = advice.curve, view.position.edition
    if curve.opening is not None and curve.walk_away is not None:
        limit = f", and {prices.limit(edition, curve, curve.opening)}"
        return prices.offer(edition, curve.opening) + (limit if curve.walk_away > curve.opening else "")
    if advice.with_a_deed and advice.call is not Call.TAKE:
        return _with_a_deed(view, advice)
    if curve.most_to_take is not None:
        return prices.limit(edition, curve)
    return f"wait for better or, as a last resort, {prices.limit(edition, curve)}"


def _with_a_deed(view: View, advice: TradeAdvice) -> str:
    assert advice.with_a_deed
    wider, name, edition = advice.with_a_deed.trade, advice.curve.name, view.position.edition
    extra = wider.squares - advice.curve.trade.squares
    names, price = deed_names(edition, extra), wider.paid_by(name)
    if extra <= wider.given_by(name):
        return f"add {names}, and {prices.offer(edition, price)}"
    if price >= 0:
        return f"ask for {names} too, and {prices.offer(edition, price)}"
    instead = f"in place of the {edition.money(-advice.price)}" if price != advice.price < 0 else "in cash"
    return f"ask for {names} too, and {edition.money(-price)} {instead}"


def _chances(view: View, trade: Trade, verdict: Verdict, curve: Haggle) -> str:
    """The parties' and, for a speaker who only looks on, their own."""
    names = dict.fromkeys([curve.name, *trade.parties, *({view.me} & set(curve.now))])
    first, *rest = (
        f"{view.you(name)} from {percent(curve.now[name].value)} to {percent(verdict.after[name].value)}"
        for name in names
    )
    deal = sentence(deal_words(view, trade, curve.name))
    return f"{deal}{'. That' if len(trade.parties) > 2 else ''} takes {listed([first, *rest])}."


def _why(view: View, advice: TradeAdvice) -> str:
    curve, price, position = advice.curve, advice.price, view.position
    money = position.edition.money
    if advice.worths:
        worths = (
            f"{size if worth.cash else 'next to nothing'} for {promise(position.edition, each)}"
            for each, worth in advice.worths.items()
            for size in [f"{'over' if worth.or_more else 'about'} {money(worth.cash)}"]
        )
        return f"Count {listed(worths)}. It ends for a deed that later changes hands."
    if advice.reason:
        return after_a_deal(view, curve.at(price), advice.reason)
    if advice.call is not Call.COUNTER or curve.opening is None or curve.opening == price:
        return ""
    after, lost = position.trade(curve.at(price)), curve.chance(curve.opening) - curve.chance(price)
    builders = [f"{view.you(n)} {money(after[n].cash)}" for n in curve.at(price).parties if after.sites(n)]
    cost = f"This price is {money(price - curve.opening)} worse, which costs {points(lost)}"
    return f"{cost}. It leaves {listed(builders)} to build." if builders else f"{cost}."


def _prices(view: View, advice: TradeAdvice, proposal: Proposal) -> str:
    curve, edition, is_taken = advice.curve, view.position.edition, advice.call is Call.TAKE
    you, others = view.you(curve.name), listed(map(view.you, curve.others))
    groups = list(dict.fromkeys(filter(None, (edition[deed].group for deed in sorted(curve.trade.squares)))))
    sets = f" on {the_sets(groups) if len(groups) < 3 else 'those sets'}" if groups else ""
    chance = percent(curve.never[curve.name].value)
    never = f"If no deal{sets} is ever made, {view.does(curve.name, 'have', 'has')} {chance}"
    if curve.walk_away is None:
        is_hopeless = advice.call is Call.REFUSE and not curve.trade.is_cash_alone
        hopeless = f"{never}, and no price that can be paid clearly beats that." if is_hopeless else ""
        instead = f"For a deal that suits both, {_with_a_deed(view, advice)}." if advice.with_a_deed else ""
        return f"{hopeless} {instead}".strip()
    if curve.opening is None and is_taken:
        instead = f" If it falls through, {_with_a_deed(view, advice)}." if advice.with_a_deed else ""
        so = "they may say no" if proposal.asks_price else "do not press for more"
        return f"It does not clearly help {others}, so {so}.{instead}"
    if advice.with_a_deed and not is_taken:
        return (
            f"Cash alone cannot make it good for both. Without that deed, {prices.limit(edition, curve, advice.price)}."
        )
    if curve.opening is None:
        return f"No price is clearly good for both {you} and {others}."
    fair = [] if prices.fair(curve) is None else [f"Fair is {prices.paying(view, curve, curve.fair)}."]
    if not is_taken:
        return " ".join([*fair, f"{never}."])
    losers = [view.you(name) for name in curve.others if curve.verdict(advice.price).change[name].sign < 0]
    warning = [f"It is bad for {listed(losers)}."] if losers else []
    reach = f"{'down' if curve.walk_away < 0 else 'up'} to {prices.paying(view, curve, curve.walk_away)}"
    return " ".join([*warning, *fair, f"It is worth doing {reach}. {never}."])


def _advised(advice: TradeAdvice, *, asks_price: bool) -> Deal | None:
    curve, price = advice.curve, advice.price
    if advice.call is Call.TAKE and not (asks_price or curve.could_do_better(price)):
        return Deal(curve.at(price), curve.verdict(price), curve.now, curve.name)
    return deal_on(curve) or advice.with_a_deed


def _sending(view: View, trade: Trade, advised: Deal | None) -> list[Button]:
    if advised and advised.trade.terms != trade.terms:
        return [*view.offering(advised.trade, "Send the advised offer"), *view.offering(trade, "Send it as it is")]
    return view.offering(trade, "Send this offer")


def _tries(view: View, proposal: Proposal, advice: TradeAdvice) -> Iterator[Button]:
    curve, edition = advice.curve, view.position.edition

    def button(label: str, trade: Trade) -> Button:
        return Button(label, view.line("trade", view.writer.trade(trade, proposal.mortgaged)))

    if deal := advice.with_a_deed:
        yield button(f"With {deed_names(edition, deal.trade.squares - curve.trade.squares)}", deal.trade)
    tried = set() if proposal.asks_price else {advice.price}
    for label, price in prices.landmarks(curve, advice.price).items():
        is_a_step_back = label == "Open" and price > advice.price and not proposal.asks_price
        if price not in tried and not is_a_step_back:
            tried.add(price)
            way = ": get" if price < 0 else ": pay" if (curve.opening or 0) < 0 else ""
            yield button(f"{label}{way} {edition.money(abs(price))}", curve.at(price))
