"""The live table's pages of menus. Those that everyone uses take the table's place, and the rest are private."""

from collections.abc import Iterator
from math import ceil

from ...analysis.board import HOTEL
from ...analysis.play import Event, Wait, buying, funds_of, is_legal
from ...analysis.play import events as e
from ..charts import GameBoard
from ..reply import MOST_IN_A_MENU, MOST_ROWS, Button, Press, Reply
from .phrases import at_level, holdings, sentence, set_name
from .prices import offer
from .scene import Scene
from .table_buttons import usual_prices

COUNTER_STEPS = (10, 25, 50, 75, 100, 150, 200, 300, 400, 600)
Tick = tuple[str, bool | None, Event]  # A label, whether it is ticked, and what choosing it does.


def deeds(scene: Scene, name: str) -> Reply:
    game, player, edition = scene.live.game, scene.position[name], scene.position.edition
    owes = debt.amount if (debt := game.due(Wait.DEBT)) and debt.player == name else 0
    loans = {f"{edition[d].short}, +{edition.money(edition[d].loan)}": frozenset({d}) for d in sorted(player.deeds)}
    lifts = {
        f"{edition[d].short}, {edition.money(edition[d].loan if d in game.received else edition[d].cost_to_lift)}": d
        for d in sorted(player.mortgaged)
    }
    menus: dict[str, list[tuple[str, Event]]] = {
        "Build": [*scene.works(name)],
        "Sell": [*scene.works(name, selling=True)],
        "Mortgage": [(label, e.Mortgaged(name, each)) for label, each in loans.items()],
        "Lift a mortgage": [(label, e.Lifted(name, frozenset({d}))) for label, d in lifts.items()],
    }
    page = f"/table deeds {scene.writer.name(name)}"
    buttons = [
        scene.anytime(
            label,
            f"{page}: {scene.written(event)}",
            menu=menu,
            row=0,
            ticked=None if menu in ("Build", "Sell") else False,
        )
        for menu, options in menus.items()
        for label, event in [each for each in options if is_legal(game, each[1])][:MOST_IN_A_MENU]
    ]
    headline = f"{sentence(scene.view.does(name, 'have', 'has'))} {edition.money(player.cash)}"
    if owes:
        headline += f", and {'owe' if name == 'me' else 'owes'} {edition.money(owes)}"
        if player.cash >= owes:
            buttons.append(scene.step(f"Pay {edition.money(owes)}", f"{page}: {scene.written(e.Settled(name))}"))
    elif scene.position.sites(name) or player.mortgaged:
        buttons.append(Button("What is best?", f"/build {scene.writer.name(name)}", Press.OWN, row=1))
    return Reply(f"{headline}.", [f"{sentence(holdings(edition, player))}."], buttons=buttons)


def counter(scene: Scene, name: str) -> Reply:
    assert scene.live.game.offer
    trade, buttons = scene.live.game.offer.trade, []
    for step in COUNTER_STEPS:
        price = trade.paid_by(name) - step
        if (priced := trade.priced(name, price)).transfers and is_legal(scene.live.game, e.Offered(name, priced)):
            line = f"/game {scene.written(e.Offered(name, priced))}"
            buttons.append(scene.step(sentence(offer(scene.position.edition, price)), line, menu="The cash", row=0))
    return Reply(
        "Counter with the same deeds at another price." if buttons else "They have no more cash to give.",
        ["For other deeds, ask /trade about them, and send the offer from its answer."],
        buttons=[*buttons, Button("What is fair?", f"/trade {scene.writer.trade(trade)}", Press.OWN, row=1)],
    )


def price_paid(scene: Scene, name: str) -> Reply:
    position, deed = scene.position, scene.live.game.dues[0].square
    menu, buttons = "The winning bid", []
    for price in usual_prices(scene, deed, funds_of(position, name)):
        events = buying(position, name, deed, price)
        label = position.edition.money(price) + (", with mortgages" if len(events) > 1 else "")
        buttons.append(scene.step(label, f"/game {scene.written(*events)}", menu=menu, row=0))
    return Reply(
        f"What did {scene.view.you(name)} pay for {position.edition[deed].name}?",
        chart=GameBoard(position),
        buttons=[*buttons, scene.step("Another amount…", "/table price"), scene.anytime("Back", "/table")],
        is_live=True,
    )


def setup(scene: Scene, page: int) -> Reply:
    menus = [
        (f"{title} ({start // MOST_IN_A_MENU + 1})" if start else title, ticks[start : start + MOST_IN_A_MENU])
        for title, ticks in _setup_menus(scene)
        for start in range(0, len(ticks), MOST_IN_A_MENU)
    ]
    pages = ceil(len(menus) / (MOST_ROWS - 1))
    page = min(page, pages)
    shown = menus[(MOST_ROWS - 1) * (page - 1) : (MOST_ROWS - 1) * page]
    ticking = [
        scene.anytime(label, f"/table setup {page}: {scene.written(event)}", menu=title, row=0, ticked=ticked)
        for title, ticks in shown
        for label, ticked, event in ticks
    ]
    ways = {"Next": f"setup {page + 1}"} if page < pages else {"Cash…": "cash"}
    ways |= ({"Back": f"setup {page - 1}"} if page > 1 else {}) | {"Done": ""}
    return Reply(
        f"Tick what is on the board ({page} of {pages}).",
        [f"{number}. {title}" for number, (title, _) in enumerate(shown, 1)],  # Ticks hide a menu's own title.
        chart=GameBoard(scene.position),
        buttons=[*(scene.anytime(label, f"/table {query}".strip()) for label, query in ways.items()), *ticking],
        is_live=True,
    )


def _setup_menus(scene: Scene) -> Iterator[tuple[str, list[Tick]]]:
    """A menu holds 25 and the board has 28 deeds, so the railroads and utilities have one of their own."""
    position, edition, view = scene.position, scene.position.edition, scene.view

    def owning(label: str, name: str, deed: int) -> Tick:
        is_own = deed in position[name].deeds
        return label, is_own, e.Owns(None if is_own else name, frozenset({deed}))

    streets = [deed for deed in edition.deeds if edition[deed].house_cost]
    for name in position.names:
        yield f"{sentence(view.your(name))} streets", [owning(edition[deed].short, name, deed) for deed in streets]
    others = [deed for deed in edition.deeds if deed not in streets]
    yield (
        "Railroads and utilities",
        [owning(f"{view.short(n)}: {edition[d].short}", n, d) for n in position.names for d in others],
    )
    yield "Houses", list(_houses(scene))
    bare = [(p, d) for p in position.players for d in sorted(p.deeds) if not any(map(p.level, edition.set_of(d)))]
    yield (
        "Mortgaged",
        [(edition[d].short, d in p.mortgaged, e.HasMortgages(frozenset({d}), d not in p.mortgaged)) for p, d in bare],
    )
    yield "Whose turn it is", [(view.short(name), None, e.ToMove(name)) for name in position.names]


def _houses(scene: Scene) -> Iterator[Tick]:
    for group, streets in scene.position.edition.sets.items():
        owner = scene.position.owner(streets[0])
        if group.takes_houses and owner and set(streets) <= owner.deeds - owner.mortgaged:
            for level in range(1, HOTEL + 1):
                is_built, label = max(map(owner.level, streets)) == level, f"{set_name(group)}: {at_level(level)}"
                yield label, is_built, e.HasBuildings(dict.fromkeys(streets, 0 if is_built else level))
