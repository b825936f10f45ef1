"""Up to version 4 a key was saved by what it typed. Today it is saved by its position."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckhand.console.bindings import Bindings, is_fixed
from deckhand.console.keymap import LAYOUTS, Keymap
from deckhand.console.keys import KEYS
from tests.save.sticks import forge, stick_with, switch_on

COMPENSATED = {"cross": "W", "square": "Q", "l": "A", "r": "Z"}  # for AZERTY


def opened(**chosen):
    table = Bindings().keyboard | {control: [key] for control, key in chosen.items()}
    body = json.dumps({"bindings": {"keyboard": table}}).encode()
    saves = switch_on(forge(stick_with("Ann", "Ann"), body, version=4))
    assert saves.report is None
    return saves.profile.bindings


def on(layout, bindings, is_sure=True):
    bindings.follow(Keymap(LAYOUTS[layout]), is_sure)
    return bindings


def test_keys_rebound_to_make_up_for_azerty_are_the_defaults():
    assert on("AZERTY", opened(**COMPENSATED)) == Bindings()


@pytest.mark.parametrize("chosen", [{}, {"cross": "X", "circle": "Z"}, {"start": "TAB"}])
def test_whoever_chose_no_letters_gets_the_cluster_in_its_place(chosen):
    keys = on("AZERTY", opened(**chosen)).keyboard
    assert keys == Bindings().keyboard | {control: [key] for control, key in chosen.items()}


def test_chosen_keys_stay_under_the_same_fingers_and_then_stay_put():
    bindings = on("AZERTY", opened(select="EXCLAIM", start="M"))
    assert [bindings.label("keyboard", each) for each in ("select", "start", "cross")] == [*"!MZ"]
    assert on("QWERTY", bindings).keyboard["start"] == ["SEMICOLON"]


def test_they_are_placed_anew_until_a_latin_layout_is_sure():
    bindings = opened(**COMPENSATED)
    assert on("Russian", bindings).keyboard["cross"] == ["W"]
    assert on("Dvorak", bindings, is_sure=False).keyboard["cross"] == ["COMMA"]
    assert on("AZERTY", bindings) == Bindings()


def test_a_change_made_meanwhile_is_not_undone():
    bindings = on("QWERTY", opened(**COMPENSATED), is_sure=False)
    bindings.swap("cross", "circle")
    assert on("AZERTY", bindings, is_sure=False).keyboard["circle"] == ["Z"]
    bindings.bind("keyboard", "cross", "B")
    assert on("QWERTY", bindings).keyboard["cross"] == ["B"]


@given(st.permutations([key for key in KEYS if not is_fixed("keyboard", key)]), st.data())
def test_any_older_keys_give_bindings_that_can_be_saved(keys, data):
    table = {control: [key] for control, key in zip(Bindings().keyboard, keys, strict=False)}
    bindings = on(data.draw(st.sampled_from([*LAYOUTS])), Bindings(table, by_symbol=table))
    assert Bindings(bindings.keyboard).keyboard.keys() == table.keys()


@pytest.mark.parametrize("fields", [{"layout": "Klingon"}, {"by_symbol": {"cross": ["W"]}}])
def test_an_impossible_layout_or_table_is_refused(fields):
    with pytest.raises(ValueError, match="keyboard"):
        Bindings(**fields)
