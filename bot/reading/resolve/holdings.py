"""What a player has, and what they bought or mortgaged."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import cast

from ....analysis.errors import IllegalError
from ....analysis.play import Wait, bare_deeds
from ....analysis.play import events as e
from ..errors import ReadingError
from ..meaning import Act, Role, Statement
from ..nouns.terms import Term
from ..nouns.words import Buildings, Deeds, JailCards, Number, Person, Phrase, SideDeal
from .agreements import holds
from .deeds import Mention, levels_for, mentions, owner_of, settle, settle_all
from .trial import Trial
from .works import add_job, places

_BUT = (
    r"(?:everything|lot|all) (?:[a-z,]+ |ME |HE ){0,5}?"
    r"(?:except|excluding|but|bar|save|besides|apart|aside|other than|minus|not|kept|keeping) "
    r"(?:(?:for|from|not|the|and|also|or|,|kept|left|ME|HE|MY|HIS|HER|DEED|SETS?) )+"
)


def _unowned(trial: Trial) -> set[int]:
    return set(trial.edition.deeds).difference(*(player.deeds for player in trial.position.players))


def _names(trial: Trial, deeds: Iterable[int]) -> str:
    return " + ".join(trial.edition[deed].name for deed in sorted(deeds))


def has(trial: Trial, statement: Statement) -> None:
    if places(trial, statement):
        return
    for deal in statement.nouns(SideDeal):
        holds(trial, deal, trial.actor(statement))
    for cards in statement.nouns(JailCards):
        trial.do(e.HasJailCards(trial.actor(statement, fact=True), cards.count))
    for mention in mentions(trial, statement):
        remark = mention.built is not None or mention.mortgaged is not None
        owner = owner_of(trial, mention.picks) if remark else None
        name = owner if owner and _stands_alone(trial, statement) else trial.actor(statement, owner=owner, fact=True)
        if mention.built and (mention.sign or mention.built.more):
            add_job(trial, name, mention, selling=mention.sign < 0)
        elif _may_be_new(trial, statement, mention, owner or name):
            add_job(trial, owner or name, mention, selling=False, to_level=True)
        elif mention.picks:
            _hold(trial, name, mention)
        else:
            raise ReadingError(f"Which streets have “{cast(Buildings, mention.built).typed}”?")


def _stands_alone(trial: Trial, statement: Statement) -> bool:
    """In "sam rolled 6; pacific (m)", the second entry is a remark on the deed, whoever has it."""
    openings = [each.words for before, each in pairwise(trial.statements) if before.act is Act.ENTRY_END]
    is_after_play = any(not isinstance(event, e.Correction) for event in trial.events)
    return trial.exact and is_after_play and statement.words in openings


def _may_be_new(trial: Trial, statement: Statement, mention: Mention, name: str) -> bool:
    """In a game under way, "a hotel on boardwalk" may tell of building or correct the record."""
    if not mention.built or len(trial.scope.players) < 2 or (trial.exact and not statement.phrase.first("on ")):
        return False
    player = trial.position[name]
    deeds = [deed for pick in mention.picks for deed in pick.squares if deed in player.deeds]
    if not (deeds and all(pick.readings(player.deeds) for pick in mention.picks)):
        return False
    if min(map(player.level, deeds)) >= mention.built.count:
        return False
    built = {street for job in trial.jobs if job.to_level and not job.selling for street in job.streets}
    if (members := {*trial.edition.set_of(deeds[0])}) & {*built, *trial.levels}:  # It goes as its neighbours did.
        return bool(members & built)
    return trial.choices.choose("Built just now, or there already?", {"Built just now": True, "There already": False})


def _hold(trial: Trial, name: str, mention: Mention) -> None:
    own = trial.position[name].deeds
    # "reds" is the set, unless it is a remark on those that the player already has.
    is_a_remark = mention.mortgaged is not None or (not trial.exact and all(pick.count for pick in mention.picks))
    about_own = is_a_remark and all(pick.readings(own) for pick in mention.picks)
    available = own if about_own else own | _unowned(trial)
    if mention.built and mention.built.count:
        available = {deed for deed in available if trial.edition[deed].house_cost}
    picks = [pick if about_own else replace(pick, whole=True, singular=False) for pick in mention.picks]
    deeds = settle_all(trial, picks, available, own)
    if (disputed := deeds - own - _unowned(trial)) and not mention.taken:
        holder = next(player.name for player in trial.position.players if player.deeds & disputed)
        question = f"Both {holder} and {name} have claimed {_names(trial, disputed)}. Whose is it?"
        trial.doubts.append(question)
        options = {f"Give it to {name}": deeds, f"Leave it with {holder}": deeds - disputed}
        deeds = trial.choices.choose(question, options)
    if new := deeds - own:
        if len(trial.scope.players) > 1:
            trial.suspect(f"I had no {_names(trial, new)} for {name}. Was it owned already, with nothing paid now?")
        trial.do(e.Owns(name, new))
    if mention.built and deeds:
        trial.levels |= levels_for(trial, mention.built, deeds)
        if trial.scope.position and any(trial.levels[deed] < trial.position[name].level(deed) for deed in deeds):
            trial.suspect("Are there fewer buildings than I had, with none sold?")
    if mention.mortgaged is not None and deeds:
        trial.finish_levels()
        trial.do(e.HasMortgages(deeds, mention.mortgaged))


def lacks(trial: Trial, statement: Statement) -> None:
    picks = statement.nouns(Deeds)
    if statement.words[0].text == "BANK":
        trial.do(e.Owns(None, settle_all(trial, picks, None)))
        return
    player = trial.position[trial.actor(statement, owner=owner_of(trial, picks))]
    if statement.nouns(JailCards):
        trial.do(e.HasJailCards(player.name, 0))
    if statement.nouns(SideDeal):
        trial.do(e.LacksAgreements(player.name))
    if deeds := settle_all(trial, picks, player.deeds):
        if missing := deeds - player.deeds:
            raise IllegalError("not_owner", f"{player.name} does not own {_names(trial, missing)}.", tuple(missing))
        trial.suspect(f"Does {_names(trial, deeds)} go back to the bank?")
        trial.do(e.Owns(None, deeds))


def only(trial: Trial, statement: Statement) -> None:
    """What follows is all that the player has."""
    player = trial.position[trial.actor(statement, fact=True)]
    if player.deeds:
        trial.do(e.Owns(None, frozenset(player.deeds)))
    trial.do(e.HasJailCards(player.name, 0))


def _buyer(trial: Trial, statement: Statement) -> str:
    """An auction has no obvious winner, and only an auction sells a deed past whoever landed on it."""
    due = trial.game.due(Wait.PURCHASE, Wait.AUCTION) if trial.game and not trial.exact else None
    if due and due.kind is Wait.AUCTION and not (statement.nouns(Person, Role.TO) or trial.subject):
        return trial.pick_player("Who won it?")
    name = trial.actor(statement, Role.TO)
    if due and due.kind is Wait.PURCHASE and name != due.player and not statement.nouns(Number):
        return trial.choices.choose("Who bought it?", {each: each for each in (due.player, name)})
    return name


def buy(trial: Trial, statement: Statement) -> None:
    name, prices = _buyer(trial, statement), statement.nouns(Number)
    position, picks = trial.position, statement.nouns(Deeds)
    player = position[name]
    if picks:
        deeds = settle_all(trial, picks, _unowned(trial), player.deeds)
    elif trial.game and trial.game.dues:
        deeds = frozenset({trial.game.dues[0].square})
    else:  # "bought it" is the deed that a token has just reached, or stands on.
        spoken_of = [each for each in trial.left_out if isinstance(each, Deeds) and each.text == "DEED"]
        if trial.moves:
            deeds = frozenset({trial.moves[-1].square})
        elif spoken_of:
            deeds = settle(trial, spoken_of[-1], _unowned(trial))
            trial.left_out.remove(spoken_of[-1])
        else:
            deeds = frozenset({player.square})
            trial.suspect("Was it the deed that the token is on?")
    if len({price.value for price in prices}) > 1:
        raise ReadingError("That gives more than one price. Which was paid?")
    if taken := deeds - _unowned(trial) - player.deeds & set(trial.edition.deeds):
        if not statement.phrase.first("taken "):
            holder = next(each.name for each in position.players if each.deeds & taken)
            trial.doubts.append(f"I have {_names(trial, taken)} as {holder}'s. Did {name} buy it from the bank?")
        trial.do(e.Owns(None, taken))
    if (
        trial.scope.sheet
        and trial.scope.sheet.game.due(Wait.AUCTION)
        and not (prices or trial.exact or statement.phrase.first("price |value "))
    ):
        raise ReadingError("For how much? Write it like: dog won it for 120.")
    price = prices[0].amount if prices else None
    listed = sum(trial.edition[deed].price for deed in deeds)
    if price is not None and price != listed and not statement.says(Term.AUCTION):
        if not listed / 4 <= price <= listed * 4:
            trial.suspect("That is far from the list price.")
        elif trial.game and trial.game.due(Wait.PURCHASE) and name == trial.game.to_act:
            trial.suspect("That is not the list price. Was there an auction?")
    trial.do(e.Bought(name, deeds, price))


def decline(trial: Trial, statement: Statement) -> None:
    """In an auction, loose words for passing are one bidder's, and do not end it."""
    due = trial.game.due(Wait.PURCHASE) if trial.game else None
    if trial.exact or (due and all(due.square in pick.squares for pick in statement.nouns(Deeds))):
        trial.do(e.Passed(trial.actor(statement)))


def _excepted(trial: Trial, statement: Statement) -> list[Deeds]:
    """Those of "everything but the reds", which may have been cut off as a clause of their own."""
    found = Phrase((*statement.words, *trial.following.words)).first(_BUT)
    is_here = found and found.span().start < len(statement.words)
    return found.of(Deeds) if found and is_here else []


def mortgage(trial: Trial, statement: Statement) -> None:
    excepted, lifting = _excepted(trial, statement), statement.act is Act.LIFT
    picks = [pick for pick in statement.nouns(Deeds) if pick not in excepted]
    player = trial.position[trial.actor(statement, owner=owner_of(trial, picks))]
    open_to = player.mortgaged if lifting else player.deeds - player.mortgaged
    if picks:
        deeds = settle_all(trial, picks, open_to)
    elif statement.says(Term.EVERYTHING):
        deeds = bare_deeds(trial.position, player.name) & open_to
    else:  # "and mortgaged it"
        got = [each.after[player.name].deeds - each.before[player.name].deeds for each in trial.effects[-1:]]
        deeds = frozenset(open_to & got[0]) if got else frozenset()
    deeds -= settle_all(trial, excepted, player.deeds)
    trial.heeded += excepted
    others = [word for word in (*statement.words, *trial.following.words) if isinstance(word, Deeds)]
    if (
        not picks
        and statement.says(Term.EVERYTHING)
        and any(deeds & {*word.squares} for word in others if word not in excepted)
    ):
        trial.suspect("Is that all of them?")
    if not deeds:
        raise ReadingError(f"Which deed was {'unmortgaged' if lifting else 'mortgaged'}? I have none that fits.")
    trial.do((e.Lifted if lifting else e.Mortgaged)(player.name, deeds))
    if len(stated := statement.nouns(Number)) == 1:
        trial.check_amounts(player.name, stated)
