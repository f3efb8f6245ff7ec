"""Short ways to make positions, and to talk to the advisor."""

import asyncio
from pathlib import Path

from monopoly_advisor.analysis import HouseRules, Player, Position, load_edition
from monopoly_advisor.analysis.engine import Game
from monopoly_advisor.bot.advisor import Advisor
from monopoly_advisor.bot.config import Config
from monopoly_advisor.bot.reading.positions import read_update
from monopoly_advisor.bot.reading.reader import Reader
from monopoly_advisor.bot.reading.scope import Scope, Sheet
from monopoly_advisor.bot.reading.tokens import tidy, tokenize
from monopoly_advisor.bot.reading.trades import read_trade
from monopoly_advisor.bot.reply import Request, User

DATA = Path(__file__).parent / "data"
US = load_edition()
ME = User("terminal", "me")
MID_GAME = (
    "me 900 at go, kentucky, st james, new york, reading; dog 700 at go, tennessee, indiana, illinois, b&o; "
    "car 700 at go, light blues 1h; hat 600 at go, park place, pacific, elec"
)


def reader(text, position=None, edition=US, rules=None):
    sheet = Sheet(position) if position else None
    scope = Scope(position.edition if position else edition, rules or HouseRules(), sheet)
    return Reader(tidy(text), tokenize(tidy(text)), scope)


def table(text, edition=US, **rules):
    return read_update(reader(text, edition=edition, rules=HouseRules(**rules))).sheet.position


def trade(text, position=None):
    return read_trade(reader(text, position)).trade


def fresh(players=4, edition=US, rules=None):
    names = ["hat", "dog", "car", "boot", "ship", "iron", "cat", "duck"][:players]
    return Position(edition, [Player(name) for name in names], rules or HouseRules())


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


class Channel:
    """Call it with a line to get the last reply."""

    def __init__(self, folder):
        self.advisor, self._runner = Advisor(Config(data_dir=folder, workers=2)), asyncio.Runner()

    def replies(self, line, speaker=ME, **request):
        async def collect():
            return [reply async for reply in self.advisor.answer(Request(line, speaker, "terminal", **request))]

        return self._runner.run(collect())

    def __call__(self, line, speaker=ME, **request):
        reply = self.replies(line, speaker, **request)[-1]
        assert "went wrong" not in reply.headline, line
        return reply

    def ok(self, line, speaker=ME, **request):
        reply = self(line, speaker, **request)
        assert reply.status == "ok", (line, reply.headline)
        return reply

    def players(self):
        return {player["name"]: player for player in self.ok("/game").data["players"]}

    def close(self):
        self._runner.run(self.advisor.close())
        self._runner.close()
