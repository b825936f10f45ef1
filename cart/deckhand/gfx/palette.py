"""The colours, as Pyxel's palette indices. Each ramp runs from dark to light."""

from functools import cache
from itertools import product

RGB: list[int] = []


def _ramp(*colours: int) -> tuple[int, ...]:
    RGB.extend(colours)
    return tuple(range(len(RGB) - len(colours), len(RGB)))


(CLEAR,) = _ramp(0xFF00FF)  # never shown: the see-through colour of every picture

GREY = _ramp(0x0B0C14, 0x161824, 0x232636, 0x343950, 0x4C536E, 0x6E7690, 0x969DB3, 0xC0C5D4)
MIST, WHITE = _ramp(0xE2E5EC, 0xFFFFFF)
PAPER = _ramp(0x8F8468, 0xB8AD8E, 0xD9D0B4, 0xEFE8D2, 0xFDF9EC)
RED = _ramp(0x4A0F1E, 0x85152B, 0xC2202F, 0xEE4B4B, 0xFF9488)
ORANGE = _ramp(0x5C2610, 0xA1440F, 0xE0701A, 0xFF9F3D, 0xFFCB85)
GOLD = _ramp(0x5E4410, 0x9C7416, 0xDBA821, 0xFFD84A, 0xFFF2A6)
LIME = _ramp(0x24400F, 0x417019, 0x6BA52A, 0xA0D449, 0xD5F28D)
GREEN = _ramp(0x0A3018, 0x0F5C28, 0x1D8C3C, 0x45C463, 0x9CF0A4)
FELT = _ramp(0x07211D, 0x0C332B, 0x12473A, 0x195C49, 0x23745A, 0x38936F)
TEAL = _ramp(0x0A3340, 0x0F5A68, 0x168C96, 0x39C4C0, 0xA0F0E4)
NAVY = _ramp(0x0A1028, 0x111B40, 0x1A2A5E, 0x263D80, 0x3858A6)
BLUE = _ramp(0x12307A, 0x1A4CC0, 0x3579EC, 0x6FAAFF, 0xB8DCFF)
PURPLE = _ramp(0x241040, 0x452070, 0x7038A8, 0xA066DC, 0xD2AAF7)
PINK = _ramp(0x521238, 0x8F2060, 0xD04090, 0xF57AB8, 0xFFC0DC)
WINE = _ramp(0x240A14, 0x3A1020, 0x54182C, 0x70223A, 0x92344C)
WOOD = _ramp(0x24140C, 0x3F2414, 0x5F381C, 0x855028, 0xAC7440, 0xD4A068)
SKIN = _ramp(0x3D2218, 0x5E3624, 0x865033, 0xB0734A, 0xD69A6C, 0xF0BE94, 0xFFDFC0)

BLACK = GREY[0]
INK = PAPER[4]  # text on dark panels
FAINT = GREY[6]  # text of second importance
ACCENT = GOLD[3]  # whatever is highlighted
GOOD = GREEN[3]
BAD = RED[4]

OWN_COLOURS = len(RGB)

# An even spread for the rest, so that any colour in a player's skin has a near neighbour.
_FIVE, _SIX = (0, 64, 128, 192, 255), (0, 51, 102, 153, 204, 255)
_ramp(*(r << 16 | g << 8 | b for r, g, b in product(_FIVE, _SIX, _FIVE)))

CHANNELS = [(rgb >> 16, rgb >> 8 & 255, rgb & 255) for rgb in RGB]


def nearest(red: float, green: float, blue: float, among: int = len(RGB)) -> int:
    """The visible colour, of the palette's first `among`, that looks most like this one."""

    def distance(index: int) -> float:
        r, g, b = CHANNELS[index]
        return 3 * (r - red) ** 2 + 4 * (g - green) ** 2 + 2 * (b - blue) ** 2

    return min(range(CLEAR + 1, among), key=distance)


@cache
def darker(colour: int, brightness: float) -> int:
    red, green, blue = CHANNELS[colour]
    return nearest(red * brightness, green * brightness, blue * brightness, OWN_COLOURS)
