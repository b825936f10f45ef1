import pytest

from deckhand.link.address import Address


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("http://192.168.1.5:8765/?table=BCDF", "http://192.168.1.5:8765/?table=BCDF"),
        ("192.168.1.5:9000/bcdf", "http://192.168.1.5:9000/?table=BCDF"),
        (" 192.168.1.5 BCDF ", "http://192.168.1.5:8765/?table=BCDF"),
        ("192.168.1.5 9000 BCDF", "http://192.168.1.5:9000/?table=BCDF"),
        ("Anns-PC.local/BCDF", "http://anns-pc.local:8765/?table=BCDF"),
        ("[::1]:9000/BCDF", "http://[::1]:9000/?table=BCDF"),
        ("cards.example.org/BCDF", "https://cards.example.org/?table=BCDF"),
        (
            "wss://example.org/deck/index.html?table=bcdf&x=1",
            "https://example.org/deck/?table=BCDF",
        ),
        ("https://example.org/?table=BCDF&as=table", "https://example.org/?table=BCDF&as=table"),
        ("localhost", "http://localhost:8765/"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, meant):
    address = Address.parse(typed)
    assert str(address) == meant
    assert Address.parse(meant) == address


@pytest.mark.parametrize(
    "address", ["http://10.0.0.5:80/", "https://example.org/", "https://example.org/games/deck/"]
)
def test_the_short_form_on_the_screen_leads_to_the_same_table(address):
    table = Address(address, "BCDF")
    assert Address.parse(table.short) == table


@pytest.mark.parametrize(
    "typed",
    ["", "ftp://x/BCDF", "host:port/BCDF", "host:99999", "h\0st", "host/BCD", "x/?table=B1DF"],
)
def test_a_slip_is_named(typed):
    with pytest.raises(ValueError, match=r"An address looks like|four letters"):
        Address.parse(typed)
