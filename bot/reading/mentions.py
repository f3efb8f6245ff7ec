"""Deeds named together, with what is said of them: "oranges 3h", "3 houses on reds", "short line (m)"."""

from dataclasses import dataclass, replace

from .deeds import Pick, pick_ahead, take_pick
from .nouns import Buildings, square_ahead, take_buildings
from .reader import Reader
from .vocabulary import Say


@dataclass
class Mention:
    picks: list[Pick]
    built: Buildings | None = None
    added: bool = False
    mortgaged: bool | None = None
    up_to: bool = False  # "built reds up to 3 houses" gives the level reached.
    removed: bool = False  # "a house off baltic"
    taken: bool = False  # From whoever has them now.


def take_mention(reader: Reader) -> Mention | None:
    start = reader.at
    added = reader.take("+")
    mortgaged = None if added else _take_mortgage_mark(reader)
    up_to = reader.peek(-1).word == "to"
    built = take_buildings(reader)
    removed = built is not None and reader.peek().word in ("off", "from")
    if built:
        added |= built.more
        reader.skip("on", "at", "onto", "for", "to", "in", "across", "from", "off", "of")
        if reader.take("each", "every", "both" if reader.peek(1).word != "of" else "each"):
            built = replace(built, each=True)
            reader.take("of")
    possessed = reader.take(Say.MY, Say.THEIR)
    reader.take("the")
    pick = take_pick(reader, possessed=possessed and not built)
    if pick is None or (added and not built):
        reader.at = start
        return None
    mention = Mention([pick], built, added, mortgaged, up_to, removed)
    _take_rest_of_set(reader, mention)
    while _take_remark(reader, mention):
        pass
    return mention


def _take_mortgage_mark(reader: Reader) -> bool | None:
    return {Say.MORTGAGED: True, Say.UNMORTGAGED: False, None: None}[
        reader.take_longest(Say.UNMORTGAGED, Say.MORTGAGED)
    ]


def _take_rest_of_set(reader: Reader, mention: Mention) -> None:
    """Streets of one set that are listed together share the buildings named before or after them."""
    start, picks = reader.at, list(mention.picks)
    members = {deed for pool in picks[0].pools for each in pool for deed in reader.edition.set_of(each)}
    while True:
        before = reader.at
        reader.take(",")
        reader.take("+", "and", "/")
        pick = take_pick(reader)
        if not pick or not members & {deed for pool in pick.pools for deed in pool}:
            reader.at = before
            break
        picks.append(pick)
    end = reader.at
    reader.skip("(", Say.WITH, "both", "all")
    after = take_buildings(reader)
    listed_apart = len(picks) > 1 and "," in reader.typed((picks[0].span[0], picks[-1].span[1]))
    # After commas, "1 house" could be the last street's alone; more than that could only be for them all.
    shared = not listed_apart or (after is not None and (after.count > 1 or after.each))
    if (mention.built and not after) or (after and shared and not mention.built):
        mention.picks, reader.at = picks, end
    else:
        reader.at = start


def _take_remark(reader: Reader, mention: Mention) -> bool:
    start = reader.at
    if reader.take(Say.TAKEN):
        mention.taken = True
        return True
    bracket = reader.take("(")
    reader.skip("is", "are", "now", "which")
    if mention.mortgaged is None and (mark := _take_mortgage_mark(reader)) is not None:
        mention.mortgaged = mark
        reader.take(")")
        return True
    plus = reader.peek().word == "+"
    adds = plus and reader.glued(1)
    comma = reader.take(",")
    reader.skip(Say.WITH, "+", "-", ":", "=", "both", "all", "to", "up", "is", "are", "now", "got")
    up_to = reader.peek(-1).word == "to"
    whole_set = len(mention.picks[0].pools[0]) > 1 and reader.edition[mention.picks[0].pools[0][0]].house_cost > 0
    built = None if mention.built else take_buildings(reader, bare_number=whole_set and not (plus or comma))
    elsewhere = reader.peek().word in ("on", "across") and (
        pick_ahead(reader, 1) or reader.sees(Say.MY, "the", ahead=1)
    )
    # In "reds 3h on baltic", it is the token that is on Baltic.
    token_at = set(square_ahead(reader, 1)[1])
    if built and (
        not elsewhere or (whole_set and not comma and token_at and not token_at & set(mention.picks[0].pools[0]))
    ):
        mention.built, mention.added = built, adds or built.more
        mention.up_to = up_to
        reader.take(")" if bracket else "")
        if reader.peek().word == "on" and reader.peek(1).word in ("it", "them", "both", "all"):
            reader.at += 2
        return True
    reader.at = start
    return False
