"""Finds the player's skins on the stick and reads them. A fault is noted, never raised."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from deckhand.console.stick.store import SKINS_FOLDER, StickError
from deckhand.gfx import palette, png
from deckhand.gfx.bitmap import Bitmap
from deckhand.save.stick_paths import LARGEST_DESCRIPTION, LARGEST_PICTURE, SKIN_FILES
from deckhand.slices import Steps
from deckhand.ui.skin import description
from deckhand.ui.skin.description import DescriptionError
from deckhand.ui.skin.layout import OLDER_SIZES, PARTS, SIZES

MAX_SKINS = 32
MAX_DESCRIPTION_KB = LARGEST_DESCRIPTION // 1024
MAX_PICTURE_KB = LARGEST_PICTURE // 1024

# Starts the key of a player's skin, so that it never clashes with a built-in one.
KEY_PREFIX = "stick/"


class Readable(Protocol):
    """A store, or the memory stick around one. Each may raise StickError."""

    def files(self, folder: str) -> list[str]: ...

    def size(self, path: str) -> int: ...

    def read(self, path: str) -> bytes: ...


class Fault(NamedTuple):
    file: str  # from the SKINS folder
    cause: str

    def __str__(self) -> str:
        return f"{self.file} {self.cause}"


class _Unusable(Exception):
    """The message reads on from the file's name."""


@dataclass
class SkinFolder:
    """One skin of the player's. `read` fills in what it holds."""

    folder: str
    paths: dict[str, str]  # by file name in lower case
    name: str
    author: str = ""
    pictures: dict[str, Bitmap] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    @property
    def key(self) -> str:
        return KEY_PREFIX + self.folder

    def read(self, store: Readable, wanted: Iterable[str] = PARTS) -> Steps[None]:
        for part in self._read_description(store):
            if part in wanted:
                yield
                try:
                    self.pictures[part] = yield from self._read_picture(store, part)
                except (_Unusable, png.PngError) as error:
                    self._note(f"{part}.png", str(error))

    def _read_description(self, store: Readable) -> Iterable[str]:
        """Returns the parts to read."""
        file = description.FILE_NAME
        try:
            said = description.parse(self._bytes(store, file, MAX_DESCRIPTION_KB))
        except (_Unusable, DescriptionError) as error:
            self._note(file, str(error))
            return ()
        self.name, self.author = said.name or self.name, said.author
        if said.unknown_keys:
            self._note(file, f'has "{said.unknown_keys[0]}", which is not name, author or parts')
        present = [part for part in PARTS if self._namesake(f"{part}.png")]
        parts = present if said.parts is None else said.parts
        if not parts:
            pictures = ", ".join(f"{part}.png" for part in PARTS)
            self._note(file, f"has no parts: a skin needs one of {pictures}")
        return parts

    def _read_picture(self, store: Readable, part: str) -> Steps[Bitmap]:
        data = self._bytes(store, f"{part}.png", MAX_PICTURE_KB)
        header = png.read_header(data)
        sizes = [table[part] for table in (SIZES, OLDER_SIZES) if part in table]
        if (header.width, header.height) not in sizes:
            allowed = " or ".join(f"{width}x{height}" for width, height in sizes)
            raise _Unusable(f"is {header.width}x{header.height}, but must be {allowed}")
        yield
        bitmap = yield from png.decode_in_slices(data)
        # Nothing lies under the table to show through it.
        return bitmap.recoloured({palette.CLEAR: palette.BLACK}) if part == "table" else bitmap

    def _bytes(self, store: Readable, file: str, limit_kb: int) -> bytes:
        if file not in self.paths:
            other = self._namesake(file)
            raise _Unusable(f"is missing (found {other} instead)" if other else "is missing")
        try:
            size_kb = -(-store.size(self.paths[file]) // 1024)
            if size_kb > limit_kb:
                raise _Unusable(f"is {size_kb} KB, past the limit of {limit_kb} KB")
            return store.read(self.paths[file])
        except StickError as error:
            raise _Unusable(f"cannot be read: {error}") from error

    def _namesake(self, file: str) -> str:
        """The file, or a try at it such as `table.jpg` or `skin.toml.txt`."""
        stem = file.partition(".")[0]
        tries = (file, f"{file}.txt", f"{file}.png", f"{stem}.jpg", f"{stem}.jpeg", f"{stem}.txt")
        return next((name for name in tries if name in self.paths), "")

    def _note(self, file: str, cause: str) -> None:
        as_spelled = self.paths.get(file, file).rpartition("/")[2]
        self.faults.append(Fault(f"{self.folder}/{as_spelled}", cause))


def find_skins(store: Readable) -> tuple[list[SkinFolder], list[Fault]]:
    """The skins, not read yet, and what is wrong with the SKINS folder itself."""
    try:
        paths = store.files(SKINS_FOLDER)
    except StickError as error:
        return [], [Fault("SKINS", f"cannot be read: {error}")]
    folders: dict[str, dict[str, str]] = {}
    faults = []
    for path in paths:
        # A name that is not valid Unicode could be neither shown nor saved.
        below = path.removeprefix(SKINS_FOLDER).encode(errors="replace").decode()
        if "/." in below or "/__MACOSX/" in below:
            continue
        folder, _, file = below[1:].rpartition("/")
        if folder:
            folders.setdefault(folder, {}).setdefault(file.lower(), path)
        elif file.lower().endswith(".zip"):
            faults.append(Fault(file, "must be unzipped first"))
        elif file.lower() in SKIN_FILES:
            faults.append(Fault(file, "must be in a folder of its own, inside SKINS"))
    skins = [
        SkinFolder(folder, folders[folder], description.one_line(folder.rpartition("/")[2]))
        for folder in sorted(folders, key=str.casefold)
        if any(file in folders[folder] for file in SKIN_FILES)
    ]
    if len(skins) > MAX_SKINS:
        cause = f"holds {len(skins)} skins, past the limit of {MAX_SKINS}"
        faults.append(Fault("SKINS", f"{cause}: {skins[MAX_SKINS].folder} is the first left out"))
    return skins[:MAX_SKINS], faults
