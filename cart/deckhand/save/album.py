"""Snapshots, on the stick and on their way to it. None is ever written over another."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from itertools import count

from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import PHOTO_FOLDER, StickError
from deckhand.slices import Steps

MOST_WAITING = 24
ROOM_FOR_SAVES = 128 * 1024  # snapshots stop short of a full stick, so that its export fits another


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
        self.waiting: dict[str, bytes] = {}  # by the path that each is meant for

    def add(self, png: bytes, taken_at: datetime) -> str | None:
        if len(self.waiting) >= MOST_WAITING:
            return None
        taken = list(self.waiting)
        with suppress(StickError):
            taken += photos(self._stick)
        path = unused_name(f"{PHOTO_FOLDER}/{taken_at:%Y%m%d-%H%M%S}.png", taken)
        self.waiting[path] = png
        return path.rpartition("/")[2]

    def write_next(self) -> Steps[None]:
        path, png = next(iter(self.waiting.items()))
        # An earlier try may have been stopped just after the file was in place.
        if not (self._stick.exists(path) and self._stick.read(path) == png):
            yield from self._stick.require_room(len(png) + ROOM_FOR_SAVES)
            # The stick may have been out when it was named.
            yield from self._stick.write(unused_name(path, photos(self._stick)), png)
        del self.waiting[path]
