"""Play goes on through every fault, and what was not saved is written once it can be."""

import pytest

from deckhand.console.stick.folder import FolderStore
from deckhand.console.stick.store import (
    PHOTO_FOLDER,
    Ejected,
    Full,
    InUse,
    MemoryStore,
    StickError,
    WriteProtected,
)
from deckhand.save import envelope
from deckhand.save.envelope import NewerSave
from deckhand.save.slot import SaveChanged
from tests.save import sticks
from tests.save.sticks import FailingStore, forge, name_on, play, settle, stick_with, switch_on

FAULTS = {
    "ejected": (Ejected, lambda saves: saves.eject(), lambda saves: saves.insert()),
    "protected": (WriteProtected, lambda s: s.protect(True), lambda s: s.protect(False)),
    "disk full": (
        Full,
        lambda saves: setattr(saves.stick.store, "error", Full()),
        lambda saves: setattr(saves.stick.store, "error", None),
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_what_waited_is_written_once_the_fault_is_gone(fault):
    kind, cause, cure = FAULTS[fault]
    store = stick_with("Before", store=FailingStore())
    saves = switch_on(store)
    cause(saves)
    play(saves, "After").add_photo(sticks.photo())
    settle(saves)
    assert isinstance(saves.fault, kind)
    assert (saves.writing, saves.unsaved, name_on(store)) == (False, True, "Before")

    cure(saves)
    settle(saves)
    assert (saves.fault, saves.unsaved, name_on(store)) == (None, False, "After")
    assert len(store.files(PHOTO_FOLDER)) == 1


def test_one_unexplained_failure_is_retried_quietly_and_a_second_is_told():
    store = stick_with("Before", store=FailingStore())
    saves = play(switch_on(store), "After")
    store.error = StickError("Cannot write it: permission denied.")
    assert (settle(saves, 40).fault, saves.writing) == (None, True)
    assert settle(saves).fault is store.error


def test_deleting_a_snapshot_at_any_frame_of_a_save_is_no_fault():
    path = f"{PHOTO_FOLDER}/old.png"
    for frames in range(12):
        store = MemoryStore(stick_with("Before").contents | {path: b"png"})
        saves = settle(play(switch_on(store), "After"), frames)
        saves.stick.delete(path)
        assert not settle(saves, 30).unsaved


def test_closing_with_the_stick_out_says_so_and_raises_nothing():
    saves = switch_on(stick_with("Before"))
    saves.eject()
    play(saves, "After").close()
    assert saves.unsaved
    assert isinstance(saves.fault, Ejected)


def test_a_second_copy_is_told_and_cannot_overwrite(tmp_path):
    first = switch_on(stick_with("First", store=FolderStore(tmp_path)))
    second = switch_on(FolderStore(tmp_path))
    assert isinstance(second.fault, InUse)
    assert second.profile.prefs.name == "First"
    settle(play(second, "Second")).flush()
    with pytest.raises(InUse):
        second.delete(0)
    assert name_on(FolderStore(tmp_path)) == "First"

    first.close()
    assert settle(second).fault is None
    assert name_on(FolderStore(tmp_path)) == "Second"
    second.close()


def test_a_second_copy_never_writes_over_what_the_first_saved_meanwhile(tmp_path):
    first, second = switch_on(FolderStore(tmp_path)), switch_on(FolderStore(tmp_path))
    play(second, "Second")
    play(first, "First").close()
    assert isinstance(settle(second).fault, SaveChanged)
    second.close()
    assert name_on(FolderStore(tmp_path)) == "First"


@pytest.mark.parametrize("slot", [0, 2])
def test_a_stick_out_of_reach_at_the_start_keeps_its_real_save(slot):
    store = stick_with("Real", store=FailingStore(), slot=slot)
    contents, store.unreachable = dict(store.contents), True
    saves = settle(play(switch_on(store), "Blank"))
    assert isinstance(saves.fault, StickError)

    store.unreachable = False
    settle(saves).flush()
    assert isinstance(saves.fault, SaveChanged)
    assert store.contents == contents
    saves.switch_to(saves.slot_number)
    assert (settle(saves).fault, saves.profile.prefs.name) == (None, "Real")


def test_a_save_made_elsewhere_while_the_stick_was_out_is_kept_beside_ours():
    store = stick_with("Shared")
    saves = settle(play(switch_on(store), "Ours"), 9)
    saves.eject()
    stick_with("Theirs", store=store)
    saves.insert()
    assert isinstance(settle(saves).fault, SaveChanged)
    saves.move_to(1)
    assert (settle(saves).fault, name_on(store)) == (None, "Ours")
    saves.switch_to(0)
    assert saves.profile.prefs.name == "Theirs"


@pytest.mark.parametrize("both", [True, False])
def test_a_newer_save_is_refused_and_left_untouched(both):
    store = stick_with("Future")
    forge(store, b"\xff any", envelope.VERSION + 1, None if both else [sticks.newest_path(store)])
    contents = dict(store.contents)
    saves = switch_on(store)
    assert isinstance(saves.fault, NewerSave)
    settle(play(saves, "Past"))
    for action in (saves.delete, saves.switch_to):
        with pytest.raises(NewerSave):
            action(0)
    saves.close()
    assert store.contents == contents


def test_a_damaged_version_number_is_damage_and_not_a_newer_save():
    store = stick_with("Ann")
    path = sticks.newest_path(store)
    store.write(path, store.read(path).replace(b" 1 ", b" 3 ", 1))
    saves = switch_on(store)
    assert (saves.fault, saves.profile.prefs.name) == (None, "Ann")
    assert "damaged" in saves.report


def test_a_demo_reads_but_neither_writes_nor_locks():
    class Watched(MemoryStore):
        def lock(self):
            raise AssertionError("locked")

    contents = stick_with("Ann").contents
    store = Watched(contents)
    saves = switch_on(store, keep=False)
    assert saves.profile.prefs.name == "Ann"
    assert play(saves, "Demo").add_photo(sticks.photo()) is None
    saves.eject()
    saves.insert()
    with pytest.raises(WriteProtected):
        saves.delete(0)
    settle(saves).close()
    assert (store.contents, saves.fault, saves.writing) == (contents, None, False)
