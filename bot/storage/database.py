"""The connection, its transactions, and upgrading the schema."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from .migrations import MIGRATIONS

FILE_NAME = "advisor.sqlite3"


class StorageError(Exception):
    """The database cannot be used. `advice` is for whoever runs the program, and names the file."""

    def __init__(self, problem: str, advice: str) -> None:
        super().__init__(problem)
        self.advice = advice


class Database:
    """One connection, opened on first use and shared between threads."""

    def __init__(self, folder: Path) -> None:
        self.path = folder.expanduser() / FILE_NAME
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing. A write holds off other writers, in any process, from its first read to its commit."""
        with self._lock:
            try:
                self._connection = connection = self._connection or self._open()
                with connection:
                    connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                    yield connection
            except (sqlite3.OperationalError, OSError) as error:
                advice = f"Check that {self.path} can be written, or set MONOPOLY_DATA_DIR."
                raise StorageError(
                    f"The database cannot be used ({getattr(error, 'strerror', error)}).", advice
                ) from None
            except sqlite3.DatabaseError as error:
                if type(error) is not sqlite3.DatabaseError:
                    raise  # A bug of ours, not damage.
                advice = f"Restore {self.path} from a backup, or move it away to start afresh."
                raise StorageError("The database is damaged, and has been left untouched.", advice) from None

    def flush(self) -> bool:
        """Empty the write-ahead log, which would otherwise keep what was just deleted. A reader can prevent that."""
        try:
            with closing(sqlite3.connect(self.path, timeout=1)) as own:  # So that nothing else waits with it.
                return not own.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        except sqlite3.OperationalError:
            return False

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.path, timeout=10, isolation_level=None, check_same_thread=False)
        try:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError
            version = self._version(connection)
            for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                connection.execute(f"PRAGMA {setting}")
            if version < len(MIGRATIONS):
                self._migrate(connection)
            if connection.execute("PRAGMA auto_vacuum").fetchone() == (
                0,
            ):  # So that the file shrinks as things expire.
                with suppress(sqlite3.OperationalError):  # It takes room and quiet, and is tried again next time.
                    connection.executescript("PRAGMA auto_vacuum = FULL; VACUUM")
        except BaseException:
            connection.close()
            raise
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        version, tables = connection.execute(
            "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        ).fetchone()
        if version > len(MIGRATIONS):
            problem = "The database comes from a newer Monopoly Advisor, and has been left untouched."
            raise StorageError(problem, f"Upgrade to open {self.path}.")
        if tables and version <= 0:
            raise sqlite3.DatabaseError  # Some other program's.
        return int(version)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for migration in MIGRATIONS[self._version(connection) :]:  # Another process may have got there first.
                for statement in migration:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
