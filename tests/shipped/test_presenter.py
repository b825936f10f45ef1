"""The page shows Pyxel's screen by itself, and starts its frames."""

import pytest

from deckhand.gfx import palette
from tools.web.chromium import python, switch_on

pytestmark = pytest.mark.browser

# In one step, so that no frame comes between the two.
BOTH_PICTURES = """() => {
  const canvas = document.getElementById("picture");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const screen = deckhand.python.runPython("import pyxel; bytes(pyxel.screen.data_ptr()).hex()");
  return [Array.from(data, (byte) => byte.toString(16).padStart(2, "0")).join(""), screen];
}"""
FRAME_COUNT = "import pyxel; pyxel.frame_count"


@pytest.mark.core
def test_after_any_number_of_changes_the_page_shows_the_whole_screen(new_page, site):
    page = new_page()
    switch_on(page, f"{site}?game=president&demo&seed=1")
    inks = [f"{rgb:06x}ff" for rgb in palette.RGB]
    inks[palette.CLEAR] = inks[palette.BLACK]
    screens = set()
    for _ in range(4):
        page.wait_for_timeout(400)
        shown, screen = page.evaluate(BOTH_PICTURES)
        is_the_same = shown == "".join(inks[colour] for colour in bytes.fromhex(screen))
        assert is_the_same
        screens.add(screen)
    assert len(screens) > 1


def test_a_late_frame_waits_for_no_timer(new_page, site):
    page = new_page()
    switch_on(page, site)
    page.evaluate("""() => {
      deckhand.python._module.MainLoop.timingValue = 0;
      window.setTimeout = () => {};
    }""")
    page.wait_for_function(
        "([code, from]) => deckhand.python.runPython(code) > from + 10",
        arg=[FRAME_COUNT, python(page, FRAME_COUNT)],
    )
