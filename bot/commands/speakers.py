"""The names that a line's users go by at the table."""

from ...analysis.board import Edition
from ..reading.nouns.lexicon import lexicon_of
from ..reading.nouns.newcomers import seat_name
from ..reading.scope import Scope, Sheet
from ..reply import Request, User
from .channel import Channel


def name_of(user: User, edition: Edition, sheet: Sheet | None) -> str:
    """That of the user's seat or, with none, the one that they would sit down under."""
    seats, names = (sheet.seats, sheet.position.names) if sheet else ({}, ())
    name = seats.get(user.id) or seat_name(user.name, lexicon_of(edition))
    while user.id not in seats and name in seats.values():
        name = next(each for n in range(2, 11) if (each := f"{name}{n}") not in names)  # Someone's namesake.
    return name


def scope_of(request: Request, channel: Channel, edition: Edition, sheet: Sheet | None) -> Scope:
    speaker, quoted = request.speaker, request.quoted
    names = {user.id: name_of(user, edition, sheet) for user in (*request.mentions, speaker)}
    rules = sheet.position.rules if sheet else channel.settings.rules
    writer = name_of(quoted, edition, sheet) if quoted else None
    acted = [vars(event).get("player") for event in channel.head.events] if channel.head else []
    return Scope(edition, rules, sheet, names[speaker.id], speaker.id, names, writer, next(filter(None, acted), None))
