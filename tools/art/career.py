"""The achievements' medals: a row in colour, over a row in pewter."""

from deckhand.career.achievements import achievements
from deckhand.gfx import palette as p
from deckhand.scenes.career.medal_art import SHEET, SIZE
from tools.art.career_emblems import EMBLEMS
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import moved, outline, oval, rays

ENAMELS = (p.RED, p.GREEN, p.BLUE, p.PURPLE)  # by shelf
PEWTER = (p.NAVY[0], p.GREY[2], p.GREY[3], p.GREY[3], p.GREY[4], p.GREY[4], p.GREY[5], p.GREY[5])
MIDDLE = SIZE // 2


def medal(name: str, enamel: tuple[int, ...]) -> Easel:
    easel, face = Easel(SIZE, SIZE), oval(MIDDLE, MIDDLE, 13)
    easel.fill(oval(MIDDLE, MIDDLE, 16), p.BLACK)
    easel.model(oval(MIDDLE, MIDDLE, 15), p.GOLD[2], depth=1)
    easel.fill(face, enamel[0])
    easel.fill(rays(MIDDLE, MIDDLE, 8, face & moved(face, 1, 1)), enamel[1])
    parts = EMBLEMS[name]
    easel.fill(outline(set().union(*(shape for shape, _ in parts))), p.BLACK)
    for shape, colour in parts:
        is_broad = len(shape & moved(shape, 2, 2) & moved(shape, 1, 1)) > 12
        easel.model(shape, colour, depth=int(is_broad), shine=int(is_broad))
    return easel


def in_pewter(coloured: Easel) -> Easel:
    easel = Easel(SIZE, SIZE)
    for pixel, colour in coloured.pixels.items():
        red, green, blue = p.CHANNELS[colour]
        easel.pixels[pixel] = PEWTER[(2 * red + 5 * green + blue) // 256]
    return easel


def draw_all() -> None:
    shelves = list(dict.fromkeys(each.shelf for each in achievements()))
    sheet = Easel(SIZE * len(achievements()), 2 * SIZE)
    for index, each in enumerate(achievements()):
        sheet.paste(medal(each.id, ENAMELS[shelves.index(each.shelf)]), index * SIZE, 0)
        sheet.paste(in_pewter(medal(each.id, (p.BLACK, p.BLACK))), index * SIZE, SIZE)
    sheet.save(SHEET)
