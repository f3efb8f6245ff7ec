"""A game's log, as the analysis takes it."""

from collections.abc import Sequence
from dataclasses import replace

from ...analysis.advice.story import Entry
from ...analysis.board import Edition
from ...analysis.play import decode_game
from ...analysis.play import events as e
from ..reading.scope import CASH
from ..storage import Change, ChangeKind


def history(log: Sequence[Change], edition: Edition) -> list[tuple[Change, Entry]]:
    """From when the table was all entered, since chances at a part of it do not compare.

    `edition` is the channel's own box, for a game that was played on one.
    """
    edition = decode_game(str(log[-1].code), edition).position.edition if log else edition
    told: list[tuple[Change, Entry]] = []
    has_begun = False
    for change in log:
        game = decode_game(str(change.code), edition)
        game = replace(game, position=replace(game.position, edition=edition))
        if told and not has_begun:
            last, entry = told[-1]
            is_being_set_up = game.banker and all((name, CASH) in last.guesses for name in game.position.names)
            is_play = any(not isinstance(event, e.Correction) for event in change.events)
            if not set(game.position.names) <= set(entry.game.position.names) or (is_being_set_up and not is_play):
                told = []
            has_begun = change.kind is ChangeKind.DECISION or any(isinstance(each, e.Rolled) for each in change.events)
        told.append((change, Entry(game, change.events)))
    return told
