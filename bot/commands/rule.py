"""/rule: the official rule, and this table's house rule."""

from ...analysis.board import Edition, HouseRules
from ..reading.errors import AmbiguousError, Reading, ReadingError
from ..reading.rulebook import Rule, best_rules, rulebook
from ..reading.spelling import nearest
from ..reply import Button, Press, Reply
from .ask import Ask
from .wording import house_rules, listed

OFTEN_ASKED = ("rent_in_jail", "free_parking", "auctions", "house_shortage", "even_building")


def run(ask: Ask) -> Reply:
    channel = ask.channel()
    stems = {stem for rule in rulebook().values() for cue in rule.cues for stem in cue.replace("|", " ").split()}
    reader = ask.board_reader(spared=[word for topic in rulebook() for word in topic.split("_")])
    words = [token.word for token in reader.tokens if token.word[0].isalnum()]
    if not words:
        ours = house_rules(channel.edition, channel.settings.rules)
        return Reply(
            f"Ask about any of {len(rulebook())} rules in your own words.",
            details=[
                "; ".join(rule.title for rule in rulebook().values()) + ".",
                f"House rules here: {listed(ours) or 'none'}.",
            ],
            buttons=[_button(rulebook()[topic]) for topic in OFTEN_ASKED],
            data={"topics": list(rulebook())},
        )
    found = best_rules(words)
    if not found:
        close = best_rules([(nearest(word, stems) or word).rstrip("$") if len(word) > 4 else word for word in words])
        readings = [Reading(rule.title, rule.topic.replace("_", " ")) for rule in close[:3]]
        raise ReadingError("I have no rule about that. Send /rule on its own for the list.", readings)
    if len(found) > 1:
        raise AmbiguousError(
            "Which rule do you mean?", [Reading(rule.title, rule.topic.replace("_", " ")) for rule in found[:5]]
        )
    (rule,) = found
    here = _at_this_table(rule, channel.edition, channel.settings.rules)
    official = rule.official.replace("$", channel.edition.currency)
    return Reply(
        f"{rule.title}. " + (f"At this table, {here}" if here else official),
        details=[f"Officially: {official}"] if here else ["This table plays it by the book."] * bool(rule.house),
        notes=[*reader.all_notes(), "The official US rules."],
        data={"topic": rule.topic, "official": official, "house_rule": here},
    )


def _button(rule: Rule) -> Button:
    return Button(rule.title, f"/rule {rule.topic.replace('_', ' ')}", Press.ANSWER)


def _at_this_table(rule: Rule, edition: Edition, rules: HouseRules) -> str | None:
    if not rule.house or getattr(rules, rule.house) == getattr(HouseRules(), rule.house):
        return None
    seed = f", which starts at {edition.money(rules.jackpot_seed)}," if rules.jackpot_seed else ""
    return {
        "jackpot": f"taxes and fines go to a pot{seed} that is won by landing there.",
        "double_go": f"landing on Go pays {edition.money(2 * edition.salary)}.",
        "no_auctions": "a declined deed stays with the bank.",
        "no_rent_in_jail": "a jailed owner collects nothing.",
        "unlimited_houses": "the bank never runs out.",
        "uneven_building": "any street of a set may be built first.",
        "starting_cash": f"each player starts with {edition.money(rules.starting_cash)}.",
    }[rule.house]
