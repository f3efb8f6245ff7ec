"""Where the compiled engine is kept between runs."""

import hashlib
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_HERE = Path(__file__).parent


@cache
def cache_folder() -> Path:
    """Named for a hash of the sources, because numba misses changes in functions called from another file."""
    digest = hashlib.sha256(f"{_HERE} {sys.version} {version('numba')}".encode())
    sources = ("compiled/**/*.py", "../board/*.py", "../position/agreement.py", "layout.py", "style.py")
    for source in sorted(file for pattern in sources for file in _HERE.glob(pattern)):
        digest.update(source.read_bytes())
    return user_cache_path("monopoly-advisor", appauthor=False) / f"engine-{digest.hexdigest()[:16]}"
