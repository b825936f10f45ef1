"""The two backgrounds."""

from deckhand.gfx import palette as p
from deckhand.gfx.geometry import Rect
from deckhand.manifest import WIDTH
from deckhand.scenes.daily import layout
from deckhand.ui.widgets import STAGE
from tools.art.daily import sprites
from tools.art.paint.easel import Easel
from tools.art.paint.shapes import blob, box, curve, moved, oval, poly, rays, repeated, rounded
from tools.art.scenery import props, weather

DAWN = (p.NAVY[3], p.BLUE[2], p.BLUE[3], p.PINK[4], p.ORANGE[4])


def cabin() -> Easel:
    art = Easel(WIDTH, STAGE.height)
    props.planks(art, art.whole, p.WOOD[2], 19)
    art.glow(*layout.LAMP, 70, 66)
    art.vignette(250, 110, 270, 160)
    _pad(art)
    _sheet(art)
    _porthole(art, layout.LAMP[0], 42)
    for plate in layout.PLATES:
        art.solid(rounded(*plate, 2), p.GOLD[2], 1, cast=2)
        art.fill(rounded(*plate.inset(2)), p.NAVY[0])
    art.gradient(box(0, layout.SHELF, WIDTH, STAGE.height - layout.SHELF), p.WOOD[1::-1])
    art.model(box(-2, layout.SHELF - 1, WIDTH + 4, 4), p.WOOD[4], 1)
    art.solid(rounded(*layout.NOTE, 2), p.WOOD[3], 1)
    art.fill(rounded(*layout.NOTE.inset(1)), p.WOOD[0])
    return art


def _pad(art: Easel) -> None:
    leaf = layout.LEAF
    art.solid(rounded(leaf.x - 5, leaf.y - 12, leaf.width + 10, leaf.height + 18, 4), p.NAVY[2])
    for depth in (4, 3, 2, 1):
        art.fill(moved(box(*leaf), 0, depth), p.PAPER[2 if depth % 2 else 0])
    art.paste(sprites.leaf(), leaf.x, leaf.y)
    art.solid(rounded(leaf.x - 1, leaf.y - 9, leaf.width + 2, 7), p.GOLD[2], 1)
    for x in range(leaf.x, leaf.right - 3, 4):  # what is left of yesterday
        art.fill(box(x, leaf.y - 2, 4, 1 + x * 7 % 3), p.PAPER[3])
    for x in (leaf.x + 16, leaf.right - 16):
        art.solid(oval(x, leaf.y - 5.5, 2.6), p.GREY[7], 1)


def _sheet(art: Easel) -> None:
    sheet = layout.SHEET
    cord = f"{sheet.x + 50},{sheet.y} {sheet.centre_x},17! {sheet.right - 50},{sheet.y}"
    art.fill(curve(cord), p.PAPER[1])
    art.solid(oval(sheet.centre_x, 17.5, 2.5), p.GOLD[2], 1)
    art.solid(box(*sheet), p.PAPER[3], 1, cast=2)
    art.model(box(*sheet._replace(height=layout.SHEET_HEAD)), p.TEAL[1], 1)
    art.fill(box(sheet.x, sheet.y + layout.SHEET_HEAD - 2, sheet.width, 1), p.GOLD[2])
    for index in range(42):
        cell = layout.cell(index)
        art.fill(box(cell.x, cell.y, cell.width - 1, cell.height - 1), p.PAPER[2])


def _porthole(art: Easel, x: int, y: int) -> None:
    props.porthole(art, x, y, 24)
    glass = oval(x, y, 16.5)
    art.gradient(glass & box(0, 0, WIDTH, y + 5), DAWN[1:])
    art.fill(oval(x, y + 5, 7), p.GOLD[4])
    art.gradient(glass - box(0, 0, WIDTH, y + 5), weather.DAY_SEA[1:])
    art.fill(box(x - 6, y + 6, 12, 1) | box(x - 3, y + 9, 7, 1), p.GOLD[4])
    weather.gull(art, x - 3, y - 8)


def bay() -> Easel:
    art, horizon = Easel(WIDTH, STAGE.height), layout.HORIZON
    sky = box(0, 0, WIDTH, horizon)
    art.gradient(sky, DAWN)
    art.tint(rays(392, horizon, 14, oval(392, horizon, 70, 52) & sky), 1)
    art.fill(oval(392, horizon, 17) & sky, p.GOLD[4])
    for x, base, width in ((330, 46, 60), (452, 36, 50), (250, 84, 70)):
        weather.cloud(art, x, base, width, (p.WHITE, p.PINK[4], p.PURPLE[4]))
    for x, y in ((372, 28), (390, 35)):
        weather.gull(art, x, y)
    weather.sea(art, art.whole - sky, (p.TEAL[2], p.TEAL[2], p.TEAL[1], p.TEAL[1], p.TEAL[0]))
    for row in range(4):
        art.fill(box(378 + row * 3, horizon + 1 + row * 2, 28 - row * 6, 1), p.GOLD[4])
    _lighthouse(art, 458, horizon)
    _quay(art)
    _telegram(art, layout.TELEGRAM)
    return art


def _lighthouse(art: Easel, x: int, foot: int) -> None:
    tower = poly([(x - 6, foot - 4), (x - 4, foot - 32), (x + 4, foot - 32), (x + 6, foot - 4)])
    art.solid(tower, p.MIST, 2)
    art.fill(tower & repeated(box(x - 6, foot - 27, 12, 5), 2, 0, 11), p.RED[2])
    art.inked(box(x - 3, foot - 38, 6, 5), p.GOLD[4], p.NAVY[1])
    art.solid(poly([(x - 6, foot - 38), (x, foot - 44), (x + 6, foot - 38)]), p.RED[2], 1)
    art.solid(
        blob(f"{x - 24},{foot + 2}! {x - 8},{foot - 6} 484,{foot - 9}! 484,{foot + 2}!"), p.GREY[4]
    )


def _quay(art: Easel) -> None:
    top, width = layout.HORIZON + 10, layout.START - 26
    deck = box(-1, top, width, art.height - top)
    art.tint(moved(deck, 4, 3) - deck, -1)
    art.solid(deck, p.WOOD[3], 2)
    props.planks(art, deck & moved(deck, -2, 1), p.WOOD[3], 8)
    for lane in range(5):
        y = layout.FIRST_LANE + lane * layout.LANE
        art.solid(rounded(width - 4, y - 11, 6, 12, 2), p.WOOD[4], 2)
        props.rope(art, box(width - 4, y - 6, 6, 2))


def _telegram(art: Easel, area: Rect) -> None:
    notches = repeated(oval(area.x, area.y + 2, 1.6), 7, 0, 4)
    tape = box(*area) - notches - moved(notches, area.width, 0)
    art.solid(tape, p.PAPER[4], 1, cast=1)
    for y in (area.y, area.bottom - 2):
        art.fill(tape & repeated(box(area.x + 4, y, 7, 2), 23, 20), p.RED[2])
        art.fill(tape & repeated(box(area.x + 14, y, 7, 2), 23, 20), p.BLUE[1])
