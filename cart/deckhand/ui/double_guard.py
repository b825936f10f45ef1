"""Keeps the second half of a double press from the screen that the first half brought up."""

from collections.abc import Callable
from typing import NamedTuple

from deckhand.console.frame import KEYBOARDS, Frame
from deckhand.console.pad import Button
from deckhand.console.pointer import PointerState

DOUBLE_TICKS = 20
SAME_SPOT = 16  # pixels: a finger never lands twice in quite one place
# These choose nothing, and a cursor must never feel sticky.
DPAD = Button.UP | Button.DOWN | Button.LEFT | Button.RIGHT


class Stroke(NamedTuple):
    """All that went down in one tick."""

    tick: int
    screen: object
    buttons: dict[str, int]  # by device
    click: PointerState | None
    taps: tuple[str, ...]
    letters: set[str]  # what the same keys would type


class DoubleGuard:
    """Frames from a hand pass through it. What it holds back counts as up until it is let go."""

    def __init__(self, typed_by: Callable[[Button], set[str]]) -> None:
        self._typed_by = typed_by
        self._before = Frame({})
        self._last: Stroke | None = None
        self._muted: dict[str, int] = {}
        self._pointer_muted = False

    def forget(self) -> None:
        self._last = None

    def filter(self, frame: Frame, tick: int, screen: object, guarded: bool) -> Frame:
        """`screen` is any value that changes whenever the player is asked something new."""
        before, self._before = self._before, frame
        held = before.switches()[0]
        fresh = {device: pad.buttons & ~held.get(device, 0) for device, pad in frame.pads.items()}
        clicked = frame.pointer.down and not before.pointer.down

        last = self._last
        if last and guarded and last.screen != screen and tick - last.tick <= DOUBLE_TICKS:
            for device, buttons in last.buttons.items():
                repeated = buttons & fresh.get(device, 0) & ~DPAD
                self._muted[device] = self._muted.get(device, 0) | repeated
            self._pointer_muted |= clicked and _same_spot(last.click, frame.pointer)
            frame = frame._replace(
                taps=tuple(tap for tap in frame.taps if tap not in last.taps),
                typed="" if frame.typed.casefold() in last.letters else frame.typed,
            )
        frame = self._without_muted(frame)

        heard = {
            device: buttons
            for device, pad in frame.pads.items()
            if (buttons := pad.buttons & fresh[device])
        }
        click = frame.pointer if clicked and frame.pointer.down else None
        if heard or click or frame.taps or frame.typed:
            keys = heard.get(KEYBOARDS[0], 0)
            letters = {
                each.casefold()
                for button in Button
                if button & keys
                for each in self._typed_by(button)
            }
            self._last = Stroke(tick, screen, heard, click, frame.taps, letters)
        return frame

    def _without_muted(self, frame: Frame) -> Frame:
        self._pointer_muted &= frame.pointer.down
        if self._pointer_muted:
            frame = frame._replace(pointer=frame.pointer._replace(down=False))
        self._muted = {
            device: still_down
            for device, pad in frame.pads.items()
            if (still_down := pad.buttons & self._muted.get(device, 0))
        }
        for device, muted in self._muted.items():
            pad = frame.pads[device]
            unmuted = pad._replace(buttons=pad.buttons & ~muted)
            frame = frame._replace(pads=frame.pads | {device: unmuted})
        return frame


def _same_spot(first: PointerState | None, second: PointerState) -> bool:
    return first is not None and max(abs(first.x - second.x), abs(first.y - second.y)) <= SAME_SPOT
