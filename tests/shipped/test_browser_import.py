"""Import, reload and undo, by a finger on a phone."""

import pytest

from deckhand.scenes.stick.import_review import BOXES
from tests.save.sticks import sample
from tests.save.transfers import exported, with_snapshots
from tests.shipped.browser_player import PHONE, TouchPlayer
from tests.shipped.engines import needs_a_real_tap
from tests.shipped.test_browser_stick import press_stick_button, rename

pytestmark = pytest.mark.browser

# A driver's every call counts as a gesture, so the browser's refusal needs a stand-in.
REFUSE_PICKERS = """() => {
  window.pickers = 0;
  HTMLInputElement.prototype.showPicker = () => {
    pickers++;
    throw new DOMException("No gesture", "NotAllowedError");
  };
}"""


def in_manager(player):
    player.until("title").execute("app.nav.open_stick()")
    return player.wait(40)


def tap_on(player, label):
    box = BOXES[player.state["items"].index(label)]
    spot = player.on_screen(box.centre_x, box.centre_y)
    return player.wait(30).stroke(spot, spot, 0.05)


@needs_a_real_tap
def test_a_stick_too_large_for_the_browser_is_imported_and_undone_after_a_reload(
    new_page, site, tmp_path
):
    (tmp_path / "friend.zip").write_bytes(exported(with_snapshots(sample(), 14, 500_000)))
    player = in_manager(rename(TouchPlayer(new_page(**PHONE)).open(site), "Mine"))
    with player.page.expect_file_chooser() as chooser:
        press_stick_button(player.press("down"), "Import")
    chooser.value.set_files(tmp_path / "friend.zip")
    assert player.until("import").state["coming"] == [None, "Sam", "Zoë"]
    assert any(note.startswith("No room for") for note in player.state["notes"])
    tap_on(tap_on(player, "Replace"), "Import").until("dialog")
    assert player.state["title"] == "Imported"

    in_manager(player.open(site))
    assert (player.ask("app.prefs.name"), player.state["fault"]) == ("Zoë", None)
    press_stick_button(player.press("down"), "Undo import").until("dialog").wait(30).choose("Yes")
    assert player.until("title").open(site).ask("app.prefs.name") == "Mine"
    assert player.ask("app.saves.stick.files('PSP/PHOTO')") == []


def test_the_picker_waits_for_the_finger_to_lift_and_its_fallback_can_be_left(new_page, site):
    player = TouchPlayer(new_page(**PHONE)).open(site).until("title")
    page, spot = player.page, player.on_screen(2, 2)
    page.evaluate(REFUSE_PICKERS)
    player.finger("Start", 0, spot)
    assert page.evaluate("async () => (deckhand.files.ask(), await null, pickers)") == 0
    player.finger("End", 0, spot)
    page.wait_for_function("pickers === 1 && !chooser.hidden")
    player.finger("Start", 0, player.key("left"))
    assert page.evaluate("chooser.hidden")
