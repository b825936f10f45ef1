"""What holds a stick's files, what can go wrong with it, and a store that lives in memory."""

from typing import Protocol

from deckhand.manifest import TITLE

CONTENTS_FOLDER = "PSP"
SAVES_FOLDER = f"{CONTENTS_FOLDER}/SAVEDATA"
PHOTO_FOLDER = f"{CONTENTS_FOLDER}/PHOTO"
GAME_FOLDER = f"{CONTENTS_FOLDER}/GAME/{TITLE.upper()}"
SKINS_FOLDER = f"{GAME_FOLDER}/SKINS"
PUZZLES_FOLDER = f"{GAME_FOLDER}/PUZZLES"


class StickError(Exception):
    """The stick cannot do what was asked. `str(error)` is a sentence for the player."""

    brief = "stick error"  # fits the top bar
    sentence = "The memory stick does not answer."

    def __str__(self) -> str:
        return super().__str__() or self.sentence


class Ejected(StickError):
    brief = "stick ejected"
    sentence = "The memory stick is ejected."


class WriteProtected(StickError):
    brief = "write-protected"
    sentence = "The memory stick is write-protected."


class Full(StickError):
    brief = "stick full"
    sentence = "The memory stick is full."


class InUse(StickError):
    brief = "stick in use"
    sentence = f"Another copy of {TITLE} is using this memory stick."


class Refused(StickError):
    """A file that cannot be imported, or a stick that cannot be exported."""


class Store(Protocol):
    """Files by path, with "/" between folders, from the stick's root.

    Folders come and go with their files. Every failure is a StickError.
    """

    def files(self, folder: str) -> list[str]:
        """The paths of all files below a folder ("" is the root), sorted."""

    def size(self, path: str) -> int: ...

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
        """Become the only writer, or raise InUse. The holder may ask again.

        The lock must end with the program that holds it, however that ends.
        """

    def unlock(self) -> None:
        """Not holding the lock is no error."""


class MemoryStore:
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
