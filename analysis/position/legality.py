"""What makes a table legal, whatever moves led to it."""

from collections import Counter
from collections.abc import Sequence

from ..board import BANK_HOTELS, BANK_HOUSES, CASH_CEILING, HOTEL, JAIL_TURNS, MOST_PLAYERS, PLACES, Edition, HouseRules
from ..errors import IllegalError
from .player import LONGEST_NAME, Player


def check_table(edition: Edition, players: Sequence[Player], rules: HouseRules) -> None:
    if not 1 <= len(players) <= MOST_PLAYERS:
        raise IllegalError("players", f"A table seats at least one player and at most {MOST_PLAYERS}.")
    if len({player.name.casefold() for player in players}) < len(players):
        raise IllegalError("players", "Two players have the same name.")
    for player in players:
        _check_player(edition, player)
        for street in player.levels:
            _check_street(edition, player, street, rules)
    for deed, owners in Counter(deed for player in players for deed in player.deeds).items():
        if owners > 1:
            raise IllegalError("deed_twice", f"{edition[deed].name} can have only one owner.", (deed,))
    if sum(player.jail_cards for player in players) > edition.jail_cards:
        raise IllegalError("jail_cards", f"There are only {edition.jail_cards} Get Out of Jail Free cards.")
    houses, hotels = buildings(players)
    for used, stock, word in ((houses, BANK_HOUSES, "houses"), (hotels, BANK_HOTELS, "hotels")):
        if used > stock and not rules.unlimited_houses:
            raise IllegalError("shortage", f"That takes {used} {word}, and the game has only {stock}.")


def buildings(players: Sequence[Player]) -> tuple[int, int]:
    """The houses and the hotels on the board."""
    levels = [level for player in players for level in player.levels.values()]
    return sum(level for level in levels if level < HOTEL), levels.count(HOTEL)


def _check_player(edition: Edition, player: Player) -> None:
    if not 0 < len(player.name) <= LONGEST_NAME or not player.name.isprintable():
        raise IllegalError("players", f"A player's name must be 1 to {LONGEST_NAME} visible characters.")
    if not 0 <= player.cash <= CASH_CEILING:
        raise IllegalError("cash", f"{player.name}'s cash must be from 0 to {edition.money(CASH_CEILING)}.")
    if not 0 <= player.square < PLACES or player.jail_cards < 0:
        raise IllegalError("square", f"{player.name} is off the board, or has fewer than no jail cards.")
    if not 0 <= player.jail_turn <= JAIL_TURNS:
        raise IllegalError("jail", f"A stay in jail lasts at most {JAIL_TURNS} turns.")
    if strays := set(player.deeds).difference(edition.deeds):
        raise IllegalError("not_a_deed", f"Square {min(strays)} cannot be owned.", tuple(strays))
    if strays := {*player.mortgaged, *player.levels}.difference(player.deeds):
        raise IllegalError("not_owner", f"{player.name} does not own square {min(strays)}.", tuple(strays))


def _check_street(edition: Edition, player: Player, street: int, rules: HouseRules) -> None:
    name, members = edition[street].name, edition.set_of(street)
    if not edition[street].house_cost:
        raise IllegalError("not_a_street", f"Only streets take houses, and {name} is not one.", (street,))
    if not 0 < player.level(street) <= HOTEL:
        raise IllegalError("one_hotel", f"{name} holds at most four houses or one hotel.", (street,))
    if lacking := [edition[deed].name for deed in members if deed not in player.deeds]:
        message = f"Building on {name} needs the whole set, including {' and '.join(lacking)}."
        raise IllegalError("whole_set", message, members)
    if any(deed in player.mortgaged for deed in members):
        raise IllegalError("mortgaged_set", f"{name}'s set cannot have both buildings and a mortgage.", members)
    levels = [player.level(deed) for deed in members]
    if max(levels) - min(levels) > 1 and not rules.uneven_building:
        shown = ", ".join(f"{edition[deed].short} {level}" for deed, level in zip(members, levels, strict=True))
        raise IllegalError("uneven_build", f"Building must be even, a hotel counting as 5: not {shown}.", members)
