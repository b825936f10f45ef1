"""The cart's side of the browser, against a stand-in for the page. `make test-web` has the rest."""

import pytest

from deckhand.console.browser import arguments_in
from deckhand.console.browser_store import BrowserStore
from deckhand.console.stick.store import SCRATCH_FILE, Full, InUse, StickError, WriteProtected
from tests.player import Player
from tests.save.page_storage import Storage, Thrown


class BlockedStorage:
    def __getattr__(self, name):
        raise Thrown("SecurityError")


def test_files_hold_any_bytes():
    store = BrowserStore(Storage())
    store.write("TMP", bytes(range(256)))
    store.append("TMP", b"\0end")
    store.rename("TMP", "PSP/A/B")
    store.write("PSPX", b"")
    assert store.read("PSP/A/B") == bytes(range(256)) + b"\0end"
    assert (store.files("PSP"), store.files("")) == (["PSP/A/B"], ["PSP/A/B", "PSPX"])
    assert (store.size("PSP/A/B"), store.size("PSPX")) == (260, 0)
    with pytest.raises(StickError, match="no TMP"):
        store.read("TMP")


def test_full_storage_keeps_the_old_file():
    store = BrowserStore(storage := Storage())
    store.write("SAVE", b"old")
    storage.others = storage.left
    store.write(SCRATCH_FILE, b"newer one")
    with pytest.raises(Full, match="no more room"):
        store.rename(SCRATCH_FILE, "SAVE")
    assert store.read("SAVE") == b"old"


def test_another_tab_has_the_stick():
    storage = Storage()
    storage.ours = False
    with pytest.raises(InUse):
        BrowserStore(storage).lock()


def test_blocked_storage_still_lets_the_game_start():
    fault = Player(store=BrowserStore(BlockedStorage())).app.saves.fault
    assert isinstance(fault, WriteProtected)
    assert "browser" in str(fault)


def test_a_profile_survives_a_reload():
    player = Player(store=BrowserStore(Storage()))
    player.app.prefs.name = "Zoë"
    player.app.ctx.save()
    assert player.restart().app.prefs.name == "Zoë"


@pytest.mark.parametrize(
    ("query", "arguments"),
    [
        ("", []),
        ("?seed=-7&game=onetwo&demo", ["--game=onetwo", "--seed=-7", "--demo"]),
        ("?utm_source=friend&script=x&stick=y", []),
    ],
)
def test_the_query_becomes_options(query, arguments):
    assert arguments_in(query) == arguments
