"""A reply as styled text, or as JSON."""

import json
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from ..reply import Button, Reply, Status
from ..wording.table_buttons import MORE

UNFOLD = "more"


def print_json(reply: Reply, charts: Sequence[Path], seconds: float) -> None:
    record = {
        "status": reply.status,
        "command": reply.command,
        "text": reply.text,
        "data": reply.data,
        "choices": [button.line for button in reply.choices],
        "charts": [str(chart) for chart in charts],
        "seconds": seconds,
    }
    print(json.dumps(record), flush=True)


def print_reply(console: Console, reply: Reply, charts: Sequence[Path], *, numbered: bool) -> None:
    """`Text` takes no markup, so what users typed stays as they typed it."""
    lines = [] if reply.status is Status.OK else [button.line for button in reply.buttons]
    blocks = [
        (reply.headline, "bold" if reply.status is Status.OK else "bold yellow"),
        ("\n".join(reply.details), ""),
        *(("\n".join(table.lines()), "") for table in reply.tables),
        ("\n".join(reply.examples), "cyan"),
        (" ".join(reply.notes), "dim"),
        (reply.whisper, "italic"),
        ("\n".join(f"Chart: {chart}" for chart in charts), "dim"),
        (_numbered(reply.choices, folding=MORE) if numbered else "\n".join(lines), "cyan"),
    ]
    for text, style in blocks:
        if text:
            console.print(Text(text, style), end="\n\n", soft_wrap=True)


def print_buttons(console: Console, buttons: Sequence[Button]) -> None:
    console.print(Text(_numbered(buttons), "cyan"), end="\n\n", soft_wrap=True)


def _numbered(buttons: Sequence[Button], folding: str | None = None) -> str:
    """The buttons on one line, and each menu on a line of its own. A folded one's numbers still work."""
    menus: dict[str, list[str]] = {"": []}
    for number, button in enumerate(buttons, 1):
        menus.setdefault(button.menu, []).append(f"[{number}] {'✓ ' if button.ticked else ''}{button.label}")
    if folding in menus:
        menus[folding] = [f"Type “{UNFOLD}” to list these."]
    return "\n".join(f"{menu}  {'  '.join(options)}".strip() for menu, options in menus.items() if options)
