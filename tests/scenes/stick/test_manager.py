import pytest

from deckhand.console.stick.device import CAPACITY
from deckhand.console.stick.store import PHOTO_FOLDER, SKINS_FOLDER, MemoryStore
from deckhand.manifest import RESOURCES
from deckhand.save.envelope import VERSION
from deckhand.scenes.stick.manager import CARDS
from deckhand.scenes.title import TitleScreen
from tests.player import Player, host
from tests.save.sticks import forge, name_on, path_of, photo, sample


def in_manager(store=None, **options):
    player = Player(store=sample() if store is None else store, scene=TitleScreen, **options)
    player.app.nav.open_stick()
    return player.wait(12)


def pick(player, label):
    for _ in player.state["items"]:
        if player.state["item"] != label:
            player.press("right")
    assert player.state["item"] == label
    return player.press("cross")


@pytest.fixture
def browser(monkeypatch):
    """A host that hands files out, into this list, and picks the last of them when asked."""
    downloads, picked = [], []
    monkeypatch.setattr(type(host()), "can_transfer_files", True)
    monkeypatch.setattr(type(host()), "download", lambda _, name, data: downloads.append(data))
    monkeypatch.setattr(type(host()), "ask_for_file", lambda _: picked.append(downloads[-1]))
    monkeypatch.setattr(type(host()), "take_file", lambda _: picked.pop() if picked else None)
    return downloads


def test_it_shows_the_profiles_and_the_free_space(golden):
    player = in_manager()
    used = sum(map(len, player.store.contents.values()))
    assert player.state["profiles"] == ["saved", "saved", "empty"]
    assert (player.state["in_play"], player.state["free"]) == (1, CAPACITY - used)
    assert "Export" not in player.state["items"]
    golden(player, "stick-manager")
    assert player.press("square").scene == "title"


@pytest.mark.parametrize(
    ("buttons", "item"),
    [
        ("left", "Save now"),
        ("down", "Eject"),
        ("up", "Snapshots"),
        ("left up up", "Profile 3"),
        ("r", "Eject"),
        ("r r r", "Save now"),
        ("right l", "Profile 1"),
    ],
)
def test_the_cursor_wraps_on_the_d_pad_and_stops_on_the_shoulders(buttons, item):
    assert in_manager(MemoryStore()).press(*buttons.split()).state["item"] == item


@pytest.mark.parametrize(("number", "name"), [(1, "Sam"), (2, "Player")])
def test_another_profile_opens_on_the_title_and_is_remembered(number, name):
    player = in_manager()
    player.click(CARDS[number].centre_x, CARDS[number].centre_y)
    assert (player.scene, player.app.prefs.name) == ("title", name)
    saves = player.restart().app.saves
    assert (saves.slot_number, saves.profile.prefs.name) == (number, name)


def test_deleting_needs_a_yes():
    player = in_manager().press("right", "triangle")
    assert player.state["title"] == "Delete profile 2?"
    assert player.press("cross").state["profiles"][1] == "saved"
    assert player.press("triangle").choose("Yes").state["profiles"][1] == "empty"
    assert player.press("triangle").scene == "stick"


def test_deleting_the_profile_in_play_starts_a_new_one():
    player = in_manager().press("triangle").choose("Yes")
    assert (player.scene, player.app.profile.matches) == ("title", {})
    assert path_of("DATA0.SAV") not in player.wait(60).store.contents


def test_a_locked_stick_refuses_to_delete_until_it_is_unlocked():
    player = pick(in_manager(), "Lock").press("l", "triangle").choose("Yes")
    assert "write-protected" in player.state["text"]
    assert player.choose("Unlock it and retry").state["profiles"][1] == "empty"


def test_what_waits_for_an_ejected_stick_is_written_when_it_is_inserted(golden):
    player = pick(pick(in_manager(), "Lock"), "Eject")
    player.app.prefs.name = "Later"
    player.app.ctx.save()
    assert player.wait(40).state["profiles"] == ["no stick"] * 3
    assert player.state["fault"] == "stick ejected"
    golden(player, "stick-ejected")
    assert pick(player, "Insert").wait(5).state["fault"] == "write-protected"
    assert "write-protected" in pick(player, "Retry").state["text"]
    player.choose("Unlock it and retry").wait(60)
    assert (player.state["fault"], name_on(player.store)) == (None, "Later")


def test_the_stick_and_its_switch_can_be_touched():
    player = in_manager(MemoryStore()).click(67, 212)
    assert (player.state["protected"], player.state["inserted"]) == (True, True)
    assert player.click(150, 212).state["inserted"] is False


def test_leaving_unsaved_progress_for_another_profile_needs_a_yes():
    player = pick(in_manager(), "Lock")
    player.app.prefs.name = "Unsaved"
    assert pick(player, "Profile 2").state["title"] == "Leave it unsaved?"
    assert player.choose("No").app.prefs.name == "Unsaved"
    assert pick(player, "Profile 2").choose("Yes").app.prefs.name == "Sam"


def test_newer_and_damaged_profiles_are_shown_as_such(golden, browser):
    store = forge(sample(), version=VERSION + 1, paths=[path_of("DATA0.SAV", slot=1)])
    store.write(path_of("DATA0.SAV", slot=2), b"scribble")
    store.write(f"{SKINS_FOLDER}/big/faces.png", bytes(3_000_000))
    player = in_manager(store)
    assert player.state["profiles"] == ["saved", "newer version", "damaged"]
    assert player.press("right", "cross", "triangle").scene == "stick"
    golden(player, "stick-troubles")


def test_a_demo_cannot_delete():
    player = in_manager(demo=True).press("triangle").choose("Yes")
    assert "nothing is saved" in player.state["text"]
    assert player.store.contents == sample().contents


def test_a_browser_exports_and_imports(browser):
    assert pick(in_manager(), "Export").state["title"] == "Exported"
    player = pick(in_manager(MemoryStore()), "Import").press("cross").choose("OK")
    assert (player.scene, player.app.prefs.name) == ("title", "Zoë")
    assert player.wait(60).app.saves.fault is None


def test_a_browser_is_told_why_a_file_is_refused(browser):
    browser.append(b"Dear diary")
    player = pick(in_manager(), "Import")
    assert player.state["text"] == "The file is not an exported stick. Nothing was changed."


def test_the_gallery_pages_enlarges_and_deletes(golden):
    store = MemoryStore({f"{PHOTO_FOLDER}/holiday.png": b"not a picture"})
    for number, skin in enumerate(["classic", "harbour", "neon"] * 2):
        table = (RESOURCES / "skins" / skin / "table.png").read_bytes()
        store.write(f"{PHOTO_FOLDER}/2030060{number + 1}-201500.png", table)
    player = pick(in_manager(store), "Snapshots").wait(5)
    assert (player.state["count"], player.state["shown"]) == (7, False)
    golden(player.press("right"), "stick-gallery")
    golden(player.press("cross"), "stick-snapshot")
    assert player.state["photo"] == "2030-06-06 20:15:00"
    player.press("square", "down", "down")
    assert (player.state["photo"], player.state["shown"]) == ("2030-06-01 20:15:00", True)
    assert player.press("triangle", "square").state["count"] == 7
    assert player.press("triangle").choose("Yes").state["count"] == 6
    assert f"{PHOTO_FOLDER}/20300601-201500.png" not in store.contents
    assert player.press("square").scene == "stick"


def test_an_empty_gallery_fills_when_a_snapshot_arrives(golden):
    player = pick(in_manager(MemoryStore()), "Snapshots").press("cross", "triangle", "down")
    golden(player, "stick-gallery-empty")
    player.app.saves.add_photo(photo())
    assert player.wait(40).state["shown"]
