"""Draws cards, the table, avatars and status icons from the pictures that the player chose."""

from collections.abc import Callable
from functools import cache

import pyxel

from deckhand.cards import Card
from deckhand.gfx import picture
from deckhand.gfx.palette import CLEAR
from deckhand.gfx.scaling import draw_scaled
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.ui.skin.dimming import dimmed
from deckhand.ui.skin.layout import (
    AVATAR_SIZE,
    CARD_HEIGHT,
    CARD_WIDTH,
    MOODS,
    STATUS_SIZE,
    STATUSES,
    face_corner,
)


class Skin:
    """Positions are top left corners. A card turns and grows about its centre."""

    def __init__(self, sheet: Callable[[str], pyxel.Image]) -> None:
        self._sheet = cache(sheet)
        self._dim_faces: dict[Card, pyxel.Image] = {}

    def draw_card(
        self,
        card: Card,
        x: float,
        y: float,
        dim: bool = False,
        angle: float = 0.0,
        scale: float = 1.0,
    ) -> None:
        if dim:
            _draw_card(self._dim_face(card), 0, 0, x, y, angle, scale)
        else:
            _draw_card(self._sheet("faces"), *face_corner(card), x, y, angle, scale)

    def draw_back(self, x: float, y: float, angle: float = 0.0, scale: float = 1.0) -> None:
        _draw_card(self._sheet("back"), 0, 0, x, y, angle, scale)

    def draw_table(self) -> None:
        pyxel.blt(0, 0, self._sheet("table"), 0, 0, WIDTH, HEIGHT)

    def draw_avatar(self, index: int, mood: str, x: float, y: float, scale: float = 1.0) -> None:
        u, v = index * AVATAR_SIZE, MOODS.index(mood) * AVATAR_SIZE
        draw_scaled(self._sheet("avatars"), (u, v, AVATAR_SIZE, AVATAR_SIZE), x, y, scale)

    def draw_status(self, status: str, x: float, y: float) -> None:
        u = STATUSES.index(status) * STATUS_SIZE
        pyxel.blt(x, y, self._sheet("status"), u, 0, STATUS_SIZE, STATUS_SIZE, CLEAR)

    def _dim_face(self, card: Card) -> pyxel.Image:
        if card not in self._dim_faces:
            sheet = self._sheet("faces")
            face = picture.to_bitmap(sheet, *face_corner(card), CARD_WIDTH, CARD_HEIGHT)
            self._dim_faces[card] = picture.to_image(dimmed(face))
        return self._dim_faces[card]


def _draw_card(
    sheet: pyxel.Image, u: int, v: int, x: float, y: float, angle: float, scale: float
) -> None:
    pyxel.blt(x, y, sheet, u, v, CARD_WIDTH, CARD_HEIGHT, CLEAR, rotate=angle, scale=scale)
