"""A nautical skin with a colour for each suit: pips are sails, and the court has gone to sea."""

from functools import partial

from PIL import Image, ImageDraw

from deckhand.cards import Card, Rank
from deckhand.gfx import palette as p
from deckhand.ui.skin.layout import CARD_WIDTH, STATUSES
from tools.art.skins import cards, tables
from tools.art.skins.cards import FIELD_X
from tools.art.skins.sprites import glyph, outlined, sprite, stamp, stamp_centred

_sprite = partial(sprite, "harbour")

_LINE = p.NAVY[0]
_INKS = {"c": p.GREEN[1], "d": p.BLUE[1], "h": p.RED[2], "s": p.GREY[1]}
# The suit's colour, its shadow and its tint, then hair, its shadow, skin, its shadow.
_DRESS = {
    "c": (p.GREEN[2], p.GREEN[1], p.GREEN[4], p.ORANGE[2], p.ORANGE[1], p.SKIN[6], p.SKIN[5]),
    "d": (p.BLUE[2], p.BLUE[1], p.BLUE[4], p.GOLD[3], p.GOLD[2], p.SKIN[5], p.SKIN[4]),
    "h": (p.RED[3], p.RED[1], p.RED[4], p.WOOD[2], p.WOOD[1], p.SKIN[4], p.SKIN[3]),
    "s": (p.GREY[4], p.GREY[2], p.GREY[7], p.MIST, p.GREY[6], p.SKIN[3], p.SKIN[2]),
}


def face(card: Card) -> Image.Image:
    if card.rank is Rank.TRUMP:
        return _trump(card)
    image = cards.card_shape(p.WHITE, _LINE)
    ink, colours = _INKS[card.suit], dict(zip("cCahHsS", _DRESS[card.suit], strict=True))
    _draw_sea(image, 36, p.BLUE[4], p.BLUE[4], drift=card.rank + 6)
    if card.rank is Rank.ACE:
        stamp_centred(image, outlined(_sprite("lifebuoy", colours), _LINE), FIELD_X + 1, 22)
        stamp_centred(image, glyph(f"small {card.suit}", ink), FIELD_X + 1, 22)
        ImageDraw.Draw(image).line((FIELD_X + 1, 1, FIELD_X + 1, 11), p.WOOD[4])
    elif card.rank.label.isdigit():
        stamp(image, _sprite("pennant"), FIELD_X, 7)
        ImageDraw.Draw(image).line((FIELD_X, 9, FIELD_X, 38), p.WOOD[2])
        stamp_centred(image, glyph(f"large {card.suit}", ink, colours["a"]), FIELD_X, 24)
        stamp_centred(image, _sprite("hull"), FIELD_X + 1, 40)
    else:
        figure = outlined(_sprite(card.rank.singular, colours), _LINE)
        left = {Rank.KNIGHT: 13, Rank.QUEEN: 4}.get(card.rank, 8)
        cards.stamp_inside(image, figure, left, 2)
        if card.rank is Rank.KING:
            stamp(image, _sprite("pipe"), 25, 20)
            stamp(image, _sprite("leader"), 2, 30)
        elif card.rank is Rank.JACK:
            stamp(image, outlined(_sprite("gull"), _LINE), 2, 33)
    _draw_sea(image, 40, p.BLUE[3], p.WHITE, drift=card.rank)
    cards.draw_index(image, card, ink)
    return image


def _draw_sea(image: Image.Image, y: int, water: int, foam: int, drift: int = 0) -> None:
    wave = _sprite("wave", {"c": water, "w": foam})
    for x in range(-(drift % wave.width), CARD_WIDTH, wave.width):
        cards.stamp_inside(image, wave, x, y)


def _trump(card: Card) -> Image.Image:
    image = cards.card_shape(p.NAVY[2], _LINE)
    draw = ImageDraw.Draw(image)
    draw.point([(15, 3), (32, 17), (4, 31), (32, 4), (8, 35), (31, 27)], p.BLUE[3])
    figure = _sprite(f"trump {card.suit}", {"C": p.PINK[1]})
    if card.suit != "1":
        figure = outlined(figure, _LINE)
    cards.stamp_inside(image, figure, {"1": 14, "21": 8, "0": 10}[card.suit], 3)
    _draw_sea(image, 40, p.TEAL[1], p.TEAL[3])
    draw.polygon(cards.outline(inset=1), outline=p.GOLD[2])
    cards.draw_trump_index(image, card, p.GOLD[3])
    return image


def back() -> Image.Image:
    image = cards.card_shape(p.WHITE, _LINE)
    draw = ImageDraw.Draw(image)
    for y in range(3, 47, 4):
        draw.rectangle((3, y + 1, 32, y + 2), p.NAVY[4])
    draw.ellipse((4, 10, 31, 39), p.NAVY[2], p.WOOD[5])
    stamp(image, _sprite("anchor"), 9, 15)
    return image


def table() -> Image.Image:
    return tables.sea_chart()


def status_icons() -> list[Image.Image]:
    return [_sprite(status) for status in STATUSES]
