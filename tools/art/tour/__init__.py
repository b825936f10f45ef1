"""The tour's map, its ending, and the title's tiles for the tour and its neighbours."""

from tools.art.paint.easel import Easel
from tools.art.tour import sprites


def draw_all() -> None:
    sprites.sheet().save("art/tour/sprites.png")
    art = Easel(480, 162)
    art.fill(art.whole, 60)
    art.save("art/tour/map.png")
