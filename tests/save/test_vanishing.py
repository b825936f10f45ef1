"""A folder that goes, comes back or is read-only, and a save that loses both of its copies."""

import os
import shutil
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

import pytest

from deckhand.console.stick.folder import LOCK_FILE, FolderStore
from deckhand.console.stick.store import SAVES_FOLDER, Ejected, InUse, MemoryStore
from deckhand.save.slot import COPY_FILES, FILES, SaveChanged
from tests.save.sticks import name_on, path_of, play, settle, stick_with, switch_on

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows holds an open folder")


@pytest.fixture
def folder(tmp_path):
    return stick_with("Before", store=FolderStore(tmp_path / "stick")).root


@pytest.fixture
def saves(folder):
    saves = switch_on(FolderStore(folder))
    yield saves
    saves.stick.release()


def assert_locked(folder):
    with pytest.raises(InUse):
        FolderStore(folder).lock()


@pytest.mark.parametrize("mount_point_stays", [False, True])
def test_a_folder_that_goes_is_an_ejected_stick_until_it_is_back(folder, saves, mount_point_stays):
    away = folder.rename(folder.with_name("away"))
    if mount_point_stays:
        folder.mkdir()
    settle(play(saves, "After"))
    assert isinstance(saves.fault, Ejected)
    with pytest.raises(Ejected):
        saves.stick.store.write("PSP/REPORT", b"")
    assert (folder.exists(), list(folder.glob("*"))) == (mount_point_stays, [])

    away.replace(folder)
    assert (settle(saves).fault, saves.report) == (None, None)
    assert name_on(FolderStore(folder)) == "After"
    assert_locked(folder)


def test_a_stick_swapped_at_any_frame_of_a_save_is_locked_and_not_written_over(tmp_path):
    ours, theirs = stick_with("Before"), stick_with("A", "Theirs")
    for frames in count():
        folder, other = FolderStore(tmp_path / f"{frames}"), FolderStore(tmp_path / "other")
        for source, target in ((ours, folder), (theirs, other)):
            for path, data in source.contents.items():
                target.write(path, data)
        saves = settle(play(switch_on(folder), "After"), frames)
        if not saves.writing:
            break
        shutil.rmtree(folder.root)
        other.root.rename(folder.root)
        assert isinstance(settle(saves, 100).fault, SaveChanged)
        assert_locked(folder.root)
        assert {path: folder.read(path) for path in folder.files("PSP")} == theirs.contents
        saves.stick.release()
    saves.stick.release()
    assert frames > 10


def test_a_deleted_lock_file_is_locked_anew(folder, saves):
    (folder / LOCK_FILE).unlink()
    assert settle(play(saves, "After"), 40).fault is None
    assert name_on(FolderStore(folder)) == "After"
    assert_locked(folder)


def test_a_stick_whose_drive_has_gone_is_renewed_at_home(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    saves = switch_on(stick_with("Before", store=FolderStore(tmp_path / "drive/stick")))
    shutil.rmtree(tmp_path / "drive")
    assert "deckhand-stick-1" in settle(play(saves, "After")).fault.renew()
    saves.close()
    assert name_on(FolderStore(tmp_path / "deckhand-stick-1")) == "After"
    assert not (tmp_path / "drive").exists()


AS_ANOTHER_USER = """
import os, sys
from deckhand.console.stick.folder import FolderStore
from tests.save.sticks import name_on, play, settle, switch_on

def set_modes(mode):
    for folder, _, _ in os.walk(store.root):
        os.chmod(folder, mode)

store = FolderStore(sys.argv[1])
settle(play(switch_on(store), "Before")).close()  # and with that, all is imported
if os.getuid() == 0:  # whom nothing is refused
    for path in (store.root, *store.root.rglob("*")):
        os.chown(path, 65534, -1)
    os.setuid(65534)
set_modes(0o555)
store.prepare()
saves = switch_on(store)
print(saves.profile.prefs.name, saves.fault.brief)
set_modes(0o755)
print(settle(play(saves, "After")).fault, name_on(store))
set_modes(0o555)
print(settle(play(saves, "Later")).fault.brief, name_on(store))
set_modes(0o755)
"""


def test_a_read_only_folder_plays_on_write_protected():
    with tempfile.TemporaryDirectory() as folder:  # pytest's own is closed to other users
        command = [sys.executable, "-c", AS_ANOTHER_USER, folder]
        paths = {"PYTHONPATH": os.pathsep.join(sys.path)}
        said = subprocess.check_output(command, encoding="utf-8", env=os.environ | paths)
    assert said.splitlines() == ["Before write-protected", "None After", "write-protected After"]


@pytest.mark.parametrize("files", [COPY_FILES, FILES])
def test_losing_both_copies_is_told_once_at_the_start(files):
    store = stick_with("Ann")
    for file in files:
        store.delete(path_of(file))
    saves = switch_on(store)
    assert "both copies of the save are missing" in saves.report
    assert "starts afresh" in saves.report
    saves.close()
    assert switch_on(store).report is None


def test_another_profiles_loss_is_told_when_it_is_opened():
    store = stick_with("Ann", store=stick_with("Bo", slot=1))
    for file in COPY_FILES:
        store.delete(path_of(file, 1))
    saves = switch_on(store)
    saves.switch_to(1)
    assert "Profile 2 (Bo): both copies" in saves.report


@pytest.mark.parametrize("finish", [lambda saves: settle(play(saves, "Ann")), lambda s: s.close()])
def test_losing_both_copies_in_play_is_told_and_mended(finish):
    store = stick_with("Ann")
    saves = switch_on(store)
    for path in store.files(SAVES_FOLDER):
        store.delete(path)
    finish(saves)
    assert "both copies of the save are missing. No progress is lost" in saves.report
    assert name_on(store) == "Ann"


def test_a_deleted_profile_is_not_a_lost_one():
    saves = switch_on(stick_with("Ann"))
    saves.delete(0)
    assert switch_on(MemoryStore(saves.stick.store.contents)).report is None
    assert settle(play(saves, "Bo")).report is None
