"""The page's pictures, painted with the handheld's own keys and lettering so that they match."""

from pathlib import Path

import pyxel
from PIL import Image

from deckhand.console import shell_art
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, BLUE, CLEAR, FELT, GOLD, GREY, PAPER, RED, WHITE
from deckhand.gfx.text import BOLD, LARGE, Font
from deckhand.manifest import TITLE
from tools.art import canvas

ICON_SIZES = (192, 512)
ICON_DOTS = 64

# resources/web/touch.css lays the keys out by these sizes.
KEY_SIZES = {
    **dict.fromkeys((Button.UP, Button.DOWN), (21, 24)),
    **dict.fromkeys((Button.LEFT, Button.RIGHT), (24, 21)),
    **dict.fromkeys((Button.TRIANGLE, Button.CIRCLE, Button.CROSS, Button.SQUARE), (25, 25)),
    **dict.fromkeys((Button.L, Button.R), (64, 20)),
    **dict.fromkeys((Button.SELECT, Button.START), (45, 14)),
}
CROWN = (
    "#....#....#",
    "##..###..##",
    "###########",
    "###########",
    ".#########.",
    "...........",
    ".#########.",
)


def draw_all(folder: Path) -> None:
    pictures = {button.name.lower(): _key(button) for button in Button} | {
        "well": _hollow(35, GREY[2]),
        "socket": _hollow(20, BLACK),
        "nub": shell_art.nub_image(),
        "brand": _lettering(" ".join(TITLE.upper()), BOLD, GREY[6]),
        "logo": _lettering(TITLE.upper(), LARGE, GOLD[3]),
        "fullscreen": _corners(),
        "emblem": _emblem(),
    }
    for name, image in pictures.items():
        canvas.save(_to_pillow(image), folder / f"{name}.png")
    icon = _to_pillow(_icon())
    for size in ICON_SIZES:
        enlarged = icon.resize((size, size), Image.Resampling.NEAREST)
        canvas.save(enlarged, folder / f"icon-{size}.png")


def _blank(width: int, height: int) -> pyxel.Image:
    image = pyxel.Image(width, height)
    image.cls(CLEAR)
    return image


def _to_pillow(image: pyxel.Image) -> Image.Image:
    copy = canvas.blank(image.width, image.height)
    copy.frombytes(bytes(image.data_ptr()))
    return copy


def _key(button: Button) -> pyxel.Image:
    """The key at rest, above the same key pressed."""
    width, height = KEY_SIZES[button]
    image = _blank(width, 2 * height)
    for pressed in (False, True):
        area = Rect(0, height * pressed, width, height)
        if button in (Button.L, Button.R):
            _shoulder(image, area, button.name, pressed)
        elif button in (Button.SELECT, Button.START):
            shell_art.paint_pill(image, area, button.name, pressed)
        else:
            shell_art.paint_key(image, area, button, pressed)
    return image


def _shoulder(image: pyxel.Image, area: Rect, label: str, pressed: bool) -> None:
    shell_art.rounded(image, area, 8, BLACK)
    shell_art.rounded(image, area.inset(1), 7, GREY[4])
    top = area.inset(1)._replace(height=area.height - 4).moved(0, 2 * pressed)
    shell_art.rounded(image, top, 7, GREY[6] if pressed else WHITE)
    face = top._replace(height=top.height - 1).moved(0, 1)
    shell_art.rounded(image, face, 7, GREY[5] if pressed else GREY[7])
    image.text(top.centre_x - BOLD.width(label) // 2, top.y + 2, label, GREY[2], BOLD.face)


def _hollow(radius: int, colour: int) -> pyxel.Image:
    image = _blank(2 * radius + 1, 2 * radius + 1)
    image.circ(radius, radius + 1, radius - 1, GREY[3])
    image.circ(radius, radius - 1, radius - 1, BLACK)
    image.circ(radius, radius, radius - 1, colour)
    return image


def _lettering(text: str, font: Font, colour: int) -> pyxel.Image:
    image = _blank(font.width(text) + 1, font.height + 1)
    image.text(1, 1, text, BLACK, font.face)
    image.text(0, 0, text, colour, font.face)
    return image


def _corners() -> pyxel.Image:
    image = _blank(11, 11)
    image.rectb(0, 0, 11, 11, GREY[6])
    image.rect(4, 0, 3, 11, CLEAR)
    image.rect(0, 4, 11, 3, CLEAR)
    return image


def _emblem() -> pyxel.Image:
    """Three cards, the top one crowned."""
    image = _blank(43, 32)
    for left, shades in ((0, BLUE), (24, RED)):
        back = Rect(left, 5, 19, 25)
        shell_art.rounded(image, back, 2, BLACK)
        shell_art.rounded(image, back.inset(1), 1, PAPER[3])
        image.rect(*back.inset(3), shades[1])
        image.dither(0.5)
        image.rect(*back.inset(4), shades[2])
        image.dither(1)
    face = Rect(10, 0, 23, 32)
    shell_art.rounded(image, face, 2, BLACK)
    shell_art.rounded(image, face.inset(1), 1, PAPER[4])
    image.rectb(*face.inset(3), PAPER[2])
    for drop, colour in ((1, GOLD[0]), (0, GOLD[2])):
        for y, row in enumerate(CROWN):
            for x, dot in enumerate(row):
                if dot == "#":
                    image.pset(16 + x, 12 + y + drop, colour)
    image.pset(21, 15, RED[2])
    return image


def _icon() -> pyxel.Image:
    """The emblem on felt, clear of the edges that a home screen may cut off."""
    image = pyxel.Image(ICON_DOTS, ICON_DOTS)
    image.cls(FELT[2])
    image.circ(32, 32, 28, FELT[3])
    emblem = _emblem()
    image.blt(11, 16, emblem, 0, 0, emblem.width, emblem.height, CLEAR)
    return image
