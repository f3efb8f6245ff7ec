"""Games that are too far from any ending for the evaluator to judge."""

from ...layout import Table
from ..jit import count, rule
from ..players.cash import income

NEARLY_SOLD = 4  # Deeds left with the bank.
# The rent in a roll that makes a game end: about twice what the bank pays out, in salaries and in jackpot seeds.
USUAL_RENT, FOR_A_JACKPOT, FOR_ITS_SEED = 0.3, 0.1, 0.06


@rule
def is_adrift(g: Table) -> bool:
    """The deeds are out, and everyone is growing richer. Who wins then turns on deals that are far ahead."""
    enough = USUAL_RENT * g.salary + g.rules.jackpot * (FOR_A_JACKPOT * g.salary + FOR_ITS_SEED * g.rules.jackpot_seed)
    return bool(count(g.all_deeds & ~g.owned) <= NEARLY_SOLD and income(g, g.owned) < enough)
