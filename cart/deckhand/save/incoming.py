"""What a file holds that can be imported, and what in it cannot, and why."""

import re
import zlib
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from dataclasses import dataclass, field

from deckhand.console.stick.device import SCRATCH_FILE, MemoryStick
from deckhand.console.stick.folder import LOCK_FILE
from deckhand.console.stick.store import (
    GAME_FOLDER,
    KEPT_FOLDER,
    PHOTO_FOLDER,
    PUZZLES_FOLDER,
    SAVES_FOLDER,
    SKINS_FOLDER,
    MemoryStore,
    Refused,
)
from deckhand.gfx import png
from deckhand.save import bookmark, stick_paths
from deckhand.save.archive import MARK, MOST_FILES, Archive
from deckhand.save.envelope import NewerSave
from deckhand.save.journal import RECORD_FILE
from deckhand.save.saved_profile import SavedProfile
from deckhand.save.slot import COPY_FILES, FILES, LARGEST_FILE, SLOTS, Slot
from deckhand.save.stick_paths import NOT_USED, folded

_HOUSEKEEPING = re.compile(rf"(^|/)({KEPT_FOLDER}/|{LOCK_FILE}$|{SCRATCH_FILE}$)", re.I)
_FOLDERS_IN_USE = (SAVES_FOLDER, PHOTO_FOLDER, GAME_FOLDER)
SAVE_PATHS = {bookmark.BOOKMARK_FILE} | {
    Slot(MemoryStick(MemoryStore()), number).path(file) for number in SLOTS for file in FILES
}


@dataclass
class Incoming:
    saves: dict[int, SavedProfile] = field(default_factory=dict)  # by their slots in the file
    unusable: dict[int, str] = field(default_factory=dict)  # profiles, likewise: why
    last_used: int = SLOTS[0]
    extras: dict[str, bytes] = field(default_factory=dict)  # snapshots, skin files and puzzles
    left_out: dict[str, str] = field(default_factory=dict)  # by path: why
    is_backup: bool = False  # of what an earlier import replaced


def read(data: bytes) -> Incoming:
    """An export, any zipped folder of a stick, or one puzzle. Raises Refused."""
    if puzzle := _lone_puzzle(data):
        return Incoming(extras={puzzle: data})
    archive = Archive(data)
    paths = stick_paths.located(archive.sizes)
    inner = [name for name in archive.sizes if name.lower().endswith(".zip")]
    if not paths and len(inner) > 1:
        raise Refused(f"The file holds {len(inner)} ZIP files. Unpack it, and import one of them.")
    if not paths and inner:
        data = b"".join(archive.read(inner).values())  # an export, zipped once more
        archive = Archive(data)
        paths = stick_paths.located(archive.sizes)

    incoming = Incoming(is_backup=RECORD_FILE in archive.sizes)
    wanted = _wanted(incoming, archive.sizes, paths, is_export=data.endswith(MARK))
    whole = archive.read(wanted)
    saves = {}
    for name, path in wanted.items():
        if path in SAVE_PATHS:
            saves[path] = whole.get(name, b"damaged")
        elif why := picture_problem(path, whole[name]) if name in whole else "it is damaged":
            incoming.left_out[path] = why
        else:
            incoming.extras[path] = whole[name]
    _open_saves(incoming, MemoryStick(MemoryStore(saves)))
    if not incoming.saves and not incoming.extras:
        raise Refused(why_no_profile(incoming) or "The file holds nothing to import.")
    return incoming


def why_no_profile(incoming: Incoming) -> str:
    return " ".join(
        f"Profile {number + 1} in the file {why}." for number, why in incoming.unusable.items()
    )


def picture_problem(path: str, data: bytes) -> str | None:
    try:
        if stick_paths.is_snapshot(path):
            png.read_header(data)
    except png.PngError as error:
        return f"it {error}"
    return None


def _wanted(
    incoming: Incoming, sizes: dict[str, int], paths: dict[str, str], is_export: bool
) -> dict[str, str]:
    """The path for each name that is worth inflating."""
    wanted, taken = {}, set()
    for name, size in sizes.items():
        path = paths.get(name)
        if _HOUSEKEEPING.search(name) and not (path or "").startswith(_FOLDERS_IN_USE):
            continue
        if not path:
            incoming.left_out[name] = NOT_USED
            continue
        if path in SAVE_PATHS:
            why = "it is too large for a save" if size > LARGEST_FILE else None
        elif is_export and path.startswith((f"{SKINS_FOLDER}/", f"{PUZZLES_FOLDER}/")):
            why = stick_paths.path_problem(path)  # an older export has all that these folders held
        else:
            why = stick_paths.why_unused(path, size) or stick_paths.path_problem(path)
        if why or folded(path) in taken:
            incoming.left_out[path] = why or "it differs from another name only in case"
        else:
            wanted[name] = path
            taken.add(folded(path))
    if len(wanted) > MOST_FILES + len(SAVE_PATHS):
        raise Refused(f"There are more than {MOST_FILES} files in it.")
    return wanted


def _open_saves(incoming: Incoming, source: MemoryStick) -> None:
    for slot in (Slot(source, number) for number in SLOTS):
        try:
            save = SavedProfile.of(slot)
        except NewerSave:
            incoming.unusable[slot.number] = "is from a newer version"
            continue
        damage = {f: slot.damage[f] for f in COPY_FILES if f in slot.present and f in slot.damage}
        if save:
            incoming.saves[slot.number] = save
            for file, why in damage.items():
                incoming.left_out[slot.path(file)] = f"{why}, so the other copy is used"
        elif slot.present:
            incoming.unusable[slot.number] = (
                f"is damaged: {min(damage.values(), default='no save')}"
            )
    incoming.last_used = bookmark.last_used(source)


def _lone_puzzle(data: bytes) -> str | None:
    """Its path. The file's own name does not reach us, so its title stands in."""
    if data.startswith(b"PK") or len(data) > stick_paths.LARGEST_PUZZLE:
        return None
    encoding = "utf-16" if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig"
    text = data.decode(encoding, errors="replace").replace("\r", "\n")
    if not all(re.search(rf"(?im)^\s*{key}\s*:", text) for key in ("you", "rival")):
        return None
    title = re.search(r"(?im)^\s*title *: *(\w[\w ',-]{0,30})", text)
    path = f"{PUZZLES_FOLDER}/{title[1].strip()}.txt" if title else ""
    if stick_paths.path_problem(path):
        return f"{PUZZLES_FOLDER}/Puzzle {zlib.crc32(data) % 10_000}.txt"
    return path
