"""Makes the list of common words and the models from the examples: `make train`.

With `--hold-out FILE...` it saves nothing, and reports how the models do on those files without having seen them.
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
from rapidfuzz.distance import OSA
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC
from threadpoolctl import threadpool_limits

from ....analysis.board import load_edition
from ..meaning import SUPPOSABLE, Act, Role, Statement
from ..nouns.lexicon import SET_NAMES, lexicon_of
from ..nouns.tokens import tokenize
from ..nouns.vocabulary import PIECES, PRONOUNS, common_words
from ..nouns.words import Deeds, Noun, Word
from .clauses import BROKEN
from .features import Line
from .labelled import CAST, Example, fingerprint, read_examples, without_marks, written_lines
from .model import Model, damping

HERE = Path(__file__).parent
SEED = 0
LOOSENESS = {"act": 150, "role": 100, "cut": 30, "mood": 100, "route": 2, "step": 100}  # sklearn's C.
SHARPNESS = 6.0  # Turns the route model's margins into chances.
MIXED = 6000  # Updates put together from other updates' clauses.
SUPPOSED = 1500  # Questions put together with a clause of an update.
SUPPOSED_IN = ("winodds", "risk", "build", "bid", "jail", "coach", "deals")
_SUPPOSE = ("if", "if", "if", "what if", "so if", "say", "lets say", "suppose", "imagine", "assuming", "pretend")
STEPS = ("purchase", "offer", "debt", "jail", "auction")
TERSE = 20  # The weight of an answer of a few words. Those are the usual ones, and should need no tap.
ASIDES = 0.4  # The share of short questions and chatter that also teach what is no answer to the table.
# Short or misspelt names that the examples hold, and that must still be mended.
_NOT_WORDS = frozenset(
    "marvins gardns jial marv orient penn pennsy vent medit kent ken ven ill illi virg pac con ind".split()
)

Sample = tuple[set[str], str]


def _save_words() -> None:
    names = {*CAST, *PIECES, *SET_NAMES}.union(*(lexicon_of(load_edition(code)).names for code in ("us", "uk")))
    uses = Counter(
        token.word
        for *_, label, marked in written_lines()
        if label != "table"  # Those name newcomers, who must stay strangers.
        for token in tokenize(without_marks(marked))
        if token.word.isalpha() and token.word.isascii()
    )
    words = set(uses)
    slips = {word for word in words for name in (*names, *PRONOUNS) if len(name) > 7 and OSA.distance(word, name) < 2}
    words -= names | {f"{name}s" for name in (*CAST, *PIECES)} | slips.difference(PRONOUNS) | _NOT_WORDS
    ranked = sorted(words, key=lambda word: (-uses[word], word))
    (HERE.parent / "nouns" / "words.txt").write_text("\n".join(ranked) + "\n", encoding="utf-8")
    common_words.cache_clear()


def _word(text: str) -> Word:
    return Word(text=text, start=0, end=0, typed=text)


def _edited(clause: Statement, before: Sequence[str] = (), after: Sequence[str] = (), keep: str = "") -> Statement:
    """The clause without its stops, but for those in `keep`, and with words added."""
    kept = [(w, r) for w, r in zip(clause.words, clause.roles, strict=True) if w.text not in ",.!" or w.text in keep]
    kept = [*((_word(each), Role.PLAIN) for each in before), *kept, *((_word(each), Role.PLAIN) for each in after)]
    return replace(clause, words=tuple(word for word, _ in kept), roles=tuple(role for _, role in kept))


def _mixed(examples: Sequence[Example], luck: random.Random) -> Iterator[Example]:
    """People leave out stops, run things together and use words that no example has."""
    updates = [each for each in examples if each.label == "update"]
    chat = [clause for each in updates for clause in each.clauses if clause.act is Act.CHAT]
    trades = [each for each in examples if each.label == "trade"]
    for _ in range(MIXED):
        first = luck.choice(trades if luck.random() < 0.15 else updates)
        clauses = [_edited(clause, keep=luck.choice(["", ",.!"])) for clause in first.clauses]
        if first.label == "update" and luck.random() < 0.35:
            opening, *rest = luck.choice(updates).clauses
            clauses += [_edited(opening, luck.choice([[","], ["and"], ["."], ["then"], [], [",", "then"]])), *rest]
        if luck.random() < 0.5:
            remark = _edited(luck.choice(chat), luck.choice([[], [], ["zzyzx"]]), luck.choice([[], [","]]))
            clauses.insert(luck.choice([0, len(clauses)]), remark)
        if luck.random() < 0.25:
            place = luck.randrange(len(clauses))
            clauses[place] = _edited(clauses[place], *luck.choice([(["zzyzx"], []), ([], ["zzyzx"])]), keep=",.!")
        yield replace(first, file="", clauses=tuple(clause for clause in clauses if clause.words))


def _supposing(examples: Sequence[Example], luck: random.Random) -> Iterator[Example]:
    """Whatever an update can tell of deeds, a question can suppose, in the same words."""
    clauses = [clause for each in examples if each.label == "update" for clause in each.clauses]
    deeds = [c for c in clauses if c.act in SUPPOSABLE and c.nouns(Deeds) and c.words[0].text in ("ME", "WHO")]
    questions = [each for each in examples if each.label in SUPPOSED_IN and len(each.clauses) == 1]
    questions = [each for each in questions if each.clauses[0].act is Act.ASK and len(each.clauses[0].words) < 12]
    for _ in range(SUPPOSED):
        question, opening = luck.choice(questions), luck.choice(_SUPPOSE).split()
        supposed = replace(_edited(luck.choice(deeds), opening), happened=True)
        pair = (_edited(supposed, after=luck.choice([[], [","]])), question.clauses[0])
        is_last = opening in (["if"], ["assuming"]) and luck.random() < 0.3
        yield replace(question, clauses=(_edited(question.clauses[0]), supposed) if is_last else pair)


def _samples(example: Example, luck: random.Random) -> Iterator[tuple[str, Sample]]:
    line = Line([word for clause in example.clauses for word in clause.words], example.mode)
    kind, _, topic = example.label.partition(".")
    if kind == "step":
        step, _, answer = topic.partition(".")
        yield from [("step", (line.answer(step), answer))] * (TERSE if len(line.words) <= 5 else 1)
        return
    if example.file and kind not in ("update", "followup") and 3 < len(line.words) < 13 and luck.random() < ASIDES:
        yield "step", (line.answer(luck.choice(STEPS)), "other")
    if example.file:
        yield "route", (line.topic(example.game or luck.choice(["on", "on", "off"])), example.label)
    if kind in ("rule", "tip", "chatter", "help", "settings", "other"):
        return
    edges = [0, *accumulate(len(clause.words) for clause in example.clauses)]
    for gap in range(1, len(line.words)):
        yield "cut", (line.cut(gap), "yes" if gap in edges else "no")
    for clause, (start, end) in zip(example.clauses, pairwise(edges), strict=True):
        yield "act", (line.act(start, end), clause.act)
        if clause.act is Act.CHAT:
            continue
        if example.label == "update":
            yield "mood", (line.mood(start, end), "done" if clause.happened else "not done")
        act = example.label if clause.act is Act.ASK else clause.act
        for index, (word, role) in enumerate(zip(clause.words, clause.roles, strict=True), start):
            if isinstance(word, Noun) and (example.file or luck.random() < 0.3):
                yield "role", (line.role(act, start, end, index), role)
        nouns = [index for index in range(start, end) if line.is_noun[index]]
        if len(nouns) > 1 and clause.act is not Act.ASK and luck.random() < 0.3:
            gap = luck.randint(nouns[0] + 1, nouns[-1])
            yield "act", (line.act(*luck.choice([(start, gap), (gap, end)])), BROKEN)
    for (one, other), start, end in zip(pairwise(example.clauses), edges, edges[2:], strict=False):
        acts = [each.act for each in (one, other) if each.act is not Act.CHAT or each.nouns(Noun)]
        if luck.random() < 0.5:
            yield "act", (line.act(start, end), BROKEN if len(acts) > 1 else (*acts, Act.CHAT)[0])


def _fit(name: str, samples: Sequence[Sample]) -> Model:
    seen = Counter(feature for features, _ in samples for feature in features)
    rows = {feature: row for row, feature in enumerate(sorted(f for f, n in seen.items() if n > 1 + (name == "act")))}
    known = [sorted(rows[feature] for feature in features if feature in rows) for features, _ in samples]
    values = np.repeat([damping(features) for features, _ in samples], list(map(len, known))).astype(np.float32)
    edges = np.array([0, *accumulate(map(len, known))], np.int32)
    table = sparse.csr_array((values, np.concatenate(known).astype(np.int32), edges))
    labels = [str(label) for _, label in samples]
    with threadpool_limits(1):
        # With over a hundred labels, a margin is quicker to fit than a likelihood, and does better.
        if name == "route":
            fitted = LinearSVC(C=LOOSENESS[name], fit_intercept=False, random_state=SEED, tol=0.01)
            fitted.fit(table, labels, [0.4 if label == "update" else 1 for label in labels])
            fitted.coef_ *= SHARPNESS
        else:
            fitted = LogisticRegression(C=LOOSENESS[name], fit_intercept=False, max_iter=400, tol=2e-6)
            fitted.fit(table, labels)
    weights = fitted.coef_.T if len(fitted.classes_) > 2 else np.c_[np.zeros(len(rows)), fitted.coef_[0]]
    scale = float(np.abs(weights).max()) / 127
    steps = np.round(weights / scale).astype(np.int8)
    useful = [feature for feature, row in rows.items() if np.abs(steps[row]).max() > 1]
    kept = steps[[rows[feature] for feature in useful]]
    return Model(fitted.classes_.tolist(), {feature: row for row, feature in enumerate(useful)}, kept, scale)


def _gather(examples: Sequence[Example]) -> dict[str, list[Sample]]:
    luck, samples = random.Random(SEED), defaultdict(list)
    for example in examples:
        for name, sample in _samples(example, luck):
            samples[name].append(sample)
    return samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hold-out", nargs="+", default=[], metavar="FILE")
    held_out = parser.parse_args().hold_out
    _save_words()
    examples = read_examples()
    learned = [each for each in examples if each.file not in held_out]
    samples = _gather([*learned, *_mixed(learned, random.Random(SEED)), *_supposing(learned, random.Random(SEED))])
    with ProcessPoolExecutor() as pool:
        models = dict(zip(LOOSENESS, pool.map(_fit, LOOSENESS, [samples[name] for name in LOOSENESS]), strict=True))
    for name, unseen in _gather([each for each in examples if each.file in held_out]).items():
        chances = [(models[name].chances(features), label) for features, label in unseen]
        right = np.mean([next(iter(each)) == label for each, label in chances])
        loss = -np.mean([np.log(each.get(label, 0) + 1e-6) for each, label in chances])
        print(f"{name}: {right:.1%} right of {len(unseen)}, log loss {loss:.3f}")
    if held_out:
        return
    for name, model in models.items():
        features = np.frombuffer("\n".join(model.rows).encode(), np.uint8)
        path = HERE / "models" / f"{name}.npz"
        np.savez_compressed(path, labels=model.labels, features=features, weights=model.weights, scale=model.scale)
    (HERE / "models" / "fingerprint.txt").write_text(fingerprint() + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
