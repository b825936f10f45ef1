"""The emblems of titles, sips and house rules."""

import pyxel

from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLUE, CLEAR, FAINT, MIST, NAVY, ORANGE, RED, TEAL, WHITE
from deckhand.gfx.text import SMALL
from deckhand.president.titles import Title
from deckhand.president.wording import Wording
from deckhand.ui import widgets

WIDTH, HEIGHT = 16, 12
_NEUTRAL, _CUP, _FORFEIT, _CITIZEN = range(6, 10)
RULE_SIZE, STAMP_SIZE = 16, 64
_RULES = (
    *("revolution", "jack_back", "lock", "eight_cut", "spade_three", "foul", "downfall"),
    *("pass_round", "pass_turn", "encore"),
)
_STAMPS = ("revolution", "eight_cut", "spade_three", "lock", "foul", "downfall", "jack_back")
_COLOURS = (ACCENT, MIST, TEAL[4], BLUE[4], ORANGE[4], RED[4], MIST)


def title_name(title: Title | None, words: Wording) -> str:
    return "Neutral" if title is None else words.title(title)


def title_colour(title: Title | None) -> int:
    return FAINT if title is None else _COLOURS[title]


def draw_title(title: Title | None, x: float, y: float, scale: float = 1) -> None:
    _draw(_NEUTRAL if title is None else _CITIZEN if title is Title.CITIZEN else title, x, y, scale)


def draw_sip(polite: bool, x: float, y: float, scale: float = 1) -> None:
    _draw(_FORFEIT if polite else _CUP, x, y, scale)


def draw_count(count: int, centre_x: int, y: int, sign: str = "") -> None:
    """How many cards a stack has. It is narrower than a card's corner, so two never touch."""
    text = f"{sign}{count}"
    width = SMALL.width(text) + 4
    widgets.rounded(Rect(centre_x - width // 2, y, width, 10), NAVY[1])
    SMALL.centre(centre_x, y + 1, text, WHITE)


def draw_rule(name: str, x: float, y: float) -> None:
    u = _RULES.index(name) * RULE_SIZE
    pyxel.blt(x, y, picture.load("art/rule_icons.png"), u, 0, RULE_SIZE, RULE_SIZE, CLEAR)


def draw_stamp(name: str, centre_x: float, centre_y: float, scale: float, angle: float) -> None:
    sheet, size = picture.load("art/stamps.png"), STAMP_SIZE
    x, y, u = centre_x - size // 2, centre_y - size // 2, _STAMPS.index(name) * size
    pyxel.blt(x, y, sheet, u, 0, size, size, CLEAR, rotate=angle, scale=scale)


def _draw(tile: int, x: float, y: float, scale: float = 1) -> None:
    sheet = picture.load("art/badges.png")
    pyxel.blt(x, y, sheet, tile * WIDTH, 0, WIDTH, HEIGHT, CLEAR, scale=scale)
