from math import dist

from hypothesis import given
from hypothesis import strategies as st

from deckhand.gfx import palette
from deckhand.gfx.quantize import match

level = st.integers(0, 255)


def test_a_colour_of_the_palette_is_kept():
    for rgb in palette.CHANNELS:
        assert palette.CHANNELS[match(*rgb)] == rgb


def test_magenta_and_faint_pixels_are_see_through():
    assert match(255, 0, 255) == match(9, 9, 9, alpha=127) == palette.CLEAR
    assert palette.CLEAR not in (match(254, 0, 255), match(9, 9, 9, alpha=128))


@given(level, level, level)
def test_any_colour_gets_a_near_one(red, green, blue):
    assert dist(palette.CHANNELS[match(red, green, blue)], (red, green, blue)) < 60
