"""/explain: how the odds come about, a page at a time."""

from dataclasses import replace

import numpy as np

from ...analysis.board import GO, IN_JAIL
from ...analysis.markov import ALL_STAGES, BLANK, STATES, Chain, Stages, by_place, chain_for, odds_after, roll_by_place
from ..charts import NEUTRAL, HeatMap, Line, Lines, Matrix, square_colour
from ..reading.errors import ReadingError
from ..reading.reader import PUNCTUATION, Reader
from ..reading.variants import Variant, take_policy
from ..reading.vocabulary import Say
from ..reply import Button, Press, Reply, Table
from .ask import Ask
from .wording import board_notes, line_for

STAGES = {
    "Dice": (
        BLANK,
        "Each row is a square, and shows where one roll leads from it: 2 to 12 on, most often 7. Every row is the "
        "same but for a shift, so in the long run no square is special.",
    ),
    "Go to Jail": (
        Stages(doubles=False, cards=False),
        "One column empties into another: whoever reaches Go to Jail is in jail. Tokens now set out from the jail "
        "more than from anywhere else, which feeds the squares a roll beyond it.",
    ),
    "Three doubles": (
        Stages(cards=False),
        f"A third double in a row also means jail, so a token must remember its doubles. That makes {STATES} states, "
        "folded here to 41, and draws a faint line down the last column.",
    ),
    "Cards": (
        ALL_STAGES,
        "Cards pull tokens off Chance and Community Chest and onto a few favoured squares: the upright stripes. "
        "This is the whole matrix.",
    ),
}
TOPICS = {
    1: "matrix dice start transition markov chain",
    2: "jail",
    3: "doubles double",
    4: "cards card chance",
    5: "converge convergence converges multiply multiplication settle power iteration",
    6: "eigenvector eigenvalue eigen stationary steady",
}
PAGE_OF = {word: page for page, words in TOPICS.items() for word in words.split()}
ROLLS = 30


def run(ask: Ask) -> Reply:
    reader = ask.board_reader(spared=list(PAGE_OF))
    variant = Variant(reader.edition, take_policy(reader))
    page = _page(reader, ask.chatty)
    reply = (
        _stage(variant, page)
        if page <= len(STAGES)
        else _settling(variant.chain)
        if page == 5
        else _eigenvector(variant.chain)
    )
    turns = [("Back", page - 1), ("Next", page + 1)]
    return replace(
        reply,
        headline=f"{page} of {len(TOPICS)}. {reply.headline}",
        notes=board_notes(reader, variant),
        buttons=[
            Button(label, line_for("explain", variant, f"page {n}"), Press.REPLACE) for label, n in turns if n in TOPICS
        ],
        data={"page": page, "pages": len(TOPICS)},
    )


def _page(reader: Reader, chatty: bool) -> int:
    page = 1
    while reader:
        token = reader.peek()
        if token.number is not None and token.number not in TOPICS and token.typed.isdigit():
            raise ReadingError(f"The pages are 1 to {len(TOPICS)}.")
        if token.number in TOPICS or token.word in PAGE_OF:
            page = PAGE_OF.get(reader.next().word) or token.number or page
        elif not reader.take(Say.FILLER, Say.ASKING, Say.TOPIC, "page", "go", "explain", "work", "works", *PUNCTUATION):
            if not chatty:
                reader.refuse_word("Try matrix, jail, doubles, cards, converge or eigenvector.")
            reader.next()
    return page


def _stage(variant: Variant, page: int) -> Reply:
    title, (stages, words) = list(STAGES.items())[page - 1]
    chain, edition = chain_for(variant.edition, variant.policy, stages), variant.edition
    deeds = sorted(edition.deeds, key=lambda deed: -round(float(chain.per_roll[deed]), 12))
    rows = [(edition[place].short, f"{chain.per_roll[place]:.2%}") for place in (IN_JAIL, deeds[0], deeds[-1])]
    return Reply(
        "The odds come from a matrix. Start with the dice alone."
        if page == 1
        else f"Add {title if page == 2 else title.lower()}.",
        details=[words],
        tables=[Table(("Long run so far", "Per roll"), rows)],
        chart=Matrix(
            title if page == 1 else f"With {title if page == 2 else title.lower()}",
            tuple(map(tuple, roll_by_place(chain))),
        ),
    )


def _settling(chain: Chain) -> Reply:
    edition, history = chain.edition, odds_after(chain, GO, 100)
    deeds = sorted(edition.deeds, key=lambda deed: -chain.per_roll[deed])
    lines = tuple(
        Line(
            edition[p].short,
            tuple(100 * history[1 : ROLLS + 1, p]),
            square_colour(edition[p]) if p != IN_JAIL else NEUTRAL,
        )
        for p in (IN_JAIL, deeds[0], deeds[-1])
    )
    rows = [(str(n), f"{np.abs(history[n] - chain.per_roll).sum() / 2:.3%}") for n in (1, 5, 10, 20, 50, 100)]
    ticks = tuple(str(n) if n == 1 or n % 10 == 0 else "" for n in range(1, ROLLS + 1))
    return Reply(
        "Multiply again and again, and the odds settle.",
        details=[
            "Put a token on Go and multiply by the matrix once for each roll. The odds travel round the board as a "
            "wave that flattens out, and where the token began stops mattering."
        ],
        tables=[Table(("Rolls", "Yet to settle"), rows)],
        chart=Lines("Settling on the long run", "Chance of being there, %", ticks, "Rolls from Go", lines),
    )


def _eigenvector(chain: Chain) -> Reply:
    vector, edition = by_place(chain.long_run_by_eigenvector()), chain.edition
    deed = max(edition.deeds, key=lambda each: vector[each])
    ways = {"Eigenvector": vector, "Multiplying": by_place(chain.long_run_by_power()), "Direct solve": chain.per_roll}
    return Reply(
        "The long run is the eigenvector with eigenvalue 1.",
        details=[
            "Settled odds are those that one more roll leaves unchanged: π P = π. So there is no need to multiply. "
            "Solve that equation, and the same answer comes out."
        ],
        tables=[Table((edition[deed].short, "Per roll"), [(way, f"{odds[deed]:.8%}") for way, odds in ways.items()])],
        chart=HeatMap("The eigenvector, %", "Scaled to add up to 100", edition, tuple(np.maximum(vector, 0).round(12))),
    )
