"""Tables in progress, in SQLite.

A write has reached the system when `keep` returns, so it outlives the process. Only a thread
in the background ever waits for the disk itself.
"""

import sqlite3
import threading
import time
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path

from deckhand import codec
from deckhand.link import limits
from deckhand.link.protocol import Finished
from deckhand.link.server.log import log
from deckhand.link.server.roster import TableState
from deckhand.words import counted

DATABASE, LOCK = "tables.sqlite", "tables.lock"
LOCK_PATIENCE = 1.0  # for a server that has just been told to stop
WRITES_A_CHECKPOINT = 500
_SCHEMA = "CREATE TABLE IF NOT EXISTS tables (code TEXT PRIMARY KEY, kept_at REAL, state BLOB)"
_KEEP = """INSERT INTO tables VALUES (?, ?, ?)
    ON CONFLICT (code) DO UPDATE SET kept_at = excluded.kept_at, state = excluded.state"""
_DISCARD = "DELETE FROM tables WHERE code = ?"
_CHECKPOINT = "PRAGMA wal_checkpoint(PASSIVE)"


class ShelfError(Exception):
    """The folder cannot be used. The message says why."""


class SqliteShelf:
    def __init__(self, folder: Path) -> None:
        self._file = folder / DATABASE
        self._writes = 0
        self._failing = False
        self._last_games: dict[str, tuple[Finished | None, bytes]] = {}  # by code
        self._checkpoint: threading.Thread | None = None
        try:
            with ExitStack() as stack:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                stack.callback(_lock(folder / LOCK).close)
                self._database = self._open_or_replace()
                stack.callback(self._database.close)
                self._open_things = stack.pop_all()
        except OSError as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise ShelfError(f"cannot keep tables in {folder}: {str(cause).lower()}") from error
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise ShelfError(f"another server keeps its tables in {folder}") from error
            raise ShelfError(f"cannot keep tables in {folder}: {error}") from error

    def load(self) -> list[TableState]:
        states, damaged = [], 0
        self._write("DELETE FROM tables WHERE kept_at < ?", time.time() - limits.TABLE_IDLE)
        query = "SELECT rowid, code, CAST(state AS BLOB) FROM tables WHERE kept_at >= ?"
        rows = self._database.execute(query, [time.time() - limits.TABLE_IDLE]).fetchall()
        for row, code, data in rows:
            if (state := _read(data)) and state.code.encode() == code:
                states.append(state)
            else:
                damaged += 1
                self._write("DELETE FROM tables WHERE rowid = ?", row)
        if damaged:
            log.warning(f"left out {counted(damaged, 'damaged table')} in {self._file}")
        return states

    def keep(self, state: TableState) -> None:
        self._write(_KEEP, state.code, time.time(), self._encode(state))

    def discard(self, code: str) -> None:
        self._last_games.pop(code, None)
        self._write(_DISCARD, code)

    def close(self) -> None:
        if self._checkpoint:
            self._checkpoint.join()
        with suppress(sqlite3.Error):
            self._database.execute("PRAGMA synchronous = NORMAL")
        self._open_things.close()

    def _encode(self, state: TableState) -> bytes:
        """As `codec.encode` would. The last game is half of it, and does not change with a move."""
        last = self._last_games.get(state.code)
        if not last or last[0] is not state.last:
            last = self._last_games[state.code] = (state.last, codec.encode(state.last))
        names = (name for name in codec.field_names(TableState) if name != "last")
        rest = codec.encode({name: getattr(state, name) for name in names})
        return b'%b,"last":%b}' % (rest.removesuffix(b"}"), last[1])

    def _open_or_replace(self) -> sqlite3.Connection:
        try:
            return _open(self._file)
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            endings = (f".damaged{number if number > 1 else ''}" for number in count(1))
            unused = (path for path in map(self._file.with_suffix, endings) if not path.exists())
            aside = self._file.replace(next(unused))
            for ending in ("-wal", "-shm"):
                Path(f"{self._file}{ending}").unlink(missing_ok=True)
            log.warning(f"the saved tables were damaged, and have been set aside as {aside}")
            return _open(self._file)

    def _write(self, statement: str, *values: object) -> None:
        self._writes += 1
        try:
            self._mind_the_log()
            self._database.execute(statement, values)
        except sqlite3.Error as error:
            if not self._failing:
                log.warning(
                    f"cannot save to {self._file}: {error}. "
                    "Play goes on, but a restart would lose moves until that is put right."
                )
            self._failing = True

    def _mind_the_log(self) -> None:
        if self._checkpoint and not self._checkpoint.is_alive():
            # SQLite starts its log afresh only when all of it is copied, which a busy server's
            # thread never achieves. These are the few pages that came while it worked.
            self._checkpoint = None
            self._database.execute(_CHECKPOINT)
        elif not self._checkpoint and self._writes >= WRITES_A_CHECKPOINT:
            self._writes = 0
            self._checkpoint = threading.Thread(target=self._copy_the_log, daemon=True)
            self._checkpoint.start()

    def _copy_the_log(self) -> None:
        with suppress(sqlite3.Error), closing(sqlite3.connect(self._file)) as database:
            for _ in range(2):  # the second is short, and leaves less behind
                database.execute(_CHECKPOINT)


def _private(file: Path) -> Path:
    """It holds every hand. SQLite gives its side files the same mode."""
    if not file.exists():  # closing a file would drop this process's locks on it
        file.touch(mode=0o600)
    file.chmod(0o600)
    return file


def _lock(file: Path) -> sqlite3.Connection:
    """The system holds it, so a killed server leaves no lock behind."""
    with ExitStack() as stack:
        lock = sqlite3.connect(_private(file), timeout=LOCK_PATIENCE, isolation_level=None)
        stack.callback(lock.close)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        stack.pop_all()
    return lock


def _open(file: Path) -> sqlite3.Connection:
    with ExitStack() as stack:
        database = sqlite3.connect(_private(file), timeout=0.05, isolation_level=None)
        stack.callback(database.close)
        database.text_factory = bytes
        for setting in ("synchronous = OFF", "journal_mode = WAL", "wal_autocheckpoint = 0"):
            database.execute(f"PRAGMA {setting}")
        database.execute(_SCHEMA)
        if database.execute("PRAGMA quick_check").fetchall() != [(b"ok",)]:
            raise sqlite3.DatabaseError
        stack.pop_all()
    return database


def _read(data: bytes | None) -> TableState | None:
    try:
        state = codec.decode(TableState, data or b"")
    except codec.DecodeError:
        return None
    seats = range(len(state.match.people) if state.match else 0)
    fits = all(member.player is None or member.player in seats for member in state.members)
    return state if fits else None
