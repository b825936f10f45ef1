"""A glyph's ink, as a set of dots. `y` grows upwards, and 0 is the row on the baseline."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Ink:
    dots: frozenset[tuple[int, int]] = frozenset()

    @staticmethod
    def drawn(picture: str, bottom: int = 0) -> "Ink":
        """From rows such as "#.# .#.", of which the last is at `bottom`."""
        rows = enumerate(reversed(picture.split()), bottom)
        return Ink(frozenset((x, y) for y, row in rows for x, dot in enumerate(row) if dot == "#"))

    @property
    def left(self) -> int:
        return min(x for x, _ in self.dots)

    @property
    def right(self) -> int:
        return max(x for x, _ in self.dots)

    @property
    def bottom(self) -> int:
        return min(y for _, y in self.dots)

    @property
    def top(self) -> int:
        return max(y for _, y in self.dots)

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.top - self.bottom + 1

    def row(self, y: int) -> set[int]:
        return {x for x, at in self.dots if at == y}

    def __or__(self, other: "Ink") -> "Ink":
        return Ink(self.dots | other.dots)

    def moved(self, dx: int, dy: int) -> "Ink":
        return Ink(frozenset((x + dx, y + dy) for x, y in self.dots))

    def placed(self, left: int, bottom: int) -> "Ink":
        return self.moved(left - self.left, bottom - self.bottom)

    def up_to(self, top: int) -> "Ink":
        return Ink(frozenset((x, y) for x, y in self.dots if y <= top))

    def touches(self, other: "Ink") -> bool:
        return any(abs(x - a) <= 1 and abs(y - b) <= 1 for x, y in self.dots for a, b in other.dots)

    def bold(self) -> "Ink":
        """Strokes doubled to the right, except where that would close a gap."""
        more = {(x + 1, y) for x, y in self.dots if (x + 2, y) not in self.dots}
        return Ink(self.dots | more)

    def shortened(self) -> "Ink":
        """A row lower, if one repeats its neighbour. The longest straight stretch gives it up."""

        def stretch(y: int) -> int:
            return next(n for n in range(1, self.top + 3) if self.row(y + n) != self.row(y))

        cut = max(range(self.top), key=stretch)
        if stretch(cut) == 1:
            return self
        return Ink(frozenset((x, y - (y > cut)) for x, y in self.dots if y != cut))
