"""Building and selling houses. A number of houses is the number in all, unless it says "each"."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import cast

from ....analysis.board import HOTEL
from ....analysis.errors import IllegalError
from ....analysis.play import events as e
from ....analysis.position import Player, Trade
from ..errors import ReadingError
from ..meaning import Act, Role, Statement
from ..nouns.terms import Term
from ..nouns.words import Buildings, Deeds, Found, Number, Person, Word
from .deeds import Mention, leads_to_deeds, levels_for, mentions, owner_of, settle_all
from .trial import Job, Trial

WORKS = (Act.BUILD, Act.BUILDTO, Act.DEMOLISH, Act.DEMOLISHTO)
_THE_REST = (
    r"(?<!with the )rest (?:of (?:(?:the |MY |HIS |HER )?SETS? |HIM )|(?!of ))"
    r"|(?:the )?(?:other|remaining|last) (?:[1-3]|ones?|streets?) "
    r"|(?:(?<=on )|(?<=off )|(?<=from )|(?<=for )|(?<=of ))ALL "  # "the others" is found as players.
    r"|ALL (?=(?:have|get) \d )"
)
_REMAINDER = "the (?:last|rest|remainder|other|final|spare|odd) (?:ones? )?(?=(?:on|for|to|off|from) DEED )"
_AMONG = {"The whole number": True, "More on top": False}
_MORE = ("another", "extra", "odd", "spare")
_SO_MANY = {"one": 1, "another": 1, "extra": 1, "couple": 2, "pair": 2, "both": 2, "none": 0}
_A_LEVEL = r"(?:up|down|builds?|built|going|goes) to (?:\d|one|HOUSES) "
_A_BARE_LEVEL = r"(?<=^ )(?:, |and )?DEED [0-4] (?:, )?$"
_A_SHARE = r"(?<=^ )(?:, |and |n )*(?:the |MY |HIS |HER )?(?:\d|one|house|HOUSES) (?:on|off|from) "


def tell(trial: Trial, statement: Statement) -> None:
    selling, to_level = statement.act in (Act.DEMOLISH, Act.DEMOLISHTO), statement.act in (Act.BUILDTO, Act.DEMOLISHTO)
    if trial.jobs and not trial.exact and statement.phrase.first(_A_SHARE):  # With no verb, it goes on as before.
        last, is_more = trial.jobs[-1], any(each.more for each in statement.nouns(Buildings))
        selling, to_level = last.selling, last.to_level and not (last.built.nth or is_more)
    to_level |= bool(statement.phrase.first(_A_LEVEL))
    if statement.phrase.first(_A_BARE_LEVEL) and all(job.to_level for job in trial.jobs):  # Or else it is a share.
        to_level = True
    if selling and not trial.says(Term.SELLING):
        trial.suspect("Were those sold?")
    spelt_out = _with_the_rest(trial, _with_it(trial, _with_the_remainder(trial, statement)))
    name = trial.actor(spelt_out, owner=owner_of(trial, statement.nouns(Deeds)))
    found = mentions(trial, with_counts(spelt_out), totals=not to_level)
    said = next((each.built for each in found if each.built), None) or _implied_count(statement, selling)
    if not said and statement.nouns(Deeds) and trial.jobs and trial.jobs[-1][:2] == (name, selling):
        said = trial.jobs[-1].built  # "a house on indiana, and on illinois"
    while found and not found[-1].picks:
        found.pop()
    if said:
        for mention in found or [Mention([])]:
            add_job(trial, name, replace(mention, built=mention.built or said), selling=selling, to_level=to_level)
    elif trial.following.act is not statement.act or trial.following.nouns(Person):  # Or else the details follow.
        raise ReadingError(f"How many houses? Write it like: dog {'sold' if selling else 'built'} 2 houses on reds.")
    trial.costs += [number for number in statement.nouns(Number) if number.symbol == "CASH"][-1:]


def _with_it(trial: Trial, statement: Statement) -> Statement:
    """ "On it" is on the street that the line last reached, or that last changed hands."""
    spoken_of = list[int]()
    for effect in trial.effects:
        match effect.event:
            case e.Moved(square=square):
                spoken_of = [square]
            case e.Bought(deeds=deeds) | e.Traded(Trade(squares=deeds)):
                spoken_of = [*deeds]
    found = statement.phrase.first("(?<=on )it " if statement.nouns(Deeds) else "(?<=on )it |there ")
    return _naming(statement, found, spoken_of) if found and len(spoken_of) == 1 else statement


def _naming(statement: Statement, found: Found, streets: Collection[int]) -> Statement:
    named = found.make(Deeds, "SET", pools=(tuple(sorted(streets)),), count=found.number(0) or len(streets))
    return _in_place_of(statement, found, named)


def _in_place_of(statement: Statement, found: Found, noun: Word) -> Statement:
    words, roles, span = list(statement.words), list(statement.roles), found.span()
    words[span], roles[span] = [noun], [Role.PLAIN]
    return replace(statement, words=tuple(words), roles=tuple(roles))


def _with_the_remainder(trial: Trial, statement: Statement) -> Statement:
    """ "The last on kentucky" is what is left of the total that the line began with."""
    if not (len(trial.jobs) > 1 and (found := statement.phrase.first(_REMAINDER))):
        return statement
    total, *parts = (job.built.count * (len(job.streets) if job.built.each else 1) for job in trial.jobs)
    return _in_place_of(statement, found, found.make(Buildings, "HOUSES", count=max(total - sum(parts), 1)))


def _with_the_rest(trial: Trial, statement: Statement) -> Statement:
    """ "The other two" becomes the streets of the set last spoken of that have not been named."""
    if not (rest := statement.phrase.first(_THE_REST)):
        return statement
    before = [{*word.squares} for word in statement.words[: rest.span().start] if isinstance(word, Deeds)]
    named = [streets for streets in (*(job.streets for job in trial.jobs), *before) if streets]
    members = {*trial.edition.set_of(min(named[-1]))} if named else set()
    left = members.difference(*(streets for streets in named if streets < members))
    return _naming(statement, rest, left) if left < members else statement


def with_counts(statement: Statement) -> Statement:
    """The bare numbers of "2 on illinois, one on indiana" become houses."""
    words, numbers = list[Word](statement.words), statement.nouns(Number)
    for place, word in enumerate(statement.words):
        leads = leads_to_deeds(words[place + 1 : place + 6])
        if isinstance(word, Number) and word in numbers and word.symbol != "CASH":
            count = word.value if leads or not statement.nouns(Buildings) else None
        else:
            count = _SO_MANY.get(word.text) if leads else None
        if count is not None:
            more = any(each.text in _MORE for each in words[max(place - 1, 0) : place + 1])
            words[place] = Buildings(
                text="HOUSES", start=word.start, end=word.end, typed=word.typed, count=count, more=more
            )
    return replace(statement, words=tuple(words))


def _implied_count(statement: Statement, selling: bool) -> Buildings | None:
    """ "one on each", "sold the lot"."""
    counts = [_SO_MANY.get(word.text, int(word.text == "house")) for word in statement.words if word.text != "both"]
    are_all = statement.says(Term.EVERYTHING) or statement.phrase.first("(?:the|MY|HIS|HER|SETS?) houses ")
    if not (any(counts) or (selling and are_all)):
        return None
    more = bool(statement.phrase.first("another |extra "))
    return replace(Buildings.of(max(counts)), each=statement.says(Term.EACH), more=more)


def places(trial: Trial, statement: Statement) -> bool:
    """Takes a bare list of streets as the place of the houses just told of: "bought 2 houses, indiana and illinois"."""
    picks, job = statement.nouns(Deeds), trial.jobs[-1] if trial.jobs else None
    if not (job and picks) or job.streets or any(isinstance(w, Person | Buildings) for w in statement.words):
        return False
    trial.jobs[-1] = job._replace(streets=settle_all(trial, picks, trial.position[job.player].deeds))
    return True


def add_job(trial: Trial, name: str, mention: Mention, *, selling: bool, to_level: bool = False) -> None:
    trial.finish_levels()
    if trial.jobs and trial.jobs[0][:2] != (name, selling):
        finish(trial)
    built, picks = cast(Buildings, mention.built), mention.picks
    alone = {street for job in trial.jobs if len(job.streets) == 1 for street in job.streets}
    streets = settle_all(trial, picks, trial.position[name].deeds, alone)
    if not (streets or trial.jobs) and built.each and trial.events and isinstance(last := trial.events[-1], e.Lifted):
        sets = {trial.edition.set_of(deed) for deed in last.deeds}  # "unmortgages the greens, a house on each"
        streets = frozenset(sets.pop()) if len(sets) == 1 else streets
    if built.typed.lower() == "none" and not to_level:
        return
    if any(pick.typed.lower().startswith("every ") for pick in picks):
        built = replace(built, each=True)
    if built.each and built.total and not selling:  # "3 in total on each"
        built, to_level = replace(built, total=False), True
    to_level = bool(to_level or built.streets or built.nth or not built.count)
    if to_level and streets > alone:  # "new york up to 3, and the oranges to 2"
        streets -= alone
    listed = len(picks) > 1 or any(pick.typed.lower().startswith(("all ", "both ")) for pick in picks)
    listed |= bool(alone) and len(streets) > 1 and any(pick.count for pick in picks)  # "and 2 on the other two"
    if built.hotels is not None:
        built = replace(built, each=built.each or len(picks) > 1)
    elif not to_level:
        each = built.each or (built.count < len(streets) and (listed or any(pick.count for pick in picks)))
        if listed and not (each or built.total or built.count >= HOTEL):
            each = trial.choices.choose(f"Is “{built.typed}” in all, or on each?", {"In all": False, "On each": True})
        built = replace(built, each=each)
    trial.jobs.append(Job(name, selling, streets, built, to_level))


def finish(trial: Trial) -> None:
    """The jobs make one event, since only the whole of them need be even."""
    if not trial.jobs:
        return
    jobs, trial.jobs = trial.jobs, []
    player, later = trial.position[jobs[0].player], [job.streets for job in jobs[1:] if job.streets]
    if not jobs[0].streets and later:
        jobs[0] = jobs[0]._replace(
            streets=frozenset(each for part in later for each in trial.edition.set_of(min(part)))
        )
    first = jobs[0].streets or _implied_streets(trial, jobs[0])
    jobs = [job._replace(streets=job.streets or first) for job in jobs]
    levels = _broken_down(trial, player, jobs) or _levels_after(trial, player, jobs)
    if all(player.level(street) == level for street, level in levels.items()):
        raise ReadingError("I have those streets at that level already.")
    try:
        trial.do((e.Sold if jobs[0].selling else e.Built)(player.name, levels))
    except IllegalError:
        if trial.exact or jobs[0].selling or not all(_may_be_a_level(job.built) for job in jobs):
            raise
        levels = _levels_after(trial, player, [job._replace(to_level=True) for job in jobs])
        if not all(0 < player.level(street) < level for street, level in levels.items()):
            raise
        trial.suspect("That many more cannot be built. Is it that many in all on each street?")
        trial.do(e.Built(player.name, levels))
    trial.check_amounts(player.name, trial.costs)
    trial.costs = []


def _may_be_a_level(built: Buildings) -> bool:
    return not built.more and (built.each or built.hotels == 0)


def _broken_down(trial: Trial, player: Player, jobs: Sequence[Job]) -> dict[int, int] | None:
    """The levels, where the first job is a total and the others say where it went: "4 houses, 2 on illinois, …"."""
    total, *parts = jobs
    inside = [part.streets < total.streets or (part.streets == total.streets and part.built.each) for part in parts]
    if trial.exact or total.built.each or total.to_level or not (parts and all(inside)):
        return None
    levels = _levels_after(trial, player, parts)
    unplaced = _moved(player, _levels_after(trial, player, [total])) - _moved(player, levels)
    others, are_more = total.streets - levels.keys(), any(part.built.more for part in parts)
    question = f"Is “{total.built.typed}” the whole number, or do the others come on top?"
    if not (unplaced or are_more):
        return levels
    if are_more and unplaced > 0 and not unplaced % len(total.streets):  # "4 houses, the extra one on illinois"
        evenly = total._replace(built=replace(total.built, count=unplaced))
        is_among = trial.choices.choose(question, _AMONG)
        return _levels_after(trial, player, [evenly, *parts]) if is_among else None
    if unplaced < 0 or (unplaced and (are_more or not others)):
        if not are_more:
            trial.doubts.append(f"The streets named do not come to “{total.built.typed}”. Are those as well?")
        return None
    is_among = trial.choices.choose(question, _AMONG)
    return levels | player.levels_after(others, -unplaced if total.selling else unplaced) if is_among else None


def _moved(player: Player, levels: Mapping[int, int]) -> int:
    return sum(abs(level - player.level(street)) for street, level in levels.items())


def _levels_after(trial: Trial, player: Player, jobs: Sequence[Job]) -> dict[int, int]:
    levels = dict[int, int]()
    for job in jobs:
        built, streets, so_far = job.built, sorted(job.streets), replace(player, levels={**player.levels, **levels})
        if job.to_level:
            levels |= levels_for(trial, built, streets)
        elif built.hotels is not None:
            changing = [street for street in reversed(streets) if (so_far.level(street) == HOTEL) == job.selling]
            hotels = len(changing) if built.each else built.hotels or len(changing)
            if len(changing) < max(hotels, 1):
                lack = "too few hotels" if job.selling else "hotels already"
                raise IllegalError("one_hotel", f"{player.name} has {lack} there.")
            levels |= dict.fromkeys(changing[:hotels], HOTEL - job.selling)
        else:
            houses = built.count * (len(streets) if built.each else 1)
            levels |= so_far.levels_after(streets, -houses if job.selling else houses)
    return levels


def _implied_streets(trial: Trial, job: Job) -> frozenset[int]:
    player, whole = trial.position[job.player], trial.position.whole_sets(job.player)
    sets = {
        group.label.capitalize(): frozenset(members)
        for group, members in trial.edition.sets.items()
        if group.takes_houses and members in whole and (not job.selling or any(map(player.level, members)))
    }
    if not sets:
        raise ReadingError(f"I have no set for {job.player} where that could be.")
    return trial.choices.choose("On which set?", sets) if job.built.count else frozenset[int]().union(*sets.values())
