"""Two shelves of tiles. The one with the cursor is open, and the other is folded to its labels."""

import pyxel

from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, GOLD, INK, NAVY
from deckhand.gfx.text import BODY, BOLD
from deckhand.scenes.rules.presets import PICTURE_HEIGHT, PICTURE_WIDTH
from deckhand.scenes.title.tiles import Tile
from deckhand.ui import widgets
from deckhand.ui.tween import lerp

TOP, BOTTOM, GAP = 126, 239, 5
FOLDED = 17
OPEN = BOTTOM - TOP - GAP - FOLDED
PROGRESS_HEIGHT = 12
SHEETS = ("art/title/tiles.png", "art/tour/tiles.png")
# Each shelf's left edges, and the width of its tiles.
COLUMNS = (((14, 168, 322), PICTURE_WIDTH + 4), ((14, 129, 244, 359), 107))


def place_of(shelf: int, index: int, lower_open: float = 0.0) -> Rect:
    """`lower_open` runs from 0, with the games open, to 1."""
    lefts, width = COLUMNS[shelf]
    upper = round(lerp(OPEN, FOLDED, lower_open))
    top, height = (TOP + upper + GAP, OPEN + FOLDED - upper) if shelf else (TOP, upper)
    return Rect(lefts[index], top, width, height)


def draw_tile(tile: Tile, shelf: int, index: int, area: Rect, chosen: bool, bob: int) -> None:
    if chosen:
        widgets.panel(area.inset(-1), ACCENT, GOLD[4])
    else:
        widgets.panel(area)
    spare = area.height - FOLDED
    has_progress = spare > 2 * PROGRESS_HEIGHT
    width, height = area.width - 4, max(0, spare - PROGRESS_HEIGHT * has_progress)
    u = index * PICTURE_WIDTH + (PICTURE_WIDTH - width) // 2
    v = chosen * PICTURE_HEIGHT + (PICTURE_HEIGHT - height) // 2
    pyxel.blt(area.x + 2, area.y + 2, picture.load(SHEETS[shelf]), u, v, width, height)
    y = area.y + height + 2
    BOLD.centre(area.centre_x, y, tile.label, BLACK if chosen else INK)
    if has_progress:
        progress = BODY.fit(tile.progress, width)
        BODY.centre(area.centre_x, y + 13, progress, NAVY[1] if chosen else FAINT)
    if chosen:
        reach = BOLD.width(tile.label) // 2 + 6 + bob
        widgets.arrow(area.centre_x - reach - 1, y + 6, 1, 0, BLACK)
        widgets.arrow(area.centre_x + reach, y + 6, -1, 0, BLACK)
