"""The US board's squares by name, and a short way to lay out a position without the reader."""

from monopoly_advisor.analysis import HouseRules, Player, Position, Trade, Transfer, load_edition
from monopoly_advisor.analysis.engine import Game

US = load_edition()
BROWNS, LIGHT_BLUES, PINKS, ORANGES, REDS, YELLOWS, GREENS, DARK_BLUES, RAILROADS, UTILITIES = US.sets.values()
MEDITERRANEAN, BALTIC = BROWNS
ORIENTAL, VERMONT, CONNECTICUT = LIGHT_BLUES
ST_CHARLES, STATES, VIRGINIA = PINKS
ST_JAMES, TENNESSEE, NEW_YORK = ORANGES
KENTUCKY, INDIANA, ILLINOIS = REDS
ATLANTIC, VENTNOR, MARVIN = YELLOWS
PACIFIC, NORTH_CAROLINA, PENN_AVE = GREENS
PARK_PLACE, BOARDWALK = DARK_BLUES
READING, PENN_RR, B_AND_O, SHORT_LINE = RAILROADS
ELECTRIC, WATER_WORKS = UTILITIES


def built(streets, *levels):
    """One level for them all, or one for each."""
    return dict(zip(streets, levels * len(streets) if len(levels) == 1 else levels, strict=True))


def seat(name, cash=1500, *holdings, at=0, mortgaged=(), **more):
    """Each holding is a deed, a set, or what `built` gives. Mortgaged deeds need not be listed again."""
    levels = {street: level for each in holdings if isinstance(each, dict) for street, level in each.items()}
    deeds = {deed for each in holdings for deed in ([each] if isinstance(each, int) else each)}
    return Player(name, cash, at, deeds | set(mortgaged), levels, set(mortgaged), **more)


def table(*players, edition=US, turn=0, **rules):
    return Position(edition, players, HouseRules(**rules), turn)


def swap(mine=(), theirs=(), cash=0, other="dog"):
    """A trade in which `me` pays the cash, or is paid if it is negative."""
    return Trade([Transfer("me", other, mine, max(cash, 0)), Transfer(other, "me", theirs, max(-cash, 0))])


def fresh(players=4, edition=US, rules=None):
    names, rules = ["hat", "dog", "car", "boot", "ship", "iron", "cat", "duck"][:players], rules or HouseRules()
    return Position(edition, [Player(name, rules.starting_cash, first_lap=rules.first_lap) for name in names], rules)


def mid_game(number, turns, start=None):
    """A simulated game's position after so many turns, or its last with two players in."""
    game = Game(start or fresh(), number)
    position = game.position
    while game.turns < turns:
        game.play_turn()
        if game.over:
            break
        position = game.position
    return position


MID = table(
    seat("me", 900, KENTUCKY, ST_JAMES, NEW_YORK, READING),
    seat("dog", 700, TENNESSEE, INDIANA, ILLINOIS, B_AND_O),
    seat("car", 700, built(LIGHT_BLUES, 1)),
    seat("hat", 600, PARK_PLACE, PACIFIC, ELECTRIC),
)
SHORTAGE = (built(GREENS, 4), built(YELLOWS, 4), built(BROWNS, 4, 3))  # 31 of the 32 houses.
