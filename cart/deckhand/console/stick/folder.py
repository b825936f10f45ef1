"""A store that is a folder on the player's disk, on Linux, macOS or Windows."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from deckhand.console.stick.store import (
    PUZZLES_FOLDER,
    SKINS_FOLDER,
    Full,
    InUse,
    Quota,
    StickError,
    WriteProtected,
)
from deckhand.manifest import TITLE

LOCK_FILE = "STICK.LCK"
DEEPEST_LISTING = 10  # a link to a parent folder would otherwise never end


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


class FolderStore:
    """See `Store`. Making one touches nothing on the disk."""

    def __init__(self, path: Path | str) -> None:
        # Absolute, because Pyxel changes the working directory.
        self.root = Path(os.path.realpath(os.path.expanduser(path)))  # noqa: PTH111
        self._lock: BinaryIO | None = None

    def prepare(self) -> None:
        """Create the folder, with places for skins and puzzles, and prove that it can be written.

        A full disk passes: the player can still load, and make room while playing.
        """
        probe = self.root / f"PROBE{os.getpid()}.TMP"
        with suppress(Full), _explained(f"use {self.root} as the memory stick"):
            for folder in (SKINS_FOLDER, PUZZLES_FOLDER):
                (self.root / folder).mkdir(parents=True, exist_ok=True)
            probe.touch()
            probe.unlink()

    def files(self, folder: str) -> list[str]:
        with _explained(f"list {folder or self.root}"):
            return sorted(self._walk(folder, DEEPEST_LISTING))

    def size(self, path: str) -> int:
        with _explained(f"read {path}"):
            return (self.root / path).stat().st_size

    def footprint(self, path: str) -> int:
        return self.size(path)

    def quota(self) -> Quota | None:
        return None

    def read(self, path: str) -> bytes:
        with _explained(f"read {path}"):
            return (self.root / path).read_bytes()

    def write(self, path: str, data: bytes) -> None:
        with _explained(f"write {path}"):
            file = self._with_folder(path)
            file.unlink(missing_ok=True)  # if it is a link, what it points to is not ours
            file.write_bytes(data)

    def append(self, path: str, data: bytes) -> None:
        with _explained(f"write {path}"), self._inside(path).open("r+b") as file:
            file.seek(0, os.SEEK_END)
            file.write(data)

    def flush(self, path: str) -> None:
        with _explained(f"write {path}"):
            if (self.root / path).is_dir():
                _flush_folder(self.root / path)
            else:
                with self._inside(path).open("r+b") as file:  # Windows needs it open for writing
                    os.fsync(file.fileno())

    def rename(self, path: str, new_path: str) -> None:
        with _explained(f"write {new_path}"):
            self._inside(path).replace(self._with_folder(new_path))

    def delete(self, path: str) -> None:
        with _explained(f"delete {path}"):
            file = self._inside(path)
            file.unlink(missing_ok=True)
        if file.parent != self.root:
            with suppress(OSError):  # it stays if anything else is in it
                file.parent.rmdir()

    def lock(self) -> None:
        if self._lock:
            return
        with _explained(f"write {LOCK_FILE}"):
            file = self._with_folder(LOCK_FILE).open("ab")
            try:
                _lock_until_closed(file)
            except (OSError, InUse):
                file.close()
                raise
        self._lock = file

    def unlock(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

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


@contextmanager
def _explained(action: str) -> Iterator[None]:
    """Turn the system's errors into the stick's."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise Full("The disk that holds the memory stick is full.") from error
        kind = WriteProtected if error.errno == errno.EROFS else StickError
        sentence = f"Cannot {action}: {(error.strerror or str(error)).lower()}."
        # A file's name need not be text, and then it could not be shown.
        raise kind(sentence.encode(errors="replace").decode()) from error


def _flush_folder(folder: Path) -> None:
    """Make a new name last. Windows and some network drives cannot, and do not need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _lock_until_closed(file: BinaryIO) -> None:
    """The system holds this lock, not the file's presence, so a crash leaves none behind."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(0)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError) as error:
        raise InUse from error
