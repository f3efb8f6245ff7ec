"""Statements about who is at the table: names, claims, the order of play, and whose turn it is."""

from dataclasses import replace

from rapidfuzz.distance import OSA

from .deeds import pick_ahead
from .entry import Entry
from .errors import ReadingError
from .people import player_ahead, stranger_ahead, take_as_name
from .reader import END, Reader
from .scope import TURN
from .vocabulary import Say

VERBS = (
    *(Say.HAS, Say.AT, Say.IN_JAIL, Say.PAID, Say.TRADED, Say.BUST, Say.ROLLED, Say.JOINS),
    *(Say.LIFTED, Say.BOUGHT, Say.BUILT, Say.SOLD, Say.MORTGAGES),
)
LEAST_CASH = 20  # A smaller number after a word counts houses or deeds.


def take_name(entry: Entry) -> bool:
    """A player's name starts what is said about them."""
    reader, start = entry.reader, entry.reader.at
    length, name = _before_colon(entry)
    if not length:
        length, name = _newcomer(entry)
    if not length:
        length, name = player_ahead(reader)
        heads_entry = entry.opening or (reader.peek(-1).word == "," and _is_introduced(reader, length))
        if length and pick_ahead(reader) and not heads_entry:
            return False  # Virginia the street, though Virginia is playing.
    mine = not length and reader.peek().word == "my" and reader.sees(Say.TO_MOVE, Say.CURRENCY, "go", "move", ahead=1)
    if mine:
        length, name = 1, reader.scope.me
    if not length:
        return False
    entry.named, entry.doing, entry.start = entry.seat(take_as_name(reader, length, name)), None, start
    if reader.take(Say.IS_ME):
        _claim(entry, name)
    reader.take(Say.JOINS)
    entry.after_name = reader.at
    if (mine or reader.peek(-1).typed.lower() == f"{name}s") and reader.take("go", "move"):
        _give_the_turn(entry)
    return True


def _before_colon(entry: Entry) -> tuple[int, str]:
    """Any few words before a colon are a name, unless they head a remark such as "oranges: 3 houses"."""
    reader = entry.reader
    length = next((n for n in range(1, 6) if reader.peek(n) is END or reader.peek(n).word in ":;,"), 0)
    if not length or reader.peek(length).word != ":" or not reader.peek().is_word or player_ahead(reader)[0] == length:
        return 0, ""
    strange = reader.peek(-1).word == "," and all(stranger_ahead(reader, n)[0] for n in range(length))
    if not (entry.opening or strange) or any((reader.peek(n).number or 0) >= LEAST_CASH for n in range(length)):
        return 0, ""
    labels = reader.sees(Say.CURRENCY, Say.ONLY, Say.SET, Say.MORTGAGED, Say.ORDER, Say.IN_JAIL, "update", "correction")
    remark = pick_ahead(reader) and (reader.peek(length + 1).number or 0) < LEAST_CASH
    labels = labels or reader.peek(length - 1).word == "only"
    labels = (
        labels or sum(reader.sees_ordinary_words(n) and not reader.sees(Say.PIECE, ahead=n) for n in range(length)) > 1
    )
    if labels or (remark and not pick_ahead(reader, length + 1)) or 0 < player_ahead(reader)[0] < length - 1:
        return 0, ""
    return length, " ".join(reader.typed((reader.peek().start, reader.peek(length - 1).end)).lower().split())


def _is_introduced(reader: Reader, length: int) -> bool:
    """Whether what follows so many tokens is what follows a name."""
    length += reader.peek(length).word in ("-", "=", "(")
    while helper := reader.sees("just", "now", "also", "then", "actually", ahead=length):
        length += helper
    after = reader.peek(length)
    return bool(
        (after.number or 0) >= LEAST_CASH
        or after.is_money
        or after.word in (":", "'s")
        or reader.sees(*VERBS, ahead=length)
    )


def _newcomer(entry: Entry) -> tuple[int, str]:
    """An unknown word is a new player only where a name would stand."""
    reader, before = entry.reader, entry.reader.peek(-1).word
    length, name = stranger_ahead(reader)
    if not length or player_ahead(reader)[0] >= length:
        return 0, ""
    listed = before in (",", ".", "and", "/", "+", "add", "vs")
    # In "me, alex and jo", nothing but separators has followed the last name.
    roll_call = bool(entry.named) and not any(
        token.word not in (",", "and", "+", "vs") for token in reader.tokens[entry.after_name : reader.at]
    )
    fits: int
    if pick_ahead(reader) or reader.peek().guessed:
        personal = reader.sees(Say.ALSO_A_NAME) or (entry.opening and len(reader.peek().typed) < 6)
        remark = reader.sees(Say.MORTGAGED, Say.UNMORTGAGED, ahead=length) or reader.sees(
            Say.HOUSE, Say.HOTEL, ahead=length + 2
        )
        fits = (
            personal
            and not remark
            and _is_introduced(reader, length)
            and (entry.opening or _gives_cash_again(entry, length))
        )
    elif entry.opening:
        fits = (
            reader.sees(Say.PIECE)
            or _is_introduced(reader, length)
            or not reader.scope.sheet
            or pick_ahead(reader, length)
        )
    else:
        follows_on = (listed or _gives_cash_again(entry, length)) and _is_introduced(reader, length)
        fits = (
            reader.sees(Say.PIECE) or follows_on or before == "add" or (roll_call and listed and not reader.scope.sheet)
        )
    if not fits:
        return 0, ""
    if len(name) > 6 and not reader.sees(Say.PIECE, Say.ALSO_A_NAME):
        reader.offer_foreign_name()
    alike = [known for known in reader.scope.players if OSA.distance(known, name) <= 1 + (len(name) > 6)]
    if alike and not reader.sees(Say.PIECE) and not name[-1].isdigit():
        options = [*((known, known) for known in alike), (f"{name}, a new player", f"; {name}:")]
        reader.ask(
            f"Is “{name}” {alike[0]}, or a new player?", (reader.peek().start, reader.peek(length - 1).end), options
        )
    return length, name


def _gives_cash_again(entry: Entry, length: int) -> bool:
    """A second amount cannot be the same player's, so the word before it names the next."""
    return entry.named in entry.stated_cash and (entry.reader.peek(length).number or 0) >= LEAST_CASH


def take_claim(entry: Entry) -> bool:
    """ "i am dog"."""
    reader = entry.reader
    if not reader.take(Say.I_AM):
        return False
    reader.skip("the", "playing", "as", "actually")
    length, name = player_ahead(reader) if player_ahead(reader)[0] else stranger_ahead(reader)
    if not length or not (name in entry.draft.players or reader.sees(Say.PIECE)):
        return False
    _claim(entry, take_as_name(reader, length, name))
    entry.named, entry.after_name = name, reader.at
    return True


def _claim(entry: Entry, name: str) -> None:
    reader, draft = entry.reader, entry.draft
    entry.seat(name)
    draft.seats = {user: seat for user, seat in draft.seats.items() if seat != name} | {reader.scope.user: name}
    draft.said.append(f"You play as {name}.")
    reader.scope = replace(reader.scope, me=name)


def take_order(entry: Entry) -> bool:
    reader, draft, order = entry.reader, entry.draft, []
    opening = entry.opening
    reader.at += reader.peek().number is not None  # "3 players: …"
    if not (opening and reader.take(Say.ORDER)):
        return False
    reader.skip(":", "is", "are", "goes")
    while reader and reader.peek().word != ";":
        length, name = player_ahead(reader) if player_ahead(reader)[0] else stranger_ahead(reader)
        if not length:
            reader.refuse_word("List the players, like: order me dog car.")
        order.append(entry.seat(take_as_name(reader, length, name)))
        reader.skip(",", "then", "and", "to", "/", ".")
    if sorted(order) != sorted(draft.players) or not order:
        raise ReadingError(f"An order must name each player once: {', '.join(draft.players)}.")
    draft.players = {name: draft.players[name] for name in order}
    draft.mover = order[0] if ("", TURN) in draft.guesses else draft.mover
    draft.said.append(f"The order of play is {', '.join(order)}.")
    return True


def take_removal(entry: Entry) -> bool:
    if not (entry.opening and entry.reader.take("remove", "delete", "kick") and player_ahead(entry.reader)[0]):
        return False
    name = entry.take_seated_player()
    entry.draft.play(lambda position: position.go_bankrupt(name))
    entry.draft.said.append(f"{name} has left the table.")
    return True


def take_turn(entry: Entry) -> bool:
    if not entry.reader.take(Say.TO_MOVE):
        return False
    if entry.reader.peek(-1).word == "next" and entry.reader.take("is", ":"):
        entry.named = entry.take_seated_player()
    _give_the_turn(entry)
    return True


def _give_the_turn(entry: Entry) -> None:
    entry.draft.mover = entry.subject
    entry.draft.guesses.discard(("", TURN))
