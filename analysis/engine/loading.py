"""Loading the compiled engine, and compiling it without holding anything up."""

import os
import subprocess
import sys
from functools import cache
from importlib import import_module
from types import ModuleType

from .cache import FOLDER_VARIABLE, SEAL, cache_folder


@cache
def compiled() -> ModuleType:
    """The engine's entry points. The first call loads numba, and compiles them unless they are cached."""
    return import_module(".compiled.entry", __package__)


def is_compiled() -> bool:
    return (cache_folder() / SEAL).exists()


def start_compiling() -> "subprocess.Popen[bytes] | None":
    """Fill an empty cache from another process, since compiling in a thread would hog the interpreter lock."""
    if is_compiled():
        return None
    command = [sys.executable, "-c", f"import {__package__}.compiled.entry"]
    env = os.environ | {FOLDER_VARIABLE: str(cache_folder())}
    return subprocess.Popen(
        command, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, start_new_session=True
    )
