"""Every frame of input since switching on, packed small enough to keep for a crash report."""

import json
import zlib
from collections.abc import Iterator

from deckhand.console.frame import Frame
from deckhand.console.pad import PadState
from deckhand.console.pointer import PointerState
from deckhand.console.script import Frames

RUNS_IN_A_BLOCK = 200


class Recording:
    """Equal frames in a row are one run, and full blocks of runs are compressed."""

    def __init__(self) -> None:
        self._blocks: list[bytes] = []
        self._runs: list[Frames] = []

    def add(self, frame: Frame) -> None:
        if self._runs and self._runs[-1].frame == frame:
            self._runs[-1] = Frames(frame, self._runs[-1].repeats + 1)
            return
        if len(self._runs) == RUNS_IN_A_BLOCK:
            self._blocks.append(zlib.compress(json.dumps(self._runs).encode()))
            self._runs.clear()
        self._runs.append(Frames(frame))

    def lines(self) -> list[str]:
        """The recording as text, which `play_back` reads."""
        return [zlib.decompress(block).decode() for block in self._blocks] + [
            json.dumps(self._runs)
        ]


def play_back(lines: list[str]) -> Iterator[Frames]:
    for line in lines:
        for (pads, pointer, typed, keys, interrupted, *later), repeats in json.loads(line):
            states = {device: PadState(*map(int, state)) for device, state in pads.items()}
            frame = Frame(states, PointerState(*pointer), str(typed), tuple(keys), interrupted)
            frame = frame._replace(taps=tuple(later[0])) if later else frame
            frame = frame._replace(unplugged=any(later[1:2]), caught_up=any(later[2:3]))
            frame = frame._replace(pasted="".join(later[3:]))
            yield Frames(frame, int(repeats))
