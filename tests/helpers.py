"""A short way to talk to the advisor."""

import asyncio

from monopoly_advisor.bot.advisor import Advisor
from monopoly_advisor.bot.config import Config
from monopoly_advisor.bot.reply import Request, User

ME = User("terminal", "me")
MID_GAME = (
    "me 900 at go, kentucky, st james, new york, reading; dog 700 at go, tennessee, indiana, illinois, b&o; "
    "car 700 at go, light blues 1h; hat 600 at go, park place, pacific, elec"
)


class Channel:
    """Call it with a line to get the last reply."""

    def __init__(self, folder, name="terminal"):
        self.name = name
        self.advisor, self._runner = Advisor(Config(data_dir=folder, workers=2)), asyncio.Runner()

    def replies(self, line, speaker=ME, **request):
        async def collect():
            return [reply async for reply in self.advisor.answer(Request(line, speaker, self.name, **request))]

        return self._runner.run(collect())

    def __call__(self, line, speaker=ME, **request):
        reply = self.replies(line, speaker, **request)[-1]
        assert "went wrong" not in reply.headline, line
        return reply

    def ok(self, line, speaker=ME, **request):
        reply = self(line, speaker, **request)
        assert reply.status == "ok", (line, reply.headline)
        return reply

    def press(self, button, speaker=ME, **request):
        return self(button.line, speaker, revision=button.revision, game=button.game, **request)

    def players(self):
        """Each player, less the net worth that follows from the rest."""
        players = self.ok("/game").data["players"]
        return {each["name"]: {key: value for key, value in each.items() if key != "net_worth"} for each in players}

    def close(self):
        self._runner.run(self.advisor.close())
        self._runner.close()


def held(table, key):
    return [each[key] for each in table.players().values()]


def settled(table, line):
    """At once, or with the first tap."""
    reply = table(line)
    return table.press(reply.buttons[0]) if reply.status == "ambiguous" else reply
