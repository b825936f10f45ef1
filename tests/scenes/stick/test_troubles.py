"""Dialogs that end with their cause, a folder that goes, making room, and a browser's reminder."""

import shutil

import pytest

from deckhand.console.browser_store import BrowserStore
from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.folder import FolderStore
from deckhand.console.stick.store import PHOTO_FOLDER, SKINS_FOLDER, MemoryStore, ReadOnly
from deckhand.save import archive
from deckhand.save.slot import COPY_FILES
from deckhand.save.transfer import export_stick, import_stick
from deckhand.scenes.title import TitleScreen
from tests.player import Player
from tests.save.page_storage import Storage, Tenure
from tests.save.sticks import name_on, path_of, photo, sample, stick_with, switch_on
from tests.scenes.stick.test_manager import browser, in_manager, pick
from tests.scenes.stick.test_notice import Calm, full_disk, saving

__all__ = ["browser"]

PSD = f"{SKINS_FOLDER}/mine/table.psd"


def test_the_dialog_about_another_copy_closes_when_that_does(tmp_path):
    first = switch_on(FolderStore(tmp_path))
    player = Player(store=FolderStore(tmp_path), scene=Calm).wait(100)
    assert "Another copy" in player.state["text"]
    first.close()
    player.until("calm", limit=100)
    assert player.app.effects.toast_text == "The other copy has closed"
    player.app.saves.close()


def test_a_dialog_gives_way_to_that_of_the_next_fault():
    store = full_disk()
    player = saving(store).until("dialog")
    store.error = ReadOnly()
    assert "read-only" in player.wait(200).state["text"]
    assert [scene.name for scene in player.app.scenes] == ["calm", "dialog"]
    store.error = None
    assert (player.wait(200).scene, name_on(store)) == ("calm", "After")


def test_the_dialog_of_a_refused_action_closes_too():
    storage = Storage(sample().contents)
    player = in_manager(BrowserStore(storage))
    storage.ours = False
    player.press("right", "triangle").choose("Yes")
    assert "Another copy" in player.wait(100).state["text"]
    storage.ours = True
    assert player.until("stick", limit=100).state["profiles"][1] == "saved"


def test_a_folder_that_never_comes_back_can_be_started_anew(tmp_path, golden):
    folder = tmp_path / "stick"
    player = in_manager(stick_with("Ann", store=FolderStore(folder)))
    shutil.rmtree(folder)
    assert "has gone" in player.until("dialog", limit=100).wait(1).state["text"]
    assert player.choose("Play on").wait(40).state["inserted"] is False
    golden(player, "stick-gone")
    assert not folder.exists()
    pick(player, "Insert").choose("Start a new stick").choose("Yes").choose("OK").wait(100)
    assert (player.scene, player.state["inserted"], player.state["fault"]) == ("stick", True, None)
    assert name_on(FolderStore(folder)) == "Ann"
    player.app.saves.close()


def test_the_gauge_names_what_fills_the_stick(golden):
    store = sample()
    store.write(PSD, bytes(9 * 1024**2))
    for file in COPY_FILES:
        store.delete(path_of(file, 1))
    player = in_manager(store).press("down")
    assert (player.state["free"], player.state["profiles"][1]) == (0, "missing")
    golden(player, "stick-overfull")
    assert "mine/table.psd" in player.press("triangle").state["text"]


def test_a_snapshot_with_no_room_waits_or_is_given_up():
    player = Player(store=MemoryStore({PSD: bytes(9 * 1024**2)}), scene=Calm)
    player.app.saves.add_photo(photo())
    text = player.until("dialog").wait(1).state["text"]
    assert "table.psd" in text
    assert "games are still saved" in text
    player.choose("Do without it").wait(100)
    assert (player.scene, player.app.saves.fault) == ("calm", None)


def test_a_full_browser_moves_files_to_a_download_and_only_then_removes_them(browser, golden):
    old = f"{PHOTO_FOLDER}/old.png"
    store = BrowserStore(Storage().fill(old))
    data = store.read(old)
    player = saving(store).until("dialog").wait(1)
    assert "Most room goes to snapshots" in player.state["text"]
    player.choose("Make room").wait(20)
    golden(player, "stick-room")
    player.choose("Move the snapshots").choose("No")
    assert archive.unpack(browser[0]) == {old: data} == {old: store.read(old)}
    player.press("down", "triangle").choose("Move the snapshots").choose("Yes").wait(100)
    assert (player.scene, name_on(store), store.files(PHOTO_FOLDER)) == ("stick", "After", [])


def in_a_browser(contents, tenure, **options):
    storage = Storage(contents)
    storage.tenure = tenure
    return Player(store=BrowserStore(storage), **options)


@pytest.mark.parametrize("answer", [False, None])
def test_a_browser_that_promises_nothing_brings_one_reminder(browser, answer):
    tenure = Tenure(answer)
    player = in_a_browser(sample("v4").contents, tenure, scene=TitleScreen)
    assert "may erase" in player.until("dialog", limit=700).wait(1).state["text"]
    assert (tenure.asked, tenure.due) == (1, False)
    player.choose("Export a copy").wait(2)
    assert (player.state["title"], len(browser)) == ("Exported", 1)
    assert player.choose("OK").state["lasting"] is False
    assert in_a_browser(sample("v4").contents, tenure, scene=TitleScreen).wait(99).scene == "title"
    assert tenure.asked == 1


def test_a_browser_that_promises_brings_none():
    player = in_a_browser(sample("v4").contents, Tenure(True), scene=TitleScreen).wait(100)
    assert player.scene == "title"
    player.app.nav.open_stick()
    assert player.state["lasting"] is True


@pytest.mark.parametrize(
    ("played", "options"),
    [(False, {"scene": TitleScreen}), (True, {"game": "president"}), (True, {"game": "onetwo"})],
)
def test_nobody_is_asked_in_a_game_or_with_nothing_to_lose(played, options):
    tenure = Tenure()
    store = sample("v4") if played else stick_with("Ann")
    in_a_browser(store.contents, tenure, **options).wait(99)
    assert (tenure.asked, tenure.due) == (0, True)


def test_undo_import_is_offered_after_an_import(browser, golden):
    player = in_a_browser(sample().contents, Tenure(), scene=Calm)
    player.app.nav.open_stick()
    assert "Undo import" not in player.state["items"]
    import_stick(player.app.saves.stick, export_stick(MemoryStick(stick_with("Friend"))).data)
    assert player.wait(60).press("left").state["item"] == "Undo import"
    golden(player, "stick-browser")
