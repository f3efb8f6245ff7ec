"""Autocomplete: finish the name being typed, or offer the command's examples."""

from ...analysis.board import Group
from ..reading.nouns.tokens import fold
from . import COMMANDS, Command
from .ask import Ask

MOST, LONGEST = 25, 100
PHRASES = ("3 houses", "hotels", "stay in jail", "mortgaged")


def suggestions(ask: Ask, command: Command) -> list[str]:
    """What was typed comes first, since tapping a suggestion replaces all of it."""
    typed, channel = " ".join(ask.query.split()), ask.channel()
    if len(typed) > LONGEST:
        return []
    names = [group.label for group in Group] + [channel.edition[deed].name for deed in channel.edition.deeds]
    names = [*(channel.sheet.position.names if channel.sheet else ()), *names, *PHRASES]
    names = {"help": list(COMMANDS), "rule": [], "tip": [], "settings": [], "explain": []}.get(command.name, names)
    words = typed.split()
    finished = [
        " ".join([*words[:-count], name])
        for count in range(min(len(words), 3), 0, -1)
        for name in names
        if f" {fold(' '.join(words[-count:]))}" in f" {fold(name).replace('.', '')}"
    ]
    examples = [
        example for example in command.examples if fold(typed) in example and "|" not in example and ";" not in example
    ]
    return [each for each in dict.fromkeys([typed, *finished, *examples]) if 0 < len(each) <= LONGEST][:MOST]
