"""Builds the static site: the page, its pictures, the cartridge and, if given, the runtime."""

import hashlib
import json
import shutil
from pathlib import Path
from string import Template

from deckhand import manifest
from deckhand.console.pad import Button
from deckhand.gfx import palette
from tools.dist import CARTRIDGE, build_cartridge
from tools.web import art, glyphs
from tools.web.runtime import BUNDLED, PUBLIC, Runtime

PAGE = manifest.RESOURCES / "web"
WORKER = "service-worker.js"
DESCRIPTION = "President and One-two, on a pixel-art handheld"
BACKGROUND = f"#{palette.RGB[palette.BLACK]:06x}"


def build_site(site: Path, runtime: Runtime | None = None) -> Path:
    """Replaces the folder `site`. Without a runtime, the page loads the public one."""
    if site.exists():
        shutil.rmtree(site)
    shutil.copytree(PAGE, site)
    build_cartridge(site)
    art.draw_all(site / "art")
    glyphs.write(site / "art" / "glyphs.js")
    if runtime:
        runtime.copy_to(site)

    _fill(
        site / "index.html",
        title=manifest.TITLE,
        description=DESCRIPTION,
        background=BACKGROUND,
        config=json.dumps(_config(site, bundled=runtime is not None)),
    )
    (site / "manifest.webmanifest").write_text(json.dumps(_web_app(), indent=2), encoding="utf-8")
    _fill_worker(site)
    return site


def _config(site: Path, bundled: bool) -> dict[str, object]:
    addresses = BUNDLED if bundled else PUBLIC
    return {
        "title": manifest.TITLE,
        "gameId": manifest.GAME_ID,
        "pyodide": addresses.pyodide,
        "wheel": addresses.wheel,
        "cartridge": CARTRIDGE,
        "cartridgeBytes": (site / CARTRIDGE).stat().st_size,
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
            for size in art.ICON_SIZES
        ],
    }


def _fill_worker(site: Path) -> None:
    """Gives the worker the files to keep, and a version that changes when any of them does."""
    files = sorted(file for file in site.rglob("*") if file.is_file() and file.name != WORKER)
    digest = hashlib.sha256()
    for file in files:
        digest.update(file.read_bytes())
    names = [file.relative_to(site).as_posix() for file in files]
    _fill(site / WORKER, version=digest.hexdigest()[:12], files=json.dumps(names, indent=2))


def _fill(file: Path, **values: str) -> None:
    text = Template(file.read_text(encoding="utf-8")).substitute(values)
    file.write_text(text, encoding="utf-8")
