"""Which deeds some words mean, and what is said of them: "oranges 3h", "3 houses on reds", "short line (m)"."""

from collections.abc import Collection, Iterable, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace

from ....analysis.board import HOTEL, SQUARES, Card, Effect, Group, load_edition
from ..errors import ReadingError
from ..meaning import Role, Statement
from ..nouns.terms import Term
from ..nouns.words import Buildings, Deeds, Named, Word
from .trial import Trial

_ONTO = frozenset("on onto across for to at in from off over".split())
_FILLERS = ("the", "MY", "HIS", "HER", "each", "of", "both", "up")


@dataclass
class Mention:
    """Deeds named together. `sign` is that of buildings written as "+2 houses" or "-1 house"."""

    picks: list[Deeds]
    built: Buildings | None = None
    sign: int = 0
    mortgaged: bool | None = None
    taken: bool = False  # From whoever has them now.


def mentions(trial: Trial, statement: Statement, *roles: Role, totals: bool = False) -> list[Mention]:
    """A remark belongs to the deeds before it, unless a comma or an "on" leads it to those after.

    With `totals`, buildings that are followed by others before any deed are a mention of their own.
    """
    words, found = statement.words, list[Mention]()
    picks, buildings = {*statement.nouns(Deeds, *roles)}, {*statement.nouns(Buildings)}
    last_pick = max((pick.start for pick in picks), default=-1)
    marks = {
        each.span().start: (term is Term.MORTGAGED, each.span().stop)
        for term in (Term.MORTGAGED, Term.UNMORTGAGED)
        for each in statement.phrase.find(term.pattern)
    }
    waiting, at = Mention([]), 0
    while at < len(words):
        word, before = words[at], words[at - 1].text if at else ""
        if isinstance(word, Deeds) and word in picks:
            carried = waiting.built and (not waiting.picks or _same_set(trial, waiting.picks[-1], word))
            if carried and waiting.picks:
                found[-1].picks.append(word)
            else:
                found.append(replace(waiting, picks=[word], built=waiting.built if carried else None))
            waiting = Mention(found[-1].picks, waiting.built, waiting.sign) if carried else Mention([])
        elif isinstance(word, Buildings) and word in buildings:
            sign = {"+": 1, "-": -1}.get(before, 0) if at and words[at - 1].end == word.start else 0
            word = replace(word, each=word.each or (statement.says(Term.EACH) and not trial.exact))
            if found and not found[-1].built and not leads_to_deeds(words[at + 1 : at + 6]):
                _share_buildings(trial, found, word, sign, words)
            elif found and found[-1].built and last_pick < word.start:
                found[-1].built = word  # "up from 2 houses to 3"
            else:
                found += [waiting] if waiting.built and not waiting.picks and totals else []
                waiting = Mention([], word, sign, waiting.mortgaged)
        elif at in marks:
            mark, at = marks[at][0], marks[at][1] - 1
            leads_on = before in (",", "and", "+", "for", "a", "MY", "HIS", "HER", "'s")
            if found and not (leads_on and last_pick > word.start):
                for each in found[-{"both": 2, "all": len(found), "are": len(found)}.get(before, 1) :]:
                    each.mortgaged = mark
            else:
                waiting = Mention([], waiting.built, waiting.sign, mark)
        elif word.text == "taken" and found:
            found[-1].taken = True
        at += 1
    return [*found, waiting] if waiting.built and not waiting.picks else found


def leads_to_deeds(following: Sequence[Word]) -> bool:
    words = [word.text for word in following if word.text not in _FILLERS]
    return len(words) > 1 and words[0] in _ONTO and words[1] in ("DEED", "SET", "SETS")


def _same_set(trial: Trial, one: Deeds, other: Deeds) -> bool:
    groups = [{trial.edition[pool[0]].group for pool in pick.pools if pool} for pick in (one, other)]
    return bool(groups[0] & groups[1])


def _share_buildings(trial: Trial, found: list[Mention], built: Buildings, sign: int, words: Sequence[Word]) -> None:
    """Streets of one set that are listed together share them. After commas, "1 house" is the last street's alone."""
    alone = built.count < 2 and not built.each and any(word.text == "," for word in words)
    while not alone and len(found) > 1 and not found[-2].built:
        if not _same_set(trial, found[-2].picks[0], found[-1].picks[0]):
            break
        last = found.pop()
        found[-1].picks += last.picks
    found[-1].built, found[-1].sign = built, sign


def settle(
    trial: Trial, pick: Deeds, available: AbstractSet[int] | None = None, receiver_has: AbstractSet[int] = frozenset()
) -> frozenset[int]:
    """The reading that fits. Deeds named outright are returned even if they are not available."""
    edition = trial.edition
    readings = pick.readings(available, receiver_has) or pick.readings(None, receiver_has) or pick.readings()
    if not readings:
        raise ReadingError(f"“{pick.typed}” leaves no deed.")
    options = {" + ".join(edition[deed].short for deed in sorted(deeds)): deeds for deeds in readings}
    deeds = trial.choices.choose(f"Which do you mean by “{pick.typed}”?", options)
    if pick.foreign:
        other, square, trial.foreign = load_edition(pick.foreign), min(deeds), pick.foreign
        trial.doubts.append(
            f"{other[square].name} is on the {other.title} board. On this one, that square is {edition[square].name}."
        )
    elif len(readings) == 1 and readings != pick.readings():
        trial.notes.append(f"Took “{pick.typed}” as {' + '.join(edition[deed].name for deed in sorted(deeds))}.")
    return deeds


def settle_all(
    trial: Trial, picks: Iterable[Deeds], available: AbstractSet[int] | None, own: AbstractSet[int] = frozenset()
) -> frozenset[int]:
    return frozenset[int]().union(*(settle(trial, pick, available, own) for pick in picks))


def owner_of(trial: Trial, picks: Sequence[Deeds]) -> str | None:
    players = trial.game.position.players if trial.game and picks else ()
    owners = [player.name for player in players if all(pick.readings(player.deeds) for pick in picks)]
    return owners[0] if len(owners) == 1 else None


def one_square(trial: Trial, named: Named, near: int = 0) -> int:
    """Of squares that share a name, the first that a token at `near` comes to is offered first."""
    squares = named.squares
    if isinstance(named, Deeds) and named.foreign:
        settle(trial, named)
    names = [trial.edition[square].name for square in squares]
    options = {
        name if names.count(name) == 1 else f"{name} (square {square})": square
        for square, name in sorted(zip(squares, names, strict=True), key=lambda each: (each[0] - near) % SQUARES)
    }
    return trial.choices.choose(f"Which do you mean by “{named.typed}”?", options)


def nearest_card(trial: Trial, kind: Deeds) -> Card:
    groups = {trial.edition[square].group for square in kind.squares}
    if groups not in ({Group.RAILROAD}, {Group.UTILITY}):
        raise ReadingError(f"A card leads to the nearest railroad or utility, and “{kind.typed}” is neither.")
    return Card(Effect.NEAREST_RAILROAD if Group.RAILROAD in groups else Effect.NEAREST_UTILITY)


def clarify(trial: Trial, built: Buildings, streets: int) -> Buildings:
    """Five houses or more could be for each street, or for them all."""
    if built.total or built.each or built.streets or built.hotels is not None or streets == 1:
        return built
    if HOTEL < built.count <= (HOTEL - 1) * streets:
        trial.doubts.append(f"A street holds at most four houses. Is “{built.typed}” the total?")
        return replace(built, total=True)
    if built.count == HOTEL:
        options = {"Hotels": replace(built, hotels=0), "5 houses in all": replace(built, total=True)}
        return trial.choices.choose(f"Is “{built.typed}” a hotel on each street, or five in all?", options)
    return built


def levels_for(trial: Trial, built: Buildings, streets: Collection[int]) -> dict[int, int]:
    return dict(zip(sorted(streets), clarify(trial, built, len(streets)).levels(len(streets)), strict=True))
