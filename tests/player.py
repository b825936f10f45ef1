"""Plays the whole game as a person would: through the pad, looking only at the screen's state."""

import io
import json
from datetime import datetime
from functools import cache

from PIL import Image

from deckhand import runner
from deckhand.app import App
from deckhand.console.frame import Frame
from deckhand.console.host import Host
from deckhand.console.script import ScriptReader
from deckhand.console.stick.store import MemoryStore
from deckhand.scenes import routes


class StillHost(Host):
    """A host whose calendar stands still, so that screens with dates can be compared."""

    def now(self):
        return datetime(2030, 6, 1, 12, 30)


@cache
def host():
    """Pyxel can be started only once in a process, so every test shares this."""
    shared = StillHost(headless=True)
    shared.open_window()
    return shared


class Player:
    """`game` is as for `--game`. `scene` is a function from the app to a scene to open instead."""

    def __init__(self, game=None, *, seed=1, store=None, demo=False, scene=None):
        self.store = MemoryStore() if store is None else store
        self.app = App(host(), self.store, seed, demo)
        self._reader = ScriptReader()
        if scene:
            self.app.push(scene(self.app))
        else:
            routes.switch_on(self.app, game)
        self.wait(1)

    @property
    def state(self):
        return json.loads(json.dumps(self.app.state()))

    @property
    def scene(self):
        return self.app.scene.name

    def tick(self, frame=None):
        self.app.tick(frame or Frame({}))

    def run(self, script):
        for frame in runner.script_frames(self.app, self._reader.parse(script)):
            self.tick(frame)
        self.app.draw()
        assert self.app.hint_bar.fits, f"the hints of {self.scene} run off the screen"
        return self

    def press(self, *buttons):
        return self.run("\n".join(f"press {button}" for button in buttons))

    def wait(self, ticks):
        return self.run(f"wait {ticks}")

    def click(self, x, y):
        return self.run(f"click {x} {y}")

    def until(self, condition, limit=20_000):
        """Wait for a scene of that name, or for a function of the state to be true."""
        reached = condition if callable(condition) else lambda state: state["scene"] == condition
        idle = self._reader.parse("wait 1")[0].frame
        for _ in range(limit):
            if reached(self.app.state()):
                return self
            self.tick(idle)
        raise AssertionError(f"still waiting after {limit} ticks, at {self.state}")

    def choose(self, label):
        """Move a menu's cursor down to the item that starts so, and press ✕."""
        return self.point_at(label).press("cross")

    def point_at(self, label):
        for _ in self.state["items"]:
            if self.state["item"].startswith(label):
                return self
            self.press("down")
        raise AssertionError(f"no {label!r} among {self.state['items']}")

    def restart(self, game=None, *, seed=1, clean=True):
        """Switch off, by closing the window or by cutting the power, and on again."""
        if clean:
            self.app.saves.close()
        return Player(game, seed=seed, store=self.store)

    def window(self):
        return Image.open(io.BytesIO(runner.window_png(self.app)))

    def screen(self):
        left, top = self.app.host.screen_origin
        return self.window().crop((left, top, left + 480, top + 272))

    def shot(self, path, scale=2):
        """Save the screen, enlarged, to look at."""
        picture = self.screen()
        picture.resize((picture.width * scale, picture.height * scale)).save(path)
        return self
