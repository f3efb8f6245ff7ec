"""The bots at a live table, who play by the advice."""

from collections.abc import Sequence

from ..board import LOWEST_BID, Trading
from ..engine import JailChoice, Simulator
from ..play import Event, Live, Wait, buying, step_events
from ..play import events as e
from ..position import Trade
from .advised import Advised
from .standing import settling, trade_in_debt

EFFORT = 0.1
LOOKS_EVERY = 3  # Rolls. The search for a deal is most of a bot's time, and the holdings seldom change.


def bot_move(live: Live, lately: Sequence[Event], simulator: Simulator) -> Live:
    """One decision, where `live.is_for_bots`. `lately` are the last rounds' events, so that no offer repeats."""
    game, position = live.game, live.game.outlook
    bot = Advised(name := next(each for each in (*live.musing, *live.waits_on) if each in live.bots), simulator)
    offers = [each.trade for each in lately if isinstance(each, e.Offered) and each.player == name]
    if game.offer:
        return _answer(live, bot, game.offer.trade, offers)
    if name in live.musing:
        if _may_offer(live, name, lately) and (deal := bot.offer(position, offers)):
            return live.do(e.Offered(name, deal))
        built = live.do(*step_events(position, name, bot.build(position)))
        return built.seated(restless=live.sitting.restless - {name})
    if live.takes_bids:
        return live.bid(name, most if (most := bot.most_to_pay(position, game.dues[0].square)) >= LOWEST_BID else 0)
    if live.drags and not game.due(Wait.DEBT) and len(live.bots) == len(position.players):
        return live.do(e.Stopped())
    return play_for(live, bot)


def _answer(live: Live, bot: Advised, trade: Trade, offers: Sequence[Trade]) -> Live:
    """To a counter to one of its own `offers`, a bot makes no further one."""
    game, position, name, simulator = live.game, live.game.outlook, bot.name, bot.simulator
    is_final = any(each.squares == trade.squares for each in offers)
    if trade.is_cash_alone and trade.paid_by(name) >= 0:  # At this effort, a small gift is lost in the noise.
        return live.do(e.Refused(name))
    if game.due(Wait.DEBT):
        without, with_it = (each[name] for each in trade_in_debt(game, trade, simulator))
        return live.accept(name) if with_it.value > without.value + without.margin else live.do(e.Refused(name))
    if bot.accepts(position, trade, is_final=is_final):
        return live.accept(name)
    counter = None if is_final else bot.counter(position, trade)
    return live.do(e.Offered(name, counter) if counter else e.Refused(name))


def play_for(live: Live, player: Advised) -> Live:
    """The step of a turn that the table waits for: a purchase, a debt, or else the dice."""
    game, position, name = live.game, live.game.outlook, player.name
    if due := game.due(Wait.PURCHASE):
        wanted = player.most_to_pay(position, due.square) >= position.edition[due.square].price
        return live.do(*buying(position, name, due.square)) if wanted else live.do(e.Passed(name))
    if due := game.due(Wait.DEBT):
        return live.do(*settling(position, due, lambda at, _, owed: player.raise_cash(at, owed, due.creditor)))
    choice = player.in_jail(position) if position[name].in_jail and not game.dues else JailChoice.ROLL
    if choice is JailChoice.ROLL:
        return live.throw()
    return live.do(e.UsedJailCard(name) if choice is JailChoice.CARD else e.PaidBail(name))


def _may_offer(live: Live, name: str, lately: Sequence[Event]) -> bool:
    """Now and then, and at most once a turn."""
    own = [each for each in lately if isinstance(each, e.Rolled | e.Offered) and each.player == name]
    is_time = live.sitting.luck.rolls.get(name, 0) % LOOKS_EVERY == 0 and bool(own) and isinstance(own[-1], e.Rolled)
    return is_time and live.game.position.rules.trading is not Trading.NEVER
