"""/jail: pay, use the card, or roll."""

from collections.abc import Iterator

from ...analysis.advice.jail import advise_jail
from ...analysis.board import IN_JAIL, JAIL_TURNS
from ...analysis.engine import JailChoice, Simulator
from ..reading.errors import ReadingError
from ..reading.nouns import levels_for
from ..reading.reader import Reader
from ..reading.terms import Term, Terms, read_terms
from ..reading.vocabulary import Say
from ..reply import Reply
from .ask import Ask, Simulation
from .options import compared
from .table import Game, for_whom, game_notes, need_game, open_reader, stated_cash

IDLE = "jail prison jailed roll rolling doubles stay leave sit wait card bail fine turn"
LABELS = {JailChoice.PAY: "Pay", JailChoice.CARD: "Use the card", JailChoice.ROLL: "Roll"}


def run(ask: Ask) -> Simulation:
    reader, revision = open_reader(ask)
    wants = (Term.PLAYER, Term.JAIL_TURN, Term.SETS, Term.BUILDINGS, Term.MONEY, Say.HAVE, Say.JAIL_CARD, Say.IN_JAIL)
    terms = read_terms(reader, *wants, idle=IDLE, chatty=ask.chatty)
    game = need_game("jail", reader, revision)
    jailed = [player.name for player in game.position.players if player.in_jail]
    named = terms.players or (jailed if len(jailed) == 1 and game.me not in game.position.names else [])
    name = for_whom(reader, game, named)
    player = game.position[name]
    if not player.in_jail:
        reader.notes.append(f"The game does not have {game.you(name)} in jail, so this is as if it did.")
    cards = max(player.jail_cards, Say.JAIL_CARD in terms.flags)
    game = game.with_player(name, square=IN_JAIL, jail_turn=terms.jail_turn or player.jail_turn, jail_cards=cards)
    game = stated_cash(reader, game, name, [amount for lead, amount in terms.amounts if lead is Say.HAVE])
    if others := [
        amount for lead, amount in terms.amounts if lead is not Say.HAVE and amount != reader.edition.jail_fine
    ]:
        raise ReadingError(f"What is the {others[0]}? For cash in hand, say “have {others[0]}”.")
    as_recorded = player.in_jail and cards == player.jail_cards  # Otherwise the question is only a "what if".
    return Simulation(_advise, (_with_stated_buildings(reader, game, terms), name, as_recorded), game_notes(reader))


def _with_stated_buildings(reader: Reader, game: Game, terms: Terms) -> Game:
    """ "Reds have hotels" holds for this question alone."""
    if terms.buildings and not terms.built_on:
        reader.notes.append("Used the game's buildings.")
    for group, built in terms.built_on.items():
        streets = reader.edition.sets[group]
        if not (owner := game.position.owner(streets[0])):
            raise ReadingError(
                f"Who owns {group.label}? Tell /game first.",
                examples=[f"/game dog {group.label} {reader.typed(built.span)}"],
            )
        levels = dict(zip(streets, levels_for(reader, built, len(streets)), strict=True))
        game = game.with_player(owner.name, levels={**owner.levels, **levels})
        reader.notes.append(f"Took {group.label} as having {reader.typed(built.span)}.")
    return game


def _advise(game: Game, name: str, as_recorded: bool, simulator: Simulator) -> Iterator[Reply]:
    position, player = game.position, game.position[name]
    ranked, fine = advise_jail(position, name, simulator), position.edition.jail_fine
    choice, last = ranked[0].option, player.jail_turn == JAIL_TURNS
    advice = {
        JailChoice.PAY: f"pay the {position.edition.money(fine)} and leave.",
        JailChoice.CARD: "use the card and leave.",
        JailChoice.ROLL: "roll, and pay only if it is no double." if last else "stay in, and roll for doubles.",
    }[choice]
    buttons = []
    if as_recorded and choice is JailChoice.CARD:
        buttons = game.we_did_this(f"{name} used goojf", player.cash)
    elif as_recorded and choice is JailChoice.PAY and player.cash >= fine:
        buttons = game.we_did_this(f"{name} paid ${fine} to get out", player.cash - fine)
    yield compared(
        game.to(name, advice),
        ranked,
        LABELS.__getitem__,
        details=[f"This is turn {player.jail_turn} of {JAIL_TURNS} in jail."],
        buttons=buttons,
        data={"choice": choice.name.lower(), "jail_turn": player.jail_turn},
    )
