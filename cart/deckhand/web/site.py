"""Builds the site: the page, its pictures, the cartridge and, if given, the runtime."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path
from string import Template

from deckhand import manifest
from deckhand.console.pad import Button
from deckhand.gfx import palette
from deckhand.web.cartridge import CARTRIDGE, cartridge_files, files_in
from deckhand.web.folder import update_folder
from deckhand.web.runtime import BUNDLED, FOLDER, PUBLIC, PYXEL, Addresses, Runtime
from deckhand.web.zips import unzipped, zipped
from deckhand.words import NAME_LENGTH

PAGE = manifest.RESOURCES / "web"
WORKER = "service-worker.js"
ICON_SIZES = (192, 512)
DESCRIPTION = "President and One-two, on a pixel-art handheld"
BACKGROUND = f"#{palette.RGB[palette.BLACK]:06x}"
# Half of Pyxel's wheel.
NOT_PLAYED = ("pyxel/examples/", "pyxel/editor/")
# Near enough for a progress bar.
PYODIDE_BYTES = 11_190_000
PUBLIC_WHEEL_BYTES = 3_470_000
# What the page imports ahead of the game, in steps between which it hears the guest's typing.
IMPORTS = (
    "pyxel",
    "deckhand.manifest",
    "deckhand.cli",
    "deckhand.console.browser",
    "deckhand.president",
    "deckhand.save.saves",
    "deckhand.scenes.context",
    "deckhand.commands.play",
)
GUEST_IMPORTS = (
    "deckhand.link.protocol",
    "deckhand.link.visit",
    "deckhand.ui.skin",
    "deckhand.scenes.link",
)


def build_site(site: Path, runtime: Runtime | None = None, link: bool = False) -> Path:
    """Replaces what is in the folder `site`. Without a runtime, the page loads the public one.

    With `link` it is for a link server: the page knows it, and the files have compressed copies.
    """
    sources = files_in(PAGE) | (runtime.files(BUNDLED) if runtime else {})
    files = {name: file.read_bytes() for name, file in sources.items()}
    # A link server compresses on the way, which a browser undoes much faster than Python does.
    files[CARTRIDGE] = zipped(cartridge_files(), deflate=not link)
    addresses = BUNDLED if runtime else PUBLIC
    if runtime:
        wheel = zipped(unzipped(files.pop(BUNDLED.wheel), without=NOT_PLAYED), deflate=not link)
        name = f"{FOLDER}pyxel-{PYXEL}-{hashlib.sha256(wheel).hexdigest()[:12]}.zip"
        files[name], addresses = wheel, replace(BUNDLED, wheel=name)
    size = PYODIDE_BYTES + len(files[CARTRIDGE]) + (len(wheel) if runtime else PUBLIC_WHEEL_BYTES)

    files["index.html"] = _fill(
        files["index.html"],
        title=manifest.TITLE,
        description=DESCRIPTION,
        background=BACKGROUND,
        name_length=str(NAME_LENGTH),
        config=json.dumps(_config(addresses, size, link)),
        preloads="\n    ".join(_preloads(addresses)),
    )
    files["manifest.webmanifest"] = json.dumps(_web_app(), indent=2).encode()
    files[WORKER] = _worker(files)
    update_folder(site, files, compress=link)
    return site


def _preloads(addresses: Addresses) -> list[str]:
    """Or the browser would learn of each script only from the one that needs it."""
    modules = [name for name in files_in(PAGE, "*.js") if name != WORKER]
    return [f'<link rel="modulepreload" href="{name}" />' for name in modules] + [
        f'<link rel="preload" as="script" crossorigin href="{addresses.pyodide}{name}" />'
        for name in ("pyodide.js", "pyodide.asm.js")
    ]


def _config(addresses: Addresses, size: int, link: bool) -> dict[str, object]:
    return {
        "title": manifest.TITLE,
        "gameId": manifest.GAME_ID,
        "pyodide": addresses.pyodide,
        "wheel": addresses.wheel,
        "cartridge": CARTRIDGE,
        "bytes": size,
        "imports": IMPORTS,
        "guestImports": GUEST_IMPORTS,
        "link": link,
        "buttons": {button.name.lower(): button.value for button in Button},
        "palette": palette.RGB,
        "window": _area(0, 0, manifest.WINDOW_WIDTH, manifest.WINDOW_HEIGHT),
        "screen": _area(manifest.SCREEN_X, manifest.SCREEN_Y, manifest.WIDTH, manifest.HEIGHT),
    }


def _area(x: int, y: int, width: int, height: int) -> dict[str, int]:
    return {"x": x, "y": y, "width": width, "height": height}


def _web_app() -> dict[str, object]:
    """What a browser needs to know to put the game on a home screen."""
    return {
        "name": manifest.TITLE,
        "short_name": manifest.TITLE,
        "description": DESCRIPTION,
        "start_url": "./",
        "scope": "./",
        "display": "fullscreen",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": [
            {
                "src": f"art/icon-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in ICON_SIZES
        ],
    }


def _worker(files: dict[str, bytes]) -> bytes:
    """Gives the worker the files to keep, and a version that changes when any of them does."""
    names = sorted(files.keys() - {WORKER})
    digest = hashlib.sha256()
    for name in names:
        digest.update(files[name])
    return _fill(files[WORKER], version=digest.hexdigest()[:12], files=json.dumps(names, indent=2))


def _fill(template: bytes, **values: str) -> bytes:
    return Template(template.decode()).substitute(values).encode()
