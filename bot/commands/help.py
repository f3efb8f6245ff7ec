"""/help: examples that run at a click."""

from dataclasses import replace

from ..reading.errors import Reading, ReadingError
from ..reading.nouns.spelling import nearest
from ..reading.nouns.tokens import tokenize
from ..reply import Button, Press, Reply
from . import COMMANDS, SAMPLE_GAME, Command
from .ask import Ask

FIRST = {
    "bestset": "Which set to go for",
    "trade": "Whether to take a trade, and at what price",
    "table": "Keep the game by taps, with me as the banker",
    "coach": "What to do now",
}


def run(ask: Ask) -> Reply:
    return replace(_help(ask), is_sample=True)


def _help(ask: Ask) -> Reply:
    ask.understood.append("/help")
    words = [token.word for token in tokenize(ask.text) if token.is_word]
    if named := next((word for word in words if word in COMMANDS and not (ask.chatty and word == "help")), None):
        return _about(COMMANDS[named])
    data = {"commands": list(COMMANDS)}
    if {"all", "commands"} & set(words):
        details = [f"/{command.name}: {command.summary}" for command in COMMANDS.values()]
        return Reply("Send /help and a command's name for its examples.", details, data=data)
    if len(words) == 1 and not ask.chatty:
        match = nearest(words[0], COMMANDS)
        raise ReadingError(
            f"There is no command “{words[0][:30]}”.",
            [Reading(f"/{match}", match)] if match else [Reading("All commands", "all")],
        )
    return Reply(
        "Type a command, then your question on the same line: /bestset orange 3 houses.",
        details=[f"/{name}: {purpose}" for name, purpose in FIRST.items()],
        notes=["Plain words work too. Unofficial, and not tied to Hasbro."],
        buttons=[
            Button("The best set", "/bestset orange 3 houses", Press.OWN),
            Button("Judge a trade", f"/trade {COMMANDS['trade'].examples[0]} | {SAMPLE_GAME}", Press.OWN),
            Button("Open the table", "/table", Press.OWN),
            Button("What to do now", "/coach" if ask.channel().sheet else f"/coach | {SAMPLE_GAME}", Press.OWN),
            Button(f"All {len(COMMANDS)} commands", "/help all"),
        ],
        data=data,
    )


def _try(command: Command, example: str) -> Button:
    question, _, position = example.partition("|")
    return Button(
        f"/{command.name} {question}{'on a sample game' * bool(position)}".strip(),
        f"/{command.name} {example}",
        Press.OWN,
    )


def _about(command: Command) -> Reply:
    needs_game = any("|" in example for example in command.examples) and command.name != "trade"
    runnable = [example for example in command.examples or [""] if "|" in example or not needs_game]
    buttons = (
        [Button(f"/{command.name}", f"/{command.name}", Press.OWN)]
        if command.changes  # Its examples are to copy, not to press.
        else [_try(command, e) for e in runnable]
    )
    return Reply(
        f"/{command.name}: {command.summary}.",
        details=["It uses this channel's /game, or a one-off position after a |."] * needs_game,
        examples=[f"/{command.name} {example}" for example in command.examples],
        notes=["“dog” stands for any player's name."] if any("dog" in each for each in command.examples) else [],
        buttons=buttons,
        data={"commands": [command.name]},
    )
