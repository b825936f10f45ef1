"""The plain pieces that screens are built from, so that all of them look like one product."""

from functools import cache, lru_cache

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import (
    ACCENT,
    BLACK,
    CHANNELS,
    CLEAR,
    FAINT,
    GOLD,
    GREY,
    INK,
    NAVY,
    WHITE,
)
from deckhand.gfx.still import screen_corner
from deckhand.gfx.text import BODY, BOLD, Font
from deckhand.manifest import HEIGHT, WIDTH

TOP_BAR = Rect(0, 0, WIDTH, 14)
HINT_BAR = Rect(0, HEIGHT - 16, WIDTH, 16)
STAGE = Rect(0, 0, WIDTH, HINT_BAR.y)  # all that a scene may use


def rounded(area: Rect, colour: int, on: pyxel.Image | None = None) -> None:
    """No pixel is filled twice: the browser's Pyxel fills them one by one."""
    x, y, width, height = area
    rect = on.rect if on else pyxel.rect
    rect(x + 2, y, width - 4, 1, colour)
    rect(x + 1, y + 1, width - 2, 1, colour)
    rect(x, y + 2, width, height - 4, colour)
    rect(x + 1, y + height - 2, width - 2, 1, colour)
    rect(x + 2, y + height - 1, width - 4, 1, colour)


def panel(area: Rect, fill: int = NAVY[1], edge: int = NAVY[4]) -> None:
    image = _panel(area.width, area.height, fill, edge)
    pyxel.blt(area.x - 1, area.y - 1, image, 0, 0, area.width + 2, area.height + 3, CLEAR)


@lru_cache(maxsize=24)
def _panel(width: int, height: int, fill: int, edge: int) -> pyxel.Image:
    image = pyxel.Image(width + 2, height + 3)
    rounded(Rect(0, 0, image.width, image.height), BLACK, image)
    rounded(Rect(1, 1, width, height), edge, image)
    rounded(Rect(2, 2, width - 2, height - 2), fill, image)
    return image


def highlight(area: Rect) -> None:
    """The bar under the cursor. Write on it in BLACK."""
    rounded(area, GOLD[2])
    rounded(area._replace(height=area.height - 1), ACCENT)


def tag(x: int, y: int, text: str, colour: int = BLACK, fill: int = INK, font: Font = BODY) -> None:
    """A short label on a plate of its own, centred on x, that reads on any background."""
    width = font.width(text) + 9
    area = Rect(x - width // 2, y, width, font.height + 2)
    rounded(area.inset(-1), BLACK)
    rounded(area, fill)
    font.draw(area.x + 5, y + 1, text, colour)


def arrow(x: float, y: float, dx: int, dy: int, colour: int = ACCENT, size: int = 3) -> None:
    """A small triangle with its tip at (x, y), pointing along (dx, dy)."""
    base_x, base_y = x - dx * size, y - dy * size
    across_x, across_y = dy * size, dx * size
    pyxel.tri(
        x, y, base_x - across_x, base_y - across_y, base_x + across_x, base_y + across_y, colour
    )


def top_bar(title: str, detail: str = "") -> None:
    """Its right end stays empty, for the memory stick's notice."""
    pyxel.rect(*TOP_BAR, BLACK)
    BOLD.draw(6, 0, title)
    BODY.draw(16 + BOLD.width(title), 1, detail, FAINT)


def backdrop(age: int = 0) -> None:
    """The slow night swell behind full-screen menus."""
    image = _swell()
    shift = age // 4 % WIDTH
    pyxel.blt(-shift, 0, image, 0, 0, WIDTH, HEIGHT)
    pyxel.blt(WIDTH - shift, 0, image, 0, 0, shift, HEIGHT)


@cache
def _swell() -> pyxel.Image:
    image = pyxel.Image(WIDTH, HEIGHT)
    image.cls(NAVY[0])
    for top, rise, phase, colour in ((120, 18, 0, 1), (176, 12, 140, 2), (222, 8, 250, 1)):
        for x in range(0, WIDTH, 2):
            y = top + rise * pyxel.sin(x * 360 / WIDTH * colour + phase)
            image.rect(x, y, 2, HEIGHT, NAVY[colour])
    return image


def dim_screen() -> None:
    """Drain the light from all that is drawn so far, to set an overlay against it."""
    _dimmer().blt(0, 0, pyxel.screen, *screen_corner(), STAGE.width, STAGE.height)
    pyxel.blt(0, 0, _dimmer(), *STAGE)


@cache
def _dimmer() -> pyxel.Image:
    """An image that turns whatever is drawn on it to dark greys."""
    shades = (BLACK, GREY[1], GREY[1], GREY[2], GREY[2], GREY[2], GREY[3], GREY[3])
    image = pyxel.Image(STAGE.width, STAGE.height)
    for colour, (red, green, blue) in enumerate(CHANNELS):
        image.pal(colour, shades[(2 * red + 5 * green + blue) // 256])
    return image


def draw_pointer(x: int, y: int) -> None:
    pyxel.tri(x - 1, y - 2, x - 1, y + 10, x + 8, y + 7, BLACK)
    pyxel.tri(x, y, x, y + 8, x + 6, y + 6, WHITE)
