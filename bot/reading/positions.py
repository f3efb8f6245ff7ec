"""A position, or changes to one.

    text      = (table-wide statement | [player] statement*)*
    statement = cash | token | jail cards | deeds | something done

A statement changes only what it states, and is about the player last named.
"""

from dataclasses import dataclass, replace

from rapidfuzz.distance import OSA

from ...analysis.board import GO_TO_JAIL, IN_JAIL, JAIL
from .deeds import pick_ahead
from .draft import Draft
from .errors import ReadingError
from .holdings import Holdings, take_mention
from .nouns import one_square, take_jail_cards, take_jail_turn, take_money, take_square
from .parties import refuse_stranger
from .people import player_ahead, stranger_ahead, take_as_name, take_player
from .reader import PUNCTUATION, Reader
from .scope import TURN, Sheet
from .trades import read_trade
from .vocabulary import Say
from .writing import describe_trade

EXAMPLE = "Write it like: me 720 at go, pinks 2h; dog 1.1k, short line (m)."
DEED_VERBS = (Say.LIFTED, Say.BOUGHT, Say.BUILT, Say.SOLD, Say.MORTGAGES, Say.LACKS)
VERBS = (*DEED_VERBS, Say.HAS, Say.AT, Say.IN_JAIL, Say.PAID, Say.TRADED, Say.BUST)


@dataclass(frozen=True)
class Update:
    sheet: Sheet
    said: tuple[str, ...]
    decided: bool


class _Parser:
    def __init__(self, reader: Reader) -> None:
        self.reader, self.draft = reader, Draft(reader.scope)
        self.holdings = Holdings(reader, self.draft)
        self.named = ""  # The player last named.
        self.entry_start = 0  # Where their name stood, or where the line began.
        self.after_name = 0
        self.doing: Say | None = None  # The verb that further deeds follow: "bought baltic and reading".
        self.stated_cash: dict[str, int] = {}

    def read(self) -> Update:
        reader = self.reader
        rules = (
            self._table_wide,
            self._player,
            self._traded,
            self._jail_cards,
            self._money_moved,
            self._token,
            self._bust,
            self._deeds,
            self._cash,
        )
        while reader:
            if reader.take(";"):
                self.entry_start = self.after_name = reader.at
                self.doing = None
            elif not any(rule() for rule in rules) and not reader.take(
                Say.FILLER, Say.HAS, Say.CURRENCY, Say.ROUGHLY, Say.ONLY, "left", "got", *PUNCTUATION
            ):
                reader.refuse_word(EXAMPLE)
        # An amount given outright is the cash now, whatever else the line says was paid.
        for name, cash in self.stated_cash.items():
            if name in self.draft.players:
                self.draft.state(name, cash=cash)
        if not self.draft.players:
            raise ReadingError(f"I found no player there. {EXAMPLE}")
        return Update(self.draft.sheet, tuple(self.draft.said), self.draft.decided)

    def _seat(self, name: str) -> str:
        scope, draft = self.reader.scope, self.draft
        if name not in draft.players:
            draft.join(name)
            if scope.sheet:
                draft.said.append(f"{name} has a new seat.")
            if name not in self.reader.players:
                self.reader.players.append(name)
        for user, seat in {scope.user: scope.me, **scope.mentions}.items():
            if seat == name and user and name not in draft.seats.values():
                draft.seats[user] = name
        return name

    @property
    def subject(self) -> str:
        return self._seat(self.named or self.reader.scope.me)

    def _table_wide(self) -> bool:
        reader, draft, start = self.reader, self.draft, self.reader.at
        if start == self.entry_start and reader.take(Say.ORDER):
            self._order()
        elif start == self.entry_start and reader.take("remove", "delete", "kick") and player_ahead(reader)[0]:
            name = self._known_player()
            draft.play(lambda position: position.go_bankrupt(name))
            draft.said.append(f"{name} has left the table.")
        elif reader.take(Say.POT):
            reader.skip("is", "has", "at", ":")
            draft.pot = self._amount()
            if not draft.rules.jackpot:
                raise ReadingError("The Free Parking jackpot is off here.", examples=["/settings jackpot on"])
        else:
            for rule in (self._cash_list, self._claim):
                reader.at = start
                if rule():
                    return True
            reader.at = start
            return False
        return True

    def _amount(self) -> int:
        if (amount := take_money(self.reader)) is None:
            self.reader.refuse_word("I expected an amount.")
        return amount

    def _known_player(self) -> str:
        reader, token = self.reader, self.reader.peek()
        name = take_player(reader) or stranger_ahead(reader)[1]
        if not name:
            reader.refuse_word("I expected a player.")
        if name not in self.draft.players:
            refuse_stranger(reader, name, (token.start, token.end))
        return name

    def _order(self) -> None:
        reader, draft, order = self.reader, self.draft, []
        reader.skip(":", "is", "are")
        while reader and reader.peek().word != ";":
            length, name = player_ahead(reader) if player_ahead(reader)[0] else stranger_ahead(reader)
            if not length:
                reader.refuse_word("List the players, like: order me dog car.")
            order.append(self._seat(take_as_name(reader, length, name)))
            reader.skip(",", "then", "and", "to", "/", ".")
        if sorted(order) != sorted(draft.players) or not order:
            raise ReadingError(f"An order must name each player once: {', '.join(draft.players)}.")
        draft.players = {name: draft.players[name] for name in order}
        draft.mover = order[0] if ("", TURN) in draft.guesses else draft.mover
        draft.said.append(f"The order of play is {', '.join(order)}.")

    def _cash_list(self) -> bool:
        reader, amounts, names = self.reader, [], list(self.draft.players)
        if reader.at != self.entry_start or not reader.take("cash", "money"):
            return False
        reader.skip(":", "is", "now")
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
            raise ReadingError(
                f"That is {len(amounts)} amounts for {len(names)} players. Give one each, in this order: {', '.join(names) or 'none yet'}."
            )
        self.stated_cash |= dict(zip(names, amounts, strict=True))
        return True

    def _claim(self) -> bool:
        """ "i am dog", "dog is me"."""
        reader, scope = self.reader, self.reader.scope
        if reader.take("im", "claim") or (reader.take("i", "me") and reader.take("am", "'m", "=", "is", "as")):
            reader.skip("the", "playing", "as")
            length, name = player_ahead(reader) if player_ahead(reader)[0] else stranger_ahead(reader)
            if not length or not (name in self.draft.players or reader.sees(Say.PIECE)):
                return False
            take_as_name(reader, length, name)
        else:
            return False
        self._take_seat(name)
        reader.scope = replace(scope, me=name)
        self.named, self.after_name = name, reader.at
        return True

    def _take_seat(self, name: str) -> None:
        draft = self.draft
        self._seat(name)
        draft.seats = {user: seat for user, seat in draft.seats.items() if seat != name} | {
            self.reader.scope.user: name
        }
        draft.said.append(f"You play as {name}.")

    def _new_name_ahead(self) -> tuple[int, str]:
        """A stranger counts as a player only at the head of an entry."""
        reader = self.reader
        opens = reader.at == self.entry_start
        if not (opens or reader.peek(-1).word in (",", ".", "and", "/")):
            return 0, ""
        colon = next((n for n in range(1, 6) if reader.peek(n).word in (":", ";", ",") or not reader.peek(n).typed), 0)
        strange = all(stranger_ahead(reader, n)[0] for n in range(colon))
        if (
            (opens or strange)
            and colon
            and reader.peek(colon).word == ":"
            and not any(reader.peek(n).is_money for n in range(colon))
        ):
            typed = reader.typed((reader.peek().start, reader.peek(colon - 1).end)).lower()
            remark = (
                pick_ahead(reader) and (reader.peek(colon + 1).number or 0) < 20 and not pick_ahead(reader, colon + 1)
            )
            if (
                player_ahead(reader)[0] != colon
                and reader.peek().is_word
                and not remark
                and typed not in ("cash", "money")
            ):
                return colon, " ".join(typed.split())
        length, name = stranger_ahead(reader)
        if not length or player_ahead(reader)[0] >= length:
            return 0, ""
        after = reader.peek(length)
        introduced = (
            (after.number or 0) >= 20
            or after.is_money
            or after.word in (":", "'s")
            or reader.sees(*VERBS, ahead=length) > 0
        )
        if pick_ahead(reader) or reader.peek().guessed:
            personal = reader.sees(Say.ALSO_A_NAME) or len(reader.peek().typed) < 6
            fits = opens and personal and introduced and not reader.sees(Say.MORTGAGED, Say.UNMORTGAGED, ahead=length)
        else:
            fits = reader.sees(Say.PIECE) or introduced or (opens and not reader.scope.sheet)
            fits = fits or (opens and pick_ahead(reader, length))
        if not fits:
            return 0, ""
        if len(name) > 6 and not reader.sees(Say.PIECE, Say.ALSO_A_NAME):
            reader.offer_foreign_name()
        self._check_not_a_typo(length, name)
        return length, name

    def _check_not_a_typo(self, length: int, name: str) -> None:
        reader = self.reader
        alike = [known for known in reader.scope.players if OSA.distance(known, name) <= 1 + (len(name) > 6)]
        if alike and not reader.sees(Say.PIECE) and not name[-1].isdigit():
            span = (reader.peek().start, reader.peek(length - 1).end)
            options = [*((known, known) for known in alike), (f"{name}, a new player", f"; {name}:")]
            reader.ask(f"Is “{name}” {alike[0]}, or a new player?", span, options)

    def _player(self) -> bool:
        reader, start = self.reader, self.reader.at
        length, name = self._new_name_ahead()
        if not length:
            length, name = player_ahead(reader)
            opens = start == self.entry_start or (
                reader.peek(-1).word == "," and (reader.peek(length).number or 0) >= 20
            )
            if pick_ahead(reader) and not opens:
                return False
        if not length and reader.peek().word == "my" and reader.sees(Say.TO_MOVE, Say.CURRENCY, "go", "move", ahead=1):
            length, name = 1, reader.scope.me
        if not length:
            return False
        self.named, self.doing = self._seat(take_as_name(reader, length, name)), None
        self.entry_start = start
        if reader.peek().word in ("is", "=") and reader.peek(1).word == "me":
            reader.at += 2
            self._take_seat(name)
        self.after_name = reader.at
        if reader.peek(-1).word == "my" and reader.take("go", "move"):
            self._to_move()
        return True

    def _to_move(self) -> None:
        self.draft.mover = self.subject
        self.draft.guesses.discard(("", TURN))

    def _traded(self) -> bool:
        """Hands the rest of the entry to the trade grammar."""
        reader = self.reader
        end = next(
            (n for n in range(reader.at, len(reader.tokens)) if reader.tokens[n].word == ";"), len(reader.tokens)
        )
        if not reader.sees(Say.TRADED, Say.SOLD, Say.BOUGHT, "got", "gets"):
            return False
        with_a_player = any(
            (reader.peek(n).word in ("to", "from", "off") and player_ahead(reader, n + 1)[0])
            or (player_ahead(reader, n)[0] and (n == 1 or reader.peek(n + 1).word == "'s"))
            for n in range(end - reader.at)
        )
        if not (with_a_player or reader.sees(Say.TRADED)):
            return False
        self._seat(self.subject)
        start = self.entry_start if reader.at - self.after_name < 2 else reader.at
        me = reader.scope.me if start == self.entry_start else self.subject
        inner = Reader(reader.text, reader.tokens[start:end], replace(reader.scope, sheet=self.draft.sheet, me=me))
        proposal = read_trade(inner)
        self.draft.trade(proposal.trade)
        self.draft.said.insert(0, describe_trade(reader.edition, proposal.trade))
        self.draft.said += [f"“{terms}” is not in the rules, and is not recorded." for terms in proposal.side_deals]
        self.draft.decided, reader.at = True, end
        reader.notes += inner.notes
        reader.named |= inner.named
        return True

    def _jail_cards(self) -> bool:
        reader, start = self.reader, self.reader.at
        verb = None if reader.sees(Say.JAIL_CARD) else reader.take_longest(Say.USED, Say.LACKS)
        reader.skip("a", "the", Say.MY, Say.THEIR)
        if not (cards := take_jail_cards(reader)):
            reader.at = start
            return False
        player = self.draft.players[self.subject]
        if verb is Say.USED:
            self.draft.set(player.name, jail_cards=max(player.jail_cards - 1, 0))
            self.draft.set(player.name, square=JAIL if player.in_jail else player.square)
        else:
            self.draft.set(player.name, jail_cards=0 if verb else cards)
        return True

    def _money_moved(self) -> bool:
        reader, draft, start = self.reader, self.draft, self.reader.at
        if reader.take(Say.PASSED_GO):
            payer, payee, amount = None, self.subject, reader.edition.salary
        else:
            follows_name = start == self.after_name or reader.peek(-1).word == "cash"
            signed = follows_name and (reader.peek().word == "+" or (reader.glued(1) and not reader.glued()))
            verb = (
                {"+": Say.COLLECTED, "-": Say.PAID}.get(reader.next().word)
                if signed and reader.sees("+", "-")
                else None
            )
            verb = verb or reader.take_longest(Say.PAID, Say.COLLECTED)
            other = take_player(reader) if verb is Say.PAID else None
            reader.skip("rent", "tax", "of", "the", "bank")
            found = take_money(reader) if verb and not reader.sees(Say.HOUSE, Say.HOTEL, "more", ahead=1) else None
            if found is None:
                reader.at = start
                return False
            reader.skip("in", "rent", "tax", "taxes", "fine")
            if not reader.take(Say.BANK) and not other and reader.take("to", "from"):
                other = self._known_player()
            amount = found
            payer, payee = (self.subject, other) if verb is Say.PAID else (other, self.subject)
        draft.said.append(f"{payer or 'The bank'} paid {payee or 'the bank'} {reader.edition.money(amount)}.")
        for name, cost in ((payer, amount), (payee, -amount)):
            if name:
                draft.spend(self._seat(name), cost)
        return True

    def _token(self) -> bool:
        reader, start = self.reader, self.reader.at
        if (turn := take_jail_turn(reader)) is not None:
            reader.take(Say.IN_JAIL)
            self.draft.state(self.subject, square=IN_JAIL, jail_turn=turn)
        elif reader.take(Say.TO_MOVE):
            self._to_move()
        elif reader.take(Say.OUT_OF_JAIL):
            self.draft.state(self.subject, square=JAIL)
        elif reader.take(Say.IN_JAIL, "jail"):
            self.draft.state(self.subject, square=IN_JAIL)
        elif reader.take(Say.AT):
            reader.take("the")
            if not (named := take_square(reader)):
                reader.at = start
                return False
            if (
                named.squares == (JAIL,)
                and not reader.sees(Say.OUT_OF_JAIL)
                and "visit" not in reader.typed(named.span).lower()
                and "square" not in reader.typed(named.span).lower()
            ):
                reader.ask("In jail, or just visiting?", reader.span_from(start), ["in jail", "just visiting"])
            square = one_square(reader, named)
            self.draft.state(
                self.subject, square=IN_JAIL if square == GO_TO_JAIL and reader.peek(-2).word != "square" else square
            )
        else:
            return False
        return True

    def _bust(self) -> bool:
        reader = self.reader
        if not reader.take(Say.BUST):
            return False
        name, creditor = self.subject, None
        while reader.sees(Say.BUST, ahead=int(reader.peek().word in (",", "and"))):
            reader.skip(",", "and", Say.BUST)
        if not reader.take(Say.BANK) and reader.take("to", "by", "against"):
            creditor = self._known_player()
        if name in self.stated_cash:
            self.draft.state(name, cash=self.stated_cash.pop(name))
        self.draft.play(lambda position: position.go_bankrupt(name, creditor))
        self.draft.said.append(f"{name} went bankrupt to {creditor or 'the bank'}.")
        self.named = ""
        return True

    def _deeds(self) -> bool:
        reader, holdings, start = self.reader, self.holdings, self.reader.at
        if reader.peek().word == "only" and self.named and reader.peek(1).word == ":":
            reader.at += 2  # What follows is all that the player has.
            self.draft.give(self.draft.players[self.subject].deeds, None)
            self.draft.set(self.subject, jail_cards=0)
            return True
        verb = reader.take_longest(*DEED_VERBS)
        if verb is Say.BUILT:
            reader.skip("up", "to")
        mention = take_mention(reader)
        if mention is None:
            reader.at = start
            return False
        if not self.named or self.after_name == self.entry_start:
            mention.mortgaged = mention.mortgaged if verb not in (Say.MORTGAGES, Say.LIFTED) else verb is Say.MORTGAGES
            self.named = holdings.owner_of(mention) or self.named
        name, own = self.subject, self.draft.players[self.subject].deeds
        describes = mention.built is None if self.doing in (Say.BUILT, Say.SOLD) else mention.built is not None
        self.doing = verb or (
            None if describes or reader.peek(start - reader.at - 1).word in ("has", "have") else self.doing
        )
        if self.doing is Say.MORTGAGES and not all(pick.readings(own) for pick in mention.picks):
            self.doing, mention.mortgaged = None, True  # "dog 500, mortgaged baltic" describes a deed not yet entered.
        self.draft.decided |= self.doing not in (None, Say.LACKS)
        match self.doing:
            case Say.BOUGHT if not mention.built:
                holdings.bought(name, mention)
            case Say.SOLD if not mention.built:
                raise ReadingError("Sold to whom, and for how much? Write it like: dog sold baltic to car for 100.")
            case Say.BUILT | Say.BOUGHT | Say.SOLD:
                holdings.built(name, mention, selling=self.doing is Say.SOLD)
            case Say.MORTGAGES | Say.LIFTED:
                holdings.mortgaged(name, mention, lifting=self.doing is Say.LIFTED)
            case Say.LACKS:
                holdings.lacks(name, mention)
            case _:
                holdings.has(name, mention)
        return True

    def _cash(self) -> bool:
        reader, start = self.reader, self.reader.at
        if reader.sees(Say.HOUSE, Say.HOTEL, ahead=1) and reader.peek().number is not None:
            raise ReadingError(f"Which streets have “{reader.typed((reader.peek().start, reader.peek(1).end))}”?")
        if reader.take("broke") or (
            reader.peek().word == "no" and reader.sees(Say.CURRENCY, ahead=1) and reader.take("no")
        ):
            cash: int | None = 0
        elif (cash := take_money(reader)) is None:
            return False
        if self.stated_cash.setdefault(self.subject, cash or 0) != cash:
            first = reader.edition.money(self.stated_cash[self.subject])
            typed = reader.typed(reader.span_from(start))
            raise ReadingError(
                f"{self.subject} has {first} already, so what is “{typed}”? Part players with ; or a new line."
            )
        return True


def read_update(reader: Reader) -> Update:
    """The scope's game with these changes made, or a new game if it has none."""
    return _Parser(reader).read()
