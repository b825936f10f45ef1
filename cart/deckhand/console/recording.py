"""Every frame of input since switching on, packed small enough to keep for a crash report."""

import json
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Iterator

from deckhand.console.frame import Frame
from deckhand.console.frame_block import LARGEST_BLOCK, FrameBlock, frame_from, unpack
from deckhand.console.script import MOST_FRAMES, Frames
from deckhand.console.text_file import MIB

LARGEST_RECORDING = MIB
# Input that packs to nearly nothing must still end: this is over a day of a change every frame.
MOST_BLOCKS = 8192


class Recording:
    """A run replays only from its first frame, so a full recording keeps its start and stops."""

    def __init__(self, room: int = LARGEST_RECORDING) -> None:
        self.frames = 0  # that were kept
        self.missed = 0  # that came after those
        self._room = room
        self._packed: list[bytes] = []
        self._block = FrameBlock()

    def add(self, frame: Frame) -> None:
        if not self.missed and self._block.is_full:
            self._seal()
        if self._room > 0 and self.frames < MOST_FRAMES and self._block.add(frame):
            self.frames += 1
        else:
            self._room = 0
            self.missed += 1

    def lines(self) -> list[str]:
        """The recording as text, which `play_back` reads."""
        blocks = (*self._packed, self._block.pack())
        return [b2a_base64(block, newline=False).decode() for block in blocks]

    def _seal(self) -> None:
        self._packed.append(self._block.pack())
        self._room -= max(len(self._packed[-1]), LARGEST_RECORDING // MOST_BLOCKS)
        self._block = FrameBlock()


def play_back(lines: Iterable[str]) -> Iterator[Frames]:
    """Raises ValueError, or whatever else JSON of the wrong shape leads to."""
    frames = blocks = 0
    for line in lines:
        is_packed = not line.startswith("[")
        blocks += is_packed
        if blocks > MOST_BLOCKS + 1 or len(line) > 2 * LARGEST_BLOCK:
            raise ValueError("its inputs are longer than any recording")
        for frame, repeats in unpack(a2b_base64(line)) if is_packed else _plain_runs(line):
            frames += repeats
            if repeats < 1 or frames > MOST_FRAMES:
                raise ValueError(f"a recording has from 1 to {MOST_FRAMES} frames")
            yield Frames(frame, repeats)


def _plain_runs(line: str) -> Iterator[tuple[Frame, int]]:
    """As earlier releases wrote them."""
    return ((frame_from(fields), int(repeats)) for fields, repeats in json.loads(line))
