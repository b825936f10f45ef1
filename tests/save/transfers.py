"""Sticks and ZIP files for the tests of export and import."""

import io
import random
import zipfile

from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import PHOTO_FOLDER, PUZZLES_FOLDER, SKINS_FOLDER
from deckhand.save.import_plan import ImportPlan
from deckhand.save.slot import SLOTS, Slot
from deckhand.save.transfer import export_stick, import_stick
from tests.save.sticks import photo, stick_with

PHOTO = f"{PHOTO_FOLDER}/20300601-123000.png"
SKIN = f"{SKINS_FOLDER}/Zoë's evening/skin.toml"
PUZZLE = f"{PUZZLES_FOLDER}/Café.txt"


def exported(store):
    return export_stick(MemoryStick(store)).data


def imported(store, data, choose=ImportPlan.restore):
    return import_stick(MemoryStick(store), data, choose)


def full_stick(name, colour, store=None):
    store = stick_with("Earlier", name, store=store)
    store.write(PHOTO, photo(colour))
    store.write(SKIN, name.encode())
    store.write(PUZZLE, name.encode())
    return store


def with_snapshots(store, count, size):
    """Of noise, which no packing shrinks."""
    for number in range(count):
        data = photo()[:40] + random.Random(number).randbytes(size - 40)
        store.write(f"{PHOTO_FOLDER}/2031{number:04}.png", data)
    return store


def contents(store):
    return {path: store.read(path) for path in store.files("PSP")}


def names_on(store):
    profiles = [Slot(MemoryStick(store), number).open() for number in SLOTS]
    return [profile and profile.prefs.name for profile in profiles]


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as file:
        for path, contents in files.items():
            file.writestr(path, contents)
    return data.getvalue()
