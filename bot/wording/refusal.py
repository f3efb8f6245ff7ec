"""A user's mistake as a reply."""

from ...analysis.errors import IllegalError, MonopolyError
from ..reading.errors import AmbiguousError, ReadingError
from ..reply import Button, Press, Reply, Status

MOST_CHOICES = 20
_WAYS_ROUND = {
    "uneven_build": Button("Allow uneven building", "/settings uneven building on"),
    "jackpot": Button("Turn the jackpot on", "/settings jackpot on"),
}


def _to_the_speaker(message: str) -> str:
    """The terminal's player is called "me"."""
    for told, telling in (("me does ", "You do "), ("me is ", "You are "), ("me has ", "You have "), ("me ", "You ")):
        if message.startswith(told):
            return telling + message.removeprefix(told)
    return message


def refusal_of(error: MonopolyError, command: str, opening: str = "") -> Reply:
    """`opening` starts the line of each reading, if that takes more than the command's name."""
    if isinstance(error, ReadingError):
        opening = opening or (f"/{command}" if command else "")
        buttons = [Button(each.label, f"{opening} {each.query}".strip(), Press.CHOOSE) for each in error.readings]
        status = Status.AMBIGUOUS if isinstance(error, AmbiguousError) else Status.ERROR
        return Reply(
            str(error), examples=error.examples, buttons=buttons[:MOST_CHOICES], status=status, command=command
        )
    if isinstance(error, IllegalError):
        buttons = [_WAYS_ROUND[error.rule]] if error.rule in _WAYS_ROUND else []
        data = {"rule": error.rule, "squares": sorted(error.squares)}
        return Reply(_to_the_speaker(str(error)), buttons=buttons, data=data, status=Status.ERROR, command=command)
    return Reply(str(error), status=Status.ERROR, command=command)
