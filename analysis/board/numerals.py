"""Figures as people write them, with either mark for thousands and for the decimal point."""

import re
from decimal import Decimal


def figure_of(digits: str, scale: int = 1) -> Decimal | None:
    """Marks that part threes are for thousands, unless a K or an M follows. Any other is the decimal point."""
    grouped = re.fullmatch(r"(\d{1,3}(?:([.,])\d{3})+)(?:(?!\2)[.,](\d+))?", digits)
    is_one_mark = len(re.findall("[.,]", digits)) == 1
    if grouped and not (is_one_mark and (scale >= 10**6 or (scale > 1 and grouped[2] == "."))):
        digits = f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}"
    return Decimal(digits.replace(",", ".")) * scale if len(re.findall("[.,]", digits)) < 2 else None
