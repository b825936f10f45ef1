import re
from pathlib import Path

import pytest

import deckhand
from deckhand.console.keys import GAMEPAD_BUTTONS, KEYS
from deckhand.console.pad import Button, PadState
from deckhand.console.script import ScriptError, ScriptReader, read_script
from deckhand.console.script_words import TAPS
from deckhand.link.protocol import Reaction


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
        ("device gamepad", "did you mean gamepad"),
        ("pres cross", "did you mean press"),
        ("key NOSUCH", "no key is called 'NOSUCH'; use a name such as"),
        ("key enter", "did you mean RETURN"),
        ("key esc", "did you mean ESCAPE"),
        ("key ,", "did you mean COMMA"),
        ("key gamepad_strat", "did you mean GAMEPAD_START"),
        ("key dpad_up", "did you mean GAMEPAD_DPAD_UP"),
        ("tap paly", "no tap is called 'paly'; did you mean play"),
        ("tap card", "did you mean card N"),
        ("tap card n", "did you mean card N"),
        ("tap slot 4", "from 0 to 3"),
        ("tap play 0 2", "from 0 to 1"),
        ("type a\x1bb", "no key types"),
        ("paste", "paste TEXT"),
        pytest.param("paste " + "a" * 10_001, "at most 10000", id="long paste"),
        pytest.param("wait " + "9" * 5000, "from 0 to 100000000", id="long number"),
        ("click 10000 0", "from -9999 to 9999"),
        ("drag 1 2 3 4 5", "drag X Y X Y"),
        ("shot a\0b", "a file cannot be called"),
    ],
)
def test_a_bad_line_is_refused_with_its_number(line, cause):
    with pytest.raises(ScriptError, match=f"line 3: .*{cause}"):
        ScriptReader().parse(f"wait 1\n\n{line}")


def first_frame(line):
    return ScriptReader().parse(line)[0].frame


def test_every_real_key_has_its_name():
    for name in (*KEYS, "F5", *(f"GAMEPAD_{each}" for each in (*GAMEPAD_BUTTONS, "GUIDE"))):
        assert first_frame(f"key {name.lower()}").keys == (name.upper(),)


def test_every_button_of_the_panel_can_be_tapped():
    files = Path(deckhand.__file__).parent.rglob("*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    offered = set(re.findall(r'PanelButton\("([^"]+)"', source))
    offered |= {f"say {reaction.value}" for reaction in Reaction}
    assert offered == {form for form in TAPS if "N" not in form} - {"stock"}
    assert first_frame("tap  Play 3  1").taps == ("play 3 1",)


def test_a_paste_comes_once_and_keeps_a_hash_that_is_no_comment():
    down, up = ScriptReader().parse("paste host/#BC\xa0DF  # a friend's")
    assert (down.frame.pasted, down.frame.typed, up.frame.pasted) == ("host/#BC\xa0DF", "", "")


def test_a_file_is_refused_before_its_first_step_and_lines_are_counted_as_in_an_editor(tmp_path):
    path = tmp_path / "script.txt"
    path.write_bytes(b"state\r\x0c\rkey NOSUCH")
    with pytest.raises(ScriptError, match="line 3"):
        read_script(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(tmp_path, encoding):
    path = tmp_path / "script.txt"
    path.write_bytes("PRESS Cross\r\n\twait 2 \r\n".encode(encoding))
    assert list(read_script(path)) == ScriptReader().parse("press cross\nwait 2")
