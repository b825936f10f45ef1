"""Asks the system which key is where. Pyxel reports a key only by the code of its character."""

import ctypes
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from string import ascii_lowercase
from typing import Any, NamedTuple

from deckhand.console.keys import POSITIONS

FEWEST_CHARACTERS = 30  # a reading with fewer different ones is not a keyboard's

# Each system's numbers for the keys, in the order of POSITIONS.
SDL_SCANCODES = (
    *(53, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 45, 46),
    *(20, 26, 8, 21, 23, 28, 24, 12, 18, 19, 47, 48, 49),
    *(4, 22, 7, 9, 10, 11, 13, 14, 15, 51, 52),
    *(29, 27, 6, 25, 5, 17, 16, 54, 55, 56, 100),
)
PC_SCANCODES = (41, *range(2, 14), *range(16, 28), 43, *range(30, 41), *range(44, 54), 86)
MAC_KEYCODES = (
    *(50, 18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24),
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30, 42),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39),
    *(6, 7, 8, 9, 11, 45, 46, 43, 47, 44, 10),
)
# What ctypes raises for a missing library or symbol, or for a call that is not as we declared it.
_FAULTS = (OSError, AttributeError, ValueError, TypeError, ctypes.ArgumentError)


class KeySymbol(NamedTuple):
    code: int  # as Pyxel reports the key
    character: str  # "" if it types none


class SystemLayout(ABC):
    knows_what_is_held = False

    def read(self) -> dict[str, KeySymbol] | None:
        """The layout in force, by position; None if the system has no sensible answer."""
        try:
            symbols = dict(zip(POSITIONS, self._symbols(), strict=True))
        except _FAULTS:
            return None
        characters = {symbol.character for symbol in symbols.values()}
        return symbols if len(characters) >= FEWEST_CHARACTERS else None

    def held(self) -> set[str]:
        return set()

    @abstractmethod
    def _symbols(self) -> Iterator[KeySymbol]: ...


class SdlLayout(SystemLayout):
    """The very table by which SDL makes Pyxel's codes."""

    knows_what_is_held = True

    def __init__(self, sdl: Any) -> None:
        self._key_of = sdl.SDL_GetKeyFromScancode
        sdl.SDL_GetKeyboardState.restype = ctypes.POINTER(ctypes.c_uint8)
        self._state = sdl.SDL_GetKeyboardState(None)

    def held(self) -> set[str]:
        state = self._state
        return {key for key, number in zip(POSITIONS, SDL_SCANCODES, strict=True) if state[number]}

    def _symbols(self) -> Iterator[KeySymbol]:
        return (KeySymbol(code, _character(code)) for code in map(self._key_of, SDL_SCANCODES))


class WindowsLayout(SystemLayout):
    """Works out the codes as SDL does there: a Cyrillic letter comes as its virtual key, Latin."""

    SCANCODE_TO_KEY, KEY_TO_CHARACTER = 1, 2
    KEEP_DEAD_KEYS = 4  # or asking would swallow an accent that is waiting for its letter

    def __init__(self, user32: Any) -> None:
        self._user32 = user32

    def _symbols(self) -> Iterator[KeySymbol]:
        user32, nothing_held = self._user32, (ctypes.c_uint8 * 256)()
        for scancode in PC_SCANCODES:
            key = user32.MapVirtualKeyW(scancode, self.SCANCODE_TO_KEY)
            code = user32.MapVirtualKeyW(key, self.KEY_TO_CHARACTER) & 0x7FFF  # less the dead flag
            if chr(code).lower() in ascii_lowercase:
                code = ord(chr(code).lower())
            text = (ctypes.c_uint16 * 8)()
            typed = user32.ToUnicode(key, scancode, nothing_held, text, 8, self.KEEP_DEAD_KEYS)
            yield KeySymbol(code, _character(text[0] if typed else code))


class MacLayout(SystemLayout):
    """Makes the call by which SDL makes its codes there."""

    KEY_DOWN, NO_MODIFIERS, NO_DEAD_KEYS = 0, 0, 1

    def __init__(self, carbon: Any, layout_property: ctypes.c_void_p) -> None:
        self._carbon, self._property = carbon, layout_property
        address, short, word = ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint32
        translate = [address, short, short, word, word, word, address, ctypes.c_ulong]
        for function, result, arguments in (
            (carbon.TISCopyCurrentKeyboardLayoutInputSource, address, []),
            (carbon.TISGetInputSourceProperty, address, [address, address]),
            (carbon.CFDataGetBytePtr, address, [address]),
            (carbon.CFRelease, None, [address]),
            (carbon.LMGetKbdType, ctypes.c_uint8, []),
            (carbon.UCKeyTranslate, ctypes.c_int32, [*translate, address, address]),
        ):
            function.restype, function.argtypes = result, arguments

    def _symbols(self) -> Iterator[KeySymbol]:
        carbon = self._carbon
        if not (source := carbon.TISCopyCurrentKeyboardLayoutInputSource()):
            raise OSError("there is no input source")
        try:
            data = carbon.TISGetInputSourceProperty(source, self._property)
            if not (data and (layout := carbon.CFDataGetBytePtr(data))):
                raise OSError("the input source has no layout")
            return iter([self._translate(layout, keycode) for keycode in MAC_KEYCODES])
        finally:
            carbon.CFRelease(source)

    def _translate(self, layout: int, keycode: int) -> KeySymbol:
        dead, length = (ctypes.c_uint32 * 1)(), (ctypes.c_ulong * 1)()
        text = (ctypes.c_uint16 * 8)()
        how = (self.KEY_DOWN, self.NO_MODIFIERS, self._carbon.LMGetKbdType(), self.NO_DEAD_KEYS)
        failed = self._carbon.UCKeyTranslate(layout, keycode, *how, dead, 8, length, text)
        code = text[0] if length[0] and not failed else 0
        return KeySymbol(code, _character(code))


def open_system_layout() -> SystemLayout | None:
    """Once the window is open. None where the system cannot be asked."""
    try:
        if sys.platform == "win32":
            return WindowsLayout(ctypes.windll.user32)
        if sys.platform == "darwin":
            carbon = ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")
            name = "kTISPropertyUnicodeKeyLayoutData"
            return MacLayout(carbon, ctypes.c_void_p.in_dll(carbon, name))
        return SdlLayout(ctypes.CDLL(None))
    except _FAULTS:
        return None


def _character(code: int) -> str:
    return chr(code) if ord(" ") < code <= sys.maxunicode and chr(code).isprintable() else ""
