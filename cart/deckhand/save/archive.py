"""A stick's files as one ZIP file, and the limits past which one is refused unread."""

import io
import re
import zipfile
import zlib

from deckhand.console.stick.device import CAPACITY, SCRATCH_FILE, size_in_words
from deckhand.console.stick.folder import LOCK_FILE
from deckhand.console.stick.store import Refused
from deckhand.save.quarantine import KEPT_FOLDER

LARGEST_ARCHIVE = 10 * 1024 * 1024
MOST_FILES = 2000
DEEPEST_PATH = 8
LONGEST_PATH = 160
MARK = b"Deckhand memory stick"  # the ZIP file's comment, so its last bytes

# What Windows cannot hold is refused everywhere, so that a stick can go anywhere.
_UNPORTABLE = re.compile(r'[<>:"\\|?*]|[. ]$|^$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)
_LITTER = re.compile(r"(^|/)(__MACOSX/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)", re.I)


def is_litter(path: str) -> bool:
    """What file managers leave behind, and the game's own housekeeping in a hand-made ZIP."""
    housekeeping = path in (LOCK_FILE, SCRATCH_FILE) or path.startswith(f"{KEPT_FOLDER}/")
    return housekeeping or bool(_LITTER.search(path))


def path_problem(path: str) -> str | None:
    parts = path.split("/")
    if len(parts) > DEEPEST_PATH:
        return f"is nested more than {DEEPEST_PATH} levels deep"
    if len(path.encode(errors="replace")) > LONGEST_PATH:
        return f"has a path of more than {LONGEST_PATH} bytes"
    if not parts[0] or ".." in parts:
        return "leads outside the stick"
    if not path.isprintable() or any(map(_UNPORTABLE.search, parts)):
        return "has a name that not every system allows"
    return None


def pack(files: dict[str, bytes]) -> bytes:
    """The same files give the same archive: it holds no dates."""
    check_totals(len(files), sum(map(len, files.values())))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = MARK
        for path, data in sorted(files.items()):
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unpack(data: bytes) -> dict[str, bytes]:
    if len(data) > LARGEST_ARCHIVE:
        raise Refused(f"The file is larger than {size_in_words(LARGEST_ARCHIVE)}.")
    if not data.startswith(b"PK"):
        raise Refused("The file is not an exported stick." if data else "The file is empty.")
    check_totals(data.count(b"PK\x01\x02"), 0)  # each entry's mark: quicker than reading them
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [
                entry
                for entry in archive.infolist()
                if not entry.filename.endswith("/") and not is_litter(entry.filename)
            ]
            _check_entries(entries)
            return {entry.filename: _read(archive, entry) for entry in entries}
    # zipfile has no one error for bad input. RuntimeError is a password, or an unknown feature.
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError):
        raise Refused("The file is damaged, cut short or locked with a password.") from None


def check_totals(count: int, size: int) -> None:
    if count > MOST_FILES:
        raise Refused(f"There are more than {MOST_FILES} files in it.")
    if size > CAPACITY:
        raise Refused(f"Its files come to more than a stick's {size_in_words(CAPACITY)}.")


def _check_entries(entries: list[zipfile.ZipInfo]) -> None:
    check_totals(len(entries), sum(entry.file_size for entry in entries))
    seen = set()
    for entry in entries:
        problem = path_problem(entry.filename)
        if entry.filename.casefold() in seen:
            problem = "is in it twice"
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            problem = "is not compressed in the usual way (deflate)"
        if problem:
            raise Refused(f"{entry.filename[:LONGEST_PATH]!r} {problem}.")
        seen.add(entry.filename.casefold())


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)  # with no size, it would inflate all it was given
