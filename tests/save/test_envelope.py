import re
import zlib

import pytest

from deckhand import codec
from deckhand.manifest import ROOT
from deckhand.save.envelope import NewerSave, seal, unseal
from deckhand.save.profile import Profile


def with_checksum(checked):
    return b"DECKHAND %08x " % zlib.crc32(checked) + checked


def test_the_example_in_the_docs_opens():
    page = (ROOT / "docs/save-format.md").read_text(encoding="utf-8")
    example = re.search(r"^DECKHAND .*\n.*", page, re.MULTILINE)[0].encode()
    copy = unseal(example)
    assert (copy.sequence, codec.decode(Profile, copy.body).prefs.name) == (42, "Ann")
    assert seal(copy) == example


def test_a_newer_version_may_change_all_but_the_first_three_words():
    with pytest.raises(NewerSave):
        unseal(with_checksum(b"12\0\xff"))


@pytest.mark.parametrize(
    "line", [b"0 1 2030-06-01T12:30:00", b"1 -1 2030-06-01T12:30:00", b"1 1 2030-13-01T12:30:00"]
)
def test_an_impossible_first_line_is_damage(line):
    with pytest.raises(ValueError, match=r"no sense|month"):
        unseal(with_checksum(line + b"\n{}"))
