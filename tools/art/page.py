"""The page's pictures, painted with the handheld's own keys and lettering so that they match."""

from pathlib import Path

import pyxel
from PIL import Image

from deckhand.console import shell_art
from deckhand.console.pad import Button
from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, CLEAR, FELT, GOLD, GREY, RED, WHITE
from deckhand.gfx.text import BOLD
from deckhand.manifest import TITLE
from deckhand.scenes.title.backdrop import LETTER_STEP, LETTER_WIDTH, LETTERS
from deckhand.ui.skin import AVATAR_SIZE
from deckhand.ui.widgets import rounded
from deckhand.web.site import ICON_SIZES, PAGE
from tools.art import canvas

FOLDER = PAGE / "art"
ICON_DOTS = 64

# resources/web/touch.css lays the keys out by these sizes.
KEY_SIZES = {
    **dict.fromkeys((Button.UP, Button.DOWN), (21, 24)),
    **dict.fromkeys((Button.LEFT, Button.RIGHT), (24, 21)),
    **dict.fromkeys((Button.TRIANGLE, Button.CIRCLE, Button.CROSS, Button.SQUARE), (25, 25)),
    **dict.fromkeys((Button.L, Button.R), (64, 20)),
    **dict.fromkeys((Button.SELECT, Button.START), (45, 14)),
}


def draw_all(folder: Path = FOLDER) -> None:
    pictures = {button.name.lower(): _key(button) for button in Button} | {
        "well": _hollow(35, GREY[2]),
        "socket": _hollow(20, BLACK),
        "nub": shell_art.nub_image(),
        "brand": _brand(),
        "logo": _logo(),
        "fullscreen": _corners(),
        "pad": _pad_icon(),
        "cards": _cards_icon(),
        "menu": _menu_icon(),
        "arrow": _arrow(),
        "wireless": _wireless(),
        "faces": _faces(),
        "key": _cap((GREY[2], GREY[3], GREY[5])),
        "key-main": _cap((GOLD[1], GOLD[3], GOLD[4])),
        "key-down": _cap((GREY[1], GREY[2], GREY[1])),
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


def _brand() -> pyxel.Image:
    text = " ".join(TITLE.upper())
    image = _blank(BOLD.width(text), BOLD.height + 1)
    image.text(0, 0, text, GREY[6], BOLD.face)
    return image


def _corners() -> pyxel.Image:
    image = _blank(11, 11)
    image.rectb(0, 0, 11, 11, GREY[6])
    image.rect(4, 0, 3, 11, CLEAR)
    image.rect(0, 4, 11, 3, CLEAR)
    return image


def _cap(shades: tuple[int, int, int]) -> pyxel.Image:
    """A key for the panel to stretch: resources/web/panel.css keeps five pixels of each side."""
    side, face, shine = shades
    image = _blank(12, 12)
    rounded(Rect(0, 0, 12, 12), BLACK, image)
    rounded(Rect(1, 1, 10, 10), side, image)
    rounded(Rect(1, 1, 10, 8), shine, image)
    rounded(Rect(1, 2, 10, 7), face, image)
    return image


def _arrow() -> pyxel.Image:
    image = _blank(13, 7)
    image.tri(6, 0, 0, 6, 12, 6, BLACK)
    image.tri(6, 2, 3, 5, 9, 5, GOLD[3])
    return image


def _pad_icon() -> pyxel.Image:
    image = _blank(13, 13)
    image.rect(4, 0, 5, 13, GREY[7])
    image.rect(0, 4, 13, 5, GREY[7])
    for x, y in ((6, 2), (2, 6), (10, 6), (6, 10)):
        image.pset(x, y, GREY[3])
    return image


def _cards_icon() -> pyxel.Image:
    image = _blank(13, 13)
    image.rect(0, 0, 8, 11, GREY[6])
    image.rect(4, 1, 9, 12, BLACK)
    image.rect(5, 2, 8, 11, WHITE)
    image.rect(8, 5, 2, 5, RED[2])
    image.rect(7, 6, 4, 3, RED[2])
    return image


def _menu_icon() -> pyxel.Image:
    image = _blank(13, 13)
    for y in (1, 5, 9):
        image.rect(1, y, 11, 2, GREY[7])
    return image


def _wireless() -> pyxel.Image:
    """The mark beside the link's lamp: a mast's light, and its waves."""
    image = _blank(14, 8)
    image.rect(6, 3, 2, 2, GREY[6])
    for x, outward, reach in ((4, -1, 2), (9, 1, 2), (1, -1, 3), (12, 1, 3)):
        image.rect(x + outward, 4 - reach + 1, 1, 2 * reach - 2, GREY[6])
        image.pset(x, 4 - reach, GREY[6])
        image.pset(x, 3 + reach, GREY[6])
    return image


def _faces() -> pyxel.Image:
    """Classic's characters for the guest's form: calm, above happy."""
    sheet = picture.load("skins/classic/avatars.png")
    image = _blank(sheet.width, 2 * AVATAR_SIZE)
    image.blt(0, 0, sheet, 0, 0, image.width, image.height)
    return image


def _logo() -> pyxel.Image:
    """The title screen's letters, under the President's crown."""
    sheet, crown = picture.load("art/title/letters.png"), picture.load("art/crown.png")
    image = _blank(LETTER_STEP * (LETTERS - 1) + LETTER_WIDTH, crown.height + sheet.height)
    image.blt((image.width - crown.width) // 2, 0, crown, 0, 0, crown.width, crown.height, CLEAR)
    for index in range(LETTERS):
        x, u = index * LETTER_STEP, index * LETTER_WIDTH
        image.blt(x, crown.height, sheet, u, 0, LETTER_WIDTH, sheet.height, CLEAR)
    return image


def _icon() -> pyxel.Image:
    """The crown on felt, clear of the edges that a home screen may cut off."""
    image, crown = pyxel.Image(ICON_DOTS, ICON_DOTS), picture.load("art/crown.png")
    image.cls(FELT[2])
    image.circ(ICON_DOTS // 2, ICON_DOTS // 2, 28, FELT[3])
    x, y = (ICON_DOTS - crown.width) // 2, (ICON_DOTS - crown.height) // 2
    image.blt(x, y, crown, 0, 0, crown.width, crown.height, CLEAR)
    return image
