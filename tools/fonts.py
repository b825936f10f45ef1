"""Cut the cart's proportional fonts from the public-domain misc-fixed family.

Needs Debian's `xfonts-base` and `pcf2bdf`. Run `python -m tools.fonts`.
"""

import re
import subprocess
from pathlib import Path

from deckhand.manifest import RESOURCES

SOURCE_FOLDER = Path("/usr/share/fonts/X11/misc")
ASCII = {*range(0x20, 0x7F)}
LATIN = ASCII | {*range(0xA1, 0x180)} | {*map(ord, "–—‘’“”„…•€←↑→↓♠♣♥♦★✕○□△▯")}
GREEK_AND_CYRILLIC = {*range(0x386, 0x3CF), *range(0x400, 0x460)}

# name: (source, width of a space, characters)
FONTS = {
    "small": ("5x8", 3, LATIN),
    "body": ("6x12", 4, LATIN | GREEK_AND_CYRILLIC),
    "bold": ("7x13B", 4, LATIN | GREEK_AND_CYRILLIC),
    "large": ("9x15B", 5, LATIN),
}
GLYPH = re.compile(r"ENCODING (\d+)\n.*?BBX (\d+) (\d+) \S+ (\S+)\nBITMAP\n(.*?)ENDCHAR", re.DOTALL)


def trim(glyph: re.Match[str], space: int) -> str:
    """The glyph without its blank columns. Digits keep one width, so that counters stay still."""
    code, cell, height, descent = (int(field) for field in glyph.groups()[:4])
    bits = len(glyph[5].split()[0]) * 4
    rows = [int(row, 16) for row in glyph[5].split()]
    inked = [x for x in range(cell) if any(row >> (bits - 1 - x) & 1 for row in rows)]
    if not inked:
        left, advance = 0, space
    elif chr(code).isdecimal():
        left, advance = 0, cell
    else:
        left, advance = inked[0], inked[-1] - inked[0] + 2
    bitmap = "\n".join(f"{row << left:0{bits // 4}X}" for row in rows)
    return (
        f"STARTCHAR U+{code:04X}\nENCODING {code}\nDWIDTH {advance} 0\n"
        f"BBX {cell} {height} 0 {descent}\nBITMAP\n{bitmap}\nENDCHAR\n"
    )


def main() -> None:
    for name, (source, space, wanted) in FONTS.items():
        bdf = subprocess.check_output(["pcf2bdf", SOURCE_FOLDER / f"{source}.pcf.gz"], text=True)
        box = next(line for line in bdf.splitlines() if line.startswith("FONTBOUNDINGBOX"))
        glyphs = [trim(glyph, space) for glyph in GLYPH.finditer(bdf) if int(glyph[1]) in wanted]
        header = f"STARTFONT 2.1\nFONT deckhand-{name}\n{box}\nCHARS {len(glyphs)}\n"
        (RESOURCES / "fonts" / f"{name}.bdf").write_text(header + "".join(glyphs) + "ENDFONT\n")


if __name__ == "__main__":
    main()
