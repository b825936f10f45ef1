import pytest
import pyxel

from deckhand.console.bindings import Bindings
from deckhand.console.host import Host
from deckhand.console.input_map import Wants, poll
from deckhand.console.pad import AT_REST, Button, PadState
from deckhand.console.pointer import PointerState


class Desk:
    """Works Pyxel's own keys and axes, a frame at a time."""

    def __init__(self):
        self.host = Host(headless=True)
        self.bindings = Bindings()
        self.wants = Wants()
        self._touched = {}

    def frame(self, *changes, **axes):
        """A change is "KEY_Z" to press, or "-KEY_Z" to let go."""
        pyxel.flip()
        for change in changes:
            self._set(pyxel.set_btn, change.lstrip("-"), not change.startswith("-"))
        for name, travel in axes.items():
            self._set(pyxel.set_btnv, name, round(travel * 32767))
        return poll(self.host, self.bindings, self.wants)

    def buttons(self, *changes, device="keyboard"):
        return self.frame(*changes).pads.get(device, AT_REST).buttons

    def let_go(self):
        for name, setter in self._touched.items():
            setter(getattr(pyxel, name), False)
        pyxel.set_mouse_pos(0, 0)
        pyxel.flip()

    def _set(self, setter, name, value):
        self._touched[name] = setter
        setter(getattr(pyxel, name), value)


@pytest.fixture
def desk(window):
    desk = Desk()
    desk.frame()
    yield desk
    desk.let_go()


def test_the_default_keys(desk):
    keys = {"Z": "CROSS", "X": "CIRCLE", "A": "SQUARE", "S": "TRIANGLE", "Q": "L", "W": "R"}
    keys |= {"SPACE": "START", "ESCAPE": "START", "RETURN": "CIRCLE", "V": "SELECT", "UP": "UP"}
    for key, button in keys.items():
        assert desk.buttons(f"KEY_{key}") == Button[button]
        assert desk.buttons(f"-KEY_{key}") == 0
    assert desk.frame("KEY_I", "KEY_L").pads == {"keyboard": PadState(0, 255, 0)}


def test_gamepads_are_numbered_as_they_are_first_used(desk):
    assert desk.frame("GAMEPAD3_BUTTON_LEFTSHOULDER").pads == {"gamepad1": PadState(Button.L)}
    pads = desk.frame("GAMEPAD1_BUTTON_A").pads
    assert pads == {"gamepad1": PadState(Button.L), "gamepad2": PadState(Button.CROSS)}


def test_a_drifting_stick_takes_no_number(desk):
    assert desk.frame(GAMEPAD1_AXIS_LEFTX=0.3).pads == {}
    assert desk.frame("GAMEPAD2_BUTTON_A").pads == {"gamepad1": PadState(Button.CROSS)}


def test_a_tap_inside_one_frame_is_seen(desk):
    assert [desk.buttons("KEY_Z", "-KEY_Z"), desk.buttons()] == [Button.CROSS, 0]


def test_taps_in_successive_frames_make_an_edge_each(desk):
    tap = ("KEY_Z", "-KEY_Z")
    seen = [desk.buttons(*tap), desk.buttons(*tap), desk.buttons(), desk.buttons()]
    assert seen == [Button.CROSS, 0, Button.CROSS, 0]


def test_the_dead_zone_is_round_and_leaves_the_whole_range(desk):
    def nub(x, y):
        frame = desk.frame(GAMEPAD2_AXIS_LEFTX=x, GAMEPAD2_AXIS_LEFTY=y)
        return frame.pads.get("gamepad1", AT_REST)[1:]

    assert nub(-1, 0) == (0, 128)
    assert nub(0.24, 0) == (128, 128)
    assert nub(0.22, -0.22) == (135, 121)
    assert nub(1, 1) == (255, 255)
    desk.bindings.dead_zone = 50
    assert nub(0.45, 0) == (128, 128)


def test_a_trigger_can_be_a_button(desk):
    desk.bindings.bind("gamepad", "r", "TRIGGERRIGHT")
    assert desk.frame(GAMEPAD1_AXIS_TRIGGERRIGHT=0.3).pads == {}
    assert desk.frame(GAMEPAD1_AXIS_TRIGGERRIGHT=0.9).pads == {"gamepad1": PadState(Button.R)}


def test_a_held_key_does_not_press_the_button_that_it_has_just_become(desk):
    assert desk.buttons("KEY_Z") == Button.CROSS
    desk.bindings.swap("cross", "circle")
    assert [desk.buttons(), desk.buttons("-KEY_Z"), desk.buttons("KEY_Z")] == [0, 0, Button.CIRCLE]


def test_rebinding_hears_each_press_once_and_only_start_works_the_pad(desk):
    desk.wants = Wants(keys=True)
    frame = desk.frame("KEY_A", "GAMEPAD2_BUTTON_A")
    assert (frame.keys, frame.pads) == (("A", "GAMEPAD_A"), {})
    assert desk.frame().keys == ()
    assert desk.buttons("GAMEPAD2_BUTTON_START", device="gamepad1") == Button.START


def test_letters_type_instead_of_pressing_while_text_is_wanted(desk):
    desk.wants = Wants(text=True)
    assert desk.buttons("KEY_Z", "KEY_SPACE", "KEY_LEFT") == Button.LEFT


def test_a_split_keyboard_is_two_pads(desk):
    desk.wants = Wants(split=True)
    pads = desk.frame("KEY_A", "KEY_O").pads
    assert pads == {"keys_left": PadState(Button.LEFT), "keys_right": PadState(Button.R)}


def test_a_pointer_at_infinity_is_nowhere(desk, monkeypatch):
    monkeypatch.setitem(vars(pyxel), "mouse_x", 2**31 - 1)
    assert desk.frame().pointer == PointerState()


def test_a_race_with_slot_keys_adds_the_digits(desk):
    desk.wants = Wants(slots=True)
    assert desk.buttons("KEY_1", "KEY_4") == Button.LEFT | Button.CIRCLE
    desk.wants = Wants(slots=True, split=True)
    assert desk.frame("-KEY_1", "-KEY_4", "KEY_3", "KEY_8").pads == {
        "keys_left": PadState(Button.SQUARE),
        "keys_right": PadState(Button.RIGHT),
    }


@pytest.mark.parametrize("control", ["select", "start", "cross", "triangle"])
@pytest.mark.parametrize(
    ("wants", "key"),
    [(Wants(split=True), "E"), (Wants(slots=True), "2"), (Wants(split=True, slots=True), "9")],
)
def test_a_control_whose_key_the_race_takes_is_named_by_one_that_works(desk, wants, key, control):
    desk.bindings.bind("keyboard", control, key)
    desk.bindings.bind("keyboard", "down", "V")
    desk.wants, button = wants, Button[control.upper()]
    name = wants.layout(desk.bindings).names[button]
    assert desk.buttons("KEY_" + {"Esc": "ESCAPE"}.get(name, name)) == button
