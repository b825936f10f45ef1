"""The right-hand side of the editor and of a table's rules: one option, in cards and in words."""

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, FAINT, FELT
from deckhand.gfx.text import BODY, BOLD, LARGE
from deckhand.scenes.context import Context
from deckhand.scenes.menus import figures
from deckhand.scenes.rules.glossary import Meaning
from deckhand.ui import widgets

LIST = Rect(8, 26, 212, 216)
EXAMPLE = Rect(228, 20, 244, 82)
WORDS = Rect(228, 108, 244, 104)
TEXT = Rect(WORDS.x + 9, WORDS.y + 22, WORDS.width - 18, WORDS.height - 26)
CODE = Rect(228, 218, 244, 31)


def draw_list_frame() -> None:
    widgets.panel(Rect(LIST.x - 2, 20, LIST.width + 4, 229))


def draw_meaning(ctx: Context, meaning: Meaning, warning: str = "") -> None:
    widgets.panel(EXAMPLE, FELT[2], FELT[4])
    figures.draw_example(ctx, meaning.example, EXAMPLE.y + 4)
    draw_words(WORDS, f"{meaning.option}: {meaning.label}", meaning.text, warning)


def draw_words(area: Rect, title: str, text: str, warning: str = "") -> None:
    widgets.panel(area)
    BOLD.draw(TEXT.x, area.y + 5, title, ACCENT)
    height = BODY.paragraph(TEXT.x, area.y + 22, text, TEXT.width)
    BODY.paragraph(TEXT.x, area.y + 25 + height, warning, TEXT.width, BAD)


def draw_code(code: str) -> None:
    widgets.panel(CODE)
    BODY.draw(TEXT.x, CODE.y + 10, "Rules code", FAINT)
    LARGE.right(CODE.right - 10, CODE.y + 8, code, ACCENT)
