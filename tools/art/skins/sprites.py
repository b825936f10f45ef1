"""Reads the sprites in the text files beside this one, where each character is a pixel.

`[name]` starts a sprite. In `[name mirrored]` each row is the left half and the middle pixel.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from PIL import Image

from deckhand.gfx import palette as p
from tools.art.canvas import blank

# Mostly, a capital is the darker shade of its letter.
LEGEND = {
    ".": p.CLEAR,
    "k": p.GREY[1],
    "w": p.WHITE,
    "m": p.GREY[7],
    "M": p.GREY[5],
    "d": p.GREY[3],
    "s": p.SKIN[6],
    "S": p.SKIN[4],
    "p": p.RED[4],
    "x": p.RED[3],
    "r": p.RED[2],
    "R": p.RED[1],
    "y": p.GOLD[3],
    "Y": p.GOLD[2],
    "l": p.GOLD[4],
    "O": p.GOLD[1],
    "o": p.ORANGE[2],
    "b": p.BLUE[2],
    "B": p.NAVY[3],
    "i": p.BLUE[4],
    "n": p.NAVY[2],
    "L": p.GREEN[4],
    "g": p.GREEN[3],
    "G": p.GREEN[1],
    "t": p.TEAL[3],
    "T": p.TEAL[2],
    "v": p.PURPLE[3],
    "V": p.PURPLE[1],
    "f": p.PINK[3],
    "F": p.PINK[2],
    "u": p.WOOD[4],
    "U": p.WOOD[2],
}


def sprite(sheet: str, name: str, colours: Mapping[str, int] | None = None) -> Image.Image:
    """`colours` adds to the legend, so that one drawing can dress for each suit."""
    legend = {**LEGEND, **(colours or {})}
    rows = _read(sheet)[name]
    image = blank(max(map(len, rows)), len(rows))
    image.frombytes(bytes(legend[pixel] for row in rows for pixel in row.ljust(image.width, ".")))
    return image


def glyph(name: str, colour: int, shade: int | None = None) -> Image.Image:
    """A rank or a pip in one ink. Its `+` pixels may take a second."""
    return sprite("glyphs", name, {"#": colour, "+": colour if shade is None else shade})


def stamp(target: Image.Image, image: Image.Image, x: int, y: int) -> None:
    target.paste(image, (x, y), silhouette(image))


def stamp_centred(target: Image.Image, image: Image.Image, x: int, y: int) -> None:
    stamp(target, image, x - image.width // 2, y - image.height // 2)


def silhouette(image: Image.Image) -> Image.Image:
    return Image.frombytes("L", image.size, image.tobytes()).point(lambda at: 255 * (at != p.CLEAR))


def outlined(image: Image.Image, colour: int) -> Image.Image:
    """One pixel larger all round."""
    result = blank(image.width + 2, image.height + 2)
    for corner in ((0, 1), (2, 1), (1, 0), (1, 2)):
        result.paste(colour, corner, silhouette(image))
    stamp(result, image, 1, 1)
    return result


@cache
def _read(sheet: str) -> dict[str, list[str]]:
    sprites = {}
    text = Path(__file__).with_name(f"{sheet}.txt").read_text(encoding="utf-8")
    for block in text.split("[")[1:]:
        title, body = block.split("]")
        rows = body.split()
        if title.endswith(" mirrored"):
            rows = [row + row[-2::-1] for row in rows]
        sprites[title.removesuffix(" mirrored")] = rows
    return sprites
