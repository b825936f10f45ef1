from dataclasses import dataclass, field
from enum import Enum
from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckhand import codec
from deckhand.cards import Card, Rank
from deckhand.codec import DecodeError, decode, encode


class Weather(Enum):
    FAIR = "fair"
    FOUL = "foul"


@dataclass(frozen=True)
class Berth:
    number: int

    def __post_init__(self):
        if self.number < 0:
            raise ValueError("no such berth")


@dataclass
class Log:
    name: str = "Skiff"
    afloat: bool = True
    weather: Weather = Weather.FAIR
    tack: Literal["port", "starboard"] = "port"
    home: Berth | None = None
    stops: list[Berth] = field(default_factory=list)
    cargo: dict[str, tuple[Card, ...]] = field(default_factory=dict)
    position: tuple[int, str] = (0, "N")
    derived: int = field(default=7, init=False)


def test_every_kind_of_field_comes_back_as_it_went():
    cargo = {"hold": (Card(Rank.KING, "h"), Card(Rank.TRUMP, "21"))}
    log = Log('Zoë "[{\\', False, Weather.FOUL, "starboard", Berth(1), [Berth(2)], cargo, (5, "S"))
    back = decode(Log, encode(log))
    assert back == log
    assert back.cargo["hold"][0].rank is Rank.KING
    assert b"derived" not in encode(log)


def test_a_missing_field_takes_its_default():
    assert decode(Log, b'{"name": "Punt"}') == Log(name="Punt")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[]", "must be an object"),
        ("{", "it is not JSON"),
        ('{"name": 5}', "name: must be text"),
        ('{"name": "\\ud800"}', "name: holds something that is not a character"),
        ('{"afloat": 1}', "afloat: must be true or false"),
        ('{"home": {"number": true}}', "home.number: must be a whole number"),
        ('{"home": {"number": NaN}}', "home.number: must be a whole number"),
        ('{"home": {"number": 99999999999999999999}}', "home.number: is too large a number"),
        ('{"home": {}}', "home: .*missing"),
        ('{"stops": [{"number": 1}, {"number": -1}]}', "stops.1: no such berth"),
        ('{"weather": []}', "weather: must be one of fair, foul"),
        ('{"tack": "aft"}', "tack: must be one of port, starboard"),
        ('{"cargo": {"hold": ["Zh"]}}', "cargo.hold.0: 'Zh' is not a card"),
        ('{"position": [1]}', "position: must be a list of 2"),
        ('{"derived": 1}', "derived: is not known here"),
    ],
)
def test_a_refusal_says_where_and_why(text, message):
    with pytest.raises(DecodeError, match=f"^{message}"):
        decode(Log, text.encode())


def test_nesting_is_refused_before_it_is_parsed_and_brackets_in_text_do_not_count():
    deepest = codec.DEEPEST_NESTING
    assert codec.parse(b"[" * deepest + b"]" * deepest)
    assert codec.parse(b'"\\"' + b"[" * 99 + b'"') == '"' + "[" * 99
    for depth in (deepest + 1, 100_000):
        with pytest.raises(DecodeError, match="nested more than 16 levels"):
            codec.parse(b"[" * depth + b"]" * depth)


@given(st.binary() | st.text('[]{}":,\\01ae ').map(str.encode))
def test_any_bytes_are_read_or_refused(data):
    try:
        log = decode(Log, data)
    except DecodeError as error:
        assert str(error)
    else:
        assert decode(Log, encode(log)) == log
