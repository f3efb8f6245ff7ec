"""`ask` and the chat."""

import asyncio
import hashlib
import io
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from rich.console import Console
from rich.text import Text

from ..advisor import Advisor
from ..config import Config, SetupError
from ..reading.responses import chosen_from
from ..reply import Button, Press, Reply, Request, Status, User, toggling
from .show import UNFOLD, print_buttons, print_json, print_reply

ME = User("terminal", "me")
CHANNEL = "terminal"


class Session:
    def __init__(self, config: Config, charts: Path | None) -> None:
        self.advisor, self._charts = Advisor(config), charts
        self.console, self._progress = Console(highlight=False), Console(stderr=True)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")

    async def answer(self, request: Request) -> tuple[Reply, list[Path]]:
        with self._progress.status("") as status:
            async for reply in self.advisor.answer(request):
                status.update(Text(reply.headline))
        if not (self._charts and (picture := await self.advisor.picture(reply))):
            return reply, []
        path = self._charts / f"{reply.command}-{hashlib.sha256(picture.content).hexdigest()[:8]}.{picture.extension}"
        await asyncio.to_thread(_write, path, picture.content)
        return reply, [path]


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise SetupError(
            f"Cannot write a chart in {path.parent}: {error.strerror}. Give --charts another folder."
        ) from None


async def ask(config: Config, lines: Sequence[str], charts: Path | None, *, as_json: bool) -> bool:
    """Whether every line was answered."""
    session, answered = Session(config, charts), True
    try:
        for line in lines:
            started = time.perf_counter()
            reply, files = await session.answer(Request(line, ME, CHANNEL))
            if as_json:
                print_json(reply, files, time.perf_counter() - started)
            else:
                print_reply(session.console, reply, files, numbered=False)
            answered &= reply.status is Status.OK
    finally:
        await session.advisor.close()
    return answered


def chat(config: Config, charts: Path | None, *, as_json: bool = False) -> None:
    """Input is read outside the event loop, so that Ctrl-C works at the prompt."""
    session = Session(config, charts or (None if as_json else config.data_dir.expanduser() / "charts"))
    buttons: Sequence[Button] = ()
    with asyncio.Runner() as runner, suppress(KeyboardInterrupt, EOFError):
        try:
            if sys.stdin.isatty() and not as_json:
                runner.run(session.advisor.start())
                session.console.print("Try /help, or ask in plain words. A number presses that button; Ctrl-D leaves.")
            for line in _lines("" if as_json else "> "):
                if line.lower() == UNFOLD and buttons and not as_json:
                    print_buttons(session.console, buttons)
                    continue
                request, started = _request(line, buttons), time.perf_counter()
                reply, files = runner.run(session.answer(request))
                if as_json:
                    print_json(reply, files, time.perf_counter() - started)
                else:
                    print_reply(session.console, reply, files, numbered=True)
                buttons = _still_open(buttons, request, reply)
                if buttons and not (as_json or reply.choices) and buttons[0].press is Press.VOTE:
                    print_buttons(session.console, buttons)
        finally:
            runner.run(session.advisor.close())


def _still_open(buttons: Sequence[Button], request: Request, reply: Reply) -> Sequence[Button]:
    """A puzzle's answers outlast a line that was not understood, unless that brings buttons of its own."""
    is_a_puzzle = any(each.press is Press.VOTE for each in buttons)
    return reply.choices or (buttons if reply.status is Status.ERROR and (request.tapped or is_a_puzzle) else ())


def _request(line: str, buttons: Sequence[Button]) -> Request:
    """A number or a label presses that button, and several numbers tick those options."""
    numbered = {str(number): each for number, each in enumerate(buttons, 1)}
    answers = {number: each.label for number, each in numbered.items() if each.press is Press.VOTE}
    if not line.startswith("/") and (place := chosen_from([*answers.values()], line)) is not None:
        line = [*answers][place]
    labelled = [n for n, each in numbered.items() if " " in line and each.label.lower() == line.lower().rstrip(".!")]
    line = labelled[0] if len(labelled) == 1 else line
    words = [line] if line in numbered else line.replace(",", " ").split()
    pressed = [numbered[word] for word in words if word in numbered]
    are_ticks = len(pressed) == len(words) > 0 and all(each.ticked is not None for each in pressed)
    if not (line in numbered or are_ticks):
        return Request(line, ME, CHANNEL)
    first, line = pressed[0], toggling([each.line for each in pressed])
    return Request(line, ME, CHANNEL, revision=first.revision, game=first.game, tapped=first.press is Press.TAP)


def _lines(prompt: str) -> Iterator[str]:
    if not sys.stdin.isatty() and isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    while (line := input(prompt if sys.stdin.isatty() else "").strip()).lstrip("/") not in ("quit", "exit"):
        if line:
            yield line
