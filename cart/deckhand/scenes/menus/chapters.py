"""The manual's text, read from `resources/manual/`. The first file there explains the format."""

import tomllib
from functools import cache
from typing import NamedTuple

from deckhand.manifest import RESOURCES

CHAPTERS = ("classic", "party", "onetwo", "controls")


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
def chapter(name: str) -> Chapter:
    written = tomllib.loads((RESOURCES / "manual" / f"{name}.toml").read_text(encoding="utf-8-sig"))
    pages = [
        Page(
            page["title"],
            page["text"],
            page["tip"],
            [Example(**example) for example in page.get("examples", ())],
            [Row(*row) for row in page.get("rows", ())],
        )
        for page in written["pages"]
    ]
    return Chapter(written["title"], written["about"], written["cover"], written["adviser"], pages)
