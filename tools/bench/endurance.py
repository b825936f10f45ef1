"""Memory, save size and save time after some play, and after ten times as much."""

import gc
import json
import statistics
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

import psutil

from deckhand.console.frame import Frame
from deckhand.console.stick.folder import FolderStore
from deckhand.console.stick.store import SAVES_FOLDER
from deckhand.manifest import ROOT
from deckhand.save.profile import MOST_REPLAYS
from tools.driver import Driver

GAMES = MOST_REPLAYS  # by then the replays and a top ten are full
DRAW_EVERY = 10
SAVES_TIMED = 21


class Footprint(NamedTuple):
    games: int
    memory: int
    save_size: int
    save_seconds: float


class Hurried(Driver):
    def tick(self, frame: Frame | None = None) -> None:
        super().tick(frame)
        if self.app.frame_count % DRAW_EVERY == 0:
            self.app.draw()


def measure() -> list[Footprint]:
    """In a process of its own, whose memory the other measurements have not stirred."""
    # Pyxel, once started, has changed the working folder.
    output = subprocess.check_output([sys.executable, "-m", __name__], cwd=ROOT)
    return [Footprint(*row) for row in json.loads(output)]


def _play() -> list[Footprint]:
    with tempfile.TemporaryDirectory() as folder:
        driver = Hurried("president", store=FolderStore(folder)).run("analog 255 128")
        driver.app.prefs.pace = 5
        footprints = [_after(driver, games) for games in (GAMES, 10 * GAMES)]
        driver.app.saves.close()
    return footprints


def _after(driver: Driver, games: int) -> Footprint:
    saves = driver.app.saves
    while driver.app.profile.matches["classic"].games_played < games:
        driver.until(lambda state: state["scene"] != "president" or state["waiting_for"])
        if driver.state.get("waiting_for") != "move":
            driver.wait(20).press("circle")
        elif driver.state["table"]:
            driver.press("circle").choose("Pass")
        else:
            driver.press("square", "cross", "circle", "circle")
    times = []
    for _ in range(SAVES_TIMED):
        saves.save()
        start = time.perf_counter()
        saves.flush()
        times.append(time.perf_counter() - start)
    gc.collect()
    size = sum(map(driver.store.size, driver.store.files(SAVES_FOLDER)))
    return Footprint(games, psutil.Process().memory_info().rss, size, statistics.median(times))


if __name__ == "__main__":
    print(json.dumps(_play()))
