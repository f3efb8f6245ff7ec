"""/explain: how the odds come about, a page at a time."""

import re
from dataclasses import replace

from ..reading.errors import ReadingError
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import explain as say
from .ask import Ask

WANTS = Wants(Part.POLICY)
PAGE_WORDS = (
    "matrix|dice|transition|markov",
    "jail",
    "doubles?",
    "cards?",
    "converge\\w*|multipl\\w+|settle|iteration",
    "eigen\\w*|stationary|steady",
)
_PAGE = re.compile(r"^(?:page )?(\d{1,9})\b", re.IGNORECASE)


def run(ask: Ask) -> Reply:
    numbered, text = _PAGE.match(ask.text), re.sub(r"(stay in|leave) jail", "", ask.text.lower())
    named = [page for page, words in enumerate(PAGE_WORDS, 1) if re.search(rf"\b(?:{words})\b", text)]
    page = int(numbered[1]) if numbered else max(named, default=1)
    if not 1 <= page <= say.PAGES:
        raise ReadingError(f"The pages are 1 to {say.PAGES}.")
    asked = replace(ask, query=_PAGE.sub("", ask.text), before=None).read(WANTS)
    ask.understood.append(f"/explain page {page}")
    return say.page_of(replace(asked, notes=()), page)
