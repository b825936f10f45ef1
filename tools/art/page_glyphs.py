"""The cart's bold font as a JavaScript module, so that the page letters its panel to match."""

import json
import re
from pathlib import Path

from deckhand.gfx.text import BOLD
from deckhand.manifest import RESOURCES
from tools.art.page import FOLDER

ASCENT = 11
_GLYPH = re.compile(
    r"ENCODING (\d+)\nDWIDTH (\d+) 0\nBBX \d+ (\d+) 0 (\S+)\nBITMAP\n(.*?)END", re.S
)


def draw_all(folder: Path = FOLDER) -> None:
    """Each character has its advance, and a byte in hex for each row."""
    source = (RESOURCES / "fonts" / f"{BOLD.name}.bdf").read_text("utf-8")
    glyphs = {
        chr(int(code)): (
            int(advance),
            "00" * (ASCENT - int(tall) - int(lift)) + "".join(rows.split()),
        )
        for code, advance, tall, lift, rows in _GLYPH.findall(source)
    }
    table = json.dumps(glyphs, separators=(",", ":"))
    text = f"export const HEIGHT = {BOLD.height};\nexport const GLYPHS = {table};\n"
    (folder / "glyphs.js").write_bytes(text.encode())
