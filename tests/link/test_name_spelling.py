import unicodedata

import pytest

from tests.link.network import Network


@pytest.mark.parametrize(
    ("sent", "seated"),
    [
        (unicodedata.normalize("NFD", "Nguyễn Văn"), "Nguyễn Văn"),
        ("ｳﾞｧｲｵﾚｯﾄｶﾞｰﾃﾞ", "ヴァイオレットガーデ"),
    ],
)
def test_a_name_is_counted_and_shown_with_its_accents_joined(sent, seated):
    guest = Network().join(sent)
    assert [member.name for member in guest.visit.lobby.guests] == [seated]
