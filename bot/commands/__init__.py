"""The one list of commands, which registration, help and autocomplete all read.

A command's module has `run(ask)`, and `form(ask)` if it can open one. It is imported on first use.
"""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    examples: tuple[str, ...]
    advice: bool = False  # Private to the asker, unless the channel says otherwise.
    forms: tuple[str, ...] = ()  # The queries that open one.
    is_late: bool = False  # Newer than the first release, so a host bot may have had its name all along.
    changes: bool = False  # It can change the channel, so its lines are taken in order.
    has_terms: bool = True  # A follow-up can change them.

    @property
    def module(self) -> ModuleType:
        return import_module(f".{self.name.replace('raise', 'raise_cash')}", __name__)


SAMPLE_GAME = "me 900 kentucky, st james, new york; dog 600 tennessee, indiana, illinois; car 700 light blues 2h"
COMMANDS = {
    command.name: command
    for command in (
        Command(
            "bestset",
            "Rank the sets by payback, or by what a budget buys",
            ("orange 3 houses", "red vs yellow hotels", "$600 to build, 3 opponents"),
        ),
        Command("odds", "How often each square is landed on", ("illinois", "stay in jail", "per turn")),
        Command("property", "One deed at every level, or all 28 ranked", ("b&o", "by income", "hotels by return")),
        Command("houses", "What each further house costs and adds", ("green", "orange vs red")),
        Command(
            "next",
            "Where a token will be in a few rolls or turns",
            ("from go 3 rolls", "from st charles 2 turns oranges"),
        ),
        Command(
            "whatif",
            "How the odds move if the cards or rules change",
            ("no doubles, remove one nearest railroad", "add go to jail to chance", "blank board"),
        ),
        Command("explain", "How the odds come about", ("matrix", "converge", "eigenvector"), has_terms=False),
        Command(
            "trade",
            "Take, counter or refuse a trade, and at what price",
            ("my kentucky + $150 for dog's tennessee", f"what should i pay dog for tennessee | {SAMPLE_GAME}"),
            advice=True,
            forms=("",),
        ),
        Command(
            "winodds",
            "Each player's chance to win",
            (f"| {SAMPLE_GAME}", "stop now", "stop in 10 rounds", "50000 games"),
        ),
        Command(
            "game",
            "Enter, correct or show this channel's game",
            (SAMPLE_GAME, "dog bought kentucky", "cash 700 900 350", "i rolled 3 and 4", "undo", "end"),
            forms=("my stuff",),
            changes=True,
        ),
        Command(
            "table",
            "A game kept by taps, beside a board or with none",
            ("new me sam jo", "new me, 3 bots", "new me, no board", "setup for 4", "off"),
            forms=("cash", "fix", "names", "bid", "price"),
            is_late=True,
            changes=True,
            has_terms=False,
        ),
        Command(
            "coach",
            "What to do now, the threats, and why you stand where you do",
            (f"| {SAMPLE_GAME}", "why", "dog"),
            is_late=True,
            advice=True,
        ),
        Command(
            "deals",
            "Find trades that both sides should want",
            (f"| {SAMPLE_GAME}", "for orange", "everyone"),
            advice=True,
        ),
        Command(
            "build",
            "What to build now, and what cash to keep",
            ("| me 900 oranges, reading; dog 600 reds 2h", "keep 200", "oranges 3 houses", "dog"),
            advice=True,
        ),
        Command(
            "raise",
            "The least harmful way to pay a debt",
            ("450 | me 100 oranges 3h, reading, baltic; dog 600 reds 2h", "950"),
            advice=True,
        ),
        Command(
            "bid",
            "Whether to buy a deed, and the most to bid",
            ("new york | me 900 st james, tennessee; dog 900 reds", "new york"),
            advice=True,
        ),
        Command(
            "jail",
            "Pay, use the card, or roll",
            ("| me 500 in jail, pinks 3h; dog 500 oranges hotels", "2nd turn"),
            advice=True,
        ),
        Command(
            "risk",
            "The chance of owing rent, and more than you have",
            ("2 turns | me 400 at st charles; dog 500 oranges 3h", "me 3 turns"),
            advice=True,
        ),
        Command(
            "review",
            "A whole game's luck and skill, and its turning points",
            ("my mistakes", "luck", "rent", "places"),
            has_terms=False,
        ),
        Command("standings", "This server's finished games, and who has won most", (), is_late=True, has_terms=False),
        Command(
            "puzzle",
            "A position with one clearly best answer",
            ("trade", "build", "bid", "jail", "another"),
            is_late=True,
            has_terms=False,
        ),
        Command(
            "rule",
            "The official rule, and this table's house rule",
            ("rent in jail", "free parking", "house shortage"),
            has_terms=False,
        ),
        Command(
            "tip",
            "General strategy, with the figures",
            ("how much cash to keep", "when to trade", "jail"),
            is_late=True,
            has_terms=False,
        ),
        Command(
            "settings",
            "This channel's board, house rules and way of trading",
            ("board uk", "jackpot on", "trading seldom", "round limit 30", "advice public", "box", "forget"),
            forms=("change", "upload", "box"),
            changes=True,
            has_terms=False,
        ),
        Command("help", "Examples that run at a click", ("trade", "game"), has_terms=False),
    )
}
