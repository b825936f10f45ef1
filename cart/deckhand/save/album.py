"""Snapshots, on the stick and on their way to it. None is ever written over another."""

from collections.abc import Iterable
from datetime import datetime
from itertools import count

from deckhand.console.stick.device import MemoryStick, Steps
from deckhand.console.stick.store import PHOTO_FOLDER

MOST_WAITING = 24
ROOM_FOR_SAVES = 128 * 1024  # snapshots stop short of a full stick, so that saving goes on


def unused_name(name: str, taken: Iterable[str]) -> str:
    """`name`, or else "name_2.png" and so on. Case is ignored, as on Windows and macOS."""
    used = {other.casefold() for other in taken}
    stem, _, suffix = name.rpartition(".")
    names = (f"{stem}_{number}.{suffix}" if number > 1 else name for number in count(1))
    return next(name for name in names if name.casefold() not in used)


def photos(stick: MemoryStick) -> list[str]:
    """Their paths, oldest first: they are named after their dates."""
    return [path for path in stick.files(PHOTO_FOLDER) if path.lower().endswith(".png")]


class Album:
    def __init__(self, stick: MemoryStick) -> None:
        self._stick = stick
        self.waiting: dict[str, bytes] = {}
        self._recent: list[str] = []

    def add(self, png: bytes, taken_at: datetime) -> str | None:
        if len(self.waiting) >= MOST_WAITING:
            return None
        second = f"{taken_at:%Y%m%d-%H%M%S}"
        self._recent = [name for name in self._recent if name.startswith(second)]
        name = unused_name(f"{second}.png", [*self._recent, *self.waiting])
        self._recent.append(name)
        self.waiting[name] = png
        return name

    def write_next(self) -> Steps[None]:
        name, png = next(iter(self.waiting.items()))
        yield from self._stick.require_room(len(png) + ROOM_FOR_SAVES)
        # The stick may have been out when it was named, and clocks go back.
        path = unused_name(f"{PHOTO_FOLDER}/{name}", photos(self._stick))
        yield from self._stick.write(path, png)
        del self.waiting[name]
