"""Export and import: a stick as plain bytes, the same for the command line and the browser."""

from datetime import datetime
from pathlib import PurePosixPath
from typing import NamedTuple

from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import (
    PHOTO_FOLDER,
    PUZZLES_FOLDER,
    SKINS_FOLDER,
    MemoryStore,
    Refused,
)
from deckhand.gfx import png
from deckhand.save import album, archive, bookmark, quarantine
from deckhand.save.envelope import NewerSave
from deckhand.save.profile import Profile
from deckhand.save.slot import FILES, SLOTS, Slot, room_for
from deckhand.slices import at_once

BACKUP_NAME = "before-import.zip"


class Exported(NamedTuple):
    data: bytes
    left_out: dict[str, str]  # by path: why


class Imported(NamedTuple):
    profiles: list[str]
    other_files: int
    backup: str | None  # where on the stick what was replaced is kept


class _Save(NamedTuple):
    profile: Profile
    saved_at: datetime


def export_stick(stick: MemoryStick) -> Exported:
    """All that is sound. Nothing that `import_stick` would call damaged goes in."""
    files: dict[str, bytes] = {}
    left_out: dict[str, str] = {}
    for slot in (Slot(stick, number) for number in SLOTS):
        files |= _sound_files(stick, slot)
        left_out |= {slot.path(f): why for f, why in slot.damage.items() if f in slot.present}
    if not files:
        raise Refused("There is no save on the stick to export.")
    if stick.exists(bookmark.BOOKMARK_FILE) and not bookmark.is_damaged(stick):
        files[bookmark.BOOKMARK_FILE] = stick.read(bookmark.BOOKMARK_FILE)
    extras = album.photos(stick) + stick.files(SKINS_FOLDER) + stick.files(PUZZLES_FOLDER)
    archive.check_totals(len(extras), sum(map(stick.size, extras)))
    taken = set()
    for path in extras:
        if not archive.is_litter(path):
            data = stick.read(path)
            problem = archive.path_problem(path) or _extra_problem(path, data)
            if problem or path.casefold() in taken:
                left_out[path] = f"it {problem or 'differs from another name only in case'}"
            else:
                files[path] = data
                taken.add(path.casefold())
    return Exported(archive.pack(files), left_out)


def import_stick(stick: MemoryStick, data: bytes) -> Imported:
    """Replace the profiles, skin files and puzzles that `data` holds, and add its snapshots."""
    files = archive.unpack(data)
    source = MemoryStick(MemoryStore(files))
    saves = _checked_saves(source)
    extras = _placed(stick, _checked_extras(source, files))
    if not saves and not files.keys() - {bookmark.BOOKMARK_FILE}:
        raise Refused("The file holds nothing to import.")

    stick.claim()
    targets = {number: Slot(stick, number) for number in saves}
    replaced = {path: stick.read(path) for path in extras if stick.exists(path)}
    growth = sum(map(len, extras.values())) - sum(map(len, replaced.values()))
    at_once(stick.require_room(growth + sum(room_for(save.profile) for save in saves.values())))
    for slot in targets.values():
        replaced |= _sound_files(stick, slot)
        if slot.newer:
            raise Refused(f"{slot.name} on the stick is from a newer version, so it must stay.")

    # Everything has been checked: only now does the stick change.
    backup = (
        at_once(quarantine.keep(stick, BACKUP_NAME, archive.pack(replaced))) if replaced else None
    )
    for path, contents in extras.items():
        at_once(stick.write(path, contents))
    for number, save in saves.items():
        at_once(targets[number].write(save.profile, save.saved_at, both=True))
    if (last_used := bookmark.last_used(source)) in saves:
        at_once(bookmark.remember(stick, last_used))
    return Imported([slot.name for slot in targets.values()], len(extras), backup)


def _sound_files(stick: MemoryStick, slot: Slot) -> dict[str, bytes]:
    """A newer version's save is carried as it is, unread."""
    try:
        if not slot.open(thorough=True):
            return {}
    except NewerSave:
        pass
    paths = [slot.path(file) for file in slot.present if file not in slot.damage]
    return {path: stick.read(path) for path in paths}


def _checked_saves(source: MemoryStick) -> dict[int, _Save]:
    saves = {}
    for slot in (Slot(source, number) for number in SLOTS):
        try:
            profile = slot.open(thorough=True)
        except NewerSave:
            raise Refused(f"{slot.name} in the file is from a newer version.") from None
        for file in slot.present:
            if file in slot.damage:
                raise Refused(f"{slot.name} in the file is damaged. {file}: {slot.damage[file]}.")
        if profile and slot.newest:
            saves[slot.number] = _Save(profile, slot.newest.saved_at)
    return saves


def _checked_extras(source: MemoryStick, files: dict[str, bytes]) -> dict[str, bytes]:
    save_paths = {Slot(source, number).path(file) for number in SLOTS for file in FILES}
    known = {*save_paths, bookmark.BOOKMARK_FILE}
    extras = {path: data for path, data in files.items() if path not in known}
    for path, data in extras.items():
        if problem := _extra_problem(path, data):
            raise Refused(f"{path} {problem}.")
    return extras


def _extra_problem(path: str, data: bytes) -> str | None:
    """Skins and puzzles may hold anything: their own screens name what is wrong with them."""
    if path.startswith((f"{SKINS_FOLDER}/", f"{PUZZLES_FOLDER}/")):
        return None
    if not (path.startswith(f"{PHOTO_FOLDER}/") and path.lower().endswith(".png")):
        return "is not part of a stick"
    try:
        png.read_header(data)
    except png.PngError as error:
        return str(error)
    return None


def _placed(stick: MemoryStick, extras: dict[str, bytes]) -> dict[str, bytes]:
    """Where each file goes, leaving out those that the stick has already."""
    present = stick.files(PHOTO_FOLDER) + stick.files(SKINS_FOLDER) + stick.files(PUZZLES_FOLDER)
    spelling = {path.casefold(): path for path in present}
    placed: dict[str, bytes] = {}
    for path, data in extras.items():
        old = spelling.get(path.casefold())
        if old and path.startswith(PHOTO_FOLDER):
            namesakes = (other for other in present if other.startswith(old[: -len(".png")]))
            if all(stick.read(other) != data for other in namesakes):
                placed[album.unused_name(path, [*present, *extras, *placed])] = data
        elif not old or stick.read(old) != data:
            placed[old or path] = data
    everything = {path.casefold() for path in (*present, *placed)}
    for path in sorted(everything):
        if any(str(folder) in everything for folder in PurePosixPath(path).parents):
            raise Refused(f"{path} needs a folder where there is a file.")
    return placed
