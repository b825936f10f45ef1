"""The house rules' icons, in a row, and the mark that tells a joker from an excuse."""

from deckhand.gfx import palette as p
from deckhand.manifest import RESOURCES
from tools.art.canvas import blank, save
from tools.art.skins.sprites import outlined, sprite, stamp

SIZE = 16
ICONS = (
    *("revolution", "jack_back", "lock", "eight_cut", "spade_three"),
    *("foul", "downfall", "pass_round", "pass_turn", "encore"),
)
_DIMMED = {"r": p.RED[0], "R": p.WINE[0], "w": p.GREY[6], "y": p.GOLD[1], "l": p.PAPER[0]}


def draw_all() -> None:
    sheet = blank(SIZE * len(ICONS), SIZE)
    for index, name in enumerate(ICONS):
        stamp(sheet, outlined(sprite("rules", name), p.BLACK), index * SIZE, 0)
    save(sheet, RESOURCES / "art/rule_icons.png")

    lit = sprite("rules", "joker")
    marks = blank(2 * lit.width, lit.height)
    stamp(marks, lit, 0, 0)
    stamp(marks, sprite("rules", "joker", _DIMMED), lit.width, 0)
    save(marks, RESOURCES / "art/joker.png")
