"""The game that a piece of advice is about, and for whom."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ...analysis.position import Position, encode
from ..reading.errors import AmbiguousError, Reading, ReadingError
from ..reading.parties import refuse_stranger
from ..reading.reader import Reader
from ..reading.scope import CASH, SQUARE, TURN, Sheet
from ..reply import Button, Press
from . import COMMANDS, SAMPLE_GAME
from .ask import Ask
from .wording import house_rules, listed

UNFINISHED_WORTH_SAYING = 0.02


@dataclass(frozen=True)
class Game:
    """`revision` is the channel's, or None for a one-off position. `me` is the speaker's name."""

    position: Position
    me: str
    revision: int | None
    cash_stated: bool = False  # The question gave cash other than the game's, so an update must give it too.

    def line(self, command: str, query: str) -> str:
        """A line about this same game."""
        return f"/{command} {query}" + (f" | {encode(self.position)}" if self.revision is None else "")

    def we_did_this(self, update: str, cash_after: int | None = None) -> list[Button]:
        update += f", cash ${cash_after}" * (self.cash_stated and cash_after is not None)
        return [] if self.revision is None else [Button("We did this", f"/game {update}", Press.APPLY, self.revision)]

    def you(self, name: str) -> str:
        return "you" if name == self.me else name

    def your(self, name: str) -> str:
        return "your" if name == self.me else f"{name}'s"

    def to(self, name: str, advice: str) -> str:
        """An instruction, addressed by name unless it is for the speaker."""
        return advice[0].upper() + advice[1:] if name == self.me else f"{name}: {advice}"

    def with_player(self, name: str, **changes: object) -> "Game":
        return replace(self, position=self.position.with_player(name, **changes))


def open_reader(ask: Ask) -> tuple[Reader, int | None]:
    channel = ask.channel()
    reader, one_off = ask.game_reader(channel)
    return reader, None if one_off else channel.revision


def need_game(command: str, reader: Reader, revision: int | None) -> Game:
    position = reader.scope.position
    if position is None:
        example = next((each for each in COMMANDS[command].examples if "|" in each), "")
        raise ReadingError(
            f"/{command} needs a game: each player's cash and deeds. Enter one with /game, or add one after a |.",
            examples=[f"/game {SAMPLE_GAME}", f"/{command} {example}"],
        )
    if len(position.players) < 2:
        raise ReadingError(
            f"Only {position.names[0]} is at the table, and /{command} needs at least one more player.",
            examples=["/game dog 600 tennessee, indiana, illinois"],
        )
    return Game(position, reader.scope.me, revision)


def for_whom(reader: Reader, game: Game, named: Sequence[str]) -> str:
    """The player named, or else the speaker."""
    others = [name for name in named if name != game.me]
    pairs = set(pairwise(token.word for token in reader.tokens))
    if pairs & {(verb, "i") for verb in ("should", "do", "can", "am", "will")} and game.me in game.position.names:
        return game.me  # Whoever else the question mentions.
    if len(others) > 1:
        raise ReadingError(f"Name one player, not {listed(others)}.")
    name = others[0] if others else game.me
    if name in game.position.names:
        return name
    if others:
        refuse_stranger(reader, name, None)
    if game.revision is None:
        mover = game.position.names[game.position.turn]
        reader.notes.append(f"This is for {mover}, who is to move; name a player for another.")
        return mover
    readings = [Reading(each, f"{each} {reader.text}") for each in game.position.names]
    raise AmbiguousError(
        "You have no seat in this game. Who is this for?", readings, [f"/game i am {game.position.names[0]}"]
    )


def stated_cash(reader: Reader, game: Game, name: str, amounts: Sequence[int]) -> Game:
    """The game with the cash that the question gives."""
    if len(amounts) > 1:
        raise ReadingError("Give one amount for the cash in hand.")
    if not amounts or amounts[0] == game.position[name].cash:
        return game
    reader.notes.append(f"Took {game.your(name)} cash as {reader.edition.money(amounts[0])}.")
    if sheet := reader.scope.sheet:
        reader.scope = replace(reader.scope, sheet=replace(sheet, guesses=sheet.guesses - {(name, CASH)}))
    return replace(game.with_player(name, cash=amounts[0]), cash_stated=True)


def assumptions(sheet: Sheet) -> list[str]:
    position = sheet.position
    cashless, placeless = (
        [name for name in position.names if (name, what) in sheet.guesses] for what in (CASH, SQUARE)
    )
    guessed = [f"{name} has {position.edition.money(position[name].cash)}" for name in cashless]
    if placeless:
        everyone = len(placeless) == len(position.names) > 1
        guessed.append(
            f"{'everyone' if everyone else listed(placeless)} {'is' if everyone or len(placeless) == 1 else 'are'} "
            "on Go"
        )
    if ("", TURN) in sheet.guesses and len(position.names) > 1:
        guessed.append(f"{position.names[position.turn]} moves next")
    rules = house_rules(position.edition, position.rules)
    return [f"Assumed: {'; '.join(guessed)}."] * bool(guessed) + [f"House rules: {listed(rules)}."] * bool(rules)


def game_notes(reader: Reader) -> list[str]:
    return [*reader.all_notes(), *(assumptions(reader.scope.sheet) if reader.scope.sheet else ())]


def played_out(games: int | None = None, unfinished: float = 0) -> list[str]:
    notes = [f"From {f'{games:,} ' if games else ''}simulated games; ± is the 95% margin, in points."]
    if unfinished > UNFINISHED_WORTH_SAYING:
        notes.append(f"{unfinished:.0%} of the games never ended, and went to the player worth most.")
    return notes
