"""A reply as styled text, or as JSON."""

import json
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from ..reply import Reply, Status


def print_json(reply: Reply, charts: Sequence[Path], seconds: float) -> None:
    record = {
        "status": reply.status,
        "command": reply.command,
        "text": reply.text,
        "data": reply.data,
        "choices": [button.line for button in reply.buttons],
        "charts": [str(chart) for chart in charts],
        "seconds": seconds,
    }
    print(json.dumps(record), flush=True)


def print_reply(console: Console, reply: Reply, charts: Sequence[Path], *, numbered: bool) -> None:
    """`Text` takes no markup, so what users typed stays as they typed it."""
    choices = [f"[{n}] {button.label}" if numbered else button.line for n, button in enumerate(reply.buttons, 1)]
    blocks = [
        (reply.headline, "bold" if reply.status is Status.OK else "bold yellow"),
        ("\n".join(reply.details), ""),
        *(("\n".join(table.lines()), "") for table in reply.tables),
        ("\n".join(reply.examples), "cyan"),
        (" ".join(reply.notes), "dim"),
        ("\n".join(f"Chart: {chart}" for chart in charts), "dim"),
        ("  ".join(choices) if numbered else "\n".join(choices) * (reply.status is not Status.OK), "cyan"),
    ]
    for text, style in blocks:
        if text:
            console.print(Text(text, style), end="\n\n", soft_wrap=True)
