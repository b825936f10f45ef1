"""A store that is a folder on the player's disk, on Linux, macOS or Windows."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from deckhand.console.stick import disk
from deckhand.console.stick.store import (
    CONTENTS_FOLDER,
    PUZZLES_FOLDER,
    SKINS_FOLDER,
    DiskFull,
    InUse,
    Missing,
    ReadOnly,
    StickError,
    Store,
    Swapped,
)
from deckhand.console.stick.usage import shortened
from deckhand.manifest import TITLE

LOCK_FILE = "STICK.LCK"
DEEPEST_LISTING = 10  # a link to a parent folder would otherwise never end
REFUSALS = (errno.EROFS, errno.EACCES, errno.EPERM)


def default_folder() -> Path:
    """The stick's place among the user's data, by the custom of each system."""
    system = sys.platform
    if system == "win32":
        return _folder_from("APPDATA", "AppData/Roaming") / TITLE
    if system == "darwin":
        return _home() / "Library/Application Support" / TITLE
    return _folder_from("XDG_DATA_HOME", ".local/share") / TITLE.lower()


def _folder_from(variable: str, below_home: str) -> Path:
    folder = Path(os.environ.get(variable, ""))
    return folder if folder.is_absolute() else _home() / below_home


def _home() -> Path:
    try:
        return Path.home()
    except RuntimeError as error:
        raise StickError("There is no home folder for the stick: give --stick DIR.") from error


class FolderStore(Store):
    """See `Store`. Making one touches nothing on the disk.

    Once it has been prepared or locked, a folder that goes is an ejected stick: only `renew`
    makes it again.
    """

    def __init__(self, path: Path | str) -> None:
        # Absolute, because Pyxel changes the working directory.
        self.root = Path(os.path.realpath(os.path.expanduser(path)))  # noqa: PTH111
        self._lock: tuple[BinaryIO, os.stat_result] | None = None
        self._known = False

    def prepare(self) -> None:
        """Create the folder, with places for skins and puzzles.

        A full disk passes, and so does a read-only folder: the player can still load, and play.
        """
        try:
            self._create()
        except OSError as error:
            read_only = error.errno in REFUSALS and os.access(self.root, os.R_OK | os.X_OK)
            if not read_only and error.errno not in disk.NO_SPACE:
                raise _stick_error(error, f"use {self.root} as the memory stick") from error
        self._known = self._is_there()

    def renew(self) -> str:
        """See `Missing`. If its place has gone too, as with a drive, the home folder takes it."""
        if self.root.parent.is_dir():
            with suppress(OSError):
                self._create()
        if self._is_there():
            return f"It is {shortened(str(self.root))}, where the old one was."
        names = (f"{TITLE.lower()}-stick-{number}" for number in count(1))
        spare = FolderStore(next(path for name in names if not (path := _home() / name).exists()))
        spare.prepare()
        self.root = spare.root
        return (
            f"The old one's place has gone, so it is {self.root.name} in your home folder. "
            "The game does not look there when it next starts, so move it to the usual place."
        )

    def files(self, folder: str) -> list[str]:
        with self._explained(f"list {folder or self.root}"):
            paths = sorted(self._walk(folder, DEEPEST_LISTING))
        if not paths:
            self._require_presence()
        return paths

    def size(self, path: str) -> int:
        with self._explained(f"read {path}"):
            return (self.root / path).stat().st_size

    def read(self, path: str) -> bytes:
        with self._explained(f"read {path}"):
            return (self.root / path).read_bytes()

    def write(self, path: str, data: bytes) -> None:
        with self._changing(f"write {path}"):
            file = self._with_folder(path)
            file.unlink(missing_ok=True)  # if it is a link, what it points to is not ours
            file.write_bytes(data)

    def append(self, path: str, data: bytes) -> None:
        with self._changing(f"write {path}"), self._inside(path).open("r+b") as file:
            file.seek(0, os.SEEK_END)
            file.write(data)

    def flush(self, path: str) -> None:
        with self._changing(f"write {path}"):
            if (self.root / path).is_dir():
                disk.flush_folder(self.root / path)
            else:
                with self._inside(path).open("r+b") as file:  # Windows needs it open for writing
                    disk.flush(file.fileno())

    def rename(self, path: str, new_path: str) -> None:
        with self._changing(f"write {new_path}"):
            self._inside(path).replace(self._with_folder(new_path))

    def delete(self, path: str) -> None:
        with self._changing(f"delete {path}"):
            file = self._inside(path)
            file.unlink(missing_ok=True)
        if file.parent != self.root:
            with suppress(OSError):  # it stays if anything else is in it
                file.parent.rmdir()

    def lock(self) -> None:
        if self._lock:
            with suppress(OSError):
                if os.path.samestat(self._lock[1], (self.root / LOCK_FILE).stat()):
                    return
            self.unlock()  # a lock on a file that has gone keeps nobody out
            self._require_presence()
            raise Swapped
        with self._changing(f"write {LOCK_FILE}"):
            path = self._with_folder(LOCK_FILE)
            if not os.access(self.root, os.W_OK):
                raise ReadOnly
            file = path.open("ab")
            try:
                disk.lock_until_closed(file)
                self._lock, self._known = (file, path.stat()), True
            except (OSError, InUse):
                file.close()
                raise

    def unlock(self) -> None:
        if self._lock:
            self._lock[0].close()
            self._lock = None

    def _create(self) -> None:
        for folder in (SKINS_FOLDER, PUZZLES_FOLDER):
            (self.root / folder).mkdir(parents=True, exist_ok=True)

    def _is_there(self) -> bool:
        """A drive that is taken out can leave an empty folder, and that is no stick."""
        return any(os.path.lexists(self.root / name) for name in (LOCK_FILE, CONTENTS_FOLDER))

    def _require_presence(self) -> None:
        if self._known and not self._is_there():
            where = shortened(str(self.root))
            raise Missing(f"{Missing.sentence} Its folder, {where}, has gone.", self.renew)

    @contextmanager
    def _explained(self, action: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._require_presence()
            raise _stick_error(error, action) from error

    @contextmanager
    def _changing(self, action: str) -> Iterator[None]:
        self._require_presence()
        with self._explained(action):
            try:
                yield
            except OSError as error:
                if error.errno in REFUSALS:
                    raise ReadOnly from error
                raise

    def _walk(self, folder: str, depth: int) -> Iterator[str]:
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(self.root / folder) as it:
            for entry in it:
                path = f"{folder}/{entry.name}" if folder else entry.name
                if entry.is_symlink() and not Path(entry).exists():
                    continue
                if entry.is_file():
                    yield path
                elif entry.is_dir() and depth:
                    yield from self._walk(path, depth - 1)

    def _inside(self, path: str) -> Path:
        """Where to change a file. Neither ".." nor a linked folder leads off the stick."""
        file = self.root / path
        if not Path(os.path.realpath(file.parent)).is_relative_to(self.root):
            raise StickError(f"Cannot write {path}: it leads outside the memory stick.")
        return file

    def _with_folder(self, path: str) -> Path:
        file = self._inside(path)
        file.parent.mkdir(parents=True, exist_ok=True)
        return file


def _stick_error(error: OSError, action: str) -> StickError:
    if error.errno in disk.NO_SPACE:
        return DiskFull()
    sentence = f"Cannot {action}: {(error.strerror or str(error)).lower()}."
    # A file's name need not be text, and then it could not be shown.
    return StickError(sentence.encode(errors="replace").decode())
