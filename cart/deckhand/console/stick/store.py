"""What holds a stick's files, what can go wrong with it, and a store that lives in memory."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from deckhand.manifest import TITLE

CONTENTS_FOLDER = "PSP"
SAVES_FOLDER = f"{CONTENTS_FOLDER}/SAVEDATA"
PHOTO_FOLDER = f"{CONTENTS_FOLDER}/PHOTO"
GAME_FOLDER = f"{CONTENTS_FOLDER}/GAME/{TITLE.upper()}"
SKINS_FOLDER = f"{GAME_FOLDER}/SKINS"
PUZZLES_FOLDER = f"{GAME_FOLDER}/PUZZLES"
KEPT_FOLDER = "KEPT"
# Every file is written here first, so a file under its real name is always whole.
SCRATCH_FILE = "WRITING.TMP"


class StickError(Exception):
    """The stick cannot do what was asked. `str(error)` is a sentence for the player."""

    brief = "stick error"  # fits the top bar
    sentence = "The memory stick does not answer."

    def __str__(self) -> str:
        return super().__str__() or self.sentence


class Ejected(StickError):
    brief = "stick ejected"
    sentence = "The memory stick is ejected."


class Missing(Ejected):
    """Its folder has gone. `renew` starts an empty stick, and returns a sentence on where."""

    def __init__(self, sentence: str, renew: Callable[[], str]) -> None:
        super().__init__(sentence)
        self.renew = renew


class Swapped(StickError):
    """The lock was lost, so what was read under it may no longer be so."""

    brief = "stick changed"
    sentence = "The memory stick was taken out and put back."


class WriteProtected(StickError):
    brief = "write-protected"
    sentence = "The memory stick is write-protected."


class ReadOnly(WriteProtected):
    sentence = "The memory stick is write-protected: its folder is read-only."


class Full(StickError):
    brief = "stick full"
    sentence = "The memory stick is full."


class NoRoom(Full):
    """For something that is not a save. Saving goes on."""


class DiskFull(Full):
    brief = "disk full"
    sentence = "The disk that holds the memory stick is full."


class InUse(StickError):
    brief = "stick in use"
    sentence = f"Another copy of {TITLE} is using this memory stick."


class Refused(StickError):
    """A file that cannot be imported, or a stick that cannot be exported."""


class Quota(NamedTuple):
    """A hard limit on a store, in bytes. All of its files count, and their names."""

    limit: int
    others: int  # what other programs have taken of it
    per_file: int  # on top of a file's path and contents


class Tenure(Protocol):
    """How long a browser will keep the stick: the page's `storage.tenure`."""

    lasting: bool  # the browser has promised to keep it, or the page is installed
    asking: bool  # `ask` has no answer yet
    due: bool  # it is long since the player was reminded, or exported

    def ask(self) -> None:
        """For lasting storage. Some browsers put the question to the player."""

    def postpone(self) -> None:
        """The next reminder."""


class Store(Protocol):
    """Files by path, with "/" between folders, from the stick's root.

    Folders come and go with their files. Every failure is a StickError.
    """

    def files(self, folder: str) -> list[str]:
        """The paths of all files below a folder ("" is the root), sorted."""

    def size(self, path: str) -> int: ...

    def footprint(self, path: str) -> int:
        """The room that a file takes."""
        return self.size(path)

    def quota(self) -> Quota | None:
        return None

    def tenure(self) -> Tenure | None:
        """None if nothing erases it unasked."""
        return None

    def read(self, path: str) -> bytes: ...

    def write(self, path: str, data: bytes) -> None:
        """Create a file, or replace what it holds."""

    def append(self, path: str, data: bytes) -> None: ...

    def flush(self, path: str) -> None:
        """Return once a file's contents, or the names in a folder, would survive a power cut."""

    def rename(self, path: str, new_path: str) -> None:
        """Move a file over any other. A power cut leaves either one there, whole."""

    def delete(self, path: str) -> None:
        """A file that is not there is no error."""

    def lock(self) -> None:
        """Become the only writer, or raise InUse. The holder may ask again, and gets Swapped,
        once, if it has lost the lock since.

        The lock must end with the program that holds it, however that ends.
        """

    def unlock(self) -> None:
        """Not holding the lock is no error."""


class MemoryStore(Store):
    """A store that lasts as long as the program."""

    def __init__(self, contents: dict[str, bytes] | None = None) -> None:
        self.contents = dict(contents or {})

    def files(self, folder: str) -> list[str]:
        prefix = f"{folder}/" if folder else ""
        return sorted(path for path in self.contents if path.startswith(prefix))

    def size(self, path: str) -> int:
        return len(self.read(path))

    def read(self, path: str) -> bytes:
        if path not in self.contents:
            raise StickError(f"There is no {path} on the memory stick.")
        return self.contents[path]

    def write(self, path: str, data: bytes) -> None:
        self.contents[path] = data

    def append(self, path: str, data: bytes) -> None:
        self.contents[path] = self.read(path) + data

    def flush(self, path: str) -> None:
        """Memory has nowhere safer to put it."""

    def rename(self, path: str, new_path: str) -> None:
        data = self.read(path)
        del self.contents[path]
        self.contents[new_path] = data

    def delete(self, path: str) -> None:
        self.contents.pop(path, None)

    def lock(self) -> None:
        """No other program can reach it."""

    def unlock(self) -> None:
        """See `lock`."""
