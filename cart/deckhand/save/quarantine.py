"""The folder for what would otherwise be lost: damaged files, and what an import replaced."""

import re

from deckhand.console.stick.device import MemoryStick
from deckhand.console.stick.store import KEPT_FOLDER as KEPT_FOLDER
from deckhand.slices import Steps

MOST_KEPT = 30


def put_aside(stick: MemoryStick, path: str) -> Steps[None]:
    name = "-".join(path.split("/")[-2:])
    yield
    stick.move(path, next_path(stick, name))
    drop_oldest(stick)


def kept(stick: MemoryStick) -> list[str]:
    """Oldest first."""
    return [path for _, path in _numbered(stick)]


def _numbered(stick: MemoryStick) -> list[tuple[int, str]]:
    matches = (re.match(rf"{KEPT_FOLDER}/(\d+)-", path) for path in stick.files(KEPT_FOLDER))
    return sorted((int(match[1]), match.string) for match in matches if match)


def next_path(stick: MemoryStick, name: str) -> str:
    last = max((number for number, _ in _numbered(stick)), default=0)
    return f"{KEPT_FOLDER}/{last + 1:04}-{name}"


def drop_oldest(stick: MemoryStick) -> None:
    for _, path in _numbered(stick)[:-MOST_KEPT]:
        stick.delete(path)
