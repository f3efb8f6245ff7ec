"""`/game recorded?`: the latest receipts that speak of some players, squares and sums."""

from ..reading.errors import NoGameError
from ..reading.nouns.words import Named, Number, Person
from ..reading.resolve.trial import NO_GAME
from ..reply import Reply
from ..wording import recorded as say
from .ask import Ask

MOST_BACK = 60  # Changes: a few rounds.


def run(ask: Ask) -> Reply:
    channel = ask.channel()
    if not channel.sheet:
        raise NoGameError(NO_GAME)
    ask.understood.append(ask.line_for(ask.text))
    sought = say.Sought(
        [word.name for word in ask.words if isinstance(word, Person) and word.name],
        [word.squares for word in ask.words if isinstance(word, Named)],
        [word.value for word in ask.words if isinstance(word, Number)],
    )
    receipts = [change.summary for change in reversed(ask.log(MOST_BACK)) if change.summary]
    return say.on_record(channel.sheet, channel.live, receipts, sought)
