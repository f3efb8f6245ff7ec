"""The advisor's dice and decks. All follows from a secret, so nobody can predict it, and undoing never rerolls."""

import random
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..board import DECK_SIZE, Card, Deck, Edition
from ..board import Effect as CardEffect
from ..position import Position
from .effects import Effect
from .events import Drew, Rolled


@dataclass(frozen=True)
class Luck:
    """`piles` are places in the edition's decks, the top card first. `held` are the jail cards out, by who drew each.

    `rolls` counts each player's, so that nobody's dice depend on what another does.
    """

    secret: str = field(repr=False)
    piles: Mapping[Deck, tuple[int, ...]] = field(repr=False)
    rolls: Mapping[str, int] = field(default_factory=dict)
    held: tuple[tuple[str, Deck, int], ...] = ()

    @classmethod
    def shuffled(cls, secret: str | None = None) -> "Luck":
        secret = secret or secrets.token_hex(16)
        shuffler = random.Random(secret)
        return cls(secret, {deck: tuple(shuffler.sample(range(DECK_SIZE), DECK_SIZE)) for deck in Deck})

    def throw(self, name: str) -> Rolled:
        dice = random.Random(f"{self.secret} {name} {self.rolls.get(name, 0)}")  # A text seed is hashed.
        return Rolled(name, (dice.randint(1, 6), dice.randint(1, 6)))

    def top_card(self, edition: Edition, square: int) -> Card:
        deck = Deck(edition[square].kind)
        return edition.deck(deck)[self.piles[deck][0]]

    def after(self, effect: Effect) -> "Luck":
        """Keeps up with the game, whoever's dice and cards it is played with."""
        luck, edition = self, effect.before.edition
        match effect.event:
            case Rolled(name):
                luck = replace(self, rolls={**self.rolls, name: self.rolls.get(name, 0) + 1})
            case Drew(name, card) if edition.cards_at(square := effect.before[name].square):
                luck = self._taking(name, edition, Deck(edition[square].kind), card)
        return luck._counting_jail_cards(effect.after)

    def _taking(self, name: str, edition: Edition, deck: Deck, card: Card) -> "Luck":
        """The card goes to the bottom, or stays out if it is a jail card."""
        place = next((each for each in self.piles[deck] if edition.deck(deck)[each] == card), None)
        if place is None:
            return self
        rest = tuple(each for each in self.piles[deck] if each != place)
        if card.effect is CardEffect.JAIL_FREE:
            return replace(self, piles={**self.piles, deck: rest}, held=(*self.held, (name, deck, place)))
        return replace(self, piles={**self.piles, deck: (*rest, place)})

    def _counting_jail_cards(self, position: Position) -> "Luck":
        """As many are out as the players hold, however they came by them."""
        luck, cards = self, {player.name: player.jail_cards for player in position.players}
        while len(luck.held) > sum(cards.values()):
            _, deck, place = used = min(luck.held, key=lambda each: cards.get(each[0], 0))
            piles = {**luck.piles, deck: (*luck.piles[deck], place)}
            luck = replace(luck, piles=piles, held=tuple(each for each in luck.held if each != used))
        for deck in Deck:
            if len(luck.held) < sum(cards.values()):
                luck = luck._taking("", position.edition, deck, Card(CardEffect.JAIL_FREE))
        return luck
