"""/review, /standings and /puzzle."""

import random

import pytest

from monopoly_advisor.analysis import Simulator, decode, encode
from monopoly_advisor.analysis.advice.puzzles import ME, Kind, find_puzzle
from monopoly_advisor.analysis.play import Luck
from monopoly_advisor.bot.reply import User
from tests.helpers import MID_GAME, Channel

ANN, BOB = User("1", "ann"), User("2", "bob")
PARTS = ("luck", "decisions", "corrections")


def story(reply):
    return {each["name"]: each for each in reply.data["story"]}


def adds_up(reply):
    return all(
        sum(map(each.get, PARTS)) == pytest.approx(each["end"] - each["start"]) for each in story(reply).values()
    )


def test_a_whole_game_is_covered_and_its_parts_add_up(say, monkeypatch):
    luck, choices, changes = Luck.shuffled("a"), random.Random(0), 0
    monkeypatch.setattr(Luck, "shuffled", lambda: luck)
    say.ok("/settings starting cash 600, chances off")
    reply = say.ok("/table new me sam jo")
    while not reply.data["winner"]:
        builds = [each for each in reply.choices if " built " in each.line]
        line = f"/game me cash {choices.randrange(300)}" if changes == 30 else (builds or reply.choices)[0].line
        reply, changes = say.ok(line), changes + 1
    review = say.ok(next(each.line for each in reply.choices if each.label.startswith("Review")))
    assert (review.data["changes"], changes > 120, adds_up(review)) == (changes, True, True)
    assert {name: each["end"] for name, each in story(review).items() if each["end"]} == {reply.data["winner"]: 1}
    assert all(abs(sum(each[part] for each in story(review).values())) < 1e-6 for part in PARTS)
    assert story(review)["me"]["corrections"] != 0


def test_a_planted_giveaway_is_the_worst_decision_and_a_rent_is_luck(say):
    say.ok(f"/game {MID_GAME}")
    before = say.ok("/game hat bought baltic").data["code"]
    for line in ("i sold kentucky to dog for $1", "hat 610", "car paid dog 700 rent", "hat bought ventnor"):
        now = say.ok(f"/game {line}").data["code"]
    review = say.ok("/review")
    (worst,) = [each for each in review.data["highlights"] if each["title"] == "Worst decision"]
    assert (worst["player"], worst["change"], "better to refuse" in review.text, adds_up(review)) == (
        "me",
        2,
        True,
        True,
    )
    assert (story(review)["dog"]["luck"] > 0.2, "No rolls were recorded" in review.text) == (True, True)
    opened = say.press(next(each for each in review.buttons if each.label == "Worst decision"))
    assert (opened.data["code"], say.ok("/game").data["code"]) == (before, now)


def test_good_play_and_bad_dice_are_put_down_to_luck(say):
    say.ok("/table new me 400 at just visiting, oranges 3h; sam 100 at just visiting, greens hotels")
    for line in ("rolled 10", "rolled 10", "rolled 5", "buy", "rolled 8", "pass", "pass", "rolled 9"):
        say.ok(f"/game {line}")
    say.ok("/game me went bust to sam")
    me = story(say.ok("/review"))["me"]
    assert (me["start"] > 0.3, me["end"], me["luck"] < -0.25, abs(me["own_decisions"]) < 0.06) == (True, 0, True, True)


def test_houses_that_were_never_built_are_not_called_bad_luck(say):
    say.ok("/table new sam 700 at just visiting, greens 2h; me 1500 at go, oranges")
    say.ok("/game rolled 9")
    review = say.ok("/review")
    assert (story(review)["me"]["own_decisions"] < -0.1, "left houses unbuilt" in review.text) == (True, True)


def test_standings_keep_each_servers_finished_games(tmp_path):
    def play(channel, loser, server="s", players="me 500; bob 500"):
        channel.ok(f"/game new {players}", ANN, server=server)
        channel.ok("/game i am bob", BOB, server=server)
        channel.ok("/game bob bought baltic for 240", BOB, server=server)
        channel.ok(f"/game {loser} went bust to the bank", ANN, server=server)

    def rows(key="players"):
        return [(each["name"], each["games"], each["wins"]) for each in one.ok("/standings", server="s").data[key]]

    one, two, elsewhere = (Channel(tmp_path, name) for name in "123")
    play(one, "bob")
    play(one, "bob")
    play(two, "ann")
    play(elsewhere, "ann", server="t")
    assert rows() == [("ann", 3, 2), ("bob", 3, 1)]
    ann, bob = one.ok("/standings", server="s").data["players"]
    assert (ann["even_share"], ann["loss"], bob["loss"] > 0.01) == (1.5, None, True)
    two.ok("/game undo", ANN, server="s")
    for line in ("/table new me, 1 bot", "/table stop"):
        two.ok(line, ANN, server="s")
    assert (rows(), rows("with_bots")) == ([("ann", 2, 2), ("bob", 2, 0)], [("ann", 1, 1)])
    one.ok("/settings forget confirm", server="s")
    assert (rows(), rows("with_bots")) == ([], [("ann", 1, 1)])
    for channel in (one, two, elsewhere):
        channel.close()


@pytest.mark.parametrize("kind", Kind)
def test_a_puzzle_has_one_answer_well_ahead_and_says_what_the_others_cost(say, kind):
    puzzle = say.ok(f"/puzzle {kind} 5")
    costs = sorted(say.press(choice).data["cost"] for choice in puzzle.choices)
    assert (puzzle.data["kind"], 2 <= len(costs) <= 4, costs[0], costs[1] >= 0.03) == (kind, True, 0, True)
    assert decode(puzzle.data["code"]).names[decode(puzzle.data["code"]).turn] == ME
    assert encode(find_puzzle(5, kind, Simulator(1)).position) == puzzle.data["code"]


def test_the_days_puzzle_is_the_same_everywhere_and_an_old_one_is_not_mistaken_for_it(say, tmp_path):
    other = Channel(tmp_path / "other", "other")
    other.ok("/settings board uk, jackpot on")
    puzzle = say.ok("/puzzle")
    assert other.ok("/puzzle").data["code"] == puzzle.data["code"]
    assert "no longer" in say(puzzle.choices[0].line + "x").headline
    other.close()


def test_a_token_or_a_bot_earns_nobody_elses_record(say):
    say.ok("/game new dog 500; car 500", ANN)
    say.ok("/game i am dog", ANN)
    say.ok("/game car went bust to the bank", ANN)
    say.ok("/game new me 500; dog 500", BOB)
    say.ok("/game me went bust to the bank", BOB)
    say.ok("/table new me 5000 at go, oranges hotels, reds hotels; car 0 at just visiting", ANN)
    say.ok("/table bot car", ANN)
    assert say.ok("/table leave", ANN).data["winner"] == "ann"
    data = say.ok("/standings").data
    assert {each["name"]: each["wins"] for each in data["players"]} == {"ann": 1, "dog": 1, "car": 0, "bob": 0}
    assert [(each["name"], each["wins"]) for each in data["with_bots"]] == [("ann", 0)]


def test_a_review_button_is_for_the_game_that_it_stood_under(say):
    for line in (MID_GAME, "hat 610", "car 3000"):
        say.ok(f"/game {line}")
    button = say.ok("/game end").buttons[0]
    say.ok("/table new me sam")
    assert (say.press(button).data["changes"], say("/puzzle answer 1").status) == (2, "error")


def test_a_review_answers_what_was_asked_and_of_whom(say):
    say.ok(f"/game {MID_GAME}")
    for line in ("i sold kentucky to dog for $1", "car paid dog 300 rent", "hat paid dog 40 rent", "car paid me 9"):
        say.ok(f"/game {line}")
    assert say.ok("who paid the most rent").headline == "Car paid the most rent, $300. Dog collected the most, $340."
    assert say.ok("/review hat's rent").headline == "Hat paid $40 in rent, and collected $0."
    assert say.ok("what was my biggest mistake").headline.startswith("Worst decision: You gave Dog Kentucky")
    assert "no decision of Hat's" in say.ok("/review hat mistakes").headline
    lucky = say.ok("was dog just lucky")
    assert f"Dog's luck came to +{round(100 * story(lucky)['dog']['luck'])} points, the best" in lucky.headline
    assert say.press(lucky.buttons[-1]).headline == lucky.headline


def test_a_puzzle_is_the_same_on_another_board_but_for_the_names(say):
    first = say.ok("/puzzle trade 5")
    say.ok("/settings board uk")
    again = say.ok("/puzzle trade 5")
    assert ("$" in again.text, "£" in again.headline, again.choices[0].line) == (False, True, first.choices[0].line)
    assert say.ok("another one").data["code"] != again.data["code"]
