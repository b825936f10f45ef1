"""ZIP files as any program writes them, and the limits past which one is refused unread."""

import io
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Collection
from contextlib import suppress

from deckhand.console.stick.device import size_in_words
from deckhand.console.stick.store import Refused
from deckhand.save.stick_paths import is_litter, short

# Well above a stick's capacity: a zipped folder also holds what the game will leave out.
LARGEST_ARCHIVE = 32 * 1024 * 1024
LARGEST_UNPACKED = 32 * 1024 * 1024
MOST_FILES = 2000
MOST_ENTRIES = 5 * MOST_FILES  # with folders, and the twin that macOS gives each
LONGEST_NAME = 1024
MARK = b"Deckhand memory stick"  # the ZIP file's comment, so its last bytes

_ENCRYPTED, _UTF8, _DOS_FOLDER = 0x1, 0x800, 0x10
_ESCAPING = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
# zipfile has no one error for bad input. RuntimeError is a feature that it does not know.
_BAD_INPUT = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError)


def pack(files: dict[str, bytes]) -> bytes:
    """The same files give the same archive: it holds no dates."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = MARK
        for path, data in sorted(files.items()):
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unpack(data: bytes) -> dict[str, bytes]:
    """All that `pack` was given, under the very same names. Raises Refused."""
    archive = Archive(data, as_spelled=True)
    files = archive.read(archive.sizes)
    if len(files) < len(archive.sizes):
        raise Refused("The file is damaged.")
    return files


class Archive:
    """Its files by name, without folders, links or litter. Only `read` inflates anything.

    Accents are composed, unless the names must match a disk's `as_spelled`.
    """

    def __init__(self, data: bytes, as_spelled: bool = False) -> None:
        if len(data) > LARGEST_ARCHIVE:
            raise Refused(f"The file is larger than {size_in_words(LARGEST_ARCHIVE)}.")
        if not data.startswith(b"PK"):
            raise Refused("The file is not an exported stick." if data else "The file is empty.")
        if data.count(b"PK\x01\x02") > MOST_ENTRIES:  # each entry's mark: quicker than reading them
            raise Refused(f"There are more than {MOST_FILES} files in it.")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _BAD_INPUT:
            raise Refused("The file is damaged or cut short.") from None
        self._entries: dict[str, zipfile.ZipInfo] = {}
        for entry in self._zip.infolist():
            name = _name_of(entry) if as_spelled else unicodedata.normalize("NFC", _name_of(entry))
            if _is_file(name, entry) and not is_litter(name):
                self._entries[name] = entry  # of two, the later, as unzipping would leave it
        self.sizes = {name: entry.file_size for name, entry in self._entries.items()}

    def read(self, names: Collection[str]) -> dict[str, bytes]:
        """Any that is damaged is missing from the result."""
        if sum(self.sizes[name] for name in names) > LARGEST_UNPACKED:
            raise Refused(f"Its files come to more than {size_in_words(LARGEST_UNPACKED)}.")
        files = {}
        for name in names:
            entry = self._entries[name]
            if entry.flag_bits & _ENCRYPTED:
                raise Refused("The file is locked with a password.")
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refused(f"{short(name)!r} is not compressed in the usual way (deflate).")
            with suppress(*_BAD_INPUT), self._zip.open(entry) as file:
                files[name] = file.read(entry.file_size + 1)  # or it would inflate all it was given
        return files


def _name_of(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if len(name) > LONGEST_NAME:
        raise Refused(f"A name in it is longer than {LONGEST_NAME} characters.")
    if not entry.flag_bits & _UTF8:
        # The standard says CP437, but `zip` and macOS write UTF-8 and do not say so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    name = name.replace("\\", "/")
    if _ESCAPING.search(name):
        raise Refused(f"{short(name)!r} leads outside the stick.")
    return re.sub(r"(?<![^/])\.?/", "", name)  # "./PSP//PHOTO"


def _is_file(name: str, entry: zipfile.ZipInfo) -> bool:
    if not name or name.endswith("/") or stat.S_ISLNK(entry.external_attr >> 16):
        return False
    is_folder = entry.external_attr & _DOS_FOLDER or stat.S_ISDIR(entry.external_attr >> 16)
    return bool(entry.file_size or not is_folder)
