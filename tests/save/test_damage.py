"""Damage to any one file costs at most the latest write: it is told, kept aside and repaired."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckhand import codec
from deckhand.console.stick.store import MemoryStore, StickError
from deckhand.gfx import png
from deckhand.save.bookmark import BOOKMARK_FILE
from deckhand.save.profile import Profile
from deckhand.save.quarantine import KEPT_FOLDER, MOST_KEPT
from deckhand.save.slot import COPY_FILES, FILES, ICON_FILE, LARGEST_FILE
from tests.save import sticks
from tests.save.sticks import forge, name_on, newest_path, path_of, settle, stick_with, switch_on

PATHS = [*map(path_of, FILES), BOOKMARK_FILE]
HARMS = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[:-2],
    "zeroed": lambda data: bytes(len(data)),
    "one bit": lambda data: flipped(data, len(data) // 2, 0x40),
    "swollen": lambda data: data + bytes(LARGEST_FILE),
}


def flipped(data, at, bits):
    return data[:at] + bytes([data[at] ^ bits]) + data[at + 1 :]


def kept(store):
    return [store.read(path) for path in store.files(KEPT_FOLDER)]


def assert_survives(path, harm):
    store = stick_with("Earlier", "Latest")
    expected = "Earlier" if path == newest_path(store) else "Latest"
    damaged = harm(store.read(path))
    store.write(path, damaged)

    saves = switch_on(store)
    assert saves.profile.prefs.name == expected
    assert f"{path.rpartition('/')[2]} is damaged" in saves.report
    saves.close()
    assert kept(store) == [damaged]
    again = switch_on(store)
    assert (again.profile.prefs.name, again.report) == (expected, None)


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("path", PATHS)
def test_each_file_harmed_in_each_way(path, harm):
    assert_survives(path, HARMS[harm])


@settings(max_examples=150)
@given(st.sampled_from(PATHS[:-1]), st.integers(0, 80) | st.integers(0), st.integers(1, 255))
def test_any_changed_byte_is_noticed(path, at, bits):
    assert_survives(path, lambda data: flipped(data, at % len(data), bits))


@settings(max_examples=60)
@given(st.dictionaries(st.sampled_from(PATHS), st.binary() | st.binary().map(b"DECKHAND ".__add__)))
def test_any_bytes_in_any_files_leave_a_stick_that_works(junk):
    store = MemoryStore(stick_with("Ann").contents | junk)
    sticks.play(switch_on(store), "Again").close()
    again = switch_on(store)
    assert (again.profile.prefs.name, again.report, again.fault) == ("Again", None, None)


@pytest.mark.parametrize("file", FILES)
def test_a_missing_file_is_told_and_replaced(file):
    store = stick_with("Earlier", "Latest")
    store.delete(path_of(file))
    saves = switch_on(store)
    assert f"{file} is missing" in saves.report
    saves.close()
    assert path_of(file) in store.contents
    assert switch_on(store).report is None


def test_the_very_first_save_already_has_two_copies():
    for file in COPY_FILES:
        store = stick_with("Ann")
        store.write(path_of(file), b"")
        assert name_on(store) == "Ann"


def test_damage_during_play_is_repaired_by_the_next_save():
    store = stick_with("Ann")
    saves = switch_on(store)
    store.write(newest_path(store), b"scribble")
    settle(sticks.play(saves, "Bo"))
    assert "No progress is lost" in saves.report
    assert (name_on(store), kept(store)) == ("Bo", [b"scribble"])


def test_with_both_copies_damaged_the_profile_starts_afresh_and_both_are_kept():
    store = stick_with("Ann")
    for file in COPY_FILES:
        store.write(path_of(file), file.encode())
    saves = switch_on(store)
    assert saves.profile == Profile()
    assert "starts afresh" in saves.report
    saves.close()
    assert kept(store) == [file.encode() for file in COPY_FILES]


def test_impossible_contents_under_a_true_checksum_fall_back_to_the_other_copy():
    store = stick_with("Earlier", "Latest")
    forge(store, b'{"prefs": {"pace": 99}}', paths=[newest_path(store)])
    saves = switch_on(store)
    assert saves.profile.prefs.name == "Earlier"
    assert "other copy was loaded" in saves.report
    saves.close()
    assert len(kept(store)) == 1
    assert switch_on(store).report is None


def test_when_both_copies_are_impossible_the_sound_sections_are_saved():
    plain = json.loads(codec.encode(Profile(seen=["guide"])))
    plain["prefs"]["name"], plain["ladder"]["player"] = "Ann", "nobody"
    store = forge(stick_with("Ann"), json.dumps(plain).encode())
    switch_on(store).close()
    profile = switch_on(store).profile
    assert (profile.prefs.name, profile.seen, profile.ladder) == (
        "Ann",
        ["guide"],
        Profile().ladder,
    )
    assert len(kept(store)) == 2


def test_another_releases_icon_is_not_damage():
    store = stick_with("Ann")
    store.write(path_of(ICON_FILE), png.encode(144, 80, bytes([7]) * 144 * 80))
    assert switch_on(store).report is None


def test_copies_that_cannot_be_read_are_not_written_over():
    class Unreadable(MemoryStore):
        def read(self, path):
            if path.endswith(".SAV"):
                raise StickError("Cannot read it.")
            return super().read(path)

    contents = stick_with("Ann").contents
    store = Unreadable(contents)
    saves = settle(sticks.play(switch_on(store), "Nobody"))
    assert str(saves.fault) == "Cannot read it."
    assert store.contents == contents


def test_only_so_many_damaged_files_are_kept():
    store = stick_with("Ann")
    for number in range(MOST_KEPT + 5):
        store.write(path_of(ICON_FILE), b"%d" % number)
        switch_on(store).close()
    assert kept(store) == [b"%d" % number for number in range(5, MOST_KEPT + 5)]
