"""Puts a card in the shade while keeping its rank and suit readable, whatever its colours."""

from functools import cache, lru_cache
from math import dist

from deckhand.gfx import palette, quantize
from deckhand.gfx.bitmap import Bitmap
from deckhand.ui.skin.layout import INDEX_BOX

MIN_CONTRAST = 4.5

_INK_CONTRAST = 1.8  # anything closer to the paper than this is texture, not print
_DARK_PAPER = 0.1  # in luminance
_SHADE = 0.64
_DEEP_SHADE = 0.45  # a card that is dark already has to lose more for it to show
_TINT = (0.96, 1.0, 1.08)  # shadows are cool


def dimmed(face: Bitmap) -> Bitmap:
    index = face.crop(*INDEX_BOX).pixels
    in_index = sorted(set(index) - {palette.CLEAR})
    paper = max(in_index, key=index.count, default=palette.WHITE)
    shade = _DEEP_SHADE if luminance(paper) < _DARK_PAPER else _SHADE
    changes = {colour: _shaded(colour, shade) for colour in set(face.pixels) - {palette.CLEAR}}
    for ink in in_index:
        if contrast(ink, paper) >= _INK_CONTRAST:
            changes[ink] = _readable(ink, changes[paper], shade)
    return face.recoloured(changes)


def contrast(one: int, other: int) -> float:
    """The WCAG contrast ratio of two palette colours, from 1 to 21."""
    ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05)
    return max(ratio, 1 / ratio)


@cache
def luminance(colour: int) -> float:
    red, green, blue = (_linear(value / 255) for value in palette.CHANNELS[colour])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(srgb: float) -> float:
    return srgb / 12.92 if srgb <= 0.04045 else float(((srgb + 0.055) / 1.055) ** 2.4)


def _in_shade(colour: int, shade: float) -> list[int]:
    channels = zip(palette.CHANNELS[colour], _TINT, strict=True)
    return [int(value * tint * shade) for value, tint in channels]


@cache
def _shaded(colour: int, shade: float) -> int:
    return quantize.match(*_in_shade(colour, shade))


@lru_cache(maxsize=256)
def _readable(ink: int, paper: int, shade: float) -> int:
    """The colour most like the shaded ink that stands out enough. Black or white always does."""
    wanted = _in_shade(ink, shade)
    colours = range(palette.CLEAR + 1, len(palette.RGB))
    by_likeness = sorted(colours, key=lambda colour: dist(palette.CHANNELS[colour], wanted))
    return next(colour for colour in by_likeness if contrast(colour, paper) >= MIN_CONTRAST)
