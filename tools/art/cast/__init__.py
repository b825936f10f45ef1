"""The cast's portraits, a column for each member and a row for each mood, and their cut-outs."""

from tools.art.avatars import MOODS, SIZE, avatar
from tools.art.cast import far_ports, near_ports
from tools.art.paint.easel import Easel


def draw_all() -> None:
    cast = (*near_ports.CAST, *far_ports.CAST)
    sheet, figures = (Easel(SIZE * len(cast), SIZE * len(MOODS)) for _ in range(2))
    for column, (character, wall) in enumerate(cast):
        for row, mood in enumerate(MOODS):
            sheet.paste(avatar(character, wall, mood), column * SIZE, row * SIZE)
            figures.paste(avatar(character, None, mood), column * SIZE, row * SIZE)
    sheet.save("art/cast/avatars.png")
    figures.save("art/cast/figures.png")
