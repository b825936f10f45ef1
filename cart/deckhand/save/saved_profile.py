"""A profile with its date, in the words that let a player tell it from another."""

import zlib
from copy import copy, deepcopy
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from deckhand import codec
from deckhand.career.career import Career
from deckhand.console.bindings import Bindings
from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import MemoryStore
from deckhand.save import honours
from deckhand.save.profile import Profile
from deckhand.save.slot import FILES, LARGEST_FILE, Slot, room_for
from deckhand.slices import at_once
from deckhand.words import counted


@dataclass(frozen=True)
class SavedProfile:
    profile: Profile
    saved_at: datetime

    @classmethod
    def of(cls, slot: Slot) -> "SavedProfile | None":
        """Raises as `Slot.open` does."""
        profile = slot.open(thorough=True)
        return cls(profile, slot.newest.saved_at) if profile and slot.newest else None

    @property
    def name(self) -> str:
        return self.profile.prefs.name

    @property
    def when(self) -> str:
        return f"{self.saved_at:%Y-%m-%d %H:%M}"

    @cached_property
    def progress(self) -> list[str]:
        profile = self.profile
        counts = {
            "game": profile.career.games,
            "port": profile.tour.ports_won,
            "puzzle": profile.puzzles.solved_count,
        }
        totals = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
        lines = profile.summary().splitlines()
        if not totals:
            return lines
        return [totals] if lines == [Profile().summary()] else [totals, *lines]

    @cached_property
    def room(self) -> int:
        return room_for(self.profile)

    @cached_property
    def is_blank(self) -> bool:
        """The game has only been switched on and looked at."""
        return _own_doing(self.profile) == Profile()

    @property
    def fingerprint(self) -> int:
        """It changes with play, and not with merely opening the profile."""
        own = _own_doing(self.profile)
        own.bindings = Bindings()  # an older save's keys move once the layout is known
        return zlib.crc32(codec.encode(own))

    def __str__(self) -> str:
        return f"{self.name}, saved {self.when} ({'; '.join(self.progress)})"

    def files_for(self, stick: MemoryStick, number: int) -> dict[str, bytes]:
        """All that a slot would hold with this saved over it, twice. The stick is only read."""
        slot = Slot(stick, number)
        paths = [slot.path(file) for file in FILES]
        sound = [path for path in filter(stick.exists, paths) if stick.size(path) <= LARGEST_FILE]
        twin = MemoryStore({path: stick.read(path) for path in sound})
        rehearsal = Slot(MemoryStick(twin), number)
        at_once(rehearsal.look())
        at_once(rehearsal.write(self.profile, self.saved_at, both=True))
        return {path: twin.read(path) for path in paths}


def _own_doing(profile: Profile) -> Profile:
    """Without what the game adds by itself: medals, reviews, and notes of what it has shown."""
    own = copy(profile)
    own.career = deepcopy(profile.career)
    honours.inherit(own)
    own.career, own.seen, own.last_played = Career(places=own.career.places), [], ""
    return own
