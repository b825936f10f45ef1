"""Pad scripts: text in, frames and requests out. docs/command-line.md describes the steps."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from deckhand.console import script_words as read
from deckhand.console.frame import BACKSPACE, GAMEPADS, Frame
from deckhand.console.pad import PadState
from deckhand.console.pointer import PointerState
from deckhand.console.script_words import ScriptError as ScriptError
from deckhand.console.text_file import MIB, read_text

MOST_FRAMES = 100_000_000
LARGEST_SCRIPT = 16 * MIB
USAGE = {
    "press": "press BUTTON",
    "hold": "hold BUTTON FRAMES",
    "analog": "analog X Y",
    "wait": "wait FRAMES",
    "shot": "shot FILE",
    "state": "state",
    "device": "device NAME",
    "point": "point X Y",
    "click": "click X Y",
    "rightclick": "rightclick X Y",
    "drag": "drag X Y X Y",
    "tap": "tap WHAT",
    "type": "type TEXT",
    "paste": "paste TEXT",
    "backspace": "backspace",
    "key": "key NAME",
    "stall": "stall",
}


class Frames(NamedTuple):
    frame: Frame
    repeats: int = 1


class Shot(NamedTuple):
    path: Path


class Report(NamedTuple):
    pass


Step = Frames | Shot | Report


def read_script(path: Path) -> Iterator[Step]:
    """Every line is checked now, and read again in its turn: a long script's steps fill memory."""
    text = read_text(path, "script", LARGEST_SCRIPT)
    try:
        for _ in ScriptReader().steps(text):
            pass
    except ScriptError as error:
        raise ScriptError(f"{path}, {error}") from None
    return ScriptReader().steps(text)


class ScriptReader:
    """Remembers what lasts from line to line: the device, the nub and the pointer."""

    def __init__(self) -> None:
        self._device = GAMEPADS[0]
        self._pad = PadState()
        self._pointer = PointerState()
        self._folder = Path.cwd()  # now, because Pyxel changes it

    def parse(self, text: str) -> list[Step]:
        return list(self.steps(text))

    def steps(self, text: str) -> Iterator[Step]:
        for number, line in enumerate(io.StringIO(text, newline=None), start=1):
            words = _without_comment(line.strip()).split(maxsplit=1)
            try:
                if words:
                    yield from self._steps(words[0].lower(), "".join(words[1:]))
            except ScriptError as error:
                raise ScriptError(f"line {number}: {error}") from None

    def _steps(self, verb: str, rest: str) -> Iterator[Step]:
        match verb, rest.split(maxsplit=4):
            case "press", [names]:
                yield from self._tap(self._frame(read.buttons(names)))
            case "hold", [names, frames]:
                yield from self._tap(
                    self._frame(read.buttons(names)), read.number(frames, 1, MOST_FRAMES)
                )
            case "analog", [x, y]:
                self._pad = PadState(0, read.number(x, 0, 255), read.number(y, 0, 255))
            case "wait", [frames]:
                yield Frames(self._frame(), read.number(frames, 0, MOST_FRAMES))
            case "shot", [_, *_]:
                yield Shot(self._folder / read.file(rest))
            case "state", []:
                yield Report()
            case "device", [name]:
                self._device = read.device(name)
            case "point" | "click" | "rightclick", [x, y]:
                self._pointer = read.pointing_at(x, y)
                pointer = self._pointer._replace(
                    down=verb == "click", secondary=verb == "rightclick"
                )
                yield from self._tap(self._frame()._replace(pointer=pointer))
            case "drag", [x, y, to_x, to_y]:
                yield Frames(
                    self._frame()._replace(pointer=read.pointing_at(x, y)._replace(down=True))
                )
                self._pointer = read.pointing_at(to_x, to_y)
                yield from self._tap(
                    self._frame()._replace(pointer=self._pointer._replace(down=True))
                )
            case "tap", [_, *_]:
                yield from self._tap(self._frame()._replace(taps=(read.tap(rest),)))
            case "type", [_, *_]:
                yield from self._tap(self._frame()._replace(typed=read.typed(rest)))
            case "paste", [_, *_]:
                yield from self._tap(self._frame()._replace(pasted=read.pasted(rest)))
            case "backspace", []:
                yield from self._tap(self._frame()._replace(typed=BACKSPACE))
            case "key", [name]:
                yield from self._tap(self._frame()._replace(keys=(read.key(name),)))
            case "stall", []:
                yield from self._tap(self._frame()._replace(interrupted=True))
            case _ if verb in USAGE:
                raise ScriptError(f"write this step as: {USAGE[verb]}")
            case _:
                raise read.unknown("step", verb, USAGE)

    def _frame(self, buttons: int = 0) -> Frame:
        return Frame({self._device: self._pad._replace(buttons=buttons)}, self._pointer)

    def _tap(self, frame: Frame, repeats: int = 1) -> list[Step]:
        return [Frames(frame, repeats), Frames(self._frame())]


def _without_comment(line: str) -> str:
    # A pasted address may hold a "#", so there a comment needs a space before it.
    comment = r"\s#" if line[:5].lower() == "paste" else "#"
    return re.split(comment, line, maxsplit=1)[0].rstrip() if "#" in line else line
