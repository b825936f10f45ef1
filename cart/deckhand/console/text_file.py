"""Reads a file that the command line names, which may be a pipe or a device with no end."""

import codecs
from pathlib import Path

MIB = 1 << 20


class UnreadableFile(Exception):
    """The message names the file and says why."""


def read_text(path: Path, kind: str, limit: int) -> str:
    """UTF-8, or UTF-16 as Windows writes it. `limit` is in bytes, and a whole number of MiB."""
    data = bytearray()
    try:
        with path.open("rb") as file:
            while len(data) <= limit and (piece := file.read(MIB)):
                data += piece
        if len(data) > limit:
            raise UnreadableFile(f"{path} is too large: a {kind} has at most {limit // MIB} MiB")
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return data.decode("utf-16" if wide else "utf-8-sig")
    except OSError as error:
        raise UnreadableFile(f"cannot read the {kind} {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UnreadableFile(f"{path} is not a {kind}: it is not UTF-8 text") from None
