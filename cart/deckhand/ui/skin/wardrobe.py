"""Every skin there is: the built-in ones, and the player's own on the stick."""

from collections.abc import Generator
from dataclasses import asdict, dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple

import pyxel

from deckhand.console.stick.store import Store
from deckhand.gfx import picture, png
from deckhand.manifest import RESOURCES
from deckhand.save.preferences import DEFAULT_SKIN, SkinChoice
from deckhand.ui.skin import description
from deckhand.ui.skin.folders import KEY_PREFIX, Fault, SkinFolder, find_skins
from deckhand.ui.skin.layout import PARTS
from deckhand.ui.skin.skin import Skin

BUILT_IN = (DEFAULT_SKIN, "harbour", "neon")


class Offer(NamedTuple):
    """A skin that can be picked."""

    key: str  # what a SkinChoice holds
    name: str
    author: str
    parts: tuple[str, ...]

    @property
    def on_stick(self) -> bool:
        return self.key.startswith(KEY_PREFIX)


@dataclass
class Catalogue:
    offers: list[Offer] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)


class Wardrobe:
    def __init__(self, store: Store) -> None:
        self._store = store
        # By key and part. None marks one that failed, so that it is not tried every frame.
        self._own_sheets: dict[tuple[str, str], pyxel.Image | None] = {}
        self._skins = lru_cache(maxsize=4)(self._put_together)

    def skin(self, choice: SkinChoice) -> Skin:
        """The default stands in for any part that cannot be had."""
        return self._skins(choice)

    def survey(self, catalogue: Catalogue) -> Generator[None, None, None]:
        """Read the stick afresh, a slice at a time, adding each skin to the catalogue."""
        for key in BUILT_IN:
            file = RESOURCES / "skins" / key / description.FILE_NAME
            said = description.parse(file.read_bytes())
            catalogue.offers.append(Offer(key, said.name, said.author, PARTS))
        yield
        folders, faults = find_skins(self._store)
        catalogue.faults += faults
        present = {folder.key for folder in folders}
        self._own_sheets = {at: sheet for at, sheet in self._own_sheets.items() if at[0] in present}
        while folders:
            folder = folders.pop(0)
            yield from folder.read(self._store)
            for part in PARTS:
                self._own_sheets[folder.key, part] = _sheet_of(folder, part)
            self._skins.cache_clear()
            parts = tuple(folder.pictures)
            catalogue.offers.append(Offer(folder.key, folder.name, folder.author, parts))
            catalogue.faults += folder.faults

    def _put_together(self, choice: SkinChoice) -> Skin:
        # A player's pictures can take a moment to decode: better now than in the middle of a game.
        for part, key in asdict(choice).items():
            if key.startswith(KEY_PREFIX):
                self._load_own(key, part)
        return Skin(partial(self._sheet, choice))

    def _sheet(self, choice: SkinChoice, part: str) -> pyxel.Image:
        key = getattr(choice, part)
        if key in BUILT_IN:
            return _built_in(key, part)
        return self._own_sheets.get((key, part)) or _built_in(DEFAULT_SKIN, part)

    def _load_own(self, key: str, part: str) -> None:
        if (key, part) in self._own_sheets:
            return
        self._own_sheets[key, part] = None
        for folder in find_skins(self._store)[0]:
            if folder.key == key:
                png.finish(folder.read(self._store, [part]))
                self._own_sheets[key, part] = _sheet_of(folder, part)


def _built_in(key: str, part: str) -> pyxel.Image:
    return picture.load(f"skins/{key}/{part}.png")


def _sheet_of(folder: SkinFolder, part: str) -> pyxel.Image | None:
    return picture.to_image(folder.pictures[part]) if part in folder.pictures else None
