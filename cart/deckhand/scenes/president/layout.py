"""Where things lie on the table."""

from deckhand.gfx.geometry import Rect
from deckhand.manifest import WIDTH
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH

MIDDLE = WIDTH // 2
PANEL_WIDTH, PANEL_HEIGHT = 129, 46
INDEX_WIDTH = 14  # of a card, for its rank and suit to be read

HAND = Rect(6, 204, WIDTH - 12, CARD_HEIGHT)
PILE = Rect(138, 84, 204, CARD_HEIGHT)
ACTION = PILE._replace(height=104)  # the pile and the prompt: a click here plays
CENTRE_CARD = (MIDDLE - CARD_WIDTH // 2, PILE.y)
CAPTION_Y = 139
LESSON_Y = 188
PROMPT_Y = 169  # its middle
CORNER = Rect(348, 139, PANEL_WIDTH, PANEL_HEIGHT)  # the counts, and the action menu over them

# Clockwise, from the person who holds the handheld.
_PANELS = {
    3: ((3, 139), (42, 27), (310, 27)),
    4: ((3, 139), (3, 68), (176, 27), (348, 68)),
    5: ((3, 139), (3, 80), (105, 27), (246, 27), (348, 80)),
    6: ((3, 139), (3, 80), (42, 27), (176, 27), (310, 27), (348, 80)),
    7: ((3, 139), (3, 80), *((3 + 119 * n, 27) for n in range(4)), (348, 80)),
    8: ((3, 139), (3, 80), *((1 + 96 * n, 27) for n in range(5)), (348, 80)),
}
_TOP_ROW_WIDTHS = {7: 116, 8: 94}


def panel_corner(place: int, players: int) -> tuple[int, int]:
    return _PANELS[players][place]


def panel_width(place: int, players: int) -> int:
    in_top_row = 1 < place < players - 1
    return _TOP_ROW_WIDTHS.get(players, PANEL_WIDTH) if in_top_row else PANEL_WIDTH


def fan(count: int, area: Rect, widest_step: int) -> list[int]:
    """The left edges of overlapping cards, centred in an area."""
    step = min(widest_step, (area.width - CARD_WIDTH) // max(1, count - 1))
    left = area.centre_x - (step * (count - 1) + CARD_WIDTH) // 2
    return [left + step * index for index in range(count)]
