"""The console in a browser. The page's side of this is resources/web/main.js."""

from importlib import import_module
from typing import Any
from urllib.parse import parse_qsl

import pyxel

from deckhand.console.browser_blitter import Blitter, whereabouts
from deckhand.console.browser_clipboard import BrowserClipboard
from deckhand.console.browser_keyboard import BrowserKeyboard
from deckhand.console.browser_store import BrowserStore
from deckhand.console.host import Host
from deckhand.console.pad import PadState
from deckhand.console.pointer import PointerState
from deckhand.console.stick.store import Store
from deckhand.gfx import palette
from deckhand.gfx.bitmap import Bitmap


def open_browser() -> tuple[Host, Store, list[str]]:
    """The host, the stick's store, and the page's query as command-line arguments."""
    page = import_module("js").deckhand
    return BrowserHost(page), BrowserStore(page.storage), arguments_in(page.query)


def arguments_in(query: str) -> list[str]:
    """`?game=onetwo&seed=7&demo`. Links pick up other parameters on their travels."""
    values = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
    if "table" in values:
        return [f"--join=?{query.removeprefix('?')}"]
    start = next((name for name in ("deal", "rules", "game") if name in values), "")
    options = [f"--{name}={values[name]}" for name in (start, "seed") if name in values]
    return options + ["--demo"] * ("demo" in values)


class BrowserHost(Host):
    can_quit = False
    can_transfer_files = True

    def __init__(self, page: Any) -> None:
        super().__init__()
        self._page = page
        self._view, self._touch, self._files = page.view, page.touch, page.files
        self._touches, self._panel = page.touches, page.panel
        self.clipboard = BrowserClipboard(page)
        self.keyboard = BrowserKeyboard(page)
        self._mouse = self._pointer = PointerState()
        self._shell_wanted: bool | None = None
        self._fullscreen_switch: bool | None = None
        self.has_mouse = not page.view.isTouch

    def open_window(self) -> None:
        # The page does the scaling.
        self.start_pyxel(display_scale=1)
        colours: Any = pyxel.colors
        # Where no shell is drawn the window is CLEAR, and a crop can let a hairline of it through.
        shown = list(palette.RGB)
        shown[palette.CLEAR] = shown[palette.BLACK]
        colours.from_list(shown)  # the browser's Pyxel has no slices
        Blitter(self._page).take_over()
        self._page.present(*whereabouts(pyxel.screen), shown)
        create_proxy = import_module("pyodide.ffi").create_proxy
        self._page.onSuspend = create_proxy(lambda: self.on_suspend())
        self._view.watchFullscreen(create_proxy(self._on_fullscreen))
        self.gamepads.expected = False
        self._page.gamepads.whenPluggedIn(create_proxy(self._on_gamepad))

    def _on_gamepad(self) -> None:
        self.gamepads.expected = True

    def show_shell(self, shown: bool) -> None:
        """This Pyxel cannot resize its window, so the page crops the shell off instead."""
        if shown != self._shell_wanted:
            self._shell_wanted = shown
            self._view.showShell(shown)
            self.shell_shown = self._view.shellShown

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted != self._fullscreen:
            self._view.setFullscreen(wanted)
        self._fullscreen = wanted

    def _on_fullscreen(self, full: bool) -> None:
        self._fullscreen_switch = full

    def take_fullscreen_switch(self) -> bool | None:
        switched, self._fullscreen_switch = self._fullscreen_switch, None
        if switched is not None:
            self._fullscreen = switched
        return switched

    def clear_shell(self) -> None:
        """The page has cropped it off."""

    def touch_pad(self) -> PadState:
        return PadState(self._touch.takeButtons(), self._touch.x, self._touch.y)

    def touches(self, mouse: PointerState) -> tuple[PointerState, tuple[str, ...]]:
        """The page hands over one thing a poll, so no finger hides what another did."""
        if mouse != self._mouse and not (self._pointer.finger and self._pointer.down):
            self._pointer = mouse
        self._mouse = mouse
        kind, _, detail = self._touches.take().partition(" ")
        if kind == "finger":
            finger, x, y, down = map(int, detail.split())
            self._pointer = PointerState(x, y, bool(down), finger=finger)
        return self._pointer, (detail,) if kind == "tap" else ()

    def has_room_for_panel(self) -> bool:
        return bool(self._panel.hasRoom)

    def show_panel(self, description: str) -> None:
        self._panel.show(description)

    def keep_picture(self, name: str, picture: Bitmap) -> None:
        self._panel.keepPicture(name, picture.width, picture.pixels.hex())

    def was_interrupted(self) -> bool:
        return bool(self._page.takeInterruption())

    def lost_a_pad(self) -> bool:
        return bool(self._page.gamepads.takeUnplugging())

    def is_in_background(self) -> bool:
        return bool(self._page.inBackground)

    def download(self, name: str, data: bytes) -> None:
        self._files.download(name, import_module("pyodide.ffi").to_js(data))

    def ask_for_file(self) -> None:
        self._files.ask()

    def take_file(self) -> bytes | None:
        picked = self._files.take()
        return None if picked is None else bytes(picked.to_bytes())
