"""The second pass: nouns of several words, such as "2 of dog's reds", "3 more houses each" and "double fours"."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ....analysis.board import HOTEL
from ....analysis.position import Terms
from .words import (
    Buildings,
    Count,
    Deeds,
    Dice,
    Found,
    JailCards,
    Number,
    Person,
    Phrase,
    SideDeal,
    Unit,
    Word,
    any_of,
)

Maker = Callable[[Found], Word | None]

_WHOSE = r"(?:(?:MY|HIS|HER|YOUR|WHO 's) )"
_HOUSE = any_of("houses?, h, hs, hses?, haus, hauser, maisons?, casas?, huis, huizen")
_HOTEL = any_of("hotels?, htl, hoteles")
_TOTAL = any_of("total, in total, in all, altogether, overall, between HIM, all told")
_EACH = any_of("each, apiece, a piece, per street, per property, a street, on each(?! of| SETS?| DEED)")
_ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4}
_FACES = {f"{face}s": pips for pips, face in enumerate(("one", "two", "three", "four", "five", "sixe"), 1)}
_PARTS = {"half": 50, "third": 33, "quarter": 25, "fifth": 20, "tenth": 10}
_UNITS = {
    Unit.ROLLS: "rolls, throws, steps, (?<= 1 )roll",
    Unit.TURNS: "turns, rounds, goes, moves, (?<= 1 )turn, (?<= 1 )round",
    Unit.GAMES: "games, sims, simulations, rollouts, runs, trials, playouts, (?<= 1 )game",
    Unit.OPPONENTS: "opponents?, rivals?, opps?, others, other players",
    Unit.PLAYERS: "players?, people, ppl, of us, person game",
}


def _side_deal(found: Found) -> Word:
    """Free landings with no number are immunity."""
    counted = [each.value for group in ("n", "times", "often") for each in found.of(Number, group)]
    counted += [2] if "couple" in found["n"] or found["often"] == "twice" else []
    counted += [1] if found["often"] == "once" or (found["landings"] and not found["many"]) else []
    if found["percent"] or found["part"]:
        terms, amount = Terms.SHARE, _PARTS[found["part"].split()[-1]] if found["part"] else found.amount("percent")
    else:
        terms, amount = (Terms.FREE_LANDINGS, counted[0]) if counted else (Terms.IMMUNITY, 0)
    said = {"covers": tuple(found.of(Deeds)), "covers_all": bool(found["all"]), "is_timed": bool(found["time"])}
    return found.make(SideDeal, "SIDEDEAL", terms=terms, amount=amount, **said)


def _jail_cards(found: Found) -> Word:
    return found.make(JailCards, "CARD", count=found.number("n") or found.number("times") or (2 if found["n"] else 1))


def _dice(found: Found) -> Word:
    pips = 1 if found["snake"] else 6 if found["box"] else found.number("face") or _FACES[found["face"]]
    return found.make(Dice, "DICE", dice=(pips, pips))


def _pair(found: Found) -> Word:
    return found.make(Dice, "DICE", dice=tuple(each.value for each in found.of(Number)))


def _counter(unit: Unit) -> Maker:
    return lambda found: found.make(Count, unit.name, unit=unit, value=found.of(Number)[0].value)


def _jail_turn(found: Found) -> Word:
    value = found.number("n") or _ORDINALS.get(found["nth"], 3)
    return found.make(Count, Unit.JAIL_TURN.name, unit=Unit.JAIL_TURN, value=value)


def _levels(found: Found) -> Word | None:
    levels = tuple(HOTEL if each == "h" else int(each) for each in found["levels"].split()[::2])
    after_streets = found.phrase.text.endswith(
        ("SET ", "SETS ", "DEED ", "SETS to ", "SETS : "), 0, found.match.start()
    )
    if len(levels) == 2 and not (after_streets or found["unit"] or "h" in found["levels"]):
        return None  # Dice.
    return found.make(Buildings, "HOUSES", count=max(levels), streets=levels)


def _buildings(found: Found) -> Word | None:
    count = found.number("n") or {"0": 0, "no": 0, "both": 2}.get(found["n"], 2 if "couple" in found["n"] else 1)
    said = {"total": bool(found["total"] or found["after"]), "each": bool(found["each"] or found["times"])}
    said["more"] = bool(found["more"]) or found["n"] == "another"
    if found["hotel"] and count:
        hotels = count if found["n"] else int(not found["hotel"].endswith("s") and not found["each"])
        return found.make(Buildings, "HOTELS", count=HOTEL, hotels=hotels, **said)
    if (found["house"] or found["hotel"]) and found["n"]:
        return found.make(Buildings, "HOUSES", count=count, **said)
    unit_unsaid = found["n"].isdigit() and count <= 15 and (said["total"] or (any(said.values()) and count < HOTEL))
    return found.make(Buildings, "HOUSES", count=count, **said) if unit_unsaid else None


def _level(level: Callable[[Found], int], *, nth: bool = False) -> Maker:
    return lambda found: found.make(Buildings, "HOUSES", count=level(found), each=True, nth=nth)


def _set(found: Found) -> Word | None:
    (named,) = found.of(Deeds, "set")
    count = found.number("n") or {"": None, "both": 2}.get(found["n"], 1)
    plural, whole = named.text == "SETS" or bool(found["many"]), bool(found["all"] or found["whole"] or found["group"])
    if whole and not found.number("n"):
        count = None
    pools = tuple(pool for pool in named.pools if len(pool) >= (count or 0))
    members = {deed for pool in pools for deed in pool}
    left_out = [members.intersection(each.squares) for each in found.of(Deeds, "but")]
    listed = [members.intersection(each.squares) for each in found.of(Deeds, "list")]
    if listed and all(len(each) == 1 for each in listed):
        return found.make(Deeds, "SET", pools=(tuple(sorted(set[int]().union(*listed))),), whole=True)
    if not pools or listed or not all(left_out):
        return None
    pools = tuple(tuple(deed for deed in pool if not any(deed in each for each in left_out)) for pool in pools)
    last, single = bool(found["last"] or found["lack"]), not (plural or whole or count)
    if single and (last or found["one"] or len(pools[0]) == 4):
        count = 1
    owned = bool(found.of(Person)) or found.phrase.text.endswith(("MY ", "HIS ", "HER ", "'s "), 0, found.match.start())
    return found.make(
        Deeds, "SET", pools=pools, count=count, last=last, whole=whole and not owned, singular=single and owned
    )


def _money(found: Found) -> Word:
    (number,) = found.of(Number)
    return replace(number, text=f"${number.value}", is_money=True, end=found.of(Word)[-1].end)


def _texted(word: str) -> Maker:
    return lambda found: found.make(Word, word)


def _ordinary(found: Found) -> Word | None:
    word = found.of(Word)[0]
    plain = Word(text=word.typed.lower(), start=word.start, end=word.end, typed=word.typed)
    return plain if word.typed.isalpha() else None


_DEEDS = "DEED (?:(?:, |and |\\+ |/ |or )DEED )*"
_PHRASES: tuple[tuple[str, Maker], ...] = (
    (
        any_of(
            "(?:each|every|evry)(?: other)? (?:player|person|one), all (?:the )?(?:other )?players, "
            "(?:each|all|both) of (?:us|YOU), us (?:all|both), "
            "YOU all, ALL else, the others, the whole table, we (?:all|both|each), HE (?:all|both|each)"
            "(?= paid| gave), "
            "(?:(?<=paid )|(?<=gave )|(?<=pays )|(?<=from )|(?<=off ))us, "
            "(?:(?<=paid )|(?<=gave )|(?<=from )|(?<=0 off )|(?<=0 to ))(?:each|all|both) of (?:HIM|em)"
        ),
        lambda found: found.make(Person, "ALL"),
    ),
    (
        r"(?P<n>[12] (?:x )?|both )?(?:(?:get )?(?:out of|outta|out) JAIL (?:free (?:cards? |pass )?|cards? )"
        r"|get outta JAIL |JAIL (?:free )?(?:cards?|pass) |(?:goojfc?s?|gooj|gojf?) (?:cards? )?|get ?out card )"
        r"(?:x (?P<times>[12] ))?",
        _jail_cards,
    ),
    (
        r"(?:(?P<n>\d{1,3} (?:x )?|a couple (?:of )?|an? )?(?P<landings>(?:rent )?free "
        r"(?:landing|land|pass|ride|stay|stop|visit|hit)(?P<many>e?s)? )(?:x (?P<times>\d\d? ))?"
        r"|(?:free rent|no rent|rent free|(?:full |total |permanent |lifetime )?(?:rent )?immunity|immune"
        r"|lands? (?:for |rent )?free"
        r"|(?:never|dont|doesnt|wont|(?:don|doesn|won) 't) (?:pays?|charges?) (?:ME |HIM |HER |any )?rent) "
        r"|(?:an? )?(?:(?P<percent>\d{1,3} )(?:% |percent )"
        r"|(?P<part>half |(?:1 |(?<=a ))(?:third|quarter|fifth|tenth) ))"
        rf"(?:(?:(?:cut |share )?(?:of )?(?:the |{_WHOSE})?(?:SETS? |DEED )?(?:rents?|income|profits?) )(?:share )?"
        r"|(?:cut|share) (?!of)))"
        rf"(?:(?:on|at|from) (?:(?P<all>everything |anything |all (?:of )?{_WHOSE}(?:properties|props|deeds) )"
        rf"|(?:all )?(?:{_WHOSE}|the )?(?:SETS? (?:and (?:{_WHOSE}|the )?SETS? )*|DEED (?:and DEED )*|HIM |it )"
        r"|\( DEED (?:\+ DEED )*\) ))?(?:for (?:life|ever) |(?P<often>once |twice |\d\d? times ))?"
        r"(?P<time>for (?:the next )?(?:\d+|an?) (?:turns?|laps?|rounds?) )?",
        _side_deal,
    ),
    (
        r"(?P<snake>snake ?eyes )|(?P<box>box ?cars |box WHO 's )"
        r"|(?:(?:doubles?|dbl|dubs?|pair of) |2 (?=\d '?s |\w+s ))"
        rf"(?P<face>[1-6] |{any_of(', '.join(_FACES))})(?:'?s )?",
        _dice,
    ),
    (
        rf"BANK (?:'s |has |got |only |is down to )+\d\d? {_HOUSE}(?:left )?"
        rf"|\d\d? {_HOUSE}(?:left (?!on)|remaining |in the BANK )(?:in the BANK )?",
        _counter(Unit.BANK_HOUSES),
    ),
    *((rf"\d+ (?:more |whole |full |- )?{any_of(words)}", _counter(unit)) for unit, words in _UNITS.items()),
    (r"(?P<nth>first|1st|second|2nd|third|3rd|4th) (?:turn|try|attempt) |turn (?P<n>[1-9] )(?![\d$])", _jail_turn),
    (rf"(?P<levels>(?:[0-5h] [/-] )+[0-5h] )(?P<unit>{_HOUSE})?", _levels),
    (r"[1-6] [+/-] [1-6] (?!SET)", _pair),
    (
        rf"(?:all (?:\d\d? )?(?:of )?(?:{_WHOSE}|the )?|every |(?<!of ){_WHOSE})(?:houses|buildings) "
        r"|every (?:single |last )?(?:house|building) |no buildings |unbuilt |undeveloped |unimproved ",
        _level(lambda found: 0),
    ),
    (rf"(?:x|level|lvl) [0-5] {_HOUSE}?", _level(lambda found: found.of(Number)[0].value)),
    (r"(?:maxed out|maxed|fully built) ", lambda found: found.make(Buildings, "HOTELS", count=HOTEL, hotels=0)),
    (r"(?:house ){2,4}", _level(lambda found: len(found.of(Word)))),
    (
        rf"(?P<nth>{'|'.join(_ORDINALS)}) (?:houses? |(?:1 )?(?=on (?:DEED|SET)))",
        _level(lambda found: _ORDINALS[found["nth"]], nth=True),
    ),
    (
        rf"(?P<total>total (?:of )?)?(?P<n>\d\d? |(?:a couple(?: of)?|an?|another|both|no) )?(?P<times>(?<=\d )x )?"
        rf"(?:(?<=\d )of (?:{_WHOSE}|the )(?=hous|hotel))?"
        rf"(?P<more>(?:more|extra|additional) )?(?:new |little |single |shiny )?"
        rf"(?:(?P<hotel>{_HOTEL}+)|(?P<house>{_HOUSE}))?"
        rf"(?P<after>{_TOTAL})?(?P<each>{_EACH})?",
        _buildings,
    ),
    (
        r"(?:(?<=SET )|(?<=SETS )|(?<=sit at )|(?<=stay at )|(?<=stop at )|(?<=HOUSES or ))"
        r"[0-5] (?=$|[,;.?|] |vs |or |NEW)"
        r"|[1-4] (?=or HOUSES |or HOTELS )",
        _level(lambda found: found.of(Number)[0].value),
    ),
    (
        r"(?:(?=all |every |[1-4] |both |an? |any |another |either )(?P<all>(?:all|every) )?"
        rf"(?P<n>(?:[1-4]|both|an?|any|another|either) )?(?:x |(?:of |(?<!\d ))(?:the |{_WHOSE})?)?)?"
        r"(?P<last>(?:last|final|missing|remaining|other|third|3rd|fourth|4th) )?"
        r"(?P<whole>(?:whole|full|entire|complete) )?"
        r"(?P<set>SETS? )(?:(?P<group>(?:set|monopoly|group) )|(?P<many>(?:ones|properties|props|streets|deeds) )"
        r"|(?P<one>(?:1|property|prop|street|deed) ))?"
        r"(?P<lack>(?:that )?(?:ME|HE) (?:'m missing|am missing|'s missing|needs?|lacks?|still needs?) )?"
        rf"(?:(?:except(?: for)?|but(?: not)?|bar|minus|apart from|other than) (?:the )?"
        rf"(?P<but>{_DEEDS})|\( (?P<list>{_DEEDS})\) )?",
        _set,
    ),
    (rf"\$?\d+ {any_of('dollars?, bucks?, quid, pounds?, euros?, usd, gbp, eur, nicker')}", _money),
    (
        r"(?:(?<=DEED )|(?<=SET )|(?<=SETS )|(?<=CARD )|(?<=\d[05] ))4 "
        r"(?=WHO|MY|HIS|HER|YOUR|DEED (?![0-4] )|SET|the |\$?\d\d)",
        _texted("for"),
    ),
    (r"(?:(?<=DEED )|(?<=\d[05] ))2 (?=WHO|ME|HIM|HER)", _texted("to")),
    # These name a square, or a number, only in some company.
    (r"(?<!\d )(?<!\d and )(?<!\d and a )(?<!\d [+,-] )(?<!a )1 (?!(?:and |[+,-] )?(?:an? )?\d)", _ordinary),
    (r"(?<=last )1 (?=\d \d )|(?<=those )2 (?=did |have |made |traded |swapped )", _ordinary),
    (
        r"CHANCE (?=(?:of|that|to|ME|HE|WHO|YOU|SOMEONE|anyone|we|do|does|at|for|is|in) )"
        r"(?<!on CHANCE )(?<!hit CHANCE )",
        _ordinary,
    ),
    (
        r"(?<!^ )(?<!on )(?<!at )(?<!from )(?<!past )(?<!pass )(?<!passed )(?<!passes )(?<!passing )(?<!hit )(?<!, )"
        r"(?<!vs )(?<!or )(?<!for )(?<!thru )(?<!through )(?<!round )(?<!over )"
        r"(?!(?<=[1-6] [1-6] )GO (?:$|[,.!]))(?!(?<=to )GO (?:$|[,.;?!]|and |collect|got |\+|\$?\d))GO ",
        _ordinary,
    ),
)


def join_phrases(words: Sequence[Word]) -> list[Word]:
    phrase = Phrase(words)
    for pattern, make in _PHRASES:
        joined, done = list[Word](), 0
        for found in phrase.find(pattern):
            if noun := make(found):
                joined += [*phrase.words[done : found.span().start], *_owner_inside(found, noun), noun]
                done = found.span().stop
        if joined:
            phrase = Phrase([*joined, *phrase.words[done:]])
    return list(phrase.words)


def _owner_inside(found: Found, noun: Word) -> list[Word]:
    """A player inside a phrase, as in "both my railroads", comes before it."""
    owner = Phrase(found.of(Word)).first(_WHOSE) if isinstance(noun, Deeds | Buildings) else None
    return owner.of(Word) if owner else []
