"""The SQLite shelf, on a real disk."""

import sqlite3
import stat
import time
from contextlib import closing

import pytest

from deckhand import codec
from deckhand.link import limits
from deckhand.link.protocol import Start
from deckhand.link.server import sqlite_shelf
from deckhand.link.server.roster import TableState
from deckhand.link.server.sqlite_shelf import DATABASE, ShelfError, SqliteShelf
from deckhand.link.settings import TableSettings
from tests.link.network import Network


def table(code, **fields):
    return TableState(code, TableSettings(), **fields)


def fill(folder, *codes):
    with closing(SqliteShelf(folder)) as shelf:
        for code in codes:
            shelf.keep(table(code))


def codes_in(folder):
    with closing(SqliteShelf(folder)) as shelf:
        return sorted(state.code for state in shelf.load())


def tamper(folder, statement, *values):
    with closing(sqlite3.connect(folder / DATABASE)) as database, database:
        database.execute(statement, values)


def test_it_gives_back_the_latest_of_each_table_and_only_to_its_owner(tmp_path):
    with closing(SqliteShelf(tmp_path)) as shelf:
        for state in (table("BBBB"), table("CCCC"), table("BBBB", games=3)):
            shelf.keep(state)
        shelf.discard("CCCC")
        assert {stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()} == {0o600}
    with closing(SqliteShelf(tmp_path)) as shelf:
        assert shelf.load() == [table("BBBB", games=3)]


def test_the_last_game_is_written_anew_whenever_it_changes(tmp_path):
    network = Network(pace=0)
    ann = network.join("Ann", plays=True)
    ann.wish(Start())
    state = network.table(ann.code).state
    with closing(SqliteShelf(tmp_path)) as shelf:
        for games in range(3):
            network.until(lambda: len(ann.results) >= games)  # noqa: B023
            shelf.keep(state)
            assert list(map(codec.encode, shelf.load())) == [codec.encode(state)]


def test_a_table_that_has_been_idle_too_long_is_dropped(tmp_path, caplog):
    fill(tmp_path, "BBBB", "CCCC")
    long_ago = time.time() - limits.TABLE_IDLE - 1
    tamper(tmp_path, "UPDATE tables SET kept_at = ? WHERE code = 'BBBB'", long_ago)
    assert codes_in(tmp_path) == ["CCCC"]
    assert not caplog.messages


@pytest.mark.parametrize("damage", [b"{", b"\xff", None, 7, '{"code":"DDDD","settings":{}}'])
def test_a_damaged_table_is_left_out_with_one_message(tmp_path, caplog, damage):
    fill(tmp_path, "BBBB", "CCCC")
    tamper(tmp_path, "UPDATE tables SET state = ? WHERE code = 'BBBB'", damage)
    assert codes_in(tmp_path) == codes_in(tmp_path) == ["CCCC"]
    assert caplog.messages == [f"left out 1 damaged table in {tmp_path / DATABASE}"]


@pytest.mark.parametrize("start", [0, 4096])
def test_a_damaged_file_is_set_aside(tmp_path, caplog, start):
    fill(tmp_path, "BBBB")
    with (tmp_path / DATABASE).open("r+b") as file:
        file.seek(start)
        file.write(b"\xaa" * 4096)
    (tmp_path / "tables.damaged").write_bytes(b"an earlier one")
    fill(tmp_path, "CCCC")
    assert codes_in(tmp_path) == ["CCCC"]
    assert (tmp_path / "tables.damaged").read_bytes() == b"an earlier one"
    assert (tmp_path / "tables.damaged2").exists()
    assert len(caplog.messages) == 1


def test_a_full_disk_warns_once_and_saving_resumes(tmp_path, caplog):
    big = table("BBBB", removed=["f" * 64] * 500)
    with closing(SqliteShelf(tmp_path)) as shelf:
        shelf._database.execute("PRAGMA max_page_count = 1")
        shelf.keep(big)
        shelf.keep(big)
        assert len(caplog.messages) == 1 and "disk is full" in caplog.messages[0]
        shelf._database.execute("PRAGMA max_page_count = 1000")
        shelf.keep(big)
    assert codes_in(tmp_path) == ["BBBB"]


def test_a_folder_has_one_server_at_a_time(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_shelf, "LOCK_PATIENCE", 0)
    with closing(SqliteShelf(tmp_path)), pytest.raises(ShelfError, match="another server"):
        SqliteShelf(tmp_path)
    assert codes_in(tmp_path) == []


def test_the_log_of_writes_does_not_grow_for_ever(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_shelf, "WRITES_A_CHECKPOINT", 20)
    sizes = []
    with closing(SqliteShelf(tmp_path)) as shelf:
        for games in range(400):
            shelf.keep(table("BBBB", games=games))
            if shelf._checkpoint:
                shelf.keep(table("CCCC", games=games))  # play goes on during one
            if shelf._checkpoint:
                shelf._checkpoint.join()
            sizes.append((tmp_path / f"{DATABASE}-wal").stat().st_size)
    assert sizes[-1] < 2 * sizes[40]
