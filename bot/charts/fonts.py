"""Names come in any script, and matplotlib's own font has only the European ones."""

from contextlib import suppress
from functools import cache, lru_cache

from matplotlib.font_manager import fontManager
from matplotlib.ft2font import FT2Font

USUAL = "DejaVu Sans"


@cache
def _files() -> dict[str, str]:
    """One file for each of the system's families: the usual one first, and then those without serifs."""
    plain = [font for font in fontManager.ttflist if font.style == "normal" and "Last Resort" not in font.name]
    plain.sort(key=lambda font: (font.name != USUAL, "Sans" not in font.name, font.weight != 400, font.name))
    files: dict[str, str] = {}
    for font in plain:
        files.setdefault(font.name, font.fname)
    return files


def _has(family: str, letter: str) -> bool:
    with suppress(OSError, RuntimeError):
        font = FT2Font(_files()[family])
        return bool(font.scalable and font.get_char_index(ord(letter)))
    return False


_FOUND = [USUAL]  # The families that have been needed so far, which the next letter is likeliest to be in.


@lru_cache(maxsize=4096)
def _family_with(letter: str) -> str | None:
    family = next((each for each in dict.fromkeys([*_FOUND, *_files()]) if _has(each, letter)), None)
    _FOUND.extend([family] if family and family not in _FOUND else [])
    return family


def can_draw(text: str) -> bool:
    return text.isascii() or all(map(_family_with, text))


def drawn_with(text: str) -> tuple[str, list[str]]:
    """The text with a dot for each letter that no font has, and the families that it needs."""
    families = {letter: _family_with(letter) for letter in text if not letter.isascii()}
    legible = "".join(letter if families.get(letter, USUAL) else "·" for letter in text)
    return legible, list(dict.fromkeys([USUAL, *filter(None, families.values())]))
