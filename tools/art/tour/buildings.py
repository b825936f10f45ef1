"""Houses and trees at the map's scale. Each stands with the middle of its foot at x, y."""

from deckhand.gfx import palette as p
from tools.art.paint.easel import Easel, shade
from tools.art.paint.shapes import Shape, box, curve, moved, oval, placed, poly, repeated, stroke


def lay(art: Easel, other: Easel, x: int, y: int) -> None:
    """Paste a picture that was drawn about 0,0."""
    art.pixels.update({(x + dx, y + dy): colour for (dx, dy), colour in other.pixels.items()})


def land(art: Easel, top: Shape, turf: int, cliff: int, height: int) -> Shape:
    """Flat ground on a cliff that falls `height` pixels below it."""
    face = art.solid(repeated(top, height + 1, 0, 1), cliff, 2, 0)
    art.tint({(x, y) for x, y in face if (x * 7 + y // 3 * 2) % 11 < 2}, -1)
    art.fill(moved(top, 0, 1), shade(turf, -1))
    art.model(top, turf, 0)
    art.tint({(x, y) for x, y in top if (x // 2 * 7 + y * y * 3) % 19 == 0}, 1)
    return top


def house(
    art: Easel, x: int, y: int, width: int, roof: int, wall: int = p.PAPER[4], height: int = 6
) -> None:
    left, eaves = x - width // 2, y - height
    art.solid(box(left, eaves, width, height), wall, 2, 0, cast=1)
    slope = poly(placed(f"-1.5,0 1,-5 {width - 1},-5 {width + 1.5},0", left, eaves))
    art.solid(slope, roof, 1)
    art.fill(box(left + 1, y - 4, 2, 4), p.WOOD[2])
    for row in range(eaves + 2, y - 2, 4):
        art.fill(repeated(box(left + 5, row, 2, 2), (width - 4) // 4, 4), p.BLUE[1])


def tree(art: Easel, x: int, y: int, radius: float = 4, leaf: int = p.GREEN[2]) -> Shape:
    art.tint(oval(x + 1, y, radius, 1.5), -1)
    art.fill(box(x - 1, y - 4, 2, 4), p.WOOD[2])
    middle = y - 2 - radius
    crown = oval(x, middle - 1, radius * 0.8) | oval(x, middle + 1, radius * 1.2, radius * 0.7)
    art.solid(crown, leaf, 2)
    art.tint({(px, py) for px, py in crown if (px * 3 + py * 5) % 7 == 0 and py < middle}, 1)
    return crown


def palm(art: Easel, x: int, y: int, lean: int) -> None:
    art.solid(stroke(placed(f"0,0 {lean / 3},-6 {lean},-12", x, y), 2), p.WOOD[4], 1, 0)
    fronds: Shape = set()
    for path in ("-4,-1 -7,3", "4,-1 7,3", "-2,-4 -6,-4", "2,-4 6,-4"):
        fronds |= stroke(placed(f"0,0 {path}", x + lean, y - 12), 2.6, 1.4)
    art.solid(fronds, p.GREEN[3], 1, 0)


def fir(art: Easel, x: int, y: int) -> None:
    boughs = art.solid(poly(placed("0,-12 3,-6 2,-6 5,0 -5,0 -2,-6 -3,-6", x, y)), p.FELT[4], 2)
    art.fill(boughs - moved(boughs, 1, 2), p.WHITE)


def flag(art: Easel, x: int, y: int, colour: int) -> None:
    art.fill(box(x, y - 7, 1, 7), p.WOOD[1])
    art.fill(poly(placed("1,-7.5 7,-5 1,-3", x, y)), colour)


def boat(art: Easel, x: int, y: int, sail: int) -> None:
    art.solid(poly(placed("0,-13 6,-4 -4,-4", x, y)), sail, 2)
    art.solid(poly(placed("-6,-3 7,-3 4,0 -4,0", x, y)), p.WOOD[4], 1)
    art.fill(curve(placed("-7,1 7,1", x, y)), p.TEAL[4])


def jetty(art: Easel, x: int, y: int, length: int) -> None:
    art.fill(repeated(box(x + 1, y, 1, 6), length // 4 + 1, 4), p.WOOD[1])
    art.solid(box(x, y, length + 2, 3), p.WOOD[5], 1, 0)
