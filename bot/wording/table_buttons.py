"""The buttons of the live table: only those that make sense now, with the usual next step first."""

from collections.abc import Iterator
from dataclasses import replace

from ...analysis.board import LOWEST_BID
from ...analysis.play import Due, Wait, buying, funds_of
from ...analysis.play import events as e
from ..reply import MOST_IN_A_MENU, MOST_IN_A_ROW, Button, Press
from .game import REVIEW
from .phrases import card_words, deed_names, sentence
from .scene import Scene

MORE = "Build, mortgage, trade, correct…"
# After the first button, each total is at its own number, which is what presses it in the terminal.
DICE = ((1, 1), *((total,) for total in range(3, 12)), (6, 6), *((pips, pips) for pips in range(2, 6)))
SHARES_OF_LIST = (0.25, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.75, 2, 2.25, 2.5, 3, 4, 5)


def buttons(scene: Scene) -> list[Button]:
    """Row 0 has the dice or a menu for this step, row 1 the buttons, and row 2 the menu of all else."""
    live, undo = scene.live, scene.step("Undo", "/game undo")
    if live.game.winner:
        return [
            replace(REVIEW, press=Press.OWN, revision=scene.revision, row=1),
            scene.step("Play again", "/table again"),
            undo,
        ]
    if not live.waits_on:
        return _gathering(scene)
    steps, advice = (
        ([scene.step("Carry on", "/table")], "/coach") if live.is_for_bots else (list(_steps(scene)), _advice(scene))
    )
    if live.drags and not live.is_for_bots:
        steps.insert(0, scene.step("Stop: richest wins", "/table stop"))
    may_join = scene.free_seats or (live.has_room and not any(player.deeds for player in scene.position.players))
    rest = [
        undo,
        *([scene.anytime("Join", "/table join")] if may_join else []),
        Button("Advice", advice, Press.TAP, row=1),
    ]
    room = MOST_IN_A_ROW - sum(each.row == 1 for each in steps) if len(steps) > len(DICE) else None  # Dice take 3 rows.
    return [*steps, *rest[:room], *_more(scene)]


def _gathering(scene: Scene) -> list[Button]:
    in_progress = "Or enter a game in progress"
    return [
        scene.step("Play 3 bots", "/table add 3 bots"),
        scene.anytime("Join", "/table join"),
        scene.anytime("Name the players", "/table names"),
        *(scene.step(f"{n} players", f"/table setup for {n}", menu=in_progress, row=2) for n in range(2, 9)),
    ]


def _advice(scene: Scene) -> str:
    game = scene.live.game
    if game.offer:
        return f"/trade {scene.writer.trade(game.offer.trade)}"
    if due := game.due(Wait.PURCHASE, Wait.AUCTION):
        return f"/bid {scene.writer.square(due.square)}"
    if due := game.due(Wait.DEBT):
        return f"/raise {scene.writer.name(due.player)}"
    return "/coach"


def _steps(scene: Scene) -> Iterator[Button]:
    game = scene.live.game
    if game.offer:
        yield scene.step("Accept", "/game accept")
        yield from [scene.step("Counter", "/table counter")] if len(game.offer.trade.parties) == 2 else []
        yield scene.step("Refuse", "/game refuse")
    elif not game.dues or game.due(Wait.ROLL):
        yield from _rolling(scene)
    else:
        steps = {Wait.CARD: _cards, Wait.PURCHASE: _buying, Wait.AUCTION: _bidding, Wait.DEBT: _paying}
        yield from steps[game.dues[0].kind](scene, game.dues[0])


def _rolling(scene: Scene) -> Iterator[Button]:
    game, throws, edition = scene.live.game, scene.live.sitting.throws, scene.position.edition
    name = game.to_act
    yield scene.step("Roll" if throws else "Roll for me", "/game roll")
    for dice in () if throws else DICE:
        line = scene.line(f"rolled {' '.join(map(str, dice))}", e.Rolled(name, dice))
        yield scene.step("+".join(map(str, dice)), line, row=0)
    for label, way_out in {f"Pay {edition.money(edition.jail_fine)}": e.PaidBail, "Use card": e.UsedJailCard}.items():
        if way_out(name) in scene.open_to:
            yield scene.step(label, f"/game {scene.written(way_out(name))}")


def _cards(scene: Scene, due: Due) -> Iterator[Button]:
    edition, throws = scene.position.edition, scene.live.sitting.throws
    yield scene.step("Draw" if throws else "Draw for me", "/game roll")
    for drawn in [each for each in scene.open_to if isinstance(each, e.Drew) and not throws]:
        line = scene.line(f"drew {scene.writer.card(drawn.card)}", drawn)
        yield scene.step(card_words(edition, drawn.card), line, menu="Which card?", row=0)


def _buying(scene: Scene, due: Due) -> Iterator[Button]:
    position, name, price = scene.position, due.player, scene.position.edition[due.square].price
    *loans, purchase = buying(position, name, due.square)
    passing = scene.step("Pass" if position.rules.no_auctions else "Auction", scene.line("pass", e.Passed(name)))
    if purchase in scene.open_to:
        yield scene.step(f"Buy for {position.edition.money(price)}", scene.line("buy", purchase))
    yield passing
    if loans and price <= funds_of(position, name):
        deeds = vars(loans[0])["deeds"]
        label = deed_names(position.edition, deeds) if len(deeds) < 3 else f"{len(deeds)} deeds"
        yield scene.step(f"Mortgage {label}, and buy", f"/game {scene.written(*loans, purchase)}")


def usual_prices(scene: Scene, deed: int, most: int) -> list[int]:
    price = scene.position.edition[deed].price
    prices = {LOWEST_BID, *(round(price * share / LOWEST_BID) * LOWEST_BID for share in SHARES_OF_LIST)}
    return sorted(each for each in prices if LOWEST_BID <= each <= most)


def _sealed_bids(scene: Scene, due: Due, name: str | None) -> Iterator[Button]:
    """For whoever taps or, so that one person can play several, for a seat that nobody has claimed."""
    position, deed = scene.position, scene.writer.square(due.square)
    bids, whose = (f"{scene.writer.name(name)} bids", f"{scene.view.short(name)}: ") if name else ("bid", "")
    most, menu = (
        max(funds_of(position, each) for each in ([name] if name else scene.live.yet_to_bid)),
        f"{whose}Bid up to…",
    )
    yield scene.anytime(f"{whose}No bid", f"/table {bids} 0 for {deed}")
    for price in usual_prices(scene, due.square, most):
        yield scene.anytime(
            position.edition.money(price), f"/table {bids} {scene.writer.money(price)} for {deed}", menu=menu, row=0
        )
    yield from [] if name else [scene.anytime("Another amount…", "/table bid", menu=menu, row=0)]


def _bidding(scene: Scene, due: Due) -> Iterator[Button]:
    live, position = scene.live, scene.position
    if live.takes_bids:
        free = [name for name in live.yet_to_bid if name in scene.free_seats]
        for name in [*([None] if free != live.yet_to_bid else []), *free[:1]]:
            yield from _sealed_bids(scene, due, name)
        return
    yield scene.step("No bids", scene.line("pass", e.Passed(due.player)))
    for player in position.players:
        if not player.first_lap and funds_of(position, player.name) >= LOWEST_BID:
            yield scene.step(scene.view.short(player.name), f"/table won by {scene.writer.name(player.name)}", row=0)


def _paying(scene: Scene, due: Due) -> Iterator[Button]:
    name, owed = due.player, scene.position.edition.money(due.amount)
    if e.Settled(name) in scene.open_to:
        yield scene.step(f"Pay {owed}", f"/game {scene.written(e.Settled(name))}")
    elif (bust := e.WentBust(name, due.creditor)) in scene.open_to:
        yield scene.step("Go bankrupt", f"/game {scene.written(bust)}")
    else:
        yield scene.step("Raise it the best way", "/table raise")
        yield scene.anytime("Choose", f"/table deeds {scene.writer.name(name)}")


def _more(scene: Scene) -> list[Button]:
    live, view, writer = scene.live, scene.view, scene.writer
    people = [name for name in scene.position.names if name not in live.bots]
    waited_for = [name for name in live.waits_on if name in people and len(people) > 1][:1]
    pages = {f"{sentence(view.your(n))} deeds…": f"deeds {writer.name(n)}" for n in people if scene.position[n].deeds}
    if not (live.sitting.throws and len(scene.sheet.seats) > 1):
        pages |= {"Correct the cash…": "cash", "Correct the deeds…": "setup", "Correct anything else…": "fix"}
    pages |= {"Take a seat": "join"} if live.bots or live.has_room else {}
    orders = {f"Skip {view.your(name)} move": "skip" for name in waited_for}
    orders |= {f"A bot takes {view.your(name)} seat": f"bot {writer.name(name)}" for name in waited_for}
    orders |= {"Add a bot": "add a bot"} if live.has_room and not live.is_under_way else {}
    orders |= (
        {"We throw our own dice": "own dice"} if live.sitting.throws else {"No board: the advisor throws": "no board"}
    )
    orders |= {"Stop now: the richest wins": "stop", "Close the table": "off"}
    always = [
        *(scene.anytime(label, f"/table {query}", menu=MORE, row=2) for label, query in pages.items()),
        *([] if live.game.due(Wait.DEBT) else [Button("Find me a deal", "/deals", Press.TAP, menu=MORE, row=2)]),
        Button("Make an offer…", "/trade", Press.TAP, menu=MORE, row=2),
        *(scene.step(label, f"/table {query}", menu=MORE, row=2) for label, query in orders.items()),
    ]
    return [*_building(scene, people)[: max(MOST_IN_A_MENU - len(always), 0)], *always]


def _building(scene: Scene, people: list[str]) -> list[Button]:
    """The next round of houses on each set, for one tap. The rest is on each player's own page."""
    options = []
    for name in [] if scene.live.game.due(Wait.DEBT) else people:
        first: dict[object, tuple[str, e.Event]] = {}
        for label, event in sorted(scene.works(name), key=lambda each: len(each[1].levels) == 1):
            first.setdefault(scene.position.edition[min(event.levels)].group, (label, event))
        options += [(f"{scene.view.short(name)}: {label}", event) for label, event in first.values()]
    return [scene.step(label, f"/game {scene.written(event)}", menu=MORE, row=2) for label, event in options]
