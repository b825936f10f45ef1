"""Reads `resources/sounds/` into Pyxel sounds, each when it is first wanted."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

import pyxel

from deckhand.manifest import FPS, RESOURCES

FOLDER = RESOURCES / "sounds"
SECTIONS = ("minor", "ordinary", "major", "fanfares")  # by rising weight
EFFECT_TEMPO = 125  # makes a tick of MML last 10 ms


class SoundEffect(NamedTuple):
    voices: tuple[pyxel.Sound, ...]
    weight: int
    ticks: int

    @property
    def is_fanfare(self) -> bool:
        return SECTIONS[self.weight] == "fanfares"


@cache
def effect(name: str) -> SoundEffect:
    for weight, section in enumerate(SECTIONS):
        if written := _effects()[section].get(name):
            lines = [written] if isinstance(written, str) else written
            voices = tuple(_sound(f"T{EFFECT_TEMPO} Q100 {line}") for line in lines)
            return SoundEffect(voices, weight, round((voices[0].total_sec() or 0) * FPS))
    raise KeyError(f"there is no sound effect called {name!r}")


@cache
def tune(name: str) -> tuple[pyxel.Sound, ...]:
    """One sound for each instrument: its bars, part after part in the order of the form."""
    path = FOLDER / "music" / f"{name}.toml"
    if not path.is_file():
        raise KeyError(f"there is no tune called {name!r}")
    sheet = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    voices = []
    for voice, instrument in sheet["instruments"].items():
        bars = [bar for part in sheet["form"] for bar in sheet["parts"][part][voice]]
        voices.append(_sound(f"T{sheet['tempo']} {instrument} {' '.join(bars)}"))
    return tuple(voices)


@cache
def _effects() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "effects.toml").read_text(encoding="utf-8-sig"))


def _sound(mml: str) -> pyxel.Sound:
    sound = pyxel.Sound()
    # The browser's Pyxel panics on trailing space.
    sound.mml(mml.strip())
    return sound
