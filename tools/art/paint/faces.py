"""Eyes, brows and mouths that act a mood, in each character's own proportions."""

from dataclasses import dataclass
from typing import Literal

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel, shade
from tools.art.paint.shapes import Shape, box, curve, moved, outline, paired, repeated, rounded

Mood = Literal["calm", "happy", "shocked", "sad", "tipsy", "drunk", "talking", "upset"]

LASH = p.WINE[0]

# How far a brow's outer end, middle and inner end drop.
_BROWS: dict[Mood, tuple[int, int, int]] = {
    "calm": (1, 0, 0),
    "talking": (0, -1, -1),
    "happy": (0, -1, 0),
    "shocked": (-1, -2, -2),
    "sad": (2, 1, -1),
    "tipsy": (1, 0, -1),
    "drunk": (2, 1, 0),
    "upset": (-1, 1, 3),
}

_SMALL_MOUTHS: dict[Mood, str] = {
    "calm": "...... k....k .kkkk.",
    "talking": ".kkkk. .kddk. .kttk. ..kk..",
    "happy": "kkkkkkkk kwwwwwwk .kddddk. .kdttdk. ..kkkk..",
    "shocked": "..kk.. .kddk. .kddk. .kttk. ..kk..",
    "sad": "...... ..kk.. .k..k. k....k",
    "tipsy": ".......k k....kk. .kkkkwk. ....kk..",
    "drunk": "kk...... .kkkkkkk .kdddddk ..kttdk. ...kkk..",
    "upset": ".kkkk. kwwwwk kkkkkk",
}
_LARGE_MOUTHS: dict[Mood, str] = {
    "calm": "k......k kk....kk ..kkkk..",
    "talking": ".kkkkkk. .kwwwwk. .kddddk. .kdttdk. ..kkkk..",
    "happy": "kkkkkkkkkk kwwwwwwwwk kddddddddk .kddtttdk. ..kttttk.. ...kkkk...",
    "upset": "...kkkk... ..kwwwwk.. .kddddddk. .kdttttdk. .kkkkkkkk.",
}
_SWIRL = ".kkkk. kwwwwk kwkkwk kwkwwk kwwkk. .kww.."
_MOUTH_COLOURS = {"k": p.WINE[1], "d": p.RED[1], "t": p.RED[4], "r": p.RED[3], "w": p.WHITE}


@dataclass(frozen=True)
class Eyes:
    """A pair of eyes, either side of the column `x`, with their tops at `y`."""

    x: int
    y: int
    width: int = 4
    height: int = 4
    spread: int = 2  # from `x` to each inner corner
    iris: int = p.WOOD[2]
    lid: int = 0  # rows that the lids cover at rest
    lashes: bool = False
    brow: int | None = None  # its colour
    brow_weight: int = 1

    @property
    def is_huge(self) -> bool:
        """A cyclops's eye is round, and has no cheek below it."""
        return self.width >= 8

    def draw(self, easel: Easel, mood: Mood) -> None:
        self.draw_one(easel, mood, self.x - self.spread - self.width, outward=-1)
        self.draw_one(easel, mood, self.x + self.spread, outward=1)

    def draw_one(self, easel: Easel, mood: Mood, left: int, outward: int) -> None:
        if mood == "happy" or (mood, outward) == ("tipsy", 1):
            self._shut(easel, left)
        elif mood == "shocked":
            self._stare(easel, left)
        elif mood == "drunk":
            x, y = left + self.width // 2 - 3 + (outward > 0), self.y + self.height // 2 - 3
            easel.stamp(_SWIRL, x, y, {"k": LASH, "w": p.WHITE})
        else:
            self._open(easel, mood, left, outward)
        if self.brow is not None:
            easel.fill(self._brow(mood, left, outward), self.brow)
        if mood == "sad" and outward < 0:
            tear = {"b": p.BLUE[3], "w": p.WHITE, "d": p.BLUE[2]}
            easel.stamp(".bb .b. wb. bd.", left - 1, self.y + self.height, tear)
        if mood in ("tipsy", "drunk") and not self.is_huge:
            flush = rounded(left + outward, self.y + self.height + 1, self.width + 1, 3)
            easel.fill(flush & easel.painted, p.RED[4])

    def _shut(self, easel: Easel, left: int) -> None:
        y = self.y + self.height // 2 - 1
        arch = box(left, y, self.width, 1) | paired(
            box(left - 1, y + 1, 1, 1), left + self.width / 2
        )
        if self.width > 4:
            arch = curve(
                f"{left - 1},{y + 2} {left + self.width / 2 - 0.5},{y} {left + self.width},{y + 2}"
            )
            arch = repeated(arch, 2, 0, -1)
        easel.fill(arch, LASH)

    def _stare(self, easel: Easel, left: int) -> None:
        white = rounded(left, self.y - 1, self.width, self.height + 2, max(1, self.width // 2 - 1))
        easel.inked(white, p.WHITE, LASH)
        size = 2 - self.width % 2
        easel.fill(
            box(left + (self.width - size) // 2, self.y + self.height // 2 - 1, size, 2), LASH
        )

    def _open(self, easel: Easel, mood: Mood, left: int, outward: int) -> None:
        bottom = self.y + self.height
        socket = box(left, self.y, self.width, self.height)
        white = {(x, y) for x, y in socket if y >= self.y + self._lid(mood, x - left, outward)}
        if self.width > 4:
            white &= rounded(left, self.y, self.width, self.height, 4 if self.is_huge else 1)
        easel.tint(socket - white, -1)
        easel.fill(white, p.WHITE)
        size = max(2, round(self.width * 0.6))
        at = left + (self.width - size + (outward < 0)) // 2
        iris = box(at, self.y, size, self.height) & white
        easel.fill(iris, LASH)
        easel.fill(iris & box(at, bottom - 1 - self.height // 5, size, 3), self.iris)
        if size > 2:
            easel.fill(box(at + 1, bottom - 2, size - 2, 1) & iris, LASH)
        if size > 2 and len(iris) > 3 * size:
            easel.fill({min((x, y + self.height // 6) for x, y in iris if x > at)}, p.WHITE)
        lash = (outline(white) if self.is_huge else moved(white, 0, -1)) - white
        corner = min(lash) if outward < 0 else max(lash)
        lash |= set() if self.is_huge else moved({corner}, outward, 1)
        if self.lashes:
            lash |= moved({corner}, outward, 0) | moved({corner}, 2 * outward, -1)
        easel.fill(lash, LASH)

    def _lid(self, mood: Mood, column: int, outward: int) -> int:
        """How many rows the lid covers in this column."""
        towards_nose = column / (self.width - 1) if outward < 0 else 1 - column / (self.width - 1)
        if mood == "upset":
            return round(towards_nose * self.height * 0.45)
        if mood == "sad":
            return round((1 - towards_nose) * self.height * 0.45)
        if mood == "tipsy":
            return self.height // 2
        return self.lid

    def _brow(self, mood: Mood, left: int, outward: int) -> Shape:
        outer, middle, inner = (self.y - 3 - self.height // 6 + drop for drop in _BROWS[mood])
        first, last = (outer, inner) if outward < 0 else (inner, outer)
        start, end = left - (outward < 0), left + self.width - (outward < 0)
        line = curve(f"{start},{first} {(start + end) / 2},{middle} {end},{last}")
        return repeated(line, self.brow_weight, 0, -1)


def mouth(easel: Easel, mood: Mood, x: int, y: int, large: bool = False) -> None:
    """Centred on the column `x`, with its top at `y`."""
    rows = (_LARGE_MOUTHS if large else _SMALL_MOUTHS)[mood]
    easel.stamp(rows, x - len(rows.split()[0]) // 2, y, _MOUTH_COLOURS)


def nose(easel: Easel, shape: Shape, colour: int, mood: Mood) -> None:
    """A nose that stands out from the face, and reddens with drink."""
    colour = p.RED[4] if mood == "drunk" else colour
    easel.fill(moved(shape, 0, 1) | moved(shape, 1, 0), shade(colour, -2))
    easel.model(shape, colour, depth=1)


def sweat(easel: Easel, x: int, y: int) -> None:
    colours = {"k": p.BLUE[0], "b": p.BLUE[3], "w": p.WHITE}
    easel.stamp("..k.. .kbk. .kbk. kwbbk kwbbk .kkk.", x, y, colours)


def sparkle(easel: Easel, x: int, y: int) -> None:
    easel.stamp("..y.. ..y.. yywyy ..y.. ..y..", x - 2, y - 2, {"y": p.GOLD[4], "w": p.WHITE})
