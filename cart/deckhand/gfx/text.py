"""Text in four sizes: measuring, wrapping and drawing it."""

import os
from functools import cached_property, lru_cache

import pyxel

from deckhand.gfx.palette import BLACK, CLEAR, GOLD, INK
from deckhand.gfx.scaling import draw_scaled
from deckhand.manifest import RESOURCES
from deckhand.words import composed

STAND_IN = "▯"
# A voicing mark with no kana to join stands alone.
_ALIKE = str.maketrans("\u3099\u309a\u00a0\u202f", "゛゜  ")
_NEVER_FIRST = "ーぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮゝゞヽヾ・、。」"
_AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


class Font:
    """`y` is the top of a line that is `height` pixels tall."""

    def __init__(self, name: str, height: int) -> None:
        self.name = name
        self.height = height
        # Most text is the same from frame to frame, and is measured many times in each.
        self.drawable = lru_cache(maxsize=256)(self._drawable)
        self.width = lru_cache(maxsize=256)(self._width)

    @cached_property
    def face(self) -> pyxel.Font:
        path = str(RESOURCES / "fonts" / f"{self.name}.bdf")
        try:
            return pyxel.Font(path)
        except UnicodeEncodeError:  # installed under a folder whose name is not UTF-8
            return pyxel.Font(os.path.relpath(path))

    def _drawable(self, text: str) -> str:
        """Pyxel drops a missing glyph without a trace; this puts a stand-in there."""
        if text.isascii():
            return text
        chars = composed(text).translate(_ALIKE)
        return "".join(c if c == "\n" or self.face.text_width(c) else STAND_IN for c in chars)

    def _width(self, text: str) -> int:
        return self.face.text_width(self.drawable(text))

    def draw(
        self, x: float, y: float, text: str, colour: int = INK, shadow: int | None = None
    ) -> None:
        text = self.drawable(text)
        if shadow is not None:
            pyxel.text(x, y + 1, text, shadow, self.face)
        pyxel.text(x, y, text, colour, self.face)

    def centre(
        self, x: float, y: float, text: str, colour: int = INK, shadow: int | None = None
    ) -> None:
        self.draw(x - self.width(text) // 2, y, text, colour, shadow)

    def right(
        self, x: float, y: float, text: str, colour: int = INK, shadow: int | None = None
    ) -> None:
        self.draw(x - self.width(text), y, text, colour, shadow)

    def squeeze(
        self, x: float, y: float, text: str, width: int, colour: int = INK, centred: bool = False
    ) -> None:
        """Draw within `width`: in a smaller font if need be, and cut short as a last resort."""
        font = font_to_fit(text, width, FONTS[FONTS.index(self) :: -1])
        draw = font.centre if centred else font.draw
        draw(x, y + self.height // 2 - font.height // 2, font.fit(text, width), colour)

    def fit(self, text: str, width: int) -> str:
        """The text, cut short with an ellipsis if it is wider than `width`."""
        if self.width(text) <= width:
            return text
        text = composed(text)
        while text and self.width(text + "…") > width:
            text = text[:-1]
        return text.rstrip() + "…"

    def wrap(self, text: str, width: int) -> tuple[str, ...]:
        """Lines no wider than `width`. A newline always breaks."""
        return _wrap(self, text, width)

    def paragraph(self, x: float, y: float, text: str, width: int, colour: int = INK) -> int:
        """Draw wrapped text, and return its height."""
        lines = self.wrap(text, width)
        for row, line in enumerate(lines):
            self.draw(x, y + row * self.height, line, colour)
        return len(lines) * self.height


SMALL = Font("small", 8)
BODY = Font("body", 12)
BOLD = Font("bold", 13)
LARGE = Font("large", 15)
FONTS = (SMALL, BODY, BOLD, LARGE)


def can_draw(char: str) -> bool:
    """Whether every font has a glyph for it."""
    # They all have the same characters, so only one need be loaded.
    return char.isprintable() and (char == STAND_IN or STAND_IN not in BODY.drawable(char))


def font_to_fit(text: str, width: int, fonts: tuple[Font, ...] = (BOLD, BODY)) -> Font:
    """The first in which the text is no wider than `width`, or else the smallest of all."""
    return next((font for font in fonts if font.width(text) <= width), SMALL)


@lru_cache(maxsize=64)
def _wrap(font: Font, text: str, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in composed(text).split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and font.width(f"{line} {word}") > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and font.width(line) > width:  # one long word, such as a path
                cut = next(n for n in range(1, len(line)) if font.width(line[: n + 1]) > width)
                cut = next((n for n in range(cut, 0, -1) if line[n] not in _NEVER_FIRST), cut)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def headline(x: float, y: float, text: str, ramp: tuple[int, ...] = GOLD, scale: float = 1) -> None:
    """Big outlined lettering, shaded with `ramp` and centred on (x, y)."""
    image = _lettering(text, ramp)
    w, h = image.width, image.height
    draw_scaled(image, (0, 0, w, h), x - w // 2, y - h // 2, scale)


@lru_cache(maxsize=24)
def _lettering(text: str, ramp: tuple[int, ...]) -> pyxel.Image:
    text = LARGE.drawable(text)
    image = pyxel.Image(LARGE.width(text) + 2, LARGE.height + 3)
    image.cls(CLEAR)
    for dx, dy in _AROUND:
        image.text(1 + dx, 2 + dy, text, BLACK, LARGE.face)
        image.text(1 + dx, 1 + dy, text, BLACK, LARGE.face)
    image.text(1, 2, text, ramp[1], LARGE.face)
    for top, colour in ((0, ramp[-1]), (6, ramp[-2]), (11, ramp[-3])):
        image.clip(0, top, image.width, image.height)
        image.text(1, 1, text, colour, LARGE.face)
    image.clip()
    return image
