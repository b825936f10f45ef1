from deckhand.cards import parse_cards
from deckhand.ui.skin.layout import MOODS, OLDER_SIZES, SIZES, STATUSES, face_corner


def test_the_published_format_does_not_move():
    """Players' skins are painted to these numbers."""
    assert SIZES == {
        "faces": (540, 200),
        "back": (36, 50),
        "table": (480, 272),
        "avatars": (320, 240),
        "status": (60, 12),
    }
    assert OLDER_SIZES == {"avatars": (240, 240)}
    columns = [face_corner(card)[0] for card in parse_cards("3 4 5 6 7 8 9 T J N Q K A 2 X")]
    assert columns == list(range(0, 540, 36))
    rows = [face_corner(card)[1] for card in parse_cards("5c 5d 5h 5s X1 X21 X0 X")]
    assert rows == [0, 50, 100, 150, 0, 50, 100, 100]
    assert MOODS == ("calm", "happy", "shocked", "sad", "tipsy", "drunk")
    assert STATUSES == ("in", "leader", "passed", "finished", "idle")
