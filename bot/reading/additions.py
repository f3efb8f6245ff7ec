"""More of what was just recorded: "st james too", or "and one on tennessee"."""

from collections.abc import Sequence

from ...analysis.play import Event
from ...analysis.play import events as e
from ...analysis.position import Position
from .exact.writer import writer_for
from .nouns.words import Buildings, Deeds, Number, Person, Phrase, Word

_ADDING = "too |also |as well |aswell |same |(?<=^ )(?:oh |ok )?(?:and|plus|\\+|&) "
_IDLE = frozenset(
    "too also as well aswell same and plus + & oh ok the then for with on off a another one more , . ! "
    "MY HIS HER HIM".split()
)


def added_to(last: Event, words: Sequence[Word], position: Position) -> str | None:
    """The line, in the notation, that does the `last` thing to the deeds named."""
    name = vars(last).get("player")
    picks = [word for word in words if isinstance(word, Deeds)]
    counts = [word for word in words if isinstance(word, Number | Buildings)]
    rest = [
        word for word in words if word not in (*picks, *counts) and not (isinstance(word, Person) and word.name == name)
    ]
    if not (picks and Phrase(words).first(_ADDING) and {word.text for word in rest} <= _IDLE and len(counts) < 2):
        return None
    writer = writer_for(position.edition, position.names)
    who, deeds = writer.name(name), " + ".join(pick.typed for pick in picks)
    match last, counts:
        case e.Mortgaged() | e.Lifted(), []:
            return f"{who} {'mortgaged' if isinstance(last, e.Mortgaged) else 'unmortgaged'} {deeds}"
        case e.Built(), _ if Phrase(words).first("off "):
            return None
        case e.Built() | e.Sold(), [] if Phrase(words).first("one ") and len(picks) == 1:
            return f"{who} {'built' if isinstance(last, e.Built) else 'sold'} 1 house on {deeds}"
        case e.Built(_, levels) | e.Sold(_, levels), [] if len({*levels.values()}) == 1:
            streets = dict.fromkeys((street for pick in picks for street in pick.squares), min(levels.values()))
            step = 1 if isinstance(last, e.Built) else -1  # With no count, one more and the same level must agree.
            agree = all(level - position[str(name)].level(street) == step for street, level in streets.items())
            return writer.event(type(last)(str(name), streets)) if agree else None
        case e.Built() | e.Sold(), [count] if count.symbol != "CASH" and len(picks) == 1:
            built = count.typed if isinstance(count, Buildings) else f"{count.count} houses"
            return f"{who} {'built' if isinstance(last, e.Built) else 'sold'} {built} on {deeds}"
    return None
