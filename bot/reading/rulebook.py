"""Finding a rule by loose wording."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True)
class Rule:
    topic: str
    title: str
    cues: list[str]
    official: str
    house: str = ""

    def fit(self, words: Sequence[str]) -> int:
        """The length of the longest cue that the words meet. A stem that ends in $ must be the whole word."""
        met = [
            len(cue.split())
            for cue in self.cues
            if all(any(f"{word}$".startswith(tuple(part.split("|"))) for word in words) for part in cue.split())
        ]
        return max(met, default=0)


@cache
def rulebook() -> dict[str, Rule]:
    listed = tomllib.loads(files(__package__).joinpath("rules.toml").read_text(encoding="utf-8"))
    return {topic: Rule(topic, **entry) for topic, entry in listed.items()}


def best_rules(words: Sequence[str]) -> list[Rule]:
    """The rule whose topic the words spell or, failing that, all that fit them equally well."""
    if (topic := "_".join(words)) in rulebook():
        return [rulebook()[topic]]
    best = max(rule.fit(words) for rule in rulebook().values())
    return [rule for rule in rulebook().values() if best and rule.fit(words) == best]
