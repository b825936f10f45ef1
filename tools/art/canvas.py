"""Pillow images whose pixels are the game's palette indices."""

from pathlib import Path

from PIL import Image

from deckhand.gfx import palette, png, quantize


def blank(width: int, height: int, colour: int = palette.CLEAR) -> Image.Image:
    image = Image.new("P", (width, height), colour)
    image.putpalette(b"".join(map(bytes, palette.CHANNELS)))
    return image


def save(image: Image.Image, path: Path) -> None:
    """Write the kind of PNG that the game loads fastest. A "P" image holds our own indices."""
    if image.mode == "P":
        pixels = image.tobytes()
    else:
        pixels = bytes(map(quantize.match, *(b.tobytes() for b in image.convert("RGBA").split())))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(png.encode(image.width, image.height, pixels))
