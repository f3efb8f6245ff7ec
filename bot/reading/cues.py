"""What in a plain question points to each command.

Under each command are points, and the phrases that earn them once. A word that ends in * is a stem, and "a + b"
needs both somewhere in the line.
"""

import re

CUES = {
    "help": {
        7: (
            "how do i enter + ?, how do i type, how do i write, how do i ask, how do i record, how do i log, "
            "how do i add, help me use, what can you do, what can u do, what can this, how do i use, "
            "how do you work, commands, "
            "what do you do, who are you, how does this work, how does this bot, how to use, instructions, "
            "how do i enter, how do i start, how do i set up, how do i tell you"
        ),
        2: "help, hi, hello, hey",
    },
    "rule": {
        8: "rule, rules, ruling, allowed, legal*, illegal, official*, cheating, supposed to, permitted, rulebook",
        5: (
            "what happens, can i, can you, can u, can we, can someone, can a, can they, can he, can she, can the, "
            "do you, do u, do i get, do i still, do i have to, do i need, do i collect, do i pay, do we, does, "
            "is it true, must i, must you, have to, how does, how do, how many + there, how many + bank, "
            "how many turns, start with, starts with, are there, what does, is there a limit, what if the bank, "
            "who gets, how much is + tax, how much to unmortgage, cost to unmortgage, is rent double, is it ok, "
            "in a row, still get, still collect, still pay"
        ),
    },
    "raise": {
        7: (
            "i need + ?, need + fast, need + now, need + quick*, need + for rent, need + to pay, owe, owes, owing, "
            "debt, raise, come up with, can't pay, cant pay, can't afford + rent, cant afford + rent, need to pay, "
            "have to pay, gotta pay, short on cash, need cash, need money, scrape, i'm short, im short"
        ),
        5: (
            "what + mortgage, which + mortgage, what + flip, which + flip, what + sell + pay, what do i sell, "
            "what should i sell, what to sell, mortgage + or, or + sell houses, need + mortgage, how do i pay, "
            "how can i pay, how to pay, cover, liquidate"
        ),
    },
    "review": {
        9: (
            "review, recap, turning point*, went wrong, go wrong, all go wrong, post mortem, postmortem, blunder*, "
            "mistake*, game go, night go, summary, summarize, summarise, decided the game, why did + lose, "
            "why did + win, how did + lose, how did + win, replay, swing*, mess* up, screw* up, throw the game, "
            "threw the game, key moment*, biggest moment*, what lost, cost me the game, over the night, over time, "
            "game turn, how did the game, how did we, how did i, look back, highlights"
        ),
    },
    "deals": {
        8: (
            "help + get the, help + complete, want the last, need the last, make a trade, trade happen, "
            "good trade + for me, possible trade*, who + swap, win win, deals, trades, "
            "stalemate, deadlock*, stuck + trad*, we're stuck, game is stuck, nobody + trad*, no one + trad*, "
            "noone + trad*, find + deal, find + trade, suggest*, any + deal, any + trade, what trade, which trade, "
            "what deal, who + trade, propose a, what can i trade, what should i trade, what should i offer, "
            "what could i offer, what do i offer, what to offer, best trade, best deal, what can i offer, "
            "trade idea*, how + get + last, how + complete, how do i get, how can i get, is there a trade, "
            "is there a deal, need a trade, need a deal, recommend + trade, give me a trade, anything + trad*, "
            "anything + swap, make a deal, broker"
        ),
    },
    "trade": {
        5: (
            "what* + worth + to, charge, fair price, how much + sell, how much + offer, how much + ask, "
            "how much + pay, how much + worth, what + worth + to, price for, sell + for, what + ask for, "
            "what + pay for, what + offer + for"
        ),
        2: "trad*, swap*, deal, fair, offer*, rip, worth",
    },
    "jail": {
        7: (
            "jail* + pay, jail* + roll, jail* + stay*, jail* + leave, jail* + sit, jail* + get out, jail* + use, "
            "jail* + what do i do, jail* + what should, jail* + what now, jail* + wait, jail* + camp, "
            "jail* + card + or, pay or roll, roll or pay, stay or leave, leave or stay, stay or pay, pay or stay, "
            "bail, pay the 50, pay 50, pay the fine, use my + card, use the card, burn + card, use my goojf, "
            "prison + stay, prison + pay, locked up, slammer, stay in or, roll for doubles, try for doubles"
        ),
        2: "jail*",
    },
    "bid": {
        8: "bid*, auction*, how high, under the hammer",
        6: (
            "what if i bought, what if i buy, landed + get it, landed + take it, landed + should i, for sale, "
            "up for grabs, should i buy, do i buy, worth buying, buy it, buy or, should + buy, buy + ?, "
            "landed + buy, "
            "should i grab, should i take + landed, landed + worth, unowned, max + pay, most + pay + for"
        ),
    },
    "risk": {
        9: "worried, worry, scared, surviv*, am i safe, in danger",
        7: (
            "charge me, cost me + turn, risk*, safe, danger*, surviv*, in trouble, screwed, go bust, go broke, "
            "going bust, going broke, "
            "go bankrupt, going bankrupt, owe rent, owe any, owe anything, paying rent, pay rent, exposed, "
            "expected rent, get hit, owing rent, wrecked, doomed, die, dead, toast, worried, worry, scared, "
            "make it past, get past, make it round, make it around, enough cash, enough money, wiped out, gauntlet, "
            "how much + lose, how much + expect to pay, land* + hotel*, hit* + hotel*, land* + houses"
        ),
        3: "chance* + bust, odds + bust, chance* + owe, chance* + owing, odds + broke",
    },
    "winodds": {
        7: (
            "beat me, beat him, beat her, any point, can i still, catch up, where + stand, how bad, am i done, "
            "who's got it, whos gonna, winning, win, wins, winner, ahead, leading, in the lead, favourite, "
            "favorite, favored, favoured, "
            "losing, my chances, our chances, 's chances, everyone's, everyones, my odds, how am i doing, "
            "how are we doing, how's + doing, how am i looking, how's it looking, hows it looking, who's best, "
            "standings, have a chance, stand a chance, have a shot, got a shot, got a chance, any hope, cooked, "
            "who's got this, how long + game, how much longer, simulate, sim, is it over, is this over, concede, "
            "give up, come back, comeback, best position, on top, who's up, eval"
        ),
    },
    "next": {
        6: (
            "next + roll*, next + turn*, from + roll*, from + turn*, where will, where + end up, where + after, "
            "within + turn*, within + roll*, this turn + land*, this turn + hit*, this roll, in + rolls, "
            "in + turns + land*, in + turns + hit*, from + land*, from + hit*, from + chance*, from + odds, "
            "i'm on + odds, im on + odds, i'm on + chance*, im on + chance*, where + land + from"
        ),
    },
    "whatif": {
        9: (
            "no doubles, without doubles, blank board, no cards, without cards, no go to jail, without go to jail, "
            "what if + card*, what if + doubles, what if + chance, what if + go to jail, remove + card*, "
            "add + card*, remove nearest, remove one, without the + card*, took out + card*, without + chance, "
            "no chance cards"
        ),
        2: "what if",
    },
    "build": {
        6: (
            "afford + hous*, afford + hotel*, where + houses + go, reserve, cash to burn, houses + next, "
            "should + build*, what + build, where + build, build or, or build, do i build, can i afford + hous*, "
            "can i afford + hotel*, afford + build, how many houses + i, sit at, stay at, hotels or, or hotels, "
            "go to hotels, should + hous*, should + hotel*, unmortgage + ?, should + unmortgage, time to build, "
            "time for + hotel*, time for + hous*, upgrade, build now, shortage + hotel*, houses left, "
            "where + put + hous*, spend my, or save, or hold, keep + cash, how much + keep, safe to build, "
            "more houses, buy houses, buy + hotel* + ?"
        ),
        3: "build*",
    },
    "houses": {
        8: (
            "house cost, houses cost, each house, third house, 3rd house, fourth house, 4th house, second house, "
            "2nd house, per house, "
            "house add*, sweet spot, diminishing, how many houses + best, how many houses + ideal, "
            "how many houses + optimal, extra house, hotels worth, hotel worth, house by house, "
            "worth going to hotels, hotels + worth it, 3 or 4 houses"
        ),
    },
    "bestset": {
        7: (
            "best set*, best colo*, best monopol*, which set, which colo*, which monopol*, what set, what colo*, "
            "worst set, worst colo*, best group, which group, pays back, payback, pay back, rank + sets, "
            "rank + colo*, strongest set, strongest colo*, bang for, best investment"
        ),
        4: "best + build*, budget, best + hous*, best + hotel*, to spend",
        3: "better, vs, versus, compare, any good, good set, overrated, underrated",
    },
    "odds": {
        7: (
            "how likely, what + odds + landing, how frequently, most landed, most visited, most likely, "
            "most common, most popular, least landed, least visited, how often, land* + most, landing odds, "
            "heat map, heatmap, land* + least, hit + most, hit + least, most hit, busiest, rarest, visited"
        ),
        4: "odds, probab*, how likely, chance of, chances of, land*",
    },
    "property": {
        7: (
            "best propert*, best deed*, best street*, worst propert*, worst deed*, worst street*, which propert*, "
            "rank + propert*, best single, which street, which deed"
        ),
        3: "charge*, rent, earn*, tell me about, how good, stats, make, cost*, any good, info",
    },
    "explain": {
        10: (
            "how + work + probab*, how + work out, how + worked out, how + derive*, where + probab* + from, "
            "how + get + probab*, how accurate, method*, explain, markov, matrix, eigen*, converge*, "
            "how + calculat*, how + comput*, why + odds, the math*, "
            "where + numbers, how + work + odds, odds come from, how + know + odds, how + figure + odds, "
            "how + get + odds, how + get + numbers, why + landed on, why + popular"
        ),
    },
    "settings": {
        9: (
            "settings, house rules, we play, we're playing, were playing, we are playing, we use, we're using, "
            "we don't do, we dont do, switch to, turn on, turn off, jackpot on, jackpot off, advice + public, "
            "advice + private, change + board, change + edition, set + board, starting cash to"
        ),
    },
    "game": {
        8: (
            "undo, new game, end game, end the game, game over, show the board, show board, show the game, "
            "show me the board, show me the game, who owns, who has, what do i own, what do i have, current game, "
            "the board look*, state of the game, game state, scratch that, take that back, we're done, "
            "how much cash does, how much money does, how much + do i have"
        ),
    },
}
CUE_WORDS = frozenset(re.findall(r"\w+", " ".join(cue for cues in CUES.values() for cue in cues.values())))
