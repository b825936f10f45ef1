"""An import and its undo are all or nothing, at whichever step they are stopped."""

from itertools import count

import pytest

from deckhand.console.browser_store import BrowserStore
from deckhand.console.keymap import QWERTY
from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import KEPT_FOLDER, Full, MemoryStore, Refused, StickError
from deckhand.save import archive, honours, journal
from deckhand.save.envelope import VERSION
from deckhand.save.import_plan import ImportPlan
from deckhand.save.undo import UndoPlan
from tests.save.page_storage import Storage
from tests.save.sticks import MortalStore, forge, name_on, play, sample, stick_with, switch_on
from tests.save.test_interruptions import after_every_cut
from tests.save.transfers import (
    SKIN,
    contents,
    exported,
    full_stick,
    imported,
    names_on,
    with_snapshots,
)

BEFORE = full_stick("Mine", 1).contents
FILE = exported(stick_with("Cy", store=full_stick("Theirs", 2), slot=2))


def replace(store):
    imported(store, FILE, ImportPlan.replace)
    return store


def undo(store):
    UndoPlan(MemoryStick(store)).carry_out()
    return store


AFTER = replace(MemoryStore(BEFORE)).contents


class ErringStore(MortalStore):
    """Its nth change fails, before or after it has had its effect, and so do `lasting` more."""

    lasting = 0

    def cut(self):
        if self.lasting:
            self.lasting, self.changes_left = self.lasting - 1, 1
        raise StickError("Input/output error.")


def recovered(store):
    """Its files once the game has been switched on, but for a scratch file."""
    saves = switch_on(store)
    assert (saves.report, saves.fault) == (None, None)
    return {path: data for path, data in store.contents.items() if "/" in path}


@pytest.mark.parametrize(
    ("action", "start", "end"), [(replace, BEFORE, AFTER), (undo, AFTER, BEFORE)], ids=["in", "out"]
)
def test_a_power_cut_at_every_step(action, start, end):
    outcomes = [
        [start, end].index(recovered(store))
        for store in after_every_cut(MemoryStore(start), action)
    ]
    assert len(outcomes) > 30
    assert outcomes == sorted(outcomes)
    assert set(outcomes) == {0, 1}


def test_a_second_power_cut_at_every_step_of_the_recovery():
    *_, latest = (
        s
        for s in after_every_cut(MemoryStore(BEFORE), replace)
        if journal.MARKER_FILE in s.contents
    )
    assert exported(latest) == exported(MemoryStore(BEFORE))
    stores = list(after_every_cut(latest, switch_on))
    assert len(stores) > 30
    assert all(recovered(store) == BEFORE for store in stores)


@pytest.mark.parametrize("lasting", [0, 1000])
def test_an_error_at_every_step_of_an_import(lasting):
    for changes in count(1):
        store = ErringStore(BEFORE, changes)
        store.lasting = lasting
        try:
            replace(store)
        except StickError:
            assert lasting or store.contents == BEFORE
            assert recovered(MemoryStore(store.contents)) == BEFORE
        else:
            assert store.contents == AFTER
            break
    assert changes > 30


def test_a_browser_that_runs_out_of_room_at_every_step():
    """As it does when it has less than it seemed to."""

    class Shrinking(BrowserStore):
        room = None

        def write(self, path, data):
            sizes = {at: self.size(at) for at in self.files("")} | {path: len(data)}
            if self.room and path != "WRITING.TMP" and sum(sizes.values()) > self.room:
                raise Full
            super().write(path, data)

    used = sum(map(len, BEFORE.values()))
    for room in count(used, 1500):
        store = Shrinking(Storage())
        for path, data in BEFORE.items():
            store.write(path, data)
        store.room = room
        try:
            replace(store)
        except Full:
            assert {path: store.read(path) for path in store.files("")} == BEFORE
        else:
            break
    assert room > used + 20_000


def test_a_browser_that_is_full_to_the_last_byte_restores_a_backup_and_undoes_that():
    store = BrowserStore(Storage(sample("v4").contents).fill("PSP/PHOTO/old.png"))
    before = contents(store)
    imported(store, exported(sample("v1")))
    assert switch_on(store).profile == switch_on(sample("v1")).profile
    assert contents(undo(store)) == before


def test_imports_are_undone_one_by_one():
    store = replace(MemoryStore(BEFORE))
    imported(store, exported(with_snapshots(stick_with("Third"), 2, 100)))
    assert names_on(store) == ["Theirs", "Third", "Cy"]
    assert UndoPlan(MemoryStick(store)).losses == []
    assert undo(store).contents == AFTER
    assert UndoPlan(MemoryStick(store)).changes == [
        "Profile 1: Theirs goes, Mine (2030-06-01 12:30) comes back.",
        "Profile 3: Cy goes.",
        "To remove: 1 snapshot.",
        "To put back: 1 skin and 1 puzzle.",
    ]
    assert undo(store).contents == BEFORE


def test_only_what_would_be_lost_is_warned_of():
    store = stick_with("Bystander", store=MemoryStore(AFTER), slot=1)
    assert UndoPlan(MemoryStick(store)).losses == []
    assert name_on(undo(MemoryStore(store.contents))) == "Bystander"
    stick_with("Played", store=store).write(SKIN, b"repainted")
    losses = ["Played's progress, saved 2030-06-01 12:30", "changes to 1 skin"]
    assert UndoPlan(MemoryStick(store)).losses == losses
    assert names_on(undo(store)) == ["Mine", "Bystander", None]


@pytest.mark.parametrize("version", ["v1", "v2", "v3", "v4"])
def test_what_the_game_does_to_an_old_save_on_opening_it_is_not_progress(version):
    store = MemoryStore()
    imported(store, exported(sample(version)))
    saves = switch_on(store)
    honours.award(saves.profile)
    saves.profile.bindings.follow(QWERTY, is_sure=True)
    saves.close()
    assert UndoPlan(MemoryStick(store)).losses == []


def test_what_an_older_release_kept_aside_can_be_brought_back():
    store = stick_with("Friend")
    saves = {at: data for at, data in BEFORE.items() if "SAVEDATA" in at}
    store.write(f"{KEPT_FOLDER}/0001-before-import.zip", archive.pack(saves))
    assert UndoPlan(MemoryStick(store)).losses
    assert names_on(undo(store)) == ["Mine", None, None]


def test_an_undo_leaves_a_newer_save_alone():
    with pytest.raises(Refused, match="Profile 1 is from a newer version"):
        undo(forge(MemoryStore(AFTER), version=VERSION + 1))


@pytest.mark.parametrize("backup", [b"scribble", archive.pack({"diary.txt": b""})])
def test_a_bad_backup_is_not_used_and_does_not_stop_saving(backup):
    store = MemoryStore(AFTER)
    path = journal.latest_backup(MemoryStick(store))
    store.write(path, backup)
    with pytest.raises(Refused, match="is damaged"):
        undo(store)
    store.write(journal.MARKER_FILE, path.encode())
    play(switch_on(store), "Later").close()
    assert (name_on(store), contents(store).keys()) == (
        "Later",
        contents(MemoryStore(AFTER)).keys(),
    )
