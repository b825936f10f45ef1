"""The table's QR code and its link, as the server sent them."""

from functools import lru_cache

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, WHITE
from deckhand.scenes.link.session import Session
from deckhand.scenes.sharing import Shared
from deckhand.ui import widgets

QUIET_ZONE = 2  # modules, at the least


def link_to(session: Session) -> Shared:
    return Shared("link", session.welcome.address)


def draw_qr(rows: tuple[str, ...], area: Rect) -> None:
    """On a white card that fills the area, as large as whole pixels allow."""
    widgets.rounded(area.inset(-1), BLACK)
    widgets.rounded(area, WHITE)
    scale = min(area.width, area.height) // (len(rows) + 2 * QUIET_ZONE)
    if rows and scale:
        image = _modules(rows, scale)
        x, y = area.centre_x - image.width // 2, area.centre_y - image.height // 2
        pyxel.blt(x, y, image, 0, 0, image.width, image.height)


@lru_cache(maxsize=3)
def _modules(rows: tuple[str, ...], scale: int) -> pyxel.Image:
    image = pyxel.Image(len(rows) * scale, len(rows) * scale)
    image.cls(WHITE)
    for y, row in enumerate(rows):
        for x, module in enumerate(row):
            if module == "1":
                image.rect(x * scale, y * scale, scale, scale, BLACK)
    return image
