"""Each achievement's medal: in colour once it is earned, and in pewter until then."""

from deckhand.career.achievements import Achievement, achievements
from deckhand.gfx import picture
from deckhand.gfx.scaling import draw_scaled

SHEET = "art/career/medals.png"
SIZE = 32


def draw(achievement: Achievement, x: int, y: int, earned: bool = True, scale: float = 1) -> None:
    """Centred on (x, y)."""
    area = (achievements().index(achievement) * SIZE, 0 if earned else SIZE, SIZE, SIZE)
    draw_scaled(picture.load(SHEET), area, x - SIZE // 2, y - SIZE // 2, scale)
