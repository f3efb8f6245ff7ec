"""Where the compiled engine is kept between runs, and how to compile it without holding anything up."""

import hashlib
import subprocess
import sys
from functools import cache
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from types import ModuleType

from platformdirs import user_cache_path

_HERE = Path(__file__).parent


@cache
def cache_folder() -> Path:
    """Named for a hash of the sources, because numba misses changes in functions called from another file."""
    digest = hashlib.sha256(f"{_HERE} {sys.version} {version('numba')}".encode())
    sources = ("compiled/*.py", "../board/*.py", "../position/agreement.py", "layout.py", "style.py")
    for source in sorted(file for pattern in sources for file in _HERE.glob(pattern)):
        digest.update(source.read_bytes())
    return user_cache_path("monopoly-advisor", appauthor=False) / f"engine-{digest.hexdigest()[:16]}"


def compiled() -> ModuleType:
    """The engine's entry points. The first call loads numba, and compiles them unless they are cached."""
    return import_module(".compiled.entry", __package__)


def is_compiled() -> bool:
    return (cache_folder() / "complete").exists()


def start_compiling() -> "subprocess.Popen[bytes] | None":
    """Fill an empty cache from another process, since compiling in a thread would hog the interpreter lock."""
    if is_compiled():
        return None
    command = [sys.executable, "-c", f"import {__package__}.compiled.entry"]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, start_new_session=True)
