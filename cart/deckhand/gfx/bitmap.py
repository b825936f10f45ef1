"""A picture as plain bytes: one palette index for each pixel, row by row."""

from typing import NamedTuple


class Bitmap(NamedTuple):
    width: int
    height: int
    pixels: bytes

    def crop(self, x: int, y: int, width: int, height: int) -> "Bitmap":
        starts = range(y * self.width + x, (y + height) * self.width, self.width)
        return Bitmap(width, height, b"".join(self.pixels[at : at + width] for at in starts))

    def recoloured(self, changes: dict[int, int]) -> "Bitmap":
        table = bytes.maketrans(bytes(changes), bytes(changes.values()))
        return self._replace(pixels=self.pixels.translate(table))
