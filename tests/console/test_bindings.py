import pytest
import pyxel
from hypothesis import given
from hypothesis import strategies as st

from deckhand.console.bindings import KINDS, Bindings, is_fixed
from deckhand.console.keys import KEYS, LABELS
from deckhand.console.pad import Button


def test_a_free_key_replaces_the_old_one():
    bindings = Bindings()
    bindings.bind("keyboard", "cross", "M")
    assert bindings.control_of("keyboard", "M") == "cross"
    assert bindings.control_of("keyboard", "Z") is None


def test_a_key_in_use_is_traded():
    bindings = Bindings()
    bindings.bind("gamepad", "cross", "Y")
    assert (bindings.gamepad["cross"], bindings.gamepad["triangle"]) == (["Y"], ["A"])


@pytest.mark.parametrize(
    ("kind", "control", "key"),
    [
        ("keyboard", "cross", "ESCAPE"),
        ("keyboard", "square", "RETURN"),
        ("keyboard", "cross", "F5"),
        ("gamepad", "cross", "START"),
        ("gamepad", "start", "A"),
        ("gamepad", "start", "LEFTSTICK"),
    ],
)
def test_a_refused_binding_changes_nothing(kind, control, key):
    bindings = Bindings()
    with pytest.raises(ValueError, match=kind):
        bindings.bind(kind, control, key)
    assert bindings == Bindings()


@given(st.data())
def test_every_control_keeps_a_key_of_its_own_whatever_is_chosen(data):
    bindings = Bindings()
    for kind in data.draw(st.lists(st.sampled_from(KINDS), max_size=12)):
        table = bindings.table(kind)
        controls = [control for control in table if not is_fixed(kind, table[control][0])]
        keys = [key for key in LABELS[kind] if not is_fixed(kind, key)]
        bindings.bind(kind, data.draw(st.sampled_from(controls)), data.draw(st.sampled_from(keys)))
    for kind in KINDS:
        for control, keys in bindings.table(kind).items():
            assert [bindings.control_of(kind, key) for key in keys] == [control]


@pytest.mark.parametrize(
    "fields",
    [
        {"dead_zone": 100},
        {"keyboard": {}},
        {"keyboard": Bindings().keyboard | {"cross": []}},
        {"keyboard": Bindings().keyboard | {"cross": ["X"]}},
        {"keyboard": Bindings().keyboard | {"cross": ["NO_SUCH_KEY"]}},
        {"keyboard": Bindings().keyboard | {"turbo": ["T"]}},
        {"gamepad": Bindings().gamepad | {"start": ["A"], "cross": ["START"]}},
    ],
)
def test_impossible_saved_bindings_are_refused(fields):
    with pytest.raises(ValueError, match=r"dead zone|keyboard|gamepad"):
        Bindings(**fields)


def test_hints_name_a_key_that_does_not_type_while_text_is_entered():
    bindings = Bindings()
    assert bindings.key_label(Button.CIRCLE) == "X"
    assert bindings.key_label(Button.CIRCLE, typing=True) == "Enter"
    assert bindings.key_label(Button.CROSS, typing=True) == ""


def test_the_nub_label_stays_short():
    bindings = Bindings()
    assert bindings.nub_label() == "IJKL"
    bindings.bind("keyboard", "analog_up", "KP_8")
    assert bindings.nub_label() == "Num 8"


def test_each_key_is_a_different_one_to_pyxel():
    assert len({getattr(pyxel, f"KEY_{key}") for key in KEYS}) == len(KEYS)
