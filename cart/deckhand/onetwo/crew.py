"""The people aboard and what they say, read from `resources/onetwo/`."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from deckhand.manifest import RESOURCES
from deckhand.onetwo.ladder import RIVALS
from deckhand.onetwo.tactics import Temper

HOST = RIVALS[-1]
MOODS = ("calm", "talking", "happy", "upset")  # the rows of the portrait sheet


class Sailor(NamedTuple):
    key: str
    name: str
    role: str
    portrait: int
    about: str
    quips: dict[str, list[str]]
    barks: dict[str, list[str]]


class Post(NamedTuple):
    """Where a rival is found."""

    place: str
    room: str
    spot: tuple[int, int]


class SpokenLine(NamedTuple):
    speaker: Sailor
    mood: str
    words: str


@cache
def read_data(name: str) -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "onetwo" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def sailor(key: str) -> Sailor:
    entry = _entry(key)
    return Sailor(key, *(entry[field] for field in Sailor._fields[1:]))


def post_of(rival: str) -> Post:
    entry = _entry(rival)
    x, y = entry["spot"]
    return Post(entry["place"], entry["room"], (x, y))


def temper_of(rival: str) -> Temper:
    return Temper(**_entry(rival)["temper"])


def par_of(rival: str) -> int:
    """In seconds."""
    return int(_entry(rival)["par"])


def story(title: str, player: str) -> list[SpokenLine]:
    """A conversation from story.toml, such as "welcome" or "meeting.quill"."""
    section: Any = read_data("story")
    for part in title.split("."):
        section = section[part]
    return [parse_line(text, player) for text in section]


def parse_line(text: str, player: str) -> SpokenLine:
    """Read "quill happy: words", with the player's name in place of {you}."""
    heading, colon, words = text.partition(": ")
    speaker, _, mood = heading.partition(" ")
    if not colon or (mood and mood not in MOODS):
        raise ValueError(f'{text!r} should read "speaker: words" or "speaker mood: words"')
    return SpokenLine(sailor(speaker), mood or "calm", words.replace("{you}", sailor(player).name))


def _entry(key: str) -> Any:
    crew = read_data("crew")
    entry = crew["players"].get(key) or crew["rivals"].get(key)
    if entry is None:
        raise ValueError(f"nobody in crew.toml is called {key!r}")
    return entry
