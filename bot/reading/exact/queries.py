"""A question in the notation."""

from ....analysis.board import CUSTOM, HOTEL
from ....analysis.markov import JailPolicy
from ..meaning import Role
from ..nouns.terms import Term
from ..nouns.words import Buildings, Unit
from ..query import Query
from .writer import Writer

_AMOUNTS = {Role.CASH: "have", Role.RESERVE: "keep", Role.BUDGET: "spend", Role.BID: "bid", Role.DEBT: "owe"}
_FLAGS = {
    Term.PER_TURN: "per turn",
    Term.LEAST: "least",
    Term.WHOLE_SET: "whole set",
    Term.BY_RETURN: "by return",
    Term.BY_INCOME: "by income",
    Term.BY_RENT: "by rent",
    Term.BY_COST: "by cost",
    Term.EVERYONE: "everyone",
    Term.WHY: "why",
    Term.STOP: "stop now",
    Term.KEEPING_HOUSES: "mortgages only",
    Term.SPARING: "sparing",
    Term.NO_MORTGAGES: "no mortgages",
}
_COUNTS = {Unit.JAIL_TURN: "turn {}", Unit.PIPS: "{}"}
_ORDINALS = ("", "1st", "2nd", "3rd", "4th")


def write_query(query: Query, writer: Writer, *, board: bool = False) -> str:
    """With `board` it names its edition, and so means the same whatever the channel's has become."""
    variant, parts = query.variant, [writer.name(name) for name in query.players]
    if proposal := query.proposal:
        side_deals = "".join(f" + {terms}" for terms in proposal.left_out)
        trade = writer.trade(proposal.trade, proposal.mortgaged, waives=proposal.waives).replace(
            " to ", f"{side_deals} to ", 1
        )
        parts.append(f"fair price: {trade}" if proposal.asks_price else trade)
    if query.other:
        parts.append(f"with {writer.name(query.other)}")
    parts += [f"{writer.group(group)} {_buildings(built)}" for group, built in query.built_on.items()]
    parts += [writer.group(group) for group in query.sets if group not in query.built_on]
    parts += [writer.square(square) for square in query.squares]
    parts += [_buildings(built) for built in query.buildings if built not in query.built_on.values()]
    if query.start is not None:
        parts.append(f"from {writer.square(query.start)}")
    parts += [f"{_AMOUNTS[role]} {writer.money(amount)}" for role, amount in query.amounts.items()]
    parts += [_COUNTS.get(unit, f"{{}} {unit}").format(n) for unit, n in query.counts.items()]
    flags = query.flags - {Term.STOP} if Unit.TURNS in query.counts else query.flags  # So many turns says it.
    parts += [words for flag, words in _FLAGS.items() if flag in flags]
    parts += [*(["goojf"] if query.jail_card else []), *variant.changes]
    if variant.policy is JailPolicy.STAY:
        parts.append("long stay" if writer.escaped else "stay in jail")
    if board and variant.edition.code != CUSTOM:
        parts.append(f"{variant.edition.code} board")
    return ", ".join(parts)


def _buildings(built: Buildings) -> str:
    if built.streets:
        return "/".join(map(str, built.streets)) + " houses"
    if built.nth:
        return f"{_ORDINALS[built.count]} house"
    if built.hotels is not None or (built.count == HOTEL and not built.total):
        return f"{built.hotels} hotels" if built.hotels else "hotels"
    spread = " total" if built.total else " each" if built.each else ""
    return f"{built.count} {'more ' if built.more else ''}houses{spread}"
