"""Where link play keeps things on a desktop: beside the stick, so that it cannot damage one."""

from pathlib import Path

from deckhand.console.stick.folder import default_folder


def default_link_folder() -> Path:
    """Raises StickError if there is no home folder."""
    stick = default_folder()
    return stick.with_name(f"{stick.name}-link")
