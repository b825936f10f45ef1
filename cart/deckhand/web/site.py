"""Builds the site: the page, its pictures, the cartridge and, if given, the runtime."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from string import Template

from deckhand import manifest
from deckhand.console.pad import Button
from deckhand.gfx import palette
from deckhand.web.cartridge import CARTRIDGE, cartridge_files, files_in
from deckhand.web.folder import update_folder
from deckhand.web.release import WAY_UP, checksum, folder_of, version_of
from deckhand.web.runtime import BUNDLED, FOLDER, PUBLIC, PYXEL, Addresses, Runtime
from deckhand.web.zips import unzipped, zipped
from deckhand.words import NAME_LENGTH

PAGE = manifest.RESOURCES / "web"
INDEX = "index.html"
WORKER = "service-worker.js"
WEB_APP = "manifest.webmanifest"
NOT_IN_RELEASE = (INDEX, WORKER, "release.js", "forward.js")
ICON_SIZES = (192, 512)
ICONS = {size: f"art/icon-{size}.png" for size in ICON_SIZES}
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
    own = {name: file.read_bytes() for name, file in files_in(PAGE).items()}
    # A link server compresses on the way, which a browser undoes much faster than Python does.
    own[CARTRIDGE] = zipped(cartridge_files(), deflate=not link)
    bundle, addresses = _bundle(runtime, deflate=not link) if runtime else ({}, PUBLIC)
    wheel_bytes = len(bundle[addresses.wheel]) if runtime else PUBLIC_WHEEL_BYTES
    config = _config(addresses, PYODIDE_BYTES + len(own[CARTRIDGE]) + wheel_bytes, link)
    # An installed app knows these by their addresses.
    app = {name: own[name] for name in ICONS.values()} | {WEB_APP: _json(_web_app()).encode()}

    version = version_of(own | bundle | app | {"config": _json(config).encode()})
    folder = folder_of(version)
    page, worker, starter, forwarder = (own.pop(name) for name in NOT_IN_RELEASE)
    needed = bundle | {folder + name: data for name, data in own.items()}
    config |= {
        "release": version,
        "cartridge": folder + CARTRIDGE,
        "sizes": {name: len(data) for name, data in needed.items()},
    }
    checksums = {name: checksum(data) for name, data in (needed | app).items()}
    # Last, and in this order, so that nothing is pointed to before it is there.
    top = {
        INDEX: _fill(
            page,
            title=manifest.TITLE,
            description=DESCRIPTION,
            background=BACKGROUND,
            name_length=str(NAME_LENGTH),
            folder=folder,
            top=WAY_UP,
            config=json.dumps(config),
            release_script=starter.decode(),
            preloads="\n    ".join(_preloads(own, addresses)),
        ),
        WORKER: _fill(worker, version=version, files=_json(checksums)),
        # The addresses of a site with no release folders. Each sends such a page on to this one.
        "main.js": forwarder,
        CARTRIDGE: own[CARTRIDGE],
    }
    update_folder(site, needed | app | top, compress=link)
    return site


def _bundle(runtime: Runtime, deflate: bool) -> tuple[dict[str, bytes], Addresses]:
    """The runtime's files, which outlast a release, and where the page finds them."""
    files = {name: file.read_bytes() for name, file in runtime.files(BUNDLED).items()}
    wheel = zipped(unzipped(files.pop(BUNDLED.wheel), without=NOT_PLAYED), deflate)
    name = f"{FOLDER}pyxel-{PYXEL}-{hashlib.sha256(wheel).hexdigest()[:12]}.zip"
    return files | {name: wheel}, replace(BUNDLED, wheel=name)


def _preloads(names: Iterable[str], addresses: Addresses) -> list[str]:
    """Or the browser would learn of each script only from the one that needs it."""
    pyodide = addresses.pyodide if addresses == PUBLIC else WAY_UP + addresses.pyodide
    modules = [name for name in names if name.endswith(".js")]
    return [f'<link rel="modulepreload" href="{name}" />' for name in modules] + [
        f'<link rel="preload" as="script" crossorigin href="{pyodide}{name}" />'
        for name in ("pyodide.js", "pyodide.asm.js")
    ]


def _config(addresses: Addresses, size: int, link: bool) -> dict[str, object]:
    """Its addresses start from the top of the site."""
    return {
        "title": manifest.TITLE,
        "gameId": manifest.GAME_ID,
        "pyodide": addresses.pyodide,
        "wheel": addresses.wheel,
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
                "src": name,
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size, name in ICONS.items()
        ],
    }


def _json(value: object) -> str:
    return json.dumps(value, indent=2)


def _fill(template: bytes, **values: str) -> bytes:
    return Template(template.decode()).substitute(values).encode()
