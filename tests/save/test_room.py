"""Nothing but saves blocks a save, and what does take the room is named."""

import pytest

from deckhand.console.browser_store import DEFLATED, BrowserStore
from deckhand.console.stick.device import CAPACITY, MemoryStick
from deckhand.console.stick.store import (
    GAME_FOLDER,
    KEPT_FOLDER,
    PHOTO_FOLDER,
    SCRATCH_FILE,
    SKINS_FOLDER,
    MemoryStore,
    NoRoom,
)
from deckhand.console.stick.usage import SAVES_RESERVE
from deckhand.save.slot import COPY_FILES, SLOTS
from deckhand.slices import at_once
from tests.save import sticks
from tests.save.page_storage import QUOTA, Storage
from tests.save.sticks import name_on, path_of, photo, play, settle, stick_with, switch_on

OLD_PHOTO = f"{PHOTO_FOLDER}/old.png"


@pytest.mark.parametrize(
    ("path", "blame"),
    [
        (f"{SKINS_FOLDER}/mine/table.psd", "skins: 9 MB, above all mine/table.psd"),
        (f"{GAME_FOLDER}/CRASH.JSON", "a crash report: 9 MB"),
        ("PSP/MUSIC/song.mp3", "other files: 9 MB, above all MUSIC/song.mp3"),
    ],
)
def test_a_huge_file_stops_only_snapshots_and_is_named(path, blame):
    store = MemoryStore({path: bytes(CAPACITY + 1024**2)})
    saves = settle(play(switch_on(store), "Ann"))
    assert (saves.fault, name_on(store)) == (None, "Ann")

    saves.add_photo(photo())
    settle(play(settle(saves), "Bo"))
    assert (type(saves.fault), name_on(store)) == (NoRoom, "Bo")
    assert blame in str(saves.fault)
    store.delete(path)
    assert (settle(saves).fault, len(store.files(PHOTO_FOLDER))) == (None, 1)


def test_a_browsers_gauge_counts_keys_kept_files_and_other_pages():
    storage = Storage(stick_with("Ann").contents | {f"{KEPT_FOLDER}/0001-x": bytes(9000)})
    storage.others = 2 * 1024**2
    usage = at_once(MemoryStick(BrowserStore(storage)).usage())
    assert (usage.capacity, usage.free + usage.reserved) == (QUOTA, storage.left)
    assert "this site's other data: 2 MB" in usage.blame()


@pytest.mark.parametrize("room", [QUOTA, QUOTA // 2])
def test_snapshots_leave_a_browser_room_for_three_profiles(room):
    storage = Storage(room=room)
    saves = switch_on(BrowserStore(storage))
    while not saves.fault:
        saves.add_photo(bytes(100_000))
        saves.flush()
    assert type(saves.fault) is NoRoom
    assert SAVES_RESERVE <= storage.left < SAVES_RESERVE + 250_000
    saves.discard_photos()
    for number in SLOTS:
        saves.switch_to(number)
        saves.profile.seen = ["x" * 2000] * 60
        saves.flush()
        assert (saves.fault, saves.unsaved) == (None, False)
    assert not any(text.startswith(DEFLATED.decode()) for text in storage.items.values())


@pytest.mark.parametrize("filler", [OLD_PHOTO, f"{KEPT_FOLDER}/0001-before-import.zip"])
def test_a_browser_that_is_full_already_saves_again_and_loses_nothing(filler):
    storage = Storage(sticks.sample("v4").contents).fill(filler)
    before, store = dict(storage.items), BrowserStore(storage)
    first = name_on(store)
    for number in (1, 2):
        stick_with("Earlier", f"Name {number}", store=store, slot=number)
    saves = switch_on(store)
    for number, name in enumerate((first, "Name 1", "Name 2")):
        saves.switch_to(number)
        assert (saves.profile.prefs.name, saves.report) == (name, None)
    assert storage.items[filler] == before[filler]
    assert store.read(path_of(COPY_FILES[0])).decode("latin-1") == before[path_of(COPY_FILES[0])]


def test_a_scratch_file_that_an_older_release_left_is_cleared():
    storage = Storage().fill(SCRATCH_FILE)
    assert name_on(stick_with("Ann", store=BrowserStore(storage))) == "Ann"
    assert SCRATCH_FILE not in storage.items


def test_a_full_browser_can_put_a_damaged_copy_aside():
    store = stick_with("Earlier", "Latest")
    store.write(sticks.newest_path(store), b"scribble" * 1000)
    store = BrowserStore(Storage(store.contents).fill(OLD_PHOTO))
    saves = settle(play(switch_on(store), "Again"))
    assert (saves.fault, name_on(store)) == (None, "Again")
    assert list(map(store.read, store.files(KEPT_FOLDER))) == [b"scribble" * 1000]


def test_a_rename_needs_no_room_for_a_second_copy():
    store = BrowserStore(Storage().fill(OLD_PHOTO))
    data = store.read(OLD_PHOTO)
    store.rename(OLD_PHOTO, "KEPT/1")
    assert (store.files(""), store.read("KEPT/1")) == (["KEPT/1"], data)
