"""Whose address a request is counted under, and which of its own a machine gives out."""

import pytest

from deckhand.link.server.machine import best_address
from deckhand.link.server.origins import caller_of


@pytest.mark.parametrize(
    "remote, forwarded, caller",
    [
        ("192.168.1.9", ["127.0.0.1"], "192.168.1.9"),  # it is no proxy, so it is not believed
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["127.0.0.1, 203.0.113.7"], "203.0.113.7"),
        ("10.0.0.1", ["127.0.0.1", "203.0.113.7, 10.0.0.2"], "203.0.113.7"),
        ("10.0.0.1", ["::ffff:203.0.113.7"], "203.0.113.7"),
        ("10.0.0.1", ["2001:db8::1:2"], "2001:db8::/64"),
        ("10.0.0.1", ["\x1b[2J"], "unknown"),
    ],
)
def test_only_a_proxy_is_believed_and_only_about_its_own_caller(remote, forwarded, caller):
    assert caller_of(remote, forwarded, {"10.0.0.1", "10.0.0.2"}) == caller


@pytest.mark.parametrize(
    "routed, others, best",
    [
        ("10.0.0.4", ["127.0.0.1", "192.168.122.1", "10.0.0.4"], "10.0.0.4"),
        ("", ["127.0.0.1", "172.17.0.1", "192.168.1.5"], "192.168.1.5"),  # a hotspot, with no route
        ("100.64.0.3", ["100.64.0.3", "192.168.1.5"], "192.168.1.5"),
        ("", ["127.0.0.1", "169.254.3.4"], "169.254.3.4"),
        ("0.0.0.0", ["127.0.0.1"], ""),
    ],
)
def test_the_address_on_the_home_network_is_given_out(routed, others, best):
    assert best_address(routed, others) == best
