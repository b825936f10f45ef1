"""The fonts that ours are cut from, as Debian installs them."""

import subprocess
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tools.fonts import bdf
from tools.fonts.ink import Ink
from tools.fonts.repertoire import KANA

X11_FOLDER = Path("/usr/share/fonts/X11/misc")
MISAKI = Path("/usr/share/fonts/truetype/misaki/misaki_gothic_2nd.ttf")


@cache
def _x11(name: str) -> dict[int, bdf.Glyph]:
    command = ["pcf2bdf", str(X11_FOLDER / f"{name}.pcf.gz")]
    return bdf.read(subprocess.check_output(command, encoding="latin-1"))


def misc_fixed(name: str) -> dict[str, Ink]:
    return {chr(code): glyph.ink for code, glyph in _x11(name).items()}


def cell_width(name: str) -> int:
    return _x11(name)[ord("0")].advance


def m_plus(name: str) -> dict[str, Ink]:
    glyphs = _x11(name)
    return {char: glyphs[code].ink for char, code in _jis_codes().items()}


def misaki() -> dict[str, Ink]:
    """Its outlines are squares, which fall on whole pixels at this size."""
    font = ImageFont.truetype(MISAKI, 8)
    inks = {}
    for char in _jis_codes():
        cell = Image.new("1", (8, 8))
        ImageDraw.Draw(cell).text((0, 7), char, 1, font, anchor="ls")
        places = ((x, y) for x in range(8) for y in range(8))
        inks[char] = Ink(frozenset((x, 6 - y) for x, y in places if cell.getpixel((x, y))))
    return inks


def _jis_codes() -> dict[str, int]:
    """The kana of JIS X 0208, which is all that the Japanese fonts have."""
    coded = {char: char.encode("euc_jp", "ignore") for char in KANA}
    return {char: int.from_bytes(code) & 0x7F7F for char, code in coded.items() if code}
