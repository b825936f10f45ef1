"""The keyboard where no real one can be had: Windows and macOS are stand-ins, as is the page."""

import ctypes
import json
from itertools import count
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import pyxel

from deckhand import runner
from deckhand.console import system_layout
from deckhand.console.browser_keyboard import BrowserKeyboard
from deckhand.console.keyboard import DesktopKeyboard
from deckhand.console.keymap import AUTOMATIC, LAYOUTS, Keymap
from deckhand.console.keys import POSITIONS
from deckhand.console.pad import Button
from deckhand.console.system_layout import MacLayout, WindowsLayout
from deckhand.scenes.layout_prompt import PROMPT
from deckhand.scenes.menus.text_entry import TextEntry
from deckhand.scenes.title import TitleScreen
from tests.player import Player

NAMED = {"Enter": pyxel.KEY_RETURN, "Esc": pyxel.KEY_ESCAPE}
NAMED |= {"Up": pyxel.KEY_UP, "Down": pyxel.KEY_DOWN}
NAMED |= {"Right": pyxel.KEY_RIGHT, "Ctrl": pyxel.KEY_CTRL, "Cmd": pyxel.KEY_GUI}
NAMED |= {"Alt": pyxel.KEY_ALT, "Shift": pyxel.KEY_SHIFT, "Ins": pyxel.KEY_INSERT}


class User32:
    """Latin letters are their own virtual keys, and other alphabets borrow the US ones."""

    def __init__(self, layout):
        self.layout = layout

    def MapVirtualKeyW(self, number, kind):
        if kind == 1:
            return 1000 + number
        key = self._position(number - 1000)
        character = LAYOUTS[self.layout][key]
        if self.layout == "Russian" and len(key) == 1:
            return ord(key)
        dead = -(2**31) if character == "^" else 0
        return ord(character.upper() if character.isascii() else character) + dead

    def ToUnicode(self, _key, scancode, _held, text, _room, flags):
        assert flags & 4, "this would swallow a waiting accent"
        text[0] = ord(LAYOUTS[self.layout][self._position(scancode)])
        return -1 if text[0] == ord("^") else 1

    def _position(self, scancode):
        return POSITIONS[system_layout.PC_SCANCODES.index(scancode)]


def carbon(layout, source=7, data=8):
    def translate(_layout, keycode, *rest):
        length, text = rest[-2:]
        key = POSITIONS[system_layout.MAC_KEYCODES.index(keycode)]
        length[0], text[0] = 1, ord(LAYOUTS[layout][key])
        return 0

    owned = []
    library = SimpleNamespace(
        TISCopyCurrentKeyboardLayoutInputSource=lambda: owned.append(source) or source,
        TISGetInputSourceProperty=lambda _source, _name: data,
        CFDataGetBytePtr=lambda data: data + 1,
        CFRelease=lambda source: owned.remove(source),
        LMGetKbdType=lambda: 40,
        UCKeyTranslate=translate,
    )
    return MacLayout(library, ctypes.c_void_p(1)), owned


class Desktop:
    """A console whose system is a stand-in. Keys reach Pyxel by their characters, as from SDL."""

    def __init__(self, monkeypatch, system):
        monkeypatch.setattr(system_layout, "open_system_layout", lambda: system)
        monkeypatch.setattr(Player().app.host, "keyboard", keyboard := DesktopKeyboard())
        self.keyboard, self.player = keyboard, Player(scene=TitleScreen)
        self.app, frames = self.player.app, count()
        self._update = runner.live(self.app, now=lambda: next(frames) / 60)
        self.frame()

    def frame(self, *strokes, text=""):
        """A key is tapped; with + it is pressed, and with - let go. Returns the buttons down."""
        pyxel.flip()
        pyxel.set_input_text(text)
        for stroke in strokes:
            name = stroke.lstrip("+-")
            for down in {"+": [True], "-": [False]}.get(stroke[0], [True, False]):
                pyxel.set_btn(NAMED.get(name) or ord(name), down)
        self._update()
        return self.app.input.pad.state.buttons

    def tap(self, *keys):
        for key in keys:
            self.frame(key)
            self.frame()
            self.app.doubles.forget()
        return self.player

    def choose(self, label):
        while not self.player.state["item"].startswith(label):
            self.tap("Down")
        return self.tap("Enter")

    def hold_still(self):
        self.app.scene.update = lambda: None
        return self

    @property
    def names(self):
        return names_in(self.app.profile.bindings.keymap)


def names_in(keymap):
    return " ".join(keymap.labels[key] for key in "ZXAS")


@pytest.fixture
def desktop(monkeypatch):
    yield lambda system=None: Desktop(monkeypatch, system)
    for code in NAMED.values():
        pyxel.set_btn(code, False)
    pyxel.flip()


def test_each_systems_numbers_are_one_to_a_key():
    for name in ("SDL_SCANCODES", "PC_SCANCODES", "MAC_KEYCODES"):
        assert len(set(getattr(system_layout, name))) == len(POSITIONS)


@pytest.mark.parametrize(
    ("system", "sent", "names"),
    [
        (WindowsLayout(User32("AZERTY")), "wq", "W X Q S"),
        (WindowsLayout(User32("Russian")), "za", "Я Ч Ф Ы"),
        (carbon("Russian")[0], "яф", "Я Ч Ф Ы"),
        (carbon("Dvorak")[0], ";a", "; Q A O"),
    ],
)
def test_windows_and_macos_go_by_position_from_the_start(desktop, system, sent, names):
    desk = desktop(system).hold_still()
    assert desk.names == names
    assert [desk.frame(key) for key in sent] == [Button.CROSS, Button.SQUARE]
    assert desk.app.effects.toast_text == ""


def test_a_key_held_through_a_switch_of_layout_comes_up(desktop):
    desk = desktop(WindowsLayout(user32 := User32("AZERTY"))).hold_still()
    assert desk.frame("+w") == Button.CROSS
    user32.layout = "QWERTZ"
    assert [desk.frame("x"), desk.frame("-y")] == [Button.CROSS | Button.CIRCLE, 0]
    assert desk.names == "Y X A S"
    desk.frame("-w")


@pytest.mark.parametrize("data", [8, None])
def test_macos_has_its_input_source_back(data):
    system, owned = carbon("Greek", data=data)
    assert (bool(system.read()), owned) == (bool(data), [])


@pytest.mark.parametrize(
    "system",
    [
        None,
        WindowsLayout(object()),
        WindowsLayout(SimpleNamespace(MapVirtualKeyW=lambda *_: 0, ToUnicode=lambda *_: 0)),
        carbon("Russian", source=None)[0],
        carbon("QWERTY")[0],
    ],
    ids=["none", "no functions", "no answers", "no source", "a wrong answer"],
)
def test_a_system_that_fails_leaves_a_guess_and_points_to_the_choice(desktop, system):
    desk = desktop(system).hold_still()
    assert (desk.frame("я"), desk.names) == (Button.CROSS, "Я Ч Ф Ы")
    assert desk.app.effects.toast_text == PROMPT
    assert (desk.frame("x"), desk.names) == (Button.CIRCLE, "Z X A S")


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_a_missing_library_is_no_crash(monkeypatch, platform):
    monkeypatch.delattr(ctypes, "windll", raising=False)
    monkeypatch.setattr(ctypes, "CDLL", Mock(side_effect=OSError))
    monkeypatch.setattr(system_layout, "sys", SimpleNamespace(platform=platform))
    assert system_layout.open_system_layout() is None


def test_the_layout_is_chosen_with_arrows_enter_and_esc_and_is_kept(desktop):
    desk = desktop()
    desk.tap("b", "Esc")
    desk.choose("Controls")
    player = desk.tap("Up", "Right", "Right")
    assert player.state["values"]["Layout"] == "AZERTY"
    desk.app.effects.toast("")
    desk.hold_still()
    assert [desk.frame(key) for key in "wab"] == [Button.CROSS, Button.L, 0]
    assert desk.app.effects.toast_text == ""
    assert player.wait(120).restart(clean=False).app.profile.bindings.layout == "AZERTY"


def test_the_prompt_returns_only_for_a_key_that_does_nothing(desktop):
    desk, said = desktop().hold_still(), []
    for key in ("Down", "z", "x", "ù"):
        desk.app.effects.toast("")
        desk.frame(key)
        said.append(desk.app.effects.toast_text)
    assert said == ["", PROMPT, "", PROMPT]


def test_a_russian_key_is_bound_and_named(desktop):
    desk = desktop(carbon("Russian")[0])
    desk.app.nav.open_controls()
    assert desk.tap("Enter", "Down", "Enter", "ж").state["message"] == "Cross is now Ж."
    assert desk.hold_still().frame("ж") == Button.CROSS


@pytest.mark.parametrize(
    ("system", "key", "sent", "typed"),
    [
        (WindowsLayout(User32("Russian")), "Z", "z", "я"),
        (WindowsLayout(User32("AZERTY")), "2", "2", "é"),
    ],
)
def test_the_key_that_opened_a_text_entry_does_not_slip_into_it(desktop, system, key, sent, typed):
    desk = desktop(system)
    desk.app.profile.bindings.bind("keyboard", "cross", key)
    desk.hold_still().frame(sent)
    desk.app.nav.push(TextEntry(desk.app.ctx, "Name", "", print))
    for text in ("", typed, "n", typed):
        desk.frame(text=text)
    assert desk.player.state["text"].lower() == "n" + typed


@pytest.mark.parametrize(
    ("layout", "strokes", "pastes"),
    [
        ("QWERTY", "+Ctrl v", True),
        ("Russian", "+Cmd м", True),
        ("Dvorak", "+Cmd v", True),
        ("Dvorak", "+Cmd k", False),
        ("QWERTY", "+Shift Ins", True),
        ("QWERTY", "+Ctrl +Alt v", False),
    ],
)
def test_a_shortcut_presses_no_button(desktop, layout, strokes, pastes):
    desk = desktop(carbon(layout)[0]).hold_still()
    assert (desk.frame(*strokes.split()), desk.keyboard.paste_pressed()) == (0, pastes)


@pytest.mark.parametrize(
    ("before", "strokes", "pastes"),
    [
        ("+Ctrl", "v -Ctrl", True),
        ("+Shift", "Ins -Shift", True),
        ("+Ctrl +Alt", "v -Ctrl -Alt", False),
    ],
)
def test_a_modifier_counts_in_the_frame_that_it_comes_up(desktop, before, strokes, pastes):
    desk = desktop().hold_still()
    desk.frame(*before.split())
    assert (desk.frame(*strokes.split()), desk.keyboard.paste_pressed()) == (0, pastes)


@pytest.mark.parametrize(("modifiers", "text"), [("+Ctrl", ""), ("+Ctrl +Alt", "С")])
def test_a_shortcut_types_nothing_but_altgr_does(desktop, modifiers, text):
    desk = desktop(carbon("Russian")[0])
    desk.app.nav.push(TextEntry(desk.app.ctx, "Name", "", print))
    desk.frame(*modifiers.split())
    desk.frame("с", text="с")
    assert desk.player.state["text"].upper() == text


def test_a_shortcuts_key_stays_up_when_ctrl_is_let_go_first(desktop):
    desk = desktop().hold_still()
    seen = [desk.frame(*each.split()) for each in ("+Ctrl +z", "-Ctrl", "-z", "z")]
    assert seen == [0, 0, 0, Button.CROSS]


@pytest.mark.parametrize(
    ("language", "typed", "names"),
    [
        ("fr-FR", "", "W X Q S"),
        ("fr-CA", "", "Z X A S"),
        ("fr-FR", "Z=z", "Z X A S"),
        ("en-US", "X=χ", "Ζ Χ Α Σ"),
        ("en-US", "Z=z SEMICOLON=ö", "Z X A S"),
        ("en-US", "Z=z S=r", "Z X A R"),
        ("ru", "Z=я A=a", "Z X A S"),
        ("en-US", "Z=ผ", "Z X A S"),
    ],
)
def test_a_page_names_keys_by_language_until_they_type_otherwise(window, language, typed, names):
    news = {"pressed": [], "held": [], "layout": {}, "language": language}
    news["typed"] = [each.split("=") for each in typed.split()]
    page = SimpleNamespace(keyboard=SimpleNamespace(take=lambda: json.dumps(news)))
    keyboard = BrowserKeyboard(page)
    keyboard.poll(AUTOMATIC)
    assert (names_in(keyboard.found), keyboard.is_sure) == (names, False)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_two_letter_keys_share_a_name(layout):
    labels = Keymap(LAYOUTS[layout]).labels
    letters = [labels[key] for key in POSITIONS if labels[key].isalpha()]
    assert len(set(letters)) == len(letters)
