"""Where the cards lie. Seat 0 is at the bottom, and its own pile is on the left."""

from functools import cache
from typing import NamedTuple

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import GOLD, TEAL
from deckhand.manifest import WIDTH
from deckhand.onetwo.rules import SLOTS
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH

SEAT_RAMPS = (GOLD, TEAL)
MIDDLE_Y = 135
ROW_GAP = 76
SLOT_STEP = 44
PILE_REACH = 30
STOCK_REACH = 116


class Layout(NamedTuple):
    centre_x: int = WIDTH // 2
    # A rival sits across the crate, so its left is our right. A second person shares our view.
    across: bool = True

    def slot(self, seat: int, slot: int) -> Rect:
        along = (slot - SLOTS[-1] / 2) * (-1 if seat and self.across else 1)
        return self._card(round(along * SLOT_STEP), side(seat) * ROW_GAP)

    def stock(self, seat: int) -> Rect:
        return self._card(side(seat) * STOCK_REACH, side(seat) * ROW_GAP)

    def pile(self, pile: int) -> Rect:
        return self._card(-side(pile) * PILE_REACH, 0)

    def _card(self, dx: int, dy: int) -> Rect:
        return _card_around(self.centre_x + dx, MIDDLE_Y + dy)


@cache
def _card_around(x: int, y: int) -> Rect:
    return Rect(x - CARD_WIDTH // 2, y - CARD_HEIGHT // 2, CARD_WIDTH, CARD_HEIGHT)


def side(seat: int) -> int:
    """1 for the seat at the bottom of the screen, -1 for the one at the top."""
    return -1 if seat else 1
