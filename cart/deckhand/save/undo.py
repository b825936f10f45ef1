"""Taking back the latest import: what that would do, and doing it."""

import zlib
from typing import NamedTuple

from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import CONTENTS_FOLDER, SAVES_FOLDER, MemoryStore, Refused
from deckhand.save import archive, bookmark, journal, quarantine, stick_paths
from deckhand.save.bookmark import BOOKMARK_FILE
from deckhand.save.import_plan import Occupant
from deckhand.save.slot import COPY_FILES, FILES, SLOTS, Slot
from deckhand.slices import at_once
from deckhand.words import listed

KEPT_NAME = "before-undo.zip"


class SlotUndo(NamedTuple):
    now: Occupant
    before: Occupant
    is_played: bool  # since the import


class UndoPlan:
    """Raises Refused if there is nothing to undo, or it cannot be done."""

    def __init__(self, stick: MemoryStick) -> None:
        path = journal.latest_backup(stick)
        if not path:
            raise Refused("There is no import to undo.")
        self._stick, self._path = stick, path
        before, written, fingerprints = self._backup = journal.read_backup(stick, path)
        present = written.keys() & stick.files(CONTENTS_FOLDER)
        self._changed = {at for at in present if zlib.crc32(stick.read(at)) != written[at]}
        earlier = MemoryStick(MemoryStore(before))
        self.slots: dict[int, SlotUndo] = {}
        for slot in (Slot(stick, number) for number in SLOTS):
            if any(slot.path(file) in written for file in FILES):
                now = Occupant.of(slot)
                if now.must_stay:
                    raise Refused(f"{slot.name} {now.must_stay}, so it must stay.")
                is_played = any(slot.path(file) in self._changed for file in COPY_FILES)
                if now.save and now.save.fingerprint == fingerprints.get(str(slot.number)):
                    is_played = False
                was = Occupant.of(Slot(earlier, slot.number))
                self.slots[slot.number] = SlotUndo(now, was, is_played and not now.is_free)
        extras = [at for at in written if at != BOOKMARK_FILE and not at.startswith(SAVES_FOLDER)]
        self.restored = [at for at in extras if at in before]
        self._added = [at for at in extras if at in present and at not in before]
        still_there = set(map(stick_paths.title_of, self.restored))
        self.removed = [at for at in self._added if stick_paths.title_of(at) not in still_there]
        self.edited = [at for at in extras if at in self._changed]

    @property
    def changes(self) -> list[str]:
        lines = []
        for now, before, _ in self.slots.values():
            lines.append(f"{now.slot.name}: {_change(now, before)}.")
        if self.removed:
            lines.append(f"To remove: {stick_paths.in_words(self.removed)}.")
        if self.restored:
            lines.append(f"To put back: {stick_paths.in_words(self.restored)}.")
        return lines

    @property
    def losses(self) -> list[str]:
        """What has been done since the import, and would go with it."""
        played = [each.now for each in self.slots.values() if each.is_played]
        names = [f"{save.name}'s" if save else f"{slot.name}'s" for slot, save, _ in played]
        dates = [save.when for _, save, _ in played if save]
        when = f", saved {max(dates)}" if dates else ""
        losses = [f"{listed(names)} progress{when}"] if played else []
        return losses + [f"changes to {stick_paths.in_words(self.edited)}"] * bool(self.edited)

    def carry_out(self) -> str | None:
        """Returns where the losses are kept, if there are any and a folder to find them in."""
        stick, kept = self._stick, None
        journal.recover(stick)
        if not stick.exists(self._path):  # an earlier try has just been finished
            return None
        if stick.store.quota():
            self._require_room()
        elif self.losses:
            lost = {at: stick.read(at) for at in self._backup.written if stick.exists(at)}
            kept = quarantine.next_path(stick, KEPT_NAME)
            at_once(stick.write(kept, archive.pack(lost)))
        has_moved_on = (
            BOOKMARK_FILE in self._changed and bookmark.last_used(stick) not in self.slots
        )
        journal.take_back(stick, self._path, spared=[BOOKMARK_FILE] * has_moved_on)
        return kept

    def _require_room(self) -> None:
        """The saves' reserve can be borrowed, as the backup is deleted straight afterwards."""
        usage = at_once(self._stick.usage())
        needed = sum(len(self._backup.before[path]) for path in self.restored)
        freed = sum(usage.files.get(path, 0) for path in (*self._added, *self.restored))
        if needed - freed > max(0, usage.spare + usage.reserved):
            words = stick_paths.in_words(self.restored)
            raise Refused(f"There is no room to put back {words}. {usage.blame()}")


def _change(now: Occupant, before: Occupant) -> str:
    going = now.save.name if now.save and not now.is_free else None
    if before.is_free:
        return f"{going} goes" if going else "it is empty again"
    if before.save and before.save.name == going:
        return f"{going} goes back to {before.save.when}"
    coming = f"{before.save.name} ({before.save.when})" if before.save else "a damaged save"
    return f"{going} goes, {coming} comes back" if going else f"{coming} comes back"
