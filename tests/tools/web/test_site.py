import json
import re
import urllib.request
import zipfile

import pytest
from PIL import Image

from tools.web import __main__ as command
from tools.web.runtime import (
    BUNDLED,
    PUBLIC,
    PYODIDE,
    PYODIDE_FILES,
    WHEEL,
    BadRuntimeError,
    Runtime,
)
from tools.web.server import serving
from tools.web.site import build_site


def lay_out_runtime(folder):
    """Files with the right names, where unpacking the two downloads would leave them."""
    for path in (*(f"package/{name}" for name in PYODIDE_FILES), f"pyxel/wasm/{WHEEL}"):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(f'"{PYODIDE}"')
    return folder


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("public"))


@pytest.fixture(scope="module")
def bundled(tmp_path_factory):
    runtime = Runtime.find(lay_out_runtime(tmp_path_factory.mktemp("runtime")))
    return build_site(tmp_path_factory.mktemp("bundled"), runtime)


def text_of(site, *patterns):
    return "".join(file.read_text("utf-8") for each in patterns for file in site.glob(each))


def test_by_default_the_pinned_runtime_comes_from_its_public_address(public):
    page = text_of(public, "index.html")
    assert PUBLIC.wheel in page
    assert PUBLIC.pyodide in page
    assert f"/v{PYODIDE}/" in PUBLIC.pyodide
    assert not (public / "runtime").exists()


def test_a_bundled_site_names_no_other_host(bundled):
    assert "://" not in text_of(bundled, "*.html", "*.js", "*.css", "*.webmanifest")
    assert (bundled / BUNDLED.wheel).is_file()
    assert all((bundled / BUNDLED.pyodide / name).is_file() for name in PYODIDE_FILES)


def test_every_link_is_relative_and_leads_to_a_file(public):
    text = text_of(public, "*.html", "*.js", "*.css", "*.webmanifest")
    links = re.findall(r'(?:src=|href=|} from |url\(|"src": )"([^"]+)"', text)
    assert len(links) > 20
    assert [link for link in links if link.startswith("/") or not (public / link).is_file()] == []


def test_the_worker_keeps_every_file(bundled):
    kept = json.loads(re.search(r"FILES = (\[.*?\]);", text_of(bundled, "*worker.js"), re.S)[1])
    files = {file.relative_to(bundled).as_posix() for file in bundled.rglob("*") if file.is_file()}
    assert set(kept) == files - {"service-worker.js"}


def test_the_home_screen_icons_are_of_the_sizes_claimed(public):
    for icon in json.loads(text_of(public, "*.webmanifest"))["icons"]:
        assert "{}x{}".format(*Image.open(public / icon["src"]).size) == icon["sizes"]


def test_the_cartridge_is_whole_and_holds_no_page(public):
    names = zipfile.ZipFile(public / "deckhand.pyxapp").namelist()
    for name in ("main.py", "pyxel.toml", "deckhand/cli.py", "resources/fonts/body.bdf"):
        assert f"deckhand/{name}" in names
    assert [name for name in names if "/web/" in name or name.endswith(".pyc")] == []


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda folder: (folder / "pyxel/wasm" / WHEEL).unlink(), WHEEL),
        (lambda folder: (folder / "package/python_stdlib.zip").unlink(), "python_stdlib.zip"),
        (lambda folder: (folder / "package/pyodide.js").write_text('"0.1"'), f"Pyodide {PYODIDE}"),
    ],
)
def test_a_bad_runtime_folder_is_told_what_it_lacks(tmp_path, spoil, complaint):
    spoil(lay_out_runtime(tmp_path))
    with pytest.raises(BadRuntimeError, match=complaint):
        Runtime.find(tmp_path)


def test_a_bad_runtime_folder_leaves_the_last_site_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "SITE", tmp_path)
    (tmp_path / "index.html").touch()
    with pytest.raises(SystemExit, match="is not a folder"):
        command.build(tmp_path / "nowhere")
    assert (tmp_path / "index.html").exists()


def test_the_server_gives_the_types_that_browsers_insist_on(bundled):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with serving(bundled) as address:
        for path, kind in (
            ("main.js", "javascript"),
            (f"{BUNDLED.pyodide}pyodide.asm.wasm", "wasm"),
        ):
            with direct.open(address + path) as response:
                assert response.headers["Content-Type"].endswith(kind)
