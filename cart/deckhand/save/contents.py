"""What a stick holds, as the manager and `deckhand stick check` show it."""

from typing import NamedTuple

from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import PHOTO_FOLDER, SAVES_FOLDER
from deckhand.save import album
from deckhand.save.slot import SLOTS, Slot
from deckhand.slices import Steps


class Usage(NamedTuple):
    """In bytes."""

    saves: int
    photos: int
    other: int
    free: int


class Contents(NamedTuple):
    slots: list[Slot]
    usage: Usage
    photo_count: int


def measure(stick: MemoryStick) -> Steps[Usage]:
    sizes = yield from stick.measure()
    used = sum(sizes.values())
    saves, photos = (
        sum(size for path, size in sizes.items() if path.startswith(folder))
        for folder in (SAVES_FOLDER, PHOTO_FOLDER)
    )
    return Usage(saves, photos, used - saves - photos, max(0, stick.capacity - used))


def survey(stick: MemoryStick) -> Steps[Contents]:
    slots = [Slot(stick, number) for number in SLOTS]
    for slot in slots:
        yield from slot.look()
    usage = yield from measure(stick)
    return Contents(slots, usage, len(album.photos(stick)))
