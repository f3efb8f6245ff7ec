"""A position, or changes to one.

    text      = (table-wide statement | [player] statement*)*
    statement = cash | token | jail cards | deeds | something done

A statement changes only what it states, and is about the player last named. Each rule here, in `seating` and in
`happenings` says whether it read a statement; one that did not may have moved the reader, which is put back.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from . import happenings, seating
from .deeds import Pick
from .draft import Draft
from .entry import Entry
from .errors import ReadingError
from .holdings import Holdings
from .mentions import Mention, take_mention
from .nouns import take_buildings
from .people import player_ahead
from .reader import PUNCTUATION, Reader
from .scope import Sheet
from .trades import read_trade
from .vocabulary import Say
from .writing import describe_trade

EXAMPLE = "Write it like: me 720 at go, pinks 2h; dog 1.1k, short line (m)."
IDLE = (
    Say.FILLER,
    Say.CHATTER,
    Say.HAS,
    Say.CURRENCY,
    Say.ROUGHLY,
    Say.ONLY,
    Say.CORRECTING,
    Say.THEM,
    Say.THEIR,
    "we",
    *PUNCTUATION,
)


@dataclass(frozen=True)
class Update:
    sheet: Sheet
    said: tuple[str, ...]
    decided: bool


def read_update(reader: Reader) -> Update:
    """The scope's game with these changes made, or a new game if it has none."""
    entry = Entry(reader, draft := Draft(reader.scope))
    holdings = Holdings(reader, draft)
    rules = (
        *(seating.take_order, seating.take_removal, seating.take_claim, happenings.take_cash_list, happenings.take_pot),
        *(seating.take_name, _take_trade, happenings.take_jail_card, happenings.take_payment, happenings.take_token),
        *(
            seating.take_turn,
            happenings.take_bankruptcy,
            lambda entry: _take_deeds(entry, holdings),
            happenings.take_cash,
        ),
    )
    while reader:
        if reader.take(";", "|"):
            entry.start = entry.after_name = reader.at
            entry.doing = None
        elif not any(_attempt(entry, rule) for rule in rules):
            opening = entry.opening
            if (
                reader.sees(Say.THEM)
                and not reader.sees(Say.FILLER)
                and (reader.peek().word.startswith("some") or not entry.named)
            ):
                span = (reader.peek().start, reader.peek(reader.sees(Say.THEM) - 1).end)
                reader.ask(f"Who is “{reader.typed(span)}”?", span, draft.players)
            if reader.peek().word == "or" and not reader.sees(Say.ROUGHLY):
                raise ReadingError("That gives a choice. Say which it is.")
            if not reader.take(*IDLE):
                reader.refuse_word(EXAMPLE)
            if opening:
                entry.start = entry.after_name = reader.at
    # An amount given outright is the cash now, whatever else the line says was paid.
    for name, cash in entry.stated_cash.items():
        if name in draft.players:
            draft.state(name, cash=cash)
    if not draft.players:
        raise ReadingError(f"I found no player there. {EXAMPLE}")
    return Update(draft.sheet, tuple(draft.said), draft.decided)


def _attempt(entry: Entry, rule: Callable[[Entry], bool]) -> bool:
    start = entry.reader.at
    if not (read := rule(entry)):
        entry.reader.at = start
    return read


def _take_trade(entry: Entry) -> bool:
    """Hands the rest of the entry to the trade grammar."""
    reader, draft, at = entry.reader, entry.draft, entry.reader.at
    if not (verb := reader.take_longest(Say.TRADED, Say.SOLD, Say.BOUGHT, Say.GET)) or take_buildings(reader):
        return False
    end = next((n for n in range(at, len(reader.tokens)) if reader.tokens[n].word == ";"), len(reader.tokens))
    pause = next((n for n in range(end - reader.at) if reader.peek(n).word == ","), end - reader.at)
    with_a_player = any(
        length and (n == 0 or reader.peek(n - 1).word in ("to", "from", "off") or reader.peek(n + length).word == "'s")
        for n in range(pause)
        for length in [player_ahead(reader, n)[0]]
    )
    only_cash = reader.peek().number is not None and reader.peek(1).word == "from" and pause < 4
    if only_cash or not (with_a_player or verb is Say.TRADED):
        return False
    name = entry.subject
    scope = replace(reader.scope, sheet=draft.sheet)
    # In "me and dog traded", the trade grammar needs both names.
    pair = verb is Say.TRADED and entry.start >= 2 and reader.tokens[entry.start - 1].word == "and"
    pair = pair and player_ahead(reader, entry.start - 2 - reader.at)[0] == 1
    inner = Reader(reader.text, reader.tokens[entry.start - 2 if pair else at : end], scope)
    proposal = read_trade(inner, subject="" if pair else name)
    if proposal.asks_price:
        raise ReadingError("For how much? Write it like: dog sold baltic to car for 100.")
    draft.said.append(describe_trade(reader.edition, proposal.trade))
    draft.trade(proposal.trade)
    draft.said += [f"“{terms}” is not in the rules, and is not recorded." for terms in proposal.side_deals]
    draft.decided, reader.at = True, end
    reader.notes += inner.notes
    reader.named |= inner.named
    return True


def _take_deeds(entry: Entry, holdings: Holdings) -> bool:
    reader, draft, start = entry.reader, entry.draft, entry.reader.at
    if entry.named and reader.peek().word == "only" and reader.peek(1).word == ":":
        reader.at += 2  # What follows is all that the player has.
        draft.give(draft.players[entry.subject].deeds, None)
        draft.set(entry.subject, jail_cards=0)
        return True
    verb = reader.take_longest(Say.LIFTED, Say.BOUGHT, Say.BUILT, Say.SOLD, Say.MORTGAGES, Say.LACKS)
    if verb is Say.BUILT:
        reader.skip("up", "to")
    mention = take_mention(reader) or (verb and _take_implied(entry, verb))
    if not mention:
        return False
    verb = Say.SOLD if mention.removed else verb
    if not verb and (owner := _take_owner(entry)):
        entry.named, mention.taken = owner, True
        verb = Say.BOUGHT if reader.peek().word == "for" else None
    elif not entry.named or entry.after_name == entry.start:
        mention.mortgaged = verb is Say.MORTGAGES if verb in (Say.MORTGAGES, Say.LIFTED) else mention.mortgaged
        entry.named = holdings.owner_of(mention) or entry.named
    name, own = entry.subject, draft.players[entry.subject].deeds
    # A verb carries on to further deeds, while they are of the kind that it takes.
    carries = (mention.built is not None) == (entry.doing in (Say.BUILT, Say.SOLD))
    entry.doing = verb or (entry.doing if carries and not reader.sees(Say.HAS, ahead=start - reader.at - 1) else None)
    if entry.doing is Say.MORTGAGES and not all(pick.readings(own) for pick in mention.picks):
        entry.doing, mention.mortgaged = None, True  # "dog 500, mortgaged baltic" describes a deed not yet entered.
    draft.decided |= entry.doing not in (None, Say.LACKS)
    match entry.doing:
        case Say.BOUGHT if not mention.built:
            holdings.bought(name, mention)
        case Say.SOLD if not mention.built:
            raise ReadingError("Sold to whom, and for how much? Write it like: dog sold baltic to car for 100.")
        case Say.BUILT | Say.BOUGHT | Say.SOLD:
            holdings.built(name, mention, selling=entry.doing is Say.SOLD)
        case Say.MORTGAGES | Say.LIFTED:
            holdings.mortgaged(name, mention, lifting=entry.doing is Say.LIFTED)
        case Say.LACKS:
            holdings.lacks(name, mention)
        case _:
            holdings.has(name, mention)
    return True


def _take_owner(entry: Entry) -> str | None:
    """ "… is dog's", "… belongs to dog"."""
    reader, start = entry.reader, entry.reader.at
    if entry.after_name == entry.start and reader.take(Say.BELONGS):
        typed = reader.peek().word
        name = (
            reader.scope.me
            if typed == "mine"
            else typed.removesuffix("s")
            if typed.removesuffix("s") in entry.draft.players
            else None
        )
        length, name = (1, name) if name else player_ahead(reader)
        if name:
            reader.at += length
            reader.take("'s")
            return entry.seat(name)
    reader.at = start
    return None


def _take_implied(entry: Entry, verb: Say) -> Mention | None:
    """Deeds that go without saying: "bought it", "mortgaged everything", "sold all his houses", "built 2 houses"."""
    reader, start = entry.reader, entry.reader.at
    player, edition = entry.draft.players[entry.subject], reader.edition
    if verb is Say.BOUGHT and reader.take("it") and edition[player.square].group:
        return Mention([Pick(((player.square,),), reader.span_from(start))])
    if verb in (Say.MORTGAGES, Say.LIFTED) and reader.take(Say.EVERYTHING):
        deeds = player.mortgaged if verb is Say.LIFTED else player.deeds - player.mortgaged
        deeds = {deed for deed in deeds if not any(map(player.level, edition.set_of(deed)))}
        return Mention([Pick((tuple(sorted(deeds)),), reader.span_from(start))])
    if verb not in (Say.BUILT, Say.SOLD, Say.BOUGHT) or not (built := take_buildings(reader)):
        return None
    sets = [members for members in entry.draft.position.whole_sets(player.name) if edition[members[0]].house_cost]
    sets = [members for members in sets if verb is not Say.SOLD or any(map(player.level, members))]
    if len(sets) > 1 and built.count:
        end = (built.span[1], built.span[1])
        reader.ask("On which set?", end, [f"on {group.label}" for group in edition.sets if edition.sets[group] in sets])
    if not sets:
        raise ReadingError(f"I have no set for {player.name} where that could be.")
    return Mention([Pick((tuple(deed for members in sets for deed in members),), built.span)], built)
