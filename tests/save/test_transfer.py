import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckhand.console.stick.device import CAPACITY, MemoryStick
from deckhand.console.stick.store import PHOTO_FOLDER, SKINS_FOLDER, Full, MemoryStore, Refused
from deckhand.save import archive
from deckhand.save.envelope import VERSION
from deckhand.save.slot import COPY_FILES
from deckhand.save.transfer import export_stick, import_stick
from tests.save.sticks import forge, name_on, newest_path, path_of, photo, stick_with, switch_on

PHOTO = f"{PHOTO_FOLDER}/20300601-123000.png"
SKIN = f"{SKINS_FOLDER}/mine/skin.toml"


def exported(store):
    return export_stick(MemoryStick(store)).data


def imported(store, data):
    return import_stick(MemoryStick(store), data)


def full_stick(name, colour):
    store = stick_with("Earlier", name)
    store.write(PHOTO, photo(colour))
    store.write(SKIN, name.encode())
    return store


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as file:
        for path, contents in files.items():
            file.writestr(path, contents)
    return data.getvalue()


def with_files(files):
    return zipped(archive.unpack(exported(full_stick("Ann", 1))) | files)


def forged(**changes):
    store = stick_with("Ann")
    forge(store, paths=[newest_path(store)], **changes)
    return zipped(store.contents)


def test_a_whole_stick_moves_as_one_file():
    source, target = stick_with("Cy", store=full_stick("Ann", 1), slot=2), MemoryStore()
    assert imported(target, exported(source)) == (["Profile 1", "Profile 3"], 2, None)
    assert target.files("") == source.files("")
    assert (target.read(PHOTO), target.read(SKIN)) == (photo(1), b"Ann")
    saves = switch_on(target)
    assert (saves.profile, saves.report) == (switch_on(source).profile, None)


def test_what_is_replaced_is_kept_and_can_be_imported_back():
    store = stick_with("Untouched", store=full_stick("Mine", 1), slot=1)
    backup = imported(store, exported(full_stick("Theirs", 2))).backup
    assert (name_on(store), store.read(SKIN)) == ("Theirs", b"Theirs")
    assert [store.read(path) for path in store.files(PHOTO_FOLDER)] == [photo(1), photo(2)]
    imported(store, store.read(backup))
    assert (name_on(store), store.read(SKIN)) == ("Mine", b"Mine")
    saves = switch_on(store)
    saves.switch_to(1)
    assert saves.profile.prefs.name == "Untouched"


def test_importing_twice_does_not_double_the_snapshots():
    store, data = full_stick("Mine", 1), exported(full_stick("Theirs", 2))
    assert [imported(store, data).other_files for _ in range(2)] == [2, 0]


def test_damage_to_one_copy_after_an_import_does_not_bring_back_the_old_profile():
    for file in COPY_FILES:
        store = stick_with(*"abcde")
        imported(store, exported(stick_with("Theirs")))
        store.write(path_of(file), b"")
        assert name_on(store) == "Theirs"


def test_an_export_leaves_out_what_is_damaged_and_says_so():
    source, target = stick_with("Earlier", "Latest"), MemoryStore()
    damaged, odd = newest_path(source), f"{SKINS_FOLDER}/what?/skin.toml"
    for path in (damaged, PHOTO, odd):
        source.write(path, b"scribble")
    data, left_out = export_stick(MemoryStick(source))
    assert set(left_out) == {damaged, PHOTO, odd}
    imported(target, data)
    assert name_on(target) == "Earlier"


def test_a_stick_zipped_by_a_file_manager_imports():
    litter = {"PSP/": "", "__MACOSX/PSP/._x": "", "PSP/.DS_Store": "", "PSP/PHOTO/Thumbs.db": ""}
    store = MemoryStore()
    imported(store, with_files(litter | {"STICK.LCK": "", "KEPT/0001-x": ""}))
    assert store.files("") == full_stick("Ann", 1).files("")


REFUSALS = {
    "is empty": lambda: b"",
    "not an exported stick": lambda: b"Dear diary",
    "cut short": lambda: with_files({})[:-40],
    "nothing to import": lambda: zipped({}),
    "larger than 10 MB": lambda: b"PK" + bytes(archive.LARGEST_ARCHIVE),
    "more than a stick's 8 MB": lambda: with_files({SKIN: bytes(CAPACITY)}),
    "more than 2000 files": lambda: zipped({f"{SKIN}{number}": "" for number in range(2001)}),
    "nested more than 8 levels": lambda: with_files({SKINS_FOLDER + "/a" * 5: ""}),
    "nested more than 16 levels": lambda: forged(body=b"[" * 100_000),
    "more than 160 bytes": lambda: with_files({SKIN + "x" * 160: ""}),
    r"\.\./x' leads outside": lambda: with_files({f"{SKINS_FOLDER}/../x": ""}),
    "'/x' leads outside": lambda: with_files({"/x": ""}),
    "'C:x' has a name": lambda: with_files({"C:x": ""}),
    "nul.png' has a name": lambda: with_files({f"{PHOTO_FOLDER}/nul.png": photo()}),
    "in it twice": lambda: with_files({SKIN.replace("mine", "MINE"): ""}),
    "needs a folder where there is a file": lambda: with_files({f"{SKIN}/x": ""}),
    "notes.txt is not part of a stick": lambda: with_files({"notes.txt": ""}),
    "not a PNG": lambda: with_files({PHOTO: "text"}),
    "usual way": lambda: zipped({SKIN: ""}, zipfile.ZIP_BZIP2),
    "PARAM.SFO: its tables": lambda: with_files({path_of("PARAM.SFO"): ""}),
    "prefs: the pace is 9": lambda: forged(body=b'{"prefs": {"pace": 9}}'),
    "in the file is from a newer version": lambda: forged(version=VERSION + 1),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refused_file_changes_nothing_and_the_cause_is_named(cause):
    store = full_stick("Mine", 3)
    contents = dict(store.contents)
    with pytest.raises(Refused, match=cause):
        imported(store, REFUSALS[cause]())
    assert store.contents == contents


def test_a_stick_without_room_or_with_a_newer_save_is_not_changed():
    crowded = MemoryStore({f"{SKINS_FOLDER}/big": bytes(CAPACITY - 9000)})
    newer = forge(stick_with("Future"), version=VERSION + 1)
    for store, error in ((crowded, Full), (newer, Refused)):
        contents = dict(store.contents)
        with pytest.raises(error):
            imported(store, exported(full_stick("Ann", 1)))
        assert store.contents == contents


@settings(max_examples=200)
@given(st.lists(st.tuples(st.integers(-700, 200) | st.integers(), st.integers(0, 255)), max_size=4))
def test_a_damaged_file_is_refused_or_imports_a_whole_profile(changes):
    data, store = bytearray(exported(stick_with("Theirs"))), stick_with("Mine")
    contents = dict(store.contents)
    for at, byte in changes:
        data[at % len(data)] = byte
    try:
        imported(store, bytes(data))
    except Refused:
        assert store.contents == contents
    else:
        assert (name_on(store), switch_on(store).report) == ("Theirs", None)
