"""The ordinary words that the grammars know. Squares and sets are in the lexicon."""

from enum import Enum

from .tokens import tokenize


class Say(Enum):
    """Each value lists the ways of saying one thing, parted by commas."""

    def __init__(self, listed: str) -> None:
        # An ending such as 's is a token only after a word.
        phrases = [
            tokenize(f"x{each}" if each[0] == "'" else f"x {each}")[1:] for each in map(str.strip, listed.split(","))
        ]
        self.phrases = frozenset(tuple(token.word for token in phrase) for phrase in phrases)

    # People
    ME = "me, i, myself, im, ive, id, ill"
    MY = "my, mine, my own"
    THEM = (
        "bro, dude, mate, buddy, u, hes, shes, hed, theyd, the guy, this guy, my buddy, my mate, my brother, "
        "my sister, my mom, my mum, "
        "my dad, them, they, he, she, him, you, someone, somebody, other guy, the other guy, opponent, my opponent, "
        "my friend"
    )
    THEIR = "ur, yer, ya, their, his, her, your, hers, theirs, yours"
    PIECE = (
        "hat, top hat, tophat, dog, scottie, car, race car, racecar, boot, shoe, ship, battleship, boat, thimble, iron,"
        "cat, wheelbarrow, barrow, cannon, horse, duck, penguin, dino, dinosaur, t rex, trex, moneybag"
    )
    ALSO_A_NAME = (
        "will, may, max, james, charles, chuck, marvin, virginia, carolina, indy, kent, bond, angel, victoria, "
        "michel, martin, henri, maria, sol, ed, al"
    )

    # Trades
    GIVE = (
        "toss in, tosses in, kick in, kicks in, throwing in, hands back, gimme, giveup, put up, puts up, offload, "
        "dump, top up, tops up, include, includes, give, gives, gave, giving, give up, gives up, give away, "
        "gives away, giving up, giving away, sell, sells, sold,"
        "selling, pay, pays, paid, paying, hand over, hands over, handed over, hand, hands, send, sends, sent, "
        "throw in,"
        "throws in, threw in, add, adds, chip in, chips in, lose, loses, part with, gift, gifts, put in, puts in"
    )
    OFFER = (
        "is willing to part with, willing to sell, is selling, offer, offers, offered, offering, proposes, "
        "proposed, propose"
    )
    SWAP = (
        "trading away, trades away, traded away, swap out, swapping out, trade, trades, traded, trading, swap, "
        "swaps, swapped, swapping, exchange, exchanges, exchanged, trade away"
    )
    GET = (
        "gain, gains, gained, gaining, end up with, ends up with, grab, grabs, acquire, acquires, snag, "
        "getting back, get back, gets back, get, "
        "gets, got, getting, receive, receives, received, take, takes, took, taking, buy, buys, bought, buying,"
        "accept, accepts, was offered, got offered, been offered, am offered, 'm offered, being offered, pick up, "
        "picks up"
    )
    WANT = (
        "will take, would take, 'd take, 'll take, will accept, would accept, is after, needs, need, demand, "
        "wanting, looking for, want, wants, wanted, ask, asks, asked, asking, "
        "ask for, asks for, asked for, asking for, demands, charge, charges, charging"
    )
    AUXILIARY = (
        "might, wud, trying to, tryna, tries to, thinking of, thinking about, about to, agreed to, agrees to, "
        "ready to, happy to, gotta, be, was, were, did, to, still, now, would, 'd, will, 'll, should, could, can, "
        "do, does, is, am, are, 'm, 're, 've, has, have, just, also, then, only,"
        "want to, wants to, wanna, offered to, offers to, is offering to, has to, have to, going to, gonna, "
        "like to, willing to"
    )
    FOR = "in trade for, as payment for, for, in exchange for, in return for, vs, versus, against, to get, for which"
    PRICE = (
        "asking price, cost me, going rate, how low, how high, how much, fair price, price, what price, worth, value, "
        "what should, what do, what would, what can, what to, what is, what's, whats"
    )
    SIDE_DEAL = (
        "never pay rent, never pays rent, free stops, free stop, immunities, rent pass, free visits, free visit, "
        "free landing, free landings, free land, free lands, free pass, free passes, free ride, free rides, "
        "free stay, free stays, free rent, no rent, immunity, rent immunity, immune, rent free"
    )
    JAIL_CARD = (
        "get outta jail card, get outta jail free card, jail pass, getout card, get out of jail free pass, "
        "gooj card, out of jail free card, get outta jail, goojf, goojfs, gooj, goj, gojf, goojfc, goojf card, "
        "goojf cards, jail card, jail cards, jail free card, jail free,"
        "get out of jail free, get out of jail free card, get out of jail free cards, get out of jail card,"
        "get out of jail cards, out of jail card, get out card"
    )
    SAYS = (
        "says, said, says he, says she, says they, said he, said she, said they, says that he, told me he, "
        "told me she, thinks he, reckons he"
    )
    IS_MINE = "is mine, are mine, comes to me, come to me, would be mine"
    ALL_CASH = (
        "all my cash, all my money, all his cash, all her cash, all their cash, all his money, all her money, "
        "all their money, all of my cash, all of my money, every dollar i have, every cent i have"
    )
    CURRENCY = (
        "in hand, on hand, in the bank, moola, dough, on top, extra, dollar, dollars, buck, bucks, quid, pound, "
        "pounds, euro, euros, cash, in cash, usd, gbp, eur, money"
    )
    ROUGHLY = "about, around, roughly, approx, approximately, like, maybe, ish, or so, some"

    # Deeds and buildings
    ALL = "all, all of, whole, full, entire, complete, every"
    SET = "set, sets, group, monopoly, colour group, color group, ones, properties, props, streets, deeds"
    ONE_DEED = "one, property, prop, street, deed, card"
    LAST = "only remaining, last, final, missing, remaining, other, third, 3rd, fourth, 4th"
    LACKING = (
        "im missing, i'm missing, i am missing, i need, i lack, he needs, she needs, they need, he's missing, "
        "hes missing, she's missing, that i need, that i'm missing, i don't have, i dont have, i still need"
    )
    EXCEPT = "except, except for, but, bar, but not, minus, apart from, other than, without"
    MORTGAGED = (
        "m, mortgaged, mort, morted, mtg, mtgd, flipped, face down, is mortgaged, are mortgaged, 's mortgaged, "
        "all mortgaged, both mortgaged"
    )
    UNMORTGAGED = (
        "unmortgaged, un mortgaged, not mortgaged, is unmortgaged, is not mortgaged, isn't mortgaged, unflipped"
    )
    HOUSE = "house, houses, h, hs, hse, hses, haus, hauser, maison, maisons, casa, casas, huis, huizen"
    HOTEL = "hotel, hotels, htl, hoteles, maxed, maxed out, fully built"
    UNBUILT = "no houses, no house, no buildings, unbuilt, undeveloped, unimproved, bare, without houses, no hotels"
    ALL_BUILDINGS = (
        "all houses, all the houses, all his houses, all her houses, all their houses, all my houses, "
        "all of his houses, all of her houses, all of my houses, all buildings, all his buildings, "
        "all her buildings, all my buildings, everything, his houses, her houses, my houses, their houses, "
        "the houses"
    )
    TOTAL = "total, in total, in all, altogether, overall, between them, all told"
    EACH = "each, apiece, per street, per property, on each, a piece"
    WITH = "with, w, w/, has, have, at, is at, are at, now at, now has, now have"

    # A game and its changes
    HAS = (
        "got, is on, sitting on, is down to, is up to, up to, starts with, starting with, left with, has, have, "
        "has got, have got, 've got, 's got, owns, own, holds, hold, holding, with, w, w/, has now, down to"
    )
    AT = (
        "stands on, parked on, sat on, token on, currently on, now on, now at, hit, advanced to, landed in, at, on, "
        "is at, is on, landed on, lands on, landed at, moved to, moves to, went to, back to, standing on, sitting on"
    )
    IN_JAIL = (
        "in the slammer, in the clink, behind bars, got sent to jail, got thrown in jail, thrown in jail, "
        "went 2 jail, is jailed, got locked up, doing time, stuck in jail, in gaol, in jail, jailed, in prison, "
        "went to jail, goes to jail, sent to jail, got jailed, locked up, to jail, in the jail"
    )
    OUT_OF_JAIL = (
        "rolled doubles and got out, rolled doubles to get out, got out with doubles, got out on doubles, "
        "is out of jail, 's out of jail, 'm out of jail, outta jail, leaves jail, released, rolled out of jail, "
        "rolled out, gets out of jail, not in jail, no longer in jail, visiting only, out of jail, left jail, "
        "got out, got out of jail, just visiting, visiting, visiting jail"
    )
    TO_MOVE = (
        "go next, is to move, 'm next, 'm up, am next, am up, rolls next, plays next, starts, to act, go next, "
        "go first, "
        "to move, to play, to roll, to go, 's turn, turn, 's go, 's move, is next, next, moves next, goes next, "
        "is up, 's up, up next, goes first"
    )
    BOUGHT = (
        "won the auction for, won the auction on, won auction for, won the bid for, won the bid on, grabbed, grabs, "
        "snagged, snapped up, scooped, acquired, nabbed, took, picks up, bought, buys, buy, "
        "purchased, won, wins, picked up"
    )
    BUILT = (
        "put up, puts up, dropped, slapped, threw, stuck, upgrades, upgrade, erected, built, builds, build, added, "
        "adds, add, put, puts, placed, upgraded, built up"
    )
    SOLD = "tore down, took down, removed, took off, knocked down, sold, sells, sell, sold off, sold back"
    MORTGAGES = "had to mortgage, morted, mortgaging, mortgaged, mortgages, mortgage, flipped, flips"
    LIFTED = (
        "paid off the mortgage on, bought back, flipped back, lifted mortgage on, un flipped, unmortgaged, "
        "unmortgages, unmortgage, un mortgaged, lifted, lifts, paid off, redeemed, unflipped, lifted the mortgage on"
    )
    PAID = "paid out, had to pay, forked over, coughed up, paid, pays, pay, spent, lost"
    COLLECTED = "collected, collects, received, receives, gained, won, earned"
    PASSED_GO = "passed go, passes go"
    BELONGS = "is, are, is now, is actually, belongs to, belong to, is owned by, owned by, goes to, went to, to"
    DREW = "drew, draws, pulled, picked up, got another, gets"
    ROLLED = "rolled, rolls, threw, throws, moved, moves"
    JOINS = "joins, joined, is playing, is in the game, joins the game, joined the game, wants in"
    I_AM = "i am, i'm, im, claim, me =, me is, me as, i play, i'm playing, call me, i'll be"
    IS_ME = "is me, = me, (me), 's me"
    NO_CASH = (
        "no cash involved, no extra cash, no money involved, no cash either way, broke, is broke, no cash, "
        "no money, skint, out of cash, out of money, zero cash"
    )
    PAYMENT_FOR = (
        "for passing go, from go, from the bank, from chest, rent, in rent, for rent, tax, in tax, for tax, taxes, "
        "income tax, luxury tax, super tax, for income tax, "
        "for luxury tax, fine, the fine, bail, repairs, for repairs, from chance, from community chest, from a card"
    )
    TO_GET_OUT = (
        "and got out of jail, and left, and is out, and am out, to get out of prison, to get out, "
        "to get out of jail, to leave jail, to leave, and got out, and left jail, out of jail, to get "
        "outta jail"
    )
    BANKRUPTED = "bankrupted, knocked out, eliminated, busted, took out, wiped out"
    ALL_GOES = (
        "all, all of it, the lot, rent, paying, owing, landed, hotel, hotels, inherits, has it all, everything, "
        "everything goes, all his stuff, all her stuff, stuff, his stuff, her stuff, it all, goes, "
        "went, gave everything, owed, owes"
    )
    EVERYTHING = "everything, it all, all, all my stuff, all his stuff, all her stuff, everything else"
    CORRECTING = (
        "oops, whoops, correction, update, fix, my bad, left, owned, no wait, add, also has, deeds, properties, "
        "props, nothing, no deeds, no properties, nothing else, nothing yet"
    )
    USED = "used, uses, played, plays"
    LACKS = (
        "no, not, lost, doesn't have, doesnt have, don't have, dont have, doesn't own, doesnt own, don't own, "
        "no longer has, without"
    )
    TRADED = "gave, gives, give, traded, trades, trade, swapped, swaps, swap"
    BUST = (
        "went out, is done, is dead, died, got knocked out, knocked out, is eliminated, got eliminated, "
        "is bankrupt, declared bankruptcy, out of the game, is out of the game, 's out of the game, dropped out, "
        "gave up, resigned, lost everything, went bust, goes bust, is bust, bust, busted, bankrupt, went bankrupt, "
        "goes bankrupt, is out, 's out, 'm out, out, went broke, eliminated, quit, quits, left the game"
    )
    BANK = "bank, the bank, to the bank, to bank, from the bank, from bank"
    AUCTION = (
        "auction, via auction, off auction, by auction, at auction, in auction, in the auction, in an auction, at "
        "the auction"
    )
    REMOVE = (
        "took out, took away, got rid of, ditch, ditched, scrap, dropped, deleted, removing, there was no, "
        "there were no, there wasn't a, didn't have, lose, remove, delete, drop, kick, take out, take away, "
        "without, no, get rid of, removed, remove the"
    )
    ORDER = "of us, of us playing, order, turn order, seats, seating, players"
    POT = "pot, jackpot, free parking pot, kitty"
    NEW = "new, new game, start over, restart, reset"
    UNDO = (
        "undo it, take that back, scratch that, undo the last, undo last move, undo the last move, "
        "undo last change, go back, nvm, undo, oops, revert, undo that, undo last"
    )
    END = (
        "we're done, were done, done, end it, game is over, game's over, games over, quit game, call it, end, "
        "end game, end the game, game over, finish, finished, stop"
    )
    SHOW = "show, status, board, game, current, view, look, see, my stuff, who owns, who has, me the, my game"
    ONLY = "only"
    TAKEN = "(taken)"

    # Questions
    STAY = (
        "camp in jail, camping in jail, remain in jail, wait in jail, stays, stay in, staying in, stay in jail, "
        "staying in jail, stays in jail, stay jail, long jail, long stay, sit in jail, sitting in jail, stay, "
        "staying"
    )
    LEAVE = (
        "leave jail, leaving jail, leaves jail, leave jail at once, leave jail early, leave jail asap, short jail, "
        "short stay, pay to leave, leave, leaving"
    )
    PER_TURN = "per turn, each turn, a turn, by turn"
    PER_ROLL = "per roll, each roll, a roll, by roll"
    ROLLS = "roll, rolls, throw, throws, step, steps"
    TURNS = "turn, turns, round, rounds, goes, move, moves"
    GAMES = "game, games, sims, simulations, rollouts, runs, times, trials"
    OPPONENTS = "opponent, opponents, rival, rivals, opp, opps, others, other players, enemies"
    PLAYERS = "ppl, peeps, folks, playing, person game, player game, player, players, people, of us"
    BY_INCOME = (
        "earners, earner, earning, highest income, moneymakers, money makers, makes most, makes the most, "
        "most profitable, by income, income, by earnings, earns most, earns the most, most income, most money, "
        "the most money"
    )
    BY_RETURN = "by return, return, roi, by roi, by payback, payback, returns"
    BY_RENT = "by rent, highest rent, most rent"
    BY_COST = "by cost, by price, cheapest"
    LEAST = "lowest, fewest, least, least, worst, rarest, lowest, bottom"
    ALONE = "alone, owned alone, on its own, by itself, lone"
    WHOLE_SET = "whole set, whole sets, full set, full sets, complete set, complete sets"
    FROM = (
        "im in, sitting on, currently on, currently at, standing on, 's on, 's at, is on, is at, when on, if on, "
        "from, starting at, starting from, starting on, start at, start from, i'm on, i'm at, im on, im at, "
        "i am on, i am at, if i'm on, leaving from"
    )
    OWE = (
        "gotta pay, got to pay, to pay, due, short, rent, landed on a hotel for, cough up, get, for, owe, owes, "
        "owing, debt, debt of, need, needs, need to pay, have to pay, must pay, rent is, rent of, bill, raise, "
        "cover, come up with, pay, find"
    )
    HAVE = "have, has, got, only have, only got, 've got, have only, have got, holding, with, cash"
    BANK_HAS = (
        "bank has, bank has only, bank only has, bank's got, bank is down to, bank, only, there are, there are only"
    )
    LEFT = "left, left in the bank, in the bank, remaining, remain"
    EVERYONE = "everyone, everybody, all, table, whole table, the table, us, anyone, anybody, nobody, no one, noone"
    HOLD_AT = "sit at, stay at, hold at, stop at, stick at, sit on, stay on, keep"

    # What if
    SWITCH_OFF = "turn off, switch off, turned off, switched off, disable, disabled, ignore, ignoring"
    GONE = (
        "off, didn't exist, didnt exist, were gone, was gone, were removed, was removed, did nothing, didn't count, "
        "didnt count"
    )
    BLANK = "blank board, blank, empty board, plain board, dice only, only dice, just dice, just the dice"
    ADD = "add, added, adding, insert, put, extra, another, with an extra, one more"
    CHANGE = "change, replace, swap, turn, changed"
    NEAREST_RAILROAD = (
        "nearest railroad, nearest railroads, nearest rr, nearest station, nearest railway, next railroad, next "
        "station, closest railroad"
    )
    NEAREST_UTILITY = "nearest utility, nearest utilities, nearest util, next utility, closest utility"
    GO_TO_JAIL = "go to jail, go directly to jail, gtj, goto jail, jail"
    ADVANCE = (
        "advance to, advance token to, go to, move to, take a trip to, trip to, take a walk on, take a ride on, advance"
    )
    BACK = "back, go back, move back"
    SPACES = "space, spaces, square, squares, steps"
    CHANCE = "chance, chance deck, chance pile"
    CHEST = "community chest, chest, cc, community, community chest deck, chest deck"
    BOTH_DECKS = "both decks, each deck, both, either deck"

    # Settings
    ON = "on, yes, true, enable, enabled, turn on, switch on, allow, allowed"
    OFF = "off, no, false, disable, disabled, turn off, switch off, without"
    JACKPOT = "jackpot, free parking, free parking jackpot, free parking money, free parking pot, pot, kitty"
    DOUBLE_GO = "double go, double salary, 400 on go, 400 for go, double on go"
    AUCTIONS = "auctions, auction"
    RENT_IN_JAIL = "rent in jail, jail rent, rent while in jail"
    UNLIMITED_HOUSES = "unlimited houses, infinite houses, unlimited buildings"
    HOUSE_LIMIT = "house limit, house shortage, shortage, limited houses"
    UNEVEN = "uneven building, uneven build, uneven"
    EVEN = "even building, even build, build evenly"
    STARTING_CASH = "starting cash, starting money, start cash, start with, cash"
    PRIVATE = "advice private, private advice, private"
    PUBLIC = "advice public, public advice, public"
    OFFICIAL = "official rules, official, no house rules, reset, defaults"
    SETTING = (
        "settings, setting, house rules, house rule, set, make, we, play, playing, use, with, switch, board, "
        "edition, show, what, our, me, advice"
    )

    # Words that carry nothing that a command needs. Nothing that negates or compares belongs here.
    CHATTER = (
        "away, over, tight, fast, real quick, a bit, kind of, sort of, sorry, wait, hold on, hang on, nice, cool, "
        "great, ouch, lucky, unlucky, poor, unfortunately, apparently, obviously, seriously, totally, definitely, "
        "probably, pretty, quite, very, super, simply, somehow, suddenly, recently, earlier, just now, this turn, "
        "last turn, this time, at the moment, for now, for real, fr, by the way, guess, i guess, i think, i mean, "
        "quick, quickly, quick question, question, cheers, thank you, thank u, friend, buddy, bruh, lads, folks, "
        "gg, ggs, stupid, freaking, bloody, darn, whole, entire, straight away, immediately, right away, "
        "as expected, of course, after that, afterwards, meanwhile, but"
    )
    FILLER = (
        "goes, going, n, yeah, yep, ya, ah, oh, lmfao, rip, wtf, omfg, ffs, smh, fml, damn, dang, yikes, welp, "
        "sadly, finally, "
        "literally, basically, honestly, kinda, sorta, anyway, tho, though, asap, atm, imo, fyi, ty, a, an, the, "
        "and, plus, or, of, to, on, in, at, it, its, this, that, these, those, there, here, is, are, am, be,"
        "was, were, been, 's, 've, 'd, 'll, 'm, 're, do, does, did, so, then, now, right now, currently, also, too, "
        "just,"
        "still, please, pls, plz, thanks, thx, ty, ok, okay, hey, hi, hello, yo, lol, lmao, haha, omg, ugh, um, uh, "
        "hmm, well,"
        "btw, rn, tbh, bro, dude, guys, mate, bot, really, actually, as well, again, already"
    )
    ASKING = (
        "would you, would u, would anyone, do you think, do u think, should we, what do you think, what do u think, "
        "can you tell me, do i, whats up, how bout, is it, wdyt, y, n, yay or nay, worth doing, any good, "
        "good idea, bad idea, too much, too little, enough, ripped off, getting ripped off, am i getting, scam, "
        "scammed, being scammed, getting scammed, dumb, stupid, crazy, decent, reasonable, legit, solid, terrible, "
        "a steal, take it or leave it, accept or decline, accept or not, do i accept, should i accept, "
        "should i take it, should i do it, who wins, who benefits, who gains, evaluate, rate, judge, analyze, "
        "analyse, opinion, offer on the table, would it be, is that, nah, yes, consider, considering, what, whats, "
        "which, which one, who, whos, how, hows, when, where, why, should, shall, would, could, can, will, if,"
        "we, u, you, tell me, show, show me, give me, let me know, know, think, thoughts, reckon, idea, advice, "
        "help, check,"
        "good, bad, fair, great, smart, wise, worth, worth it, any good, better, best, deal, good one, a good one, "
        "rip off,"
        "ripoff, or not, or no, or nah, yes or no, y/n, take it, do it, accept it, take that, take this, "
        "take the deal, about,"
        "how about, what about, much, how much, many, how many, wondering, thinking, thinking of, for me, "
        "in return, back,"
        "in exchange, straight, straight up, straight swap, even, sound, sounds, seem, seems, look, looks, verdict"
    )
    TOPIC = (
        "em, make sense, makes sense, sense, point, at this point, smart, idea, w, w/, ppl, ur, r, gonna, wanna, "
        "gotta, "
        "one, ones, way, thing, things, lot, bit, both, other, another, "
        "same, much, many, far, long, soon, first time, player, players, guy, guys, man, everyone, anyone, give, "
        "gives, take, takes, does, doing, done, being, come, comes, coming, go on, goes, went, put on, getting, "
        "trying, figure, work, works, working, find, keep, focus, aim, target, pick, choose, choice, prioritize, "
        "prioritise, spot, place, places, tile, tiles, good, overrated, underrated, strong, strongest, weak, "
        "weakest, profit, profitable, efficient, bang, buck, roi, break even, breakeven, even, average, expected, "
        "overall, general, usually, typically, normally, frequently, frequency, percent, percentage, rate, number, "
        "numbers, data, show, display, pull up, bring up, graph, map, heat map, heatmap, sort, sorted, order, "
        "ordered, highest, biggest, higher, bigger, faster, sooner, quicker, early, late, mid, round, around, here, "
        "position, situation, spare, available, worth, left, upgrade, develop, developed, improve, into, onto, off, "
        "while, since, because, cause, cuz, once, until, between, among, through, tonight, today, exactly, per, vs, "
        "v, versus, against, compare, compared, than, for, with, by, per, from, up, out, as, all, any, each, every, "
        "some,"
        "i, me, my, im, ive, id, ill, us, our, your, they, he, she, his, her, their, them, someone, people, has, "
        "have, having, had,"
        "got, get, gets, getting, make, makes, go for, go with, go to, going, want, like, try, use, need, see, "
        "look at, most,"
        "least, more, top, worst, first, set, sets, colour, colours, color, colors, group, groups, monopoly, "
        "monopolies,"
        "property, properties, deed, deeds, street, streets, square, squares, space, spaces, spot, board, edition, "
        "game,"
        "rank, ranked, ranking, list, table, chart, stats, info, details, odds, chance of, chances, chance to, "
        "chance i, chance that,"
        "probability, likely, likelihood, often, land, lands, landed, landing, landings, hit, hits, hitting, "
        "visited, popular,"
        "rent, rents, earn, earns, pay, pays, pay back, pays back, pay off, pays off, payback, cost, costs, value, "
        "return, returns,"
        "income, money, cash, buy, buying, own, owned, build, building, built, spend, put, budget, invest, investment,"
        "house, houses, fastest, quickest, next, within, after, over, during, end up, win, wins, winning, winner, "
        "ahead, lead,"
        "leading, play, playing, time, long run, option, move, happens, happen, us all"
    )


KNOWN_WORDS = frozenset(word for say in Say for phrase in say.phrases for word in phrase)
# Marvin and Virginia may be players, but are streets first.
ORDINARY_WORDS = KNOWN_WORDS - {
    word for phrase in Say.ALSO_A_NAME.phrases - {("will",), ("may",), ("max",)} for word in phrase
}
ALL_PHRASES = frozenset(phrase for say in Say for phrase in say.phrases)
LONGEST_PHRASE = max(len(phrase) for say in Say for phrase in say.phrases)
