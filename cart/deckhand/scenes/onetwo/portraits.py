"""The crew's faces, cut from one sheet."""

from functools import cache

import pyxel

from deckhand.gfx import picture
from deckhand.gfx.bitmap import Bitmap
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import CLEAR, NAVY
from deckhand.gfx.scaling import draw_scaled
from deckhand.onetwo.crew import MOODS, Sailor
from deckhand.ui.skin import layout

SIZE = 64
SHEET = "art/crew.png"
FRIEND = "friend"  # the key of somebody across the link, whose `portrait` is their avatar
_AVATAR_MOODS = {"calm": "calm", "talking": "shocked", "happy": "happy", "upset": "sad"}


def draw(
    sailor: Sailor, mood: str, x: float, y: float, faces_left: bool = False, scale: int = 1
) -> None:
    """(x, y) is the top left corner, at any scale."""
    if sailor.key == FRIEND:
        _draw_friend(sailor.portrait, mood, x, y, scale)
        return
    _draw_tile(picture.load(SHEET), _tile(sailor, mood), x, y, faces_left, scale)


def draw_unknown(sailor: Sailor, x: float, y: float, scale: int = 1) -> None:
    """The outline of somebody who has not been met yet."""
    _draw_tile(_silhouette(sailor.portrait), Rect(0, 0, SIZE, SIZE), x, y, False, scale)


def draw_face(sailor: Sailor, area: Rect) -> None:
    """As much of the middle of a portrait as fits a small area."""
    tile = _tile(sailor, "calm")
    u, v = tile.centre_x - area.width // 2, tile.centre_y - area.height // 2 + 1
    pyxel.blt(area.x, area.y, picture.load(SHEET), u, v, area.width, area.height, CLEAR)


def _draw_friend(avatar: int, mood: str, x: float, y: float, scale: int) -> None:
    """As large as whole pixels allow, standing on the foot of a portrait's square."""
    size, room = layout.AVATAR_SIZE, SIZE * scale
    tile = (avatar * size, layout.MOODS.index(_AVATAR_MOODS[mood]) * size, size, size)
    zoom = room // size
    corner = (x + (room - size) // 2, y + room - (zoom + 1) * size // 2)
    draw_scaled(picture.load("art/figures/classic.png"), tile, *corner, zoom)


def _tile(sailor: Sailor, mood: str) -> Rect:
    return Rect(sailor.portrait * SIZE, MOODS.index(mood) * SIZE, SIZE, SIZE)


def _draw_tile(
    sheet: pyxel.Image, tile: Rect, x: float, y: float, faces_left: bool, scale: int
) -> None:
    grown = SIZE * (scale - 1) // 2  # it grows about its centre
    width = -SIZE if faces_left else SIZE
    draw_scaled(sheet, (tile.x, tile.y, width, SIZE), x + grown, y + grown, scale)


@cache
def _silhouette(column: int) -> pyxel.Image:
    pixels = picture.to_bitmap(picture.load(SHEET), column * SIZE, 0, SIZE, SIZE).pixels
    shadow = bytes(CLEAR if colour == CLEAR else NAVY[0] for colour in range(256))
    return picture.to_image(Bitmap(SIZE, SIZE, pixels.translate(shadow)))
