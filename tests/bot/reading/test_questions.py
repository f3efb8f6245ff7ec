"""Plain questions, follow-ups, facts, rules and tips."""

import json
import re
from itertools import pairwise

import pytest

from benchmarks.reading import BLIND, Table
from monopoly_advisor.bot.attempts import TOPICS
from monopoly_advisor.bot.commands import SAMPLE_GAME
from monopoly_advisor.bot.reading.loose.labelled import FOLDER, fingerprint
from monopoly_advisor.bot.reading.loose.model import model
from monopoly_advisor.bot.reply import Reply, User
from monopoly_advisor.bot.wording.rule import rulebook
from monopoly_advisor.bot.wording.tip import figures, tips
from tests import DATA
from tests.board import INDIANA, KENTUCKY, TENNESSEE

FORUM = (DATA / "questions.txt").read_text(encoding="utf-8").splitlines()
ANSWERS = [
    *("trade", "tip.stalemate", "trade", "tip.set_for_cash", "tip.deed_value", "tip.when_to_trade", "bestset", "odds"),
    *("bestset tip.which_set", "tip.which_set", "houses", "tip.mortgage_to_build rule.whole_set", "tip.three_houses"),
    *("tip.cash_reserve", "houses", "tip.auctions", "tip.buy_everything tip.blocking", "rule.no_bids", "tip.jail"),
    *("tip.jail_card", "rule.rent_in_jail", "rule.pay_everyone", "tip.lift_first", "rule.bail_outs", "tip.shortage"),
    *("rule.last_houses", "tip.hotel_trap", "tip.immunity", "tip.immunity", "tip.game_length", "rule.endless_games"),
]


@pytest.mark.parametrize(("question", "wanted"), list(zip(FORUM, ANSWERS, strict=True)))
def test_what_real_players_ask(say, question, wanted):
    reply = say(question)
    if "purples" in question:  # They are the browns on older boards, and the pinks to some.
        reply = say.press(reply.buttons[0])
    assert reply.status == "ok"
    assert ".".join(filter(None, [reply.command, reply.data.get("topic")])) in wanted.split()


def test_no_button_that_is_offered_leads_to_a_refusal():
    blind = map(json.loads, (BLIND / "questions.jsonl").read_text(encoding="utf-8").splitlines())
    table, pressed, refused = Table(), 0, []
    for name, line in [*((case["table"], case["line"]) for case in blind), *((None, each) for each in FORUM)]:
        table.lay(name)
        for button in table.say(line).outcome.buttons:
            table.lay(name)
            outcome, pressed = table.say(button.line).outcome, pressed + 1
            refused += [(line, button.line)] if isinstance(outcome, Reply) and outcome.status == "error" else []
    assert (refused, pressed > 300) == ([], True)


@pytest.mark.parametrize(
    ("follow_up", "mine", "theirs"),
    [
        ("make it 200", ([KENTUCKY], 200), ([TENNESSEE], 0)),
        ("without the cash?", ([KENTUCKY], 0), ([TENNESSEE], 0)),
        ("and if he adds indiana", ([KENTUCKY], 150), ([TENNESSEE, INDIANA], 0)),
        ("what if he adds 100", ([KENTUCKY], 50), ([TENNESSEE], 0)),
    ],
)
def test_a_follow_up_changes_the_last_trade(say, follow_up, mine, theirs):
    say.ok("/trade my kentucky + $150 for dog's tennessee")
    sides = {each["from"]: (each["squares"], each["cash"]) for each in say.ok(follow_up).data["transfers"]}
    assert sides == {"me": mine, "dog": theirs}


def test_follow_ups_build_on_each_other_and_are_each_askers_own(say):
    ann = User("1", "Ann")
    say.ok("/bestset orange 3 houses")
    say.ok("/property boardwalk", ann)
    say.ok("and with hotels?")
    data = say.ok("what about the reds").data
    assert (data["focus"], data["level"]) == (["red"], 5)
    assert say.ok("and with hotels?", ann).data["index"] == 39


def test_anothers_advice_is_never_followed_up(say):
    say.ok("/trade my kentucky for dog's tennessee", User("1", "Ann"))
    assert "transfers" not in say("what if he adds 100").data


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("who owns illinois?", "Dog has Illinois"),
        ("what's left in the bank?", "19 deeds left, and 26 houses"),
        ("what is dog's net worth", "$1,240"),
        ("how much is the rent on vermont right now?", "$90"),
        ("what would 2 houses on each green cost?", "$1,200"),
        ("which orange gets the odd house?", "New York"),
        ("who is close to a set?", "Car has light blue. One deed short"),
        ("what would mortgaging reading raise?", "$100"),
        ("what would the street repairs card cost car?", "$150 from Chance or $240 from Community Chest"),
        ("where do i end up if i roll an 8?", "Vermont Avenue, for $90 to Car"),
        ("should i pay the 200 or 10% for income tax?", "$150"),
    ],
)
def test_plain_facts(say, question, words):
    say.ok(f"/game {SAMPLE_GAME}")
    assert words in say.ok(question).headline


def test_a_position_in_prose_leaves_the_channels_game_alone(say):
    code = say.ok(f"/game {SAMPLE_GAME}").data["code"]
    reply = say.ok("I have pinks and $1200, hat has greens and $200. Who wins?")
    assert ([each["name"] for each in reply.data["players"]], say.ok("/game").data["code"]) == (["me", "hat"], code)


def test_a_general_answer_in_a_game_has_a_button_for_it(say):
    assert say.ok("/tip jail").buttons[0].label != "For this position"
    say.ok("/game me 500 in jail; dog 500")
    assert say.press(say.ok("/tip jail").buttons[0]).command == "jail"


def test_a_number_is_never_given_a_meaning_by_default(say):
    say.ok("/game me 900 oranges; dog 900")
    assert [button.label for button in say("/build 200").buttons] == ["To keep", "To spend", "Cash in hand"]


def test_a_question_back_offers_only_what_works(say):
    assert [button.label for button in say("/next 30").buttons] == ["30 rolls", "30 turns"]
    assert (say("/next 300").status, list(say("/next 300").buttons)) == ("error", [])


def test_where_a_token_will_be_starts_from_the_player_named_and_counts_the_owners_deeds(say):
    say.ok("/game me 900 at go, reading; sam 900 at pacific")
    assert say.ok("/next sam my railroads 2 turns").data == say.ok("/next from pacific reading 2 turns").data


def test_a_rule_says_where_the_ruling_is_ours_and_offers_its_neighbours(say):
    reply = say.ok("/rule no bids")
    assert ("silent" in reply.text, say.press(reply.buttons[0]).data["topic"]) == (True, "auctions")


@pytest.mark.parametrize("topic", tips())
def test_a_tip_has_no_typed_figure_and_its_figures_bear_it_out(say, topic):
    tip = tips()[topic]
    words = " ".join([tip.advice, *tip.why])
    assert (bool(re.search(r"{\w+:", words)), re.findall(r"\d", re.sub(r"{.*?}", "", words))) == (True, [])
    assert all(figures()[topic][low] < figures()[topic][high] for run in tip.rising for low, high in pairwise(run))
    assert say.ok(f"/tip {topic}").data["topic"] == topic


def test_the_models_know_every_topic_and_are_not_stale():
    topics = {"rule": rulebook(), "tip": tips(), **TOPICS}
    named = {f"{command}.{topic}" for command, each in topics.items() for topic in each}
    assert {label for label in model("route").labels if "." in label} == named
    assert (FOLDER.parent / "models" / "fingerprint.txt").read_text().strip() == fingerprint(), "Run make train."
