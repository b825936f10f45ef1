"""Reading and writing BDF, the bitmap font format that Pyxel loads."""

import re
from typing import NamedTuple

from tools.fonts.ink import Ink

_GLYPH = re.compile(
    r"ENCODING (\d+)\n.*?DWIDTH (\d+) 0\nBBX \d+ \d+ (\S+) (\S+)\nBITMAP\n(.*?)ENDCHAR", re.DOTALL
)
_DOTS = str.maketrans("01", ".#")


class Glyph(NamedTuple):
    ink: Ink
    advance: int


def read(text: str) -> dict[int, Glyph]:
    return {
        int(code): Glyph(_ink(rows.split()).moved(int(left), int(bottom)), int(advance))
        for code, advance, left, bottom, rows in _GLYPH.findall(text)
    }


def _ink(rows: list[str]) -> Ink:
    return Ink.drawn(" ".join(f"{int(row, 16):0{len(row) * 4}b}" for row in rows).translate(_DOTS))


def write(name: str, ascent: int, descent: int, glyphs: dict[str, Glyph]) -> str:
    width = max(glyph.advance for glyph in glyphs.values())
    head = ["STARTFONT 2.1", f"FONT {name}"]
    head += [f"FONTBOUNDINGBOX {width} {ascent + descent} 0 {-descent}", f"CHARS {len(glyphs)}"]
    body = [line for char in sorted(glyphs) for line in _lines(char, glyphs[char])]
    return "\n".join([*head, *body, "ENDFONT\n"])


def _lines(char: str, glyph: Glyph) -> list[str]:
    ink, box, rows = glyph.ink, "0 0 0 0", []
    if ink.dots:
        box = f"{ink.right + 1} {ink.height} 0 {ink.bottom}"
        bits = (ink.right // 8 + 1) * 8
        for y in range(ink.top, ink.bottom - 1, -1):
            rows.append(f"{sum(1 << bits - 1 - x for x in ink.row(y)):0{bits // 4}X}")
    head = [f"STARTCHAR U+{ord(char):04X}", f"ENCODING {ord(char)}", f"DWIDTH {glyph.advance} 0"]
    return [*head, f"BBX {box}", "BITMAP", *rows, "ENDCHAR"]
