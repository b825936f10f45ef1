import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckhand.console.browser_store import BrowserStore
from deckhand.console.stick.device import CAPACITY, MemoryStick
from deckhand.console.stick.store import (
    GAME_FOLDER,
    PHOTO_FOLDER,
    SKINS_FOLDER,
    MemoryStore,
    Refused,
    StickError,
)
from deckhand.save import archive, stick_paths
from deckhand.save.envelope import VERSION
from deckhand.save.import_plan import ImportPlan
from deckhand.save.slot import COPY_FILES
from deckhand.save.transfer import export_stick
from deckhand.ui.skin.layout import PARTS
from tests.save.page_storage import Storage
from tests.save.sticks import (
    forge,
    name_on,
    newest_path,
    path_of,
    photo,
    play,
    stick_with,
    switch_on,
)
from tests.save.transfers import (
    PHOTO,
    PUZZLE,
    SKIN,
    contents,
    exported,
    full_stick,
    imported,
    names_on,
    with_snapshots,
    zipped,
)

TABLE = SKIN.replace("skin.toml", "table.png")


def of_names(*names):
    store = MemoryStore()
    for slot, name in enumerate(names):
        if name:
            stick_with(name, store=store, slot=slot)
    return store


def test_a_whole_stick_moves_as_one_file():
    source, target = stick_with("Cy", store=full_stick("Ann", 1), slot=2), MemoryStore()
    assert imported(target, exported(source)).left_out == []
    assert target.files("PSP") == source.files("")
    assert (target.read(PHOTO), target.read(SKIN)) == (photo(1), b"Ann")
    saves = switch_on(target)
    assert (saves.profile, saves.report) == (switch_on(source).profile, None)


@pytest.mark.parametrize(
    ("choose", "stick", "file", "after"),
    [
        ("add", "A - -", "X - -", "A X -"),
        ("add", "A - -", "X Y -", "A Y X"),
        ("add", "A B -", "X Y -", "A B Y"),
        ("add", "A B C", "X - -", "A B C"),
        ("add", "A X -", "X - -", "A X -"),
        ("replace", "A - -", "X - Y", "X - Y"),
        ("replace", "A X -", "X Y -", "X Y -"),
        ("restore", "A B -", "X Y -", "X B Y"),
        ("restore", "A B C", "- X -", "A X C"),
        ("restore", "A B X", "X - Y", "Y B X"),
    ],
)
def test_where_profiles_go(choose, stick, file, after):
    def read(text):
        return [None if name == "-" else name for name in text.split()]

    store = of_names(*read(stick))
    imported(store, exported(of_names(*read(file))), getattr(ImportPlan, choose))
    assert names_on(store) == read(after)


def test_a_profile_that_was_only_switched_on_counts_as_an_empty_slot():
    store = MemoryStore()
    saves = switch_on(store)
    saves.save()
    saves.close()
    imported(store, exported(stick_with("Ann")), ImportPlan.add)
    assert names_on(store) == ["Ann", None, None]


def test_importing_twice_does_not_double_the_snapshots():
    store, data = full_stick("Mine", 1), exported(full_stick("Theirs", 2))
    assert [len(imported(store, data).extras) for _ in range(2)] == [3, 0]
    assert [store.read(path) for path in store.files(PHOTO_FOLDER)] == [photo(1), photo(2)]


def test_damage_to_one_copy_after_an_import_does_not_bring_back_the_old_profile():
    for file in COPY_FILES:
        store = stick_with(*"abcde")
        imported(store, exported(stick_with("Theirs")), ImportPlan.replace)
        store.write(path_of(file), b"")
        assert name_on(store) == "Theirs"


def test_newer_and_damaged_profiles_in_the_file_are_named_and_the_sound_one_comes():
    source, store = forge(of_names("Future", "Broken", "Sound"), version=VERSION + 1), MemoryStore()
    for file in (path_of("DATA0.SAV", 1), path_of("DATA1.SAV", 1), path_of("PARAM.SFO", 2)):
        source.write(file, b"scribble")
    plan = imported(store, zipped(source.contents))
    assert (names_on(store), name_on(store)) == ([None, None, "Sound"], "Sound")
    assert plan.left_out == [
        "the file's Profile 1: it is from a newer version",
        "the file's Profile 2: it is damaged: it is not a save",
    ]


@pytest.mark.parametrize("choose", [ImportPlan.add, ImportPlan.replace, ImportPlan.restore])
def test_a_newer_profile_on_the_stick_stays_and_blocks_nobody(choose):
    store = forge(stick_with("Earlier", "Future"), version=VERSION + 1)
    newer = {path: data for path, data in contents(store).items() if "SAVEDATA" in path}
    plan = imported(store, exported(of_names("A", "B", "C")), choose)
    assert newer.items() <= contents(store).items()
    assert (plan.targets, name_on(store)) == ({1: 1, 2: 2}, "C")
    assert "Profile 1 on the stick is from a newer version" in plan.left_out[0]


def test_a_backup_mends_a_damaged_profile():
    store = stick_with("Earlier", "Ann")
    data = exported(store)
    for file in COPY_FILES:
        store.write(path_of(file), b"scribble")
    imported(store, data)
    assert (names_on(store), switch_on(store).report) == (["Ann", None, None], None)


@pytest.mark.parametrize("in_browser", [False, True])
def test_a_full_stick_takes_its_own_backup(in_browser):
    store = stick_with("Ann", store=BrowserStore(Storage()) if in_browser else MemoryStore())
    room = MemoryStick(store).capacity - sum(map(len, contents(store).values()))
    with_snapshots(store, 8, (room - 20_000) // 8)
    data, backup = exported(store), switch_on(store, keep=False).profile
    saves = switch_on(store)
    saves.profile.prefs.pace = 1
    saves.close()
    assert imported(store, data).left_out == []
    assert (switch_on(store).profile, len(store.files(PHOTO_FOLDER))) == (backup, 8)


def test_a_browser_takes_the_profiles_and_the_newest_snapshots_that_fit_and_saves_on():
    store = BrowserStore(Storage())
    plan = imported(store, exported(with_snapshots(full_stick("Ann", 1), 7, 1_000_000)))
    assert plan.left_out == ["3 snapshots: the stick has no room"]
    assert (name_on(store), store.read(SKIN)) == ("Ann", b"Ann")
    assert f"{PHOTO_FOLDER}/20310006.png" in store.files(PHOTO_FOLDER)
    saves = play(switch_on(store), "Later")
    saves.close()
    assert (saves.fault, name_on(store)) == (None, "Later")


def test_an_overfull_stick_still_takes_profiles():
    store = MemoryStore({f"{SKINS_FOLDER}/big/table.psd": bytes(CAPACITY + 1)})
    plan = imported(store, exported(full_stick("Ann", 1)))
    assert (name_on(store), len(plan.unfitting)) == ("Ann", 3)


def test_an_export_leaves_out_what_is_damaged_or_unused_and_says_so():
    class Guarded(MemoryStore):
        def read(self, path):
            if path == PUZZLE:
                raise StickError("Permission denied.")
            return super().read(path)

    source, target = full_stick("Latest", 1, Guarded()), MemoryStore()
    large = [SKIN.replace("skin.toml", "table.psd"), f"{GAME_FOLDER}/CRASH.JSON", TABLE]
    large += ["PSP/MUSIC/song.mp3", newest_path(source).replace(".SAV", ".doc")]
    damaged = [newest_path(source), PHOTO, f"{SKINS_FOLDER}/what?/skin.toml"]
    source.contents |= dict.fromkeys(large, bytes(9_000_000)) | dict.fromkeys(damaged, b"scribble")
    data, left_out = export_stick(MemoryStick(source))
    assert set(left_out) == {*large, *damaged, PUZZLE}
    assert imported(target, data).left_out == []
    assert (name_on(target), target.read(SKIN)) == ("Earlier", b"Latest")


@pytest.mark.parametrize(("count", "size"), [(12, 762_000), (archive.MOST_FILES + 5, 60)])
def test_whatever_export_writes_import_takes(count, size):
    source, target = with_snapshots(full_stick("Ann", 1), count, size), MemoryStore()
    data, left_out = export_stick(MemoryStick(source))
    assert f"{PHOTO_FOLDER}/20310000.png" in left_out
    assert imported(target, data).left_out == []
    assert contents(target).keys() >= contents(source).keys() - left_out.keys()


def test_an_older_export_opens_whole():
    """It holds whatever the skins' folders did."""
    files = contents(full_stick("Ann", 1)) | {SKIN.replace("skin.toml", "notes.txt"): b"Thanks"}
    store = MemoryStore()
    imported(store, archive.pack(files))
    assert contents(store).keys() == files.keys()


def test_a_transfer_knows_the_files_of_a_skin():
    assert list(stick_paths.SKIN_FILES) == ["skin.toml", *(f"{part}.png" for part in PARTS)]


@settings(max_examples=200)
@given(st.lists(st.tuples(st.integers(-700, 200) | st.integers(), st.integers(0, 255)), max_size=4))
def test_a_damaged_file_is_refused_or_imports_a_whole_profile(changes):
    data, store = bytearray(exported(stick_with("Theirs"))), stick_with("Mine")
    before = dict(store.contents)
    for at, byte in changes:
        data[at % len(data)] = byte
    try:
        imported(store, bytes(data))
    except Refused:
        assert store.contents == before
    else:
        assert (name_on(store), switch_on(store).report) == ("Theirs", None)
