"""A picture in palette indices, painted with shapes. The light comes from the upper left."""

import math
from collections.abc import Mapping, Sequence
from functools import cache

from PIL import Image

from deckhand.gfx import palette as p
from deckhand.manifest import RESOURCES
from tools.art import canvas
from tools.art.paint.shapes import Point, Shape, box, dithered, moved, outline, oval, threshold

_RAMPS = (
    (*p.GREY, p.MIST, p.WHITE),
    (p.WOOD[2], *p.PAPER, p.WHITE),
    *((p.BLACK, *ramp) for ramp in (p.FELT, p.NAVY, p.WINE, p.WOOD)),
    *((p.WOOD[0], *ramp, p.PAPER[4]) for ramp in (p.SKIN, p.GOLD, p.ORANGE, p.RED)),
    *((p.NAVY[0], *ramp, p.WHITE) for ramp in (p.LIME, p.GREEN, p.TEAL, p.BLUE, p.PURPLE, p.PINK)),
)


@cache
def shade(colour: int, steps: int) -> int:
    """The colour some steps lighter (or, if negative, darker) along its ramp."""
    ramp = next((ramp for ramp in _RAMPS if colour in ramp[1:]), _RAMPS[0])
    return ramp[min(max(ramp.index(colour) + steps, 0), len(ramp) - 1)]


class Easel:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.pixels: dict[Point, int] = {}

    @property
    def whole(self) -> Shape:
        return box(0, 0, self.width, self.height)

    @property
    def painted(self) -> Shape:
        return set(self.pixels)

    def fill(self, shape: Shape, colour: int) -> None:
        self.pixels.update(dict.fromkeys(shape, colour))

    def tint(self, shape: Shape, steps: int) -> None:
        """Lighten or darken what is already there."""
        for pixel in shape:
            if pixel in self.pixels:
                self.pixels[pixel] = shade(self.pixels[pixel], steps)

    def model(self, shape: Shape, colour: int, depth: int = 2, shine: int = 1) -> None:
        """Fill with a lit rim and a shadowed side, `shine` and `depth` pixels wide."""
        self.fill(shape, colour)
        self.fill(shape - moved(shape, shine, shine), shade(colour, 1))
        self.fill(shape - moved(shape, -depth, -((depth * 2 + 1) // 3)), shade(colour, -1))

    def solid(
        self, shape: Shape, colour: int, depth: int = 2, shine: int = 1, cast: int = 0
    ) -> Shape:
        """A modelled shape with an outline of its own hue, which casts a shadow below it."""
        if cast:
            self.tint(moved(shape, cast // 2, cast + 1), -1)
        self.fill(outline(shape), shade(colour, -5 if colour in (p.MIST, p.WHITE) else -3))
        self.model(shape, colour, depth, shine)
        return shape

    def inked(self, shape: Shape, colour: int, ink: int) -> None:
        self.fill(outline(shape), ink)
        self.fill(shape, colour)

    def gradient(self, shape: Shape, colours: Sequence[int], seam: float = 0.4) -> None:
        """Bands from top to bottom; the share `seam` of each is dithered into the next."""
        top = min(y for _, y in shape)
        height = max(y for _, y in shape) - top + 1
        for x, y in shape:
            band, into = divmod((y - top) * len(colours) / height, 1)
            spills = into - (1 - seam) > seam * threshold(x, y)
            self.pixels[x, y] = colours[min(int(band) + spills, len(colours) - 1)]

    def glow(self, x: float, y: float, across: float, down: float | None = None) -> None:
        """A pool of light with a dithered edge."""
        down = down or across
        self.tint(oval(x, y, across * 0.85, down * 0.85) | dithered(oval(x, y, across, down)), 1)

    def vignette(self, x: float, y: float, across: float, down: float) -> None:
        """Darken everything outside an ellipse, with a dithered edge."""
        for px, py in self.whole:
            reach = math.hypot((px - x) / across, (py - y) / down)
            if (reach - 1) * 6 > threshold(px, py):
                self.tint({(px, py)}, -1)

    def stamp(self, rows: str, x: int, y: int, colours: Mapping[str, int]) -> None:
        """A pixel map whose rows are parted by white space; a dot is see-through."""
        for down, row in enumerate(rows.split()):
            for across, letter in enumerate(row):
                if letter != ".":
                    self.pixels[x + across, y + down] = colours[letter]

    def paste(self, other: "Easel", x: int = 0, y: int = 0) -> None:
        """Lay another picture on this one, cut to its own size."""
        for across, down in other.painted & other.whole:
            self.pixels[x + across, y + down] = other.pixels[across, down]

    def save(self, name: str) -> None:
        """Write the picture to this path under resources/."""
        indices = bytes(
            self.pixels.get((x, y), p.CLEAR) for y in range(self.height) for x in range(self.width)
        )
        image = Image.frombytes("P", (self.width, self.height), indices)
        image.putpalette([value for channels in p.CHANNELS for value in channels])
        canvas.save(image, RESOURCES / name)
