"""Makes an import and its undo all or nothing, whatever stops them.

An import first writes a marker that names a backup, then that backup, then its files, and last
deletes the marker. Whoever finds a marker puts the backup back, which can be done twice. So an
undo has only to write the marker again.
"""

import json
import re
import zlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from deckhand.console.stick.device import CAPACITY, SCRATCH_FILE, MemoryStick, size_in_words
from deckhand.console.stick.store import (
    CONTENTS_FOLDER,
    KEPT_FOLDER,
    Full,
    MemoryStore,
    Refused,
    StickError,
)
from deckhand.save import quarantine
from deckhand.slices import at_once

MARKER_FILE = f"{KEPT_FOLDER}/IMPORT.JNL"
BACKUP_NAME = "before-import.zip"
RECORD_FILE = f"{KEPT_FOLDER}/WRITTEN.JSN"  # in a backup, under a name that imports pass over

_BACKUP_PATH = re.compile(rf"{KEPT_FOLDER}/\d+-{re.escape(BACKUP_NAME)}")


class Backup(NamedTuple):
    before: dict[str, bytes]
    # The CRC-32 of each file that the import left. An older release's backup has None.
    written: dict[str, int | None]
    notes: dict[str, object]  # whatever the import wanted its undo to know


def latest_backup(stick: MemoryStick) -> str | None:
    return next(filter(_BACKUP_PATH.fullmatch, reversed(quarantine.kept(stick))), None)


def write_all(
    stick: MemoryStick,
    files: dict[str, bytes],
    also_kept: Collection[str],
    notes: Mapping[str, object],
) -> str:
    """Returns the backup's path. An error leaves the stick as it was, or for `recover`."""
    from deckhand.save import archive  # zipfile is slow to import, and start-up comes here

    recover(stick)
    present = set(stick.files(CONTENTS_FOLDER)) & {*files, *also_kept}
    # Half, so that even packed without gain the backup stays one that can be read.
    if sum(map(stick.size, present)) > (limit := archive.LARGEST_UNPACKED // 2):
        raise Refused(f"What it would replace is over {size_in_words(limit)}, too much to keep.")
    before = {path: stick.read(path) for path in present}
    checksums = {path: zlib.crc32(data) for path, data in (before | files).items()}
    record = json.dumps({"written": dict.fromkeys(also_kept) | checksums, "notes": notes}).encode()
    backup = quarantine.next_path(stick, BACKUP_NAME)
    try:
        at_once(stick.write(MARKER_FILE, backup.encode()))
        at_once(stick.write(backup, archive.pack(before | {RECORD_FILE: record})))
        for path, data in files.items():
            if data != before.get(path):
                at_once(stick.write(path, data))
        stick.delete(MARKER_FILE)
    except (StickError, KeyboardInterrupt):
        if not _is_done(stick, backup):
            with suppress(StickError):
                stick.delete(SCRATCH_FILE)
                recover(stick)
            raise
    with suppress(StickError):  # it is done, whatever becomes of the tidying
        stick.store.flush(KEPT_FOLDER)
        quarantine.drop_oldest(stick)
    return backup


def take_back(stick: MemoryStick, backup: str, spared: Collection[str] = ()) -> None:
    """Once it has begun, `recover` finishes it."""
    recover(stick)
    at_once(stick.write(MARKER_FILE, "\n".join([backup, *spared]).encode()))
    recover(stick)


def recover(stick: MemoryStick) -> None:
    """Take back an import that was cut short. Call it before the saves are read or written."""
    if not stick.exists(MARKER_FILE):
        return
    backup, *spared = stick.read(MARKER_FILE).decode(errors="replace").split("\n")
    if _BACKUP_PATH.fullmatch(backup) and stick.exists(backup):
        with suppress(Refused):  # a damaged one must not stop saving for ever
            _put_back(stick, read_backup(stick, backup), spared)
            stick.delete(backup)
    stick.delete(MARKER_FILE)
    with suppress(StickError):
        stick.store.flush(KEPT_FOLDER)


def settled(stick: MemoryStick) -> MemoryStick:
    """For a reader that may not write: the stick itself, or a copy as `recover` would leave it."""
    if not stick.exists(MARKER_FILE):
        return stick
    paths = [path for path in stick.files(CONTENTS_FOLDER) if stick.size(path) <= CAPACITY]
    paths += stick.files(KEPT_FOLDER)
    copy = MemoryStick(MemoryStore({path: stick.read(path) for path in paths}))
    recover(copy)
    return copy


def read_backup(stick: MemoryStick, path: str) -> Backup:
    from deckhand.save import archive

    damaged = Refused(f"What the import replaced cannot be read: {path} is damaged.")
    try:
        before = archive.unpack(stick.read(path))
        record = {**json.loads(before.pop(RECORD_FILE, b"{}"))}
        written = {**dict.fromkeys(before), **record.get("written", {})}
        notes = {**record.get("notes", {})}
    except (Refused, ValueError, TypeError, RecursionError):
        raise damaged from None
    if not all(each.startswith(f"{CONTENTS_FOLDER}/") and "/../" not in each for each in written):
        raise damaged
    return Backup(before, written, notes)


def _is_done(stick: MemoryStick, backup: str) -> bool:
    """The very last step can fail after it has had its effect."""
    with suppress(StickError):
        return stick.exists(backup) and not stick.exists(MARKER_FILE)
    return False


def _put_back(stick: MemoryStick, backup: Backup, spared: Collection[str]) -> None:
    """What frees room goes first, so that it never needs more than there was."""
    before, paths = backup.before, [path for path in backup.written if path not in spared]
    present = set(stick.files(CONTENTS_FOLDER))
    sizes = {path: stick.size(path) if path in present else 0 for path in paths}
    for path in paths:
        if path in present and path not in before:
            stick.delete(path)
    for path in sorted(before.keys() & paths, key=lambda at: (len(before[at]) - sizes[at], at)):
        if path in present and stick.read(path) == before[path]:
            continue
        try:
            at_once(stick.write(path, before[path]))
        except Full:
            stick.delete(path)
            at_once(stick.write(path, before[path]))
