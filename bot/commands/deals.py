"""/deals: trades that both sides should want."""

from collections.abc import Iterator

from ...analysis.advice.deals import find_deals
from ...analysis.engine import Simulator
from ..charts import Bar, Bars, player_colour
from ..reading.errors import ReadingError
from ..reading.reader import Reader
from ..reading.terms import Term, Terms, all_squares, read_terms
from ..reading.vocabulary import Say
from ..reading.writing import describe_trade, write_trade
from ..reply import Button, Reply, Table
from .ask import Ask, Simulation
from .table import Game, game_notes, need_game, open_reader, played_out
from .trade import transfers_data
from .verdict import players_data
from .wording import counted, listed, points

IDLE = "find suggest deals trade trades trading swap swaps offer stalemate stuck break complete finish last"
WITH_THE_SPEAKER = ("with", "off", "from", "i", "my", "me", "offer")


def run(ask: Ask) -> Simulation:
    reader, revision = open_reader(ask)
    terms = read_terms(reader, Term.PLAYER, Term.SETS, Term.DEEDS, Say.EVERYONE, idle=IDLE, chatty=ask.chatty)
    wanted = frozenset(all_squares(reader, terms))
    game = need_game("deals", reader, revision)
    return Simulation(_search, (game, _parties(reader, game, terms), wanted), game_notes(reader))


def _parties(reader: Reader, game: Game, terms: Terms) -> tuple[str, ...]:
    """Who must be in each deal, the one that it is for coming first. Nobody means the whole table."""
    others, seated = [name for name in terms.mentioned if name != game.me], game.me in game.position.names
    if len(terms.mentioned) > 2:
        raise ReadingError("I look for deals between two players. Name one, two, or everyone.")
    if Say.EVERYONE in terms.flags:
        return ()
    speaker_too = not others or any(token.word in WITH_THE_SPEAKER for token in reader.tokens)
    return (*[game.me] * (seated and speaker_too and len(others) < 2), *others)


def _search(game: Game, parties: tuple[str, ...], wanted: frozenset[int], simulator: Simulator) -> Iterator[Reply]:
    position, edition, duel = game.position, game.position.edition, len(game.position.players) == 2
    deals = find_deals(position, parties, wanted, simulator)
    whose = f"for {listed(map(game.you, parties))}" if parties else "at the table"
    if not deals:
        yield Reply(
            f"I found no deal {whose} "
            + ("that brings a set together." if duel else "in which both sides clearly gain."),
            details=["I look for trades that bring parts of a set together, for deeds or for cash."],
            buttons=[Button("Try the whole table", game.line("deals", "everyone"))]
            * bool((parties or wanted) and not duel),
            data={"deals": []},
        )
        return
    lines = [game.line("trade", write_trade(edition, deal.trade)) for deal in deals]
    gains = [
        (number, name, deal.verdict.change[name]) for number, deal in enumerate(deals, 1) for name in deal.trade.parties
    ]
    bars = tuple(
        Bar(f"{n}. {name}", e.value, f"{100 * e.value:+.1f}", player_colour(position.seat(name)))
        for n, name, e in gains
    )
    quality = "nearest to even" if duel else "in which both sides gain"
    yield Reply(
        f"{counted(len(deals), 'deal')} {whose}, {quality}. The best is worth {100 * deals[0].least_gain:+.1f} "
        "points or more to each side.",
        details=[f"{number}) {describe_trade(edition, deal.trade)}" for number, deal in enumerate(deals, 1)],
        tables=[Table(("Deal", "Gain"), [(f"{number}. {name}", points(gain)) for number, name, gain in gains])],
        chart=Bars("What each side gains", "Points of win chance", bars),
        notes=[
            *played_out(unfinished=max(deal.verdict.unfinished for deal in deals)),
            "Each gain is against refusing that deal for good, confirmed on fresh dice.",
        ],
        buttons=[Button(f"Judge deal {number}", line) for number, line in enumerate(lines, 1)],
        data={
            "deals": [
                {"line": line, "transfers": transfers_data(deal.trade), "players": players_data(deal.verdict)}
                for line, deal in zip(lines, deals, strict=True)
            ]
        },
    )
