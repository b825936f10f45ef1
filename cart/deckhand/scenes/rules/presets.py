"""What the screen makes of each rule set: its name, a line about it, its picture and its tune."""

from typing import NamedTuple

from deckhand.gfx import picture
from deckhand.gfx.scaling import draw_scaled
from deckhand.president.rules import HOUSE

PICTURE_WIDTH, PICTURE_HEIGHT = 140, 72


class Look(NamedTuple):
    label: str
    about: str  # a template for `Wording.fill`
    picture: tuple[str, int]  # a sheet of the title's art, and a column of it
    tune: str = "president"
    at_table: str = ""  # what the table calls it, if not by its label


LOOKS = {
    "classic": Look(
        "Classic",
        "118 cards, wild 2s and trumps that cut, for four.",
        ("tiles", 0),
        at_table="President",
    ),
    "party": Look("Party", "One deck, skips, clearing 2s and {sips}.", ("tiles", 1), "party"),
    "president": Look(
        "52-card", "The game that most tables know: one deck, plain sets.", ("presets", 0)
    ),
    "daifugo": Look(
        "Daifugō",
        "From Japan: runs, jokers, cutting 8s and revolutions.",
        ("presets", 1),
        "daifugo",
    ),
    "contest": Look(
        "Contest", "Daifugō for five, as computers play it in the UECda.", ("presets", 2), "daifugo"
    ),
}
_OWN = Look("House rules", "", ("presets", 3))
NEW_PICTURE = ("presets", 4)


def draw_picture(which: tuple[str, int], x: int, y: int, scale: int = 1) -> None:
    sheet, column = which
    tile = (column * PICTURE_WIDTH, PICTURE_HEIGHT, PICTURE_WIDTH, PICTURE_HEIGHT)
    # It grows about its centre.
    corner = (x + PICTURE_WIDTH * (scale - 1) // 2, y + PICTURE_HEIGHT * (scale - 1) // 2)
    draw_scaled(picture.load(f"art/title/{sheet}.png"), tile, *corner, scale)


def look_of(name: str) -> Look:
    """For a preset's name, a saved set's, or HOUSE."""
    return LOOKS.get(name) or (_OWN if name == HOUSE else _OWN._replace(label=name))
