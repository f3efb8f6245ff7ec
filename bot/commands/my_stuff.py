"""The form in which a player corrects their own cash, deeds and token."""

import re

from ..reading.exact.writer import Writer
from ..reading.scope import CASH, SQUARE
from ..reply import Field, Form
from .ask import Ask


def form(ask: Ask) -> Form:
    channel = ask.channel()
    scope, writer = ask.scope_in(channel), Writer(channel.edition)
    cash = place = deeds = ""
    if scope.sheet and scope.me in scope.players:
        player, guesses = scope.sheet.position[scope.me], scope.sheet.guesses
        cash = "" if (scope.me, CASH) in guesses else channel.edition.figure(player.cash)
        turn = f", turn {player.jail_turn}" if player.in_jail else ""
        place = "" if (scope.me, SQUARE) in guesses else writer.square(player.square) + turn
        deeds = ", ".join(writer.holdings(player))

    def line(new_cash: str, new_deeds: str, new_place: str) -> str:
        """Only what was edited is stated, so that nothing that changed while the form was open is put back."""
        parts = ["me"]
        if new_cash not in ("", cash):
            parts.append(f"cash {new_cash}")
        if new_place not in ("", place):
            parts.append(re.sub(r"^(?:at |on |(?!in |just ))", "at ", new_place, count=1, flags=re.IGNORECASE))
        if new_deeds != deeds:
            parts.append(f"only: {', '.join(new_deeds.splitlines())}")
        return f"/game {', '.join(parts)}"

    fields = [
        Field("Cash", "720", cash),
        Field("Deeds and houses", "pinks 2h, penn rr (m), goojf", deeds, is_long=True),
        Field("Token", "illinois, or in jail", place),
    ]
    return Form("My stuff", fields, line)
