"""One box of the game: its squares and decks, and what follows from them."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Self

from ..errors import EditionError
from .cards import DECK_SIZE, Card, Deck, Effect
from .squares import IN_JAIL, JAIL, SQUARES, Group, Kind, Square


@dataclass(frozen=True, repr=False)
class Edition:
    """Amounts keep the usual scale. In a box priced in thousands or millions, each 1 stands for a `unit`."""

    code: str
    title: str
    currency: str
    salary: int
    jail_fine: int
    squares: tuple[Square, ...]
    chance: tuple[Card, ...]
    community_chest: tuple[Card, ...]
    unit: int = 1

    def __post_init__(self) -> None:
        for deck in Deck:
            if len(self.deck(deck)) != DECK_SIZE:
                raise EditionError(f"{deck.label} has {len(self.deck(deck))} cards, and needs {DECK_SIZE}.")
        self._refuse_loops()

    def __repr__(self) -> str:
        return f"<Edition {self.code}>"

    def __hash__(self) -> int:
        # Editions key many caches, and hashing all forty squares each time would show.
        return hash((self.code, self.title))

    def __getitem__(self, index: int) -> Square:
        return self._cell if index == IN_JAIL else self.squares[index]

    @cached_property
    def _cell(self) -> Square:
        return replace(self.squares[JAIL], index=IN_JAIL, name="In Jail", short="In Jail", aliases=())

    @cached_property
    def sets(self) -> dict[Group, tuple[int, ...]]:
        return {group: tuple(square.index for square in self.squares if square.group is group) for group in Group}

    @cached_property
    def deeds(self) -> tuple[int, ...]:
        return tuple(square.index for square in self.squares if square.group)

    @cached_property
    def jail_cards(self) -> int:
        return sum(card.effect is Effect.JAIL_FREE for card in self.chance + self.community_chest)

    @cached_property
    def figures(self) -> Hashable:
        """All that decides a game, which leaves out the names."""
        squares = tuple(replace(square, name="", short="", aliases=()) for square in self.squares)
        return self.salary, self.jail_fine, squares, self.chance, self.community_chest

    def set_of(self, deed: int) -> tuple[int, ...]:
        """The deeds of this one's set, itself included."""
        group = self[deed].group
        return self.sets[group] if group else ()

    def deck(self, deck: Deck) -> tuple[Card, ...]:
        return self.chance if deck is Deck.CHANCE else self.community_chest

    def cards_at(self, index: int) -> tuple[Card, ...]:
        kind = self[index].kind
        return self.deck(Deck(kind)) if kind in (Kind.CHANCE, Kind.COMMUNITY_CHEST) else ()

    def destination(self, card: Card, drawn_at: int) -> int:
        """Where a card sends a token, before that square has its own say."""
        match card.effect:
            case Effect.ADVANCE | Effect.BACK_TO:
                return card.target
            case Effect.BACK:
                return (drawn_at - card.amount) % SQUARES
            case Effect.GO_TO_JAIL:
                return IN_JAIL
            case Effect.NEAREST_RAILROAD | Effect.NEAREST_UTILITY:
                group = Group.RAILROAD if card.effect is Effect.NEAREST_RAILROAD else Group.UTILITY
                return min(self.sets[group], key=lambda index: (index - drawn_at) % SQUARES)
        return drawn_at

    def money(self, amount: float, decimals: int = 0) -> str:
        return f"{'-' if round(amount, decimals) < 0 else ''}{self.currency}{self.figure(abs(amount), decimals)}"

    def figure(self, amount: float, decimals: int = 0) -> str:
        """An amount as the box prints it, with no sign of currency: 1,500 or 1.5M."""
        printed = round(amount, decimals) * self.unit
        for size, letter in ((10**6, "M"), (1000, "K")):
            if abs(printed) >= size and self.unit >= 1000:
                return f"{printed / size:,.{1 + (letter == 'M') if decimals else 6}f}".rstrip("0").rstrip(".") + letter
        return f"{printed:,.{decimals if self.unit < 100 else 0}f}"

    def swap_card(self, deck: Deck, old: Card | None, new: Card | None) -> Self:
        """The edition with one card changed. `None` is a card that does not move, so a deck stays at 16."""
        cards = list(self.deck(deck))
        if old is None:
            still = [card for card in cards if not card.moves]
            if not still:
                raise EditionError(f"All {DECK_SIZE} {deck.label} cards move already, so there is no room for more.")
            old = min(still, key=lambda card: (card.effect is not Effect.NOTHING, card.effect is Effect.JAIL_FREE))
        if old not in cards:
            raise EditionError(f"{deck.label} has no such card.")
        cards[cards.index(old)] = new or Card(Effect.NOTHING)
        if deck is Deck.CHANCE:
            return replace(self, chance=tuple(cards))
        return replace(self, community_chest=tuple(cards))

    def _refuse_loops(self) -> None:
        sends = {
            index: {self.destination(card, index) for card in self.cards_at(index) if card.moves}
            for index in range(SQUARES)
        }
        try:
            TopologicalSorter(sends).prepare()
        except CycleError as error:
            loop = " to ".join(f"{self[index].name} (square {index})" for index in reversed(error.args[1]))
            raise EditionError(f"These cards could send a token round in a loop: {loop}.") from None
