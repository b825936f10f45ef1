"""Cut the cart's proportional fonts from the public-domain misc-fixed family.

Needs Debian's `xfonts-base` and `pcf2bdf`. Run `python -m tools.fonts`.
"""

import re
import subprocess
from pathlib import Path

from deckhand.manifest import RESOURCES

SOURCE_FOLDER = Path("/usr/share/fonts/X11/misc")
ASCII = {*range(0x20, 0x7F)}
LATIN = ASCII | {*range(0xA1, 0x180)} | {*map(ord, "–—‘’“”„…•€←↑→↓♠♣♥♦★▯")}
GREEK_AND_CYRILLIC = {*range(0x386, 0x3CF), *range(0x400, 0x460)}

# name: (source, width of a space, characters)
FONTS = {
    "small": ("5x8", 3, LATIN),
    "body": ("6x12", 4, LATIN | GREEK_AND_CYRILLIC),
    "bold": ("7x13B", 4, LATIN | GREEK_AND_CYRILLIC),
    "large": ("9x15B", 5, LATIN),
}
# The pad's symbols are drawn here: the family's own are too like letters, or missing.
PAD_SYMBOLS = {
    "✕": "#.....# .#...#. ..#.#.. ...#... ..#.#.. .#...#. #.....#",
    "○": "..###.. .#...#. #.....# #.....# #.....# .#...#. ..###..",
    "□": "####### #.....# #.....# #.....# #.....# #.....# #######",
    "△": "...#... ..#.#.. ..#.#.. .#...#. .#...#. #.....# #######",
}
GLYPH = re.compile(r"ENCODING (\d+)\n.*?BBX (\d+) (\d+) \S+ (\S+)\nBITMAP\n(.*?)ENDCHAR", re.DOTALL)


def trim(glyph: re.Match[str], space: int) -> str:
    """The glyph without its blank columns. Digits keep one width, so that counters stay still."""
    code, cell, height, descent = (int(field) for field in glyph.groups()[:4])
    bits = len(glyph[5].split()[0]) * 4
    rows = [int(row, 16) for row in glyph[5].split()]
    if chr(code) in ".:":
        rows = _square_dots(rows)
    inked = [x for x in range(cell) if any(row >> (bits - 1 - x) & 1 for row in rows)]
    if not inked:
        left, advance = 0, space
    elif chr(code).isdecimal():
        left, advance = 0, cell
    else:
        left, advance = inked[0], inked[-1] - inked[0] + 2
    bitmap = [f"{row << left:0{bits // 4}X}" for row in rows]
    return _written(code, advance, f"{cell} {height} 0 {descent}", bitmap)


def _square_dots(rows: list[int]) -> list[int]:
    """Most of these fonts draw a dot as a small cross, which reads as a plus or a comma."""
    squared = list(rows)
    for at in range(1, len(rows) - 1):
        above, middle, below = rows[at - 1 : at + 2]
        if above == below != 0 and middle > above:
            dot = above | above << 1 if above.bit_count() == 1 else above
            squared[at - 1 : at + 2] = [dot, dot, 0]
    return squared


def pad_symbol(char: str, bold: bool) -> str:
    drawn = PAD_SYMBOLS[char].replace("#", "1").replace(".", "0")
    rows = [int(row, 2) << 1 for row in drawn.split()]
    bitmap = [f"{row | row >> bold:02X}" for row in rows]
    return _written(ord(char), 9 + bold, f"8 {len(rows)} 0 {int(bold)}", bitmap)


def _written(code: int, advance: int, box: str, rows: list[str]) -> str:
    head = [f"STARTCHAR U+{code:04X}", f"ENCODING {code}", f"DWIDTH {advance} 0", f"BBX {box}"]
    return "\n".join([*head, "BITMAP", *rows, "ENDCHAR\n"])


def main() -> None:
    for name, (source, space, wanted) in FONTS.items():
        bdf = subprocess.check_output(["pcf2bdf", SOURCE_FOLDER / f"{source}.pcf.gz"], text=True)
        box = next(line for line in bdf.splitlines() if line.startswith("FONTBOUNDINGBOX"))
        glyphs = [trim(glyph, space) for glyph in GLYPH.finditer(bdf) if int(glyph[1]) in wanted]
        glyphs += [pad_symbol(char, bold=source.endswith("B")) for char in PAD_SYMBOLS]
        header = f"STARTFONT 2.1\nFONT deckhand-{name}\n{box}\nCHARS {len(glyphs)}\n"
        (RESOURCES / "fonts" / f"{name}.bdf").write_text(header + "".join(glyphs) + "ENDFONT\n")


if __name__ == "__main__":
    main()
