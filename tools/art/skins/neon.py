"""A night-time skin: glowing tubes on black cards."""

from functools import partial

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from deckhand.cards import Card, Rank
from deckhand.gfx import palette as p
from deckhand.ui.skin.layout import STATUS_SIZE, STATUSES
from tools.art.skins import cards, tables
from tools.art.skins.cards import FIELD_X
from tools.art.skins.sprites import glyph, outlined, silhouette, sprite, stamp, stamp_centred

_sprite = partial(sprite, "neon")

_RAMPS = {"c": p.TEAL, "d": p.PINK, "h": p.PINK, "s": p.TEAL}


def face(card: Card) -> Image.Image:
    if card.rank is Rank.TRUMP:
        return _trump(card)
    glow, halo, edge, tube, core = _RAMPS[card.suit]
    image = cards.card_shape(p.NAVY[1], edge)
    if card.rank is Rank.ACE:
        pip = outlined(glyph(f"large {card.suit}", tube, p.WHITE), halo)
        stamp_centred(image, pip, FIELD_X + 1, 25)
        for x, y in ((18, 9), (30, 11), (29, 41), (9, 39)):
            stamp_centred(image, _sprite("sparkle"), x, y)
    elif card.rank.label.isdigit():
        pip = _hollow(glyph(f"large {card.suit}", core), glow)
        stamp_centred(image, outlined(pip, halo), FIELD_X + 1, 20)
        _draw_meter(image, int(card.rank.label), tube)
    else:
        stamp(image, outlined(_sprite(card.rank.singular, {"c": tube}), glow), 14, 5)
        ImageDraw.Draw(image).line([(3, 44), (32, 44)], p.GOLD[3])
        ImageDraw.Draw(image).line([(3, 46), (32, 46)], p.GOLD[1])
    cards.draw_index(image, card, core)
    return image


def _hollow(shape: Image.Image, filling: int) -> Image.Image:
    """Only the rim of the shape keeps its colour."""
    padded = ImageOps.expand(silhouette(shape), 1)
    inside = padded.filter(ImageFilter.MinFilter(3))
    shape.paste(filling, mask=ImageOps.crop(inside, 1))
    return shape


def _draw_meter(image: Image.Image, lit: int, colour: int) -> None:
    """A level meter in place of counted pips."""
    for bar in range(10):
        x, top = 3 + 3 * bar + bar // 5, 44 - bar
        ImageDraw.Draw(image).rectangle((x, top, x + 1, 46), colour if bar < lit else p.NAVY[2])


def _trump(card: Card) -> Image.Image:
    image = cards.card_shape(p.GOLD[3], p.ORANGE[1])
    draw = ImageDraw.Draw(image)
    for y, height in ((31, 1), (35, 1), (38, 2), (42, 2), (45, 3)):
        draw.rectangle((1, y, 34, y + height - 1), p.ORANGE[3])
    figure = outlined(_sprite(f"trump {card.suit}"), p.PURPLE[0])
    stamp_centred(image, figure, FIELD_X + 1, 25)
    cards.draw_trump_index(image, card, p.PURPLE[0])
    return image


def back() -> Image.Image:
    """A striped sun going down behind a grid."""
    image = cards.card_shape(p.PURPLE[0], p.PURPLE[4])
    draw = ImageDraw.Draw(image)
    draw.rectangle((1, 20, 34, 29), p.PURPLE[1])
    draw.point([(5, 5), (29, 4), (17, 3), (32, 11), (3, 14)], p.PURPLE[4])
    draw.ellipse((7, 9, 28, 30), p.WHITE)
    sunset = [p.GOLD[4]] * 2 + [p.GOLD[3]] * 5 + [p.ORANGE[3]] * 5 + [p.RED[3]] * 4
    for y, colour in enumerate(sunset + [p.PINK[2]] * 6, start=9):
        for x in range(7, 29):
            if image.getpixel((x, y)) == p.WHITE:
                draw.point((x, y), p.PURPLE[1] if y in (20, 23, 26, 28) else colour)
    draw.rectangle((1, 30, 34, 47), p.NAVY[0])
    for y in (32, 35, 39, 45):
        draw.line((1, y, 34, y), p.TEAL[1])
    for left in ((16, 30, 13, 48), (11, 30, 2, 46), (6, 30, 1, 34)):
        draw.line(left, p.TEAL[2])
        draw.line((35 - left[0], left[1], 35 - left[2], left[3]), p.TEAL[2])
    draw.line((1, 30, 34, 30), p.TEAL[3])
    draw.polygon(cards.outline(), outline=p.PURPLE[4])
    return image


def table() -> Image.Image:
    return tables.skyline()


def status_icons() -> list[Image.Image]:
    inner = (1, 1, STATUS_SIZE - 1, STATUS_SIZE - 1)
    return [outlined(_sprite(status).crop(inner), p.BLACK) for status in STATUSES]
