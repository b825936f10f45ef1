"""Where link play keeps things on a desktop: beside the stick, so that it cannot damage one."""

import hashlib
import os
from pathlib import Path

from deckhand.console.stick.folder import default_folder
from deckhand.console.stick.store import StickError


def default_link_folder() -> Path:
    """Raises StickError if there is no home folder."""
    stick = default_folder()
    return stick.with_name(f"{stick.name}-link")


def keys_file(stick: Path) -> Path | None:
    """Each stick is a player of its own, so two on one desktop can sit at one table."""
    try:
        folder = default_link_folder()
    except StickError:
        return None
    return folder / "players" / hashlib.sha256(os.fsencode(stick)).hexdigest()[:16] / "keys.json"
