"""Dataclasses to JSON and back. Their annotations are the schema, and reading is strict.

A class with `to_text` and `from_text` is written as text. Where an annotation allows several
classes, an object names its own under TAG.
"""

import dataclasses
import json
import re
from collections.abc import Callable
from enum import Enum
from functools import cache
from itertools import accumulate
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

DEEPEST_NESTING = 16
LARGEST_NUMBER = 2**64
TAG = "type"

T = TypeVar("T")
Reader = Callable[[Any], Any]

_JSON_NAMES = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "an object",
}


class DecodeError(ValueError):
    """Says where and why: "prefs.pace: must be a whole number"."""

    def __init__(self, problem: str, where: tuple[str, ...] = ()) -> None:
        super().__init__(f"{'.'.join(where)}: {problem}" if where else problem)
        self.problem = problem
        self.where = where


def encode(value: object) -> bytes:
    """One call into json's C encoder: quick enough to catch a whole profile between two ticks."""
    return json.dumps(value, default=_plain, separators=(",", ":")).encode("ascii")


def decode(kind: type[T], data: bytes) -> T:
    return build(kind, parse(data))


def parse(data: bytes) -> Any:
    """JSON as plain lists and dicts. Nesting is measured first, as the parser recurses."""
    brackets = re.sub(rb'"[^"\\]*(?:\\.[^"\\]*)*"?|[^"\[\]{}]+', b"", data)
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    if any(depth > DEEPEST_NESTING for depth in depths):
        raise DecodeError(f"it is nested more than {DEEPEST_NESTING} levels deep")
    try:
        return json.loads(data.decode())
    except ValueError as error:
        raise DecodeError(f"it is not JSON ({error})") from error


def build(kind: type[T], plain: Any) -> T:
    """Make a `kind` of what `parse` gave. A missing field takes its default."""
    value: T = _reader(kind)(plain)  # type: ignore[arg-type]  # mypy doubts that a class hashes
    return value


def _plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if hasattr(value, "to_text"):
        return value.to_text()
    return {name: getattr(value, name) for name in field_names(value.__class__)}


@cache
def tag_of(kind: Any) -> str:
    """Such as "went_out" for WentOut."""
    return re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower()


@cache
def field_names(kind: Any) -> tuple[str, ...]:
    if issubclass(kind, tuple):
        return tuple(kind._fields)
    return tuple(field.name for field in dataclasses.fields(kind) if field.init)


@cache
def _reader(kind: Any) -> Reader:
    """The function that checks and converts plain JSON for one annotation."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in (bool, int, str):
        return {bool: _read_bool, int: _read_int, str: _read_text}[kind]
    if origin is Literal:
        return _choice_reader({argument: argument for argument in arguments})
    if origin in (Union, UnionType) and len(arguments) == 2 and arguments[1] is NoneType:
        read = _reader(arguments[0])
        return lambda plain: None if plain is None else read(plain)
    if origin in (Union, UnionType):
        return _tagged_reader({tag_of(each): _reader(each) for each in arguments})
    if hasattr(kind, "from_text"):
        read_text = _text_reader(kind.from_text)
        if not issubclass(kind, tuple):
            return read_text
        # `encode` leaves a tuple to json, which writes it as a list.
        row = _row_reader(kind, tuple(get_type_hints(kind).values()))
        return lambda plain: (row if isinstance(plain, list) else read_text)(plain)
    if origin in (list, frozenset) or (origin is tuple and arguments[-1] is ...):
        return _sequence_reader(origin, _reader(arguments[0]))
    if origin is tuple:
        return _row_reader(lambda *values: values, arguments)
    if origin is dict:
        return _dict_reader(_reader(arguments[0]), _reader(arguments[1]))
    if dataclasses.is_dataclass(kind):
        return _object_reader(kind)
    if origin is None and issubclass(kind, Enum):
        return _choice_reader({member.value: member for member in kind})
    if origin is None and issubclass(kind, tuple):  # a NamedTuple
        row, fields = _row_reader(kind, tuple(get_type_hints(kind).values())), _object_reader(kind)
        return lambda plain: (fields if isinstance(plain, dict) else row)(plain)
    raise TypeError(f"a save cannot hold {kind}")


def _expect(kind: type[T], plain: Any) -> T:
    if type(plain) is not kind:  # not isinstance: true is no number
        raise DecodeError(f"must be {_JSON_NAMES[kind]}")
    return plain


def _read_bool(plain: Any) -> bool:
    return _expect(bool, plain)


def _read_int(plain: Any) -> int:
    number = _expect(int, plain)
    if abs(number) > LARGEST_NUMBER:
        raise DecodeError("is too large a number")
    return number


def _read_text(plain: Any) -> str:
    text = _expect(str, plain)
    # JSON can spell a NUL or half of a character, and no font can draw them.
    if not text.isprintable() and re.search("[\0\ud800-\udfff]", text):
        raise DecodeError("holds something that is not a character")
    return text


def _read_part(name: object, read: Reader, plain: Any) -> Any:
    try:
        return read(plain)
    except DecodeError as error:
        raise DecodeError(error.problem, (ascii(name).strip("'")[:40], *error.where)) from None


def _choice_reader(choices: dict[Any, Any]) -> Reader:
    kinds = {type(key) for key in choices}

    def read(plain: Any) -> Any:
        if type(plain) not in kinds or plain not in choices:
            raise DecodeError(f"must be one of {', '.join(map(str, choices))}")
        return choices[plain]

    return read


def _tagged_reader(readers: dict[str, Reader]) -> Reader:
    choose = _choice_reader(readers)
    return lambda plain: _read_part(TAG, choose, _expect(dict, plain).get(TAG))(plain)


def _text_reader(from_text: Callable[[str], Any]) -> Reader:
    def read(plain: Any) -> Any:
        text = _read_text(plain)
        try:
            return from_text(text)
        except ValueError as error:
            raise DecodeError(str(error)[:200]) from error

    return read


def _sequence_reader(make: Reader, read: Reader) -> Reader:
    return lambda plain: make(
        [_read_part(index, read, item) for index, item in enumerate(_expect(list, plain))]
    )


def _row_reader(make: Callable[..., Any], kinds: tuple[Any, ...]) -> Reader:
    readers = [_reader(kind) for kind in kinds]

    def read(plain: Any) -> Any:
        if len(_expect(list, plain)) != len(readers):
            raise DecodeError(f"must be a list of {len(readers)}")
        return make(*map(_read_part, range(len(readers)), readers, plain))

    return read


def _dict_reader(read_key: Reader, read: Reader) -> Reader:
    return lambda plain: {
        read_key(key): _read_part(key, read, item) for key, item in _expect(dict, plain).items()
    }


def _object_reader(kind: Any) -> Reader:
    hints = get_type_hints(kind)
    readers = {name: _reader(hints[name]) for name in field_names(kind)}

    def read(plain: Any) -> Any:
        values = {
            name: _read_part(name, readers.get(name, _refuse_field), item)
            for name, item in _expect(dict, plain).items()
            if (name, item) != (TAG, tag_of(kind))
        }
        try:
            return kind(**values)
        # A required field is missing, or the class's own check refused or tripped over these.
        except (ValueError, TypeError, LookupError, ArithmeticError) as error:
            raise DecodeError(str(error)[:200]) from error

    return read


def _refuse_field(plain: Any) -> None:
    raise DecodeError("is not known here")
