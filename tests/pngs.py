"""PNGs and skin folders for tests. Pillow writes what it can, and `raw_png` the rest."""

import io
import struct
import zlib

from PIL import Image

from deckhand.console.stick.store import SKINS_FOLDER, MemoryStore
from deckhand.gfx import palette
from deckhand.ui.skin.layout import SIZES


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def raw_png(width, height, rows, depth=8, kind=2, interlace=0, **chunks):
    header = struct.pack(">IIBBBBB", width, height, depth, kind, 0, 0, interlace)
    chunks = {"IHDR": header, **chunks, "IDAT": zlib.compress(rows), "IEND": b""}
    data = b"\x89PNG\r\n\x1a\n"
    for name, body in chunks.items():
        named = name.encode() + body
        data += struct.pack(">I", len(body)) + named + struct.pack(">I", zlib.crc32(named))
    return data


def plain(part, colour, size=None):
    """A part of a skin in one palette colour."""
    return saved(Image.new("RGB", size or SIZES[part], palette.CHANNELS[colour]).quantize())


def stick_with(files):
    return MemoryStore({f"{SKINS_FOLDER}/{path}": data for path, data in files.items()})
