"""Where things lie on the table."""

from deckhand.gfx.geometry import Rect
from deckhand.manifest import WIDTH
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH

MIDDLE = WIDTH // 2
INDEX_WIDTH = 14  # of a card, for its rank and suit to be read

ROOM_HEIGHT = 100  # of the wall behind the other players, and of the table's rail
HAND = Rect(50, 204, WIDTH - 54, CARD_HEIGHT)
FACE_DOWN = HAND._replace(width=WIDTH - 2 * HAND.x)
PILE = Rect(138, 100, 204, CARD_HEIGHT)
CENTRE_CARD = (MIDDLE - CARD_WIDTH // 2, PILE.y)
CAPTION = Rect(PILE.x, 151, PILE.width, 12)  # a click here opens the log
PROMPT_Y = 177  # its middle
ACTION = PILE._replace(height=90)  # the pile and the prompt: a click here plays
CORNER = Rect(348, 137, 129, 46)  # the counts, and the action menu over them
LESSON = Rect(6, 1, 356, 12)  # over the heading, and clear of the memory stick's notice
OWN_SEAT = (25, 250)
WIDEST_PLATE = 92


def far_edge(x: float) -> int:
    """Where the table meets the wall."""
    return round(64 + 24 * ((x - MIDDLE) / MIDDLE) ** 2)


def seat_point(place: int, players: int) -> tuple[int, int]:
    """Beneath a sitter's middle. Places go clockwise from the person who holds the handheld."""
    if place == 0:
        return OWN_SEAT
    x = round(WIDTH * (place - 0.5) / (players - 1))
    return x, far_edge(x) + 2


def plate_width(players: int) -> int:
    return min(WIDEST_PLATE, WIDTH // (players - 1) - 3)


def fan(count: int, area: Rect, widest_step: int) -> list[int]:
    """The left edges of overlapping cards, centred in an area."""
    step = min(widest_step, (area.width - CARD_WIDTH) // max(1, count - 1))
    left = area.centre_x - (step * (count - 1) + CARD_WIDTH) // 2
    return [left + step * index for index in range(count)]
