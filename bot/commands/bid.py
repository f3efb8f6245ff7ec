"""/bid: whether to buy a deed, and the most to bid for it."""

from collections.abc import Iterator

from ...analysis.advice.bid import advise_bid
from ...analysis.engine import Simulator
from ..charts import NEUTRAL, Bar, Bars, square_colour
from ..reading.deeds import settle
from ..reading.errors import ReadingError
from ..reading.terms import Term, read_terms
from ..reading.vocabulary import Say
from ..reply import Reply
from .ask import Ask, Simulation
from .table import Game, for_whom, game_notes, need_game, open_reader, played_out, stated_cash
from .wording import points

IDLE = "bid bidding auction high max maximum limit list price pass"


def run(ask: Ask) -> Simulation:
    reader, revision = open_reader(ask)
    terms = read_terms(reader, Term.PLAYER, Term.PICK, Term.MONEY, Say.HAVE, idle=IDLE, chatty=ask.chatty)
    game = need_game("bid", reader, revision)
    name, position = for_whom(reader, game, terms.players), game.position
    for_sale = {deed for deed in position.edition.deeds if not position.owner(deed)}
    deeds = {deed for pick in terms.picks for deed in settle(reader, pick, for_sale, position[name].deeds)}
    if not deeds and position[name].square in for_sale:
        deeds = {position[name].square}
        reader.notes.append(f"Took the deed that {game.your(name)} token is on.")
    if len(deeds) != 1:
        raise ReadingError("Which deed is for sale? Name one.", examples=["/bid new york"])
    position.buy(name, min(deeds), 0)  # Refuses a deed that has an owner.
    game = stated_cash(reader, game, name, [amount for lead, amount in terms.amounts if lead is Say.HAVE])
    standing = max((amount for lead, amount in terms.amounts if lead is not Say.HAVE), default=None)
    return Simulation(_advise, (game, name, min(deeds), standing), game_notes(reader))


def _advise(game: Game, name: str, deed: int, standing: int | None, simulator: Simulator) -> Iterator[Reply]:
    position, square, money = game.position, game.position.edition[deed], game.position.edition.money
    bid, cash = advise_bid(position, name, deed, simulator), position[name].cash
    price = f"{square.name} at {money(square.price)}"
    if bid.at_list is None:
        advice = f"{price} is more than cash and spare mortgages can cover."
    else:
        advice = {1: f"buy {price}.", -1: f"pass on {price}.", 0: f"{price} is too close to call."}[bid.at_list.sign]
    limit = "It is worth" if position.rules.no_auctions else "At auction, go"
    loses_to = f"{bid.rival} getting it" if bid.rival else "leaving it with the bank"
    details = [f"Buying at list is worth {points(bid.at_list)} points against {loses_to}."] if bid.at_list else []
    if standing is not None:
        details.append(f"{money(standing)} is {'within' if standing <= bid.max_bid else 'over'} that limit.")
    if bid.max_bid == bid.funds:
        details.append("The limit is all the cash and spare mortgages that there are.")
    elif bid.max_bid > cash:
        details.append(f"Above {money(cash)} it takes mortgaging spare deeds.")
    if bid.at_list and bid.rival and bid.at_list.sign > 0 and bid.rivals_limit < square.price:
        details.append(f"No rival looks able to bid over {money(bid.rivals_limit)}, so an auction may be cheaper.")
    amounts = {"List price": square.price, "Most to bid": bid.max_bid, "Cash": cash}
    bars = tuple(
        Bar(k, v, money(v), square_colour(square) if k == "Most to bid" else NEUTRAL, k == "Most to bid")
        for k, v in amounts.items()
    )
    buys = bid.at_list is not None and bid.at_list.sign >= 0
    yield Reply(
        f"{game.to(name, advice)} {limit} up to about {money(bid.max_bid)}.",
        details=details,
        chart=Bars(square.name, "Where winning it and losing it are even", bars),
        notes=played_out(unfinished=bid.unfinished),
        buttons=game.we_did_this(f"{name} bought {square.name}", cash - square.price) * (buys and cash >= square.price),
        data={"max_bid": bid.max_bid, "index": deed, "buy": buys, "rival": bid.rival},
    )
