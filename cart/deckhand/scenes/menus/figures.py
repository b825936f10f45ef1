"""The manual's pictures, drawn with the player's own cards and keys."""

import pyxel

from deckhand.cards import parse_card
from deckhand.console import symbols
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, CLEAR, FELT, GREEN, GREY, MIST, RED, WHITE
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.president.titles import Title
from deckhand.scenes.context import Context
from deckhand.scenes.menus.chapters import Example, Page, Row
from deckhand.ui import badges, widgets
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH, Skin

AREA = Rect(228, 20, 244, 229)
INSIDE = AREA.inset(6)
EXAMPLE_HEIGHT = 72
ROW_HEIGHT = 36
CARD_STEP = 14
GAP = 5
ARROW_WIDTH = 16
FACE_SIZE = 42
VERDICT_WIDTH = 24
ICON_COLUMN = 46


def draw(ctx: Context, page: Page) -> None:
    widgets.panel(AREA, FELT[2], FELT[4])
    top = AREA.centre_y - height(page) // 2
    for index, example in enumerate(page.examples):
        draw_example(ctx, example, top + index * EXAMPLE_HEIGHT)
    for index, row in enumerate(page.rows):
        area = Rect(INSIDE.x, top + index * ROW_HEIGHT + 1, INSIDE.width, ROW_HEIGHT - 3)
        _draw_row(ctx, row, area)


def height(page: Page) -> int:
    return len(page.examples) * EXAMPLE_HEIGHT + len(page.rows) * ROW_HEIGHT


def example_width(example: Example) -> int:
    verdict = 0 if example.legal is None else VERDICT_WIDTH + GAP
    return sum(_group_width(group) + GAP for group in example.groups) - GAP + verdict


def draw_card(skin: Skin, name: str, x: int, y: int) -> None:
    if name == "back":
        skin.draw_back(x, y)
    else:
        skin.draw_card(parse_card(name), x, y)


def _group_width(group: str) -> int:
    if group == "to":
        return ARROW_WIDTH
    if group.startswith("face"):
        return FACE_SIZE
    return CARD_WIDTH + CARD_STEP * group.count(" ")


def draw_example(ctx: Context, example: Example, top: int) -> None:
    BODY.centre(AREA.centre_x, top + 3, example.says, shadow=FELT[0])
    x, y = AREA.centre_x - example_width(example) // 2, top + 17
    middle = y + CARD_HEIGHT // 2
    for group in example.groups:
        match group.split():
            case ["to"]:
                pyxel.rect(x + 2, middle - 1, 8, 3, ACCENT)
                widgets.arrow(x + ARROW_WIDTH - 2, middle, 1, 0, size=5)
            case ["face", character, mood]:
                pyxel.rect(x, y + 4, FACE_SIZE, FACE_SIZE, BLACK)
                ctx.skin.draw_avatar(int(character), mood, x + 1, y + 5)
            case cards:
                for index, name in enumerate(cards):
                    draw_card(ctx.skin, name, x + index * CARD_STEP, y)
        x += _group_width(group) + GAP
    if example.legal is not None:
        _draw_verdict(example.legal, x + VERDICT_WIDTH // 2, middle)


def _draw_verdict(legal: bool, x: int, y: int) -> None:
    pyxel.circ(x, y, 10, BLACK)
    pyxel.circ(x, y, 9, GREEN[2] if legal else RED[2])
    strokes = ((-5, 0, -2, 3), (-2, 3, 4, -3)) if legal else ((-4, -3, 3, 4), (-4, 4, 3, -3))
    for x1, y1, x2, y2 in strokes:
        for dx, dy in ((0, 0), (1, 0), (0, -1), (1, -1)):
            pyxel.line(x + x1 + dx, y + y1 + dy, x + x2 + dx, y + y2 + dy, WHITE)


def _draw_row(ctx: Context, row: Row, area: Rect) -> None:
    widgets.rounded(area, FELT[1])
    x, y = area.x + ICON_COLUMN // 2, area.centre_y
    kind, _, name = row.icon.partition(" ")
    if kind == "badge":
        badges.draw_title(Title[name.upper().replace(" ", "_")], x - 8, y - 6, scale=2)
    elif kind == "status":
        ctx.skin.draw_status(name, x - 6, y - 6)
    elif kind == "arrow":
        widgets.arrow(x, y - 7, 0, -1, GREEN[3], size=7)
        pyxel.rect(x - 2, y, 5, 7, GREEN[3])
    else:
        _draw_buttons(ctx, name.upper().split(), area)
    BOLD.draw(area.x + ICON_COLUMN, area.y + 3, row.term, ACCENT)
    BODY.draw(area.x + ICON_COLUMN, area.y + 17, row.meaning, MIST)


def _draw_buttons(ctx: Context, names: list[str], area: Rect) -> None:
    """The pad's marks on the left and, for a player at the keyboard, their keys on the right."""
    labels, keys = ctx.profile.bindings.key_labels(typing=False), []
    for index, name in enumerate(names):
        x = area.x + ICON_COLUMN // 2 + 17 * index - 17 * (len(names) - 1) // 2
        button = Button.__members__.get(name)
        if button and symbols.has_symbol(button):
            pyxel.circ(x, area.centre_y, 8, BLACK)
            size, mark = symbols.SIZE, symbols.symbol(button)
            pyxel.blt(x - size // 2, area.centre_y - size // 2, mark, 0, 0, size, size, CLEAR)
        else:
            widgets.tag(x, area.centre_y - 5, name, BLACK, GREY[7], SMALL)
        keys.append(labels[button])
    if ctx.input.on_keyboard:
        SMALL.right(area.right - 6, area.y + 6, "key " + " ".join(keys), GREY[7])
