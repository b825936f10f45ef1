from hypothesis import given
from hypothesis import strategies as st

from deckhand.gfx import palette
from deckhand.gfx.quantize import match

level = st.sampled_from(range(4, 256, 8))  # the middles of the cells


def test_a_colour_of_the_palette_is_kept():
    for rgb in palette.CHANNELS:
        assert palette.CHANNELS[match(*rgb)] == rgb


def test_magenta_and_faint_pixels_are_see_through():
    assert match(255, 0, 255) == match(9, 9, 9, alpha=127) == palette.CLEAR
    assert palette.CLEAR not in (match(254, 0, 255), match(9, 9, 9, alpha=128))


@given(level, level, level)
def test_the_shortcuts_find_what_a_full_search_does(red, green, blue):
    def off(index):
        channels = zip((3, 4, 2), palette.CHANNELS[index], (red, green, blue), strict=True)
        return sum(weight * (got - wanted) ** 2 for weight, got, wanted in channels)

    assert off(match(red, green, blue)) == off(palette.nearest(red, green, blue))
