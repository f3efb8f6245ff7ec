"""`/game recorded?`: the latest receipts that speak of some players, squares and sums."""

from ..reading.errors import NoGameError
from ..reading.nouns.words import Named, Number, Person, Phrase
from ..reading.resolve.trial import NO_GAME
from ..reply import Reply
from ..wording import recorded as say
from .ask import Ask

MOST_BACK = 60  # Changes: a few rounds.
_VERBS = {"paid|gave|bought": "pay |paid |buy |bought ", "rolled": "roll |rolled ", "mortgaged ": "mortgage "}


def run(ask: Ask) -> Reply:
    channel = ask.channel()
    if not channel.sheet:
        raise NoGameError(NO_GAME)
    ask.understood.append(ask.line_for(ask.text))
    phrase, purses = Phrase(ask.words), [player.cash for player in channel.sheet.position.players]
    purses = purses if phrase.first(r"(?:on|at|have|has|to) \$?\d+ ") else []  # "Why am I on 281?"
    sought = say.Sought(
        [word.name for word in ask.words if isinstance(word, Person) and word.name],
        [word.squares for word in ask.words if isinstance(word, Named)],
        [word.value for word in ask.words if isinstance(word, Number) and word.value not in purses],
        [told for told, asked in _VERBS.items() if phrase.first(asked)],
    )
    receipts = [change.summary for change in reversed(ask.log(MOST_BACK)) if change.summary]
    return say.on_record(channel.sheet, channel.live, receipts, sought)
