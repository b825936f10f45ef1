"""Large cards, made from any skin's own. A pixel is copied once or doubled, so all stay crisp."""

from collections import Counter
from itertools import groupby
from operator import itemgetter

from deckhand.gfx.bitmap import Bitmap
from deckhand.gfx.palette import CLEAR, WHITE
from deckhand.ui.skin.layout import CARD_HEIGHT, CARD_WIDTH, INDEX_BOX, INDEX_SIZE

LARGE_WIDTH, LARGE_HEIGHT = 50, 66
_WIDER, _TALLER = LARGE_WIDTH - CARD_WIDTH, LARGE_HEIGHT - CARD_HEIGHT
_FACE_EDGE, _BACK_EDGE = 2, 3
_GROUND_STEP = 6

Rows = list[bytearray]


def large_face(face: Bitmap, plain: Bitmap) -> Bitmap:
    """The index at twice its size, and beside it the picture as it was painted.

    `plain` is a low card of the same suit, which shows the ground and edge with no figure on them.
    """
    inks = Counter(face.crop(*INDEX_BOX).pixels)
    paper = next((colour for colour, _ in inks.most_common() if colour != CLEAR), WHITE)
    picture = _inside(face, _FACE_EDGE)
    index = _doubled(_lift_index(picture, paper))
    inside = _spread(_widened(picture, _inside(plain, _FACE_EDGE), paper), paper)
    for row, marks in zip(inside, index, strict=False):
        for x, colour in enumerate(marks):
            if colour != paper:
                row[x] = colour
    top = face.width + INDEX_SIZE[0]  # as much of the edge as no figure reaches
    return _framed(inside, plain if plain.pixels[:top] == face.pixels[:top] else face, _FACE_EDGE)


def large_back(back: Bitmap) -> Bitmap:
    """The middle of the design at twice its size."""
    design = _doubled(_inside(back, _BACK_EDGE))
    width, height = LARGE_WIDTH - 2 * _BACK_EDGE, LARGE_HEIGHT - 2 * _BACK_EDGE
    left, top = (len(design[0]) - width) // 2, (len(design) - height) // 2
    return _framed([row[left : left + width] for row in design[top:][:height]], back, _BACK_EDGE)


def _inside(card: Bitmap, edge: int) -> Rows:
    starts = range(edge * card.width, (card.height - edge) * card.width, card.width)
    return [bytearray(card.pixels[at + edge : at + card.width - edge]) for at in starts]


def _doubled(rows: Rows) -> Rows:
    wide = [row * 2 for row in rows]
    for row, twice in zip(rows, wide, strict=True):
        twice[::2] = twice[1::2] = row
    return [row for row in wide for _ in range(2)]


def _lift_index(picture: Rows, paper: int) -> Rows:
    """Take the index off the picture, but leave the tips of a figure that reach into its box."""
    *_, width, height = INDEX_BOX
    if set(picture[height - 2][:width]) == {paper}:
        height -= 1
    index = []
    for row in picture[:height]:
        tip = row[width - 2] == paper != row[width]
        marks = row[: width - tip]
        row[: len(marks)] = bytes([paper]) * len(marks)
        index.append(marks)
    return index


def _widened(picture: Rows, plain: Rows, paper: int) -> Rows:
    """A ground that runs from edge to edge, such as a sea, goes on under the index."""
    rows = [bytearray([paper]) * _WIDER + row for row in picture]
    if paper not in picture[-1] + plain[-1]:
        there_and_back = [*range(_GROUND_STEP), *reversed(range(_GROUND_STEP))] * 2
        ground = itemgetter(*reversed(there_and_back[:_WIDER]))
        for y in range(INDEX_SIZE[1], len(rows)):
            rows[y][:_WIDER] = bytes(ground(plain[y]))
    return rows


def _spread(picture: Rows, paper: int) -> Rows:
    """Share the extra height among the bands of bare paper, so that nothing drawn is stretched."""
    bare = bytearray([paper]) * len(picture[0])
    bands = [list(rows) for _, rows in groupby([bare, *picture], key=bare.__eq__)]
    gaps = [band for band in bands if band[0] == bare]
    each, over = divmod(_TALLER, len(gaps))
    for gap in gaps:
        gap += [bare] * each
    gaps[0] += [bare] * (over - over // 2)
    gaps[-1] += [bare] * (over // 2)
    return [row.copy() for band in bands for row in band][1:]


def _framed(inside: Rows, card: Bitmap, edge: int) -> Bitmap:
    """Each side is read from beside the index: further on, a figure may run into it."""

    def stretched(size: int, extra: int) -> list[int]:
        middle = [2 * edge + 1] * (size + extra - 2 * edge - 2)
        return [*range(edge + 1), *middle, *range(size - edge - 1, size)]

    columns, small = itemgetter(*stretched(CARD_WIDTH, _WIDER)), _inside(card, 0)
    wide = {y: bytes(columns(small[y])) for y in set(stretched(CARD_HEIGHT, 0))}
    rows = [bytearray(wide[y]) for y in stretched(CARD_HEIGHT, _TALLER)]
    for row, middle in zip(rows[edge:-edge], inside, strict=True):
        row[edge:-edge] = middle
    return Bitmap(LARGE_WIDTH, LARGE_HEIGHT, b"".join(rows))
