"""Serves a built site from an aiohttp application."""

from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from deckhand.web import release, runtime
from deckhand.web.cartridge import files_in

# Not from `mimetypes`: Windows fills that from its registry, where they are often wrong.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".png": "image/png",
}
FOR_GOOD = "public, max-age=31536000, immutable"


def add_site(app: web.Application, site: Path) -> None:
    """Each file now in `site` gets a route of its own, so no address can lead to any other."""
    for name, file in files_in(site).items():
        if file.suffix != ".gz" and not file.is_symlink():
            handler = _sender(file, versioned=name.startswith((release.FOLDER, runtime.FOLDER)))
            app.router.add_get(f"/{name}", handler)
            if name == "index.html":
                app.router.add_get("/", handler)


def _sender(file: Path, versioned: bool) -> Handler:
    headers = {
        "Content-Type": TYPES.get(file.suffix, "application/octet-stream"),
        "Cache-Control": FOR_GOOD if versioned else "no-cache",
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
    }

    async def send(request: web.Request) -> web.StreamResponse:
        # This picks the .gz, answers If-None-Match, and reads the disk off the event loop.
        return web.FileResponse(file, headers=headers)

    return send
