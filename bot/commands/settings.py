"""/settings: the channel's board, house rules and privacy."""

from dataclasses import replace

from ...analysis.board import CUSTOM, EDITIONS, HouseRules, read_edition
from ...analysis.errors import IllegalError
from ..reading.errors import AmbiguousError, Reading, ReadingError
from ..reading.nouns.line import take_edition
from ..reading.settings import read_settings
from ..reply import Field, Form, Reply
from ..storage import Settings, save_settings
from ..wording import settings as say
from .ask import Ask
from .channel import Channel
from .forget import forget
from .live import at_the_table
from .outcomes import Simulation
from .rights import need_a_say

HINT = "/settings board uk, jackpot on, double go on, auctions off, first lap on, round limit 30, trading seldom"


def form(ask: Ask) -> Form:
    if ask.text == "change":
        channel = ask.channel()
        return say.form(channel.edition, channel.settings.rules)
    if ask.text == "box":
        names = Field(
            "Names in board order",
            "The 22 streets, 28 deeds or 40 squares, one a line. Add prices if yours differ: Tin Row 600K",
            required=True,
            is_long=True,
        )
        return Form("Your own box", [names], lambda typed: "/settings box " + typed.replace("\t", ";"))
    return Form(
        "Upload an edition", [Field("A list, CSV or TOML", required=True, is_file=True)], lambda: "/settings upload"
    )


def run(ask: Ask) -> Reply | Simulation:
    words = ask.text.lower().strip(" .!").split()
    if words[:1] == ["forget"]:
        return forget(ask, confirmed=words[1:] == ["confirm"])
    if words[:1] == ["box"]:
        if not (names := ask.text[len("box") :].lstrip(": \n")):
            raise ReadingError(
                "List your box's names after that, in board order, with their prices if those differ.",
                examples=["/settings box Tin Row 600K, Coal Lane 600K, …"],
            )
        return at_the_table(replace(ask, request=replace(ask.request, file=names.encode())), _upload)
    return at_the_table(ask, _upload if words == ["upload"] else _change)


def _change(ask: Ask, channel: Channel) -> Reply:
    return _save(ask, channel, *_read(ask, channel))


def _save(ask: Ask, channel: Channel, settings: Settings, line: str = "") -> Reply:
    changed = replace(channel, settings=settings)
    try:
        _ = changed.sheet
    except IllegalError as error:
        raise ReadingError(f"The game in play would be illegal under that, so nothing was changed. {error}") from None
    if changed != channel and line:
        raise AmbiguousError(f"Change the settings to: {line}?", [Reading("Yes, change them", line)])
    if settings.private_advice != channel.settings.private_advice and not (
        settings.private_advice or ask.request.may_manage
    ):
        raise ReadingError("Only someone who may manage this channel can make everyone's advice public.")
    if changed != channel:
        need_a_say(ask, channel, "change its settings")
        with ask.changing(channel) as db:
            save_settings(db, ask.request, settings)
    ask.understood.append("/settings")
    headline = "Settings changed." if changed != channel else "This channel's settings."
    reply = say.shown(headline, changed.edition, settings, outranked=bool(channel.edition_file))
    if settings == channel.settings or settings.edition_file != channel.settings.edition_file:
        reply = say.with_the_box(reply, changed.edition)
    old, new = channel.settings.rules, settings.rules
    if channel.sheet and (old.starting_cash, old.first_lap) != (new.starting_cash, new.first_lap):
        return replace(reply, details=["The starting cash and the first lap rule apply from the next game."])
    return reply


def _upload(ask: Ask, channel: Channel) -> Reply:
    if ask.request.file is None:
        raise ReadingError("In Discord, press “Upload an edition”. In the terminal, start with --edition-file.")
    read_edition(ask.request.file)
    return _save(ask, channel, replace(channel.settings, edition=CUSTOM, edition_file=ask.request.file))


def _read(ask: Ask, channel: Channel) -> tuple[Settings, str]:
    """The settings asked for and, if they need a tap first, the line that makes them."""
    code, text = take_edition(ask.text)
    change = read_settings(text, ask.scope(channel, channel.edition, None))
    if not (code or change.changes or change.official or change.wondering or ask.chatty) and change.has_subject:
        raise ReadingError(f"I found no setting there. The boards are {', '.join(EDITIONS)}.", examples=[HINT])
    fields = dict(change.changes)
    private = fields.pop("private_advice", channel.settings.private_advice)
    chances = fields.pop("show_chances", channel.settings.show_chances)
    rules = replace(HouseRules() if change.official else channel.settings.rules, **fields)
    settings = replace(channel.settings, edition=code or channel.settings.edition, rules=rules)
    settings = replace(settings, private_advice=private, show_chances=chances)
    line = ", ".join(filter(None, [code and f"board {code}", change.line(channel.edition)]))
    return settings, line if change.wondering or ask.unsure else ""
