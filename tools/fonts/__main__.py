"""Says where each font's glyphs come from, and writes the fonts."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property

from deckhand.manifest import RESOURCES
from tools.fonts import accents, bdf, drawn, sources
from tools.fonts.ink import Ink
from tools.fonts.repertoire import CHARACTERS, CYRILLIC, KANA, SYMBOLS, VIETNAMESE


@dataclass(frozen=True)
class Cut:
    """A glyph is the first of: our own, the source's, a composed one, the spare font's."""

    name: str
    source: str
    spare: str
    kana: dict[str, Ink]
    own: dict[str, Ink]
    marks: dict[str, list[str]]
    ascent: int
    descent: int
    space: int
    overhang: int = 0

    @property
    def is_bold(self) -> bool:
        return self.source.endswith("B")

    @cached_property
    def _ready(self) -> dict[str, Ink]:
        inks = sources.misc_fixed(self.source)
        inks = {char: ink for char, ink in inks.items() if _is_sound(char, inks)}
        return inks | {char: self._weighted(ink) for char, ink in self.kana.items()} | self.own

    @cached_property
    def _spare(self) -> dict[str, Ink]:
        return sources.misc_fixed(self.spare)

    def _weighted(self, ink: Ink) -> Ink:
        return ink.bold() if self.is_bold else ink

    def ink(self, char: str) -> Ink:
        composer = accents.Composer(self.ink, self.marks, self.ascent, self.descent)
        char = drawn.TWINS.get(char, char)
        if char in self._ready:
            return self._ready[char]
        if composer.knows(char):
            return composer.compose(char)
        return self._spare[char] if char in SYMBOLS else self._weighted(self._spare[char])

    def glyph(self, char: str) -> bdf.Glyph:
        """Without its blank columns. Digits keep one width, so that counters stay still."""
        ink = _square_dots(self.ink(char)) if char in ".:" else self.ink(char)
        if not ink.dots:
            return bdf.Glyph(ink, self.space)
        if char.isdecimal():
            return bdf.Glyph(ink, sources.cell_width(self.source))
        ink = ink.moved(-ink.left, 0)
        if char in KANA and ink.width < self.space:  # a dot or a bracket needs air
            return bdf.Glyph(ink.moved(1, 0), ink.width + 3)
        if char in VIETNAMESE and char.islower():  # a tone beside a hat must not split the word
            letter = ink.up_to(self.ink("x").top)
            return bdf.Glyph(ink, max(letter.right + 2, ink.width - self.overhang))
        return bdf.Glyph(ink, ink.width + 1)

    def pad_symbol(self, char: str) -> bdf.Glyph:
        ink = drawn.PAD_SYMBOLS[char]
        if self.is_bold:
            ink = (ink | ink.moved(1, 0)).moved(0, 1)
        return bdf.Glyph(ink, ink.width + 2)

    def as_bdf(self) -> str:
        glyphs = {char: self.glyph(char) for char in CHARACTERS}
        glyphs |= {char: self.pad_symbol(char) for char in drawn.PAD_SYMBOLS}
        return bdf.write(f"deckhand-{self.name}", self.ascent, self.descent, glyphs)


def _is_sound(char: str, inks: dict[str, Ink]) -> bool:
    """The family's Vietnamese is patchy and cramped, and 5x8 leaves out some Cyrillic accents."""
    base = unicodedata.normalize("NFD", char)[0]
    if char in CYRILLIC and base not in (char, "і"):  # ї is no taller than і
        return any(y > inks[base].top for _, y in inks[char].dots)
    return char not in VIETNAMESE


def _square_dots(ink: Ink) -> Ink:
    """Most of these fonts draw a dot as a small cross, which reads as a plus or a comma."""
    dots = set(ink.dots)
    for y in range(ink.bottom + 1, ink.top):
        above, middle, below = (ink.row(y + step) for step in (1, 0, -1))
        if above and above == below and middle > above:
            columns = above | {min(above) - 1} if len(above) == 1 else above
            dots = {dot for dot in dots if abs(dot[1] - y) > 1}
            dots |= {(x, y + step) for x in columns for step in (0, 1)}
    return Ink(frozenset(dots))


def main() -> None:
    eight, ten, twelve = sources.misaki(), *map(sources.m_plus, ("mplus_j10r", "mplus_j12r"))
    cuts = [
        Cut("small", "5x8", "5x7", eight, drawn.SMALL, accents.TINY, 7, 1, space=3, overhang=1),
        Cut("body", "6x12", "6x13", ten, drawn.BODY, accents.THIN, 10, 2, space=4),
        Cut("bold", "7x13B", "7x13", ten, drawn.BOLD, accents.THICK, 11, 2, space=4),
        Cut("large", "9x15B", "9x15", twelve, drawn.LARGE, accents.THICK, 12, 3, space=5),
    ]
    for cut in cuts:
        (RESOURCES / "fonts" / f"{cut.name}.bdf").write_bytes(cut.as_bdf().encode())


if __name__ == "__main__":
    main()
