"""Where the compiled engine is kept between runs."""

import atexit
import hashlib
import logging
import os
import shutil
import sys
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_HERE = Path(__file__).parent
FOLDER_VARIABLE = "MONOPOLY_ENGINE_FOLDER"  # Tells a compiling process where its parent will look.
SEAL = "complete"


@cache
def cache_folder() -> Path:
    """One that can be written and holds nothing damaged. Given any other, numba would use one of its own unchecked."""
    folder = Path(os.environ.get(FOLDER_VARIABLE) or user_cache_path("monopoly-advisor", appauthor=False) / _name())
    try:
        if _is_damaged(folder):
            shutil.rmtree(folder)
        folder.mkdir(parents=True, exist_ok=True)
        for each in (folder, *(path for path in folder.iterdir() if path.is_dir())):
            tempfile.TemporaryFile(dir=each).close()
    except OSError as error:
        message = "Cannot write in %s (%s), so the engine is compiled at every start. Set XDG_CACHE_HOME."
        logging.getLogger(__name__).warning(message, folder.parent, error.strerror)
        folder = Path(tempfile.mkdtemp(prefix="monopoly-engine-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def seal() -> None:
    """Notes that all is compiled, and what the files then held."""
    if not (cache_folder() / SEAL).exists():
        with tempfile.NamedTemporaryFile("w", dir=cache_folder(), delete=False) as file:
            file.write(_contents(cache_folder()))
        Path(file.name).replace(cache_folder() / SEAL)


def _name() -> str:
    """A hash of the processor, and of the sources, since numba misses changes in functions from another file."""
    from llvmlite import binding

    processor = f"{binding.get_host_cpu_name()} {binding.get_host_cpu_features().flatten()}"
    overrides = [os.environ.get(name) for name in ("NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_ENABLE_AVX")]
    digest = hashlib.sha256(f"{_HERE} {sys.version} {version('numba')} {processor} {overrides}".encode())
    sources = ("compiled/**/*.py", "../board/squares.py", "../board/cards.py", "../board/house_rules.py")
    for pattern in (*sources, "../position/agreement.py", "layout.py", "style.py"):
        for source in sorted(_HERE.glob(pattern)):
            digest.update(source.read_bytes())
    return f"engine-{digest.hexdigest()[:16]}"


def _contents(folder: Path) -> str:
    """numba also compiles again if the entry points' file has a new date."""
    digest = hashlib.sha256(str((_HERE / "compiled" / "entry.py").stat().st_mtime).encode())
    for file in sorted(folder.glob("*/*.nb[ic]")):
        digest.update(file.read_bytes())
    return digest.hexdigest()


def _is_damaged(folder: Path) -> bool:
    """One with no seal may still be being filled."""
    if (folder / SEAL).exists():
        return (folder / SEAL).read_bytes() != _contents(folder).encode()
    return any(not file.stat().st_size for file in folder.glob("*/*.nb[ic]"))
