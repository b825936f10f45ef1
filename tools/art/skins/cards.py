"""What every deck has in common: the card's shape, its index and the sheet."""

from collections.abc import Callable

from PIL import Image, ImageDraw

from deckhand.cards import Card, classic_deck
from deckhand.ui.skin.layout import CARD_HEIGHT, CARD_WIDTH, SIZES, face_corner
from tools.art.canvas import blank
from tools.art.skins.sprites import glyph, silhouette, stamp, stamp_centred

INDEX_X = 7  # the middle of the strip that shows in a hand
FIELD_X = 23  # the middle of the rest

# Where the pips of each number go: the rows of the pairs, and the rows of the single ones.
_PIP_ROWS = {
    2: ((), (12, 37)),
    3: ((), (9, 24, 39)),
    4: ((10, 39), ()),
    5: ((10, 39), (24,)),
    6: ((9, 24, 39), ()),
    7: ((8, 24, 40), (16,)),
    8: ((8, 24, 40), (16, 32)),
    9: ((7, 18, 30, 41), (24,)),
    10: ((6, 19, 30, 43), (12, 37)),
}


def outline(inset: int = 0) -> list[tuple[int, int]]:
    near, right, bottom = inset, CARD_WIDTH - 1 - inset, CARD_HEIGHT - 1 - inset
    cut = 1 if inset else 2
    return [
        *((near, near + cut), (near + cut, near), (right - cut, near), (right, near + cut)),
        *((right, bottom - cut), (right - cut, bottom), (near + cut, bottom), (near, bottom - cut)),
    ]


def card_shape(paper: int, edge: int) -> Image.Image:
    card = blank(CARD_WIDTH, CARD_HEIGHT)
    ImageDraw.Draw(card).polygon(outline(), paper, edge)
    return card


def stamp_inside(card: Image.Image, art: Image.Image, x: int, y: int) -> None:
    """Draw on a card, but not on or over its edge."""
    painted = card.copy()
    stamp(painted, art, x, y)
    card.paste(painted, (0, 0), silhouette(card_shape(paper=1, edge=0)))


def draw_index(face: Image.Image, card: Card, ink: int) -> None:
    stamp_centred(face, glyph(card.rank.label, ink), INDEX_X, 9)
    stamp_centred(face, glyph(card.suit, ink), INDEX_X, 21)


def draw_trump_index(face: Image.Image, card: Card, ink: int) -> None:
    """A star where other cards have a rank, so that the 1 is never taken for a low card."""
    stamp_centred(face, glyph("star", ink), INDEX_X, 8)
    stamp_centred(face, glyph(f"trump {card.suit}", ink), INDEX_X, 20)


def draw_pips(face: Image.Image, card: Card, pip: Image.Image) -> None:
    pairs, singles = _PIP_ROWS[int(card.rank.label)]
    places = [(FIELD_X + side, y) for y in pairs for side in (-6, 6)]
    for x, y in places + [(FIELD_X, y) for y in singles]:
        stamp_centred(face, pip.rotate(180 if y > CARD_HEIGHT // 2 else 0), x, y)


def face_sheet(draw_face: Callable[[Card], Image.Image]) -> Image.Image:
    sheet = blank(*SIZES["faces"])
    for card in set(classic_deck()):
        sheet.paste(draw_face(card), face_corner(card))
    return sheet
