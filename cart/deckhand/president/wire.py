"""Views, events and answers as JSON. Each object names its class in "type"; cards are text."""

import dataclasses
import json
from enum import Enum
from typing import Any, TypeVar

from deckhand import codec

T = TypeVar("T")


def dumps(message: object) -> bytes:
    return json.dumps(_plain(message), separators=(",", ":")).encode("ascii")


def loads(kind: type[T], data: bytes) -> T:
    """Raises `codec.DecodeError`, which says where and why."""
    return codec.decode(kind, data)


def _plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if hasattr(value, "to_text"):
        return value.to_text()
    if dataclasses.is_dataclass(value) or hasattr(value, "_fields"):
        kind: Any = type(value)
        fields = {name: _plain(getattr(value, name)) for name in codec.field_names(kind)}
        return {codec.TAG: codec.tag_of(kind), **fields}
    if isinstance(value, tuple | list | frozenset):
        return list(map(_plain, sorted(value) if isinstance(value, frozenset) else value))
    return value
