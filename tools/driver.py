"""Plays the console from outside, by script steps, looking only at what the screen reports."""

import io
import json
from collections.abc import Callable
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, Self

import pyxel
from PIL import Image

from deckhand import runner
from deckhand.app import App
from deckhand.console.frame import Frame
from deckhand.console.host import Host
from deckhand.console.script import ScriptReader
from deckhand.console.stick.store import MemoryStore, Store
from deckhand.gfx.palette import CLEAR
from deckhand.link.radio import Radio
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.scenes.context import Context
from deckhand.scenes.scene import Scene

State = dict[str, Any]


class StillHost(Host):
    """A host whose calendar stands still, so that screens with dates can be compared."""

    def now(self) -> datetime:
        return datetime(2030, 6, 1, 12, 30)


@cache
def host() -> Host:
    """Pyxel can be started only once in a process, so every driver shares this."""
    shared = StillHost(headless=True)
    shared.open_window()
    return shared


class Driver:
    """`game`, `deal` and `rules` are as on the command line.

    `scene` makes a scene to open instead. With no `radio`, Link is switched off.
    """

    def __init__(
        self,
        game: str | None = None,
        *,
        seed: int = 1,
        store: Store | None = None,
        demo: bool = False,
        deal: str | None = None,
        rules: str | None = None,
        scene: Callable[[Context], Scene] | None = None,
        radio: Radio | None = None,
        join: str | None = None,
    ) -> None:
        self.store = MemoryStore() if store is None else store
        self.app = App(host(), self.store, seed, demo, make_radio=lambda: radio or Radio())
        self._reader = ScriptReader()
        if scene:
            self.app.nav.push(scene(self.app.ctx))
        elif join is not None:
            self.app.nav.open_link(join)
        else:
            self.app.nav.switch_on(game, deal, rules)
        self.wait(1)

    @property
    def state(self) -> State:
        state: State = json.loads(json.dumps(self.app.state()))
        return state

    @property
    def scene(self) -> str:
        return self.app.scene.name

    def tick(self, frame: Frame | None = None) -> None:
        self.app.tick(frame or Frame({}))

    def run(self, script: str) -> Self:
        for frame in runner.script_frames(self.app, self._reader.parse(script)):
            self.tick(frame)
        return self

    def press(self, *buttons: str) -> Self:
        return self.run("\n".join(f"press {button}" for button in buttons))

    def by_hand(self, script: str) -> Self:
        """As `run`, but the frames are a person's, who may slip."""
        for frame in runner.script_frames(self.app, self._reader.parse(script)):
            self.app.tick_by_hand(frame)
        return self

    def double(self, step: str) -> Self:
        """A step such as "press circle" or "click 40 90", twice, as a finger slips."""
        return self.by_hand(f"{step}\nwait 7\n{step}")

    def wait(self, ticks: int) -> Self:
        return self.run(f"wait {ticks}")

    def click(self, x: int, y: int) -> Self:
        return self.run(f"click {x} {y}")

    def until(self, goal: str | Callable[[State], object], limit: int = 20_000) -> Self:
        """Wait for a scene of that name, or for a function of the state to be true."""
        for frame in runner.script_frames(self.app, self._reader.parse(f"wait {limit}")):
            if self.scene == goal if isinstance(goal, str) else goal(self.app.state()):
                return self
            self.tick(frame)
        raise AssertionError(f"still waiting after {limit} ticks, at {self.state}")

    def choose(self, label: str) -> Self:
        """Move a menu's cursor down to the item that starts so, and press ✕."""
        return self.point_at(label).press("cross")

    def point_at(self, label: str) -> Self:
        for _ in self.state["items"]:
            if self.state["item"].startswith(label):
                return self
            self.press("down")
        raise AssertionError(f"no {label!r} among {self.state['items']}")

    def window(self) -> Image.Image:
        pyxel.cls(CLEAR)  # so that any pixel that a scene leaves unpainted glares
        return Image.open(io.BytesIO(runner.window_png(self.app)))

    def screen(self) -> Image.Image:
        left, top = self.app.host.screen_origin
        return self.window().crop((left, top, left + WIDTH, top + HEIGHT))

    def shot(self, path: Path | str, scale: int = 2) -> Self:
        """Save the screen, enlarged, to look at."""
        self.screen().resize((WIDTH * scale, HEIGHT * scale)).save(path)
        return self
