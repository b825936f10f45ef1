"""The profile in play, and the background work that keeps the stick up to date with it."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from deckhand import codec
from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import ReadOnly, StickError, Store, Swapped
from deckhand.save import bookmark, journal
from deckhand.save.album import Album
from deckhand.save.envelope import NewerSave
from deckhand.save.profile import Profile
from deckhand.save.slot import COPY_FILES, SLOTS, Slot
from deckhand.slices import Steps, at_once

REST_TICKS = 20  # between two writes, so that a burst of moves is saved as one
RETRY_TICKS = 60


class Saves:
    """With `keep` false it reads the stick, and never writes or locks it."""

    def __init__(self, store: Store, now: Callable[[], datetime], keep: bool = True) -> None:
        self.stick = MemoryStick(store, read_only=not keep)
        self.profile = Profile()
        self.fault: StickError | None = None  # why writing has stopped; it is retried by itself
        self.report: str | None = None  # damage to tell the player of; whoever does clears it
        self.now = now
        self.keeps = keep
        self._album = Album(self.stick)
        self._slot: Slot | None = None  # until the stick has been read
        self._stored = codec.encode(self.profile)
        self._reported: set[str] = set()
        self._asked = self._answered = 0  # calls of `save`, and how many of them are written
        self._job: Steps[None] | None = None
        self._wait = 0
        self._failures = 0  # in a row
        self._attempt(self._claim)
        self._attempt(lambda: self._adopt(self._last_used_slot()))

    @property
    def slot_number(self) -> int:
        return self._slot.number if self._slot else SLOTS[0]

    @property
    def writing(self) -> bool:
        return self._behind and not self.fault

    @property
    def unsaved(self) -> bool:
        """Would switching off now lose progress? This compares it all: not for every frame."""
        return self.keeps and codec.encode(self.profile) != self._stored

    @property
    def _behind(self) -> bool:
        return self._answered < self._asked or bool(self._album.waiting)

    def save(self) -> None:
        """Ask for the profile to be written. It costs nothing, however often it is called."""
        if self.keeps:
            self._asked += 1

    def add_photo(self, png: bytes) -> str | None:
        """The snapshot's name, or None if it is not kept: in a demo, or when too many wait."""
        return self._album.add(png, self.now()) if self.keeps else None

    def discard_photos(self) -> None:
        """Those that still wait for the stick."""
        self._job = None
        self._album.waiting.clear()
        self.retry()

    def update(self) -> None:
        """Do one frame's share of the writing."""
        self._wait = max(0, self._wait - 1)
        if not self._job and not self._wait and (self._behind or self.fault):
            self._job = self._catch_up()
        try:
            if self._job:
                next(self._job)
        except StopIteration:
            self._job, self._wait, self.fault, self._failures = None, REST_TICKS, None, 0
        except Swapped:
            self._job = self._catch_up()
        except StickError as error:
            self._job, self._wait = None, RETRY_TICKS
            self._failures += 1
            # One unexplained failure may be a virus scanner that has the file open for a moment.
            if type(error) not in (StickError, ReadOnly) or self._failures > 1 or not self._behind:
                self.fault = error

    def flush(self) -> None:
        """Write everything now, without waiting for frames. `fault` says if that failed."""
        if self.unsaved:
            self.save()
        self._job = None
        while self._behind:
            self.fault = None
            self._attempt(lambda: at_once(self._catch_up()))
            if self.fault:
                break

    def close(self) -> None:
        """It looks once more, in case the save has been lost since it was written."""
        self.flush()
        if self.keeps and not self.fault:
            with suppress(StickError):
                at_once(self._catch_up())
        self.stick.release()

    def check(self) -> None:
        """Find out now if the stick is gone, in use or read-only, and keep trying if so."""
        if not self._job and self.stick.inserted and not self.stick.protected:
            self._attempt(self.stick.claim)

    def retry(self) -> None:
        """Try again on the next frame. If nothing was put right, the fault comes back."""
        if self.fault:
            self._job, self._wait, self.fault = self._catch_up(), 0, None

    def eject(self) -> None:
        self.stick.eject()
        if self._job:  # it cannot go on later: another program may write in the meantime
            self._job = self._catch_up()

    def insert(self) -> None:
        """Its save may have changed while it was out, so it is looked at straight away."""
        self.stick.insert()
        if self.keeps and not self.stick.protected:
            self._job = self._catch_up()
        self.retry()

    def protect(self, protected: bool) -> None:
        self.stick.protected = protected
        self.retry()

    def switch_to(self, number: int) -> None:
        """Play that slot's profile, or a new one if it is empty. What is unsaved is dropped."""
        self._adopt(Slot(self.stick, number))
        self._job, self.fault = None, None
        self.save()

    def move_to(self, number: int) -> None:
        """Save the profile in play to an empty slot from now on, leaving its own as it is."""
        self._slot, self._job, self.fault = Slot(self.stick, number), None, None
        self.save()

    def delete(self, number: int) -> None:
        """If it is the profile in play, a new one takes its place."""
        self._job = None
        slot = Slot(self.stick, number)
        at_once(slot.look())
        if slot.newer:
            raise NewerSave
        bookmark.forget(self.stick, number)
        slot.delete()
        if number == self.slot_number:
            self._adopt(slot)
        self.retry()

    def _claim(self) -> None:
        self.stick.claim()
        journal.recover(self.stick)

    def _attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except StickError as error:
            if self.keeps:
                self.fault = self.fault or error

    def _last_used_slot(self) -> Slot:
        self._slot = self._slot or Slot(self.stick, bookmark.last_used(self.stick))
        return self._slot

    def _adopt(self, slot: Slot) -> None:
        self.profile = slot.open() or slot.salvage()
        self._slot, self._reported, self._answered = slot, set(), self._asked
        self._stored = codec.encode(self.profile)
        damaged = self._report_damage(slot, opening=True)
        if self.profile.ladder.forfeit_unfinished() or damaged:
            self.save()

    def _catch_up(self) -> Steps[None]:
        """Write the profile if it is wanted, then one snapshot."""
        self._claim()
        slot = self._last_used_slot()
        yield from slot.confirm()
        if self._report_damage(slot, opening=False):
            self.save()
        if self._answered < self._asked:
            yield
            asked = self._asked
            self._stored = yield from slot.write(self.profile, self.now())
            yield from bookmark.remember(self.stick, slot.number)
            self._answered, self._reported = asked, set()
        if self._album.waiting:
            yield from self._album.write_next()

    def _report_damage(self, slot: Slot, opening: bool) -> bool:
        """Tell of each damaged file once, and say whether there is any."""
        lost = slot.lost or (opening and slot.empty and bookmark.names(self.stick, slot.number))
        damaged = {*slot.damage, *(COPY_FILES if lost else ())}
        if lost and not opening:
            self._stored = b""
        if bookmark.is_damaged(self.stick):
            damaged.add(bookmark.BOOKMARK_FILE.rpartition("/")[2])
        if self.keeps and damaged - self._reported:
            self.report = _lost(slot, opening) if lost else _describe(slot, damaged, opening)
            self._reported = damaged
        return bool(damaged)


def _lost(slot: Slot, opening: bool) -> str:
    whose = f"{slot.name} ({slot.label.title})" if slot.label else slot.name
    if opening:
        outcome = "This profile starts afresh. If you have an export, importing it brings it back."
    else:
        outcome = "No progress is lost: the game in play is saved anew."
    return f"{whose}: both copies of the save are missing. {outcome}"


def _describe(slot: Slot, damaged: set[str], opening: bool) -> str:
    if not opening or not damaged & set(COPY_FILES):
        loss = "No progress is lost."
    elif slot.newest:
        loss = "The other copy was loaded, so at most the latest save is lost."
    elif slot.copies:
        loss = "Whatever still made sense was loaded."
    else:
        loss = "No copy opens, so this profile starts afresh."
    missing = {file for file in slot.damage if file not in slot.present}
    trouble = ", ".join(
        f"{file} is {'missing' if file in missing else 'damaged'}" for file in sorted(damaged)
    )
    kept = " The damaged data is kept aside on the stick."
    return f"{slot.name}: {trouble}. {loss}{kept if damaged - missing else ''}"
