"""The replies of /settings."""

from dataclasses import asdict

from ...analysis.board import EDITIONS, Edition, HouseRules
from ..reply import Button, Press, Reply, Table
from .phrases import house_rules, listed


def shown(headline: str, edition: Edition, rules: HouseRules, *, private: bool, outranked: bool) -> Reply:
    switches = {
        "Jackpot": rules.jackpot,
        "Double Go": rules.double_go,
        "Auctions": not rules.no_auctions,
        "Rent in jail": not rules.no_rent_in_jail,
        "Unlimited houses": rules.unlimited_houses,
        "Uneven building": rules.uneven_building,
    }
    rows = [(name, "on" if on else "off") for name, on in switches.items()]
    rows += [("Jackpot seed", edition.money(rules.jackpot_seed))] * bool(rules.jackpot_seed)
    rows += [("Starting cash", edition.money(rules.starting_cash)), ("Advice", "private" if private else "public")]
    return Reply(
        f"{headline} The board is {edition.title}, with {listed(house_rules(edition, rules)) or 'no house rules'}.",
        tables=[Table(("", ""), rows)],
        examples=["/settings board uk, jackpot on, auctions off"],
        notes=[f"Boards: {', '.join(EDITIONS)}."] + ["The edition file given at start-up outranks them."] * outranked,
        buttons=[Button("Upload an edition", "/settings upload", Press.OWN)],
        data={"edition": edition.code, "house_rules": asdict(rules), "private_advice": private},
    )
