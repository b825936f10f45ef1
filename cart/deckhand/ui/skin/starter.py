"""A copy of a built-in skin, for the player to paint over."""

import json

from deckhand.manifest import RESOURCES
from deckhand.save.preferences import DEFAULT_SKIN
from deckhand.ui.skin import description
from deckhand.ui.skin.layout import PARTS


def starter_files(name: str, source: str = DEFAULT_SKIN) -> dict[str, bytes]:
    skins = RESOURCES / "skins"
    files = {f"{part}.png": (skins / source / f"{part}.png").read_bytes() for part in PARTS}
    quoted = json.dumps(name, ensure_ascii=False)  # a JSON string is a TOML one too
    template = (skins / "starter.toml").read_text(encoding="utf-8")
    return files | {description.FILE_NAME: template.replace('"NAME"', quoted).encode()}
