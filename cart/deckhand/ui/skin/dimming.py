"""Puts a card in the shade while keeping its rank and suit readable, whatever its colours."""

from functools import cache, lru_cache
from math import dist

from deckhand.gfx import palette, quantize
from deckhand.gfx.bitmap import Bitmap
from deckhand.ui.skin.layout import INDEX_BOX

MIN_CONTRAST = 4.5

_INK_CONTRAST = 1.8  # anything closer to the paper than this is texture, not print
_SHADE = 0.66
_COLOUR_KEPT = 0.7


def dimmed(face: Bitmap) -> Bitmap:
    index = face.crop(*INDEX_BOX).pixels
    in_index = sorted(set(index) - {palette.CLEAR})
    changes = {colour: _shaded(colour) for colour in set(face.pixels) - {palette.CLEAR}}
    if in_index:
        paper = max(in_index, key=index.count)
        for ink in in_index:
            if contrast(ink, paper) >= _INK_CONTRAST:
                changes[ink] = _readable(ink, changes[paper])
    return face.recoloured(changes)


def contrast(one: int, other: int) -> float:
    """The WCAG contrast ratio of two palette colours, from 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def luminance(colour: int) -> float:
    red, green, blue = (
        value / 3294.6 if value <= 10 else float(((value / 255 + 0.055) / 1.055) ** 2.4)
        for value in palette.CHANNELS[colour]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@cache
def _shaded(colour: int) -> int:
    channels = palette.CHANNELS[colour]
    grey = sum(channels) / 3
    red, green, blue = (int((grey + (value - grey) * _COLOUR_KEPT) * _SHADE) for value in channels)
    return quantize.match(red, green, blue)


@lru_cache(maxsize=256)
def _readable(ink: int, paper: int) -> int:
    """The colour most like the shaded ink that stands out enough. Black or white always does."""
    wanted = [value * _SHADE for value in palette.CHANNELS[ink]]
    colours = range(palette.CLEAR + 1, len(palette.RGB))
    return min(
        (colour for colour in colours if contrast(colour, paper) >= MIN_CONTRAST),
        key=lambda colour: dist(palette.CHANNELS[colour], wanted),
    )
