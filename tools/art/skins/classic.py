"""The default skin: ivory cards with a royal court, on green baize."""

from functools import partial

from PIL import Image, ImageDraw

from deckhand.cards import Card, Rank
from deckhand.gfx import palette as p
from tools.art.canvas import blank
from tools.art.skins import cards, tables
from tools.art.skins.cards import FIELD_X
from tools.art.skins.sprites import glyph, outlined, sprite, stamp, stamp_centred

_sprite = partial(sprite, "classic")

_LINE = p.GREY[1]
_INKS = {"c": _LINE, "d": p.RED[2], "h": p.RED[2], "s": _LINE}
_SHINES = {"c": p.GREY[4], "d": p.RED[4], "h": p.RED[4], "s": p.GREY[4]}
# Cloth, its shadow, trim, hair, its shadow, skin, its shadow.
_DRESS = {
    "c": (p.GREEN[2], p.GREEN[1], p.GOLD[2], p.WOOD[3], p.WOOD[1], p.SKIN[5], p.SKIN[4]),
    "d": (p.ORANGE[2], p.ORANGE[1], p.RED[2], p.GREY[3], p.GREY[1], p.SKIN[4], p.SKIN[3]),
    "h": (p.RED[2], p.RED[1], p.BLUE[1], p.GOLD[2], p.GOLD[1], p.SKIN[6], p.SKIN[5]),
    "s": (p.BLUE[1], p.BLUE[0], p.RED[2], p.GREY[7], p.GREY[5], p.SKIN[5], p.SKIN[4]),
}
_COATS = {"c": p.WOOD[4:2:-1], "d": p.WOOD[5:3:-1], "h": (p.MIST, p.GREY[7]), "s": p.GREY[6:4:-1]}


def face(card: Card) -> Image.Image:
    if card.rank is Rank.TRUMP:
        return _trump(card)
    image = cards.card_shape(p.PAPER[4], _LINE)
    ImageDraw.Draw(image).line([(34, 3), (34, 47), (33, 48), (2, 48)], p.PAPER[2])
    ink = _INKS[card.suit]
    if card.rank is Rank.ACE:
        _draw_ace(image, card)
    elif card.rank is Rank.KNIGHT:
        colours = dict(zip("cCahH", _DRESS[card.suit][:3] + _COATS[card.suit], strict=True))
        cards.stamp_inside(image, outlined(_sprite("knight", colours), _LINE), 12, 3)
        stamp_centred(image, glyph(f"small {card.suit}", p.WHITE), FIELD_X + 3, 40)
        stamp(image, outlined(_sprite("knight prop"), _LINE), 3, 35)
    elif card.rank.label.isdigit():
        cards.draw_pips(image, card, glyph(f"small {card.suit}", ink))
    else:
        _draw_court(image, card)
    cards.draw_index(image, card, ink)
    return image


def _draw_ace(image: Image.Image, card: Card) -> None:
    stamp_centred(image, glyph(f"large {card.suit}", _INKS[card.suit], _SHINES[card.suit]), 23, 27)
    flourish = glyph("flourish", p.GOLD[2])
    stamp_centred(image, flourish, FIELD_X, 11)
    stamp_centred(image, flourish.rotate(180), FIELD_X, 42)


def _draw_court(image: Image.Image, card: Card) -> None:
    colours = dict(zip("cCahHsS", _DRESS[card.suit], strict=True))
    body, head, prop = (
        _sprite(f"{card.rank.singular} {piece}", colours) for piece in ("body", "head", "prop")
    )
    figure = blank(body.width, 26 + body.height)
    stamp(figure, body, 0, 26)
    stamp(figure, head, (body.width - head.width) // 2, 0)
    cards.stamp_inside(image, outlined(figure, _LINE), 7, 2)
    cards.stamp_inside(image, outlined(prop, _LINE), 2, 48 - prop.height)


def _trump(card: Card) -> Image.Image:
    image = cards.card_shape(p.PURPLE[1], _LINE)
    draw = ImageDraw.Draw(image)
    draw.point([(16, 4), (31, 13), (4, 30), (32, 4), (3, 43), (10, 29), (31, 30)], p.PURPLE[3])
    figure = _sprite(f"trump {card.suit}")
    if card.suit == "21":
        cards.stamp_inside(image, outlined(_sprite("world"), p.PURPLE[0]), 3, 31)
        cards.stamp_inside(image, figure, 14, 5)
    else:
        cards.stamp_inside(image, outlined(figure, p.PURPLE[0]), 9, 3)
    if card.suit == "1":
        stamp(image, _sprite("wand"), 9, 27)
    draw.polygon(cards.outline(inset=1), outline=p.GOLD[2])
    cards.draw_trump_index(image, card, p.GOLD[3])
    return image


def back() -> Image.Image:
    image = cards.card_shape(p.PAPER[4], _LINE)
    draw = ImageDraw.Draw(image)
    draw.rectangle((3, 3, 32, 46), p.RED[1])
    for y in range(5, 45):
        for x in range(5, 31):
            across, down = int(abs(x - 17.5)), int(abs(y - 24.5))
            if (across + down) % 6 == 2 or (across - down) % 6 == 3:
                draw.point((x, y), p.RED[2])
    draw.rectangle((4, 4, 31, 45), outline=p.GOLD[2])
    draw.ellipse((7, 13, 28, 36), p.RED[0], p.GOLD[2])
    stamp(image, _sprite("crest"), 10, 20)
    return image


def table() -> Image.Image:
    return tables.baize()


def status_icons() -> list[Image.Image]:
    return [_sprite(name) for name in ("in", "leader", "passed", "finished", "finished")]
