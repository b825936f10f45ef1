"""A guest's first visit, from opening the address to a seat, beside an empty Pyxel page.

RUNTIME=<folder> python -m tools.bench.first_visit
"""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from deckhand.web.folder import update_folder
from deckhand.web.routes import add_site
from deckhand.web.runtime import BUNDLED, BadRuntimeError, Runtime
from tools.bench.browser import EMPTY_APP
from tools.web.chromium import FIND_APP, chromium
from tools.web.server import serving_app

SLOWDOWN = 4
ROUNDS = 3
TARGET = 1.3
PATIENCE_MILLISECONDS = 300_000

# What Pyxel's own pyxel.js does, without its pictures and its wait for a click.
EMPTY_PAGE = f"""<!doctype html>
<meta name="viewport" content="width=device-width" /><link rel="icon" href="data:," />
<canvas id="canvas"></canvas>
<script src="{BUNDLED.pyodide}pyodide.js"></script>
<script type="module">
  window._virtualGamepadStates = Array(10).fill(false);
  const python = await loadPyodide();
  python._api._skip_unwind_fatal_error = true;
  python.canvas.setCanvas2D(canvas);
  await python.loadPackage(new URL("{BUNDLED.wheel}", location.href).href);
  try {{
    python.runPython(`{EMPTY_APP}`);
  }} catch (error) {{
    if (error !== "unwind") throw error;
  }}
  window.isThere = () => python.runPython("pyxel.frame_count > 0");
</script>"""
# A guest who takes no time to type. Both pages are timed by their own clocks.
GUEST = f"""
addEventListener("DOMContentLoaded", () => {{
  const form = document.getElementById("guest");
  window.formShown = performance.now();
  form.elements.name.value = "Guest " + Math.floor(Math.random() * 1e4);
  form.requestSubmit();
}});
let found = false;
window.isThere = () => {{
  if (document.body.dataset.phase === "failed") throw new Error(message.textContent);
  if (document.body.dataset.phase !== "playing") return false;
  if (!found) deckhand.python.runPython(`{FIND_APP}`);
  found = true;
  return deckhand.python.runPython("app.frame_count > 0 and app.scene.name == 'lobby'");
}};"""
ARRIVAL = """() => window.isThere?.() && {
  seconds: performance.now() / 1000,
  form: (window.formShown ?? 0) / 1000,
  size: performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
}"""


class Visit(NamedTuple):
    """Seconds to the end and to the guest's form, and the bytes transferred."""

    seconds: float
    form: float
    size: float


def measure(runtime: Runtime, rounds: int = ROUNDS) -> tuple[Visit, Visit]:
    """The empty page's medians and the guest's, taken in turns."""
    with (
        tempfile.TemporaryDirectory() as folder,
        _empty_page(Path(folder, "empty"), runtime) as empty,
        _table(Path(folder, "host"), runtime) as table,
    ):
        pairs = [(_visit(empty), _visit(table, GUEST)) for _ in range(rounds)]
    bare, guest = (
        Visit(*map(statistics.median, zip(*visits, strict=True)))
        for visits in zip(*pairs, strict=True)
    )
    return bare, guest


def report(empty: Visit, guest: Visit) -> str:
    return "\n".join(
        [
            f"| first visit, slowed {SLOWDOWN} times | empty page | to a seat | against empty |",
            "| --- | ---: | ---: | ---: |",
            f"| time (target {TARGET}×) | {empty.seconds:.1f} s | {guest.seconds:.1f} s "
            f"| {guest.seconds / empty.seconds:.2f}× |",
            f"| transferred | {empty.size / 1e6:.1f} MB | {guest.size / 1e6:.1f} MB "
            f"| {guest.size / empty.size:.2f}× |",
            f"| until the form shows | | {guest.form:.1f} s | |",
        ]
    )


@contextmanager
def _empty_page(site: Path, runtime: Runtime) -> Iterator[str]:
    """The runtime as it is published, compressed and served as the game's is."""
    files = {name: file.read_bytes() for name, file in runtime.files(BUNDLED).items()}
    update_folder(site, files | {"index.html": EMPTY_PAGE.encode()}, compress=True)
    app = web.Application()
    add_site(app, site)
    with serving_app(app) as address:
        yield address


@contextmanager
def _table(data: Path, runtime: Runtime) -> Iterator[str]:
    """The address of a table on a real `deckhand host`."""
    folder = os.path.commonpath([runtime.pyodide, runtime.wheel])
    options = ["--port", "0", "--data", str(data), "--runtime", folder]
    command = [sys.executable, "-m", "deckhand", "host", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as host:
        try:
            for line in host.stdout or ():
                if line.startswith("Join: "):
                    yield line.split()[1]
                    return
            raise RuntimeError("deckhand host stopped before it had opened a table")
        finally:
            host.terminate()


def _visit(address: str, script: str = "") -> Visit:
    """In a new browser, so that no download and no compiled code is left from the last."""
    with chromium() as browser:
        page = browser.new_page(
            viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True
        )
        page.add_init_script(script)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(address, wait_until="commit")
        return Visit(**page.wait_for_function(ARRIVAL, timeout=PATIENCE_MILLISECONDS).json_value())


def main() -> None:
    try:
        runtime = Runtime.from_environment()
        if runtime is None:
            sys.exit("A first visit's figures need RUNTIME=<folder>: see docs/web.md.")
        print(report(*measure(runtime)))
    except (BadRuntimeError, FileNotFoundError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
