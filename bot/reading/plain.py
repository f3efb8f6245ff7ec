"""Which command a line with no slash is for.

Each command scores for the cues that the line holds. A clear leader takes it; otherwise the likeliest are offered.
"""

from collections import Counter
from collections.abc import Callable

from ...analysis.errors import IllegalError, MonopolyError
from .deeds import take_pick
from .errors import AmbiguousError
from .nouns import square_ahead, take_buildings
from .people import player_ahead
from .positions import read_update
from .reader import Reader
from .rulebook import best_rules
from .trades import VERBS, read_trade
from .vocabulary import Say

CLEAR_LEAD = 2
# Points, then phrases. A word ending in * is a stem, and "a + b" needs both anywhere in the line.
CUES = {
    "help": {6: "help me use, what can you do, what can u do, how do i use, how do you work, commands, what do you do, who are you, how does this work", 2: "help, hi, hello, hey"},
    "rule": {
        8: "rule, rules, ruling, allowed, legal*, official*, cheating, supposed to, permitted",
        5: "what happens, can i, can you, can u, can we, can someone, can a, can they, do you, do u, do i get, do i still, do i have to, do i need, do i collect, do i pay, do we, does, is it true, must i, how does, how do, start with, are there, what does, is there a limit",
    },
    "raise": {7: "owe, owes, owing, debt, raise, come up with, can't pay, cant pay, can't afford, need to pay, have to pay, short on cash, need cash", 4: "what + mortgage, which + mortgage, what + flip, which + flip, what + sell, mortgage + or, need + mortgage, how + pay, cover"},
    "review": {8: "review, recap, turning point*, went wrong, go wrong, post mortem, postmortem, blunder*, mistake*, game go, night go, summary, decided the game, why did i lose, replay, swing*"},
    "deals": {8: "deals, trades, stalemate, deadlock*, stuck, nobody + trad*, no one + trad*, find + deal, find + trade, suggest*, any + deal, any + trade, what trade, which trade, who + trade, propose a, what can i trade, what should i trade, what should i offer, best trade, best deal, what can i offer, trade idea*, how + get + last, how + complete"},
    "trade": {4: "charge, fair price, worth, how much + sell, how much + offer, how much + ask, how much + pay, price", 2: "trad*, swap*, deal, fair, offer*, rip"},
    "jail": {7: "jail* + pay, jail* + roll, jail* + stay*, jail* + leave, jail* + sit, jail* + get out, jail* + use, pay or roll, roll or pay, bail, pay the 50, pay the fine, use my + card, use my goojf, prison + stay, prison + pay", 2: "jail*"},
    "bid": {8: "bid*, auction*, how high", 6: "should i buy, do i buy, worth buying, buy it, buy or, should + buy, buy + ?, landed + buy"},
    "risk": {7: "risk*, safe, danger*, surviv*, in trouble, screwed, go bust, go broke, going bust, go bankrupt, owe rent, owe any, paying rent, pay rent, exposed, expected rent, get hit, owing rent", 3: "chance* + bust, odds + bust, chance* + owe, chance* + owing, odds + broke"},
    "winodds": {7: "winning, win, wins, winner, ahead, leading, in the lead, favourite, favorite, losing, my chances, our chances, how am i doing, how are we doing, who's best, standings, have a chance, stand a chance, have a shot, cooked, who's got this, how long + game, simulate"},
    "next": {6: "next + roll*, next + turn*, from + roll*, from + turn*, where will, where + end up, where + after, within + turn*, within + roll*, this turn + land*, this turn + hit*"},
    "whatif": {9: "no doubles, without doubles, blank board, no cards, without cards, no go to jail, without go to jail, what if + card*, what if + doubles, what if + chance, remove + card*, add + card*, remove nearest, remove one", 2: "what if"},
    "build": {6: "should + build*, what + build, where + build, build or, do i build, can i afford + hous*, how many houses + i, sit at, stay at, hotels or, or hotels, go to hotels, should + hous*, should + hotel*, unmortgage + ?, should + unmortgage, time to build, upgrade, build now, shortage + hotel*, houses left", 3: "build*"},
    "houses": {7: "each house, third house, 3rd house, fourth house, 4th house, per house, house add*, sweet spot, diminishing, how many houses + best, extra house, hotels worth, house by house"},
    "bestset": {7: "best set*, best colo*, best monopol*, which set, which colo*, which monopol*, what set, what colo*, worst set, best group, pays back, payback, pay back, rank + sets", 4: "best + build*, budget, best + hous*, best + hotel*", 3: "better, vs, versus, compare"},
    "odds": {6: "most landed, most visited, most likely, most common, most popular, least landed, least visited, how often, land* + most, landing odds, heat map, heatmap, land* + least", 4: "odds, probab*, how likely, chance of, chances of, land*"},
    "property": {6: "best propert*, best deed*, best street*, worst propert*, which propert*, rank + propert*", 3: "rent, earn*, tell me about, how good, stats, make"},
    "explain": {8: "explain, markov, matrix, eigen*, converge*, how + calculat*, how + comput*, why + odds, the math*, where + numbers, how + work + odds"},
    "settings": {9: "settings, house rules, we play with, we're playing, we are playing, we use, switch to, turn on, turn off, jackpot on, jackpot off, advice public, advice private"},
    "game": {8: "undo, new game, end game, end the game, game over, show the board, show board, show the game, show me the board, who owns, who has, what do i own, what do i have, current game, the board look*"},
}  # fmt: skip
QUESTION = (
    "?, should, what, what's, which, who, how, why, when, where, can, could, would, do, does, or, worth, good, fair, if"
)


def _holds(words: list[str], phrases: str) -> bool:
    line = f" {' '.join(words)} ".replace(" '", "'")
    return any(
        all(f" {part.strip()} ".replace("* ", "") in line for part in phrase.split("+"))
        for phrase in phrases.split(",")
    )


def _reads(attempt: Callable[[], object]) -> bool:
    """Whether a grammar takes the line, even if it then asks a question or finds it against the rules."""
    try:
        attempt()
    except MonopolyError as error:
        return isinstance(error, IllegalError | AmbiguousError)
    return True


def likely_commands(new_reader: Callable[[], Reader]) -> list[str]:
    """One command if it is clear, and otherwise the likeliest few. `new_reader` gives a fresh reader of the line."""
    words = [token.word for token in new_reader().tokens]
    score = Counter(
        {name: sum(points for points, cue in cues.items() if _holds(words, cue)) for name, cues in CUES.items()}
    )
    deeds, sets, buildings, people = _count_nouns(new_reader())
    asks = _holds(words, QUESTION) or words[:1] in (["is"], ["am"], ["are"])
    amounts = any((token.number or 0) >= 20 for token in new_reader().tokens)

    if not best_rules(words) or (score["rule"] < 8 and (deeds or (amounts and not _holds(words, "go, jail, tax*")))):
        score["rule"] = min(score["rule"], 3) if score["rule"] >= 8 else 0
    elif score["rule"]:
        score["rule"] += (
            0 if _holds(words, "should, afford, surviv*, chance, or roll, or pay, or stay, or sit, win") else 5
        )
    swaps = any(word in ("for", "to") or _starts_verb(word) for word in words)
    if (deeds or sets or _holds(words, "goojf, jail card")) and swaps and not buildings:
        if _reads(lambda: read_trade(new_reader())):
            two_sided = "for" in words and deeds + sets + amounts > 1
            score["trade"] += 9 if two_sided else 4 if people or score["trade"] else 0
            score["deals"] -= 4 * (deeds > 0)
        elif "for" in words and deeds + amounts > 1:
            score["trade"] += 6
    if not deeds + sets:
        score["trade"], score["bid"] = min(score["trade"], 2), score["bid"] - 2 * (score["bid"] < 8)
    done = _holds(words, "bought, built, sold, gave, traded, swapped, mortgaged, unmortgaged, went, paid, bust, landed")
    if not asks and (people or done or words[:1] in (["cash"], ["order"]) or (amounts and ";" in words)):
        offered = score["trade"] >= 9 and not _holds(words, "gave, traded, swapped, sold, bought")
        score["game"] += 13 * (not offered and len(words) > 1 and _reads(lambda: read_update(new_reader())))
    if not deeds + sets + amounts and _holds(words, "odds, chance*") and not score["next"]:
        score["odds"] -= 2 * (score["winodds"] + score["risk"] > 0)
    score["bestset"] += 3 * (sets > 0 and not deeds) + (sets > 1)
    score["property"] += 3 * (deeds > 0) + (deeds > 0 and buildings > 0)
    score["next"] += 2 * (score["next"] > 0 and score["odds"] > 0)
    score["risk"] += 2 * (score["risk"] > 0 and score["next"] + score["raise"] > 0)
    score["build"] += 2 * (score["build"] >= 6)

    (first, top), *others = score.most_common(3)
    if (top >= 3 and top - others[0][1] >= CLEAR_LEAD) or words in (["help"], ["hi"], ["hello"], ["hey"]):
        return [first]
    likely = [name for name, points in score.most_common(3) if points > 0]
    return likely + [name for name in ("help", "winodds") if name not in likely][: max(2 - len(likely), 1)]


def _starts_verb(word: str) -> bool:
    return word == "worth" or any((word,) in verb.phrases for verb in VERBS)


def _count_nouns(reader: Reader) -> tuple[int, int, int, int]:
    """How many deeds, sets, mentions of buildings and players the line holds."""
    deeds = sets = buildings = people = 0
    while reader:
        start, is_deed = reader.at, square_ahead(reader)[0] > 0
        try:
            if take_buildings(reader):
                buildings += 1
            elif take_pick(reader):
                deeds, sets = deeds + is_deed, sets + (not is_deed)
            else:
                reader.offer_foreign_name()
                people += bool(player_ahead(reader)[0] or reader.sees(Say.PIECE, Say.MY, Say.THEIR, Say.THEM))
        except MonopolyError:
            deeds += 1  # Whichever command it goes to will say what is wrong with it.
        reader.at = max(reader.at, start + 1)
    return deeds, sets, buildings, people
