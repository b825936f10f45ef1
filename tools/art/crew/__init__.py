"""crew.png: a column for each of the Second Helping's company, a row for each mood."""

from deckhand.gfx import palette as p
from tools.art.crew import hands, officers, players
from tools.art.paint.easel import Easel
from tools.art.paint.faces import Mood
from tools.art.paint.shapes import outline

SIZE = 64
MOODS: tuple[Mood, ...] = ("calm", "talking", "happy", "upset")
CREW = (
    players.wick,
    players.marlo,
    players.bilge,
    officers.dunnage,
    hands.skillet,
    hands.fathom,
    hands.tappet,
    officers.quill,
    officers.halyard,
)


def draw_all() -> None:
    sheet = Easel(SIZE * len(CREW), SIZE * len(MOODS))
    for column, character in enumerate(CREW):
        for row, mood in enumerate(MOODS):
            portrait = Easel(SIZE, SIZE)
            character(portrait, mood)
            _darken_edge(portrait)
            sheet.paste(portrait, column * SIZE, row * SIZE)
    sheet.save("art/crew.png")


def _darken_edge(portrait: Easel) -> None:
    """White hair and linen have soft outlines, which would be lost against a cloud."""
    for pixel in outline(outline(portrait.painted)) & portrait.painted:
        if portrait.pixels[pixel] in (*p.GREY[3:6], *p.PAPER[:2]):
            portrait.pixels[pixel] = p.GREY[2]
