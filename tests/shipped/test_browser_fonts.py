"""The browser's Pyxel is older than the desktop's, and reads the same fonts."""

import pytest

from tests.shipped.browser_player import KeyboardPlayer
from tools.driver import host
from tools.fonts.repertoire import CHARACTERS

pytestmark = pytest.mark.browser

SPECIMEN = """
def specimen(words):
    import pyxel, zlib
    from deckhand.gfx.text import FONTS
    sums = []
    for font in FONTS:
        image = pyxel.Image(font.width(words), font.height)
        image.text(0, 0, font.drawable(words), 1, font.face)
        sums.append(f"{font.name} {image.width} {zlib.crc32(bytes(image.data_ptr()))}")
    return ", ".join(sums)
"""


def test_every_glyph_is_drawn_as_on_the_desktop(new_page, site):
    words, here = "".join(CHARACTERS) + "山ｶﾞe\u0302\u0303", {}
    host()
    exec(SPECIMEN, here)
    player = KeyboardPlayer(new_page()).open(site)
    player.execute(SPECIMEN)
    assert player.evaluate(f"specimen({words!a})") == here["specimen"](words)
