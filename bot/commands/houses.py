"""/houses: what each further house costs and adds."""

from collections.abc import Mapping

from ...analysis.advice.paper import Bill, bill_for_levels, bill_for_more
from ...analysis.board import COLOURS, Group
from ...analysis.returns import (
    building_order,
)
from ..reading.errors import ReadingError
from ..reading.query import Part, Query, Wants
from ..reply import Reply
from ..wording import houses as say
from ..wording.phrases import listed
from .ask import Ask

WANTS = Wants(Part.POLICY, Part.WHAT_IF, Part.DEEDS, Part.IN_ALL, small=(Part.BUILDINGS,))


def run(ask: Ask) -> Reply:
    channel = ask.channel()
    asked = ask.read(WANTS, channel)
    groups, position = asked.query.groups, channel.sheet.position if channel.sheet else None
    if bare := [group.label for group in groups if not group.takes_houses]:
        raise ReadingError(f"The {listed(bare)} take no houses.", examples=[f"/property {bare[0]}"])
    if not ask.topic:
        return say.one_set(asked, groups[0]) if len(groups) == 1 else say.compared(asked, groups)
    edition, me = asked.scope.edition, ask.scope_in(channel).me
    standing = {
        street: level for player in (position.players if position else ()) for street, level in player.levels.items()
    }
    whole = position.whole_sets(me) if position and me in position.names else ()
    own = [group for group in COLOURS if edition.sets[group] in whole]
    groups = groups or own
    if ask.topic == "cost":
        cash = position[me].cash if position and groups and {*groups} <= {*own} else None
        return say.cost(asked, [_bill(asked.query, group, standing) for group in groups], cash)
    levels = {group: _levels(asked.query, group, standing) for group in groups or COLOURS}
    orders = {group: building_order(asked.query.variant.chain, group, each) for group, each in levels.items()}
    if not any(orders.values()):
        raise ReadingError("Every street there has its hotel already.")
    return say.odd_house(asked, {group: order for group, order in orders.items() if order})


def _levels(query: Query, group: Group, standing: Mapping[int, int]) -> tuple[int, ...]:
    """Those that the odd house goes on top of: as the question says, or else as the game stands."""
    streets, built = query.variant.edition.sets[group], query.built_on.get(group)
    if built and (built.each or built.streets) and not built.nth:
        return built.levels(len(streets))
    return tuple(standing.get(street, 0) for street in streets)


def _bill(query: Query, group: Group, standing: Mapping[int, int]) -> Bill:
    edition = query.variant.edition
    streets = [street for street in query.squares if edition[street].group is group] or edition.sets[group]
    built = query.built_on.get(group) or (query.buildings[-1] if query.buildings else None)
    before = {street: standing.get(street, 0) for street in streets}
    if built and built.hotels is None and (built.more or (built.count == 1 and not built.each)):
        return bill_for_more(edition, before, built.count * (len(streets) if built.each else 1))
    if built is None:
        return bill_for_more(edition, before, len(streets))
    return bill_for_levels(edition, before, dict(zip(streets, built.levels(len(streets)), strict=True)))
