"""One copy of a save: a line that vouches for it, then the profile.

    DECKHAND <checksum> <version> <sequence> <date>

Every later version must keep the first three words as they are, so that this one can tell a
newer save from a damaged one.
"""

import re
import zlib
from datetime import datetime
from typing import NamedTuple

from deckhand.console.stick.store import StickError

VERSION = 5


class NewerSave(StickError):
    brief = "save is newer"
    sentence = "This save is from a newer version of Deckhand, so it is left untouched."


class Copy(NamedTuple):
    sequence: int  # the higher is the later, whatever the clock said
    saved_at: datetime
    body: bytes
    version: int = VERSION


def seal(copy: Copy) -> bytes:
    date = copy.saved_at.replace(tzinfo=None).isoformat(timespec="seconds")
    checked = f"{copy.version} {copy.sequence} {date}\n".encode() + copy.body
    return b"DECKHAND %08x " % zlib.crc32(checked) + checked


def unseal(data: bytes) -> Copy:
    """Raises ValueError for a damaged copy, and NewerSave for a whole one from the future."""
    start = re.match(rb"DECKHAND ([0-9a-f]{8}) (\d{1,9})\b", data)
    if not start:
        raise ValueError("it is not a save" if data else "it is empty")
    if int(start[1], 16) != zlib.crc32(data[start.start(2) :]):
        raise ValueError("its checksum is wrong")
    if int(start[2]) > VERSION:
        raise NewerSave
    line, _, body = data[start.start(2) :].partition(b"\n")
    rest = re.fullmatch(rb"[1-9]\d* (\d{1,30}) (\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)", line)
    if not rest:
        raise ValueError("its first line makes no sense")
    return Copy(int(rest[1]), datetime.fromisoformat(rest[2].decode()), body, int(start[2]))
