"""What takes the room on a stick, how much is left, and both in words."""

import re
from typing import NamedTuple

from deckhand.console.stick.store import (
    GAME_FOLDER,
    KEPT_FOLDER,
    PHOTO_FOLDER,
    PUZZLES_FOLDER,
    SAVES_FOLDER,
    SKINS_FOLDER,
    Quota,
)

CAPACITY = 8 * 1024 * 1024
# Under a quota: two copies for each of three profiles, at three times a well-played save's size.
SAVES_RESERVE = 3 * 2 * 128 * 1024

SAVES, SNAPSHOTS, SKINS, PUZZLES = "saves", "snapshots", "skins", "puzzles"
KEPT = "files kept aside"
CRASH_REPORT, OTHER_FILES, OTHER_PAGES = "a crash report", "other files", "this site's other data"
_SAVE_FILE = re.compile(rf"{SAVES_FOLDER}/[^/]+/(DATA\d\.SAV|PARAM\.SFO|ICON0\.PNG)")
_KINDS = {
    f"{PHOTO_FOLDER}/": SNAPSHOTS,
    f"{SKINS_FOLDER}/": SKINS,
    f"{PUZZLES_FOLDER}/": PUZZLES,
    f"{KEPT_FOLDER}/": KEPT,
    f"{GAME_FOLDER}/CRASH.JSON": CRASH_REPORT,
}
TRIFLE = 4096  # not worth naming
LARGE_FILE = 256 * 1024
LONGEST_NAME = 32


def size_in_words(size: int) -> str:
    """Kilobytes round up and megabytes down: no file looks empty, and no used stick unused."""
    kilobytes = -(-size // 1024)
    if kilobytes <= 1024:
        return f"{kilobytes} KB"
    return f"{size * 10 // 1024**2 / 10:g} MB"


def shortened(path: str) -> str:
    # A file's name need not be text, and then it could not be shown.
    path = path.encode(errors="replace").decode()
    return path if len(path) <= LONGEST_NAME else f"…{path[1 - LONGEST_NAME :]}"


def kind_of(path: str) -> str:
    if _SAVE_FILE.fullmatch(path):
        return SAVES
    return next((kind for start, kind in _KINDS.items() if path.startswith(start)), OTHER_FILES)


class Usage(NamedTuple):
    """In bytes."""

    capacity: int
    files: dict[str, int]  # those that count, by path
    kinds: dict[str, int]  # largest first
    reserved: int  # wanted for saves to grow into

    @classmethod
    def of(cls, files: dict[str, int], quota: Quota | None) -> "Usage":
        kinds = {OTHER_PAGES: quota.others} if quota and quota.others else {}
        for path, size in files.items():
            kind = kind_of(path)
            kinds[kind] = kinds.get(kind, 0) + size
        kinds = dict(sorted(kinds.items(), key=lambda item: -item[1]))
        if not quota:
            return cls(CAPACITY, files, kinds, 0)
        return cls(quota.limit, files, kinds, max(0, SAVES_RESERVE - kinds.get(SAVES, 0)))

    @property
    def spare(self) -> int:
        """Below zero if the stick is overfull, or the reserve is eaten into."""
        return self.capacity - sum(self.kinds.values()) - self.reserved

    @property
    def free(self) -> int:
        """For anything but saves, which are never refused by this count."""
        return max(0, self.spare)

    @property
    def held_back(self) -> int:
        """As much of the reserve as is really there."""
        return max(0, self.reserved + min(0, self.spare))

    @property
    def fullest(self) -> str:
        """The kind, saves apart, that takes most."""
        return next((kind for kind in self.kinds if kind != SAVES), SAVES)

    @property
    def culprit(self) -> str:
        """The name of a file that is most of the fullest kind, if there is one to speak of."""
        kind = self.fullest
        half = max(LARGE_FILE, self.kinds.get(kind, 0) // 2)
        for path, size in self.files.items():
            if size > half and kind_of(path) == kind != SAVES:
                return shortened("/".join(path.split("/")[-2:]))
        return ""

    def blame(self) -> str:
        """A sentence on what takes most."""
        kind = self.fullest
        above_all = f", above all {culprit}" if (culprit := self.culprit) else ""
        return f"Most room goes to {kind}: {size_in_words(self.kinds.get(kind, 0))}{above_all}."
