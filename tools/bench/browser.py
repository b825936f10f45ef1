"""Frame rates in Chromium: Deckhand's scenes beside an empty Pyxel app on the same page.

RUNTIME=<folder> python -m tools.bench.browser
"""

import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from deckhand import manifest
from deckhand.web.runtime import BadRuntimeError, Runtime
from deckhand.web.site import build_site
from tools.web.chromium import FIND_APP, chromium, python, switch_on, wait_for_phase
from tools.web.server import serving

SETTLING_MILLISECONDS = 2000
SAMPLE_MILLISECONDS = 2000
SAMPLES = 5
DESKTOP: dict[str, Any] = {
    "viewport": {"width": manifest.WINDOW_WIDTH, "height": manifest.WINDOW_HEIGHT}
}

EMPTY_APP = f"""
import pyxel
pyxel.init({manifest.WINDOW_WIDTH}, {manifest.WINDOW_HEIGHT}, fps={manifest.FPS},
           display_scale=1, capture_sec=0)
pyxel.run(lambda: None, lambda: pyxel.cls(0))
"""
MASTERS = """
from deckhand.president.match import Match, Rules
from deckhand.president.people import company
from deckhand.scenes.president.flow import begin
begin(app.ctx, Match(Rules.classic(), "master", 1, company("Player", 4)))
"""
# Each scene's query, and the route that is taken once the game is running.
SCENES = {
    "title": ("", "app.nav.open_title()"),
    "President": ("?game=president&demo&seed=1", ""),
    "Party": ("?game=party&demo&seed=1", ""),
    "four masters": ("?game=president&demo&seed=1", MASTERS),
    "main menu": ("?game=president&seed=1", "app.nav.open_main_menu()"),
    "One-two": ("?game=onetwo&demo&seed=1", ""),
}


class Rates(NamedTuple):
    """A second's pictures, and its ticks of the game's own clock: medians of the samples."""

    frames: float
    ticks: float


def measure(runtime: Runtime) -> tuple[Rates, dict[str, Rates]]:
    """The empty app's rates, and each scene's."""
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(build_site(Path(folder, "site"), runtime)) as address,
        chromium() as browser,
    ):
        empty = _empty_app(browser, address)
        return empty, {
            name: _scene(browser, address + query, route) for name, (query, route) in SCENES.items()
        }


def report(empty: Rates, scenes: dict[str, Rates]) -> str:
    rows = [
        "| in Chromium | frames a second | of the empty app | ticks a second |",
        "| --- | ---: | ---: | ---: |",
        f"| empty app | {empty.frames:.1f} | | |",
    ]
    for name, (frames, ticks) in scenes.items():
        rows.append(f"| {name} | {frames:.1f} | {frames / empty.frames:.0%} | {ticks:.1f} |")
    return "\n".join(rows)


def _new_page(browser: Browser) -> Page:
    # The worker would be copying the site during the first samples.
    return browser.new_page(service_workers="block", **DESKTOP)


def start_empty_app(page: Page, address: str) -> None:
    page.goto(address)
    wait_for_phase(page, "ready")
    page.evaluate("code => deckhand.python.FS.writeFile('/deckhand/main.py', code)", EMPTY_APP)
    page.click("#start")
    wait_for_phase(page, "playing")


def _empty_app(browser: Browser, address: str) -> Rates:
    with _new_page(browser) as page:
        start_empty_app(page, address)
        return _sample(page, ticks="pyxel.frame_count")


def _scene(browser: Browser, address: str, route: str) -> Rates:
    with _new_page(browser) as page:
        switch_on(page, address)
        python(page, f"{FIND_APP}\n{route}")
        return _sample(page, ticks="app.frame_count")


def _sample(page: Page, ticks: str) -> Rates:
    def read() -> list[float]:
        code = f"import pyxel, time; f'{{time.perf_counter()}} {{pyxel.frame_count}} {{{ticks}}}'"
        return [float(word) for word in python(page, code).split()]

    page.wait_for_timeout(SETTLING_MILLISECONDS)
    samples = []
    for _ in range(SAMPLES):
        before = read()
        page.wait_for_timeout(SAMPLE_MILLISECONDS)
        seconds, *counts = (late - early for early, late in zip(before, read(), strict=True))
        samples.append([count / seconds for count in counts])
    return Rates(*map(statistics.median, zip(*samples, strict=True)))


def main() -> None:
    try:
        runtime = Runtime.from_environment()
        if runtime is None:
            sys.exit("The browser's figures need RUNTIME=<folder>: see docs/web.md.")
        print(report(*measure(runtime)))
    except (BadRuntimeError, FileNotFoundError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
