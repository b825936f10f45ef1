"""Draws cards, the table, avatars and status icons from the pictures that the player chose."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, lru_cache, partial
from itertools import product

import pyxel

from deckhand.cards import JOKER, Card, Rank
from deckhand.gfx import picture
from deckhand.gfx.bitmap import Bitmap
from deckhand.gfx.palette import CLEAR
from deckhand.gfx.scaling import draw_scaled
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.save.preferences import DEFAULT_SKIN
from deckhand.ui.skin.dimming import dim_colours, dimmed
from deckhand.ui.skin.enlarging import LARGE_HEIGHT, LARGE_WIDTH, large_back, large_face
from deckhand.ui.skin.layout import (
    AVATAR_SIZE,
    CARD_HEIGHT,
    CARD_WIDTH,
    CHARACTERS,
    CHEEKS_BOX,
    INDEX_BOX,
    INDEX_SIZE,
    JOKER_MARK_BOX,
    MOODS,
    STATUS_SIZE,
    STATUSES,
    face_corner,
)
from deckhand.ui.skin.ports import PORT_PARTS
from deckhand.ui.skin.strips import Tile, colours_in, strip

# Two pictures go with a built-in part, and are no part of the skin format.
EXTRAS = {"figures": "avatars", "rooms": "table"}


def built_in(name: str, part: str) -> pyxel.Image:
    """The default stands in for a part that a port lacks."""
    if name in PORT_PARTS and EXTRAS.get(part, part) not in PORT_PARTS[name]:
        name = DEFAULT_SKIN
    return picture.load(f"art/{part}/{name}.png" if part in EXTRAS else f"skins/{name}/{part}.png")


class Skin:
    """Positions are top left corners. A card turns and grows about its centre."""

    def __init__(self, sheet: Callable[[str], pyxel.Image]) -> None:
        self._sheet = cache(sheet)
        self._made_faces: dict[tuple[Card, bool], pyxel.Image] = {}
        self._strip = lru_cache(maxsize=128)(self._make_strip)
        self._large = cache(self._make_large)
        self.complexion = cache(self._complexion)

    def with_scenery(self, key: str) -> "Skin":
        """The skin whose table and room to draw: that port's or, if there is none, this one."""
        return port_skin(key) if key in PORT_PARTS else self

    def draw_card(
        self,
        card: Card,
        x: float,
        y: float,
        dim: bool = False,
        angle: float = 0.0,
        scale: float = 1.0,
    ) -> None:
        _draw_card(*self._face(card, dim), x, y, angle, scale)

    def draw_back(self, x: float, y: float, angle: float = 0.0, scale: float = 1.0) -> None:
        _draw_card(self._sheet("back"), 0, 0, x, y, angle, scale)

    def draw_large(
        self, card: Card | None, x: float, y: float, dim: bool = False, angle: float = 0.0
    ) -> None:
        """A card at the size of a race, or with None its back."""
        image = self._large(card, dim and card is not None)
        pyxel.blt(x, y, image, 0, 0, LARGE_WIDTH, LARGE_HEIGHT, CLEAR, rotate=angle)

    def draw_index(self, card: Card, x: float, y: float, dim: bool = False) -> None:
        """Just the corner with its rank and suit, for where whole cards do not fit."""
        pyxel.blt(x, y, *self._face(card, dim), *INDEX_SIZE, CLEAR)

    def draw_strip(
        self, card: Card, x: float, y: float, width: int, dim: bool = False, marks: str = ""
    ) -> None:
        """A narrow card with its index alone or, where even that is covered, small `marks`."""
        pyxel.blt(x, y, self._strip(card, width, dim, marks), 0, 0, width, CARD_HEIGHT, CLEAR)

    def making_faces(self, cards: Iterable[Card]) -> Iterator[bool]:
        """One at each step, in spare time, or the frame that first shows it would have to."""
        for card, dim in product(cards, (False, True)):
            colours_in(self._face(card, dim), INDEX_BOX)  # which a strip asks for
            yield True

    def making_large_faces(self, cards: Iterable[Card]) -> Iterator[bool]:
        for card, dim in product(cards, (False, True)):
            self._large(card, dim)
            yield True

    @cached_property
    def back_colour(self) -> int:
        return colours_in((self._sheet("back"), 0, 0), (6, 6, CARD_WIDTH - 12, CARD_HEIGHT - 12))[0]

    @property
    def room(self) -> pyxel.Image:
        """The wall behind the President table and, beneath that, the table's rail."""
        return self._sheet("rooms")

    def card_bitmap(self, card: Card, dim: bool = False) -> Bitmap:
        return picture.to_bitmap(*self._face(card, dim), CARD_WIDTH, CARD_HEIGHT)

    def back_bitmap(self) -> Bitmap:
        return picture.to_bitmap(self._sheet("back"), 0, 0, CARD_WIDTH, CARD_HEIGHT)

    @property
    def table(self) -> pyxel.Image:
        return self._sheet("table")

    def draw_table(self) -> None:
        pyxel.blt(0, 0, self.table, 0, 0, WIDTH, HEIGHT)

    def draw_avatar(self, index: int, mood: str, x: float, y: float, scale: float = 1.0) -> None:
        sheet, u, v = self._portrait("avatars", index, mood)
        draw_scaled(sheet, (u, v, AVATAR_SIZE, AVATAR_SIZE), x, y, scale)

    def draw_figure(self, index: int, mood: str, x: float, y: float) -> None:
        """The avatar without its background, if the skin has it so."""
        pyxel.blt(x, y, *self._portrait("figures", index, mood), AVATAR_SIZE, AVATAR_SIZE, CLEAR)

    def draw_status(self, status: str, x: float, y: float) -> None:
        u = STATUSES.index(status) * STATUS_SIZE
        pyxel.blt(x, y, self._sheet("status"), u, 0, STATUS_SIZE, STATUS_SIZE, CLEAR)

    def _portrait(self, part: str, index: int, mood: str) -> Tile:
        sheet, u = self._sheet(part), index * AVATAR_SIZE
        if index >= CHARACTERS:  # one of the cast, who look the same in every skin
            sheet, u = picture.load(f"art/cast/{part}.png"), u - CHARACTERS * AVATAR_SIZE
        elif u >= sheet.width:
            sheet = built_in(DEFAULT_SKIN, part)
        return sheet, u, MOODS.index(mood) * AVATAR_SIZE

    def _complexion(self, index: int) -> int:
        return colours_in(self._portrait("avatars", index, "calm"), CHEEKS_BOX)[0]

    def _make_large(self, card: Card | None, dim: bool) -> pyxel.Image:
        if card is None:
            return picture.to_image(large_back(self.back_bitmap()))
        face = self.card_bitmap(card)
        plain = face if card.rank is Rank.TRUMP else self.card_bitmap(Card(Rank.THREE, card.suit))
        large = large_face(face, plain)
        return picture.to_image(large.recoloured(dim_colours(face)) if dim else large)

    def _make_strip(self, card: Card, width: int, dim: bool, marks: str) -> pyxel.Image:
        _, top, _, height = JOKER_MARK_BOX
        index_height = top + height if card == JOKER else INDEX_SIZE[1]
        return strip(self._face(card, dim), width, marks, index_height)

    def _face(self, card: Card, dim: bool) -> Tile:
        if dim or card == JOKER:
            return self._made_face(card, dim), 0, 0
        return self._sheet("faces"), *face_corner(card)

    def _made_face(self, card: Card, dim: bool) -> pyxel.Image:
        """A face that is not on the sheet as it stands: a dimmed one, or a joker's."""
        if (card, dim) not in self._made_faces:
            sheet = self._sheet("faces")
            face = picture.to_bitmap(sheet, *face_corner(card), CARD_WIDTH, CARD_HEIGHT)
            image = picture.to_image(dimmed(face) if dim else face)
            if card == JOKER:
                _mark_joker(image, dim)
            self._made_faces[card, dim] = image
        return self._made_faces[card, dim]


@cache
def port_skin(key: str) -> Skin:
    """A port's table, room, back and any faces, whether or not the player has won them."""
    return Skin(partial(built_in, key))


def _mark_joker(face: pyxel.Image, dim: bool) -> None:
    """The mark has a dimmed tile of its own, so that dimming never takes it for the paper."""
    x, y, width, height = JOKER_MARK_BOX
    face.blt(x, y, picture.load("art/joker.png"), width * dim, 0, width, height, CLEAR)


def _draw_card(
    sheet: pyxel.Image, u: int, v: int, x: float, y: float, angle: float, scale: float
) -> None:
    pyxel.blt(x, y, sheet, u, v, CARD_WIDTH, CARD_HEIGHT, CLEAR, rotate=angle, scale=scale)
