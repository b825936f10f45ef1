"""The little file that remembers which profile was used last."""

from codecs import BOM_UTF8

from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import GAME_FOLDER
from deckhand.save.quarantine import put_aside
from deckhand.save.slot import SLOTS, Slot
from deckhand.slices import Steps, at_once

BOOKMARK_FILE = f"{GAME_FOLDER}/LASTUSED"

_MARKS = [b"%d" % (number + 1) for number in SLOTS]
_LARGEST = 32  # bytes: room for whatever an editor adds


def last_used(stick: MemoryStick) -> int:
    """Without a bookmark that makes sense, it is the profile with the latest date."""
    mark = _read(stick)
    if mark in _MARKS:
        return _MARKS.index(mark)
    dates = {}
    for slot in (Slot(stick, number) for number in SLOTS):
        at_once(slot.look())
        if slot.newest:
            dates[slot.number] = slot.newest.saved_at
    return max(dates, key=dates.__getitem__, default=SLOTS[0])


def names(stick: MemoryStick, number: int) -> bool:
    """It is written after a save, so a profile that it names has been saved."""
    return _read(stick) == _MARKS[number]


def forget(stick: MemoryStick, number: int) -> None:
    if names(stick, number):
        stick.delete(BOOKMARK_FILE)


def is_damaged(stick: MemoryStick) -> bool:
    return _read(stick) not in (None, *_MARKS)


def remember(stick: MemoryStick, number: int) -> Steps[None]:
    if names(stick, number):
        return
    if is_damaged(stick):
        yield from put_aside(stick, BOOKMARK_FILE)
    yield from stick.write(BOOKMARK_FILE, _MARKS[number] + b"\n")


def _read(stick: MemoryStick) -> bytes | None:
    if not stick.exists(BOOKMARK_FILE):
        return None
    if stick.size(BOOKMARK_FILE) > _LARGEST:
        return b""
    return stick.read(BOOKMARK_FILE).removeprefix(BOM_UTF8).strip()
