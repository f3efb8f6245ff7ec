"""/trade with a position: the verdict, its reasons, and then the fair price."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...analysis.advice.trade import FairPrice, Verdict, fair_price, judge_trade, price_range
from ...analysis.board import Group
from ...analysis.engine import Simulator
from ...analysis.markov import chain_for
from ...analysis.position import Position, Trade
from ...analysis.returns import house_by_house
from ..charts import Bar, Bars, player_colour
from ..reading.reader import Reader
from ..reading.trades import Proposal
from ..reading.writing import deed_names, describe_trade, write_trade
from ..reply import Button, Reply, Table
from .ask import Simulation
from .table import Game, game_notes, played_out
from .trade import proposal_data
from .wording import counted, listed, points


def judge(reader: Reader, game: Game, proposal: Proposal) -> Simulation:
    """Refuses an illegal trade at once, rather than after a wait in the queue."""
    trade, marks = proposal.trade, ""
    for name in trade.parties:
        player = game.position[name]
        if news := proposal.mortgaged & player.deeds - player.mortgaged:
            game = game.with_player(name, mortgaged=player.mortgaged | news)
            marks += "".join(f"{name}: {reader.edition[deed].name} (m); " for deed in sorted(news))
            reader.notes.append(f"Took {deed_names(reader.edition, news)} as mortgaged, as you say.")
    asks_price = proposal.asks_price and len(trade.parties) == 2
    payer = game.me if game.me in trade.parties else trade.parties[0]
    game.position.trade(trade.priced(payer, price_range(game.position, trade, payer)[1]) if asks_price else trade)
    return Simulation(_play, (game, replace(proposal, asks_price=asks_price), payer, marks), game_notes(reader))


def _play(game: Game, proposal: Proposal, name: str, marks: str, simulator: Simulator) -> Iterator[Reply]:
    position, trade = game.position, proposal.trade
    if proposal.asks_price:
        price = fair_price(position, trade, name, simulator)
        fair = trade.priced(name, price.cash)
        reply = _reply(game, proposal, fair, price.verdict, name, marks)
        headline, *rest = _price_words(game, trade, name, price)
        yield replace(
            reply, headline=headline, details=[*rest, *reply.details], data={**reply.data, **_price_data(price)}
        )
        return
    reply = _reply(game, proposal, trade, judge_trade(position, trade, simulator), name, marks)
    if len(trade.parties) > 2:
        yield reply
        return
    deal, *reasons = reply.details
    yield replace(reply, details=[deal, "Finding the fair price…", *reasons], buttons=(), working=True)
    price = fair_price(position, trade, name, simulator)
    fair = trade.priced(name, price.cash)
    line = game.line("trade", write_trade(position.edition, fair, proposal.mortgaged))
    yield replace(
        reply,
        details=[deal, " ".join(_price_words(game, trade, name, price)), *reasons],
        buttons=[
            *[Button("Try the fair price", line)] * (price.cash != trade.paid_by(name) and bool(fair.transfers)),
            *reply.buttons,
        ],
        data={**reply.data, **_price_data(price)},
    )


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


def _reply(game: Game, proposal: Proposal, trade: Trade, verdict: Verdict, name: str, marks: str) -> Reply:
    position, change = game.position, verdict.change[name]
    call = game.to(name, {1: "take it", -1: "refuse it", 0: "too close to call"}[change.sign])
    whose = "Your" if name == game.me else "Their"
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
    better = [each for each in trade.parties if (verdict.change[each].value - change.value) > 2 * change.margin + 0.02]
    caution = f" But it does more for {listed(better)}." if better and change.sign > 0 else ""
    return Reply(
        f"{call}. {whose} chance to win is {odds} ({points(change)}).{caution}",
        details=[
            describe_trade(position.edition, trade) + " Judged without the side deal." * bool(proposal.side_deals),
            *(_reasons(game, trade, party) for party in trade.parties),
        ],
        tables=[Table(("Win", "No", "Yes", "Change"), rows)],
        chart=Bars("Chance to win", "Grey: refused. Colour: after the trade", bars),
        notes=[
            *played_out(verdict.games, verdict.unfinished),
            "Refused for good means that no deal within these same sets follows.",
        ],
        buttons=game.we_did_this(marks + write_trade(position.edition, trade)),
        data=proposal_data(proposal)
        | {
            "players": players_data(verdict),
            "verdict": ("too_close", "take", "refuse")[change.sign],
            "fair_cash": None,
        },
    )


def _income(position: Position, name: str) -> float:
    chain, player = chain_for(position.edition), position[name]
    return sum(chain.income(deed, rent) for deed in player.deeds if (rent := position.rent(deed)))


def _reasons(game: Game, trade: Trade, name: str) -> str:
    before, after, edition = game.position, game.position.trade(trade), game.position.edition
    had, has, money = before.whole_sets(name), after.whole_sets(name), edition.money
    gained = [group for group, members in edition.sets.items() if members in has and members not in had]
    broken = [group.label for group, members in edition.sets.items() if members in had and members not in has]
    facts = [f"breaks up {listed(broken)}"] * bool(broken)
    facts.append(f"completes {listed(group.label for group in gained)}" if gained else "completes no set")
    rent = f"rent a roll goes from {money(_income(before, name), 2)} to {money(_income(after, name), 2)}"
    if colours := [group for group in gained if group.takes_houses]:
        houses, added = max(_affordable(after, name, group) for group in colours)[::-1]
        facts[-1] += f", with cash for {counted(houses, 'house')} at once" if houses else ", with no cash to build"
        rent += f", or {money(_income(after, name) + added, 2)} built" * bool(houses)
    return f"For {game.you(name)} it {' and '.join(facts)}; {rent}."


def _affordable(position: Position, name: str, group: Group) -> tuple[float, int]:
    """The income that the cash in hand would add on a set, and the houses that it buys."""
    edition, player = position.edition, position[name]
    lifting = sum(edition[deed].cost_to_lift for deed in player.mortgaged & set(edition.sets[group]))
    path = house_by_house(chain_for(edition), group)
    houses = min(max(sum(step.building <= player.cash - lifting for step in path) - 1, 0), position.bank_houses)
    return path[houses].income - path[0].income, houses


def _price_words(game: Game, trade: Trade, name: str, price: FairPrice) -> list[str]:
    (other,) = set(trade.parties) - {name}
    money, duel = game.position.edition.money, len(game.position.players) == 2

    def pays(cash: int) -> str:
        payer, payee = (name, other) if cash > 0 else (other, name)
        return f"{game.you(payer)} paying {game.you(payee)} {money(abs(cash))}" if cash else "no cash"

    if price.out_of_reach:
        behind = min(trade.parties, key=lambda party: price.verdict.change[party].value)
        words = [
            f"No price evens it: even with {pays(price.cash)}, all that there is, it is worse for {game.you(behind)}."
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
