"""Import, its review and its undo, as a browser's player meets them."""

import json

import pytest

from deckhand.console.browser_store import BrowserStore
from deckhand.console.stick.store import PUZZLES_FOLDER, SKINS_FOLDER, MemoryStore
from deckhand.gfx import palette
from deckhand.save.archive import Archive
from deckhand.save.envelope import VERSION
from deckhand.save.preferences import SkinChoice
from deckhand.scenes.stick.import_review import BOXES
from deckhand.ui.panel_feed import PanelFeed
from deckhand.ui.skin.layout import PARTS
from tests.player import Player, host
from tests.pngs import plain
from tests.save.page_storage import Storage
from tests.save.sticks import forge, sample, stick_with
from tests.save.transfers import (
    contents,
    exported,
    full_stick,
    imported,
    names_on,
    with_snapshots,
    zipped,
)
from tests.scenes.stick.test_manager import browser, in_manager, pick

__all__ = ["browser"]  # a fixture

PUZZLE = "rules: president\nyou: 4 A\nrival: K"


@pytest.fixture
def reviewing(browser):
    def review(player, data):
        browser.append(data)
        return pick(player, "Import")

    return review


def reloaded(player):
    player.app.saves.close()
    return in_manager(player.store)


def test_a_friends_stick_takes_empty_slots_and_says_so_first(reviewing, golden):
    store = stick_with("Mine")
    before = contents(store)
    player = reviewing(in_manager(store), exported(sample()))
    assert player.state["now"] == ["Mine", "Empty", "Empty"]
    assert player.state["coming"] == [None, "Sam", "Zoë"]
    assert player.state["notes"][0] == "Also coming: 1 snapshot and 1 skin."
    golden(player, "import-review")
    assert (player.press("square").scene, contents(store)) == ("stick", before)

    pick(player, "Import").press("cross")
    assert (names_on(store), player.app.prefs.name) == (["Mine", "Sam", "Zoë"], "Mine")
    assert player.choose("Play as Zoë").app.prefs.name == "Zoë"


def test_a_backup_replaces_by_choice_and_is_undone_at_once(reviewing, golden):
    store = stick_with("Mine")
    before = contents(store)
    player = pick(reviewing(in_manager(store), exported(sample())), "Replace")
    assert player.state["coming"] == ["Zoë", "Sam", None]
    golden(player, "import-replace")
    assert "brings back Mine" in pick(player, "Import").state["text"]
    assert player.app.prefs.name == "Zoë"
    player.choose("Undo import").choose("Yes").wait(60)
    assert (player.scene, player.app.prefs.name, contents(store)) == ("title", "Mine", before)
    assert (player.app.saves.fault, player.app.saves.report) == (None, None)


def test_a_full_stick_waits_for_a_choice_of_slot(reviewing, golden):
    store = forge(stick_with("Cy", store=sample(), slot=2), version=VERSION + 1)
    player = reviewing(in_manager(store), exported(stick_with("Ann")))
    assert (player.state["coming"], player.state["item"]) == ([None] * 3, "Profile 2")
    golden(player, "import-no-slot")
    player.click(BOXES[1].centre_x, BOXES[1].centre_y).choose("Ann")
    assert player.state["coming"] == [None, "Ann", None]
    assert "brings back Sam" in pick(player, "Import").state["text"]


def test_a_double_press_imports_once_and_answers_nothing(reviewing):
    player = reviewing(in_manager(stick_with("Mine")), exported(stick_with("Ann"))).wait(30)
    assert player.double("press cross").state["title"] == "Imported"


def test_an_undo_outlives_a_reload_and_warns_only_once_there_is_progress(reviewing, browser):
    player = reviewing(in_manager(stick_with("Mine")), exported(sample()))
    player = reloaded(pick(pick(player, "Replace"), "Import").choose("OK").wait(120))
    assert player.app.profile.career.earned  # by the game itself, on opening an old save
    assert pick(player, "Undo import").state["title"] == "Undo the last import?"
    player.choose("No").app.prefs.name = "Played"
    player = pick(reloaded(player), "Undo import")
    assert "You would lose what came since: Played's progress" in player.state["text"]
    assert player.state["item"] == "No"
    player.choose("Export first").choose("OK")
    assert imported(MemoryStore(), browser[-1]).to_play[0].name == "Played"
    pick(player, "Undo import").choose("Undo, and lose that")
    assert player.app.prefs.name == "Mine"
    assert "Undo import" not in reloaded(player).state["items"]


def test_undoing_the_import_of_the_profile_in_play_goes_back_to_the_one_before(reviewing):
    player = reviewing(in_manager(stick_with("Mine", slot=2)), exported(stick_with("Ann")))
    player = reloaded(player.press("cross").choose("Play as Ann"))
    pick(player, "Undo import").choose("Yes").wait(60)
    assert (player.app.prefs.name, names_on(player.store)) == ("Mine", [None, None, "Mine"])
    assert reloaded(player).scene == "stick"


def test_room_that_goes_after_the_review_costs_only_the_snapshots(reviewing):
    storage = Storage()
    store = stick_with("Mine", store=BrowserStore(storage))
    before = contents(store)
    player = reviewing(in_manager(store), exported(with_snapshots(stick_with("Ann"), 3, 500_000)))
    storage.others = storage.left - 1_200_000
    assert player.press("cross").state["text"].endswith("Nothing was changed.")
    assert contents(store) == before
    player.choose("Import the profiles only")
    assert (player.state["title"], names_on(store)) == ("Imported", ["Mine", "Ann", None])


def test_export_names_what_it_leaves_out_and_carries_what_could_not_be_saved(browser):
    store = full_stick("Mine", 1)
    store.contents |= {f"{SKINS_FOLDER}/mine/{number:02}.psd": b"" for number in range(20)}
    player = pick(in_manager(store), "Lock")
    player.app.prefs.name = "Unsaved"
    pick(player, "Export").choose("See what is left out")
    assert player.state["text"].startswith("SKINS/mine/00.psd: the game does not use it.\n")
    while player.state["item"] != "OK":
        player.press("cross")
    assert "19.psd" in player.state["text"]
    assert imported(MemoryStore(), browser[-1]).to_play[0].name == "Unsaved"


def test_a_skin_shows_its_new_picture_after_an_import_and_its_old_after_the_undo(
    reviewing, monkeypatch
):
    def skin(colour):
        return {"mine/skin.toml": b"", "mine/back.png": plain("back", colour)}

    def on_screen_and_panel():
        feed.show(race)
        return player.app.ctx.skin.back_colour, sent["back"].pixels[500]

    sent = {}
    monkeypatch.setattr(type(host()), "keep_picture", lambda _, name, it: sent.update({name: it}))
    race = Player("onetwo").until(lambda state: state["phase"] == "racing").app.scene.touch_panel()
    old, new, store = palette.WINE[2], palette.TEAL[1], stick_with("Mine")
    imported(store, zipped(skin(old)))
    player = in_manager(store)
    player.app.prefs.skin = SkinChoice(back="stick/MINE")
    feed = PanelFeed(host(), lambda: player.app.ctx.skin)
    assert on_screen_and_panel() == (old, old)
    assert "That replaces the skin mine." in reviewing(player, zipped(skin(new))).state["notes"]
    player.press("cross")
    assert on_screen_and_panel() == (new, new)
    player.choose("Undo import").choose("Yes")
    assert on_screen_and_panel() == (old, old)


def test_the_shelf_beneath_the_manager_follows_an_import_and_its_undo(reviewing):
    def back_on_the_shelf():
        return player.press("start").until("puzzles").wait(30).state["text"]

    store = MemoryStore({f"{PUZZLES_FOLDER}/Mine.txt": b"scribble"})
    player = Player("puzzles", store=store).until("puzzles").wait(20).press("up").wait(20)
    fault = player.state["text"]
    player.app.nav.open_stick()
    reviewing(player, f"title: Mine\n{PUZZLE}".encode()).press("cross").choose("OK")
    assert "go out first" in back_on_the_shelf()
    player.app.nav.open_stick()
    pick(player, "Undo import").choose("Yes")
    assert back_on_the_shelf() == fault


def test_a_browser_gets_advice_that_it_can_follow(browser, reviewing, golden):
    player = Player("puzzles").until("puzzles").wait(20).press("up")
    assert "import a text file" in player.state["text"]
    player.app.nav.open_skins()
    assert "deckhand" not in json.dumps(player.press("left").state)
    golden(player, "skins-own-browser")
    player.press("triangle").choose("OK").press("square")
    assert "My skin/table.png" in Archive(browser[-1]).sizes
    player.app.nav.open_stick()
    reviewing(player, browser[-1]).press("cross").choose("OK").app.nav.open_skins()
    player.until(lambda state: not state["reading"])
    assert (player.state["items"][-1], player.state["faults"]) == ("My skin", [])


@pytest.mark.parametrize("game", ["president", "onetwo"])
def test_a_game_beneath_the_manager_is_repainted_in_the_imported_skin(reviewing, game):
    def skin(colour):
        pictures = {f"mine/{part}.png": plain(part, colour) for part in PARTS}
        return zipped(pictures | {"mine/skin.toml": b""})

    def screen_after(first, second):
        store = MemoryStore()
        imported(store, first)
        player = Player(game, store=store)
        player.app.prefs.skin = SkinChoice(*["stick/mine"] * len(PARTS))
        player.wait(200).app.nav.open_stick()
        reviewing(player, second).press("cross").choose("OK").press("square").wait(30)
        return player.screen().tobytes()

    old, new = skin(palette.WINE[2]), skin(palette.TEAL[1])
    assert screen_after(old, new) == screen_after(new, PUZZLE.encode())
