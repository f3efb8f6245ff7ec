"""The bots at a live table, who play by the advice."""

from collections.abc import Sequence

from ..board import LOWEST_BID, Trading
from ..engine import JailChoice, Simulator
from ..play import Event, Live, Wait, buying, step_events
from ..play import events as e
from .advised import Advised

EFFORT = 0.1
LOOKS_EVERY = 3  # Rolls. The search for a deal is most of a bot's time, and the holdings seldom change.


def bot_move(live: Live, lately: Sequence[Event], simulator: Simulator) -> Live:
    """One decision, where `live.is_for_bots`. `lately` are the last rounds' events, so that no offer repeats."""
    game, position = live.game, live.game.outlook
    bot = Advised(name := next(each for each in (*live.musing, *live.waits_on) if each in live.bots), simulator)
    offers = [each.trade for each in lately if isinstance(each, e.Offered) and each.player == name]
    if game.offer:
        trade = game.offer.trade
        is_final = any(each.squares == trade.squares for each in offers)
        if bot.accepts(position, trade, is_final=is_final):
            return live.accept(name)
        counter = None if is_final else bot.counter(position, trade)
        return live.do(e.Offered(name, counter) if counter else e.Refused(name))
    if name in live.musing:
        if _may_offer(live, name, lately) and (deal := bot.offer(position, offers)):
            return live.do(e.Offered(name, deal))
        built = live.do(*step_events(position, name, bot.build(position)))
        return built.seated(restless=live.sitting.restless - {name})
    if live.takes_bids:
        return live.bid(name, most if (most := bot.most_to_pay(position, game.dues[0].square)) >= LOWEST_BID else 0)
    if live.drags and len(live.bots) == len(position.players):
        return live.do(e.Stopped())
    return play_for(live, bot)


def play_for(live: Live, player: Advised) -> Live:
    """The step of a turn that the table waits for: a purchase, a debt, or else the dice."""
    game, position, name = live.game, live.game.outlook, player.name
    if due := game.due(Wait.PURCHASE):
        wanted = player.most_to_pay(position, due.square) >= position.edition[due.square].price
        return live.do(*buying(position, name, due.square)) if wanted else live.do(e.Passed(name))
    if due := game.due(Wait.DEBT):
        if position.can_raise(name) < due.amount:
            return live.do(e.WentBust(name, due.creditor))
        steps = player.raise_cash(position, due.amount, due.creditor) if position[name].cash < due.amount else ()
        return live.do(*step_events(position, name, steps), e.Settled(name))
    choice = player.in_jail(position) if position[name].in_jail and not game.dues else JailChoice.ROLL
    if choice is JailChoice.ROLL:
        return live.throw()
    return live.do(e.UsedJailCard(name) if choice is JailChoice.CARD else e.PaidBail(name))


def _may_offer(live: Live, name: str, lately: Sequence[Event]) -> bool:
    """Now and then, and at most once a turn."""
    own = [each for each in lately if isinstance(each, e.Rolled | e.Offered) and each.player == name]
    is_time = live.sitting.luck.rolls.get(name, 0) % LOOKS_EVERY == 0 and bool(own) and isinstance(own[-1], e.Rolled)
    return is_time and live.game.position.rules.trading is not Trading.NEVER
