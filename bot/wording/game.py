"""The replies of /game: the whole table, a receipt, and a change that waits for a tap."""

from collections.abc import Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace
from typing import Any

from ...analysis.board import CUSTOM, Edition, load_edition, other_printing
from ...analysis.errors import IllegalError
from ...analysis.play import Effect, Event, Game, Live, Wait, apply_all, changes_between, encode_game
from ...analysis.play import events as e
from ...analysis.position import Position
from ..charts import GameBoard
from ..reading.scope import Scope, Sheet
from ..reading.updates import Heard, Update, write_events
from ..reply import Button, Press, Reply, Status, Table
from .phrases import holdings, promise, proper, sentence
from .receipt import Receipt
from .refusal import refusal_of, with_names
from .trade import agreements_data
from .view import View, assumptions

ONE_AT_A_TIME = "That is one change. Undo again for each of the others."
MY_STUFF = Button("My stuff", "/game my stuff", Press.OWN)
REVIEW = Button("Review the game", "/review")
_PLAYER_KEYS = ("name", "cash", "square", "jail_turn", "jail_cards", "deeds", "levels", "mortgaged")


def game_data(sheet: Sheet | None, before: Position | None = None) -> dict[str, Any]:
    """`effects` are the differences from `before`."""
    if sheet is None:
        return {"players": [], "code": None, "effects": [], "pot": 0, "winner": None, "waiting_for": None}
    game, position = sheet.game, sheet.position
    return {
        "players": [
            {key: _plain(getattr(player, key)) for key in _PLAYER_KEYS} | {"net_worth": position.net_worth(player.name)}
            for player in position.players
        ],
        "code": encode_game(game),
        "to_move": game.mover,
        "effects": [
            {"player": player, "what": what, "before": _plain(old), "after": _plain(new)}
            for player, what, old, new in changes_between(before, position)
            if what in _PLAYER_KEYS
        ],
        "pot": position.jackpot,
        "agreements": agreements_data(position.agreements),
        "winner": game.winner,
        "waiting_for": game.waiting_for,
    }


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return {str(key): each for key, each in value.items()}
    return sorted(value) if isinstance(value, AbstractSet) else value


def whole_table(
    sheet: Sheet,
    me: str,
    headline: str,
    before: Position | None,
    notes: Sequence[str] = (),
    buttons: Sequence[Button] = (),
) -> Reply:
    position, edition, data = sheet.position, sheet.position.edition, game_data(sheet, before)
    view = View(position, me)
    rows = [
        (
            view.short(player.name)[:10],
            edition.figure(player.cash),
            edition[player.square].short + (f" {player.jail_turn}/3" if player.in_jail else ""),
        )
        for player in position.players
    ]
    pot = [f"The pot holds {edition.money(position.jackpot)}."] if position.jackpot else []
    winning = [Button("Who is winning?", "/winodds")] if len(position.players) > 1 else []
    return Reply(
        headline + _winner(sheet),
        details=[
            *(f"{view.short(player.name)}: {holdings(edition, player)}" for player in position.players),
            *(f"{sentence(view.does(a.holder, 'have', 'has'))} {promise(edition, a)}." for a in position.agreements),
        ],
        tables=[Table(("Player", "Cash", "At"), rows, prose=True)],
        chart=GameBoard(position),
        notes=[*notes, *assumptions(sheet, me), *pot],
        more=["This code can be pasted wherever a position can:", data["code"]],
        buttons=[REVIEW if sheet.game.winner else MY_STUFF, *winning, *buttons],
        data=data,
    )


def from_a_code(sheet: Sheet) -> Reply:
    """A position to look at and ask about, which leaves the channel's game alone."""
    reply, game = whole_table(sheet, "me", "The position at that moment.", sheet.position), sheet.game
    code, who = reply.data["code"], View(sheet.position, "me").writer.name(game.to_act)
    questions = {"Who is winning?": f"/winodds | {code}", "What to do": f"/coach {who} | {code}"}
    buttons = [Button(label, line) for label, line in questions.items() if len(sheet.position.players) > 1]
    return replace(reply, buttons=buttons, more=(), notes=[*reply.notes, "This channel's game is as it was."])


def no_game(headline: str, examples: Sequence[str] = (), buttons: Sequence[Button] = ()) -> Reply:
    return Reply(headline, examples=examples, buttons=[*buttons, MY_STUFF], data=game_data(None), is_sample=True)


def _winner(sheet: Sheet) -> str:
    return f" The winner is {proper(sheet.game.winner)}." if sheet.game.winner else ""


def story(update: Update, scope: Scope, *, personal: bool = True) -> str:
    """What an update does, in a sentence or so. For the log it is not `personal`, and names the speaker."""
    seat = update.sheet.seats.get(scope.user) if update.sheet else None
    me = seat or scope.me
    turns = not (scope.sheet and scope.sheet.game.banker) or any(isinstance(each, e.ToMove) for each in update.events)
    told = Receipt(update.effects, me if personal or me == "me" else "", turns).story
    claim = f"{'You play' if personal else f'{proper(scope.me)} plays'} as {proper(me)}." if me != scope.me else ""
    return " ".join(filter(None, [claim, told]))


def receipt(update: Update, scope: Scope, sheet: Sheet, buttons: Sequence[Button], *, changed: bool) -> Reply:
    """`sheet` is the game after the update."""
    figures = Receipt(update.effects, sheet.seats.get(scope.user, scope.me)).figures if update.effects else ""
    repeats = [_repeat(payment, scope) for payment in update.repeats]
    told = (story(update, scope) or "Noted.") if changed else ""
    return Reply(
        (told + ("" if sheet.game.banker else _winner(sheet)) if told else " ".join(repeats))
        or "That is how I have it already.",
        details=[*filter(None, [figures]), *(repeats if told else ())],
        notes=update.notes,
        buttons=[*buttons, REVIEW] if sheet.game.winner and told else buttons,
        data=game_data(sheet, scope.position),
    )


def move_made(live: Live, news: str, me: str, buttons: Sequence[Button]) -> Reply:
    told = Receipt(live.effects, me, turns=False)
    return Reply(
        f"{news} {told.story}".strip(), [told.figures] if live.effects and told.figures else [], buttons=buttons
    )


def has_done(name: str, done: str, me: str = "me") -> str:
    return f"You have {done}." if name == me else f"{proper(name)} has {done}."


def restored(headline: str, sheet: Sheet, before: Position, me: str, buttons: Sequence[Button]) -> Reply:
    figures = Receipt([Effect(e.Correction(), before, sheet.position)], me).figures
    return Reply(headline, [figures] if figures else [], buttons=buttons, data=game_data(sheet, before))


def _repeat(payment: e.Paid, scope: Scope) -> str:
    payer, payee = (
        "the bank" if name is None else "you" if name == scope.me else proper(name)
        for name in (payment.payer, payment.payee)
    )
    return f"The {scope.edition.money(payment.amount)} from {payer} to {payee} is in already, so it counts once."


def next_step(event: Event, scope: Scope, game: int) -> Button:
    """What usually follows a move, for one tap."""
    edition = scope.edition
    if isinstance(event, e.Paid):
        label = f"Paid {edition.money(event.amount)} {event.reason}"
    elif isinstance(event, e.Settled):
        label = "Rent as agreed"
    else:
        label = f"Bought {edition[min(vars(event)['deeds'])].short}"
    return Button(label, f"/game {write_events([event], scope)}", Press.APPLY, game=game)


def waiting_for_a_tap(heard: Heard, scope: Scope, game: int, opening: str) -> Reply:
    """Each outcome as the receipt that it would give, with the line that makes it, after any `opening`."""
    unlike: dict[tuple[str, str], Update] = {}
    for update in heard.updates:
        unlike.setdefault((update.label, _preview(update, scope)), update)
    buttons, details, several = [], [], len(unlike) > 1
    foreign = "" if scope.edition.code == CUSTOM else heard.updates[0].foreign  # The line must read on either board.
    for number, ((_, preview), update) in enumerate(unlike.items(), 1):
        line = update.managing or opening + write_events(update.events, scope, update.sheet, escaped=bool(foreign))
        label = sentence(with_names(update.label, scope.players) or update.managing or "") or (
            f"Record {number}" if several else "Yes, record it"
        )
        buttons.append(Button(label, f"/game {line}".strip(), Press.CHOOSE, game=game))
        if not (update.label and number > 1 and len(unlike) > 2):
            details.append(
                (f"{number}) " if several and not update.label else f"{label}: " if several else "") + preview
            )
    if foreign:
        buttons.append(Button(f"Use the {load_edition(foreign).title} board", f"/settings board {foreign}", Press.OWN))
    shared = [note for note in heard.updates[0].notes if all(note in each.notes for each in unlike.values())]
    unread = [f"Not read: “{line[:60]}”. {why}" for line, why in heard.unread[:5]]
    more = [f"And {len(heard.unread) - 5} more lines."] if len(heard.unread) > 5 else []
    return Reply(
        with_names(heard.question or "Is this right?", ["me", *scope.players]),
        details=[*details, *unread, *more],
        notes=["Nothing is recorded until you confirm.", *shared],
        buttons=buttons,
        status=Status.AMBIGUOUS,
    )


def caught_up(game: Game, missed: Sequence[Event], me: str) -> str:
    """The label of a button that records these before the line that was refused."""
    view = View(game.position, me)
    if isinstance(missed[0], e.ToMove):
        return f"Skip to {view.your(missed[0].player)} turn"
    if all(isinstance(event, e.Passed) for event in missed):
        return f"First: nobody bought {game.position.edition[game.dues[0].square].short}"
    told = Receipt(apply_all(game, missed)[1], me, turns=False).story
    return f"First: {told.rstrip('.')}"


def no_such_card(error: IllegalError, edition: Edition) -> Reply:
    other = other_printing(edition)
    decks = f"Use the {'newer' if 'classic' in edition.code else 'older'} decks"
    return replace(
        refusal_of(error, "game"),
        details=[
            *([f"Your box may have the {other.title} decks. Switch, and tell me again."] if other else []),
            "For a card of your own, tell me what was paid, and then whose turn it is.",
        ],
        buttons=[Button(decks, f"/settings board {other.code}", Press.OWN)] if other else [],
    )


def ways_to_end(game: int, *, is_live: bool) -> Reply:
    ways = {"End it": "/game end", "Keep playing": "/game"}
    if is_live:
        ways = {"Stop: richest wins": "/table stop", "End with no winner": "/game end", "Keep playing": "/table"}
    buttons = [Button(label, line, Press.CHOOSE, game=game) for label, line in ways.items()]
    return Reply("End the game?", buttons=buttons, status=Status.AMBIGUOUS)


def cannot_correct(summary: str, undo: Button) -> Reply:
    headline = "I cannot tell what that corrects. Undo the last change, and tell me it again."
    return Reply(headline, [still_stands(summary)], buttons=[undo], status=Status.ERROR)


def still_stands(summary: str) -> str:
    return f"This change stands: {summary}"


def in_place_of(summary: str) -> str:
    return f"In place of “{summary.rstrip('.')}”"


def about_the_question(question: str, buttons: Sequence[Button]) -> str:
    way = f"press “{buttons[0].label}”" if buttons else "ask it again by itself"
    return f"For “{question[:60]}”, {way}."


def never_confirmed(typed: str) -> str:
    return f"“{typed}” was never confirmed, so it is not in the game."


def new_debt(before: Game, after: Game, me: str) -> str:
    if not (debt := after.due(Wait.DEBT)) or debt in before.dues:
        return ""
    view = View(after.position, me)
    creditor = view.you(debt.creditor) if debt.creditor else "the bank"
    return f"Then {view.does(debt.player, 'owe', 'owes')} {creditor} {after.position.edition.money(debt.amount)}."


def _preview(update: Update, scope: Scope) -> str:
    if update.managing:
        return {"undo": "Undo the last change.", "redo": "Put back what was undone.", "end": "End the game."}[
            update.managing
        ]
    if update.sheet and not scope.sheet:
        edition = scope.edition
        return " ".join(
            f"{View(update.sheet.position, scope.me).short(p.name)}: {edition.money(p.cash)}, {holdings(edition, p)}."
            for p in update.sheet.position.players
        )
    figures = Receipt(update.effects, scope.me).figures if update.effects else ""
    owing = new_debt(scope.sheet.game, update.sheet.game, scope.me) if scope.sheet and update.sheet else ""
    return " ".join(filter(None, [story(update, scope), figures, owing])) or "Nothing changes."
