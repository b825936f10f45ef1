import pytest

from deckhand.save.preferences import Preferences


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("name", "  ", "at least one"),
        ("name", "Bartholomew", "at most 10"),
        ("name", "two\nlines", "print"),
        ("name", "\ud800", "print"),
        ("pace", 0, "pace"),
        ("pace", 6, "pace"),
        ("sweep_pause", -1, "sweep"),
        ("music_volume", 11, "music"),
        ("effects_volume", -1, "effects"),
    ],
)
def test_impossible_preferences_are_refused_with_the_cause(field, value, cause):
    with pytest.raises(ValueError, match=cause):
        Preferences(**{field: value})


@pytest.mark.parametrize("name", ["Zoë", 'O\'Hara "X"', "Łukasz", "小林"])
def test_any_printable_name_is_kept_as_it_is(name):
    assert Preferences(name=name).name == name
