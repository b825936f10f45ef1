import io
import struct

import pytest
from ps3iso.sfo import SfoFile

from deckhand.console.stick import sfo

LABEL = sfo.Label("Deckhand", "Zoë", "Classic: game 3\nOne-two", "DECK0000101", ("DATA0.SAV",))


def test_an_independent_reader_finds_every_field(tmp_path):
    (tmp_path / "PARAM.SFO").write_bytes(sfo.pack(LABEL))
    fields = SfoFile.parse_file(tmp_path / "PARAM.SFO").parameters._asdict()
    listed = fields.pop("SAVEDATA_FILE_LIST")
    assert fields == {
        "CATEGORY": "MS",
        "PARENTAL_LEVEL": 1,
        "SAVEDATA_DETAIL": LABEL.detail,
        "SAVEDATA_DIRECTORY": "DECK0000101",
        "SAVEDATA_PARAMS": "",
        "SAVEDATA_TITLE": "Zoë",
        "TITLE": "Deckhand",
    }
    assert (listed[:9], listed[32:]) == ("PARAM.SFO", "DATA0.SAV")


def test_the_tables_are_laid_out_as_on_the_hardware():
    data = sfo.pack(LABEL)
    magic, version, keys, values, count = struct.unpack_from("<4sIIII", data)
    entries = list(struct.iter_unpack("<HHIII", data[20:keys]))
    names = data[keys:values].rstrip(b"\0").split(b"\0")
    assert (magic, version, count, values % 4) == (b"\0PSF", 0x101, 8, 0)
    assert names == sorted(names)
    assert [entry[1] for entry in entries] == [0x204, 0x404, 0x204, 0x204, 4, 4, 0x204, 0x204]
    assert [entry[2] for entry in entries] == [3, 4, 24, 12, 3168, 128, 5, 9]
    assert [entry[3] for entry in entries] == [4, 4, 1024, 64, 3168, 128, 128, 128]
    assert len(data) == values + sum(entry[3] for entry in entries)


def test_a_long_title_is_cut_between_two_characters():
    data = sfo.pack(LABEL._replace(title="é" * 100))
    assert SfoFile.parse(io.BytesIO(data)).parameters.SAVEDATA_TITLE == "é" * 63
    assert sfo.unpack(data).title == "é" * 63


def test_a_change_to_any_byte_is_noticed():
    data = sfo.pack(LABEL)
    assert sfo.unpack(data) == LABEL
    for at in range(len(data)):
        with pytest.raises(ValueError, match=r"checksum|tables"):
            sfo.unpack(data[:at] + bytes([data[at] ^ 0x81]) + data[at + 1 :])
