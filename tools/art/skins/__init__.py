"""Draws the cards, backs, tables and status icons of the built-in skins."""

from PIL import Image

from deckhand.manifest import RESOURCES
from deckhand.ui.skin.layout import SIZES, STATUS_SIZE
from tools.art.canvas import blank, save
from tools.art.skins import classic, harbour, neon
from tools.art.skins.cards import face_sheet

_SKINS = {"classic": classic, "harbour": harbour, "neon": neon}


def pictures(name: str) -> dict[str, Image.Image]:
    skin = _SKINS[name]
    status = blank(*SIZES["status"])
    for place, icon in enumerate(skin.status_icons()):
        status.paste(icon, (place * STATUS_SIZE, 0))
    faces = face_sheet(skin.face)
    return {"faces": faces, "back": skin.back(), "table": skin.table(), "status": status}


def draw_all() -> None:
    for name in _SKINS:
        for part, image in pictures(name).items():
            save(image, RESOURCES / "skins" / name / f"{part}.png")
