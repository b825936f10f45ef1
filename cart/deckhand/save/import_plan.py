"""Where an import would put each thing, and what it would replace, before anything changes."""

from typing import NamedTuple

from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import (
    PHOTO_FOLDER,
    PUZZLES_FOLDER,
    SKINS_FOLDER,
    Ejected,
    StickError,
)
from deckhand.save import album, bookmark, journal, stick_paths
from deckhand.save.incoming import Incoming
from deckhand.save.preferences import Preferences
from deckhand.save.saved_profile import SavedProfile
from deckhand.save.slot import SLOTS, Slot
from deckhand.slices import at_once

NO_ROOM = "the stick has no room"
BACKUP_ENTRY = 512  # bytes of the backup for each file, besides its contents


class Occupant(NamedTuple):
    """What is in one of the stick's slots."""

    slot: Slot
    save: SavedProfile | None
    must_stay: str = ""  # why

    @classmethod
    def of(cls, slot: Slot) -> "Occupant":
        try:
            return cls(slot, SavedProfile.of(slot))
        except Ejected:
            raise
        except StickError:
            return cls(slot, None, "is from a newer version" if slot.newer else "cannot be read")

    @property
    def is_free(self) -> bool:
        return not self.must_stay and (self.save.is_blank if self.save else self.slot.empty)

    def __str__(self) -> str:
        if self.must_stay:
            return f"a save that {self.must_stay}"
        return str(self.save or ("nothing" if self.slot.empty else "a damaged save"))


class ImportPlan:
    """It starts out replacing no profile. `targets` has a slot of the stick by one of the file."""

    def __init__(self, stick: MemoryStick, incoming: Incoming) -> None:
        self._stick = stick
        self.incoming = incoming
        self.occupants = [Occupant.of(Slot(stick, number)) for number in SLOTS]
        self.targets: dict[int, int] = {}
        self.with_extras = True
        self._usage = at_once(stick.usage())
        self._quota = stick.store.quota()
        folders = (PHOTO_FOLDER, SKINS_FOLDER, PUZZLES_FOLDER)
        self._present = {path: stick.size(path) for at in folders for path in stick.files(at)}
        self._left_out = dict(incoming.left_out)
        self.new_extras = self._placed()  # those that the stick lacks, whether or not they fit
        self.add()

    # Choosing slots

    def add(self) -> None:
        """Into empty slots only."""
        self.targets = {}
        self._fill_free_slots()

    def replace(self) -> None:
        """Each into the slot of its own number or, if what is there must stay, an empty one."""
        self.targets = {
            source: source
            for source in self.incoming.saves
            if not self.occupants[source].must_stay and not self._is_at(source, source)
        }
        self._fill_free_slots()

    def restore(self) -> None:
        """With nobody to ask: over a namesake, else into an empty slot, else by its number."""
        self.targets = {}
        wanting = list(self.unplaced)
        for source in wanting:
            self._take_first(source, [at for at in (source, *SLOTS) if self._is_own(source, at)])
        self._fill_free_slots()
        twins = set(map(self.twin_of, self.incoming.saves))
        open_to_it = [at for at in SLOTS if not self.occupants[at].must_stay and at not in twins]
        for source in sorted(wanting, key=lambda each: each not in open_to_it):
            if not self.occupants[source].must_stay:
                self._take_first(source, sorted(open_to_it, key=lambda at: at != source))

    def put(self, source: int | None, target: int) -> None:
        """With None, that slot stays as it is. What was bound for it takes an empty one, if any."""
        ousted = self.source_for(target)
        self.targets = {each: at for each, at in self.targets.items() if at != target}
        if source is not None:
            self.targets[source] = target
        if ousted is not None and (source is not None or not self.occupants[target].is_free):
            self._take_first(ousted, [at for at in SLOTS if self.occupants[at].is_free])

    def source_for(self, target: int) -> int | None:
        return next((source for source, at in self.targets.items() if at == target), None)

    def twin_of(self, source: int) -> int | None:
        """The slot that holds that very profile already, and will go on holding it."""
        staying = (at for at in (source, *SLOTS) if at not in self.targets.values())
        return next((at for at in staying if self._is_at(source, at)), None)

    def _is_at(self, source: int, target: int) -> bool:
        slot, save, _ = self.occupants[target]
        is_same = save is not None and save.profile == self.incoming.saves[source].profile
        return is_same and not slot.damage

    def _is_own(self, source: int, target: int) -> bool:
        """Anybody may be called Player, so that name proves nothing."""
        slot, save, must_stay = self.occupants[target]
        if not save:
            return source == target and not slot.empty and not must_stay
        is_wanted = any(self._is_at(other, target) for other in self.incoming.saves)
        return save.name == self.incoming.saves[source].name != Preferences.name and not is_wanted

    def _fill_free_slots(self) -> None:
        wanting = list(self.unplaced)
        twins = set(map(self.twin_of, self.incoming.saves))
        free = [at for at in SLOTS if self.occupants[at].is_free and at not in twins]
        for source in wanting:
            self._take_first(source, [at for at in free if at == source])
        for source in sorted(wanting, key=lambda each: each != self.incoming.last_used):
            self._take_first(source, free)

    def _take_first(self, source: int, slots: list[int]) -> None:
        untaken = [at for at in slots if at not in self.targets.values()]
        if untaken:
            self.targets.setdefault(source, untaken[0])

    # What follows from the choice

    @property
    def replaced(self) -> list[Occupant]:
        return [
            o for o in self.occupants if o.slot.number in self.targets.values() and not o.is_free
        ]

    @property
    def to_play(self) -> tuple[SavedProfile, int] | None:
        """The file's profile in play, or else its latest, and the slot that will hold it."""
        saves, last_used = self.incoming.saves, self.incoming.last_used
        for source in sorted(
            saves, key=lambda s: (s == last_used, saves[s].saved_at), reverse=True
        ):
            if (target := self.targets.get(source, self.twin_of(source))) is not None:
                return saves[source], target
        return None

    @property
    def unplaced(self) -> dict[int, SavedProfile]:
        """The file's sound profiles that the stick would still lack."""
        return {
            source: save
            for source, save in self.incoming.saves.items()
            if source not in self.targets and self.twin_of(source) is None
        }

    @property
    def _profiles_left_out(self) -> dict[str, str]:
        left_out = {
            f"the file's Profile {source + 1}": f"it {why}"
            for source, why in self.incoming.unusable.items()
        }
        has_free = any(o.is_free and self.source_for(o.slot.number) is None for o in self.occupants)
        for source, save in self.unplaced.items():
            why = "it is not chosen" if has_free else "no slot is empty"
            if must_stay := self.occupants[source].must_stay:
                why += f", and Profile {source + 1} on the stick {must_stay}"
            left_out[f"{save.name} (the file's Profile {source + 1})"] = why
        return left_out

    @property
    def extras(self) -> dict[str, bytes]:
        """Those that come: as many as there is room for beside the profiles."""
        room = self._usage.spare
        for source, target in self.targets.items():
            freed = 0 if self._quota else self.occupants[target].slot.size
            room -= self.incoming.saves[source].room - freed
        coming: dict[str, bytes] = {}
        for paths in stick_paths.by_worth(self.new_extras if self.with_extras else ()):
            if (growth := sum(map(self._growth, paths))) <= max(0, room):
                room -= growth
                coming |= {path: self.new_extras[path] for path in paths}
        return coming

    @property
    def extras_replaced(self) -> list[str]:
        """Such as "the skin evening"."""
        paths = [path for path in self.extras if path in self._present]
        return list(dict.fromkeys(map(stick_paths.title_of, paths)))

    @property
    def unfitting(self) -> list[str]:
        return sorted(self.new_extras.keys() - self.extras.keys()) if self.with_extras else []

    @property
    def left_out(self) -> list[str]:
        """A line for each profile and file, but one for all the snapshots that have no room."""
        named = {stick_paths.short(path): why for path, why in self._left_out.items()}
        if unfitting := self.unfitting:
            snapshots = list(filter(stick_paths.is_snapshot, unfitting))
            titles = [stick_paths.title_of(path) for path in unfitting if path not in snapshots]
            titles += [stick_paths.in_words(snapshots)] * bool(snapshots)
            named = dict.fromkeys(titles, NO_ROOM) | named
        return [f"{what}: {why}" for what, why in (self._profiles_left_out | named).items()]

    def carry_out(self, then_play: bool = False) -> str | None:
        """Returns the backup's path, or None if there was nothing to change."""
        stick, files = self._stick, self.extras
        for source, target in self.targets.items():
            files |= self.incoming.saves[source].files_for(stick, target)
        last_used = bookmark.last_used(stick)
        opening = self.to_play[1] if then_play and self.to_play else last_used
        if not files and opening == last_used:
            return None
        # Without a bookmark the latest date decides, which the import may change.
        if opening in self.targets.values() or not self.occupants[opening].slot.empty:
            files[bookmark.BOOKMARK_FILE] = b"%d\n" % (opening + 1)
        saves = self.incoming.saves
        fingerprints = {str(at): saves[source].fingerprint for source, at in self.targets.items()}
        return journal.write_all(stick, files, [bookmark.BOOKMARK_FILE], fingerprints)

    def _growth(self, path: str) -> int:
        size = len(self.new_extras[path])
        if self._quota:  # under which the backup of what is replaced counts too
            return size + len(path) + self._quota.per_file + BACKUP_ENTRY
        return size - self._present.get(path, 0)

    def _placed(self) -> dict[str, bytes]:
        """By the path that each would have, in the spelling of any namesake on the stick."""
        placed: dict[str, bytes] = {}
        names = stick_paths.Spellings(self._present)
        for name, data in self.incoming.extras.items():
            path = names.spelled(name)
            if not path:
                self._left_out[name] = "a file and a folder cannot share a name"
                continue
            is_snapshot = stick_paths.is_snapshot(path)
            alike = filter(stick_paths.is_snapshot, self._present) if is_snapshot else [path]
            if any(self._holds(other, data) for other in alike):
                continue
            if is_snapshot and path in self._present:
                path = album.unused_name(path, [*self._present, *self.incoming.extras, *placed])
            placed[path] = data
            names.add(path)
        return placed

    def _holds(self, path: str, data: bytes) -> bool:
        return self._present.get(path) == len(data) and self._stick.read(path) == data
