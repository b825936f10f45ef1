"""The walk, played by the real loop inside the page. `slowed.py` copies it there and asks."""

import gc
import json
import time
from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from deckhand import runner
from deckhand.app import App
from deckhand.president.rules import Rules
from deckhand.scenes.president.table import TableScene
from deckhand.scenes.replays.viewer import ReplayViewer
from tools import driver as driving
from tools.driver import Driver
from tools.link_walk import link_walk
from tools.sticks import well_played
from tools.walk import masters_playing, walk

GAME_SECONDS = 10.0
REVIEW_SECONDS = 5.0
SCENE_SECONDS = 2.0
LEFT_OUT = ("boot", "race-results", "one-two")  # two move on by themselves, and a race is below


class Stop(NamedTuple):
    name: str
    driver: Driver
    seconds: float = SCENE_SECONDS
    lasts: Callable[[], object] = lambda: True  # frames count only while this holds


def games() -> Iterator[Stop]:
    yield Stop("four masters", masters_playing(Driver, Rules.classic()), GAME_SECONDS)
    party = Rules.party(6, circle=True, social=True)
    yield Stop("six masters at Party", masters_playing(Driver, party), GAME_SECONDS)
    yield Stop("a race of One-two", Driver("onetwo", demo=True, seed=3).wait(20), GAME_SECONDS)


def _review() -> Iterator[Stop]:
    driver = Driver(store=well_played()).until("title").press("start").wait(10)
    driver.choose("Replays").wait(20).press("cross")
    viewer, name = driver.app.scene, "a replay, with its review running"
    assert isinstance(viewer, ReplayViewer)
    yield Stop(name, driver, REVIEW_SECONDS, lambda: not viewer.is_reviewed)


def every_stop() -> Iterator[Stop]:
    walked = (Stop(*stop) for stop in chain(walk(), link_walk()) if stop[0] not in LEFT_OUT)
    return chain(games(), _review(), walked)


class LiveWalk:
    """Puts each stop's console in the place of the page's own, and times the frames that follow."""

    def __init__(self, stops: Iterator[Stop]) -> None:
        self._stops = stops
        self._window = next(each for each in gc.get_objects() if isinstance(each, runner.Window))
        self._idle = self._window.app
        host = self._idle.host
        driving.host = lambda: host  # type: ignore[assignment]
        self._frames: list[float] = []
        self._longest_wait = 0.0
        self._turn: tuple[object, float] = (None, 0.0)
        self._stop: Stop | None = None

    def go_on(self) -> str:
        """The next stop's name and seconds, as JSON. It does not run, or think, until `begin`."""
        self._window.app, self._window.advance = self._idle, lambda: None
        if (stop := next(self._stops, None)) is None:
            return "null"
        self._stop = stop
        stop.driver.app.draw()  # a scene's first picture loads its art, behind a fade
        gc.collect()  # or the last stop's console would be cleared away in this one's time
        return json.dumps([stop.name, stop.seconds])

    def begin(self) -> None:
        assert self._stop
        app, lasts = self._stop.driver.app, self._stop.lasts
        play = runner.live(app)

        def update() -> None:
            play()
            if lasts():
                self._frames.append(time.perf_counter())
                self._watch_turns(app)

        self._frames, self._longest_wait, self._turn = [], 0.0, (None, 0.0)
        self._window.app, self._window.advance = app, update

    def figures(self) -> str:
        """Frames, their seconds, the longest frame and the longest turn of a bot, as JSON."""
        gaps = [late - early for early, late in pairwise(self._frames)]
        return json.dumps([len(gaps), sum(gaps), max(gaps), self._longest_wait])

    def _watch_turns(self, app: App) -> None:
        """A turn runs from the table pointing at a bot until its move is made, pause and all."""
        scene, (turn, since), now = app.scene, self._turn, self._frames[-1]
        if turn is not None:
            self._longest_wait = max(self._longest_wait, now - since)
        waiting = scene.director.awaited if isinstance(scene, TableScene) else None
        if waiting != turn:
            self._turn = (waiting, now)
