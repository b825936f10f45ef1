"""Releases whose every part says which one it is from, and a player who comes back to them.

The page and the worker are the real ones. Pyodide is a stand-in, so that a visit takes a moment.
"""

import json
import shutil
from functools import cache
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from unittest.mock import patch

from deckhand.web import site
from deckhand.web.cartridge import CARTRIDGE, files_in
from deckhand.web.runtime import PYODIDE_FILES, Addresses, Runtime
from deckhand.web.zips import zipped

PYODIDE = """
window.loadPyodide = async ({ indexURL }) => {
  await fetch(indexURL + "pyodide.asm.wasm");
  const note = (text) => marks.push(...(text.match(/(?<=mark-)[A-Z]/) ?? []));
  const nothing = () => {};
  return {
    _api: {}, canvas: { setCanvas2D: nothing }, runPython: nothing,
    FS: { mkdirTree: nothing, writeFile: note },
    unpackArchive: (zip) => note(new TextDecoder().decode(zip)),
  };
};"""
NO_GRAPHICS = """{
  const plain = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
    return kind === "webgl" ? {} : plain.call(this, kind, ...options);
  };
}"""
PLAIN_HTTP = "delete Navigator.prototype.serviceWorker; delete Navigator.prototype.locks;"
# What was expected, or a mixture, as "A+B". A page with anything else may be about to reload.
ARRIVED = """(expected) => {
  const phase = document.body?.dataset.phase;
  if (phase !== "ready") return phase === expected && phase;
  const style = getComputedStyle(document.body).getPropertyValue("--mark");
  const found = [...new Set([...marks, style])].filter(Boolean).sort().join("+");
  return (found === expected || found.includes("+")) && found;
}"""
KEPT = """async () => {
  const worker = await navigator.serviceWorker.getRegistration();
  const busy = worker?.installing || worker?.waiting || worker?.active?.state !== "activated";
  return busy || !navigator.serviceWorker.controller ? null : (await caches.keys()).sort();
}"""
LEFT_WAITING = """async () => {
  const version = JSON.parse(config.textContent).release;
  const isKept = async () => (await caches.keys()).some((name) => name.endsWith(version ?? "flat"));
  let worker;
  for (let tries = 0, waited = 0; tries < 600 && waited < 60; tries++) {
    worker = await navigator.serviceWorker.getRegistration();
    if (worker?.waiting) waited++;
    else if (!worker?.installing && (await isKept())) break;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return Boolean(worker?.waiting);
}"""
PATIENCE_MILLISECONDS = 30_000


def read_site(folder):
    return {name: file.read_bytes() for name, file in files_in(folder).items()}


def stand_in_runtime(folder):
    folder.mkdir()
    for name in PYODIDE_FILES:
        (folder / name).write_text(PYODIDE if name == "pyodide.js" else "0;", encoding="utf-8")
    (folder / "wheel").write_bytes(zipped({"pyxel/__init__.py": b""}, deflate=True))
    return Runtime(folder, folder / "wheel")


def build_release(folder, mark, bundled=True, link=False):
    with TemporaryDirectory() as scratch:
        page = shutil.copytree(site.PAGE, Path(scratch, "page"))
        script = f"(window.marks ??= []).push('{mark}');"
        endings = {"main.js": script, "view.js": script, "page.css": f"body{{--mark:{mark}}}"}
        for name, ending in endings.items():
            (page / name).write_bytes((page / name).read_bytes() + ending.encode())
        runtime = stand_in_runtime(Path(scratch, "runtime")) if bundled else None
        cart = {f"deckhand/mark-{mark}": b""}
        with patch.multiple(site, PAGE=page, cartridge_files=lambda: cart):
            return site.build_site(folder, runtime, link)


@cache
def release(mark):
    with TemporaryDirectory() as folder:
        return read_site(build_release(Path(folder), mark))


def release_on_public_runtime(mark, elsewhere):
    """`elsewhere` is a host that has a bundled release, and stands in for the public addresses."""
    bundled = config_of(elsewhere.files)
    addresses = Addresses(*(elsewhere.address + bundled[name] for name in ("pyodide", "wheel")))
    with TemporaryDirectory() as folder, patch.object(site, "PUBLIC", addresses):
        return read_site(build_release(Path(folder), mark, bundled=False))


def flat_release():
    files = read_site(Path(__file__).with_name("flat_site")) | {CARTRIDGE: b"flat"}
    worker = Template(files.pop(site.WORKER).decode())
    filled = worker.substitute(version="flat", files=json.dumps(list(files)))
    return files | {site.WORKER: filled.encode()}


def config_of(files):
    page = files[site.INDEX].decode()
    return json.loads(page.partition('type="application/json">')[2].partition("</script>")[0])


class Visitor:
    """One browser profile. It has no routes, as any would turn the browser's cache off."""

    def __init__(self, browser, worker=True):
        self.context = browser.new_context(viewport={"width": 320, "height": 200})
        self.context.set_default_timeout(PATIENCE_MILLISECONDS)
        self.context.add_init_script(NO_GRAPHICS + ("" if worker else PLAIN_HTTP))
        self.worker = worker
        self.page = self.context.new_page()

    def visit(self, address, expected):
        """Fails unless the visit comes to `expected`, with no mixture on the way."""
        self.page.goto("about:blank")
        self.page.goto(address, wait_until="commit")
        self.comes_to(expected)

    def comes_to(self, expected):
        shown = self.page.wait_for_function(ARRIVED, arg=expected, polling=20)
        assert shown.json_value() == expected

    def new_tab(self):
        earlier, self.page = self.page, self.context.new_page()
        return earlier

    def wait_for_caches(self, *names):
        """Waits until the worker is at rest, with just these."""
        for _ in range(PATIENCE_MILLISECONDS // 50):
            if (kept := self.page.evaluate(KEPT)) == sorted(names):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"kept {kept}, not {names}")

    def settle_in(self, host, mark):
        """A visit, and time for the worker to keep the host's release and no other."""
        self.visit(host.address, mark)
        if not self.worker:
            return
        # A busy Chromium may leave a new worker waiting until the tab has gone.
        if self.page.evaluate(LEFT_WAITING):
            self.visit(host.address, mark)
        self.wait_for_caches(cache_name(host.address, host.files))


def cache_name(address, files):
    return f"{address} {config_of(files).get('release', 'flat')}"
