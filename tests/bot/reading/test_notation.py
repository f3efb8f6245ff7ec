"""Whatever the bot writes reads back the same, whatever the players and squares are called, and with no model."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monopoly_advisor.analysis import (
    HouseRules,
    IllegalError,
    Player,
    Position,
    decode,
    encode,
    load_edition,
    read_edition,
)
from monopoly_advisor.analysis.board import EDITIONS
from monopoly_advisor.analysis.play import Game, apply
from monopoly_advisor.bot.commands import bestset, haggling, risk
from monopoly_advisor.bot.reading.exact.writer import Writer
from monopoly_advisor.bot.reading.loose import clauses
from monopoly_advisor.bot.reading.meaning import Role
from monopoly_advisor.bot.reading.nouns.tokens import tidy
from monopoly_advisor.bot.reading.nouns.words import Buildings, Unit
from monopoly_advisor.bot.reading.query import Proposal, Query, Variant
from monopoly_advisor.bot.reading.questions import Asked, read_question
from monopoly_advisor.bot.reading.scope import Scope, Sheet
from monopoly_advisor.bot.reading.updates import read_update, write_events
from monopoly_advisor.bot.wording.receipt import Receipt
from tests.board import fresh, mid_game
from tests.events import any_event, any_trade

AWKWARD = [
    "a",
    "to",
    "paid",
    "go",
    "london",
    "de andre",
    "baltic",
    "red",
    "500",
    "o'neil",
    'x "y"',
    "李",
    "प्रिया",
    "i",
    ";",
    "bank",
]
ODD_BOX = read_edition(
    b'version = 1\nextends = "us"\n[squares]\n'
    b'1 = "Paid"\n3 = "Dog"\n5 = "200"\n6 = "To; For"\n8 = "Reds"\n9 = "2 Houses"'
)
BOARDS = st.sampled_from([*map(load_edition, EDITIONS), ODD_BOX, ODD_BOX])
NAMES = st.lists(st.sampled_from(["me", "dog", "sam", "car", *AWKWARD]), min_size=4, max_size=4, unique=True)


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    monkeypatch.setattr(clauses, "read_clauses", None)


@st.composite
def scopes(draw):
    rules = HouseRules(jackpot=draw(st.booleans()))
    position = mid_game(draw(st.integers(0, 10**6)), draw(st.integers(0, 150)), fresh(4, draw(BOARDS), rules))
    names = draw(st.just(["me", "dog", "sam", "car"]) | NAMES)
    players = [replace(player, name=name) for player, name in zip(position.players, names, strict=False)]
    return Scope(position.edition, rules, Sheet(Game(replace(position, players=players))))


@settings(max_examples=150)
@given(scopes(), st.data())
def test_events_read_back_the_same_and_their_receipt_tells_of_every_change(scope, data):
    for event in data.draw(st.lists(any_event(scope.position, ["zed", *AWKWARD]), min_size=6, max_size=6)):
        try:
            game, effects = apply(scope.sheet.game, event)
        except IllegalError:
            continue
        heard = read_update(tidy(write_events([event], scope)), scope)
        assert (heard.question, heard.updates[0].sheet.game if heard.updates else scope.sheet.game) == (None, game)
        receipt = Receipt(effects)
        assert untold(effects, f"{receipt.story} {receipt.figures}".lower()) == []


def untold(effects, text):
    before, after, edition = effects[0].before, effects[-1].after, effects[0].before.edition
    facts = [edition.money(after.pot)] if after.pot != before.pot else []
    for new in after.players:
        old = before[new.name] if new.name in before.names else Player(new.name, -1)
        facts += [edition.money(new.cash)] if new.cash != old.cash else []
        facts += ["jail"] if (new.jail_turn, new.jail_cards) != (old.jail_turn, old.jail_cards) else []
        facts += [edition[new.square].short] if new.square not in (old.square, 10, 40) else []
        for deed in (new.deeds ^ old.deeds) | (new.mortgaged ^ old.mortgaged):
            facts += [] if edition[deed].name.lower() in text else [edition[deed].short]
        for street in new.deeds & old.deeds:
            if new.level(street) != old.level(street) and edition[street].group.label not in text:
                facts.append(edition[street].short)
    return [fact for fact in facts if fact.lower() not in text]


@given(scopes(), st.data())
def test_questions_read_back_the_same(scope, data):
    position, variant = scope.position, Variant(scope.edition)
    name, group = data.draw(st.sampled_from(position.names)), data.draw(st.sampled_from(list(scope.edition.sets)))
    built, deed = Buildings.of(data.draw(st.integers(0, 4))), data.draw(st.sampled_from(scope.edition.deeds))
    deal = data.draw(any_trade(position, name))
    queries = {
        haggling: Query(variant, proposal=Proposal(deal)),
        risk: Query(variant, players=(name,), start=deed, amounts={Role.CASH: 70}, counts={Unit.TURNS: 2}),
        bestset: Query(variant, sets=(group,), squares=(deed,), buildings=(built,), built_on={group: built}),
    }
    for command, query in queries.items():
        if command is not haggling or all(deal.given_by(each) <= position[each].deeds for each in deal.parties):
            asked = Asked(query, scope)
            assert read_question(tidy(asked.write()), scope, command.WANTS, "").key == asked.key


@given(st.integers(0, 10**6), st.integers(0, 150), st.integers(2, 8), st.sampled_from(EDITIONS))
def test_a_position_survives_its_code_and_its_text(number, turns, players, code):
    position = replace(mid_game(number, turns, fresh(players, load_edition(code))), turn=0)
    writer = Writer(position.edition)
    entries = [
        ", ".join(
            [f"{p.name}: {p.cash}", writer.place(p.square), *[f"turn {p.jail_turn}"] * p.in_jail, *writer.holdings(p)]
        )
        for p in position.players
    ]
    assert decode(encode(position)) == position
    assert read_update(tidy("; ".join(entries)), Scope(position.edition)).updates[0].sheet.position == position


def test_any_name_survives_a_code():
    position = Position(load_edition(), [Player(name) for name in AWKWARD[-8:]])
    assert decode(encode(position)) == position
