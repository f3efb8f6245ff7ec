"""What the models look at. A phrase that is misread is mended here or in the examples, never with a branch."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from ..nouns.spelling import is_ordinary
from ..nouns.words import Noun, Number, Person, Word

# Words that do the same work in a sentence, so that what is learned of one serves for the rest.
_CLASSES = {
    word: name
    for name, words in {
        "NOT": "not 't never didnt doesnt dont hasnt havent isnt wasnt wont cant couldnt wouldnt aint didn doesn don "
        "hasn haven isn wasn couldn wouldn nobody refused refuses refusing",
        "WILL": "will 'll gonna going about soon later tomorrow next planning plans plan",
        "MIGHT": "would 'd should could might may maybe must needs need better wants want wanna hope hoping hopes wish "
        "thinking probably trying tried please",
        "IF": "if unless when once imagine suppose whether until almost nearly bet",
        "ASK": "did does do has have is are was can who what whats which how why where wait",
        "STOP": ", . ; : ! ? - ( ) /",
        "AND": "and n then so but plus also +",
        "FOR": "for N4 against vs exchange return",
        "TO": "to N2 into towards",
        "FROM": "from off outta out",
        "LOL": "lol lmao haha hahaha omg ugh wtf rip oof bruh smh tbh btw ffs fml yikes welp sigh yay wow ok okay",
    }.items()
    for word in words.split()
}
_COARSE = {
    **dict.fromkeys(("ME", "WHO", "HE", "HIM", "HER", "YOU", "SOMEONE"), "P"),
    **dict.fromkeys(("MY", "HIS", "YOUR"), "P's"),
    **dict.fromkeys(("DEED", "SET", "SETS"), "D"),
    **dict.fromkeys(("HOUSES", "HOTELS"), "B"),
    **dict.fromkeys(("N", "N2", "N4"), "N"),
}


class Line:
    """A line's words as the features need them. `mode` is the kind of line that it is taken for."""

    def __init__(self, words: Sequence[Word], mode: str = "") -> None:
        self.words, self.mode = words, mode
        self.fine = [word.symbol for word in words]
        self.coarse = [_COARSE.get(symbol, symbol) for symbol in self.fine]
        self.is_noun = [isinstance(word, Noun) for word in words]
        self.classes = [
            _CLASSES.get(fine) or (coarse if noun else "w" if is_ordinary(fine) else "unknown")
            for fine, coarse, noun in zip(self.fine, self.coarse, self.is_noun, strict=True)
        ]

    def at(self, index: int) -> str:
        return self.coarse[index] if 0 <= index < len(self.coarse) else "^" if index < 0 else "$"

    def class_at(self, index: int) -> str:
        return self.classes[index] if 0 <= index < len(self.classes) else "^"

    def wording(self, start: int, end: int) -> set[str]:
        """Words, their pieces and their pairs."""
        coarse = ["^", *self.coarse[start:end], "$"]
        features = {"bias", *self.fine[start:end], *(f"={each}" for each in self.classes[start:end])}
        features.update(f"{one} {other}" for one, other in pairwise(coarse))
        for index in range(start, end):
            features.update(() if self.is_noun[index] else _pieces(self.fine[index]))
        return features

    def topic(self, game: str) -> set[str]:
        """For what a whole line asks. `game` says whether one is "on" or "off"."""
        content = [_stem(word) for word in self.coarse if len(word) > 3 or not word.islower()]
        features = self.wording(0, len(self.words))
        features.update(
            f"{one}~{other}" for gap in (1, 2, 3) for one, other in zip(content, content[gap:], strict=False)
        )
        features.update(f"{one} {other}" for one, other in pairwise(self.fine))
        features.update(f"#{_stem(word.typed.lower())}" for word in self.words if word.text in ("SET", "SETS"))
        return features | {f"long {min(len(self.words) // 4, 6)}", *(f"game {game} {n}" for n in range(3))}

    def answer(self, step: str) -> set[str]:
        """For what a short line says to the table's question. Much of it means the same whatever was asked."""
        coarse, classes = ["^", *self.coarse, "$"], ["^", *self.classes, "$"]
        plain = [_stem(word) for word in self.coarse]
        features = self.wording(0, len(self.words)) | {f"long {min(len(self.words) // 2, 4)}", f"[{' '.join(plain)}]"}
        features.update(map(" ".join, zip(coarse, coarse[1:], coarse[2:], strict=False)))
        features.update(f"={one} {other}" for one, other in pairwise(classes))
        features.update(f"{kind}~{word}" for at, kind in enumerate(self.classes) for word in plain[at + 1 : at + 4])
        return features | {f"{step} {each}" for each in features}

    def cut(self, gap: int) -> set[str]:
        """For whether a clause starts at this word."""
        near = [self.at(gap + offset) for offset in range(-3, 3)]
        kinds = [self.class_at(gap + offset) for offset in range(-3, 3)]
        features = {
            "bias",
            self.mode,
            f"{self.mode} {near[2]}|",
            f"{self.mode} |{near[3]}",
            f"{self.mode} {kinds[2:4]}",
        }
        for size in (1, 2, 3):
            for first in range(7 - size):
                features.add(f"{first} {' '.join(near[first : first + size])}")
                features.add(f"{first}={' '.join(kinds[first : first + size])}")
        features.update((f"1:5={' '.join(kinds[1:5])}", f"{kinds[2]}|{near[3]}", f"{near[2]}|{kinds[3]}"))
        features.update(
            (f"{kinds[2]}|{kinds[3]} {near[4]}", f"|{kinds[3]} {kinds[4]} {near[5]}", f"end {near[3][-2:]}")
        )
        features.update(f"<{_stem(each)} {kinds[3]}" for each in self.coarse[max(gap - 6, 0) : gap])
        features.update(f"{kinds[2]} >{_stem(each)}" for each in self.coarse[gap : gap + 4])
        return features

    def act(self, start: int, end: int) -> set[str]:
        """For what a clause does, if it is one."""
        coarse, nouns = ["^", *self.coarse[start:end], "$"], [n for n in range(start, end) if self.is_noun[n]]
        shape = " ".join(self.coarse[index] for index in nouns[:6])
        kinds = " ".join(sorted({self.coarse[index] for index in nouns} - {"P", "P's"}))
        plain = [_stem(self.fine[n]) for n in range(start, end) if self.classes[n] in ("w", "unknown", "TO", "FROM")]
        features = self.wording(start, end) | {self.mode, f"[{shape}]", f"{self.mode} [{kinds}]"}
        features.update(map(" ".join, zip(coarse, coarse[1:], coarse[2:], strict=False)))
        features.update(f"{word}&{kinds}" for word in plain)
        features.update(f"{one}~{other}" for one, other in pairwise(plain))
        features.update(f"{self.mode} {word}" for word in plain)
        features.update(f"n{word.value}" for word in self.words[start:end] if isinstance(word, Number))
        features.update(
            (f"<{self.class_at(start - 1)}", f">{self.at(end)}", f"={' '.join(self.classes[start:end][:7])}")
        )
        if len(plain) < 2:  # "and hat 100" goes on from what came before.
            features.update(f"<{_stem(each)} [{kinds}]" for each in self.coarse[max(start - 7, 0) : start])
            features.add(f"<{self.class_at(start - 1)} [{shape}] {self.class_at(end)}")
        if len(plain) < 3 and kinds in ("D N", "B D"):  # One street's share of some houses, however far back.
            features.update(f"<<{_stem(each)}" for each in self.coarse[max(start - 20, 0) : start])
        return features

    def mood(self, start: int, end: int) -> set[str]:
        """For whether what a clause tells of has happened."""
        classes = ["^", *self.classes[start:end], "$"]
        features = self.wording(start, end) | {f"={one} {other}" for one, other in pairwise(classes)}
        features.update(f"={one} {other}" for one, other in zip(classes, self.coarse[start:end], strict=False))
        for mark, first, last in (("<", max(start - 10, 0), start), (">", end, end + 6)):
            features.update(mark + each for each in (*self.fine[first:last], *self.classes[first:last]))
        return features | {f"$ {self.at(len(self.words) - 1)}", f"< {self.at(start - 1)}", f"> {self.at(end)}"}

    def role(self, act: str, start: int, end: int, index: int) -> set[str]:
        """For the part that one noun plays in a clause."""

        def at(offset: int) -> str:
            return self.coarse[index + offset] if start <= index + offset < end else "^"

        word, kind = self.words[index], self.coarse[index]
        family = "P" if isinstance(word, Person) else "goods"
        kin = [n for n in range(start, end) if self.is_noun[n] and isinstance(self.words[n], Person) == (family == "P")]
        before = [_stem(self.fine[n]) for n in range(max(start, index - 9), index) if not self.is_noun[n]]
        after = [_stem(self.fine[n]) for n in range(index + 1, min(end, index + 7)) if not self.is_noun[n]]
        turned = "FOR" in self.classes[start + 1 : index]
        place, owns = f"{kin.index(index)}/{len(kin)}", kind == "P's" or at(1) == "'s"
        goods_before = any(each in ("D", "CASH", "CARD") for each in self.coarse[start:index])
        seen = [
            *(
                "",
                self.fine[index],
                place,
                f"{place} {owns} {turned} {goods_before}",
                f"{turned} {goods_before} {at(-1)}",
            ),
            *(f"{offset} {at(offset)}" for offset in (-3, -2, -1, 1, 2)),
            *(f"{at(-2)} {at(-1)} _", f"{at(-1)} _ {at(1)}", f"_ {at(1)} {at(2)}", f"{at(-3)} {at(-2)} {at(-1)} _"),
            *(f"near< {before[-1:]}", f"near> {after[:1]}", f"{place} near< {before[-1:]}"),
            *(f"<{each}" for each in before),
            *(f">{each}" for each in after),
            *(f"{kin.index(index)} {owns} <{each}" for each in before),
        ]
        features = {f"{act} {family} {each}" for each in seen} | {f"{kind} {each}" for each in seen}
        return features | {f"{act} {kind}", f"{act} {kind} {turned}", f"{act} {kind} {at(-1)}", f"{act} {kind} {place}"}


def _stem(word: str) -> str:
    return word[:5] if word.islower() else word


@lru_cache(maxsize=8192)
def _pieces(word: str) -> tuple[str, ...]:
    def pieces() -> Iterator[str]:
        padded = f"<{word[:16]}>"
        for size in (3, 4, 5):
            yield from (f"'{padded[at : at + size]}" for at in range(len(padded) - size + 1))

    return tuple(pieces()) if len(word) > 2 else ()
