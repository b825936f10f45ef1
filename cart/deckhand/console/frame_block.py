"""Some seconds of frames, packed.

Equal frames in a row are one run. Nearly all that changes from run to run is where the pointer and
the nubs are, by small steps, so those are kept apart as tracks of differences. The rest of a frame
is its pose, of which a block has few. Packed, a block is a zlib stream: one line of JSON, with the
poses and the length of each track, and then the tracks.
"""

import json
import struct
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from deckhand.console.frame import DEVICES, Frame
from deckhand.console.pad import CENTRE, PadState
from deckhand.console.pointer import PointerState
from deckhand.console.script_words import MOST_PIXELS

RUNS_IN_A_BLOCK = 1024
POSE_BYTES_IN_A_BLOCK = 1 << 14
LARGEST_BLOCK = 1 << 19  # bytes, before zlib
# With this added, the usual small number is in its low byte alone, whatever its sign.
BIAS = 128
ORIGIN = (CENTRE, CENTRE)


class FrameBlock:
    def __init__(self) -> None:
        self.is_full = False
        self._last: Frame | None = None
        self._poses: dict[object, int] = {}
        self._poses_text: list[str] = []
        self._poses_size = 0
        self._tracks: defaultdict[str, list[int]] = defaultdict(list)
        self._repeats = self._tracks["repeats"]
        self._places: dict[str, tuple[int, int]] = {}

    def add(self, frame: Frame) -> bool:
        """False for a frame that no block could hold."""
        if frame == self._last:
            self._repeats[-1] += 1
            return True
        if (pose := self._pose_number(frame)) is None:
            return False
        self._last = frame
        self._tracks["pose"].append(pose + BIAS)
        self._repeats.append(1 + BIAS)
        self._step("pointer", frame.pointer.x, frame.pointer.y)
        for device, pad in frame.pads.items():
            self._step(device, pad.x, pad.y)
        self.is_full = (
            len(self._repeats) == RUNS_IN_A_BLOCK or self._poses_size > POSE_BYTES_IN_A_BLOCK
        )
        return True

    def pack(self) -> bytes:
        lengths = {name: len(track) for name, track in self._tracks.items()}
        heading = f"[[{','.join(self._poses_text)}],{json.dumps(lengths)}]\n"
        packer = zlib.compressobj(level=4, strategy=zlib.Z_FILTERED)
        packed = packer.compress(heading.encode())
        for track in self._tracks.values():
            data = struct.pack(f"<{len(track)}i", *track)
            # Each track gets a code table of its own, and its high bytes are one long run.
            packed += packer.flush(zlib.Z_BLOCK)
            packed += packer.compress(data[0::4])
            packed += packer.flush(zlib.Z_BLOCK)
            packed += packer.compress(data[1::4] + data[2::4] + data[3::4])
        return packed + packer.flush()

    def _pose_number(self, frame: Frame) -> int | None:
        pads, pointer = frame.pads, frame.pointer
        key = (*pads, *[pad.buttons for pad in pads.values()], pointer[2:], frame[2:])
        if key not in self._poses:
            centred = {device: pad[:1] for device, pad in pads.items()}
            text = json.dumps((centred, (0, 0, *pointer[2:]), *frame[2:]), separators=(",", ":"))
            if len(text) > LARGEST_BLOCK // 2:
                return None
            self._poses[key] = len(self._poses)
            self._poses_text.append(text)
            self._poses_size += len(text)
        return self._poses[key]

    def _step(self, track: str, x: int, y: int) -> None:
        from_x, from_y = self._places.get(track, ORIGIN)
        self._places[track] = x, y
        self._tracks[track] += x - from_x + BIAS, y - from_y + BIAS


def unpack(packed: bytes) -> Iterator[tuple[Frame, int]]:
    """Each run's frame, and how often it repeats."""
    heading, _, body = inflate(packed, LARGEST_BLOCK).partition(b"\n")
    fields, lengths = json.loads(heading)
    poses, tracks = [frame_from(each) for each in fields], {}
    for name, length in lengths.items():
        tracks[name], body = _numbers(body, length), body[4 * length :]
    if len(tracks["repeats"]) > RUNS_IN_A_BLOCK:
        raise ValueError("a block of its inputs is too long")
    places = {name: _places(tracks.get(name, [])) for name in ("pointer", *DEVICES)}
    for number, repeats in zip(tracks.get("pose", []), tracks["repeats"], strict=True):
        pads, pointer, *rest = poses[number]
        frame: Any = (
            {name: _pad(pad.buttons, *places[name].pop()) for name, pad in pads.items()},
            _pointer(*places["pointer"].pop(), *pointer[2:]),
            *rest,
        )
        yield Frame(*frame), repeats


def inflate(packed: bytes, limit: int) -> bytes:
    """Raises ValueError, and stops at the limit however much more the data would give."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(packed, limit + 1)
    except zlib.error:
        raise ValueError("its packed data is corrupt") from None
    if len(data) > limit:
        raise ValueError(f"a part of it unpacks to more than {limit // 1024} KiB")
    if not unpacker.eof:
        raise ValueError("its packed data is cut short")
    return data


def frame_from(fields: Sequence[Any]) -> Frame:
    """From JSON. An earlier release's frame lacks the later fields."""
    pads, pointer, *rest = fields
    kinds: list[Any] = [type(default) for default in Frame({})[2:]]
    events: list[Any] = [
        tuple(map(str, value)) if kind is tuple else kind(value)
        for value, kind in zip(rest, kinds, strict=False)
    ]
    if not pads.keys() <= set(DEVICES):
        raise ValueError("it names a device that the console lacks")
    states = {device: _pad(*map(int, state)) for device, state in pads.items()}
    x, y, down, wheel, secondary, finger = PointerState(*pointer)
    pointing = _pointer(int(x), int(y), bool(down), int(wheel), bool(secondary), int(finger))
    return Frame(states, pointing, *events)


def _pad(buttons: int, x: int = CENTRE, y: int = CENTRE) -> PadState:
    if not (0 <= buttons <= 0xFFFF and 0 <= x <= 255 and 0 <= y <= 255):
        raise ValueError("a pad is out of range")
    return PadState(buttons, x, y)


def _pointer(x: int, y: int, down: bool, wheel: int, *rest: Any) -> PointerState:
    if max(abs(x), abs(y), abs(wheel)) > MOST_PIXELS:
        return PointerState()  # as `input_map` reports it, though the earliest did not
    return PointerState(x, y, down, wheel, *rest)


def _numbers(body: bytes, count: int) -> list[int]:
    if not 0 <= 4 * count <= len(body):
        raise ValueError("its packed data is cut short")
    data = bytearray(4 * count)
    for byte in range(4):
        data[byte::4] = body[byte * count : (byte + 1) * count]
    return [number - BIAS for number in struct.unpack(f"<{count}i", data)]


def _places(steps: Sequence[int]) -> list[tuple[int, int]]:
    """Last first, to be popped."""
    (x, y), places = ORIGIN, []
    for across, down in zip(steps[::2], steps[1::2], strict=True):
        x, y = x + across, y + down
        places.append((x, y))
    return places[::-1]
