"""Every kind of scene in a Chromium whose processor is slowed four times, beside an empty app."""

import json
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from deckhand import manifest
from deckhand.web.cartridge import files_in
from deckhand.web.runtime import Runtime
from deckhand.web.site import build_site
from tools.bench.browser import DESKTOP, start_empty_app
from tools.sticks import SAMPLE
from tools.web.chromium import chromium, python, switch_on
from tools.web.server import serving

SLOWDOWN = 4
EMPTY_SECONDS = 4
SETTLING_MILLISECONDS = 200
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# The page has no Pillow, which the driver needs only for screenshots.
WITHOUT_PILLOW = """
import sys, types
sys.modules["PIL"] = types.SimpleNamespace(Image=types.SimpleNamespace(Image=object))
"""
WRITE_FILES = """files => {
  for (const [path, bytes] of files) {
    deckhand.python.FS.mkdirTree(path.replace(/[^/]*$/, ""));
    deckhand.python.FS.writeFile(path, Uint8Array.from(bytes, (each) => each.charCodeAt(0)));
  }
}"""


class Pace(NamedTuple):
    frames: float  # a second
    work: float  # the main thread's seconds a frame, slowed
    longest_frame: float = 0.0
    longest_wait: float = 0.0  # for a bot


class Run(NamedTuple):
    empty: Pace
    scenes: dict[str, Pace]


class Throttle:
    def __init__(self, page: Page) -> None:
        self._session = page.context.new_cdp_session(page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})

    @contextmanager
    def slowing(self) -> Iterator[None]:
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        yield
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def seconds_worked(self) -> float:
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))


def measure(runtime: Runtime) -> dict[str, Run]:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(build_site(Path(folder, "site"), runtime)) as address,
        chromium() as browser,
    ):
        return {
            "slowed four times": _run(browser, address, DESKTOP, "every_stop"),
            "slowed four times, as an upright phone": _run(browser, address, PHONE, "games"),
        }


def bring_tools(page: Page) -> None:
    """Lets the page import the tools, and the server that a pretend network runs."""
    root = manifest.ROOT
    sources = {file.relative_to(root).as_posix(): file for file in files_in(SAMPLE).values()}
    for package in map(import_module, ("tools", "deckhand.link.server", "segno")):
        modules = files_in(Path(package.__path__[0]), "*.py")
        folder = package.__name__.replace(".", "/")
        sources |= {f"{folder}/{name}": file for name, file in modules.items()}
    files = [[f"/deckhand/{name}", f.read_bytes().decode("latin-1")] for name, f in sources.items()]
    page.evaluate(WRITE_FILES, files)
    python(page, f"{WITHOUT_PILLOW}\nimport importlib; importlib.invalidate_caches()")


def _run(browser: Browser, address: str, device: dict[str, Any], stops: str) -> Run:
    """The machine's speed wanders, so the empty app is measured both before and after."""
    before = _empty_app(browser, address, device)
    with browser.new_page(service_workers="block", **device) as page:
        switch_on(page, address)
        scenes = dict(_scenes(page, stops))
    after = _empty_app(browser, address, device)
    return Run(Pace(*map(statistics.mean, zip(before, after, strict=True))), scenes)


def _empty_app(browser: Browser, address: str, device: dict[str, Any]) -> Pace:
    def read() -> list[float]:
        code = "import pyxel, time; f'{time.perf_counter()} {pyxel.frame_count}'"
        return [*map(float, python(page, code).split()), throttle.seconds_worked()]

    with browser.new_page(service_workers="block", **device) as page:
        start_empty_app(page, address)
        throttle = Throttle(page)
        page.wait_for_timeout(6 * SETTLING_MILLISECONDS)
        with throttle.slowing():
            before = read()
            page.wait_for_timeout(EMPTY_SECONDS * 1000)
            seconds, frames, work = (b - a for a, b in zip(before, read(), strict=True))
    return Pace(frames / seconds, work / frames)


def _scenes(page: Page, stops: str) -> Iterator[tuple[str, Pace]]:
    bring_tools(page)
    throttle = Throttle(page)
    python(page, "from tools.bench import live_walk")
    python(page, f"walk = live_walk.LiveWalk(live_walk.{stops}())")
    while stop := json.loads(python(page, "walk.go_on()")):
        name, seconds = stop
        with throttle.slowing():
            page.wait_for_timeout(SETTLING_MILLISECONDS)
            python(page, "walk.begin()")
            work = throttle.seconds_worked()
            page.wait_for_timeout(seconds * 1000)
            work = throttle.seconds_worked() - work
            frames, lasted, *longest = json.loads(python(page, "walk.figures()"))
        yield name, Pace(frames / lasted, work / seconds * lasted / frames, *longest)


def report(runs: dict[str, Run]) -> str:
    return "\n\n".join(_table(heading, *run) for heading, run in runs.items())


def _table(heading: str, empty: Pace, scenes: dict[str, Pace]) -> str:
    rows = [
        f"| {heading} | frames a second | of the empty app (target 95%) | main thread a frame"
        " | longest frame | longest wait for a bot (target 1 s) |",
        "| --- | ---: | ---: | ---: | ---: | ---: |",
        f"| empty app | {empty.frames:.1f} | | {empty.work * 1000:.1f} ms | | |",
    ]
    for name, (frames, work, longest, wait) in sorted(scenes.items(), key=lambda row: row[1]):
        times = f"{work * 1000:.1f} ms | {longest * 1000:.0f} ms | {f'{wait:.2f} s' * bool(wait)}"
        rows.append(f"| {name} | {frames:.1f} | {frames / empty.frames:.0%} | {times} |")
    return "\n".join(rows)
