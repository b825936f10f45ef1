import asyncio
import gzip

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient as Client
from aiohttp.test_utils import TestServer as Server
from yarl import URL

from deckhand.web.folder import update_folder
from deckhand.web.routes import add_site

FILES = {
    "index.html": b"<p>The page</p>",
    "main.js": b"start();",
    "art/key.png": b"picture",
    "release/1/view.js": b"show();",
    "runtime/v1/python.wasm": b"code" * 100,
}


@pytest.fixture
def site(tmp_path):
    update_folder(tmp_path / "site", FILES, compress=True)
    return tmp_path / "site"


def get(site, path, headers=None):
    """The response, and its body as it was sent."""

    async def ask():
        app = web.Application()
        add_site(app, site)
        async with Client(Server(app), auto_decompress=False) as client:
            address = URL(f"http://127.0.0.1:{client.port}{path}", encoded=True)
            sent = {"Accept-Encoding": "identity"} | (headers or {})
            response = await client.session.get(address, headers=sent)
            return response, await response.read()

    return asyncio.run(ask())


@pytest.mark.parametrize(
    ("path", "name", "kind"),
    [
        ("/?table=BCDF", "index.html", "text/html"),
        ("/main.js", "main.js", "text/javascript"),
        ("/runtime/v1/python.wasm", "runtime/v1/python.wasm", "application/wasm"),
    ],
)
def test_a_file_is_compressed_only_for_those_who_ask(site, path, name, kind):
    plain, body = get(site, path)
    assert (body, plain.content_type) == (FILES[name], kind)
    assert "Content-Encoding" not in plain.headers
    packed, body = get(site, path, {"Accept-Encoding": "gzip, deflate"})
    assert (gzip.decompress(body), packed.content_type) == (FILES[name], kind)
    assert packed.headers["Content-Encoding"] == "gzip"
    assert plain.headers["Vary"] == packed.headers["Vary"] == "Accept-Encoding"


def test_the_runtime_and_a_release_are_kept_for_good_and_the_rest_is_asked_after(site):
    for path in ("/runtime/v1/python.wasm", "/release/1/view.js"):
        assert "immutable" in get(site, path)[0].headers["Cache-Control"]
    first = get(site, "/main.js")[0].headers
    assert first["Cache-Control"] == "no-cache"
    assert get(site, "/main.js", {"If-None-Match": first["ETag"]})[0].status == 304
    update_folder(site, FILES | {"main.js": b"startAnew();"}, compress=True)
    assert get(site, "/main.js", {"If-None-Match": first["ETag"]})[1] == b"startAnew();"


@pytest.mark.parametrize(
    "path", ["/../beside", "/%2e%2e/beside", "/art/..%2f..%2fbeside", "/art/", "/way-out", "/none"]
)
def test_nothing_else_is_served(site, path):
    (site.parent / "beside").write_text("tables", encoding="utf-8")
    (site / "way-out").symlink_to(site.parent / "beside")
    assert get(site, path)[0].status == 404
