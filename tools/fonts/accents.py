"""Composes the accented letters that a source font lacks, within its line's height."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from tools.fonts.ink import Ink

GRAVE, ACUTE, HAT, TILDE, MACRON, BREVE = "\u0300\u0301\u0302\u0303\u0304\u0306"
DOT, DIAERESIS, HOOK, RING, DOUBLE_ACUTE, CARON = "\u0307\u0308\u0309\u030a\u030b\u030c"
HORN, DOT_BELOW, OGONEK, VOICED = "\u031b\u0323\u0328\u3099"

# Each has its pictures from the tallest to the flattest. Vietnamese sets a tone above a hat,
# or beside it where there is no room. It has no macron, so a flat tilde is still a tilde.
THIN = {
    GRAVE: ["#. .#"],
    ACUTE: [".# #."],
    DOUBLE_ACUTE: [".#..# #..#."],
    TILDE: [".##.# #.##."],
    MACRON: ["#####"],
    HAT: [".#. #.#"],
    BREVE: ["#...# .###."],
    CARON: ["#.# .#."],
    DOT: ["#"],
    DIAERESIS: ["#.#"],
    RING: [".#. #.# .#."],
    HOOK: ["##. ..# .#.", "## .#"],
    HAT + ACUTE: ["....# ...#. .#... #.#..", ".....# .#..#. #.#..."],
    HAT + GRAVE: ["...#. ....# .#... #.#..", "...#. .#..# #.#.."],
    HAT + HOOK: ["...##. .....# .#..#. #.#...", "...##. .#...# #.#.#."],
    HAT + TILDE: [".##.# #..#. ..#.. .#.#.", "##### ..#.. .#.#."],
    BREVE + ACUTE: ["...#. ..#.. #...# .###.", "...#. #.#.# .###."],
    BREVE + GRAVE: [".#... ..#.. #...# .###.", ".#... #.#.# .###."],
    BREVE + HOOK: [".##.. ...#. #.#.# .###.", "..##. #..## .###."],
    BREVE + TILDE: ["##### ..... #...# .###.", "##### #...# .###."],
}
THICK = {
    GRAVE: ["##. .##"],
    ACUTE: [".## ##."],
    DOUBLE_ACUTE: [".##.## ##.##."],
    TILDE: [".##.# #.##."],
    MACRON: ["######"],
    HAT: [".###. ##.##"],
    BREVE: ["##..## .####."],
    CARON: ["##.## .###."],
    DOT: ["##"],
    DIAERESIS: ["##..##"],
    RING: [".##. #..# .##."],
    HOOK: ["###. ..## .##.", "### .##"],
    HAT + ACUTE: [".....## ....##. .###... ##.##..", "......## .###.##. ##.##..."],
    HAT + GRAVE: ["....##. .....## .###... ##.##..", "....##.. .###.##. ##.##..."],
    HAT + HOOK: ["....###. ......## .###.##. ##.##...", ".....### .###...# ##.##.#."],
    HAT + TILDE: [".###.# #..##. ..##.. .#..#.", "###### ..##.. .#..#."],
    BREVE + ACUTE: ["...##. ..##.. #....# .####.", "...##. #.#..# .####."],
    BREVE + GRAVE: [".##... ..##.. #....# .####.", ".##... #..#.# .####."],
    BREVE + HOOK: [".###.. ...##. #.#..# .####.", "..##.. #..#.# .####."],
    BREVE + TILDE: [".###.# #..##. #....# .####.", "###### #....# .####."],
}
TINY = {
    **THIN,
    TILDE: [".#.# #.#."],
    MACRON: ["####"],
    BREVE: ["#..# .##."],
    RING: ["## ##"],
    HOOK: ["## .#"],
    HAT + ACUTE: [".#...# #.#.#."],
    HAT + GRAVE: [".#..#. #.#..#"],
    HAT + HOOK: [".#..## #.#..#"],
    HAT + TILDE: [".#..#.# #.#.##."],
    BREVE + ACUTE: ["#.#..# ###.#."],
    BREVE + GRAVE: ["#.#.#. ###..#"],
    BREVE + HOOK: ["#.#.## ###..#"],
    BREVE + TILDE: ["#.#.#.# ###.##."],
}
SHORTEST_CAPITAL = 5  # an E needs three bars and two gaps


@dataclass(frozen=True)
class Composer:
    plain: Callable[[str], Ink]
    marks: dict[str, list[str]]
    ascent: int
    descent: int

    @property
    def _stroke(self) -> str:
        return self.marks[DOT][0]

    def knows(self, char: str) -> bool:
        marks = unicodedata.normalize("NFD", char)[1:]
        return bool(marks) and set(marks) <= {*self.marks, HORN, DOT_BELOW, OGONEK, VOICED}

    def compose(self, char: str) -> Ink:
        parts = unicodedata.normalize("NFD", char)
        base, marks = parts[0], parts[1:]
        above = "".join(mark for mark in marks if mark in self.marks)
        letter, accent = self.plain("ı" if base == "i" and above else base), Ink()
        if above:
            letter, accent = self._make_room(letter, above, base.isupper())
        ink = letter | accent
        if HORN in marks:
            ink |= self._horn(letter)
        if DOT_BELOW in marks:
            ink |= self._dot_below(letter)
        if OGONEK in marks:
            tail = Ink.drawn("#. .#" if self.descent > 1 else "##")
            ink |= tail.placed(letter.right - 2, -tail.height)
        if VOICED in marks:
            ticks = Ink.drawn(f"{self._stroke}.{self._stroke} " * 2)
            ink |= ticks.placed(letter.right + 2, letter.top - 1)
        return ink

    def _make_room(self, letter: Ink, above: str, capital: bool) -> tuple[Ink, Ink]:
        """The letter, shortened if it must be, and its accent in place."""
        pictures = self._pictures(above)
        roomy = (each for each in pictures if letter.top + 1 + each.height < self.ascent)
        accent = next(roomy, pictures[-1])
        for _ in range(letter.top + 2 + accent.height - self.ascent):
            if capital and letter.top >= SHORTEST_CAPITAL:
                letter = letter.shortened()
        left = letter.left + max(0, letter.width - accent.width + 1) // 2
        bottom = min(letter.top + 2, self.ascent - accent.height)
        return letter, accent.placed(left, bottom)

    def _pictures(self, above: str) -> list[Ink]:
        if above in self.marks:
            return [Ink.drawn(picture) for picture in self.marks[above]]
        lower, upper = (self._pictures(mark)[-1] for mark in above)
        left = (lower.width - upper.width) // 2
        return [lower | upper.placed(left, lower.height + gap) for gap in (1, 0)]

    def _horn(self, letter: Ink) -> Ink:
        return Ink.drawn(f".{self._stroke} ##").placed(letter.right, letter.top)

    def _dot_below(self, letter: Ink) -> Ink:
        """Under the middle, or beside a descender."""
        dot = Ink.drawn(self._stroke)
        dot = dot.placed(letter.left + (letter.width - dot.width) // 2, -min(2, self.descent))
        while letter.bottom < 0 and dot.touches(letter.up_to(-1)):
            dot = dot.moved(1, 0)
        return dot
