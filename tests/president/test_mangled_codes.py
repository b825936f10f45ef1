"""Codes as chats, editors and other keyboards leave them."""

from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckhand.console.browser import arguments_in
from deckhand.link.address import Address, read_code
from deckhand.link.address_search import find_address, find_table_code
from deckhand.president.code_search import find_deal_code, find_rules_code
from deckhand.president.deal_code import DealCode
from deckhand.president.rules import Rules

HOUSE = Rules.of({"players": 8, "jokers": 2})
DEAL = str(DealCode(Rules.classic(), 123456, (), 2))
LONG_DEAL = str(DealCode(HOUSE, 2**64 - 1, HOUSE.titles, 7))
SLIP = DEAL[:-1] + "12"[DEAL[-1] == "1"]


def full_width(text):
    return "".join(chr(ord(char) + 0xFEE0) for char in text)


def dashed_with(dash):
    return lambda text: text.replace("-", dash)


DASHES = [dashed_with(dash) for dash in "\u2010\u2011\u2013\u2014\u2015\u2212\u30fc\ufe63"]
SPACES = [dashed_with(space) for space in "\u00a0\u2009\u202f\u3000\t"]
HIDDEN = [char.join for char in "\u200b\u200d\u2060\ufeff\u00ad\u200e\ufe0f"]
ALL_OVER = [*DASHES, *HIDDEN, full_width, "\u00a0{}\r\n".format]


@pytest.mark.parametrize("mangle", [*ALL_OVER, *SPACES])
def test_a_code_is_read_and_found(mangle):
    for code in (DEAL, LONG_DEAL):
        assert str(DealCode.parse(mangle(code))) == code
        assert find_deal_code(f"Beat my score on {mangle(code)}, if you can") == code
    assert Rules.from_code(mangle(HOUSE.code)) == Rules.from_key(mangle(HOUSE.code)) == HOUSE
    assert find_rules_code(f"we use the set {mangle(HOUSE.code)} now") == HOUSE.code
    assert read_code(mangle("BC-DF")) == "BCDF"


@pytest.mark.parametrize("mangle", ALL_OVER)
def test_an_address_is_read(mangle):
    assert Address.parse(mangle("my-pc:9000/BCDF")) == Address("http://my-pc:9000/", "BCDF")


def test_a_web_address_with_an_en_dash():
    (option,) = arguments_in("?deal=" + quote(DASHES[2](DEAL)))
    assert str(DealCode.parse(option.removeprefix("--deal="))) == DEAL


@pytest.mark.parametrize(
    ("read", "text", "words"),
    [
        (DealCode.parse, "\u0444" + DEAL[1:], "only Latin letters, and \u0424 is Cyrillic"),
        (Rules.from_code, "\u0392" + HOUSE.code[1:], "is Greek"),
        (Rules.from_key, "\u0441\u0434\u0444\u044b\u044b\u0448\u0441", "is Cyrillic"),
        (read_code, "\u0412CDF", "A table's code has only Latin letters, and \u0412 is Cyrillic"),
        (Address.parse, "10.0.0.5/\u0438\u0441\u0432\u0430", "is Cyrillic"),
        (Address.parse, "\u0440\u0449\u044b\u0435/BCDF", "An address has only Latin letters"),
        (DealCode.parse, DEAL + "\U0001f600", "No deal code has a grinning face in it"),
        (DealCode.parse, DEAL + "\x1b", "has a character U\\+001B in it"),
    ],
)
def test_anything_else_is_refused_with_its_cause(read, text, words):
    with pytest.raises(ValueError, match=words):
        read(text)


@pytest.mark.parametrize(
    ("find", "text", "found"),
    [
        (find_deal_code, f"https://a.test/games/?x=1&deal={DEAL.lower()}#top", DEAL),
        (find_deal_code, "https://a.test/?to=" + quote(f"?deal={DASHES[2](DEAL)}"), DEAL),
        (find_deal_code, f"A short-lived reign:\n_{LONG_DEAL}_!", LONG_DEAL),
        (find_deal_code, f"their {DEAL.replace('-', '')} again", DEAL),
        (find_deal_code, f"not {SLIP} but {DEAL}", DEAL),
        (find_deal_code, f"try {SLIP}.", SLIP),
        (find_deal_code, f"A short-lived reign under {HOUSE.code}", ""),
        (find_rules_code, f"https://a.test/?rules={HOUSE.code}.", HOUSE.code),
        (find_rules_code, "https://a.test/?rules=party+5", Rules.from_key("party 5").code),
        (find_rules_code, f"you and her saw {DEAL}", ""),
        (find_table_code, " bcdf\n", "BCDF"),
        (find_table_code, "Come to http://10.0.0.5:8765/index.html?table=BCDF!", "BCDF"),
        (find_table_code, "psst, open a.test/index.html and type BCDF", "BCDF"),
        (find_table_code, "come over soon", ""),
        (find_address, "Join (http://10.0.0.5:8765/?table=BCDF).", "10.0.0.5:8765/BCDF"),
        (find_address, "It is 10.0.0.5:9000, code BCDF", "10.0.0.5:9000/BCDF"),
        (find_address, "10.0.0.5 9000 BCDF", "10.0.0.5:9000/BCDF"),
        (find_address, "see https://a.test/x/?table=BCDF", "a.test/x/BCDF"),
        (find_address, "http://a.test/?table=BCDF&as=table", "http://a.test/?table=BCDF&as=table"),
        (find_address, "see you at 19:30", ""),
    ],
)
def test_a_code_is_found_in_what_is_pasted(find, text, found):
    assert find(text) == found


@given(st.text() | st.text("ab1:/.[]%?=- \u2013"))
def test_searching_never_fails(text):
    for find in (find_deal_code, find_rules_code, find_table_code, find_address):
        assert isinstance(find(text), str)
