"""Every skin there is: the built-in ones, and the player's own on the stick."""

from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass, field
from functools import lru_cache, partial

import pyxel

from deckhand.gfx import picture
from deckhand.manifest import RESOURCES
from deckhand.save.preferences import DEFAULT_SKIN, SkinChoice
from deckhand.save.stick_paths import folded
from deckhand.slices import at_once
from deckhand.ui.skin import description
from deckhand.ui.skin.folders import KEY_PREFIX, Fault, Readable, SkinFolder, find_skins
from deckhand.ui.skin.layout import PARTS
from deckhand.ui.skin.ports import PORT_PARTS
from deckhand.ui.skin.skin import EXTRAS, Skin, built_in

BUILT_IN = (DEFAULT_SKIN, "harbour", "neon")


@dataclass
class Offer:
    """A skin, as the player sees it listed."""

    key: str  # what a SkinChoice holds
    name: str
    author: str = ""
    parts: tuple[str, ...] = ()
    faults: list[Fault] = field(default_factory=list)
    unread: bool = False
    ports_needed: int = 0  # to be won on the tour before it can be picked


@dataclass
class Catalogue:
    """Each step of `reading` does a slice of the work that fills in the unread offers."""

    offers: list[Offer]
    stick_faults: list[Fault]
    reading: Iterator[None]

    @property
    def faults(self) -> list[Fault]:
        return self.stick_faults + [fault for offer in self.offers for fault in offer.faults]

    @property
    def complete(self) -> bool:
        return not self.offers[-1].unread


class SkinLibrary:
    def __init__(self, store: Readable) -> None:
        self._store = store
        # By key and part. None marks one that is not to be had, so that it is tried only once.
        self._own_sheets: dict[tuple[str, str], pyxel.Image | None] = {}
        self._skins = lru_cache(maxsize=4)(self._put_together)

    def skin(self, choice: SkinChoice) -> Skin:
        """The default stands in for any part that cannot be had."""
        return self._skins(choice)

    def reload(self) -> None:
        """The stick's files have changed."""
        self._own_sheets.clear()
        self._skins.cache_clear()

    def catalogue(self) -> Catalogue:
        """Look at the stick afresh, so that a skin can be edited while the game runs."""
        folders, faults = find_skins(self._store)
        own = [Offer(folder.key, folder.name, unread=True) for folder in folders]
        keys = {offer.key for offer in own}
        self._own_sheets = {at: sheet for at, sheet in self._own_sheets.items() if at[0] in keys}
        self._skins.cache_clear()
        return Catalogue([*map(_built_in_offer, BUILT_IN), *own], faults, self._read(folders, own))

    def _read(self, folders: list[SkinFolder], offers: list[Offer]) -> Iterator[None]:
        for folder, offer in zip(folders, offers, strict=True):
            yield from folder.read(self._store)
            offer.name, offer.author, offer.faults = folder.name, folder.author, folder.faults
            offer.parts, offer.unread = tuple(folder.pictures), False
            for part in PARTS:
                self._take_sheet(folder, part)
            self._skins.cache_clear()
            yield

    def _put_together(self, choice: SkinChoice) -> Skin:
        # A player's pictures can take a moment to decode: better now than in the middle of a game.
        for part, key in asdict(choice).items():
            if key.startswith(KEY_PREFIX) and (key, part) not in self._own_sheets:
                self._load(key, part)
        return Skin(partial(self._sheet, choice))

    def _load(self, key: str, part: str) -> None:
        self._own_sheets[key, part] = None
        folders = {folder.key: folder for folder in find_skins(self._store)[0]}
        if found := namesake(key, folders):
            at_once(folders[found].read(self._store, [part]))
            self._take_sheet(folders[found], part)
            self._own_sheets[key, part] = self._own_sheets[found, part]

    def _take_sheet(self, folder: SkinFolder, part: str) -> None:
        bitmap = folder.pictures.pop(part, None)
        self._own_sheets[folder.key, part] = picture.to_image(bitmap) if bitmap else None

    def _sheet(self, choice: SkinChoice, part: str) -> pyxel.Image:
        source = EXTRAS.get(part, part)
        key = getattr(choice, source)
        if part != "rooms" and (own := self._own_sheets.get((key, source))):
            return own
        return built_in(key if key in BUILT_IN or key in PORT_PARTS else DEFAULT_SKIN, part)


def namesake(key: str, keys: Collection[str]) -> str | None:
    """A folder's case and accents can change on its way through a ZIP file or another system."""
    return key if key in keys else next((k for k in keys if folded(k) == folded(key)), None)


def prizes() -> list[Offer]:
    """The ports' skins, in the order in which they are won."""
    return [_built_in_offer(key, port) for port, key in enumerate(PORT_PARTS, start=1)]


def _built_in_offer(key: str, ports_needed: int = 0) -> Offer:
    said = description.parse((RESOURCES / "skins" / key / description.FILE_NAME).read_bytes())
    return Offer(key, said.name, said.author, PORT_PARTS.get(key, PARTS), ports_needed=ports_needed)
