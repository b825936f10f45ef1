import pyxel
from PIL import Image

from deckhand.gfx import picture
from deckhand.manifest import RESOURCES


def test_a_loaded_picture_has_the_files_pixels_and_is_kept(window):
    path = "skins/classic/back.png"
    image = picture.load(path)
    assert picture.to_bitmap(image, 0, 0, 36, 50).pixels == Image.open(RESOURCES / path).tobytes()
    assert picture.load(path) is image


def test_grab_takes_part_of_the_window(window):
    pyxel.cls(1)
    pyxel.pset(11, 21, 7)
    assert list(picture.grab(10, 20, 3, 2)) == [1, 1, 1, 1, 7, 1]
