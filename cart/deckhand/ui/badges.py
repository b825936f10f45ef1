"""The small emblems of titles and sips."""

import pyxel

from deckhand.gfx import picture
from deckhand.gfx.palette import ACCENT, BLUE, CLEAR, FAINT, MIST, ORANGE, RED, TEAL
from deckhand.president.titles import Title
from deckhand.president.wording import Wording

WIDTH, HEIGHT = 16, 12
_NEUTRAL, _CUP, _FORFEIT = range(6, 9)
_COLOURS = (ACCENT, MIST, TEAL[4], BLUE[4], ORANGE[4], RED[4], MIST)


def title_name(title: Title | None, words: Wording) -> str:
    return "Neutral" if title is None else words.title(title)


def title_colour(title: Title | None) -> int:
    return FAINT if title is None else _COLOURS[title]


def draw_title(title: Title | None, x: float, y: float, scale: float = 1) -> None:
    _draw(_NEUTRAL if title is None else title, x, y, scale)


def draw_sip(polite: bool, x: float, y: float) -> None:
    _draw(_FORFEIT if polite else _CUP, x, y)


def _draw(tile: int, x: float, y: float, scale: float = 1) -> None:
    sheet = picture.load("art/badges.png")
    pyxel.blt(x, y, sheet, tile * WIDTH, 0, WIDTH, HEIGHT, CLEAR, scale=scale)
