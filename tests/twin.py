"""Following the engine's game with the banker."""

from monopoly_advisor.analysis import engine
from monopoly_advisor.analysis.board import JAIL
from monopoly_advisor.analysis.engine.layout import BANK
from monopoly_advisor.analysis.play import Wait, apply
from monopoly_advisor.analysis.play import events as e


def decisions(game, move, following):
    """The events behind one of the engine's moves: dice, cards and choices, and nothing that the rules settle."""
    name, square, position, kind = move.player, move.square, game.position, engine.Event
    match move.event:
        case kind.ROLL | kind.RENT_ROLL:
            yield e.Rolled(name, (square, move.amount - square))
        case kind.CARD:
            yield e.Drew(name, position.edition.cards_at(square)[move.amount])
        case kind.MOVE if square == JAIL and position[name].in_jail and not game.dues and name == game.mover:
            if following is not None:
                yield e.UsedJailCard(name) if following.event is kind.JAIL_CARD else e.PaidBail(name)
        case kind.PAY if debt := game.due(Wait.DEBT):
            if (debt.player, debt.amount) == (name, move.amount) and position[name].cash >= debt.amount:
                yield e.Settled(name)
        case kind.BUY:
            sale = game.due(Wait.PURCHASE)
            if sale and (sale.player, position.edition[square].price) != (name, move.amount):
                yield e.Passed(sale.player)
            yield e.Bought(name, frozenset({square}), move.amount)
        case kind.BUILD:
            yield e.Built(name, {square: position[name].level(square) + 1})
        case kind.SELL:
            yield e.Sold(name, {square: position[name].level(square) - 1})
        case kind.MORTGAGE:
            yield e.Mortgaged(name, frozenset({square}))
        case kind.UNMORTGAGE:
            yield e.Lifted(name, frozenset({square}))
        case kind.TRADE:
            yield e.Traded(move.as_trade(position))
        case kind.BANKRUPT:
            yield e.WentBust(name, None if move.other == BANK else move.other)


def copy_turn(twin, game):
    """The engine plays a turn. Yields each event that it takes, with the banker's game after that."""
    moves, has_rolled = twin.play_turn(), False
    for move, following in zip([*moves, None], [*moves[1:], None, None], strict=False):
        if move is None or move.event in (engine.Event.ROLL, engine.Event.BUY):
            sold = move.square if move and move.event is engine.Event.BUY else None
            while (due := game.due(Wait.PURCHASE, Wait.AUCTION)) and due.square != sold:
                yield (nobody_buys := e.Passed(due.player)), (game := apply(game, nobody_buys)[0])
        has_rolled |= bool(move) and move.event is engine.Event.ROLL
        for event in list(decisions(game, move, None if has_rolled else following)) if move else ():
            if game.winner:  # The engine's mover tidies up after the last round, which changes nobody's lead here.
                return
            yield event, (game := apply(game, event)[0])
