"""The replies of /puzzle."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...analysis.advice.puzzles import ME, Answer, Kind, Puzzle
from ...analysis.board import Edition
from ...analysis.play import events as e
from ...analysis.position import encode
from ..charts import GameBoard
from ..reply import Button, Press, Reply
from .offers import sets_made
from .phrases import buildings, counted, goods, holdings, listed, ordinal, percent, points, proper, sentence, set_name
from .view import View


@dataclass(frozen=True)
class Posed:
    """`query` asks for it again, and `check` tells it from any other. Like `code`, they suit any board."""

    puzzle: Puzzle
    query: str
    is_the_days: bool
    code: str
    check: str = ""

    @classmethod
    def of(cls, puzzle: Puzzle, query: str, is_the_days: bool) -> "Posed":
        posed = cls(puzzle, query, is_the_days, encode(puzzle.position))
        labels = [posed.label(answer) for answer in puzzle.chances]
        return replace(posed, check=f"p{zlib.crc32(f'{posed.code} {labels}'.encode()):08x}")

    @property
    def view(self) -> View:
        return View(self.puzzle.position, ME)

    def on(self, edition: Edition) -> "Posed":
        """Under the names and the money of a board that has the same figures."""
        return replace(self, puzzle=replace(self.puzzle, position=replace(self.puzzle.position, edition=edition)))

    def label(self, answer: Answer) -> str:
        edition, last = self.puzzle.position.edition, answer[-1] if answer else None
        if isinstance(last, e.Built) and (group := edition[min(last.levels)].group):
            built = buildings(map(self.puzzle.outcomes[answer].position[ME].level, edition.sets[group]))
            borrows = any(isinstance(each, e.Mortgaged) for each in answer)
            return f"{set_name(group)}: {built}{', by mortgaging' if borrows else ''}"
        if isinstance(last, e.Bought):
            return "Bid on" if last.player == ME else "Drop out"
        labels = {
            e.Traded: "Accept",
            e.Refused: "Refuse",
            e.StayedInJail: "Stay, and roll",
            e.PaidBail: "Pay, and leave",
        }
        return labels.get(type(last), "Build nothing") if last else "Build nothing"


def question(posed: Posed, answers: Sequence[int]) -> Reply:
    puzzle, position, options = posed.puzzle, posed.puzzle.position, list(posed.puzzle.chances)
    right = sum(options[answer - 1] == puzzle.best for answer in answers)
    tally = (
        f"{counted(len(answers), 'answer')} so far, {right} of them the best."
        if answers
        else "Answer with a button, in private."
    )
    return Reply(
        _asked(posed),
        details=[f"{posed.view.short(each.name)}: {holdings(position.edition, each)}" for each in position.players],
        chart=GameBoard(position),
        notes=["The day's puzzle." if posed.is_the_days else f"Puzzle {posed.query}.", tally],
        buttons=[
            Button(posed.label(answer), f"/puzzle {posed.query} answer {number} to {posed.check}", Press.VOTE)
            for number, answer in enumerate(options, 1)
        ],
        data={"code": posed.code, "kind": puzzle.kind.value, "answered": len(answers)},
    )


def _asked(posed: Posed) -> str:
    puzzle = posed.puzzle
    edition, me = puzzle.position.edition, puzzle.position[ME]
    means = f"You have {edition.money(me.cash)}"
    if puzzle.kind is Kind.BUILD:
        return f"{means}, and are on {edition[me.square].short}. What do you build before you roll?"
    match [event for answer in puzzle.chances for event in answer]:
        case [_, e.Traded(trade)]:
            (rival,) = set(trade.parties) - {ME}
            given, got = (listed(goods(edition, trade, *sides)) for sides in ((rival, ME), (ME, rival)))
            return f"{proper(rival)} offers you {given} for {got}. {means}. Do you take it?"
        case [e.Bought(rival, deeds, int(price)), _]:
            deed = edition[min(deeds)]
            bid = (
                f"{deed.name} (list {edition.money(deed.price)}) will go to {proper(rival)} for {edition.money(price)}"
            )
            return f"At auction, {bid}, unless you pay that. {means}. Do you?"
    return f"You are in jail, on the {ordinal(me.jail_turn)} turn. {means}. Do you pay to leave?"


def _why(posed: Posed) -> str:
    """What sets the best answer apart, in facts that can be seen on the board."""
    puzzle, view, position = posed.puzzle, posed.view, posed.puzzle.position
    money, bold = position.edition.money, puzzle.best if puzzle.kind is Kind.BUILD else list(puzzle.chances)[-1]
    after = puzzle.outcomes[bold].position
    match bold[-1]:
        case e.Traded(trade):
            purses = listed(f"{view.you(name)} {money(after[name].cash)}" for name in trade.parties)
            return f"With the deal, {sets_made(view, trade)}. It leaves {purses} in cash."
        case e.Built(_, levels):
            rent = max(map(after.rent, position.edition.set_of(min(levels))))
            return f"That takes your top rent there to {money(rent)}, and leaves you {money(after[ME].cash)}."
        case e.Bought(_, deeds):
            members = position.edition.set_of(min(deeds))
            holders = {owner.name for deed in members if (owner := position.owner(deed))}
            role = "completes no set for anyone" if len(holders) > 1 else f"completes {view.your(min(holders))} set"
            paying = "Paying takes mortgages, and" if after[ME].mortgaged != position[ME].mortgaged else "Paying"
            return f"The deed {role}. {paying} leaves you {money(after[ME].cash)}. Drop out, and a rival pays instead."
    rents = [position.rent(deed) for each in position.players if each.name != ME for deed in each.levels]
    unsold = sum(not position.owner(deed) for deed in position.edition.deeds)
    danger = f"rivals' houses charge up to {money(max(rents))}" if rents else "no rival has a house yet"
    return f"Outside, {counted(unsold, 'deed') if unsold else 'nothing'} can still be bought, and {danger}."


def verdict(posed: Posed, number: int, first: int, tallied: Reply) -> Reply:
    """`first` is the answer of this person's that was counted."""
    puzzle, options = posed.puzzle, list(posed.puzzle.chances)
    chosen, best = options[number - 1], posed.label(puzzle.best)
    as_shown = round(puzzle.chances[puzzle.best].value, 2) - round(puzzle.chances[chosen].value, 2)
    headline = (
        f"Right. “{best}” is best." if chosen == puzzle.best else f"That costs {points(as_shown)}. “{best}” is best."
    )
    ranked = sorted(options, key=puzzle.cost)
    chances = listed(f"{percent(puzzle.chances[each].value)} for “{posed.label(each)}”" for each in ranked)
    code = encode(puzzle.position)
    return Reply(
        headline,
        details=[_why(posed), sentence(f"your chance to win is {chances}.")],
        notes=[] if first == number else ["Only your first answer is counted."],
        buttons=[
            Button("Another puzzle", "/puzzle another", Press.OWN),
            Button("Coach me on it", f"/coach {posed.view.writer.name(ME)} | {code}"),
        ],
        data={"code": posed.code, "cost": puzzle.cost(chosen), "best": options.index(puzzle.best) + 1},
        tally=tallied,
    )
