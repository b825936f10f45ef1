"""Dims a card while keeping its rank and suit readable, whatever colours a skin gave it."""

from functools import cache, lru_cache
from math import dist, pow

from deckhand.gfx import palette
from deckhand.gfx.bitmap import Bitmap
from deckhand.ui.skin.layout import INDEX_BOX

MIN_CONTRAST = 4.5

_INK_CONTRAST = 1.5  # anything closer to the paper than this is texture, not print
_DARK_PAPER = 0.15  # in luminance
_SHADE = 0.64
_PITCH_BLACK = palette.CHANNELS.index((0, 0, 0))
_UNLIT_INK = palette.GREY[5]  # the darkest grey with enough contrast on pitch black


def dimmed(face: Bitmap) -> Bitmap:
    return face.recoloured(dim_colours(face))


def dim_colours(face: Bitmap) -> dict[int, int]:
    index = face.crop(*INDEX_BOX).pixels
    in_index = sorted(set(index) - {palette.CLEAR})
    paper = max(in_index, key=index.count, default=palette.WHITE)
    inks = [colour for colour in in_index if contrast(colour, paper) >= _INK_CONTRAST]
    colours = set(face.pixels) - {palette.CLEAR}
    if luminance(paper) < _DARK_PAPER:
        # Shade would hardly show on a dark card, so it loses its colour instead.
        changes = {colour: _unlit(colour) for colour in colours}
        light_inks = [ink for ink in inks if luminance(ink) > luminance(paper)]
        changes |= dict.fromkeys(light_inks or inks, _UNLIT_INK) | {paper: _PITCH_BLACK}
    else:
        changes = {colour: palette.darker(colour, _SHADE) for colour in colours}
        changes |= {ink: _readable(ink, changes[paper]) for ink in inks}
    return changes


def contrast(one: int, other: int) -> float:
    """The WCAG contrast ratio of two palette colours, from 1 to 21."""
    ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05)
    return max(ratio, 1 / ratio)


@cache
def luminance(colour: int) -> float:
    red, green, blue = (_linear(value / 255) for value in palette.CHANNELS[colour])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(srgb: float) -> float:
    return srgb / 12.92 if srgb <= 0.04045 else pow((srgb + 0.055) / 1.055, 2.4)


def _unlit(colour: int) -> int:
    return palette.GREY[round(5 * pow(luminance(colour), 0.4))]


@lru_cache(maxsize=256)
def _readable(ink: int, paper: int) -> int:
    """The colour most like the shaded ink that stands out enough. Black or white always does."""
    wanted = [value * _SHADE for value in palette.CHANNELS[ink]]
    colours = range(palette.CLEAR + 1, len(palette.RGB))
    by_likeness = sorted(colours, key=lambda colour: dist(palette.CHANNELS[colour], wanted))
    return next(colour for colour in by_likeness if contrast(colour, paper) >= MIN_CONTRAST)
