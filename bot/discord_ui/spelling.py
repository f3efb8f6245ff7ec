"""How each command is typed in this bot, and its tappable mention."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from discord import app_commands

from ..commands import COMMANDS

GROUP = "monopoly"
_COMMAND = re.compile(rf"(?<![\w/])/({'|'.join(COMMANDS)})\b")


@dataclass
class Spelling:
    """Those that are `grouped` are typed after /monopoly. `ids` are Discord's, once they have been asked for."""

    grouped: Collection[str] = ()
    ids: dict[str, int] | None = field(default=None)

    def learn(self, synced: Iterable[app_commands.AppCommand]) -> None:
        self.ids = {command.name: command.id for command in synced}

    def typed(self, text: str) -> str:
        return _COMMAND.sub(lambda found: f"/{self._path(found[1])}", text)

    def mentioned(self, text: str) -> str:
        def mention(found: re.Match[str]) -> str:
            path = self._path(found[1])
            number = (self.ids or {}).get(path.split()[0])
            return f"</{path}:{number}>" if number else f"/{path}"

        return _COMMAND.sub(mention, text)

    def _path(self, name: str) -> str:
        return f"{GROUP} {name}" if name in self.grouped else name
