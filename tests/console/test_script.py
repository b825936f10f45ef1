import pytest

from deckhand.console.pad import Button, PadState
from deckhand.console.script import ScriptError, ScriptReader, read_script


def pads(text):
    steps = ScriptReader().parse(text)
    return [step.frame.pads["gamepad1"] for step in steps for _ in range(step.repeats)]


def test_a_press_is_down_for_one_frame_and_up_for_one():
    assert pads("press cross  # comment") == [PadState(Button.CROSS), PadState()]


def test_a_hold_may_join_buttons():
    assert pads("hold l+r 3") == [PadState(Button.L | Button.R)] * 3 + [PadState()]


def test_the_nub_stays_until_it_is_changed():
    assert pads("analog 255 0\nwait 2\nanalog 128 128\nwait 1") == [
        *[PadState(0, 255, 0)] * 2,
        PadState(),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump", "no step is called 'jump'"),
        ("press", "press BUTTON"),
        ("press x", "no button is called 'x'"),
        ("hold cross 0", "'0' is not a whole number from 1"),
        ("analog 256 0", "from 0 to 255"),
        ("wait soon", "'soon'"),
        ("state now", "as: state"),
        ("device wheel", "no device"),
    ],
)
def test_a_bad_line_is_refused_with_its_number(line, cause):
    with pytest.raises(ScriptError, match=f"line 3: .*{cause}"):
        ScriptReader().parse(f"wait 1\n\n{line}")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(tmp_path, encoding):
    path = tmp_path / "script.txt"
    path.write_bytes("PRESS Cross\r\n\twait 2 \r\n".encode(encoding))
    assert read_script(path) == ScriptReader().parse("press cross\nwait 2")
