"""The memory stick in a browser's storage."""

import pytest

from deckhand.commands import stick as stick_command
from deckhand.console.stick.folder import FolderStore
from deckhand.console.stick.store import Full, InUse, WriteProtected
from tests.player import Player
from tests.shipped.browser_player import KeyboardPlayer

pytestmark = pytest.mark.browser

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
});"""
FILL_STORAGE = """() => {
  for (let size = 1 << 20, count = 0; size; ) {
    try { localStorage.setItem(`f${count++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def rename(player, name):
    player.execute(f"app.prefs.name = {name!r}; app.ctx.save()")
    return player


def told(player):
    return player.until("dialog").state["text"]


def press_stick_button(player, label):
    for _ in player.state["items"]:
        if player.state["item"] == label:
            return player.press("cross")
        player.press("right")
    raise AssertionError(f"no {label} in {player.state}")


def test_a_second_tab_waits_until_the_first_is_closed(new_page, site):
    first = KeyboardPlayer(new_page()).open(site)
    second = KeyboardPlayer(first.page.context.new_page()).open(site)
    assert InUse.sentence in told(rename(second, "Second"))
    first.page.close()
    second.until(lambda _: second.ask("not app.saves.fault and not app.saves.unsaved"))
    assert second.open(site).ask("app.prefs.name") == "Second"


def test_blocked_storage_is_explained(new_page, site):
    page = new_page()
    page.add_init_script(BLOCK_STORAGE)
    assert WriteProtected.sentence in told(KeyboardPlayer(page).open(site))


def test_storage_with_no_room_at_all_is_explained(new_page, site):
    player = KeyboardPlayer(new_page()).open(site)
    player.page.evaluate(FILL_STORAGE)
    assert Full.sentence in told(rename(player, "Lost"))


def test_a_stick_travels_to_the_desktop_and_back(new_page, site, tmp_path):
    player = rename(KeyboardPlayer(new_page()).open(site).until("title"), "Browser")
    player.press("start").choose("Memory stick").wait(100).press("down")
    with player.page.expect_download() as download:
        press_stick_button(player, "Export")
    folder = ["--stick", str(tmp_path / "stick")]
    assert stick_command.main(["import", str(download.value.path()), *folder]) == 0

    desktop = Player(store=FolderStore(tmp_path / "stick"))
    assert desktop.app.prefs.name == "Browser"
    desktop.app.prefs.name = "Desktop"
    desktop.app.saves.close()
    assert stick_command.main(["export", str(tmp_path / "back.zip"), *folder]) == 0

    with player.choose("OK").page.expect_file_chooser() as chooser:
        press_stick_button(player, "Import")
    chooser.value.set_files(tmp_path / "back.zip")
    press_stick_button(player.until("import"), "Import").until("dialog").choose("Play as Desktop")
    assert player.ask("app.prefs.name") == "Desktop"
