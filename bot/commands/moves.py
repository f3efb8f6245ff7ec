"""The moves that only a live table knows: the advisor's dice, sealed bids, and answers to an offer."""

from dataclasses import replace

from ...analysis.play import Live, Wait
from ...analysis.play import events as e
from ..reading.errors import ReadingError
from ..reading.table import Verb, read_bid
from ..reply import Button, Press, Reply, Status
from ..wording import game as say
from ..wording.table import prompt
from . import books
from .ask import Ask
from .channel import Channel
from .rights import Rights


def make(verb: Verb, ask: Ask, channel: Channel) -> Reply:
    rights = Rights.of(ask, channel)
    live, game = rights.live, rights.live.game
    if not live.waits_on:
        raise ReadingError(f"The game is over. {prompt(live)}" if game.winner else prompt(live))
    if verb is Verb.BID:
        return _bid(ask, channel, rights)
    if verb is Verb.THROW:
        if game.dues and not game.due(Wait.CARD, Wait.ROLL):
            raise ReadingError(f"Nobody rolls yet. {prompt(live)}")
        name = rights.one_of([game.to_act])
        live = live.throw()
    elif not game.offer:
        raise ReadingError("There is no offer on the table.")
    elif ask.unsure:
        button = Button(f"{verb.capitalize()} it", f"/game {verb}", Press.CHOOSE, channel.revision)
        return Reply(f"Is that to {verb} the offer?", [prompt(live)], buttons=[button], status=Status.AMBIGUOUS)
    elif verb is Verb.ACCEPT:
        live = live.accept(name := rights.accepting(live))
    else:
        is_answering = any(map(rights.may_play, live.yet_to_agree))  # Or else its maker takes it back.
        live = live.do(
            e.Refused(name := rights.one_of(live.yet_to_agree if is_answering else game.offer.trade.parties))
        )
    return _done(ask, channel, rights, live, name, "" if live.effects else say.has_done(name, "accepted"))


def _bid(ask: Ask, channel: Channel, rights: Rights) -> Reply:
    live, money = rights.live, channel.edition.money
    amount, deeds, named = read_bid(ask.text, ask.scope_in(channel))
    if not live.takes_bids or (deeds and live.game.dues[0].square not in deeds):
        raise ReadingError(f"I am taking no bids for that now. {prompt(live)}")
    meant = named or (rights.name if ask.request.tapped or not any(map(rights.may_play, live.yet_to_bid)) else None)
    if meant and meant in live.sitting.bids:
        raise ReadingError(f"{say.has_done(meant, 'bid already', rights.name)} Nothing was changed.")
    name = rights.one_of([meant] if meant else live.yet_to_bid)
    reply = _done(ask, channel, rights, live.bid(name, amount), name)
    told = say.has_done(name, f"bid {money(amount) if amount else 'nothing'}", rights.name)
    if ask.request.tapped:
        return replace(reply, whisper=told if amount else "")
    return replace(reply, headline=f"{told} {reply.headline}".strip())


def _done(ask: Ask, channel: Channel, rights: Rights, live: Live, name: str, news: str = "") -> Reply:
    """A move for the seat that goes by the user's own name claims it."""
    seats = {**rights.sheet.seats, **({rights.user: name} if name == rights.name else {})}
    now = books.record_live(ask, channel, live, news, replace(rights.sheet, seats=seats))
    return say.move_made(live, news, rights.name, [books.undo_button(now)])
