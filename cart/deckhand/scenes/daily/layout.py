"""Where things hang in the cabin and float in the bay. tools/art/daily paints round these."""

from deckhand.gfx.geometry import Rect

# The cabin
LEAF = Rect(12, 32, 134, 180)  # of the tear-off pad
LEAF_HEAD = 20
PLAY = Rect(12, 227, 134, 23)
SHEET = Rect(160, 26, 232, 191)
SHEET_HEAD = 21
EARLIER = Rect(SHEET.x, SHEET.y, 44, SHEET_HEAD)
LATER = EARLIER._replace(x=SHEET.right - EARLIER.width)
FIRST_CELL = Rect(SHEET.x + 4, SHEET.y + 33, 32, 26)
SHELF = 222
NOTE = Rect(160, 227, 310, 23)
LAMP = (437, 96)
PLATES = tuple(Rect(403, y, 68, h) for y, h in ((128, 36), (169, 21), (195, 21)))

# The bay
HORIZON = 88
FIRST_LANE, LANE = 120, 23  # a waterline, and the way to the next
BUOYS = 100
START, FINISH = 104, 428
TELEGRAM = Rect(8, 224, 464, 28)
SEAL = (52, 52)

# Sprites
DIGIT = (30, 46)
SMALL_STAMP, LARGE_STAMP, STAMPED_PLACES = 23, 60, 8
BOAT = (40, 34)
BUOY = (22, 26)
LAMP_SIZE = (44, 60)


def cell(index: int) -> Rect:
    row, column = divmod(index, 7)
    return FIRST_CELL.moved(column * FIRST_CELL.width, row * FIRST_CELL.height)


def berth(place: int, players: int) -> int:
    """The x of a place's buoy. The first lies furthest out."""
    last = START + 58
    return FINISH - (FINISH - last) * (place - 1) // (players - 1)
