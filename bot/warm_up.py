"""Precomputing the tables and compiling the engine in the background, while commands already answer."""

import subprocess
import threading
from importlib import import_module

from ..analysis.board import EDITIONS, load_edition
from ..analysis.markov import JailPolicy, chain_for
from ..analysis.returns import deed_table, set_table
from .routing import load_readers


class WarmUp:
    def __init__(self) -> None:
        self._thread = threading.Thread(target=self._run, name="monopoly-warm-up", daemon=True)
        self._compiler: subprocess.Popen[bytes] | None = None
        self._stopped = False

    def start(self) -> None:
        from ..analysis.engine.loading import start_compiling

        self._compiler = start_compiling()
        self._thread.start()

    @property
    def compiling(self) -> bool:
        from ..analysis.engine.loading import is_compiled

        return not is_compiled()

    def wait(self) -> None:
        if self._compiler:
            self._compiler.wait()
        if self._stopped:
            raise InterruptedError

    def stop(self) -> None:
        self._stopped = True
        if self._compiler:
            self._compiler.kill()
            self._compiler.wait()

    def _run(self) -> None:
        from ..analysis.engine.loading import compiled

        load_readers()
        import_module(".charts.game_board", __package__)
        for code in EDITIONS:
            for policy in JailPolicy:
                deed_table(chain := chain_for(load_edition(code), policy))
                set_table(chain)
        if self._compiler is None or self._compiler.wait() == 0:
            compiled()
