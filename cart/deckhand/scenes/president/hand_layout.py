"""How a hand of any size shares its room: groups with gaps between, each as open as will fit."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from deckhand.gfx.geometry import Rect
from deckhand.scenes.president.layout import INDEX_WIDTH, MIDDLE
from deckhand.ui.skin import CARD_WIDTH


class Spacing(NamedTuple):
    step: int  # between the cards of a group
    width: int  # of a group's top card
    gap: int


class CardSlot(NamedTuple):
    x: int
    width: int  # that the card is drawn in
    showing: int  # of that width
    tops: int  # how many cards are in the group, if this is its top one; otherwise 0


_OPEN = (Spacing(CARD_WIDTH + 1, CARD_WIDTH, 8), Spacing(INDEX_WIDTH, CARD_WIDTH, 6))
_SQUEEZED = tuple(
    Spacing(step, width, gap)
    for step in range(INDEX_WIDTH, 2, -1)
    for width, gap in ((CARD_WIDTH, 4), (30, 4), (24, 4), (20, 4), *[(17, 3)] * (step < 8))
)


def slots(groups: Sequence[object], area: Rect) -> list[CardSlot]:
    """`groups` names each card's group, in order."""
    sizes = [len(list(alike)) for _, alike in groupby(groups)]

    def length(spacing: Spacing) -> int:
        covered = len(groups) - len(sizes)
        return covered * spacing.step + len(sizes) * (spacing.width + spacing.gap) - spacing.gap

    spacing = next((s for s in (*_OPEN, *_SQUEEZED) if length(s) <= area.width), _SQUEEZED[-1])
    # Under the pile if there is room, though the area is not.
    x = max(area.x, min(MIDDLE - length(spacing) // 2, area.right - length(spacing)))
    placed = []
    for size in sizes:
        for _ in range(size - 1):
            placed.append(CardSlot(x, spacing.width, min(spacing.width, spacing.step), 0))
            x += spacing.step
        placed.append(CardSlot(x, spacing.width, spacing.width, size))
        x += spacing.width + spacing.gap
    return placed
