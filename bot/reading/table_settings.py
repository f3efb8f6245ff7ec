"""Changes to a channel's house rules and privacy."""

from typing import Any

from .errors import ReadingError
from .nouns import take_money
from .reader import PUNCTUATION, Reader
from .vocabulary import Say

# Each way of naming a setting, with the value that turning that on gives it.
SWITCHES = {
    Say.JACKPOT: ("jackpot", True),
    Say.DOUBLE_GO: ("double_go", True),
    Say.AUCTIONS: ("no_auctions", False),
    Say.RENT_IN_JAIL: ("no_rent_in_jail", False),
    Say.UNLIMITED_HOUSES: ("unlimited_houses", True),
    Say.HOUSE_LIMIT: ("unlimited_houses", False),
    Say.UNEVEN: ("uneven_building", True),
    Say.EVEN: ("uneven_building", False),
    Say.PRIVATE: ("private_advice", True),
    Say.PUBLIC: ("private_advice", False),
}
HINT = "Try: jackpot on, double go on, auctions off, rent in jail off, unlimited houses on, starting cash 2000."


def read_settings(reader: Reader) -> dict[str, Any]:
    """The fields of `HouseRules` that are named, and `private_advice`, with their new values."""
    changes: dict[str, Any] = {}
    while reader:
        start, wanted = reader.at, _take_on_or_off(reader)
        if reader.take(Say.STARTING_CASH):
            reader.skip(":", "=", "is", "to", "of")
            if (cash := take_money(reader)) is None:
                reader.refuse_word("How much starting cash?")
            changes["starting_cash"] = cash
        elif said := reader.take_longest(*SWITCHES):
            reader.skip(":", "=", "is", "are")
            # In "no auctions off", the "no" is part of the rule's name.
            named_no = reader.tokens[start].word == "no"
            starts_another = reader.peek().word == "no" and reader.sees(*SWITCHES, ahead=1)
            follows = not starts_another if wanted is None else named_no and reader.sees("on", "off")
            after = _take_on_or_off(reader) if follows else None
            name, value = SWITCHES[said]
            changes[name] = value == ((wanted is not False) == (after is not False))
            if said is Say.JACKPOT:
                reader.skip("with", "a", "seed", "seeded", "of", "at", ",")
                seed = take_money(reader)
                changes |= {"jackpot_seed": seed or 0} if seed is not None or not changes[name] else {}
        elif reader.take(Say.OFFICIAL):
            changes |= {"official": True}
        elif reader.at > start and reader.peek(start - reader.at).word == "on":
            continue  # "we are on the uk board"
        elif wanted is not None or not reader.take(Say.FILLER, Say.CHATTER, Say.SETTING, *PUNCTUATION):
            reader.refuse_word(HINT)
    if "starting_cash" in changes and not changes["starting_cash"]:
        raise ReadingError("Starting cash must be more than nothing.")
    return changes


def _take_on_or_off(reader: Reader) -> bool | None:
    if reader.sees(Say.OFFICIAL):
        return None
    said = reader.take_longest(Say.ON, Say.OFF)
    reader.skip(*["the"] * bool(said))
    return None if said is None else said is Say.ON
