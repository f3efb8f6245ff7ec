"""The one way in which a game changes."""

from collections.abc import Iterable
from dataclasses import replace

from ..errors import IllegalError
from ..position import Position
from . import deeds, squares, turn
from . import events as e
from .effects import Effect
from .game import Game, new_player
from .ledger import Ledger


def apply(game: Game, event: e.Event) -> tuple[Game, tuple[Effect, ...]]:
    """The game after an event, and each thing that followed from it. An illegal one raises `IllegalError`."""
    if game.banker and game.winner and not isinstance(event, e.Correction):
        raise IllegalError("game_over", f"The game is over: {game.winner} has won.")
    ledger = Ledger(game)
    _perform(ledger, event)
    deeds.drop_sales_made(ledger)
    turn.carry_on(ledger)
    deeds.drop_lapsed_offer(ledger)
    return ledger.game, tuple(ledger.effects)


def apply_all(game: Game, events: Iterable[e.Event]) -> tuple[Game, tuple[Effect, ...]]:
    effects = list[Effect]()
    for event in events:
        game, more = apply(game, event)
        effects += more
    return game, tuple(effects)


def after_all(game: Game, events: Iterable[e.Event]) -> Game:
    return apply_all(game, events)[0]


def _perform(ledger: Ledger, event: e.Event) -> None:
    position = ledger.position
    match event:
        case e.Rolled():
            turn.roll(ledger, event)
        case e.Moved(name, square):
            squares.place(ledger, name, square)
            squares.arrive_instead(ledger, name, position[name].square)
        case e.Drew():
            turn.draw(ledger, event)
        case e.Paid():
            turn.pay(ledger, event)
        case e.Settled():
            turn.settle(ledger, event)
        case e.Waived():
            turn.waive(ledger, event)
        case e.PassedGo(name, landed):
            ledger.pay(e.Paid(None, name, squares.salary(position, landed), e.Reason.SALARY))
        case e.WonPot(name, amount):
            _need_jackpot(position)
            ledger.pay(e.Paid(None, name, position.jackpot if amount is None else amount, e.Reason.POT))
        case e.PaidBail() | e.UsedJailCard():
            turn.leave_jail(ledger, event)
        case e.StayedInJail():
            turn.stay_in_jail(ledger, event)
        case e.Bought():
            deeds.buy(ledger, event)
        case e.Passed():
            deeds.decline(ledger, event)
        case e.Built():
            deeds.build(ledger, event)
        case e.Sold():
            deeds.sell(ledger, event)
        case e.Mortgaged():
            deeds.mortgage(ledger, event)
        case e.Lifted():
            deeds.lift(ledger, event)
        case e.Offered():
            deeds.offer(ledger, event)
        case e.Refused():
            deeds.refuse(ledger, event)
        case e.Traded(trade, waives):
            if waives:  # First, since a debtor may give nothing away.
                turn.waive_between(ledger, trade.parties)
            deeds.trade(ledger, event)
        case e.WentBust():
            turn.go_bust(ledger, event)
        case e.Left():
            turn.leave_table(ledger, event)
        case e.Conceded():
            turn.concede(ledger, event)
        case e.Skipped():
            turn.skip(ledger, event)
        case e.Stopped():
            ledger.record(event)
            ledger.note(winner=max(position.names, key=position.net_worth), dues=(), offer=None)
        case e.HasBanker(on):
            ledger.record(event, ledger.game.outlook)
            ledger.game = Game(ledger.position, banker=on, winner=ledger.game.winner)
        case _:
            ledger.record(event, _corrected(position, event))
            if isinstance(event, e.Joined):
                ledger.note(winner=None)
            elif isinstance(event, e.ToMove) and ledger.position.turn != position.turn:
                ledger.note(rolled=False, doubles=0, dues=())


def _corrected(position: Position, event: e.Event) -> Position:
    match event:
        case e.Joined(name):
            return replace(position, players=[*position.players, new_player(name, position.rules)])
        case e.HasCash(name, cash):
            return position.with_player(name, cash=cash)
        case e.StandsOn(name, square, jail_turn):
            return position.with_player(name, square=square, jail_turn=jail_turn)
        case e.Owns(name, owned):
            position = position.with_owner(owned, name)
            return position.with_player(name, first_lap=False) if name else position
        case e.HasBuildings(levels):
            return position.with_levels(levels)
        case e.HasMortgages(marked, mortgaged):
            if unowned := [deed for deed in sorted(marked) if not position.owner(deed)]:
                raise IllegalError("not_owner", f"Nobody owns {position.edition[unowned[0]].name}.", tuple(unowned))
            for player in position.players:
                own = marked & player.deeds
                position = position.with_player(
                    player.name, mortgaged=player.mortgaged | own if mortgaged else player.mortgaged - own
                )
            return position
        case e.HasJailCards(name, cards):
            return position.with_player(name, jail_cards=cards)
        case e.HasAgreement(new):
            kept = [old for old in position.agreements if not new.replaces(old)]
            return replace(position, agreements=kept).agree([new])
        case e.LacksAgreements(name):
            return replace(position, agreements=[each for each in position.agreements if each.holder != name])
        case e.ToMove(name):
            return replace(position, turn=position.seat(name))
        case e.Ordered(names):
            if sorted(names) != sorted(position.names):
                raise IllegalError("players", f"An order must name each player once: {', '.join(position.names)}.")
            mover = position.names[position.turn]
            return replace(position, players=[position[name] for name in names], turn=names.index(mover))
        case e.PotHolds(amount):
            _need_jackpot(position)
            return replace(position, pot=amount)
    raise TypeError(f"{type(event).__name__} is an effect, and cannot be applied.")


def _need_jackpot(position: Position) -> None:
    if not position.rules.jackpot:
        raise IllegalError("jackpot", "The Free Parking jackpot is off here.")
