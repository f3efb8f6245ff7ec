"""The words that are not names."""

from functools import cache
from importlib.resources import files

PIECES = frozenset(
    "hat tophat dog scottie car racecar boot shoe ship battleship boat thimble iron cat wheelbarrow barrow cannon "
    "horse duck penguin dino dinosaur trex moneybag".split()
)
# Each pronoun's symbol, and any word that is run into it.
PRONOUNS = {
    word: symbols.split()
    for symbols, words in {
        "ME": "i me myself moi", "ME 'm": "im", "ME 've": "ive", "ME 'd": "id", "ME 'll": "ill imma",
        "MY": "my", "MINE": "mine",
        "HE": "he she they", "HE 's": "hes shes", "HE 're": "theyre", "HE 'd": "hed theyd", "HE 'll": "theyll",
        "HIM": "him them", "HER": "her", "HIS": "his their hers theirs",
        "YOU": "you u ya", "YOUR": "your ur yer yours",
        "SOMEONE": "someone somebody", "ALL": "everyone everybody every1", "BANK": "bank banker",
    }.items()
    for word in words.split()
}  # fmt: skip

# The notation's and the patterns' own words, which the examples may lack.
_KEYWORDS = frozenset(
    "h m x hs hse hses htl haus hauser maison maisons casa casas huis huizen hoteles goojf goojfs gooj gojf goj mtg "
    "mtgd mort morted lvl dbl opp opps usd gbp eur lacks refuses joins taken exactly undo redo unbuilt undeveloped "
    "unimproved apiece altogether rollouts playouts sims trials uneven unlimited infinite roi eigenvector page alone "
    "rarest classic edition".split()
)


EVERYDAY = 1500


@cache
def common_words(most: int | None = None) -> frozenset[str]:
    """The ordinary words of the loose reader's examples, or the `most` used. Such a word is never a typo."""
    return _KEYWORDS.union(files(__package__).joinpath("words.txt").read_text(encoding="utf-8").split()[:most])
