"""Opens a built site in headless Chromium, for the browser tests and the benchmark.

with serving(build_site(folder, runtime)) as address, chromium() as browser:
    page = browser.new_page()
    switch_on(page, address + "?game=onetwo")
    python(page, "import pyxel; pyxel.frame_count")
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
FLAGS = [
    # WebGL without a graphics card.
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    # No traffic of the browser's own.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
LOADING_MILLISECONDS = 120_000
# Python that gives the name `app` to the running game.
FIND_APP = """
import gc
from deckhand.app import App
app = next(each for each in gc.get_objects() if isinstance(each, App))
"""


def find_chromium() -> str | None:
    """The program that CHROMIUM names, or else one on the PATH."""
    named = os.environ.get("CHROMIUM")
    return next(filter(None, map(shutil.which, [named] if named else NAMES)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    program = find_chromium()
    if program is None:
        raise FileNotFoundError("Chromium is not on the PATH: install it, or name it in CHROMIUM")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def wait_for_phase(page: Page, phase: str) -> None:
    """Waits until the page is `ready`, `playing` or `failed`."""
    body = page.wait_for_selector(
        f"body[data-phase={phase}], body[data-phase=failed]",
        state="attached",
        timeout=LOADING_MILLISECONDS,
    )
    if body and body.get_attribute("data-phase") != phase:
        raise RuntimeError(f"The page failed: {page.text_content('#cover')}")


def switch_on(page: Page, address: str) -> None:
    """Loads the page and starts the game, as a player would."""
    page.goto(address)
    wait_for_phase(page, "ready")
    page.click("#start")
    wait_for_phase(page, "playing")


def python(page: Page, code: str) -> Any:
    """Runs code beside the game, between two frames. Returns a final number or string."""
    return page.evaluate("code => deckhand.python.runPython(code)", code)
