"""Everything that reaches the console in one tick, and the queue that hands it to the ticks."""

from collections import deque
from typing import NamedTuple

from deckhand.console.pad import PadState
from deckhand.console.pointer import PointerState

GAMEPADS = ("gamepad1", "gamepad2", "gamepad3", "gamepad4")
KEYBOARDS = ("keyboard", "keys_left", "keys_right")
TOUCH = "touch"
DEVICES = (*KEYBOARDS, *GAMEPADS, TOUCH)

BACKSPACE = "\b"


class Frame(NamedTuple):
    pads: dict[str, PadState]  # by device; one at rest may be left out
    pointer: PointerState = PointerState()
    typed: str = ""  # only while a scene wants text
    keys: tuple[str, ...] = ()  # host keys just pressed; only while a scene rebinds them
    interrupted: bool = False  # a stall, an unplugged pad or a hidden tab
    taps: tuple[str, ...] = ()  # on a phone's touch panel
    unplugged: bool = False  # the interruption was a pad's, so pads may now have other numbers
    caught_up: bool = False  # spare time has done the scene's work: an input, so that it replays
    pasted: str = ""  # only while a scene wants text

    def without_events(self) -> "Frame":
        """The same controls held down, with nothing new happening."""
        return Frame(self.pads, self.pointer._replace(wheel=0))

    def switches(self) -> tuple[dict[str, int], bool]:
        """What is down, leaving out positions."""
        down = {device: pad.buttons for device, pad in self.pads.items() if pad.buttons}
        return down, self.pointer.down or self.pointer.secondary


class FrameQueue:
    """Polls and ticks come at different rates. This gives each press to exactly one tick."""

    def __init__(self) -> None:
        self._waiting: deque[Frame] = deque()
        self._last = Frame({})

    def put(self, frame: Frame) -> None:
        if self._waiting and self._only_moves(self._waiting[-1], frame):
            return  # queueing mere movement would make every later press late
        if self._waiting and self._only_moves(self._before_newest(), self._waiting[-1]):
            self._waiting.pop()
        self._waiting.append(frame)

    def take(self) -> Frame:
        self._last = self._waiting.popleft() if self._waiting else self._last.without_events()
        return self._last

    def _before_newest(self) -> Frame:
        return self._waiting[-2] if len(self._waiting) > 1 else self._last

    @staticmethod
    def _only_moves(before: Frame, after: Frame) -> bool:
        same = (
            after.switches() == before.switches() and after.pointer.finger == before.pointer.finger
        )
        return same and after == after.without_events()
