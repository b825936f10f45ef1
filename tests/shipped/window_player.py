"""Plays in a real window with SDL's virtual gamepads, through Pyxel's own input."""

import json
import os
import subprocess
import sys

from deckhand.manifest import ROOT
from tests.shipped.remote import PRELUDE, RemotePlayer

# SDL's numbers for the buttons, by what they do with the default bindings.
SDL_BUTTONS = {"cross": 0, "circle": 1, "square": 2, "triangle": 3, "select": 4, "start": 6}
SDL_BUTTONS |= {"l": 9, "r": 10, "up": 11, "down": 12, "left": 13, "right": 14}
LEFT_X, LEFT_Y, LEFT_TRIGGER = 0, 1, 4


class Closed(Exception):
    """The game has ended its process."""


class WindowPlayer(RemotePlayer):
    def __init__(self, display, *arguments, before_launch=""):
        path = os.pathsep.join((str(ROOT), str(ROOT / "cart")))
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.shipped.window_puppet", *map(str, arguments)],
            env=display | {"PYTHONPATH": path, "BEFORE_LAUNCH": before_launch},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.execute(PRELUDE + "frames()")

    def execute(self, code):
        print(json.dumps(code), file=self.process.stdin, flush=True)
        if not (line := self.process.stdout.readline()):
            raise Closed
        return json.loads(line)

    def evaluate(self, expression):
        return self.execute(f"answer = {expression}")

    def plug_in(self):
        """The new pad is the one that is played from now on."""
        self.execute("pad = Gamepad(); frames(2)")
        return self

    def unplug(self):
        self.execute("pad.unplug(); frames(2)")
        return self

    def hold(self, *buttons):
        self.execute(f"pad.hold({[SDL_BUTTONS[button] for button in buttons]}); frames()")
        return self

    def move(self, axis, travel):
        self.execute(f"pad.move({axis}, {travel}); frames()")
        return self

    def close(self):
        self.process.communicate(timeout=60)
