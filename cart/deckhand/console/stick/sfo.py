"""PARAM.SFO, the label on a save's folder, laid out as the hardware has it."""

import struct
import zlib
from typing import NamedTuple

FILE_NAME = "PARAM.SFO"

_HEADER = struct.Struct("<4sIIII")  # magic, version, key table, data table, entry count
_ENTRY = struct.Struct("<HHIII")  # key offset, format, bytes used, bytes reserved, data offset
_LISTED_FILE = struct.Struct("<13s16s3x")  # name, hash
_RAW, _TEXT, _NUMBER = 0x0004, 0x0204, 0x0404

_FIELDS = {  # sorted by key: format, bytes reserved
    "CATEGORY": (_TEXT, 4),
    "PARENTAL_LEVEL": (_NUMBER, 4),
    "SAVEDATA_DETAIL": (_TEXT, 1024),
    "SAVEDATA_DIRECTORY": (_TEXT, 64),
    "SAVEDATA_FILE_LIST": (_RAW, 99 * _LISTED_FILE.size),
    "SAVEDATA_PARAMS": (_RAW, 128),
    "SAVEDATA_TITLE": (_TEXT, 128),
    "TITLE": (_TEXT, 128),
}


class Label(NamedTuple):
    game: str
    title: str
    detail: str
    directory: str
    files: tuple[str, ...]


def pack(label: Label) -> bytes:
    """The format has no checksum, so the file lists itself, with its CRC-32 for a hash."""
    return _lay_out(label, own_hash=b"%08x" % zlib.crc32(_lay_out(label, own_hash=b"")))


def unpack(data: bytes) -> Label:
    """Read what `pack` wrote. A change to any byte of it raises ValueError."""
    try:
        _, _, _, data_table, _ = _HEADER.unpack_from(data)
        values = {}
        for index, key in enumerate(_FIELDS):
            _, _, used, _, offset = _ENTRY.unpack_from(data, _HEADER.size + index * _ENTRY.size)
            values[key] = data[data_table + offset :][:used]
        listed = _LISTED_FILE.iter_unpack(values["SAVEDATA_FILE_LIST"])
        label = Label(
            game=_read_text(values["TITLE"]),
            title=_read_text(values["SAVEDATA_TITLE"]),
            detail=_read_text(values["SAVEDATA_DETAIL"]),
            directory=_read_text(values["SAVEDATA_DIRECTORY"]),
            files=tuple(_read_text(name) for name, _ in listed if name[0])[1:],
        )
    except struct.error as error:
        raise ValueError("its tables are broken") from error
    if pack(label) != data:
        raise ValueError("its checksum is wrong")
    return label


def _lay_out(label: Label, own_hash: bytes) -> bytes:
    listed = [(FILE_NAME, own_hash), *((name, b"") for name in label.files)]
    values = {
        "CATEGORY": b"MS",
        "PARENTAL_LEVEL": struct.pack("<I", 1),
        "SAVEDATA_DETAIL": label.detail.encode(),
        "SAVEDATA_DIRECTORY": label.directory.encode(),
        "SAVEDATA_FILE_LIST": b"".join(_LISTED_FILE.pack(n.encode(), h) for n, h in listed),
        "SAVEDATA_PARAMS": b"",
        "SAVEDATA_TITLE": label.title.encode(),
        "TITLE": label.game.encode(),
    }
    entries = keys = data = b""
    for key, (form, reserved) in _FIELDS.items():
        value, used = values[key][:reserved], reserved
        if form == _TEXT:
            value = _read_text(value[: reserved - 1]).encode()  # cut between two characters
            used = len(value) + 1
        entries += _ENTRY.pack(len(keys), form, used, reserved, len(data))
        keys += key.encode() + b"\0"
        data += value.ljust(reserved, b"\0")
    keys += bytes(-len(keys) % 4)
    key_table = _HEADER.size + len(entries)
    header = _HEADER.pack(b"\0PSF", 0x101, key_table, key_table + len(keys), len(_FIELDS))
    return header + entries + keys + data


def _read_text(value: bytes) -> str:
    return value.partition(b"\0")[0].decode(errors="ignore")
