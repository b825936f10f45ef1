"""The stick against the browser's own quota, and its own answer about lasting storage."""

import pytest

from deckhand.console.stick.store import PHOTO_FOLDER
from deckhand.console.stick.usage import SAVES_RESERVE
from deckhand.manifest import GAME_ID
from tests.shipped.browser_player import KeyboardPlayer
from tests.shipped.engines import ENGINE

pytestmark = pytest.mark.browser

FILL = """(prefix) => {
  let taken = 0;
  for (let size = 1 << 20, count = 0; size; ) {
    const key = `${prefix}${count++}.png`;
    try {
      localStorage.setItem(key, "\\xff".repeat(size));
      taken += key.length + size;
    } catch { size >>= 1; }
  }
  return taken;
}"""
PROMISE_NOTHING = """Object.defineProperty(navigator, "storage", {
  value: { persisted: async () => false, persist: async () => ((window.asked = true), false) },
});"""
USAGE = "__import__('deckhand.slices').slices.at_once(app.saves.stick.usage())"
SNAP_UNTIL_FULL = """
while not app.saves.fault:
    app.saves.add_photo(bytes(range(256)) * 400)
    app.saves.flush()
app.saves.discard_photos()
"""
SAVE_THREE_PROFILES = """
for number in range(3):
    app.saves.switch_to(number)
    app.prefs.name = f"Name {number}"
    app.profile.seen = [f"{n} " * 100 for n in range(60)]
    app.saves.flush()
    assert not app.saves.fault and not app.saves.unsaved, app.saves.fault
"""


def test_the_gauge_is_true_and_a_storage_that_is_full_already_saves_again(new_page, site):
    player = KeyboardPlayer(new_page()).open(site).until("title")
    page = player.page
    page.evaluate("localStorage.setItem('another page', 'x'.repeat(1 << 20))")
    player.execute("app.profile.seen = ['seen ' * 100] * 60; app.saves.flush()")
    player.execute(SNAP_UNTIL_FULL)
    left, saved = player.ask(f"[(u := {USAGE}).free + u.held_back, u.kinds['saves']]")
    assert left + saved >= SAVES_RESERVE

    taken = page.evaluate(FILL, f"{GAME_ID}/{PHOTO_FOLDER}/old")  # as an older release could
    assert left - taken < 50
    # In WebKit the gauge allows two bytes for each character, though some cost only one.
    assert taken - left < 50 or ENGINE == "webkit"
    photos = player.ask(f"{USAGE}.kinds['snapshots']")
    player.execute(SAVE_THREE_PROFILES)
    player.open(site)
    assert player.ask("[app.prefs.name, app.saves.report]") == ["Name 2", None]
    assert player.ask(f"{USAGE}.kinds['snapshots']") == photos


def test_a_browser_that_promises_nothing_brings_a_reminder_and_remembers_it(new_page, site):
    page = new_page()
    page.add_init_script(PROMISE_NOTHING)
    player = KeyboardPlayer(page).open(site).until("title").wait(70)
    assert not page.evaluate("window.asked")
    player.execute("for key in 'abc': app.profile.puzzles.note_solved(key * 8)")
    assert "may erase" in player.until("dialog").state["text"]
    assert page.evaluate("[window.asked, deckhand.storage.tenure.due]") == [True, False]
