"""The main menu's icons, in a row."""

from deckhand.gfx.palette import BLACK
from deckhand.manifest import RESOURCES
from deckhand.scenes.menus.icons import ICON_SIZE, ICONS, SHEET
from tools.art.canvas import blank, save
from tools.art.skins.sprites import outlined, sprite, stamp


def draw_all() -> None:
    sheet = blank(ICON_SIZE * len(ICONS), ICON_SIZE)
    for index, name in enumerate(ICONS):
        stamp(sheet, outlined(sprite("menu", name), BLACK), index * ICON_SIZE, 0)
    save(sheet, RESOURCES / SHEET)
