"""The `deckhand` command in a real window, worked through standard input, with virtual gamepads.

Each line is JSON for a piece of Python, and is answered with the value that it left in `answer`.
Frames pass only when asked for, on a clock of our own, so a busy machine changes nothing.
"""

import ctypes
import json
import os
import sys
import time

import pyxel

GAME_CONTROLLER, AXES, BUTTONS, HATS = 1, 6, 15, 0
GAME_CONTROLLERS = 0x2000
TRIGGER_AXES = (4, 5)

sdl = ctypes.CDLL(None)
sdl.SDL_JoystickOpen.restype = ctypes.c_void_p


class Gamepad:
    def __init__(self):
        # With no window manager the window never has the focus, and SDL would drop the input.
        sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        sdl.SDL_InitSubSystem(GAME_CONTROLLERS)  # for a pad that is there before the game
        self.index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, HATS)
        self.handle = ctypes.c_void_p(sdl.SDL_JoystickOpen(self.index))
        for axis in TRIGGER_AXES:
            self.move(axis, -1)

    def hold(self, buttons):
        for button in range(BUTTONS):
            sdl.SDL_JoystickSetVirtualButton(self.handle, button, button in buttons)

    def move(self, axis, travel):
        sdl.SDL_JoystickSetVirtualAxis(self.handle, axis, round(travel * 32767))

    def unplug(self):
        sdl.SDL_JoystickDetachVirtual(self.index)


class Puppet:
    def __init__(self):
        self.seconds = 0.0
        self.names = {"Gamepad": Gamepad}

    def serve(self, update, draw):
        def frames(count=1):
            for _ in range(count):
                pyxel.flip()
                self.seconds += 1 / 60
                update()
                draw()

        names = self.names | {"frames": frames}
        for line in sys.stdin:
            exec(json.loads(line), names)
            print(json.dumps(names.pop("answer", None)), flush=True)


if __name__ == "__main__":
    puppet = Puppet()
    time.perf_counter = lambda: puppet.seconds
    pyxel.run = puppet.serve
    exec(os.environ["BEFORE_LAUNCH"], puppet.names)

    from deckhand.cli import main

    main()
