"""Reads any standard PNG into palette indices, and writes indexed ones.

Pyxel's own loader wants a file on disk, drops transparency and cannot be cut into slices.
"""

import struct
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from deckhand.gfx import palette
from deckhand.gfx.bitmap import Bitmap
from deckhand.gfx.quantize import match
from deckhand.slices import Steps, at_once

MAX_SIDE = 1024

_SLICE_BYTES = 4096
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_HEADER = struct.Struct(">IIBBBBB")
_GREY, _RGB, _INDEXED, _GREY_ALPHA, _RGBA = 0, 2, 3, 4, 6
_CHANNELS = {_GREY: 1, _RGB: 3, _INDEXED: 1, _GREY_ALPHA: 2, _RGBA: 4}
_DEPTHS = {_GREY: (1, 2, 4, 8, 16), _INDEXED: (1, 2, 4, 8)}
# An interlaced picture comes in seven passes: left, top, step across, step down.
_ADAM7 = (
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
)
_OTHER_FORMATS = {b"\xff\xd8\xff": "JPEG", b"GIF8": "GIF", b"BM": "BMP", b"RIFF": "WebP"}


class PngError(ValueError):
    """Bytes that are not a picture we can read. The message reads on from a file's name."""


class Header(NamedTuple):
    width: int
    height: int
    depth: int
    kind: int
    interlaced: bool

    def row_bytes(self, pixels: int) -> int:
        return (pixels * _CHANNELS[self.kind] * self.depth + 7) // 8

    def passes(self) -> list[tuple[range, range]]:
        """The columns and the rows that each pass fills."""
        steps = _ADAM7 if self.interlaced else ((0, 0, 1, 1),)
        return [
            (range(x, self.width, across), range(y, self.height, down))
            for x, y, across, down in steps
            if x < self.width
        ]


def encode(width: int, height: int, pixels: bytes) -> bytes:
    rows = b"".join(b"\0" + pixels[y * width : (y + 1) * width] for y in range(height))
    chunks = {
        b"IHDR": _HEADER.pack(width, height, 8, _INDEXED, 0, 0, 0),
        b"PLTE": b"".join(map(bytes, palette.CHANNELS)),
        b"tRNS": b"\0",
        b"IDAT": zlib.compress(rows, 3),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))
        for name, body in chunks.items()
    )


def read_header(data: bytes) -> Header:
    """What the picture says it is. Nothing is unpacked."""
    if not data.startswith(_SIGNATURE):
        for start, name in _OTHER_FORMATS.items():
            if data.startswith(start):
                raise PngError(f"is a {name} picture; save it as a PNG")
        raise PngError("is not a PNG picture" if data else "is empty")
    first, body = next(_chunks(data))
    if first != b"IHDR" or len(body) != _HEADER.size:
        raise PngError("is damaged: it has no header")
    width, height, depth, kind, packing, filtering, interlace = _HEADER.unpack(body)
    known = kind in _CHANNELS and depth in _DEPTHS.get(kind, (8, 16))
    if not (known and width and height) or packing or filtering or interlace > 1:
        raise PngError("is damaged: its header makes no sense")
    if max(width, height) > MAX_SIDE:
        raise PngError(f"is {width}x{height}, past the limit of {MAX_SIDE} pixels a side")
    return Header(width, height, depth, kind, bool(interlace))


def decode(data: bytes) -> Bitmap:
    return at_once(decode_in_slices(data))


def decode_in_slices(data: bytes) -> Steps[Bitmap]:
    header = read_header(data)
    chunks = {name: bytearray() for name in (b"PLTE", b"tRNS", b"IDAT")}
    for name, body in _chunks(data):
        if name in chunks:
            chunks[name] += body
    to_indices = _row_reader(header, bytes(chunks[b"PLTE"]), bytes(chunks[b"tRNS"]))
    raw = _inflate(chunks[b"IDAT"], header)

    if header.kind == _INDEXED and header.depth == 8 and not header.interlaced:
        filters = slice(None, None, header.width + 1)
        if not any(raw[filters]):  # as `encode` writes them, so the game's own art loads at once
            del raw[filters]
            return Bitmap(header.width, header.height, to_indices(bytes(raw)))

    pixels = bytearray(header.width * header.height)
    at = 0
    for columns, rows in header.passes():
        size = header.row_bytes(len(columns))
        row = bytes(size)
        for y in rows:
            if at % _SLICE_BYTES <= size:
                yield
            row = _unfilter(raw[at], bytes(raw[at + 1 : at + 1 + size]), row, header.row_bytes(1))
            at += 1 + size
            place = slice(y * header.width + columns.start, (y + 1) * header.width, columns.step)
            pixels[place] = to_indices(row)[: len(columns)]
    return Bitmap(header.width, header.height, bytes(pixels))


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at, name = len(_SIGNATURE), b""
    while name != b"IEND":
        end = at + 8 + int.from_bytes(data[at : at + 4])
        if end + 4 > len(data):
            raise PngError("is damaged: it is cut short")
        name, body = data[at + 4 : at + 8], data[at + 8 : end]
        if zlib.crc32(body, zlib.crc32(name)) != int.from_bytes(data[end : end + 4]):
            raise PngError("is damaged: a checksum is wrong")
        yield name, body
        at = end + 4


def _inflate(packed: bytearray, header: Header) -> bytearray:
    """Unpack no more than the header calls for, however much the data would swell to."""
    size = sum((1 + header.row_bytes(len(xs))) * len(ys) for xs, ys in header.passes())
    try:
        raw = zlib.decompressobj().decompress(packed, size + 1)
    except zlib.error:
        raise PngError("is damaged: its pixels do not unpack") from None
    if len(raw) != size:
        amount = "more" if len(raw) > size else "fewer"
        raise PngError(f"is damaged: it holds {amount} pixels than its header says")
    return bytearray(raw)


def _unfilter(method: int, row: bytes, above: bytes, step: int) -> bytes:
    """Each byte was stored as its difference from a guess made from its neighbours."""
    if method == 0:
        return row
    if method == 2:
        return bytes([(byte + up) & 255 for byte, up in zip(row, above, strict=True)])
    out = bytearray(step)  # a blank pixel to the left of the first
    if method == 1:
        for byte in row:
            out.append((byte + out[-step]) & 255)
    elif method == 3:
        for byte, up in zip(row, above, strict=True):
            out.append((byte + (out[-step] + up) // 2) & 255)
    elif method == 4:
        for byte, up, corner in zip(row, above, bytes(step) + above, strict=False):
            left = out[-step]
            off_left, off_up = abs(up - corner), abs(left - corner)
            off_corner = abs(left + up - 2 * corner)
            if off_left <= off_up and off_left <= off_corner:
                out.append((byte + left) & 255)
            else:
                out.append((byte + (up if off_up <= off_corner else corner)) & 255)
    else:
        raise PngError("is damaged: a row has an unknown filter")
    return bytes(out[step:])


def _row_reader(header: Header, colours: bytes, clear: bytes) -> Callable[[bytes], bytes]:
    """A function from a row's bytes to palette indices."""
    if header.kind == _INDEXED:
        if not colours or len(colours) % 3 or len(colours) > 3 * 256:
            raise PngError("is damaged: it has no proper palette")
        alphas = clear.ljust(256, b"\xff")
        table = bytes(map(match, colours[0::3], colours[1::3], colours[2::3], alphas))
    elif header.kind == _GREY and header.depth < 8:
        top = 2**header.depth - 1
        greys = [value * 255 // top for value in range(top + 1)]
        alphas = bytes(0 if clear == value.to_bytes(2) else 255 for value in range(top + 1))
        table = bytes(map(match, greys, greys, greys, alphas))
    else:
        return lambda row: _match_row(header, row, clear)
    table = table.ljust(256, bytes([palette.BLACK]))
    if header.depth == 8:
        return lambda row: row.translate(table)
    samples = _samples_by_byte(header.depth)
    return lambda row: b"".join([samples[byte] for byte in row]).translate(table)


def _match_row(header: Header, row: bytes, clear: bytes) -> bytes:
    step, sample = header.row_bytes(1), header.depth // 8
    # Of a 16-bit sample, the high byte is plenty.
    planes: list[Sequence[int]] = [row[start::step] for start in range(0, step, sample)]
    if header.kind in (_GREY, _GREY_ALPHA):
        planes = [planes[0], planes[0], *planes]
    if clear and header.kind in (_GREY, _RGB):
        key = clear if sample == 2 else clear[1::2]
        planes.append([0 if row[at : at + step] == key else 255 for at in range(0, len(row), step)])
    return bytes(map(match, *planes))


@cache
def _samples_by_byte(depth: int) -> list[bytes]:
    shifts, mask = range(8 - depth, -1, -depth), 2**depth - 1
    return [bytes(byte >> shift & mask for shift in shifts) for byte in range(256)]
