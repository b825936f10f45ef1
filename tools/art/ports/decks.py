"""The card faces of three ports. The classic court sits for each, in the dress of the place."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PIL import Image, ImageDraw

from deckhand.cards import Card, Rank
from deckhand.gfx import palette as p
from tools.art.canvas import blank
from tools.art.paint.easel import shade
from tools.art.skins import cards, classic
from tools.art.skins.cards import FIELD_X
from tools.art.skins.sprites import glyph, outlined, sprite, stamp, stamp_centred

_LINE = p.GREY[1]
_HATLINES = {Rank.JACK: 11, Rank.QUEEN: 7, Rank.KING: 9}  # the rows of a head that are headgear
# Hair, its shadow, skin, its shadow.
_LOOKS = {
    "c": (p.ORANGE[2], p.ORANGE[1], p.SKIN[6], p.SKIN[5]),
    "d": (p.GREY[3], p.GREY[1], p.SKIN[4], p.SKIN[3]),
    "h": (p.GOLD[2], p.GOLD[1], p.SKIN[5], p.SKIN[4]),
    "s": (p.GREY[7], p.GREY[5], p.SKIN[3], p.SKIN[2]),
}


@dataclass(frozen=True)
class Deck:
    key: str
    paper: int
    inks: Mapping[str, int]
    coats: Mapping[str, int]
    trim: int
    night: int  # the paper of the trumps
    decorate: Callable[[ImageDraw.ImageDraw], None]
    powdered: bool = False

    def face(self, card: Card) -> Image.Image:
        if card.rank is Rank.TRUMP:
            return self._trump(card)
        image, ink = cards.card_shape(self.paper, _LINE), self.inks[card.suit]
        self.decorate(ImageDraw.Draw(image))
        if card.rank is Rank.ACE:
            pip = outlined(glyph(f"large {card.suit}", ink, shade(ink, 2)), self.trim)
            stamp_centred(image, pip, FIELD_X + 1, 29)
            stamp_centred(image, outlined(self._sprite("badge", card), _LINE), FIELD_X + 1, 11)
        elif card.rank is Rank.KNIGHT:
            stamp_centred(image, glyph(f"small {card.suit}", ink), 7, 40)
            cards.stamp_inside(image, outlined(self._sprite("knight", card), _LINE), 12, 8)
        elif card.rank.label.isdigit():
            cards.draw_pips(image, card, glyph(f"small {card.suit}", ink))
        else:
            self._draw_court(image, card)
        ImageDraw.Draw(image).rectangle((3, 3, 11, 24), self.paper)
        cards.draw_index(image, card, ink)
        return image

    def _colours(self, card: Card) -> dict[str, int]:
        coat, looks = self.coats[card.suit], _LOOKS[card.suit]
        if self.powdered:
            looks = (p.MIST, p.GREY[6], *looks[2:])
        return dict(zip("cCahHsS", (coat, shade(coat, -1), self.trim, *looks), strict=True))

    def _sprite(self, name: str, card: Card) -> Image.Image:
        return sprite("ports", f"{self.key} {name}", self._colours(card))

    def _draw_court(self, image: Image.Image, card: Card) -> None:
        name, colours = card.rank.singular, self._colours(card)
        body, head = (sprite("classic", f"{name} {piece}", colours) for piece in ("body", "head"))
        hatline, hat = _HATLINES[card.rank], self._sprite(name, card)
        head.paste(p.CLEAR, (0, 0, head.width, hatline))
        figure = blank(body.width, 26 + body.height)
        stamp(figure, body, 0, 26)
        stamp(figure, head, (body.width - head.width) // 2, 0)
        stamp(figure, hat, (body.width - hat.width) // 2, 0)
        cards.stamp_inside(image, outlined(figure, _LINE), 7, 2)
        prop = outlined(self._sprite("prop", card), _LINE)
        cards.stamp_inside(image, prop, 2, 49 - prop.height)

    def _trump(self, card: Card) -> Image.Image:
        image = classic.face(card)
        image.frombytes(image.tobytes().replace(bytes([p.PURPLE[1]]), bytes([self.night])))
        return image


def _scorch(draw: ImageDraw.ImageDraw) -> None:
    draw.polygon(cards.outline(inset=1), outline=p.WOOD[3])
    for corner in (
        ((34, 40), (34, 47), (27, 48)),
        ((28, 1), (33, 1), (34, 6)),
        ((1, 42), (2, 48), (7, 48)),
    ):
        draw.polygon(corner, p.PAPER[1])
    draw.point(
        [(34, 20), (34, 21), (33, 21), (1, 33), (1, 34), (16, 48), (17, 48), (33, 47)], p.WOOD[3]
    )


def _freeze(draw: ImageDraw.ImageDraw) -> None:
    draw.polygon(cards.outline(inset=1), outline=p.BLUE[3])
    draw.polygon([(2, 47), (2, 38), (7, 33), (14, 42), (23, 37), (33, 44), (33, 47)], p.BLUE[4])
    for x, length in ((15, 3), (20, 2), (26, 4), (31, 2), (33, 6)):
        draw.line((x, 2, x, 1 + length), p.BLUE[4])


def _gild(draw: ImageDraw.ImageDraw) -> None:
    """The edge is not gold, which would pass for the cursor."""
    draw.polygon(cards.outline(inset=1), outline=p.PURPLE[3])
    draw.line([(3, 38), (3, 46), (11, 46)], p.GOLD[2])
    draw.polygon([(5, 41), (8, 44), (5, 44)], p.GOLD[3])


def _suits(*colours: int) -> dict[str, int]:
    return dict(zip("cdhs", colours, strict=True))


_DECKS = (
    Deck(
        "cutlass",
        p.PAPER[4],
        _suits(p.WOOD[0], p.RED[1], p.RED[1], p.WOOD[0]),
        _suits(p.GREEN[1], p.ORANGE[1], p.RED[2], p.NAVY[3]),
        p.GOLD[2],
        p.WINE[2],
        _scorch,
    ),
    Deck(
        "frost",
        p.WHITE,
        _suits(p.NAVY[2], p.PINK[1], p.PINK[1], p.NAVY[2]),
        _suits(p.TEAL[2], p.PURPLE[3], p.PINK[2], p.BLUE[2]),
        p.TEAL[3],
        p.NAVY[2],
        _freeze,
    ),
    Deck(
        "crown",
        p.PAPER[4],
        _suits(p.PURPLE[0], p.RED[2], p.RED[2], p.PURPLE[0]),
        _suits(p.FELT[4], p.WINE[4], p.RED[2], p.PURPLE[2]),
        p.GOLD[3],
        p.BLUE[0],
        _gild,
        powdered=True,
    ),
)
DECKS = {deck.key: deck for deck in _DECKS}
