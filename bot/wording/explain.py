"""The replies of /explain."""

from dataclasses import replace

import numpy as np

from ...analysis.board import GO, IN_JAIL
from ...analysis.markov import ALL_STAGES, BLANK, STATES, Chain, Stages, by_place, chain_for, odds_after, roll_by_place
from ..charts import NEUTRAL, HeatMap, Line, Lines, Matrix, square_colour
from ..reading.query import Variant
from ..reading.questions import Asked
from ..reply import Button, Press, Reply, Table
from .board import board_notes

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
PAGES, ROLLS = 6, 30


def page_of(asked: Asked, page: int) -> Reply:
    variant = asked.query.variant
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
        headline=f"{page} of {PAGES}. {reply.headline}",
        notes=board_notes(asked),
        buttons=[
            Button(label, f"/explain page {n}, {asked.write()}", Press.REPLACE) for label, n in turns if 1 <= n <= PAGES
        ],
        data={"page": page, "pages": PAGES},
    )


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
