"""The game's own terms, which qualify a clause without being its nouns."""

from enum import Enum

from .words import Phrase, any_of

_BYGONE = (
    "last (?:week(?:end)?|game|time|night|year|month|christmas|easter|summer|winter|spring|fall|autumn|[a-z]+days?"
    "|[a-z]+(?:ber|uary)|march|april|may|june|july|august), (?:days|weeks|months|years) ago, yesterday, remember, "
    "(?<!as )always, usually"
)
_NEGATIVE = "'t|never|didnt|doesnt|dont|hasnt|havent|isnt|wasnt|wont|cant|couldnt|wouldnt|shant|aint"
_WITHOUT = f"(?:without|not|(?<!have )(?<!has )(?<!got )no|{_NEGATIVE}|avoid)(?: (?:want|wanna|to|have|having|rather))*"
_SPARING = rf"(?:{_WITHOUT} (?:sell|los|touch|giv|tak|knock|break)\w*(?: up| down)?|keep\w*|save|saving|spare)"
_SOME = "(?:(?:any|all|of|the|an?|single|MY|HIS|HER) )*"
_PART_OF_A_DEBT = r"(?:(?:instead|in place) of \$?\d+ of|\$?\d+ off)(?: \S+){0,2}? (?:rent|debt|bill|owes?)"


class Term(Enum):
    """Each value lists the patterns for one term, parted by commas."""

    RENT = "rent, rents"
    TAX = "tax, taxes, taxed, TAX"
    FINE = "fines?, fined, fees?, repairs?, card, CHANCE, CHEST, doctor, doctors, hospital, school, pot, middle, kitty"
    BAIL = "bail, to get out, to leave, JAIL, INJAIL"
    MORTGAGED = "m, mortgaged, mort, morted, mtg, mtgd, flipped, face down"
    UNMORTGAGED = "unmortgaged, un mortgaged, unflipped, not mortgaged, isn 't mortgaged, isnt mortgaged, face up"
    EACH = "each, evry, every, apiece, a piece, per, all round, all around, all \\d"
    EVERYTHING = "everything, all, the lot"
    AUCTION = "auction, auctioned, bid, bidding"
    DOUBLES = "doubles?, dubs"
    NOT_THE_USUAL = (
        "doubled?, twice, half, triple, times, extra, (?:part|some|most) of, discount, poor, school, SIDEDEAL"
    )
    SELLING = (
        r"sell\w*, sold, sale, down, off, back, -, loses?, lost, breaks?, broke, tears?, tore, cuts?, gone, "
        r"(?:knock|remov|demoli|raz|scrap|strip|drop|reduc|liquidat|dump|ditch|flog|return|bulldoz|downgrad|cash)\w*"
    )
    INSTEAD = "instead, rather"
    LETTING_OFF = (
        r"lets?(?:ting)? \S+ off, waiv\w+, forgiv\w+, "
        r"(?:instead of|in place of|in lieu of|(?:cancel|wipe|drop|forget)s?)(?: \S+){0,2}? (?:rent|debt), "
        rf"(?:instead of|in place of) the (?:missing|remaining), {_PART_OF_A_DEBT}"
    )
    PART_OF_A_DEBT = _PART_OF_A_DEBT
    A_CARD = "CHANCE, CHEST, CARD, chance, cards?, drew, advanc\\w+, sent, nearest"
    OFFER = "offers?, offered, offering, wants?, asks?, asking, demands?, proposes?, will, 'll, 's"
    HEADING = ":"
    EITHER = r"(?:DEED|SETS?|WHO|ME|HOUSES|\$?\d+) or (?:DEED|SETS?|WHO|ME|HOUSES|\$?\d+)"
    REPAIRS = "repairs?, per house, per HOUSES, x HOUSES"
    GIFT = "gives?, gave, given, giving, gifts?, gifted, WHO gets, got, free, noth?ing?, nowt"
    PRICE = (
        "how much, how low, how high, price, going rate, (?:what|whats|wat)(?: \\S+){0,6}? "
        "(?:worth|pay|charge|ask|asking|offer|want|take|sell|buy|add|cost|go for|demand|accept|fair|number|amount)"
    )
    # Words that may mean that a thing has not happened. No clause that has one is recorded without a tap.
    HEDGE = (
        f"not(?! \\$?\\d), {_NEGATIVE}, 'll, will, "
        "gonna, going to, about to, would, should, could, might, maybe, if, unless, almost, nearly, wants?, wanna, jk, "
        "(?<=^ )(?:how|what|whats|who|why|did|does|has|is|can|(?:where|which)(?= (?:is|are|did|does|do|has|1|one) )), "
        f"{_BYGONE}, (?<!at )once(?! more| again), imagine, hope, hoping, wish"
    )
    DENIAL = f"no, (?<!why )not, {_NEGATIVE}"
    NOT_DECLINING = rf"(?:no|not|{_NEGATIVE})(?: [a-z]+)? (?:(?:pass|skip|auction|refus|reject|declin)[a-z]*|no)"
    CORRECTING = (
        r"(?:meant?|sorry|sry|wait|actually|oops|correction|make (?:that|it)|no|\*)"
        r"(?: \S+){0,2}? (?:\$?\d+|DEED|WHO|ME did)"
    )
    SUPPOSING = "if, unless, suppos(?:e|ing), assum(?:e|ing), imagine, pretend, (?<=^ )say, let(?: ')?s say"
    BYGONE = _BYGONE
    FOLLOWING_UP = "if, (?:what|how|wat) about, and with, instead, make it"
    ASKING = (
        "(?:should|shall|can|could|do|would|must|(?<!ME )am) (?:ME|HE|we), should WHO, is it, is that, "
        "worth (?:buying|getting)"
    )
    WONDERING = "should, would, what, whats, (?<=^ )(?:is|are|do|does|did), if, maybe"

    STAY = "(?:stay|stays|staying|sit|sitting|camp|camping|remain|wait) (?:INJAIL|JAIL), long JAIL, long stay"
    LEAVE = "(?:leave|leaves|leaving) JAIL, short JAIL, short stay, pay to leave"
    PER_TURN = "(?:per|each|a|by) turn"
    NEXT_TURN = "(?:next|this|a|one|MY) (?:turn|GO|go)"
    LEAST = "least, lowest, fewest, worst, rarest, bottom"
    WHOLE_SET = "(?:whole|full|complete) sets?"
    BY_RETURN = "(?:by )?(?:returns?|roi|payback)"
    BY_INCOME = (
        "(?:by )?income, earners?, earnings?, (?:earns|makes) (?:the )?most, most (?:profitable|money), money ?makers"
    )
    BY_RENT = "(?:by|highest|most|biggest) rent"
    BY_COST = "by cost, by price, cheapest"
    EVERYONE = "ALL, all, table, us, anyone, anybody, nobody, no one, noone"
    WHY = "why, how come, reasons?, explain, causing"
    KEEPING_HOUSES = (
        f"{_SPARING} {_SOME}(?:houses?|hotels?|HOUSES|HOTELS|buildings?), "
        r"(?:just|only) (?:by )?mortgag\w+, mortgages? (?:only|alone)"
    )
    SPARING = rf"{_SPARING}(?= {_SOME}(?:DEED|SET)), sparing"
    NO_MORTGAGES = rf"{_WITHOUT} mortgag\w+"
    STOP = (
        "(?:stop|stops|stopped|stopping|quit|end|ends|ended|finish|call it|called it)(?: it| the game| playing)?"
        "(?: right)? (?:now|here|(?:in|after)(?= \\d| TURNS| an? | half )), "
        "if we (?:stop|stopped|quit|call it|called it), (?<=^ )stop, time 's up, times up"
    )
    CLOCK = "minutes?, mins?, hours?, laps?, midnight"

    @property
    def pattern(self) -> str:
        return any_of(self.value)

    def is_in(self, phrase: Phrase) -> bool:
        return phrase.first(self.pattern) is not None
