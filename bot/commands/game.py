"""/game: enter, correct or show the channel's game. A change is committed before it is confirmed."""

from dataclasses import replace
from sqlite3 import Connection

from ...analysis.board import CUSTOM, read_edition
from ...analysis.position import Position, decode, encode
from ..reading.errors import ReadingError
from ..reading.nouns import square_ahead
from ..reading.positions import read_update
from ..reading.reader import PUNCTUATION, Reader
from ..reading.scope import CASH, SQUARE, Sheet
from ..reading.vocabulary import Say
from ..reading.writing import deed_names, write_deeds, write_place
from ..reply import Button, Field, Form, Reply
from ..storage import Change, ChangeKind, append, save_settings, undo, was_used
from . import SAMPLE_GAME
from .ask import Ask, Channel
from .game_view import MY_STUFF, show_game


def form(ask: Ask) -> Form:
    scope = ask.channel_reader(ask.channel()).scope
    cash = place = deeds = ""
    if scope.sheet and scope.me in scope.players:
        player, guesses = scope.sheet.position[scope.me], scope.sheet.guesses
        cash = "" if (scope.me, CASH) in guesses else str(player.cash)
        place = "" if (scope.me, SQUARE) in guesses else write_place(scope.edition, player).removeprefix("at ")
        deeds = ", ".join(write_deeds(scope.edition, player))

    def line(new_cash: str, new_deeds: str, new_place: str) -> str:
        """Only what was edited is stated, so that nothing that changed while the form was open is put back."""
        where = new_place if new_place.lower().startswith(("at ", "on ", "in ", "just ")) else f"at {new_place}"
        parts = [new_cash] * (new_cash != cash) + [where] * (new_place not in ("", place))
        return "/game me, " + ", ".join(
            filter(None, parts + [f"only: {', '.join(new_deeds.splitlines())}"] * (new_deeds != deeds))
        )

    fields = [
        Field("Cash", "720", cash),
        Field("Deeds and houses", "pinks 2h, penn rr (m), goojf", deeds, is_long=True),
        Field("Token", "illinois, or in jail", place),
    ]
    return Form("My stuff", fields, line)


def run(ask: Ask) -> Reply:
    with ask.database.transaction(writing=True) as db:
        return _run(ask, db, ask.channel(db))


def _run(ask: Ask, db: Connection, channel: Channel) -> Reply:
    request = ask.request
    if request.once and was_used(db, request):
        raise ReadingError("That is in the game already, so I have not recorded it again.")
    if request.revision not in (None, channel.revision):
        raise ReadingError(
            "The game has moved on since then, so nothing was changed. Ask again, or tell /game what happened."
        )
    blank, pasted = ask.channel_reader(replace(channel, head=None)), ask.pasted_sheet(channel)
    if pasted:
        return _record(ask, db, channel, _after_new(ask.reader_for(channel, pasted)), starts=True)
    if _says_only(blank, Say.UNDO):
        return _undo(ask, db, channel)
    if _says_only(blank, Say.END) or (channel.sheet and _says_only(blank, Say.NEW)):
        return _end(ask, db, channel)
    if _says_only(blank, Say.SHOW, Say.NEW, Say.ASKING) or (ask.chatty and blank.sees(Say.SHOW, Say.ASKING)):
        return _show(channel)
    if not channel.sheet or blank.sees(Say.NEW) > square_ahead(blank)[0]:  # Not "new york".
        return _record(ask, db, channel, _after_new(blank), starts=True)
    return _record(ask, db, channel, ask.channel_reader(channel), starts=False)


def _after_new(reader: Reader) -> Reader:
    reader.at += reader.sees(Say.NEW) * (not square_ahead(reader)[0])
    reader.skip("|", ":", ",")
    reader.tokens, reader.at = reader.tokens[reader.at :], 0
    return reader


def _record(ask: Ask, db: Connection, channel: Channel, reader: Reader, *, starts: bool) -> Reply:
    update = read_update(reader)
    sheet, position = update.sheet, update.sheet.position
    if not starts and sheet == channel.sheet:
        return show_game(sheet, "That is how I have it already.", reader.all_notes())
    notes = [*reader.all_notes(), *(_adopt_board(ask, db, channel, position) if starts else ())]
    summary = " ".join(update.said) or ("The game is entered." if starts else _corrections(channel, sheet))
    kind = ChangeKind.START if starts else ChangeKind.DECISION if update.decided else ChangeKind.CORRECTION
    append(db, ask.request, Change(kind, summary, encode(position), sheet.seats, sheet.guesses))
    won = len(position.players) == 1 < len(reader.scope.players)
    return show_game(sheet, summary, notes, won=won, changed_at=ask.channel(db).revision)


def _says_only(reader: Reader, *sayings: Say) -> bool:
    start = reader.at
    said = any(reader.sees(*sayings, ahead=ahead) for ahead in range(len(reader.tokens) - start))
    reader.skip(*sayings, Say.FILLER, Say.CHATTER, *PUNCTUATION)
    ends, reader.at = not reader, start
    return ends and (said or Say.SHOW in sayings)


def _corrections(channel: Channel, sheet: Sheet) -> str:
    before = channel.sheet.position if channel.sheet else sheet.position
    money, facts = before.edition.money, []
    for new in sheet.position.players:
        old = before[new.name] if new.name in before.names else new
        changes = [money(new.cash)] * (new.cash != old.cash)
        changes += [write_place(before.edition, new)] * ((new.square, new.jail_turn) != (old.square, old.jail_turn))
        changes += [
            item.replace("goojf", "jail card")
            for item in write_deeds(before.edition, new)
            if item not in write_deeds(before.edition, old)
        ]
        changes += [f"without {deed_names(before.edition, old.deeds - new.deeds)}"] * bool(old.deeds - new.deeds)
        changes += ["no jail card"] * (old.jail_cards > 0 == new.jail_cards)
        facts += [f"{new.name} {', '.join(changes)}"] * bool(changes)
    facts += [f"{sheet.position.names[sheet.position.turn]} to move"] * (sheet.position.turn != before.turn)
    return f"Updated: {'; '.join(facts)}." if facts else "Updated."


def _adopt_board(ask: Ask, db: Connection, channel: Channel, position: Position) -> list[str]:
    """A code, or an edition's name, brings its board and house rules to the channel."""
    settings = replace(channel.settings, rules=position.rules)
    if position.edition.code != channel.edition.code and (position.edition.code != CUSTOM or settings.edition_file):
        settings = replace(settings, edition=position.edition.code)
    if settings == channel.settings:
        return []
    save_settings(db, ask.request, settings)
    return [f"This channel now uses the {position.edition.title} board, with that game's house rules."]


def _show(channel: Channel) -> Reply:
    if channel.sheet:
        return show_game(channel.sheet, "The game as I have it.")
    return Reply(
        "There is no game here yet. Enter the whole table, or let each player send their own line.",
        examples=[f"/game {SAMPLE_GAME}", "/game me 720 at go, pinks 2h, penn rr"],
        buttons=[MY_STUFF],
        data={"players": [], "code": None},
    )


def _undo(ask: Ask, db: Connection, channel: Channel) -> Reply:
    if not channel.head:
        raise ReadingError("There is nothing to undo.")
    undo(db, ask.request, channel.head)
    headline, now, notes = f"Undone: {channel.head.summary}", ask.channel(db), []
    if channel.head.kind is ChangeKind.START and now.head and now.head.code:
        # The game that comes back brings its own board and house rules, as the one undone may have.
        uploaded = read_edition(now.settings.edition_file) if now.settings.edition_file else now.edition
        notes, now = _adopt_board(ask, db, now, decode(now.head.code, uploaded)), ask.channel(db)
    if now.sheet:
        return show_game(now.sheet, headline, notes)
    return replace(_show(now), headline=f"{headline} There is no game now.")


def _end(ask: Ask, db: Connection, channel: Channel) -> Reply:
    if not channel.sheet:
        raise ReadingError("There is no game to end.")
    append(db, ask.request, Change(ChangeKind.END, "The game has ended."))
    return Reply(
        "The game has ended.",
        notes=["/game undo brings it back."],
        buttons=[Button("Review the night", "/review"), MY_STUFF],
        data={"players": [], "code": None},
    )
