import io
import tracemalloc
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from deckhand.gfx import palette, png
from deckhand.gfx.quantize import match
from tests.pngs import raw_png, saved

ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2)]
ADAM7.append((0, 1, 1, 2))
CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
FLAVOURS = [(kind, 8) for kind in CHANNELS] + [(kind, 16) for kind in (0, 2, 4, 6)]
FLAVOURS += [(kind, depth) for kind in (0, 3) for depth in (1, 2, 4)]


def as_pillow_sees(data):
    image = Image.open(io.BytesIO(data))
    if image.mode == "I;16":  # Pillow would clip these, not scale them
        image = Image.frombytes("L", image.size, image.tobytes()[1::2])
    return bytes(map(match, *(band.tobytes() for band in image.convert("RGBA").split())))


def noise(width, height, kind, depth, interlace):
    """Random bytes under random filters are a valid picture."""
    chance, rows = Random(width * 100 + height), b""
    for x, y, across, down in ADAM7 if interlace else [(0, 0, 1, 1)]:
        size = (len(range(x, width, across)) * CHANNELS[kind] * depth + 7) // 8
        for _ in range(y, height, down) if size else ():
            rows += bytes([chance.randrange(5)]) + chance.randbytes(size)
    colours = {"PLTE": chance.randbytes(3 * 2**depth), "tRNS": b"\x00\xff"} if kind == 3 else {}
    return raw_png(width, height, rows, depth, kind, interlace, **colours)


@pytest.mark.parametrize("interlace", [0, 1])
@pytest.mark.parametrize(("kind", "depth"), FLAVOURS)
def test_every_flavour_decodes_as_pillow_does(kind, depth, interlace):
    for width, height in [(1, 1), (3, 2), (2, 9), (17, 13)]:
        data = noise(width, height, kind, depth, interlace)
        assert png.decode(data) == (width, height, as_pillow_sees(data))


def test_what_is_encoded_reads_back_here_and_in_pillow():
    pixels = bytes(range(palette.OWN_COLOURS)) * 2
    data = png.encode(palette.OWN_COLOURS, 2, pixels)
    assert png.decode(data).pixels == as_pillow_sees(data) == pixels


@pytest.mark.parametrize(
    ("kind", "depth", "row", "key"),
    [
        (2, 8, b"\1\2\3\xff\xff\xff", b"\0\1\0\2\0\3"),
        (2, 16, b"\1\2\3\4\5\6" + b"\xff" * 6, b"\1\2\3\4\5\6"),
        (0, 8, b"\7\xff", b"\0\7"),
        (0, 4, b"\x7f", b"\0\7"),
    ],
)
def test_a_colour_key_is_see_through(kind, depth, row, key):
    data = raw_png(2, 1, b"\0" + row, depth, kind, tRNS=key)
    assert list(png.decode(data).pixels) == [palette.CLEAR, palette.WHITE]


def test_a_large_picture_comes_in_many_slices():
    assert len(list(png.decode_in_slices(saved(Image.new("RGB", (480, 100)))))) > 30


GOOD = raw_png(1, 1, b"\0abc")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"hello", "not a PNG"),
        (saved(Image.new("RGB", (4, 4)), "JPEG"), "is a JPEG"),
        (GOOD[:-20], "cut short"),
        (GOOD[:43] + b"?" + GOOD[44:], "checksum"),
        (raw_png(0, 1, b""), "header makes no sense"),
        (raw_png(1, 1, b"\0a", depth=4), "header makes no sense"),
        (raw_png(1, 1, b"\0a", kind=3), "palette"),
        (raw_png(1, 1, b"\5abc"), "unknown filter"),
        (raw_png(1, 2, b"\0abc"), "fewer pixels"),
        (raw_png(60000, 60000, b""), "60000x60000, past the limit of 1024"),
    ],
)
def test_a_bad_picture_says_why(data, cause):
    with pytest.raises(png.PngError, match=cause):
        png.decode(data)


def test_a_decompression_bomb_is_never_unpacked():
    bomb = raw_png(36, 50, bytes(20_000_000))
    tracemalloc.start()
    with pytest.raises(png.PngError, match="more pixels"):
        png.decode(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 500_000


@given(st.sampled_from(FLAVOURS), st.integers(0, 2), st.binary(max_size=9), st.binary(max_size=7))
def test_nonsense_is_decoded_or_refused_but_never_crashes(flavour, interlace, rows, extra):
    kind, depth = flavour
    with suppress(png.PngError):
        data = raw_png(2, 1, rows, depth, kind, interlace, PLTE=extra, tRNS=extra)
        assert max(png.decode(data).pixels) < len(palette.RGB)
