"""The last screen after a crash. It trusts as little of the app as it can."""

import os
import sys

import pyxel

from deckhand.app import App
from deckhand.commands.terminal import complain
from deckhand.console import input_map
from deckhand.console.bindings import Bindings
from deckhand.gfx.palette import ACCENT, FAINT, NAVY
from deckhand.gfx.text import BODY, LARGE
from deckhand.manifest import FPS, TITLE, WIDTH

MARGIN = 40
DEAF_TICKS = FPS  # the press that caused the crash must not dismiss it
SHOWN_TICKS = 30 * FPS


class CrashScreen:
    def __init__(self, app: App, message: str) -> None:
        self._app = app
        self._message = message
        self._age = 0
        pyxel.stop()

    def update(self) -> None:
        self._age += 1
        frame = input_map.poll(self._app.host, Bindings(), input_map.Wants())
        dismissed = self._age > DEAF_TICKS and any(frame.switches())
        if self._app.host.can_quit and (dismissed or self._age > SHOWN_TICKS):
            leave(self._app)

    def draw(self) -> None:
        left, top = self._app.host.screen_origin
        pyxel.clip()
        pyxel.pal()
        pyxel.dither(1)
        pyxel.camera(-left, -top)
        pyxel.cls(NAVY[0])
        LARGE.draw(MARGIN, 70, f"Sorry, {TITLE} has run aground.", ACCENT)
        height = BODY.paragraph(MARGIN, 98, self._message, WIDTH - 2 * MARGIN)
        way_out = "Press any button to quit." if self._app.host.can_quit else "Reload the page."
        BODY.draw(MARGIN, 112 + height, way_out, FAINT)


def leave(app: App, message: str = "") -> None:
    """Exit with a failure. Inside Pyxel's loop, `sys.exit` would print a traceback."""
    if message:
        complain(message)
        app.saves.close()
    sys.stdout.flush()
    os._exit(1)
