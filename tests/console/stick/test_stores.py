import errno
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from deckhand.console.stick.device import size_in_words
from deckhand.console.stick.folder import FolderStore, default_folder
from deckhand.console.stick.store import (
    SKINS_FOLDER,
    DiskFull,
    InUse,
    MemoryStore,
    ReadOnly,
    StickError,
)


@pytest.fixture(params=["memory", "folder"])
def store(request, tmp_path):
    return MemoryStore() if request.param == "memory" else FolderStore(tmp_path / "stick")


def failing(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail


def test_both_stores_behave_alike(store):
    assert store.files("") == []
    store.write("A/B/one", b"old contents")
    store.write("A/B/one", b"1\r\n")
    store.append("A/B/one", b"2\n")
    store.flush("A/B/one")
    store.write("AB/two", b"x")
    assert (store.read("A/B/one"), store.size("A/B/one")) == (b"1\r\n2\n", 5)
    assert (store.files("A"), store.files("")) == (["A/B/one"], ["A/B/one", "AB/two"])
    store.rename("A/B/one", "AB/two")
    store.flush("AB")
    assert (store.files(""), store.read("AB/two")) == (["AB/two"], b"1\r\n2\n")
    store.delete("AB/two")
    store.delete("AB/two")
    assert store.files("") == []


def test_a_missing_file_is_a_stick_error(store):
    for action in (store.read, store.size, lambda path: store.append(path, b"")):
        with pytest.raises(StickError, match="nothing"):
            action("nothing")


def test_a_folder_is_untouched_until_it_is_prepared(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    store = FolderStore("new/stick")
    monkeypatch.chdir("/")
    assert list(tmp_path.iterdir()) == []
    store.prepare()
    assert (tmp_path / "new/stick" / SKINS_FOLDER).is_dir()
    assert store.files("") == []


def test_a_folder_that_cannot_be_made_is_refused_in_one_line(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StickError, match=r"^Cannot use .*file as the memory stick: not a dir.*\.$"):
        FolderStore(tmp_path / "file").prepare()


@pytest.mark.parametrize("number", [errno.EACCES, errno.EROFS, errno.ENOSPC])
def test_a_read_only_or_full_folder_starts(tmp_path, monkeypatch, number):
    monkeypatch.setattr(Path, "mkdir", failing(number))
    FolderStore(tmp_path).prepare()


def test_a_folder_that_is_not_there_and_may_not_be_made_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "mkdir", failing(errno.EACCES))
    with pytest.raises(StickError, match="permission denied"):
        FolderStore(tmp_path / "new").prepare()


@pytest.mark.parametrize("refused", [False, True])
def test_macos_flushes_the_drive_or_else_what_it_can(tmp_path, monkeypatch, refused):
    calls = []

    def fcntl(_, command):
        calls.append(command)
        if refused:
            raise OSError(errno.ENOTSUP, "not supported")

    store = FolderStore(tmp_path)
    store.write("file", b"")
    with monkeypatch.context() as macos:
        macos.setattr(sys, "platform", "darwin")
        macos.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl))
        macos.setattr(os, "fsync", lambda _: calls.append("fsync"))
        store.flush("file")
        store.flush("")
    assert calls == ([51, "fsync"] if refused else [51]) * 2


@pytest.mark.parametrize(
    ("number", "kind"),
    [(errno.ENOSPC, DiskFull), (errno.EROFS, ReadOnly), (errno.EIO, StickError)],
)
def test_the_disks_errors_become_the_sticks(tmp_path, monkeypatch, number, kind):
    store = FolderStore(tmp_path)
    store.write("file", b"")
    monkeypatch.setattr(os, "fsync", failing(number))
    with pytest.raises(StickError) as raised:
        store.flush("file")
    assert raised.type is kind


def test_nothing_is_written_outside_the_folder(tmp_path):
    stick, outside = tmp_path / "stick", tmp_path / "outside"
    stick.mkdir()
    outside.mkdir()
    (outside / "mine").write_bytes(b"mine")
    (stick / "folder").symlink_to(outside)
    (stick / "file").symlink_to(outside / "mine")
    store = FolderStore(stick)
    for path in ("../outside/new", "folder/new"):
        with pytest.raises(StickError, match="outside the memory stick"):
            store.write(path, b"")
    store.write("file", b"the stick's")
    assert {path.name: path.read_bytes() for path in outside.iterdir()} == {"mine": b"mine"}


def test_a_listing_ends_even_in_a_loop_of_links(tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "knot").symlink_to(tmp_path / "knot")
    (tmp_path / "file").touch()
    assert "file" in FolderStore(tmp_path).files("")


def test_one_holder_of_the_lock_at_a_time(tmp_path):
    first, second = FolderStore(tmp_path), FolderStore(tmp_path)
    first.lock()
    first.lock()
    second.unlock()
    with pytest.raises(InUse):
        second.lock()
    first.unlock()
    second.lock()
    second.unlock()


def test_windows_locks_a_byte_of_the_file(tmp_path, monkeypatch):
    calls = []
    msvcrt = SimpleNamespace(LK_NBLCK=2, locking=lambda _, *rest: calls.append(rest))
    store = FolderStore(tmp_path)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setitem(sys.modules, "msvcrt", msvcrt)
        store.lock()
        store.unlock()
        msvcrt.locking = failing(errno.EACCES)
        with pytest.raises(InUse):
            store.lock()
    assert calls == [(msvcrt.LK_NBLCK, 1)]


@pytest.mark.parametrize(
    ("system", "variables", "expected"),
    [
        ("linux", {}, "/home/ann/.local/share/deckhand"),
        ("linux", {"XDG_DATA_HOME": "/data"}, "/data/deckhand"),
        ("linux", {"XDG_DATA_HOME": "relative"}, "/home/ann/.local/share/deckhand"),
        ("darwin", {}, "/home/ann/Library/Application Support/Deckhand"),
        ("win32", {"APPDATA": "/roaming"}, "/roaming/Deckhand"),
        ("win32", {}, "/home/ann/AppData/Roaming/Deckhand"),
    ],
)
def test_the_default_folder_follows_each_system(monkeypatch, system, variables, expected):
    with monkeypatch.context() as there:
        there.setattr(os, "environ", {"HOME": "/home/ann", **variables})
        there.setattr(sys, "platform", system)
        assert default_folder() == Path(expected)


def test_sizes_in_words():
    sizes = (0, 1, 1024, 1025, 1_500_000, 8 * 1024**2 - 30_000, 8 * 1024**2)
    words = ["0 KB", "1 KB", "1 KB", "2 KB", "1.4 MB", "7.9 MB", "8 MB"]
    assert list(map(size_in_words, sizes)) == words
