"""Loading the compiled engine, and compiling it without holding anything up."""

import subprocess
import sys
from importlib import import_module
from types import ModuleType

from .cache import cache_folder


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
