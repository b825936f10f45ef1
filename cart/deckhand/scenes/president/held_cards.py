"""The little fan of cards that another player holds up in both hands."""

from functools import lru_cache

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, CLEAR, PAPER, darker
from deckhand.ui import widgets

MOST_HELD = 5  # however many they stand for
WIDTH, HEIGHT = 40, 20


def draw(middle: int, top: int, cards: int, lowered: bool, back: int, complexion: int) -> None:
    """A fan is closed and lowered after a pass."""
    image = _fan(min(cards, 3 + cards // 8, MOST_HELD), lowered, back, complexion)
    pyxel.blt(middle - WIDTH // 2, top, image, 0, 0, WIDTH, HEIGHT, CLEAR)


@lru_cache(maxsize=32)
def _fan(held: int, lowered: bool, back: int, complexion: int) -> pyxel.Image:
    image, step = pyxel.Image(WIDTH, HEIGHT), 1 if lowered else 5
    for offset in (place - (held - 1) / 2 for place in range(held)):
        x, y = round(WIDTH / 2 - 6 + offset * step), 3 if lowered else round(offset**2 / 2)
        card = Rect(x, y, 12, 15)
        widgets.rounded(card, BLACK, image)
        image.rect(*card.inset(1), PAPER[1] if lowered else PAPER[4])
        image.rect(*card.inset(2), darker(back, 0.6) if lowered else back)
        image.rect(x + 5, y + 6, 2, 3, PAPER[3])
    reach = 2 + (held - 1) * step // 2 if held else 9
    for x in (WIDTH // 2 - reach, WIDTH // 2 + reach):
        image.circ(x, 13, 3, darker(complexion, 0.4))
        image.circ(x, 13, 2, complexion)
    return image
