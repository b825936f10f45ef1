"""The top of a time trial: the ghost's lane above yours, the splits, and the gap."""

from collections.abc import Sequence
from functools import cache

import pyxel

from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import (
    BAD,
    BLACK,
    BLUE,
    CHANNELS,
    CLEAR,
    FAINT,
    GOLD,
    GOOD,
    GREEN,
    INK,
    NAVY,
    RED,
    WHITE,
)
from deckhand.gfx.scaling import draw_scaled
from deckhand.gfx.text import BODY, SMALL, headline
from deckhand.manifest import WIDTH
from deckhand.onetwo.crew import MOODS, Sailor
from deckhand.onetwo.ghost import SPLIT_CARDS, format_gap, gap, splits
from deckhand.onetwo.rules import TICKS_PER_SECOND
from deckhand.onetwo.tally import format_time
from deckhand.scenes.onetwo import portraits
from deckhand.scenes.onetwo.corner import Corner
from deckhand.scenes.onetwo.race_stage import RaceStage

BAND = Rect(0, 14, WIDTH, 85)  # covers seat 1's row and its cursor
LANES_X, GAP_X = 108, 430
SPLITS = 5
SPLIT_WIDTH = 55
PIP = 10  # from one card to the next
GHOST_RAMP = BLUE


class EmptyCorner(Corner):
    def draw(self, cards_left: int, note: str) -> None:
        pass


def clear_far_side(stage: RaceStage) -> None:
    """Seat 1's name would show below the band."""
    stage.corners[1] = EmptyCorner(1, stage.sailors[1], stage.tally.seats[1])


def draw(face: Sailor, pace: Sequence[int], ghost: Sequence[int], now: int) -> None:
    """`face` is the ghost's or, when there is none, the timekeeper's."""
    pyxel.rect(*BAND, NAVY[1])
    pyxel.rect(0, BAND.bottom - 2, WIDTH, 1, NAVY[4])
    pyxel.rect(0, BAND.bottom - 1, WIDTH, 1, BLACK)
    behind = gap(pace, ghost, now)
    y = BAND.bottom - 2 - portraits.SIZE
    if ghost:
        draw_ghost(face, "happy" if behind > 0 else "upset" if behind < 0 else "calm", 4, y)
        _draw_lane("GHOST", BAND.y + 9, sum(tick <= now for tick in ghost), GHOST_RAMP)
        headline(GAP_X, BAND.y + 32, format_gap(behind), RED if behind > 0 else GREEN, 2)
        words = "BEHIND" if behind > 0 else "AHEAD" if behind < 0 else "LEVEL"
        SMALL.centre(GAP_X, BAND.y + 53, words, FAINT)
    else:
        portraits.draw(face, "calm", 4, y)
        BODY.draw(LANES_X, BAND.y + 9, f"{face.name} holds the stopwatch.", FAINT)
        headline(GAP_X, BAND.y + 32, str(now // TICKS_PER_SECOND), GOLD, 2)
        SMALL.centre(GAP_X, BAND.y + 53, "SECONDS", FAINT)
    _draw_lane("YOU", BAND.y + 28, len(pace), GOLD)
    mine, its = splits(pace), splits(ghost)
    for split in range(SPLITS):
        x = LANES_X + split * SPLIT_WIDTH + SPLIT_CARDS * PIP // 2
        if split < len(mine):
            BODY.centre(x, BAND.y + 47, format_time(mine[split]), INK)
        elif split < len(its):
            BODY.centre(x, BAND.y + 47, format_time(its[split]), GHOST_RAMP[3])
        else:
            BODY.centre(x, BAND.y + 47, "-:--.-", NAVY[4])
        if split < min(len(mine), len(its)):
            lost = mine[split] - its[split]
            BODY.centre(x, BAND.y + 60, format_gap(lost), BAD if lost > 0 else GOOD)


def draw_ghost(face: Sailor, mood: str, x: int, y: int, scale: int = 1) -> None:
    """The player's own face, in shades of blue."""
    size = portraits.SIZE
    grown = size * (scale - 1) // 2
    draw_scaled(_pale(face.portrait, mood), (0, 0, size, size), x + grown, y + grown, scale)


@cache
def _pale(column: int, mood: str) -> pyxel.Image:
    size = portraits.SIZE
    sheet = picture.load(portraits.SHEET)
    face = picture.to_bitmap(sheet, column * size, MOODS.index(mood) * size, size, size)
    shades = (NAVY[2], *GHOST_RAMP[:3], GHOST_RAMP[3], GHOST_RAMP[3], GHOST_RAMP[4], WHITE)
    pale = [shades[(2 * red + 5 * green + blue) // 256] for red, green, blue in CHANNELS]
    pale[CLEAR] = CLEAR
    return picture.to_image(face._replace(pixels=face.pixels.translate(bytes(pale).ljust(256))))


def _draw_lane(label: str, y: int, shed: int, ramp: tuple[int, ...]) -> None:
    SMALL.right(LANES_X - 5, y + 3, label, ramp[3])
    for card in range(SPLITS * SPLIT_CARDS):
        split, place = divmod(card, SPLIT_CARDS)
        colour = NAVY[0] if card >= shed else ramp[4] if card == shed - 1 else ramp[2]
        pyxel.rect(LANES_X + split * SPLIT_WIDTH + place * PIP, y, PIP - 1, 14, colour)
