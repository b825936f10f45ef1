"""The main menu's little pictures."""

from deckhand.gfx import picture
from deckhand.gfx.scaling import draw_scaled

SHEET = "art/menu-icons.png"
ICON_SIZE = 16
ICONS = (
    *("continue", "new", "scores", "skins", "preferences", "controls"),
    *("replays", "stick", "manual", "change", "quit", "link"),
)


def draw_icon(name: str, centre_x: int, centre_y: int, scale: int = 1) -> None:
    x, y = centre_x - ICON_SIZE // 2, centre_y - ICON_SIZE // 2
    u = ICONS.index(name) * ICON_SIZE
    draw_scaled(picture.load(SHEET), (u, 0, ICON_SIZE, ICON_SIZE), x, y, scale)
