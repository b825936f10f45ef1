"""All that a command says about a fault passes through here, to be made short and harmless."""

import io
import re
import sys

from deckhand.words import inert

LONGEST_WORD = 200
LONGEST_LINE = 600
MOST_TRACE_LINES = 100
# Python's words, wherever a number of over 4300 digits is read.
TOO_MANY_DIGITS = r"Exceeds the limit \(\d+ digits\) .{0,150}? increase the limit"


def accept_any_text() -> None:
    """Letters that the terminal lacks are spelled out. Standard error does so by itself."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def complain(message: str, trace: str = "") -> None:
    message = re.sub(TOO_MANY_DIGITS, "a number is far too long", message)
    if sys.stderr:  # or `print` would put it among the results
        print(*short_trace(trace), one_line(message), sep="\n", file=sys.stderr, flush=True)


def one_line(text: str) -> str:
    """What is too long loses its middle, since a message's ends say where and why."""
    text = re.sub(
        rf"(?<![^ ])[^ ]{{{LONGEST_WORD},}}", lambda word: cut(word[0], LONGEST_WORD), text
    )
    # Python keeps a byte of a path that is not text as half a character.
    text = re.sub(
        "[\udc80-\udcff]", lambda half: f"\\x{ord(half[0]) & 0xFF:x}", cut(text, LONGEST_LINE)
    )
    return cut(inert(text), LONGEST_LINE)


def short_trace(trace: str) -> list[str]:
    lines, half = trace.splitlines(), MOST_TRACE_LINES // 2
    if len(lines) > MOST_TRACE_LINES:
        lines[half:-half] = [f"... {len(lines) - MOST_TRACE_LINES} more lines ..."]
    return list(map(one_line, lines))


def cut(text: str, longest: int) -> str:
    half = (longest - len("...")) // 2
    return text if len(text) <= longest else f"{text[:half]}...{text[-half:]}"
