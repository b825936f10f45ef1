"""The tour's map, its ending, and the title's tiles for the tour and its neighbours."""

from tools.art.tour import harbour, sea, sprites, tiles


def draw_all() -> None:
    sea.chart().save("art/tour/map.png")
    sprites.sheet().save("art/tour/sprites.png")
    harbour.night().save("art/tour/harbour.png")
    harbour.steamer().save("art/tour/steamer.png")
    harbour.rowing_boat().save("art/tour/boat.png")
    tiles.sheet().save("art/tour/tiles.png")
