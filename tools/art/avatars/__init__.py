"""Each skin's avatars.png, a column for each character and a row for each mood, and cut-outs."""

from collections.abc import Callable

from deckhand.gfx import palette as p
from tools.art.avatars import classic, harbour, neon
from tools.art.paint.easel import Easel, shade
from tools.art.paint.faces import Mood, sparkle, sweat
from tools.art.paint.shapes import curve, moved, oval, rays, repeated, ring, star

SIZE = 40
MOODS: tuple[Mood, ...] = ("calm", "happy", "shocked", "sad", "tipsy", "drunk")

# A character paints a body and a head apart, so that the head can nod and loll.
Character = Callable[[Easel, Easel, Mood], None]

# How far the head drops, and how far it leans for each row above the chin.
_POSES: dict[Mood, tuple[int, float]] = {
    "happy": (-1, 0),
    "shocked": (-1, 0),
    "sad": (2, 0),
    "tipsy": (0, 0.09),
    "drunk": (1, -0.17),
}
_CHIN = 31


def draw_all() -> None:
    for name, cast in (("classic", classic.CAST), ("harbour", harbour.CAST), ("neon", neon.CAST)):
        sheet, figures = (Easel(SIZE * len(cast), SIZE * len(MOODS)) for _ in range(2))
        for column, (character, wall) in enumerate(cast):
            for row, mood in enumerate(MOODS):
                sheet.paste(avatar(character, wall, mood), column * SIZE, row * SIZE)
                figures.paste(avatar(character, None, mood), column * SIZE, row * SIZE)
        sheet.save(f"skins/{name}/avatars.png")
        figures.save(f"art/figures/{name}.png")


def avatar(character: Character, wall: int | None, mood: Mood) -> Easel:
    tile, body, head = (Easel(SIZE, SIZE) for _ in range(3))
    if wall is not None:
        _backdrop(tile, wall, mood)
    character(body, head, mood)
    drop, lean = _POSES.get(mood, (0, 0))
    posed = {(x + round((_CHIN - y) * lean), y + drop): c for (x, y), c in head.pixels.items()}
    body.tint(moved(set(posed), 1, 2), -1)
    tile.paste(body)
    tile.pixels.update(posed)
    _flourish(tile, mood)
    return tile


def _backdrop(tile: Easel, wall: int, mood: Mood) -> None:
    """The wall acts too, so that a mood reads from across the table."""
    tile.fill(tile.whole, wall)
    if mood == "happy":
        tile.tint(tile.whole, 1)
        tile.fill(rays(20, 22, 9, tile.whole), shade(wall, 2))
    elif mood == "shocked":
        tile.fill(tile.whole, p.RED[2])
        tile.fill(star(20, 19, 30, 19, points=14), p.ORANGE[3])
        tile.fill(star(20, 19, 24, 15, points=14), p.GOLD[4])
    elif mood == "sad":
        tile.gradient(tile.whole, (p.NAVY[1], p.NAVY[2], p.NAVY[3]))
        rain = repeated(curve("3,1 2,5", "8,8 7,12"), 4, 11)
        tile.fill(repeated(rain, 3, -1, 13), p.NAVY[4])
    elif mood == "drunk":
        tile.fill(tile.whole, p.PURPLE[1])
        for radius in (27, 21, 15):
            tile.fill(ring(21, 18, radius, 3), p.PINK[1])
    else:
        tile.glow(15, 15, 22)


def _flourish(tile: Easel, mood: Mood) -> None:
    if mood == "happy":
        sparkle(tile, 4, 6)
        sparkle(tile, 36, 24)
    elif mood == "shocked":
        sweat(tile, 33, 4)
    elif mood in ("tipsy", "drunk"):
        bubbles = [(4.5, 11.5, 2.5), (7, 4, 2)]
        if mood == "drunk":
            bubbles = [(35.5, 5.5, 3.5), (36.5, 14.5, 2.5), (35, 22, 2), (3, 27, 2)]
        for x, y, radius in bubbles:
            tile.tint(oval(x, y, radius), 1)
            tile.fill(ring(x, y, radius), p.PINK[4])
