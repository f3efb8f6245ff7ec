"""The replies of /settings, and its form."""

from dataclasses import asdict, replace

from ...analysis.board import CUSTOM, EDITIONS, Edition, HouseRules, Trading, load_edition
from ...analysis.position import Player, Position
from ..charts import GameBoard
from ..reply import Button, Field, Form, Option, Press, Reply, Table
from ..storage import Settings
from .house_rules import SWITCHES, house_rules
from .phrases import listed, set_name

_OPPOSITES = {"no_auctions": "Auctions", "no_rent_in_jail": "Rent in jail"}


def shown(headline: str, edition: Edition, settings: Settings, *, outranked: bool) -> Reply:
    rules, private = settings.rules, settings.private_advice
    rows = [  # "No auctions off" would be a riddle.
        (_OPPOSITES.get(rule, label), "on" if getattr(rules, rule) != (rule in _OPPOSITES) else "off")
        for rule, label in SWITCHES.items()
    ]
    rows += [("Jackpot seed", edition.money(rules.jackpot_seed))] if rules.jackpot_seed else []
    rows += [("Starting cash", edition.money(rules.starting_cash)), ("Round limit", str(rules.round_limit or "none"))]
    rows += [("Trading", rules.trading.value), ("Advice", "private" if private else "public")]
    rows += [("Chances on the table", "on" if settings.show_chances else "off")]
    return Reply(
        f"{headline} The board is {edition.title}, with {listed(house_rules(edition, rules)) or 'no house rules'}.",
        tables=[Table(("", ""), rows)],
        examples=["/settings board uk, jackpot on, trading seldom"],
        notes=[
            f"Boards: {', '.join(EDITIONS)}.",
            *(["The edition file given at start-up outranks them."] if outranked else []),
        ],
        buttons=[
            Button("Change", "/settings change", Press.OWN),
            Button("Paste your box's names", "/settings box", Press.OWN),
            Button("Upload an edition", "/settings upload", Press.OWN),
        ],
        data={
            "edition": edition.code,
            "house_rules": asdict(rules),
            "private_advice": private,
            "show_chances": settings.show_chances,
        },
    )


def with_the_box(reply: Reply, edition: Edition) -> Reply:
    """An owner's own board is shown in full, so that a slip in their list is seen."""
    if edition.code != CUSTOM:
        return reply
    priced = {deed: f"{edition[deed].name} {edition.money(edition[deed].price)}" for deed in edition.deeds}
    sets = [f"{set_name(group)}: {', '.join(priced[deed] for deed in deeds)}" for group, deeds in edition.sets.items()]
    start = Position(edition, [Player("me", HouseRules().starting_cash)])
    return replace(reply, details=[*sets, f"Go pays {edition.money(edition.salary)}."], chart=GameBoard(start))


def form(edition: Edition, rules: HouseRules) -> Form:
    boards = [Option(code, load_edition(code).title, code == edition.code) for code in EDITIONS]
    boards += [Option(CUSTOM, edition.title, True)] if edition.code == CUSTOM else []
    switches = [Option(rule, label, getattr(rules, rule)) for rule, label in SWITCHES.items()]
    habits = [Option(habit, habit.capitalize(), habit is rules.trading) for habit in Trading]
    limit, cash = str(rules.round_limit or ""), edition.figure(rules.starting_cash)

    def line(board: str, ticked: str, trading: str, new_limit: str, new_cash: str) -> str:
        """Only what was edited is stated, so that nothing that changed while the form was open is put back."""
        parts = [f"board {board}"] if board != edition.code else []
        parts += [
            f"{rule.replace('_', ' ')} {'off' if getattr(rules, rule) else 'on'}"
            for rule in SWITCHES
            if (rule in ticked.split()) != getattr(rules, rule)
        ]
        parts += [f"trading {trading}"] if trading != rules.trading else []
        parts += [f"round limit {new_limit or 'off'}"] if new_limit != limit else []
        parts += [f"starting cash {new_cash}"] if new_cash not in ("", cash) else []
        return f"/settings {', '.join(parts)}"

    fields = [
        Field("Board", required=True, options=boards),
        Field("House rules", options=switches),
        Field("This table trades", required=True, options=habits),
        Field("Round limit", "None, or the rounds until the richest wins", limit),
        Field("Starting cash", "1500", cash),
    ]
    return Form("The table's ways", fields, line)
