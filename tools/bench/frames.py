"""Frame times in every scene, the slowest frames of a game, and how soon a press shows."""

import shutil
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from deckhand.console import input_map
from deckhand.console.frame import Frame
from deckhand.console.pad import Button, PadState
from deckhand.console.stick.folder import FolderStore
from deckhand.president.rules import Rules
from tools.driver import Driver
from tools.sticks import SAMPLE
from tools.walk import at_table, play_on, take_hint, walk

LINGER_TICKS = 120
HEAVY_GAMES = 3
REVIEWING = "replay, while the master reviews"


def timed(times: dict[str, list[float]]) -> type[Driver]:
    """A kind of driver that notes each frame under its scene: a poll, a tick and a draw."""

    class Timed(Driver):
        def tick(self, frame: Frame | None = None) -> None:
            start = time.perf_counter()
            input_map.poll(self.app.host, self.app.profile.bindings, input_map.Wants())
            super().tick(frame)
            self.app.draw()
            seconds = time.perf_counter() - start
            # A replay thinks until its review is done. Those frames get a row of their own.
            thinking = self.scene == "replay" and not self.state["reviewed"]
            times[REVIEWING if thinking else self.scene].append(seconds)

    return Timed


def by_scene() -> dict[str, list[float]]:
    times: dict[str, list[float]] = defaultdict(list)
    for name, driver in walk(timed(times)):
        if name not in ("boot", "race-results"):  # these move on by themselves
            driver.until(lambda state: state.get("reviewed", True)).wait(LINGER_TICKS)
    return times


def under_load() -> list[float]:
    """Whole games against masters, with a hint each turn and every move saved to a real folder."""
    times: dict[str, list[float]] = defaultdict(list)
    for seed in range(HEAVY_GAMES):
        for rules in (Rules.classic(), Rules.party(6, circle=True, social=True)):
            with tempfile.TemporaryDirectory() as folder:
                store = FolderStore(shutil.copytree(SAMPLE, Path(folder, "stick")))
                driver = play_on(at_table(timed(times)(store=store), rules, "master", seed))
                driver.app.saves.close()
    return times["president"] + times["actions"]


def press_to_pixel() -> dict[str, int]:
    """Frames until the screen differs from that of a twin on which nothing was pressed."""

    def at_turn() -> Driver:
        driver = at_table(Driver(), Rules.classic(), "normal")
        take_hint(driver)
        take_hint(driver.press("circle").wait(2))
        return driver.wait(60)

    trials: dict[str, tuple[Callable[[], Driver], Button]] = {
        "title": (lambda: Driver().until("title").wait(30), Button.RIGHT),
        "menu": (lambda: Driver().until("title").press("start").wait(30), Button.DOWN),
        "raising a card": (at_turn, Button.CROSS),
        "race": (lambda: Driver("onetwo").wait(200), Button.RIGHT),
    }
    delays = {}
    for name, (arrive, button) in trials.items():
        pressed, twin = arrive(), arrive()
        for driver in (pressed, twin):
            driver.app.input.device = (
                "gamepad1"  # or the hint bar would change, whatever the scene did
            )
        delays[name] = 0
        while delays[name] < LINGER_TICKS:
            pressed.tick(Frame({"gamepad1": PadState(button)}))
            twin.tick()
            delays[name] += 1
            if pressed.screen().tobytes() != twin.screen().tobytes():
                break
    return delays
