"""Pad scripts: text in, frames and requests out. docs/command-line.md describes the steps."""

import codecs
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from deckhand.console.frame import BACKSPACE, DEVICES, GAMEPADS, Frame
from deckhand.console.pad import Button, PadState
from deckhand.console.pointer import PointerState

MOST_FRAMES = 100_000_000
MOST_PIXELS = 9999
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
    "backspace": "backspace",
    "key": "key NAME",
    "stall": "stall",
}


class ScriptError(ValueError):
    """A script that cannot be run. The message says where and why."""


class Frames(NamedTuple):
    frame: Frame
    repeats: int = 1


class Shot(NamedTuple):
    path: Path


class Report(NamedTuple):
    pass


Step = Frames | Shot | Report


def read_script(path: Path) -> list[Step]:
    try:
        data = path.read_bytes()
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return ScriptReader().parse(data.decode("utf-16" if wide else "utf-8-sig"))
    except OSError as error:
        raise ScriptError(f"cannot read the script {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ScriptError(f"{path} is not UTF-8 text") from None
    except ScriptError as error:
        raise ScriptError(f"{path}, {error}") from None


class ScriptReader:
    """Remembers what lasts from line to line: the device, the nub and the pointer."""

    def __init__(self) -> None:
        self._device = GAMEPADS[0]
        self._pad = PadState()
        self._pointer = PointerState()

    def parse(self, text: str) -> list[Step]:
        steps: list[Step] = []
        for number, line in enumerate(text.splitlines(), start=1):
            words = line.partition("#")[0].strip().split(maxsplit=1)
            try:
                if words:
                    steps += self._steps(words[0].lower(), "".join(words[1:]))
            except ScriptError as error:
                raise ScriptError(f"line {number}: {error}") from None
        return steps

    def _steps(self, verb: str, rest: str) -> Iterator[Step]:
        match verb, rest.split():
            case "press", [names]:
                yield from self._tap(self._frame(_buttons(names)))
            case "hold", [names, frames]:
                yield from self._tap(self._frame(_buttons(names)), _number(frames, 1, MOST_FRAMES))
            case "analog", [x, y]:
                self._pad = PadState(0, _number(x, 0, 255), _number(y, 0, 255))
            case "wait", [frames]:
                yield Frames(self._frame(), _number(frames, 0, MOST_FRAMES))
            case "shot", [_, *_]:
                # Resolved now, because Pyxel changes the working directory.
                yield Shot(Path(os.path.expanduser(rest)).absolute())  # noqa: PTH111 (Path's own can raise)
            case "state", []:
                yield Report()
            case "device", [name]:
                if name.lower() not in DEVICES:
                    raise ScriptError(f"no device is called {name!r}; use {', '.join(DEVICES)}")
                self._device = name.lower()
            case "point" | "click" | "rightclick", [x, y]:
                self._pointer = _pointing_at(x, y)
                pointer = self._pointer._replace(
                    down=verb == "click", secondary=verb == "rightclick"
                )
                yield from self._tap(self._frame()._replace(pointer=pointer))
            case "drag", [x, y, to_x, to_y]:
                yield Frames(self._frame()._replace(pointer=_pointing_at(x, y)._replace(down=True)))
                self._pointer = _pointing_at(to_x, to_y)
                yield from self._tap(
                    self._frame()._replace(pointer=self._pointer._replace(down=True))
                )
            case "tap", [_, *_]:
                yield from self._tap(self._frame()._replace(taps=(" ".join(rest.split()),)))
            case "type", [_, *_]:
                yield from self._tap(self._frame()._replace(typed=rest))
            case "backspace", []:
                yield from self._tap(self._frame()._replace(typed=BACKSPACE))
            case "key", [name]:
                yield from self._tap(self._frame()._replace(keys=(name.upper(),)))
            case "stall", []:
                yield from self._tap(self._frame()._replace(interrupted=True))
            case _ if verb in USAGE:
                raise ScriptError(f"write this step as: {USAGE[verb]}")
            case _:
                raise ScriptError(f"no step is called {verb!r}; use {', '.join(USAGE)}")

    def _frame(self, buttons: int = 0) -> Frame:
        return Frame({self._device: self._pad._replace(buttons=buttons)}, self._pointer)

    def _tap(self, frame: Frame, repeats: int = 1) -> list[Step]:
        return [Frames(frame, repeats), Frames(self._frame())]


def _pointing_at(x: str, y: str) -> PointerState:
    return PointerState(
        _number(x, -MOST_PIXELS, MOST_PIXELS), _number(y, -MOST_PIXELS, MOST_PIXELS)
    )


def _buttons(names: str) -> int:
    mask = 0
    for name in names.split("+"):
        if name.upper() not in Button.__members__:
            known = ", ".join(button.name.lower() for button in Button)
            raise ScriptError(f"no button is called {name!r}; use {known}")
        mask |= Button[name.upper()]
    return mask


def _number(word: str, least: int, most: int) -> int:
    try:
        if least <= (number := int(word)) <= most:
            return number
    except ValueError:
        pass
    raise ScriptError(f"{word!r} is not a whole number from {least} to {most}")
