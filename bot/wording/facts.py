"""Plain facts about a game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ...analysis.board import COLOURS, GO, GO_TO_JAIL, IN_JAIL, JAIL, SQUARES, Deck, Edition, Effect, Kind, Square
from ...analysis.play import Game, Wait, chance_of_total, where_rolls_lead
from ..reading.nouns.words import Unit
from ..reading.query import Query
from ..reading.scope import TURN, Sheet
from ..reply import Button, Reply, Table
from .game import game_data
from .phrases import counted, deed_names, holdings, level_words, listed, sentence
from .view import View

USUAL_PERCENT = 10  # On the boards that give the choice.


def fact(topic: str, view: View, query: Query, sheet: Sheet, notes: Sequence[str]) -> Reply:
    seated = [name for name in query.players if name in view.position.names]
    answers = {"owner": _owner, "player": _player, "bank": _bank, "worth": _worth, "rent": _rent, "tax": _tax}
    answers |= {"sets": _sets, "lift": _lift, "repairs": _repairs, "roll": _roll}
    reply = _turn(view, sheet) if topic == "turn" else answers[topic](view, query, seated)
    data = game_data(sheet, sheet.position) | {"fact": topic, "focus": query.all_squares, **reply.data}
    return replace(reply, notes=[*notes, *reply.notes], data=data)


def _has(view: View, name: str) -> str:
    return view.does(name, "have", "has")


def _subject(view: View, names: Sequence[str]) -> str:
    seated = view.position.names
    return next((name for name in (*names, view.me) if name in seated), seated[view.position.turn])


def _owner(view: View, query: Query, names: Sequence[str]) -> Reply:
    position, edition, deeds = view.position, view.position.edition, query.all_squares
    if not deeds:
        return _player(view, query, names or position.names)
    parts = [
        f"{_has(view, player.name)} {listed(_as_it_stands(view, deed) for deed in deeds if deed in player.deeds)}"
        for player in position.players
        if player.deeds & set(deeds)
    ]
    if free := [deed for deed in deeds if not position.owner(deed)]:
        parts.append(f"the bank still has {deed_names(edition, free)}")
    return Reply(" ".join(f"{sentence(each)}." for each in parts))


def _as_it_stands(view: View, deed: int) -> str:
    owner, short = view.position.owner(deed), view.position.edition[deed].short
    if owner and owner.level(deed):
        return f"{short} ({level_words([owner.level(deed)])})"
    return f"{short} (mortgaged)" if owner and deed in owner.mortgaged else short


def _player(view: View, query: Query, names: Sequence[str]) -> Reply:
    edition, players = view.position.edition, [view.position[name] for name in names or view.position.names]
    first, *rest = (
        f"{sentence(_has(view, each.name))} {edition.money(each.cash)} and {holdings(edition, each)}, "
        f"{'in jail' if each.in_jail else f'on {edition[each.square].short}'}."
        for each in players
    )
    return Reply(first, rest)


def _bank(view: View, query: Query, names: Sequence[str]) -> Reply:
    position, edition = view.position, view.position.edition
    free = [deed for deed in query.all_squares or edition.deeds if not position.owner(deed)]
    buildings = f"{counted(position.bank_houses, 'house')} and {counted(position.bank_hotels, 'hotel')}"
    if position.rules.unlimited_houses:
        buildings = "as many houses as you like"
    pot = [f"The pot holds {edition.money(position.jackpot)}."] if position.rules.jackpot else []
    deeds = f"{len(free)} of those deeds" if query.all_squares else counted(len(free), "deed")
    return Reply(
        f"The bank has {deeds} left, and {buildings}.",
        [*([f"For sale: {deed_names(edition, free)}."] if free else []), *pot],
        data={"for_sale": free, "houses": position.bank_houses, "hotels": position.bank_hotels},
    )


def _worth(view: View, query: Query, names: Sequence[str]) -> Reply:
    position, money = view.position, view.position.edition.money
    ranked = sorted(position.names, key=position.net_worth, reverse=True)
    told = [f"{view.your(name)} net worth is {money(position.net_worth(name))}" for name in names]
    rows = [
        (view.short(name), *map(position.edition.figure, (position[name].cash, position.net_worth(name))))
        for name in ranked
    ]
    debt = view.recorded.due(Wait.DEBT) if view.recorded else None
    whom = debt.player if debt and not names else _subject(view, names)
    worth = {name: position.net_worth(name) for name in position.names}
    cash = {player.name: player.cash for player in position.players}
    most = f"{_most(view, worth, 'in all')}. {sentence(_most(view, cash, 'cash'))}"
    means = f"With all sold and mortgaged, {view.you(whom)} could pay {money(position.can_raise(whom))}"
    if debt and debt.player == whom:
        covers = "covers" if position.can_raise(whom) >= debt.amount else "is short of"
        means += f", which {covers} the {money(debt.amount)} owed"
    lines = [f"{sentence(listed(told) if told else most)}.", f"{means}."]
    first, second = reversed(lines) if debt and debt.player in names[:1] else lines
    return Reply(
        first,
        [second],
        tables=[Table(("Player", "Cash", "Worth"), rows)],
        notes=["Cash, deeds at their price (half if mortgaged), and buildings at cost."],
        data={"amount": position.net_worth((names or ranked)[0]), "can_raise": position.can_raise(whom)},
    )


def _most(view: View, amounts: Mapping[str, int], what: str) -> str:
    top = max(amounts.values())
    leaders, money = [name for name in amounts if amounts[name] == top], view.position.edition.money(top)
    if len(leaders) == 1:
        return f"{_has(view, leaders[0])} the most {what}, {money}"
    if len(leaders) == len(amounts):
        return f"everyone has {money} {what}"
    return f"{listed(map(view.you, leaders))} have the most {what}, {money} each"


def _rent(view: View, query: Query, names: Sequence[str]) -> Reply:
    position, edition = view.position, view.position.edition
    tokens = [position[name].square for name in names or [view.me] if name in position.names]
    deeds = [deed for deed in query.all_squares or tokens if edition[deed].group]
    if not deeds:
        example = "/game rent? illinois"
        return Reply("No rent is due on that square. Name a deed for its rent.", examples=[example], is_sample=True)
    level = query.buildings[-1].levels(1)[0] if query.buildings else None
    standing = {owner.level(deed) if (owner := position.owner(deed)) else 0 for deed in deeds}
    if level is not None and standing != {level} and all(edition[deed].house_cost for deed in deeds):
        rents = {deed: edition[deed].rent(level=level, whole_set=True) for deed in deeds}
        each = listed(f"{edition.money(rent)} on {edition[deed].short}" for deed, rent in rents.items())
        headline = f"With {level_words([level])}, the rent would be {each}."
        return Reply(headline, data={"amount": rents[deeds[0]], "focus": deeds})
    first, *rest = (rent_on(view, edition[deed]) for deed in deeds)
    return Reply(first, rest, data={"amount": position.rent(deeds[0]), "focus": deeds})


def rent_on(view: View, deed: Square) -> str:
    owner, rent = view.position.owner(deed.index), view.position.rent(deed.index)
    charge = rent if owner else deed.rents[0]
    amount = f"{charge} times the roll" if deed.kind is Kind.UTILITY else view.position.edition.money(charge)
    if not owner:
        return f"Nobody owns {deed.name}, so there is no rent. Owned alone, it would charge {amount}."
    if not rent:
        why = "it is mortgaged" if deed.index in owner.mortgaged else "its owner is in jail"
        return f"{deed.name} earns nothing while {why}."
    return f"The rent on {_as_it_stands(view, deed.index)} is {amount}, to {view.you(owner.name)}."


def _sets(view: View, query: Query, names: Sequence[str]) -> Reply:
    position, edition = view.position, view.position.edition
    if query.all_squares:
        return _owner(view, replace(query, sets=tuple(query.groups)), names)
    whole, close = [], []
    for player in position.players:
        lacking = {group: set(edition.sets[group]) - player.deeds for group in COLOURS}
        if groups := [group.label for group, deeds in lacking.items() if not deeds]:
            whole.append(f"{_has(view, player.name)} {listed(groups)}")
        for group, deed in ((group, min(deeds)) for group, deeds in lacking.items() if len(deeds) == 1):
            holder = _has(view, owner.name) if (owner := position.owner(deed)) else "the bank has"
            close.append(f"{sentence(view.you(player.name))}, for {group.label}: {holder} {edition[deed].short}.")
    return Reply(
        f"{sentence('; '.join(whole) or 'nobody has a whole set')}. "
        + ("One deed short:" if close else "Nobody is one deed short of a set."),
        close,
        buttons=[Button("Find a deal", "/deals")] if view.me in position.names and view.recorded and close else [],
    )


def _lift(view: View, query: Query, names: Sequence[str]) -> Reply:
    position, edition = view.position, view.position.edition
    pledged = [deed for player in position.players for deed in sorted(player.mortgaged)]
    own = [deed for name in names for deed in sorted(position[name].mortgaged)]
    if not (deeds := [edition[deed] for deed in query.all_squares or own or pledged]):
        example = "/game lift? illinois"
        return Reply("No deed is mortgaged. Name one for its figures.", examples=[example], is_sample=True)
    game = view.recorded or Game(position)
    costs = {deed.index: game.cost_to_lift(deed.index) for deed in deeds}
    free = [deed.index for deed in deeds if not position.owner(deed.index)]
    unowned = [f"Nobody owns {deed_names(edition, free)} yet."] if free else []
    first, *rest = (
        f"Unmortgaging {deed.name} costs {edition.money(costs[deed.index])}"
        + (f" this turn, and {edition.money(deed.cost_to_lift)} later." if deed.index in game.received else ".")
        if deed.index in pledged
        else f"Mortgaging {deed.name} raises {edition.money(deed.loan)}, and undoing that costs "
        f"{edition.money(deed.cost_to_lift)}."
        for deed in deeds
    )
    total = [f"That is {edition.money(sum(costs.values()))} in all."] if rest and {*costs} <= {*pledged} else []
    return Reply(" ".join([*unowned, first]), [*rest, *total], data={"amount": costs[deeds[0].index]})


def _repairs(view: View, query: Query, names: Sequence[str]) -> Reply:
    position, money = view.position, view.position.edition.money
    name = _subject(view, names)
    cards = [(deck, card) for deck in Deck for card in position.edition.deck(deck) if card.effect is Effect.REPAIRS]
    if not cards:
        return Reply("These decks have no card for repairs.")
    bills = [f"{money(position.repairs(name, card))} from {deck.label}" for deck, card in cards]
    rates = [f"{money(card.amount)} a house and {money(card.per_hotel)} a hotel" for _, card in cards]
    return Reply(f"Repairs would cost {view.you(name)} {' or '.join(bills)}.", [f"That is at {', or '.join(rates)}."])


def _roll(view: View, query: Query, names: Sequence[str]) -> Reply:
    position, edition, name = view.position, view.position.edition, _subject(view, names)
    rolls = where_rolls_lead(position, name)
    costs = {total: owed.amount for total, (_, owed) in rolls.items() if owed}

    def leads_to(total: int) -> str:
        square, owed = rolls[total]
        asks = (
            f"{edition.money(owed.amount)} to {view.you(owed.creditor) if owed.creditor else 'the bank'}"
            if owed
            else ""
        )
        for_sale = edition[square].group and not position.owner(square)
        return edition[square].name + (f", for {asks}" if owed else ", which is for sale" if for_sale else "")

    def chance(totals: Iterable[int], what: str = "do that") -> str:
        return f"The dice {what} {sum(map(chance_of_total, totals)):.0%} of the time."

    targets = [GO_TO_JAIL if square == IN_JAIL else square for square in query.all_squares]
    wanted = [total for total, (square, _) in rolls.items() if square in targets]
    details = []
    if total := query.counts.get(Unit.PIPS):
        headline, details = f"Rolling {total} takes {view.you(name)} to {leads_to(total)}.", [chance([total])]
    elif wanted and targets == [GO]:
        headline = f"Rolling {wanted[0]} or more takes {view.you(name)} to Go or past it."
        details = [chance(range(wanted[0], 13))]
    elif wanted:
        headline = " ".join(f"Rolling {total} takes {view.you(name)} to {leads_to(total)}." for total in wanted[:3])
        details = [chance(wanted)]
    elif targets:
        here = JAIL if position[name].in_jail else position[name].square
        steps, square = min(((each - here) % SQUARES or SQUARES, each) for each in targets)
        headline = (
            f"No single roll takes {view.you(name)} there: {edition[square].short} is {counted(steps, 'square')} on."
        )
    elif costs:
        worst = max(costs, key=costs.__getitem__)
        headline = f"The dearest roll for {view.you(name)} is {worst}: {leads_to(worst)}."
        details = [chance(costs, "bring a bill")]
    else:
        headline = f"No roll costs {view.you(name)} any rent or tax."
    rows = [
        (str(n), edition[square].short, edition.figure(costs[n]) if n in costs else "")
        for n, (square, _) in rolls.items()
    ]
    return Reply(
        headline,
        details,
        tables=[Table(("Roll", "Square", "Pays"), rows)],
        notes=["Before any card" + (", and once out of jail." if position[name].in_jail else ".")],
    )


def _turn(view: View, sheet: Sheet) -> Reply:
    if winner := sheet.game.winner:
        return Reply(f"The game is over: {view.does(winner, 'have', 'has')} won.")
    mover, guessed = sheet.game.mover, ("", TURN) in sheet.guesses or not sheet.game.banker
    return Reply(
        f"I have {view.you(mover)} to move.",
        ["I do not follow the turns by myself, so that is only what I was last told."] if guessed else [],
        examples=[f"/game {view.position.names[-1]} to move"] if guessed else [],
    )


def _income_tax(edition: Edition) -> tuple[Square | None, int]:
    taxes = sorted((square for square in edition.squares if square.tax), key=lambda square: not square.tax_percent)
    return (taxes[0], taxes[0].tax_percent or USUAL_PERCENT) if taxes else (None, 0)


def _tax_notes(square: Square, edition: Edition) -> list[str]:
    flat = (
        []
        if square.tax_percent
        else [f"This board's tax is a flat {edition.money(square.tax)}. US boards before 2008 give the choice."]
    )
    return [*flat, "By the book, you must choose before you count up."]


def tax_in_general(edition: Edition) -> Reply:
    square, percent = _income_tax(edition)
    if not square:
        return Reply("This board has no tax.")
    even = edition.money(100 * square.tax // percent)
    headline = (
        f"Pay the {percent}% while your net worth is under {even}, and the {edition.money(square.tax)} above that."
    )
    return Reply(headline, _tax_notes(square, edition), data={"fact": "tax"})


def _tax(view: View, query: Query, names: Sequence[str]) -> Reply:
    edition, name = view.position.edition, next((n for n in (*names, view.me) if n in view.position.names), None)
    square, percent = _income_tax(edition)
    if not (square and name):
        return tax_in_general(edition)
    worth, money = view.position.net_worth(name), edition.money
    share = worth * percent // 100
    advice = (
        f"pay the {percent}%, which is {money(share)}" if share < square.tax else f"pay the flat {money(square.tax)}"
    )
    return Reply(
        view.to(name, f"{advice}{'' if square.tax_percent else ', if your board gives the choice'}."),
        [
            f"{sentence(view.your(name))} net worth is {money(worth)}, so {percent}% is {money(share)}.",
            *_tax_notes(square, edition),
        ],
        data={"amount": min(share, square.tax)},
    )
