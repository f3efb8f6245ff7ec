"""The commands that need no game."""

import io

import pytest
from PIL import Image

from monopoly_advisor.bot.charts import render
from monopoly_advisor.bot.commands import COMMANDS
from monopoly_advisor.bot.reply import TABLE_WIDTH
from monopoly_advisor.bot.wording.rule import rulebook


def test_bestset(say):
    data = say.ok("/bestset orange 3 houses").data
    assert (data["level"], data["focus"], len(data["sets"])) == (3, ["orange"], 10)
    assert data["sets"][0] == {
        "set": "orange",
        "levels": [3, 3, 3],
        "cost": 1460,
        "income_per_roll": pytest.approx(50.02, abs=0.005),
        "payback_rolls": pytest.approx(29.2, abs=0.05),
    }
    assert say.ok("/bestset").data["sets"] == data["sets"]


def test_a_budget_ranks_by_the_income_that_it_buys(say):
    sets = say.ok("/bestset $600 to build, 3 opponents").data["sets"]
    assert (sets[0]["set"], sets[0]["levels"], sets[0]["cost"]) == ("light_blue", [4, 4, 4], 600)


def test_odds(say):
    squares = say.ok("/odds stay in jail, per turn").data["squares"]
    assert [square["index"] for square in squares] == list(range(41))
    assert squares[40]["probability"] == pytest.approx(0.093855, abs=1e-6)
    assert sum(square["landings_per_turn"] for square in squares) == pytest.approx(1.1658963640)


def test_property(say):
    assert len(say.ok("/property boardwalk").data["income_per_roll"]) == 7
    assert say.ok("/property b&o").data["income_per_roll"][0] == pytest.approx(0.8538, abs=5e-5)
    assert say.ok("/property hotels by return").data["deeds"][0]["index"] == 19


def test_next(say):
    assert say.ok("/next from st charles 1 turn oranges").data["hit"] == pytest.approx(0.433960, abs=5e-7)
    gif = Image.open(io.BytesIO(render(say.ok("/next from go 3 rolls").chart).content))
    assert (gif.format, gif.n_frames) == ("GIF", 3)


def test_what_if_words_work_in_other_commands(say):
    words = "no doubles, remove one nearest railroad"
    illinois = say.ok(f"/whatif {words}").data["squares"][24]["probability"]
    assert round(illinois, 3) == 0.032
    assert say.ok(f"/property illinois, {words}").data["income_per_roll"][0] == pytest.approx(20 * illinois)
    assert say.ok(f"/next 200 rolls, {words}").data["squares"][24]["probability"] == pytest.approx(illinois)
    for command in ("/bestset", "/houses green"):
        assert say.ok(f"{command} {words}").data != say.ok(command).data


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("/property uk mayfair", "Mayfair"),
        ("/property Rue de la Paix fr", "Rue de la Paix"),
        ("/property de SCHLOSSALLEE", "Schlossallee"),
        ("/property es lavapies", "Plaza Lavapiés"),
        ("/property uk classic old kent", "Old Kent Road"),
        ("/property show us boardwalk", "Boardwalk"),
    ],
)
def test_editions(say, line, name):
    assert say.ok(line).headline.startswith(name)


def test_another_editions_name_is_offered(say):
    reply = say("/property mayfair")
    assert reply.status == "ambiguous"
    assert [say.ok(button.line).headline.split()[0] for button in reply.buttons] == ["Boardwalk", "Mayfair"]


def test_a_typo_is_mended_and_a_stray_word_is_named(say):
    reply = say.ok("/bestset red vs yllw xyzzy 2 houses")
    assert (reply.data["focus"], "“yllw”" in reply.text, "“xyzzy”" in reply.text) == (["red", "yellow"], True, True)


@pytest.mark.parametrize(
    "line",
    [
        "/next 201 rolls",
        "/whatif add advance to square 7 to chance",
        "/whatif remove 3 nearest railroad",
        "/houses railroads",
        "/property reading hotel",
        "/bestset 40 houses",
        "/bestset $10",
        "/nope",
        "/odds " + "go " * 700,
    ],
    ids=lambda line: line[:30],
)
def test_refusals(say, line):
    assert say(line).status == "error"


@pytest.mark.parametrize(
    ("line", "limit"),
    [("/winodds | " + "🟧" * 1900, "600 words"), ("/game " + "dog paid me 1\n" * 81, "80 lines")],
    ids=["marks", "lines"],
)
def test_a_refusal_names_the_limit_that_was_passed(say, line, limit):
    assert limit in say(line).headline


def test_a_trade_on_paper_gives_no_win_chances(say):
    data = say.ok("/trade my kentucky + $150 for dog's tennessee").data
    me = data["sides"][0]
    assert (me["price_given"], me["price_got"], me["sets"][0]["cost"], "players" in data) == (370, 180, 1460, False)


@pytest.mark.parametrize("code", ["us", "de", "fr", "es", "nl"])
@pytest.mark.parametrize(
    "name", ["bestset", "odds", "property", "houses", "next", "whatif", "explain", "rule", "trade"]
)
def test_every_table_fits_a_phone_and_every_button_works(say, name, code):
    say.ok(f"/settings board {code}")
    for query in ["", *(example for example in COMMANDS[name].examples if code == "us" and "|" not in example)]:
        reply = say.ok(f"/{name} {query}")
        for each in [reply, *(say.ok(button.line) for button in reply.buttons if code == "us" or name != "trade")]:
            assert all(len(line) <= TABLE_WIDTH for table in each.tables for line in table.lines())


def test_every_rule_is_found_by_its_topic(say):
    assert [say.ok(f"/rule {topic.replace('_', ' ')}").data["topic"] for topic in rulebook()] == list(rulebook())


def test_building_beside_a_mortgage_finds_the_rule_on_building(say):
    assert say.ok("can i build houses if one of the set is mortgaged").data["topic"] == "whole_set"


def test_the_house_rule_stands_beside_the_official_one(say):
    say.ok("/settings jackpot on 500")
    data = say.ok("/rule what happens on free parking").data
    assert ("Nothing happens" in data["official"], "$500" in data["house_rule"]) == (True, True)
