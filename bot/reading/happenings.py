"""Statements about cash, tokens, jail cards and bankruptcy."""

from ...analysis.board import GO_TO_JAIL, IN_JAIL, JAIL, SQUARES, Kind
from .entry import Entry
from .errors import ReadingError
from .nouns import Named, one_square, take_jail_cards, take_jail_turn, take_money, take_square
from .people import player_ahead, take_player
from .vocabulary import Say


def take_cash(entry: Entry) -> bool:
    reader, start = entry.reader, entry.reader.at
    if reader.peek().word == "not" and entry.named in entry.stated_cash and reader.peek(1).number is not None:
        reader.at += 2  # "650, not 600"
        return True
    if reader.sees(Say.HOUSE, Say.HOTEL, ahead=1) and reader.peek().number is not None:
        raise ReadingError(f"Which streets have “{reader.typed((reader.peek().start, reader.peek(1).end))}”?")
    if (cash := 0 if reader.take(Say.NO_CASH) else take_money(reader)) is None:
        return False
    if reader.take(Say.EACH):
        entry.stated_cash = dict.fromkeys(entry.draft.players, cash) | entry.stated_cash
    elif entry.stated_cash.setdefault(entry.subject, cash) != cash:
        first, typed = reader.edition.money(entry.stated_cash[entry.subject]), reader.typed(reader.span_from(start))
        raise ReadingError(f"That gives {entry.subject} {first} already, so what is “{typed}”? Part players with ;")
    return True


def take_cash_list(entry: Entry) -> bool:
    """ "cash 700 900 350", in the order of play, or "everyone has 1500"."""
    reader, amounts, names = entry.reader, [], list(entry.draft.players)
    if reader.take("everyone", "everybody"):
        reader.skip(Say.HAS, "is", "on", "at", "starts")
        entry.stated_cash |= dict.fromkeys(names, entry.take_amount())
        return True
    if not (entry.opening and reader.take("cash", "money", "balances")):
        return False
    reader.skip(":", "is", "now", "update")
    groups = reader.peek().typed.split(",")
    if len(groups) == len(names) > 1 and all(map(str.isdigit, groups)) and reader.peek(1).number is None:
        amounts = [int(group) for group in groups]  # "700,900,350" is one number only to the tokenizer.
        reader.next()
    while (amount := take_money(reader)) is not None:
        amounts.append(amount)
        reader.skip(",", "/", "and")
    if len(amounts) < 2:
        return False
    if len(amounts) != len(names):
        raise ReadingError(f"That is {len(amounts)} amounts. Give one for each of: {', '.join(names) or 'nobody yet'}.")
    entry.stated_cash |= dict(zip(names, amounts, strict=True))
    return True


def take_pot(entry: Entry) -> bool:
    reader, draft = entry.reader, entry.draft
    won = reader.take(Say.COLLECTED, "got", "took", "hit")
    reader.take("the")
    if not reader.take(Say.POT):
        return False
    if not draft.rules.jackpot:
        raise ReadingError("The Free Parking jackpot is off here.", examples=["/settings jackpot on"])
    reader.skip("is", "has", "at", "of", ":")
    if won:
        _pay(entry, None, entry.subject, take_money(reader) or max(draft.pot, draft.rules.jackpot_seed))
    draft.pot = 0 if won else entry.take_amount()
    return True


def _pay(entry: Entry, payer: str | None, payee: str | None, amount: int) -> None:
    entry.draft.said.append(f"{payer or 'The bank'} paid {payee or 'the bank'} {entry.reader.edition.money(amount)}.")
    for name, cost in ((payer, amount), (payee, -amount)):
        if name:
            entry.draft.spend(entry.seat(name), cost)


def take_payment(entry: Entry) -> bool:
    """ "paid dog 200", "collected 50", "-20", "passed go", "paid rent"."""
    reader, start = entry.reader, entry.reader.at
    if reader.take(Say.PASSED_GO):
        reader.skip(",", "and", Say.COLLECTED, "got", "for", "+", "(")
        _pay(entry, None, entry.subject, take_money(reader) or reader.edition.salary)
        return True
    follows_name = reader.at == entry.after_name or reader.peek(-1).word == "cash"
    signed = reader.glued(1) and not reader.glued() and reader.sees("+", "-") > 0  # "+200", where "+ 200" joins a list.
    if signed or (follows_name and reader.peek().word == "+"):
        pays = reader.next().word == "-"
    elif reader.peek().word == "got" and reader.peek(1).number is not None and reader.peek(2).word in ("from", "for"):
        pays = not reader.next()
    elif verb := reader.take_longest(Say.PAID, Say.COLLECTED):
        pays = verb is Say.PAID
    else:
        return False
    other = take_player(reader) if pays else None
    rent = any(reader.peek(n).word == "rent" for n in range(2))
    reader.skip(Say.PAYMENT_FOR, "of", "the", "bank")
    if reader.sees(Say.HOUSE, Say.HOTEL, "more", ahead=1):
        return False
    amount = take_money(reader, signed=True)
    reader.skip(Say.PAYMENT_FOR)
    if not reader.take(Say.BANK) and not other and player_ahead(reader, 1)[0] and reader.take("to", "from"):
        other = entry.take_seated_player()
    elif not other and reader.sees("to", "from") and reader.sees(Say.PIECE, ahead=1):
        reader.next()
        entry.take_seated_player()
    rent |= reader.peek(-1).word == "rent"
    reader.skip(Say.PAYMENT_FOR)
    # Paying straight after landing on a rival's deed is paying rent.
    landed = entry.landed == entry.subject and not reader.sees(Say.PAYMENT_FOR, Say.BANK, ahead=-1)
    rent |= (
        pays and landed and entry.draft.owner(entry.draft.players[entry.subject].square) not in (None, entry.subject)
    )
    if pays and amount is None and not (rent or other):
        amount = _named_tax(entry, start)
    if pays and ((rent and not (other and amount)) or (other and amount is None)):
        other, amount = _rent_here(entry, other, amount)
    if pays and reader.take(Say.TO_GET_OUT):
        amount = reader.edition.jail_fine if amount is None else amount
        entry.draft.state(entry.subject, square=JAIL)
    if amount is None:
        return False
    fined = any(
        token.word.startswith(("tax", "fine", "bail", "repair", "out", "leave"))
        for token in reader.tokens[start : reader.at]
    )
    if pays and fined and not other and entry.draft.rules.jackpot:
        entry.draft.pot = max(entry.draft.pot, entry.draft.rules.jackpot_seed) + amount
    payer, payee = (entry.subject, other) if pays else (other, entry.subject)
    _pay(entry, payer, payee, amount)
    return True


def _named_tax(entry: Entry, start: int) -> int | None:
    words = {token.word for token in entry.reader.tokens[start : entry.reader.at]}
    taxes = [square.tax for square in entry.reader.edition.squares if square.tax]
    return taxes[0] if "income" in words and taxes else taxes[-1] if words & {"luxury", "super"} and taxes else None


def _rent_here(entry: Entry, owner: str | None, amount: int | None) -> tuple[str, int]:
    """What is left unsaid about a rent follows from the square that the token is on."""
    position = entry.draft.position
    square = position[entry.subject].square
    holder = position.owner(square)
    if not holder or holder.name == entry.subject or owner not in (None, holder.name):
        raise ReadingError("Who was the rent paid to, and how much? Write it like: me paid dog 200.")
    if amount is None and position.edition[square].kind is Kind.UTILITY:
        raise ReadingError("A utility's rent depends on the roll. How much was it? Write it like: me paid dog 28.")
    return holder.name, position.rent(square) if amount is None else amount


def take_token(entry: Entry) -> bool:
    reader, start = entry.reader, entry.reader.at
    reader.skip("for", "on", Say.MY, Say.THEIR)
    turn = take_jail_turn(reader)
    reader.at = start if turn is None else reader.at
    if turn is not None:
        reader.take(Say.IN_JAIL)
        entry.draft.state(entry.subject, square=IN_JAIL, jail_turn=turn)
        return True
    if not reader.sees(Say.OUT_OF_JAIL) and reader.take(Say.ROLLED):
        return _take_roll(entry)
    if reader.take(Say.OUT_OF_JAIL):
        square = JAIL
    elif reader.take(Say.IN_JAIL) or (reader.peek(-1).word not in ("of", "from", "out") and reader.take("jail")):
        square = IN_JAIL
    elif reader.take(Say.AT) and (named := _take_anyones_square(entry)):
        typed = reader.typed(named.span).lower()
        if named.squares == (JAIL,) and not (reader.sees(Say.OUT_OF_JAIL) or "visit" in typed or "square" in typed):
            reader.ask("In jail, or just visiting?", reader.span_from(start), ["in jail", "just visiting"])
        square = one_square(reader, named)
        square = IN_JAIL if square == GO_TO_JAIL and "square" not in typed else square
    else:
        return False
    entry.draft.state(entry.subject, square=square)
    entry.landed = entry.subject
    entry.draft.said += [f"Moved {entry.subject} to {reader.edition[square].short}."] * bool(entry.draft.said)
    return True


def _take_anyones_square(entry: Entry) -> Named | None:
    """ "my baltic" and "dog's baltic" are just Baltic, to a token."""
    reader = entry.reader
    length = player_ahead(reader)[0]
    reader.at += length + 1 if length and reader.peek(length).word == "'s" else reader.sees(Say.MY, Say.THEIR)
    return take_square(reader)


def _take_roll(entry: Entry) -> bool:
    reader, name = entry.reader, entry.subject
    reader.take("a", "an")
    if not 2 <= (roll := reader.next().number or 0) <= 12:
        return False
    was = entry.draft.players[name].square
    laps, square = divmod((JAIL if was == IN_JAIL else was) + roll, SQUARES)
    entry.draft.state(name, square=IN_JAIL if square == GO_TO_JAIL else square)
    entry.draft.said.append(f"{name} moved to {reader.edition[square].name}.")
    if laps and not any(reader.sees(Say.PASSED_GO, ahead=n) for n in range(3)):
        _pay(entry, None, name, reader.edition.salary)
    return True


def take_jail_card(entry: Entry) -> bool:
    reader = entry.reader
    verb = None if reader.sees(Say.JAIL_CARD) else reader.take_longest(Say.USED, Say.LACKS, Say.DREW)
    reader.skip("a", "the", Say.MY, Say.THEIR)
    if not (cards := take_jail_cards(reader) or (verb is Say.USED and reader.take("card"))):
        return False
    player = entry.draft.players[entry.subject]
    if verb is Say.USED:
        if not player.jail_cards:
            raise ReadingError(f"I have no jail card for {player.name}. Say “{player.name} out of jail” instead.")
        reader.take(Say.TO_GET_OUT)
        entry.draft.set(player.name, jail_cards=player.jail_cards - 1, square=JAIL if player.in_jail else player.square)
    else:
        entry.draft.set(player.name, jail_cards={Say.LACKS: 0, Say.DREW: player.jail_cards + cards, None: cards}[verb])
    return True


def take_bankruptcy(entry: Entry) -> bool:
    reader, draft = entry.reader, entry.draft
    creditor: str | None
    if player_ahead(reader, reader.sees(Say.BANKRUPTED))[0] > 0 and reader.take(Say.BANKRUPTED):
        creditor, name = entry.subject, entry.take_seated_player()
    elif reader.take(Say.BUST):
        creditor, name = None, entry.subject
    else:
        return False
    # The rest of the sentence can only say who gets it all: "and out, dog gets everything".
    idle = (
        Say.BUST,
        Say.ALL_GOES,
        Say.GET,
        Say.BANK,
        Say.FILLER,
        Say.CHATTER,
        Say.THEIR,
        "by",
        "against",
        "'s",
        ",",
        "-",
        "(",
        ")",
    )
    while reader and reader.peek().word not in (";", "."):
        if not creditor and (player_ahead(reader)[0] or reader.sees(Say.PIECE)):
            creditor = entry.take_seated_player()
        elif not reader.take(*idle):
            if creditor:
                break
            reader.refuse_word(f"Write it like: {name} went bust to dog.")
    if name in entry.stated_cash:
        draft.state(name, cash=entry.stated_cash.pop(name))
    draft.play(lambda position: position.go_bankrupt(name, creditor))
    draft.said.append(f"{name} went bankrupt to {creditor or 'the bank'}.")
    entry.named = ""
    return True
