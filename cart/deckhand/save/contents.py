"""What a stick holds, as the manager and `deckhand stick check` show it."""

from typing import NamedTuple

from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.usage import Usage
from deckhand.save import album
from deckhand.save.slot import SLOTS, Slot
from deckhand.slices import Steps


class Contents(NamedTuple):
    slots: list[Slot]
    usage: Usage
    photo_count: int


def measure(stick: MemoryStick) -> Steps[Usage]:
    return stick.usage()


def survey(stick: MemoryStick) -> Steps[Contents]:
    slots = [Slot(stick, number) for number in SLOTS]
    for slot in slots:
        yield from slot.look()
    usage = yield from measure(stick)
    return Contents(slots, usage, len(album.photos(stick)))
