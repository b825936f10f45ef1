"""Where the cards lie. Seat 0 is at the bottom, and its own pile is on the left."""

from functools import cache
from typing import NamedTuple

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import GOLD, TEAL
from deckhand.manifest import WIDTH
from deckhand.onetwo.rules import SLOTS
from deckhand.ui.skin import LARGE_HEIGHT, LARGE_WIDTH

SEAT_RAMPS = (GOLD, TEAL)
MIDDLE_Y = 135
ROW_GAP = 83
SLOT_STEP = 56
PILE_REACH = 37
STOCK_REACH = 141


class Layout(NamedTuple):
    centre_x: int = WIDTH // 2
    # A rival sits across the table, so its left is our right. A second person shares our view.
    across: bool = True
    # How far each row is moved away from its stock's end, where the table is narrow.
    stagger: int = 0

    def slot(self, seat: int, slot: int) -> Rect:
        along = (slot - SLOTS[-1] / 2) * (-1 if seat and self.across else 1)
        return self._in_row(seat, round(along * SLOT_STEP))

    def stock(self, seat: int) -> Rect:
        return self._in_row(seat, side(seat) * STOCK_REACH)

    def pile(self, pile: int) -> Rect:
        return self._card(-side(pile) * PILE_REACH, 0)

    def hand(self, seat: int) -> Rect:
        left, *_, right = sorted(self.slot(seat, slot) for slot in SLOTS)
        return left._replace(width=right.right - left.x)

    def _in_row(self, seat: int, dx: int) -> Rect:
        return self._card(dx - side(seat) * self.stagger, side(seat) * ROW_GAP)

    def _card(self, dx: int, dy: int) -> Rect:
        return _card_around(self.centre_x + dx, MIDDLE_Y + dy)


@cache
def _card_around(x: int, y: int) -> Rect:
    return Rect(x - LARGE_WIDTH // 2, y - LARGE_HEIGHT // 2, LARGE_WIDTH, LARGE_HEIGHT)


def lane_y(seat: int) -> int:
    """The middle of the strip between a seat's hand and the piles."""
    return MIDDLE_Y + side(seat) * ROW_GAP // 2


def side(seat: int) -> int:
    """1 for the seat at the bottom of the screen, -1 for the one at the top."""
    return -1 if seat else 1
