from deckhand.console.pad import LONG_PRESS_TICKS, Button, Pad, PadState, merge


def ticks_when(question, states):
    pad, found = Pad(), []
    for tick, state in enumerate(states):
        pad.update(state)
        found += [tick] if question(pad) else []
    return found


HELD = [PadState(Button.CROSS)] * 30 + [PadState(), PadState(Button.CROSS)]


def test_the_bits_are_the_hardwares():
    names = "select start up right down left l r triangle circle cross square"
    bits = [0x1, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x1000, 0x2000, 0x4000, 0x8000]
    assert [Button[name.upper()] for name in names.split()] == bits


def test_a_press_is_one_edge():
    assert ticks_when(lambda pad: pad.pressed(Button.CROSS), HELD) == [0, 31]
    assert ticks_when(lambda pad: pad.pressed(Button.CIRCLE), HELD) == []


def test_a_long_press_fires_once():
    assert ticks_when(lambda pad: pad.long_pressed(Button.CROSS), HELD) == [LONG_PRESS_TICKS - 1]


def test_a_held_button_repeats_after_a_delay():
    assert ticks_when(lambda pad: pad.repeated(Button.CROSS), HELD) == [0, 16, 20, 24, 28, 31]


def test_the_nub_steps_through_menus_but_is_no_button():
    pushed = [PadState(0, 140, 128), PadState(0, 255, 150), PadState(0, 255, 150)]
    assert ticks_when(lambda pad: pad.step_x() == 1, pushed) == [1]
    assert ticks_when(lambda pad: pad.step_y() or pad.pressed(), pushed) == []


def test_a_forgotten_press_stays_dead_until_it_is_let_go():
    pad = Pad()
    pad.update(PadState(Button.CROSS))
    pad.forget_held()
    pad.update(PadState(Button.CROSS))
    assert not pad.held(Button.CROSS)
    pad.update(PadState())
    pad.update(PadState(Button.CROSS))
    assert pad.pressed(Button.CROSS)


def test_merging_joins_buttons_and_takes_the_furthest_stick():
    merged = merge([PadState(Button.L, 100, 128), PadState(Button.R, 128, 255)])
    assert merged == PadState(Button.L | Button.R, 128, 255)
