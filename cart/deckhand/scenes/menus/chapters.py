"""The manual's text, read from `resources/manual/`. The first file there explains the format."""

import tomllib
from functools import cache
from typing import NamedTuple

from deckhand.manifest import RESOURCES
from deckhand.president.wording import Wording

CHAPTERS = ("classic", "party", "onetwo", "controls", "house")


class Example(NamedTuple):
    says: str
    show: str
    legal: bool | None = None

    @property
    def groups(self) -> list[str]:
        return [group.strip() for group in self.show.split("|")]


class Row(NamedTuple):
    icon: str
    term: str
    meaning: str


class Page(NamedTuple):
    title: str
    text: str
    tip: str
    examples: list[Example]
    rows: list[Row]


class Chapter(NamedTuple):
    title: str
    about: str
    cover: str
    adviser: int  # the avatar who gives the tips
    pages: list[Page]


@cache
def chapter(name: str, words: Wording) -> Chapter:
    written = tomllib.loads((RESOURCES / "manual" / f"{name}.toml").read_text(encoding="utf-8-sig"))
    fill = words.fill
    pages = [
        Page(
            fill(page["title"]),
            fill(page["text"]),
            fill(page["tip"]),
            [Example(**each | {"says": fill(each["says"])}) for each in page.get("examples", ())],
            [Row(*map(fill, row)) for row in page.get("rows", ())],
        )
        for page in written["pages"]
    ]
    title, about = fill(written["title"]), fill(written["about"])
    return Chapter(title, about, written["cover"], written["adviser"], pages)
