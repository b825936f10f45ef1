"""A bot's own part of a traceback: from an exception, or from the dump of a stuck process."""

import re
from collections.abc import Iterable, Sequence
from itertools import dropwhile
from pathlib import Path
from traceback import FrameSummary, StackSummary, TracebackException

from deckhand.words import inert

PACKAGE = Path(__file__).resolve().parents[1]
DUMPED_FRAME = re.compile(r'  File "(.*)", line (\d+) in (.*)')
HEADING = "Traceback (most recent call last):\n"


def of_error(error: BaseException) -> tuple[str, str]:
    """Where it was raised, such as " in thrifty.py, line 9", and its traceback."""
    summary = TracebackException.from_exception(error)
    summary.stack = _own_frames(summary.stack)
    return _place(summary.stack), _printable("".join(summary.format()))


def of_dump(lines: Sequence[str]) -> tuple[str, str]:
    """The same, from what `faulthandler` wrote. It lists the main thread last, backwards."""
    frames: list[FrameSummary] = []
    for line in lines:
        if "most recent call first" in line:
            frames = []
        elif found := DUMPED_FRAME.match(line):
            frames.insert(0, FrameSummary(_unescaped(found[1]), int(found[2]), found[3]))
    stack = _own_frames(frames)
    return _place(stack), _printable(HEADING + "".join(stack.format())) if stack else ""


def _unescaped(path: str) -> str:
    """A dump spells out what is not ASCII, as Python's source does."""
    escape = r"\\x([89a-f][0-9a-f])|\\u([0-9a-f]{4})"
    return re.sub(escape, lambda found: chr(int(found[1] or found[2], 16)), path)


def _own_frames(frames: Iterable[FrameSummary]) -> StackSummary:
    return StackSummary(dropwhile(_is_ours, frames))


def _is_ours(frame: FrameSummary) -> bool:
    path = Path(frame.filename)
    machinery = frame.filename.startswith("<frozen") or path.parent.name == "importlib"
    return machinery or path.resolve().is_relative_to(PACKAGE)


def _place(stack: StackSummary) -> str:
    """The last line in the bot's own folder, and not one deep inside a library."""
    if not stack:
        return ""
    home = Path(stack[0].filename).parent
    frame = next(each for each in reversed(stack) if Path(each.filename).parent == home)
    return f" in {Path(frame.filename).name}, line {frame.lineno}"


def _printable(text: str) -> str:
    return "\n".join(map(inert, text.splitlines()))
