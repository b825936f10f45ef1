"""The machine that the console runs on. This is the desktop; a browser overrides what differs."""

import os
import sys
from collections.abc import Callable
from datetime import datetime
from typing import Any

import pyxel

from deckhand import manifest
from deckhand.console import system
from deckhand.console.clipboard import Clipboard, DesktopClipboard
from deckhand.console.gamepads import Gamepads
from deckhand.console.keyboard import DesktopKeyboard, Keyboard
from deckhand.console.pad import AT_REST, PadState
from deckhand.console.pointer import PointerState
from deckhand.console.switches import Switches
from deckhand.gfx import palette
from deckhand.gfx.bitmap import Bitmap

_ORIGIN_IN_SHELL = (manifest.SCREEN_X, manifest.SCREEN_Y)


class HostError(Exception):
    """The game cannot be shown here."""


class Host:
    can_quit = True
    can_transfer_files = False
    has_mouse = True

    def __init__(self, headless: bool = False) -> None:
        self.headless = headless
        self.shell_shown = True
        self.screen_origin = _ORIGIN_IN_SHELL
        self.on_suspend: Callable[[], None] = lambda: None  # call it when the game may be killed
        self.switches = Switches()
        self.gamepads = Gamepads()
        self.clipboard = Clipboard() if headless else DesktopClipboard()
        self.keyboard = Keyboard() if headless else DesktopKeyboard()
        self._fullscreen = False
        self._devices = 0
        self._had_focus = False

    def open_window(self) -> None:
        if self.headless:
            os.environ["SDL_AUDIODRIVER"] = "dummy"
        # Or a Nintendo pad's buttons would go by their letters, which swaps ✕ and ○.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        # Pyxel's own choice is 1× on most laptops. On Linux we can first ask whether more fits.
        scale = None if sys.platform == "linux" else manifest.WINDOW_SCALE
        try:
            with system.hushed():
                self.start_pyxel(headless=self.headless, display_scale=scale)
        except KeyboardInterrupt:
            raise
        except Exception as error:
            raise HostError(f"Pyxel cannot start: {error}") from None
        except BaseException as error:  # a panic, which is how Pyxel says that SDL has failed
            raise HostError(f"cannot open a window on this display: {error}") from None
        # With no display SDL settles for one of these, and Pyxel would run on, unseen, for ever.
        unseen = system.video_driver() in ("offscreen", "dummy", "evdev")
        if unseen and not self.headless and not os.environ.get("SDL_VIDEODRIVER"):
            display = os.environ.get("DISPLAY")
            cause = f"DISPLAY={display} does not answer" if display else "DISPLAY is not set"
            raise HostError(f"there is no display ({cause}); --headless needs none")
        self._enlarge()
        pyxel.colors[:] = palette.RGB
        pyxel.integer_scale(True)

    def start_pyxel(self, **options: Any) -> None:
        pyxel.init(
            manifest.WINDOW_WIDTH,
            manifest.WINDOW_HEIGHT,
            title=manifest.TITLE,
            fps=manifest.FPS,
            quit_key=pyxel.KEY_NONE,
            capture_sec=0,  # the recording buffer would cost over 100 MiB
            **options,
        )

    def show_shell(self, shown: bool) -> None:
        if shown != self.shell_shown:
            self.shell_shown = shown
            self._crop()

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted == self._fullscreen:
            return
        self._fullscreen = wanted
        if self.headless:
            return
        if wanted:
            pyxel.fullscreen(True)
        self._crop()
        if not wanted:
            pyxel.fullscreen(False)

    def take_fullscreen_switch(self) -> bool | None:
        """What the player has just switched full screen to, behind the game's back."""
        alt_alone = pyxel.btn(pyxel.KEY_ALT) and not pyxel.btn(pyxel.KEY_SHIFT)
        if not (alt_alone and pyxel.KEY_RETURN in pyxel.input_keys):
            return None
        if self._fullscreen and self._is_cropped() and not system.can_enlarge_window():
            pyxel.fullscreen(True)  # only there can the crop be undone
        switched = not self._fullscreen
        self.set_fullscreen(switched)
        return switched

    def _crop(self) -> None:
        """Cut Pyxel's screen down to the game's while there is no shell, if that does no harm.

        Resizing a window shrinks it to 75% of the display. Where we cannot enlarge it again, the
        shell's place is left dark instead.
        """
        harmless = self.headless or self._fullscreen or system.can_enlarge_window()
        cropped = harmless and not self.shell_shown
        if cropped == self._is_cropped():
            return
        self.screen_origin = (0, 0) if cropped else _ORIGIN_IN_SHELL
        if cropped:
            pyxel.resize(manifest.WIDTH, manifest.HEIGHT)
        else:
            pyxel.resize(manifest.WINDOW_WIDTH, manifest.WINDOW_HEIGHT)
        self._enlarge()

    def _is_cropped(self) -> bool:
        return self.screen_origin != _ORIGIN_IN_SHELL

    def _enlarge(self) -> None:
        if not (self.headless or self._fullscreen):
            scale = manifest.WINDOW_SCALE
            system.enlarge_window(scale * pyxel.width, scale * pyxel.height)

    def clear_shell(self) -> None:
        """For a frame that has no shell."""
        if not self._is_cropped():
            pyxel.cls(palette.BLACK)

    def now(self) -> datetime:
        return datetime.now()

    def touch_pad(self) -> PadState:
        """Touch controls outside Pyxel's window. A desktop has none."""
        return AT_REST

    def touches(self, mouse: PointerState) -> tuple[PointerState, tuple[str, ...]]:
        """The pointer, which a finger may take from the mouse, and the taps on a touch panel."""
        return mouse, ()

    def has_room_for_panel(self) -> bool:
        """Only a phone held upright has."""
        return False

    def show_panel(self, description: str) -> None:
        """JSON, as ui/panel_feed.py writes it."""

    def keep_picture(self, name: str, picture: Bitmap) -> None:
        """For panels to name from now on."""

    def was_interrupted(self) -> bool:
        """Whether a pad was unplugged, or the game hidden, since the last call."""
        before, self._devices = self._devices, system.count_devices()
        return self._devices < before

    def lost_a_pad(self) -> bool:
        """Whether an unplugged pad was the cause of the interruption just reported."""
        return True

    def is_in_background(self) -> bool:
        """Whether another window has taken the focus. With no window manager, ours never had it."""
        focused = self.headless or system.has_focus()
        self._had_focus |= focused
        return self._had_focus and not focused

    def download(self, name: str, data: bytes) -> None:
        """Hand a file to the player. On a desktop it is in the stick's folder already."""

    def ask_for_file(self) -> None:
        """Let the player pick a file, where `can_transfer_files` says that they can."""

    def take_file(self) -> bytes | None:
        """The file that the player picked, once."""
        return None
