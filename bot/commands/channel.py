"""A channel's settings and game, as they stand."""

from dataclasses import dataclass, replace
from functools import cached_property

from ...analysis.board import CUSTOM, Edition, load_edition, read_edition
from ...analysis.play import Live, decode_game
from ..reading.scope import Sheet
from ..storage import Change, Settings


@dataclass(frozen=True)
class Channel:
    """`edition_file` is one given at start-up, which outranks the channel's own.

    `game` is the revision at which its game began, or 0 with none. A channel that is seen as it would be with a
    change undone has, `before_undoing`, the channel as it stands and that change. Those `since` are to be made again.
    """

    settings: Settings
    head: Change | None
    edition_file: bytes | None = None
    game: int = 0
    before_undoing: "tuple[Channel, Change] | None" = None
    since: tuple[Change, ...] = ()

    @property
    def edition(self) -> Edition:
        saved = self.edition_file or (self.settings.edition_file if self.settings.edition == CUSTOM else None)
        return read_edition(saved) if saved else load_edition(self.settings.edition)

    @property
    def own_names(self) -> list[str]:
        """Its players' and any box's of its own. Those win over an edition's name: a street may be called London."""
        squares = self.edition.squares if self.edition.code == CUSTOM else ()
        return [*(self.sheet.position.names if self.sheet else ()), *(square.name for square in squares)]

    @property
    def revision(self) -> int:
        return self.head.revision if self.head else 0

    @cached_property
    def sheet(self) -> Sheet | None:
        """The game, on the board and under the house rules that the channel has now."""
        if not (self.head and self.head.code):
            return None
        sheet = Sheet(decode_game(self.head.code, self.edition), self.head.seats, self.head.guesses)
        return sheet.with_position(replace(sheet.position, edition=self.edition, rules=self.settings.rules))

    @property
    def live(self) -> Live | None:
        """The game, if the banker is on."""
        sheet, sitting = self.sheet, self.head and self.head.sitting
        return Live(sheet.game, sitting) if sheet and sheet.game.banker and sitting else None
