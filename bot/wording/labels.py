"""What a question might be, in the few words that fit on a button."""

from .rule import rulebook
from .tip import tips

_LABELS = {
    "bestset": "Rank the sets",
    "odds": "Landing odds",
    "property": "The deeds' figures",
    "houses": "What each house adds",
    "houses.cost": "What the houses cost",
    "houses.odd": "Where the odd house goes",
    "next": "Where I may land",
    "whatif": "How the odds would move",
    "explain": "How the odds come about",
    "trade": "Judge that trade",
    "winodds": "Who is winning",
    "deals": "Find a deal",
    "build": "What to build",
    "raise": "How to pay",
    "bid": "Whether to buy, and what to bid",
    "jail": "Leave jail or stay",
    "risk": "The danger ahead",
    "coach": "What to do now, and why",
    "review": "Review the game",
    "standings": "The standings",
    "puzzle": "A puzzle",
    "settings": "The settings",
    "help": "What I can do",
    "table": "The live table",
    "game": "The game",
    "game.show": "Show the game",
    "game.owner": "Who owns it",
    "game.player": "What a player has",
    "game.bank": "What the bank has left",
    "game.worth": "Net worth",
    "game.rent": "The rent now",
    "game.sets": "Who is close to a set",
    "game.lift": "What the mortgage comes to",
    "game.repairs": "What repairs would cost",
    "game.roll": "Where each roll leads",
    "game.turn": "Whose turn it is",
    "game.tax": "Which way to pay the tax",
    "game.recorded": "What was recorded",
    "followup": "My last question, changed",
}


def describe(label: str) -> str:
    command, _, topic = label.partition(".")
    if command in ("rule", "tip"):
        return f"Rule: {rulebook()[topic].title}" if command == "rule" else f"Tip: {tips()[topic].title}"
    return _LABELS[label]
