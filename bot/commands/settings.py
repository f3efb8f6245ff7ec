"""/settings: the channel's board, house rules and privacy."""

from dataclasses import asdict, replace

from ...analysis.board import CUSTOM, EDITIONS, HouseRules, read_edition
from ...analysis.errors import IllegalError
from ..reading.errors import ReadingError
from ..reading.reader import Reader
from ..reading.table_settings import read_settings
from ..reading.tokens import tokenize
from ..reading.variants import take_edition
from ..reply import Button, Field, Form, Press, Reply, Table
from ..storage import Settings, forget_channel, save_settings
from .ask import Ask, Channel
from .wording import house_rules, listed


def form(ask: Ask) -> Form:
    return Form(
        "Upload an edition", [Field("Edition file (TOML)", required=True, is_file=True)], lambda: "/settings upload"
    )


def run(ask: Ask) -> Reply:
    words = [token.word for token in tokenize(ask.text) if token.is_word]
    if words[:1] == ["forget"]:
        return _forget(ask, confirmed=words[1:] == ["confirm"])
    with ask.database.transaction(writing=True) as db:
        channel = ask.channel(db)
        changed = replace(
            channel, settings=_uploaded(ask, channel.settings) if words == ["upload"] else _read(ask, channel)
        )
        try:
            _ = changed.sheet
        except IllegalError as error:
            raise ReadingError(
                f"The game in play would be illegal under that, so nothing was changed. {error}"
            ) from None
        if changed != channel:
            save_settings(db, ask.request, changed.settings)
    return _show(changed, "Settings changed." if changed != channel else "This channel's settings.")


def _uploaded(ask: Ask, settings: Settings) -> Settings:
    if ask.request.file is None:
        raise ReadingError("In Discord, press “Upload an edition”. In the terminal, start with --edition-file.")
    read_edition(ask.request.file)
    return replace(settings, edition=CUSTOM, edition_file=ask.request.file)


def _read(ask: Ask, channel: Channel) -> Settings:
    code, tokens = take_edition(tokenize(ask.text))
    if not code and any(token.word in ("board", "edition") for token in tokens):
        raise ReadingError(f"Which board? The editions are {', '.join(EDITIONS)}.", examples=["/settings board uk"])
    changes = read_settings(Reader(ask.text, tokens, ask.scope(channel, channel.edition, None)))
    settings = replace(channel.settings, edition=code) if code else channel.settings
    private = changes.pop("private_advice", settings.private_advice)
    rules = HouseRules() if changes.pop("official", False) else settings.rules
    return replace(settings, private_advice=private, rules=replace(rules, **changes))


def _show(channel: Channel, headline: str) -> Reply:
    rules, edition, private = channel.settings.rules, channel.edition, channel.settings.private_advice
    switches = {
        "Jackpot": rules.jackpot,
        "Double Go": rules.double_go,
        "Auctions": not rules.no_auctions,
        "Rent in jail": not rules.no_rent_in_jail,
        "Unlimited houses": rules.unlimited_houses,
        "Uneven building": rules.uneven_building,
    }
    rows = [(name, "on" if on else "off") for name, on in switches.items()]
    rows += [("Jackpot seed", edition.money(rules.jackpot_seed))] * bool(rules.jackpot_seed)
    rows += [("Starting cash", edition.money(rules.starting_cash)), ("Advice", "private" if private else "public")]
    return Reply(
        f"{headline} The board is {edition.title}, with {listed(house_rules(edition, rules)) or 'no house rules'}.",
        tables=[Table(("", ""), rows)],
        examples=["/settings board uk, jackpot on, auctions off"],
        notes=[f"Boards: {', '.join(EDITIONS)}."]
        + ["The edition file given at start-up outranks them."] * bool(channel.edition_file),
        buttons=[Button("Upload an edition", "/settings upload", Press.OWN)],
        data={"edition": edition.code, "house_rules": asdict(rules), "private_advice": private},
    )


def _forget(ask: Ask, confirmed: bool) -> Reply:
    if not ask.request.may_manage:
        raise ReadingError("Only someone who may manage this channel can have it forgotten.")
    if not confirmed:
        return Reply(
            "Delete all that is stored for this channel: its games, settings and buttons? It cannot be undone.",
            examples=["/settings forget confirm"],
            buttons=[Button("Yes, forget it all", "/settings forget confirm", Press.REPLACE)],
        )
    with ask.database.transaction(writing=True) as db:
        forget_channel(db, ask.request.channel)
    ask.database.flush()
    return Reply("Everything stored for this channel is deleted.")
