"""The reply that shows a game."""

from collections.abc import Sequence

from ...analysis.board import Edition
from ...analysis.position import Player, encode
from ..charts import GameBoard
from ..reading.scope import Sheet
from ..reading.writing import level_words
from ..reply import Button, Press, Reply, Table
from .table import assumptions
from .wording import counted

MY_STUFF = Button("My stuff", "/game my stuff", Press.OWN)


def show_game(
    sheet: Sheet, headline: str, notes: Sequence[str] = (), *, won: bool = False, changed_at: int = 0
) -> Reply:
    """`changed_at` is the revision of the change being confirmed, which can then be undone with a button."""
    position, edition, code = sheet.position, sheet.position.edition, encode(sheet.position)
    rows = [
        (p.name[:10], f"{p.cash:,}", edition[p.square].short + f" {p.jail_turn}/3" * p.in_jail)
        for p in position.players
    ]
    buttons = [Button("Review the night", "/review")] if won else [MY_STUFF]
    buttons += [Button("Who is winning?", "/winodds")] * (len(position.players) > 1)
    buttons += [Button("Undo", "/game undo", Press.APPLY, changed_at)] * bool(changed_at)
    players = [
        {
            "name": player.name,
            "cash": player.cash,
            "square": player.square,
            "jail_turn": player.jail_turn,
            "jail_cards": player.jail_cards,
            "deeds": sorted(player.deeds),
            "levels": {str(square): level for square, level in player.levels.items()},
            "mortgaged": sorted(player.mortgaged),
        }
        for player in position.players
    ]
    pot = [f"The pot holds {edition.money(position.pot)}."] * bool(position.pot)
    return Reply(
        headline + f" The winner is {position.names[0]}." * won,
        details=[f"{player.name}: {_holdings(edition, player)}" for player in position.players],
        tables=[Table(("Player", "Cash", "At"), rows, prose=True)],
        chart=GameBoard(position),
        examples=[code],
        notes=[*notes, *assumptions(sheet), *pot, "The code above can be pasted wherever a position can."],
        buttons=buttons,
        data={"players": players, "code": code, "to_move": position.names[position.turn]},
    )


def _holdings(edition: Edition, player: Player) -> str:
    items = []
    for group, members in edition.sets.items():
        if player.deeds >= set(members) and not player.mortgaged & set(members):
            built = f" ({level_words(map(player.level, members))})" if any(map(player.level, members)) else ""
            items.append(f"all {group.label}{built}")
        else:
            items += [
                edition[deed].short + " (m)" * (deed in player.mortgaged) for deed in members if deed in player.deeds
            ]
    return ", ".join(items + [counted(player.jail_cards, "jail card")] * bool(player.jail_cards)) or "no deeds"
