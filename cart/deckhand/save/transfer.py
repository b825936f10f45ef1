"""Export and import: a stick as plain bytes, the same for the command line and the browser."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from deckhand.console.stick.device import CAPACITY, MemoryStick, size_in_words
from deckhand.console.stick.store import (
    CONTENTS_FOLDER,
    GAME_FOLDER,
    PHOTO_FOLDER,
    Ejected,
    Refused,
    StickError,
)
from deckhand.save import archive, bookmark, incoming, journal, stick_paths
from deckhand.save.import_plan import ImportPlan, Occupant
from deckhand.save.incoming import Incoming
from deckhand.save.saved_profile import SavedProfile
from deckhand.save.slot import SLOTS, Slot

T = TypeVar("T")


class Exported(NamedTuple):
    data: bytes
    left_out: dict[str, str]  # by path: why


def export_stick(stick: MemoryStick, unsaved: dict[int, SavedProfile] | None = None) -> Exported:
    """The saves, and all else that an empty stick would take. `unsaved` stands in, by slot."""
    stick = journal.settled(stick)
    files: dict[str, bytes] = {}
    left_out: dict[str, str] = {}
    room = CAPACITY
    for slot, save, _ in (Occupant.of(Slot(stick, number)) for number in SLOTS):
        if unsaved and slot.number in unsaved:
            save = unsaved[slot.number]
            files |= save.files_for(stick, slot.number)
        elif save or slot.newer:  # a newer version's save is carried as it is, unread
            paths = [slot.path(file) for file in slot.present if file not in slot.damage]
            files |= {path: stick.read(path) for path in paths}
        room -= save.room if save else slot.size * slot.newer
        left_out |= {slot.path(f): why for f, why in slot.damage.items() if f in slot.present}
    if not files:
        raise Refused("There is no save on the stick to export.")
    with suppress(StickError):  # without it, the latest profile opens
        if stick.exists(bookmark.BOOKMARK_FILE) and not bookmark.is_damaged(stick):
            files[bookmark.BOOKMARK_FILE] = stick.read(bookmark.BOOKMARK_FILE)
    files |= _extras(stick, room, left_out)
    left_out |= dict.fromkeys(_strangers(stick), stick_paths.NOT_USED)
    return Exported(archive.pack(files), left_out)


def plan_import(stick: MemoryStick, arrived: Incoming) -> ImportPlan:
    """The stick is claimed first, so that nobody else can change what the plan has seen."""
    stick.claim()
    journal.recover(stick)
    return ImportPlan(stick, arrived)


def import_stick(
    stick: MemoryStick, data: bytes, choose: Callable[[ImportPlan], None] = ImportPlan.restore
) -> ImportPlan:
    """All of an import, with no questions. The file's profile is the one that opens next."""
    plan = plan_import(stick, incoming.read(data))
    choose(plan)
    plan.carry_out(then_play=True)
    return plan


def _extras(stick: MemoryStick, room: int, left_out: dict[str, str]) -> dict[str, bytes]:
    sizes = _usable_sizes(stick, left_out)
    files: dict[str, bytes] = {}
    for paths in stick_paths.by_worth(sizes):
        if sum(map(sizes.__getitem__, paths)) > room:
            left_out |= dict.fromkeys(paths, f"it does not fit in {size_in_words(CAPACITY)}")
        elif len(files) + len(paths) > archive.MOST_FILES:
            left_out |= dict.fromkeys(paths, f"there are more than {archive.MOST_FILES} files")
        else:
            for path in paths:
                data = _unless_unreadable(stick.read, path, left_out)
                if data is None:
                    continue
                if why := incoming.picture_problem(path, data):
                    left_out[path] = why
                else:
                    files[path] = data
                    room -= len(data)
    return files


def _strangers(stick: MemoryStick) -> list[str]:
    """The files that lie beside the saves, or in no folder of the game's."""
    return [
        path
        for path in _unless_unreadable(stick.files, CONTENTS_FOLDER, {}) or ()
        if not path.startswith((f"{PHOTO_FOLDER}/", f"{GAME_FOLDER}/"))
        and not (path in incoming.SAVE_PATHS or stick_paths.is_litter(path))
    ]


def _usable_sizes(stick: MemoryStick, left_out: dict[str, str]) -> dict[str, int]:
    sizes, taken = {}, set()
    for folder in (PHOTO_FOLDER, GAME_FOLDER):
        for path in _unless_unreadable(stick.files, folder, left_out) or ():
            if path == bookmark.BOOKMARK_FILE or stick_paths.is_litter(path):
                continue
            if (size := _unless_unreadable(stick.size, path, left_out)) is None:
                continue
            why = stick_paths.why_unused(path, size) or stick_paths.path_problem(path)
            if why or stick_paths.folded(path) in taken:
                left_out[path] = why or "it differs from another name only in case"
            else:
                sizes[path] = size
                taken.add(stick_paths.folded(path))
    return sizes


def _unless_unreadable(look: Callable[[str], T], path: str, left_out: dict[str, str]) -> T | None:
    try:
        return look(path)
    except Ejected:
        raise
    except StickError:
        left_out[path] = "it cannot be read"
        return None
