"""Reads the keyboard by position, so that the controls lie in the same places on any layout."""

from functools import cache
from string import ascii_lowercase, ascii_uppercase, digits
from typing import TYPE_CHECKING, NamedTuple

import pyxel

from deckhand.console.bindings import Bindings
from deckhand.console.keymap import AUTOMATIC, LAYOUTS, Characters, Keymap, layout_of
from deckhand.console.keys import KEYS, POSITIONS, SYMBOLS
from deckhand.console.layout_guess import LayoutGuess
from deckhand.gfx.text import can_draw

if TYPE_CHECKING:  # a browser has no need of it
    from deckhand.console.system_layout import KeySymbol, SystemLayout

POLLS_BETWEEN_READINGS = 20
Codes = dict[int, str]  # Pyxel's, and the key that each stands for


class Keystrokes(NamedTuple):
    pressed: set[str]  # since the last poll, however briefly
    held: set[str]


class Keyboard:
    """This one has only Pyxel's codes, and takes the player's word for the layout."""

    def __init__(self) -> None:
        self.found = known_keymap("QWERTY")  # the layout in force, as far as the host can tell
        self.is_sure = False  # `found` is more than a guess
        # The keys of this poll whose places were guessed at, with None where there was no guess.
        self.doubtful: list[str | None] = []
        self._pressed: set[str] = set()
        self._codes = _codes_of(self.found)
        self._held: Codes = {}
        self._shortcuts: set[str] = set()

    def keymap(self, layout: str) -> Keymap:
        """For one of LAYOUT_CHOICES."""
        return self.found if layout == AUTOMATIC else known_keymap(layout)

    def name_keys(self, bindings: Bindings) -> None:
        bindings.follow(self.keymap(bindings.layout), self.is_sure)

    def poll(self, layout: str) -> Keystrokes:
        """A key that goes down with Ctrl or Cmd is a shortcut, and is left out until let go."""
        pressed, held = self._read(list(filter(pyxel.btnp, pyxel.input_keys)), layout)
        if pressed and _is_shortcut():
            self._shortcuts |= pressed
        else:
            self._shortcuts -= pressed
        self._shortcuts &= pressed | held
        self._pressed = pressed
        return Keystrokes(pressed - self._shortcuts, held - self._shortcuts)

    def paste_pressed(self) -> bool:
        """Whether Ctrl or Cmd with V, or Shift with Insert, went down in this poll."""
        if "INSERT" in self._pressed:
            return _was_down(pyxel.KEY_SHIFT)
        # As in other programs, V is the key that types it or, if none does, the one in its place.
        key = self._codes.get(ord("v"), "V")
        return key in self._pressed and key in self._commands()

    def typed(self) -> str:
        """X11 types a letter of another alphabet even under Ctrl."""
        return "" if self._commands() else pyxel.input_text

    def _commands(self) -> set[str]:
        """The shortcuts of this poll. Windows reports AltGr, which types, as Ctrl with Alt."""
        return self._shortcuts if _is_shortcut() and not _was_down(pyxel.KEY_ALT) else set()

    def _read(self, tapped: list[int], layout: str) -> Keystrokes:
        if layout == AUTOMATIC and tapped:
            self._note_alphabet(tapped)
        return self._by_codes(tapped, _codes_of(self.keymap(layout)))

    def _note_alphabet(self, tapped: list[int]) -> None:
        """One letter gives an alphabet away, though not the order of a Latin one."""
        for letter in filter(str.isalpha, _characters_of(tapped)):
            if letter in ascii_lowercase:
                self.found = known_keymap("QWERTY")
            elif not self.found.key_for(letter):
                others = (each for each in map(known_keymap, LAYOUTS) if not each.is_latin)
                self.found = next((each for each in others if each.key_for(letter)), self.found)

    def _by_codes(self, tapped: list[int], codes: Codes) -> Keystrokes:
        """A key that is held while the layout changes comes up under another code."""
        self._codes = codes
        pressed = {code: codes[code] for code in tapped if code in codes}
        kept = {code: key for code, key in self._held.items() if not self._came_up(key)}
        self._held = {code: key for code, key in (kept | pressed).items() if pyxel.btn(code)}
        return Keystrokes(set(pressed.values()), set(self._held.values()))

    def _came_up(self, key: str) -> bool:
        return any(pyxel.btnr(code) for code, each in self._codes.items() if each == key)


class DesktopKeyboard(Keyboard):
    """Asks the system for the layout, and falls back on the player's word if that fails."""

    def __init__(self) -> None:
        super().__init__()
        self._system: SystemLayout | None = None
        self._symbols: dict[str, KeySymbol] | None = None
        self._system_codes: Codes = {}
        self._guess = LayoutGuess({})
        self._down: set[str] = set()
        self._polls = 0

    def _read(self, tapped: list[int], layout: str) -> Keystrokes:
        if self._polls == 0:  # only now is the window open
            from deckhand.console.system_layout import open_system_layout

            self._system = open_system_layout()
        if tapped or self._polls % POLLS_BETWEEN_READINGS == 0:
            self._ask_the_system(tapped)
        self._polls += 1
        self.doubtful = []
        if self._system and self.is_sure and self._system.knows_what_is_held:
            return self._by_state(tapped, self._system.held())
        if self.is_sure and layout == AUTOMATIC:
            return self._by_codes(tapped, self._system_codes)
        keys = super()._read(tapped, layout)
        if not (self.is_sure or _is_shortcut()):
            self.doubtful = [self._codes.get(ord(each)) for each in _characters_of(tapped)]
        return keys

    def _ask_the_system(self, tapped: list[int]) -> None:
        symbols = self._system.read() if self._system else None
        if symbols != self._symbols:
            self._symbols = symbols
            typed = {key: each.character for key, each in (symbols or {}).items() if each.character}
            self._guess = LayoutGuess(_completed(typed))
            self.found = self._guess.keymap
            own = {each.code: key for key, each in reversed((symbols or {}).items())}
            self._system_codes = _shared_codes() | own
        self.is_sure = symbols is not None
        if self._system and self.is_sure and not self._system.knows_what_is_held:
            strangers = _characters_of([c for c in tapped if c not in self._system_codes])
            if any(map(str.isalpha, strangers)):  # so its answer is not what Pyxel goes by
                self._system = None
                self._ask_the_system(tapped)

    def _by_state(self, tapped: list[int], down: set[str]) -> Keystrokes:
        """The state misses a quick tap, and the codes cannot tell one dead key from another."""
        pressed, held = self._by_codes(tapped, self._system_codes)
        fresh, self._down = down - self._down, down
        if self._symbols:
            told = {self._symbols[key].code for key in fresh}
            pressed -= {self._system_codes[code] for code in told}
        pressed |= fresh
        if len(pressed) == 1:
            self._check_names(min(pressed), pyxel.input_text.lower())
        return Keystrokes(pressed, held.difference(POSITIONS) | down)

    def _check_names(self, key: str, typed: str) -> None:
        """Under X11, SDL's table misses a switch between layouts that are loaded together."""
        if key in ascii_uppercase and typed.isalpha() and self._guess.layouts_with(key, typed):
            self._guess.learn(key, typed)
            self.found = self._guess.keymap


@cache
def known_keymap(layout: str) -> Keymap:
    return Keymap(LAYOUTS[layout], can_draw)


def _characters_of(codes: list[int]) -> list[str]:
    return [chr(code) for code in codes if ord(" ") < code <= 0xFFFF and chr(code).isprintable()]


def _completed(typed: Characters) -> Characters:
    """SDL has no character for a dead key, and has digits for AZERTY's top row."""
    known = LAYOUTS.get(layout_of(typed), {})
    return {**typed, **{key: known[key] for key in known if key not in typed or key in digits}}


def _is_shortcut() -> bool:
    return _was_down(pyxel.KEY_CTRL) or _was_down(pyxel.KEY_GUI)


def _was_down(modifier: int) -> bool:
    """In a quick chord or a slow frame, it is up again by the time that its key is read."""
    return pyxel.btn(modifier) or pyxel.btnr(modifier)


@cache
def _shared_codes() -> Codes:
    """The keys that no layout moves. SDL may report AZERTY's top row as its digits."""
    names = KEYS.keys() - {*POSITIONS, *SYMBOLS} | {*digits}
    return {getattr(pyxel, f"KEY_{name}"): name for name in names}


@cache
def _codes_of(keymap: Keymap) -> Codes:
    """Whoever has another alphabet switches to Latin and back, and the system may report either."""
    latin = {} if keymap.is_latin else {ord(key.lower()): key for key in ascii_uppercase}
    own = {ord(character): key for key, character in reversed([*keymap.characters.items()])}
    return _shared_codes() | latin | own
