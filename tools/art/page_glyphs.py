"""The cart's bold font as a JavaScript module, so that the page letters its panel to match."""

import json
from pathlib import Path

from deckhand.gfx.text import BOLD
from deckhand.manifest import RESOURCES
from tools.art.page import FOLDER
from tools.fonts import bdf

ASCENT = 11


def draw_all(folder: Path = FOLDER) -> None:
    """Each character has its advance, and its rows in hex: all as long, lowest bit leftmost."""
    source = (RESOURCES / "fonts" / f"{BOLD.name}.bdf").read_text("utf-8")
    glyphs = {chr(code): (glyph.advance, _rows(glyph)) for code, glyph in bdf.read(source).items()}
    table = json.dumps(glyphs, separators=(",", ":"), ensure_ascii=False)
    text = f"export const HEIGHT = {BOLD.height};\nexport const GLYPHS = {table};\n"
    (folder / "glyphs.js").write_bytes(text.encode())


def _rows(glyph: bdf.Glyph) -> str:
    rows = [sum(1 << x for x in glyph.ink.row(ASCENT - 1 - row)) for row in range(BOLD.height)]
    digits = len(f"{max(rows):X}")
    return "".join(f"{row:0{digits}X}" for row in rows)
