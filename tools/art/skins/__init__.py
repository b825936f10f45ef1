"""Draws the cards, backs, tables and status icons of the built-in skins."""

from deckhand.manifest import RESOURCES
from deckhand.ui.skin.layout import SIZES, STATUS_SIZE
from tools.art.canvas import blank, save
from tools.art.skins import classic, harbour, neon
from tools.art.skins.cards import face_sheet


def draw_all() -> None:
    for name, skin in {"classic": classic, "harbour": harbour, "neon": neon}.items():
        folder = RESOURCES / "skins" / name
        save(face_sheet(skin.face), folder / "faces.png")
        save(skin.back(), folder / "back.png")
        save(skin.table(), folder / "table.png")
        strip = blank(*SIZES["status"])
        for place, icon in enumerate(skin.status_icons()):
            strip.paste(icon, (place * STATUS_SIZE, 0))
        save(strip, folder / "status.png")
