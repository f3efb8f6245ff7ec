"""/trade: reads the trade and, with no position to play out, weighs it on paper."""

from typing import Any

from ...analysis.board import Edition
from ...analysis.markov import Chain
from ...analysis.position import Trade
from ...analysis.returns import Investment, holding_income, invest
from ..charts import SET_COLOURS, Bar, Bars, player_colour
from ..reading.reader import Reader
from ..reading.trades import Proposal, read_trade
from ..reading.variants import Variant, take_policy
from ..reading.writing import describe_trade, write_trade
from ..reply import Button, Field, Form, Reply, Table
from . import COMMANDS
from .ask import Ask, Simulation
from .bestset import DEFAULT_LEVEL
from .table import need_game, open_reader
from .wording import board_notes, listed, policy_button, set_name


def form(ask: Ask) -> Form:
    fields = [
        Field("I give", "kentucky + $150", required=True),
        Field("I get", "tennessee", required=True),
        Field("From whom", "dog"),
    ]
    return Form(
        "Judge a trade",
        fields,
        lambda give, get, other: f"/trade i give {give} for {get}" + f" with {other}" * bool(other.strip()),
    )


def run(ask: Ask) -> Reply | Simulation:
    reader, revision = open_reader(ask)
    variant = Variant(reader.edition, take_policy(reader))
    if not reader:
        examples = [f"/trade {example}" for example in COMMANDS["trade"].examples]
        headline = "Write the trade as you would say it, on the same line as /trade."
        return Reply(
            headline, examples=examples, buttons=[Button("Try the first", examples[0])], data={"transfers": []}
        )
    proposal = read_trade(reader)
    reader.notes += [
        f"“{terms}” is not in the official rules, so the trade is judged without it." for terms in proposal.side_deals
    ]
    if reader.scope.position is None:
        return _on_paper(reader, variant, proposal)
    from .verdict import judge  # Only now is the engine needed.

    return judge(reader, need_game("trade", reader, revision), proposal)


def transfers_data(trade: Trade) -> list[dict[str, Any]]:
    return [
        {"from": t.giver, "to": t.receiver, "squares": sorted(t.squares), "cash": t.cash, "jail_cards": t.jail_cards}
        for t in trade.transfers
    ]


def proposal_data(proposal: Proposal) -> dict[str, Any]:
    said = {"mortgaged": sorted(proposal.mortgaged), "side_deals": list(proposal.side_deals)}
    return {
        "transfers": transfers_data(proposal.trade),
        **said,
        "warnings": ["not_in_official_rules"] * bool(proposal.side_deals),
    }


def _list_price(edition: Edition, proposal: Proposal, name: str, side: str) -> int:
    """A mortgaged deed counts for its price less the loan, and a jail card for the fine that it saves."""
    return sum(
        transfer.cash
        + transfer.jail_cards * edition.jail_fine
        + sum(edition[deed].price - edition[deed].loan * (deed in proposal.mortgaged) for deed in transfer.squares)
        for transfer in proposal.trade.transfers
        if getattr(transfer, side) == name
    )


def _sets_in_reach(chain: Chain, deeds: frozenset[int]) -> list[Investment]:
    groups = dict.fromkeys(group for deed in sorted(deeds) if (group := chain.edition[deed].group))
    return sorted((invest(chain, group, DEFAULT_LEVEL) for group in groups), key=lambda each: each.payback)


def _on_paper(reader: Reader, variant: Variant, proposal: Proposal) -> Reply:
    trade, edition, chain, me = proposal.trade, reader.edition, variant.chain, reader.scope.me
    money, tables, sides, bars = edition.money, [], [], []
    names = sorted(trade.parties, key=lambda name: name != me)
    for seat, name in enumerate(names):
        gives, gets = (_list_price(edition, proposal, name, side) for side in ("giver", "receiver"))
        lost, gained = (
            holding_income(chain, deeds - proposal.mortgaged)
            for deeds in (trade.given_by(name), trade.received_by(name))
        )
        sets = _sets_in_reach(chain, trade.received_by(name))
        tables.append(
            Table(
                (name, "Gives", "Gets"),
                [("Price", money(gives), money(gets)), ("Alone, a roll", money(lost, 2), money(gained, 2))],
            )
        )
        if sets:
            rows = [
                (set_name(each.group), f"{each.cost:,}", f"{each.income:.2f}", f"{each.payback:.1f}") for each in sets
            ]
            tables.append(Table(("If complete", "Cost", "/roll", "Rolls"), rows))
        bars.append(Bar(f"{name}: alone", gained, money(gained, 2), player_colour(seat), marked=True))
        bars += [
            Bar(f"all {each.group.label}", each.income, money(each.income, 2), SET_COLOURS[each.group]) for each in sets
        ]
        completions = [
            {"set": e.group.value, "cost": e.cost, "income_per_roll": e.income, "payback_rolls": e.payback}
            for e in sets
        ]
        sides.append(
            {
                "name": name,
                "price_given": gives,
                "price_got": gets,
                "income_given": lost,
                "income_got": gained,
                "sets": completions,
            }
        )
    who = "you" if names[0] == me else names[0]
    gave, got = (money(_list_price(edition, proposal, names[0], side)) for side in ("giver", "receiver"))
    best = {name: sets[0] for name in names if (sets := _sets_in_reach(chain, trade.received_by(name)))}
    paybacks = listed(
        f"{each.group.label} would pay {'you' if name == me else name} back in {each.payback:.0f} rolls"
        for name, each in best.items()
    )
    notes = [*board_notes(reader, variant), f"Complete sets are at {DEFAULT_LEVEL} houses."]
    notes += ["A mortgaged deed earns nothing, and counts for its price less the loan."] * bool(proposal.mortgaged)
    return Reply(
        f"At list price, {who} would give {gave} and get {got}." + (f" If complete, {paybacks}." if best else ""),
        details=[
            describe_trade(edition, trade),
            "For a verdict and a fair price, enter the table with /game, or add it after a |.",
        ],
        tables=tables,
        chart=Bars("What each side gets", f"Income a roll; sets at {DEFAULT_LEVEL} houses", tuple(bars)),
        notes=notes,
        buttons=[policy_button("trade", variant, write_trade(edition, trade, proposal.mortgaged))],
        data=proposal_data(proposal) | {"sides": sides},
    )
