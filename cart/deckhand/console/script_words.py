"""The names, numbers and text in a script's steps, each checked."""

import os
import re
from collections.abc import Collection, Mapping
from pathlib import Path

import pyxel

from deckhand.console.frame import DEVICES
from deckhand.console.keys import GAMEPAD_BUTTONS, GAMEPAD_PREFIX, KEYS
from deckhand.console.pad import Button
from deckhand.console.pointer import PointerState

MOST_PIXELS = 9999
LONGEST_TEXT = 10_000
MOST_CARDS = 200

# What a phone's panel can send (ui/touch_panel.py): each form, and the largest of its numbers.
TAPS: dict[str, tuple[int, ...]] = {
    **dict.fromkeys(("play", "pass", "hint", "next", "order", "log", "stock", "react"), ()),
    **dict.fromkeys(("card N", "rank N", "flick N"), (MOST_CARDS,)),
    "slot N": (3,),
    "pile N": (1,),
    "play N N": (3, 1),
    **{f"say {words}": () for words in ("nice", "laugh", "ouch", "hurry", "cheers", "good game")},
}


class ScriptError(ValueError):
    """A script that cannot be run. The message says where and why."""


def number(word: str, least: int, most: int) -> int:
    try:
        if least <= (value := int(word)) <= most:
            return value
    except ValueError:
        pass
    raise ScriptError(f"{word!r} is not a whole number from {least} to {most}")


def pointing_at(x: str, y: str) -> PointerState:
    return PointerState(number(x, -MOST_PIXELS, MOST_PIXELS), number(y, -MOST_PIXELS, MOST_PIXELS))


def buttons(names: str) -> int:
    mask = 0
    for name in names.split("+"):
        if name.upper() not in Button.__members__:
            raise unknown("button", name, [button.name.lower() for button in Button])
        mask |= Button[name.upper()]
    return mask


def device(name: str) -> str:
    if name.lower() not in DEVICES:
        raise unknown("device", name, DEVICES)
    return name.lower()


def key(word: str) -> str:
    """A real key that cannot be bound, such as F5, is a key all the same."""
    name = word.upper()
    pad_button = name.removeprefix(GAMEPAD_PREFIX)
    if name in KEYS or hasattr(pyxel, f"KEY_{name}"):
        return name
    if name != pad_button and (
        pad_button in GAMEPAD_BUTTONS or hasattr(pyxel, f"GAMEPAD1_BUTTON_{pad_button}")
    ):
        return name
    names = [*KEYS, *(GAMEPAD_PREFIX + each for each in GAMEPAD_BUTTONS)]
    spellings = {label.lower(): each for each, label in KEYS.items()}
    spellings |= {each.lower(): GAMEPAD_PREFIX + each for each in GAMEPAD_BUTTONS}
    guess = _guess(word, spellings | {each.lower(): each for each in names})
    raise ScriptError(
        f"no key is called {word!r}; {guess or 'use a name such as Z, SPACE, RETURN or GAMEPAD_A'}"
    )


def tap(text: str) -> str:
    words = text.lower().split()
    form = " ".join("N" if word.isdecimal() else word for word in words)
    if form not in TAPS:
        raise unknown("tap", text, TAPS)
    for word, most in zip(filter(str.isdecimal, words), TAPS[form], strict=True):
        number(word, 0, most)
    return " ".join(words)


def pasted(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise ScriptError(f"a text has at most {LONGEST_TEXT} characters, not {len(text)}")
    return text


def typed(text: str) -> str:
    if control := re.search(r"[\0-\x1f\x7f]", text):
        raise ScriptError(f"no key types {control[0]!r}")
    return pasted(text)


def file(name: str) -> Path:
    try:
        if b"\0" not in os.fsencode(name):
            return Path(os.path.expanduser(name))  # noqa: PTH111 (Path's own can raise)
    except UnicodeEncodeError:
        pass
    raise ScriptError(f"a file cannot be called {name!r} on this system")


def unknown(kind: str, word: str, known: Collection[str]) -> ScriptError:
    guess = _guess(word, {name.lower(): name for name in known})
    advice = f"{guess} Use" if guess else "use"
    return ScriptError(f"no {kind} is called {word!r}; {advice} {', '.join(known)}")


def _guess(word: str, spellings: Mapping[str, str]) -> str:
    from difflib import get_close_matches  # slow to import

    near = get_close_matches(word[:LONGEST_TEXT].lower(), spellings, n=1, cutoff=0.7)
    return f"did you mean {spellings[near[0]]}?" if near else ""
