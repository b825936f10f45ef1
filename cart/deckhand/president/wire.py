"""Views, events and answers as JSON. Each object names its class in "type"; cards are text."""

import dataclasses
import json
from collections.abc import Callable
from enum import Enum
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

from deckhand import codec

T = TypeVar("T")
_AS_THEY_ARE = frozenset((bool, int, str, type(None)))
to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def dumps(message: object) -> bytes:
    return to_json(plain(message)).encode("ascii")


def loads(kind: type[T], data: bytes) -> T:
    """Raises `codec.DecodeError`, which says where and why."""
    return codec.decode(kind, data)


def plain(value: Any) -> Any:
    """Lists and dicts, ready for `to_json`."""
    kind = value.__class__
    return value if kind in _AS_THEY_ARE else _writer(kind)(value)


@cache
def _writer(kind: Any) -> Callable[[Any], Any]:
    """Chosen once for each class, as a server spends much of its time here."""
    if issubclass(kind, Enum):
        return attrgetter("value")
    if hasattr(kind, "to_text"):
        return lambda value: value.to_text()
    if dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"):
        tag, names = {codec.TAG: codec.tag_of(kind)}, codec.field_names(kind)
        return lambda value: tag | {name: plain(getattr(value, name)) for name in names}
    if issubclass(kind, frozenset):
        return lambda values: list(map(plain, sorted(values)))
    return lambda values: list(map(plain, values))
