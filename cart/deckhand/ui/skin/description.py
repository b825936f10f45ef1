"""Reads `skin.toml`."""

import codecs
import tomllib
import unicodedata
from typing import NamedTuple

from deckhand.ui.skin.layout import PARTS

FILE_NAME = "skin.toml"
LONGEST_NAME = 40

_KEYS = ("name", "author", "parts")


class DescriptionError(ValueError):
    """The message reads on from the file's name."""


class Description(NamedTuple):
    name: str
    author: str
    parts: tuple[str, ...] | None  # None: whichever pictures are in the folder
    unknown_keys: tuple[str, ...]


def parse(data: bytes) -> Description:
    values = {key.lower(): value for key, value in _toml(text_of(data)).items()}
    return Description(
        name=_words(values, "name"),
        author=_words(values, "author"),
        parts=_parts(values["parts"]) if "parts" in values else None,
        unknown_keys=tuple(one_line(key) for key in values if key not in _KEYS),
    )


def one_line(name: str) -> str:
    """A name fit to show."""
    # macOS writes an accent apart from its letter; our fonts need the two as one.
    line = " ".join(unicodedata.normalize("NFC", name).split())
    return line if len(line) <= LONGEST_NAME else line[: LONGEST_NAME - 1] + "…"


def text_of(data: bytes) -> str:
    """TOML is UTF-8, but Notepad has other ideas."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _toml(text: str) -> dict[str, object]:
    plain = "\n".join(text.splitlines()).replace("\N{NO-BREAK SPACE}", " ")
    try:
        return tomllib.loads(plain + "\n")
    except RecursionError:
        raise DescriptionError("is not valid TOML: it is nested too deeply") from None
    except ValueError as error:
        advice = '; use straight "quotes"' if any(quote in text for quote in "“”") else ""
        raise DescriptionError(f"is not valid TOML: {error}{advice}") from None


def _words(values: dict[str, object], key: str) -> str:
    value = values.get(key, "")
    if not isinstance(value, str):
        raise DescriptionError(f'needs quotes around its {key}: {key} = "..."')
    return one_line(value)


def _parts(value: object) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise DescriptionError('needs a list for its parts: parts = ["back", "table"]')
    named = [one_line(str(part)).lower().removesuffix(".png") for part in value]
    for part in named:
        if part not in PARTS:
            raise DescriptionError(f'lists "{part}", but the parts are {", ".join(PARTS)}')
    return tuple(part for part in PARTS if part in named)
