import pyxel

from deckhand.gfx import picture
from deckhand.gfx.bitmap import Bitmap
from deckhand.gfx.scaling import draw_scaled


def test_a_whole_scale_repeats_each_pixel_about_the_centre_and_may_mirror(window):
    image = picture.to_image(Bitmap(2, 2, bytes([1, 2, 3, 0])))
    pyxel.cls(9)
    draw_scaled(image, (0, 0, -2, 2), 1, 1, 2)
    assert list(picture.grab(0, 0, 4, 4)) == [2, 2, 1, 1] * 2 + [9, 9, 3, 3] * 2
