"""Squares, cards and house rules: the data that the chain, positions and the engine all read."""

from .cards import ADVANCING, DECK_SIZE, RAILROAD_CARD_FACTOR, UTILITY_CARD_MULTIPLE, Card, Deck, Effect
from .edition import Edition
from .edition_file import CUSTOM, EDITIONS, MOST_BYTES, load_edition, read_edition
from .house_rules import HouseRules
from .squares import (BANK_HOTELS, BANK_HOUSES, COLOURS, DOUBLES_TO_JAIL, FREE_PARKING, GO, GO_TO_JAIL, HOTEL, IN_JAIL, JAIL, JAIL_TURNS, LARGEST_SET, MEAN_ROLL, MOST_CASH, MOST_PLAYERS, PLACES, SQUARES, Group, Kind, Square)

__all__ = ["ADVANCING", "DECK_SIZE", "RAILROAD_CARD_FACTOR", "UTILITY_CARD_MULTIPLE", "Card", "Deck", "Effect", "Edition", "CUSTOM", "EDITIONS", "MOST_BYTES", "load_edition", "read_edition", "HouseRules", "BANK_HOTELS", "BANK_HOUSES", "COLOURS", "DOUBLES_TO_JAIL", "FREE_PARKING", "GO", "GO_TO_JAIL", "HOTEL", "IN_JAIL", "JAIL", "JAIL_TURNS", "LARGEST_SET", "MEAN_ROLL", "MOST_CASH", "MOST_PLAYERS", "PLACES", "SQUARES", "Group", "Kind", "Square"]
