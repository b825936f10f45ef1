import errno
import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from unittest.mock import Mock

import pytest
from PIL import Image

from deckhand.manifest import RESOURCES, ROOT
from deckhand.web.cartridge import CARTRIDGE, START
from deckhand.web.release import checksum
from deckhand.web.runtime import (
    BUNDLED,
    PUBLIC,
    PYODIDE,
    PYODIDE_FILES,
    WHEEL,
    BadRuntimeError,
    Runtime,
)
from deckhand.web.site import GUEST_IMPORTS, IMPORTS, INDEX, WORKER, build_site
from deckhand.web.zips import zipped
from tests.shipped.releases import build_release, read_site, release
from tools.dist import build_cartridge

OWN_TEXTS = ("release/*/*.js", "release/*/*.css")


def lay_out_runtime(folder):
    """Files with the right names, where unpacking the two downloads would leave them."""
    for path in (*(f"package/{name}" for name in PYODIDE_FILES), f"pyxel/wasm/{WHEEL}"):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(f'"{PYODIDE}"', encoding="utf-8")
    wheel = dict.fromkeys(("pyxel/LICENSE", "pyxel/__init__.py", "pyxel/examples/hello.py"), b"")
    (folder / "pyxel/wasm" / WHEEL).write_bytes(zipped(wheel, deflate=True))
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
    assert "://" not in text_of(bundled, "*.html", "*.js", *OWN_TEXTS, "*.webmanifest")
    assert all((bundled / BUNDLED.pyodide / name).is_file() for name in PYODIDE_FILES)


def test_a_bundled_pyxel_keeps_its_licence_and_loses_its_examples(bundled):
    wheel = re.search(r'"wheel": "(.*?)"', text_of(bundled, "index.html"))[1]
    assert zipfile.ZipFile(bundled / wheel).namelist() == ["pyxel/LICENSE", "pyxel/__init__.py"]


def test_every_link_is_relative_and_leads_to_a_file(bundled):
    text = text_of(bundled, "*.html", *OWN_TEXTS)
    base, *links = re.findall(r'(?:src=|href=|} from |url\()"([^"]+)"', text)
    assert len(links) > 20
    assert [link for link in (base, *links) if link.startswith("/")] == []
    assert [link for link in links if not (bundled / base / link).is_file()] == []


def test_the_worker_has_the_checksum_of_every_file_that_the_page_may_ask_for(bundled):
    kept = json.loads(re.search(r"FILES = (\{.*?\});", text_of(bundled, "*worker.js"), re.S)[1])
    files = {name: checksum(data) for name, data in read_site(bundled).items()}
    assert kept.items() <= files.items()
    assert files.keys() - kept.keys() == {INDEX, WORKER, "main.js", CARTRIDGE}


def test_only_the_top_of_the_site_has_addresses_whose_contents_change():
    old, new = release("A"), release("B")
    changed = {name for name in old.keys() & new.keys() if old[name] != new[name]}
    assert changed == {INDEX, WORKER, CARTRIDGE}


def test_a_build_that_is_cut_short_leaves_the_last_release_whole(tmp_path, monkeypatch):
    old, plain = read_site(build_release(tmp_path, "A")), Path.replace

    def fill_the_disk(draft, file):
        if file.name == CARTRIDGE:
            raise OSError(errno.ENOSPC, "No space left on device")
        plain(draft, file)

    monkeypatch.setattr(Path, "replace", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        build_release(tmp_path, "B")
    assert old.items() <= read_site(tmp_path).items()
    assert list(tmp_path.rglob("*.part")) == []


def test_the_cartridge_reloads_a_page_that_has_no_release_instead_of_playing(monkeypatch):
    page = Mock(spec=["location"])
    monkeypatch.setitem(sys.modules, "js", page)
    monkeypatch.setattr("deckhand.cli.main", play := Mock())
    monkeypatch.setattr(sys, "platform", "emscripten")
    with pytest.raises(RuntimeError, match="older"):
        exec(START)
    assert page.location.reload.called and not play.called


def test_the_home_screen_icons_are_of_the_sizes_claimed(public):
    for icon in json.loads(text_of(public, "*.webmanifest"))["icons"]:
        assert "{}x{}".format(*Image.open(public / icon["src"]).size) == icon["sizes"]


def test_the_cartridge_is_whole_and_holds_no_page_and_no_server(public):
    names = zipfile.ZipFile(public / "deckhand.pyxapp").namelist()
    for name in ("main.py", "pyxel.toml", "deckhand/cli.py", "resources/fonts/body.bdf"):
        assert f"deckhand/{name}" in names
    assert [name for name in names if re.search(r"/web/|/server/|\.pyc$", name)] == []


def test_the_cartridge_has_all_that_the_page_and_the_scenes_import(public, tmp_path):
    zipfile.ZipFile(public / "deckhand.pyxapp").extractall(tmp_path)
    cart = tmp_path / "deckhand"
    scenes = (file.relative_to(cart).with_suffix("") for file in cart.glob("*/scenes/**/[!_]*.py"))
    names = [*IMPORTS, *GUEST_IMPORTS, *(".".join(scene.parts) for scene in scenes)]
    subprocess.run([sys.executable, "-E", "-c", f"import {', '.join(names)}"], cwd=cart, check=True)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda folder: (folder / "pyxel/wasm" / WHEEL).unlink(), WHEEL),
        (lambda folder: (folder / "package/python_stdlib.zip").unlink(), "python_stdlib.zip"),
        (
            lambda folder: (folder / "package/pyodide.js").write_text('"0.1"', encoding="utf-8"),
            f"Pyodide {PYODIDE}",
        ),
    ],
)
def test_a_bad_runtime_folder_is_told_what_it_lacks(tmp_path, spoil, complaint):
    spoil(lay_out_runtime(tmp_path))
    with pytest.raises(BadRuntimeError, match=complaint):
        Runtime.find(tmp_path)


def dates(site):
    return {file: file.stat().st_mtime_ns for file in site.rglob("*") if file.is_file()}


def test_only_a_link_servers_page_says_that_it_has_one(public, tmp_path):
    assert '"link": false' in text_of(public, "index.html")
    assert '"link": true' in text_of(build_site(tmp_path, link=True), "index.html")


def test_a_current_site_is_left_as_it_is(tmp_path):
    for file in dates(build_site(tmp_path, link=True)):
        os.utime(file, ns=(0, 0))
    assert set(dates(build_site(tmp_path, link=True)).values()) == {0}


def test_a_stale_or_damaged_site_is_put_right(tmp_path):
    good = {file: file.read_bytes() for file in dates(build_site(tmp_path, link=True))}
    (tmp_path / "main.js").write_text("old", encoding="utf-8")
    (tmp_path / "main.js.gz").write_bytes(gzip.compress(b"old"))
    (tmp_path / "index.html.gz").unlink()
    (tmp_path / "gone").mkdir()
    (tmp_path / "gone" / "old.js").touch()
    assert {file: file.read_bytes() for file in dates(build_site(tmp_path, link=True))} == good
    assert not (tmp_path / "gone").exists()


def as_a_wheel(folder):
    shutil.copytree(ROOT / "cart" / "deckhand", folder / "deckhand")
    shutil.copytree(RESOURCES, folder / "deckhand" / "resources")
    for name in ("pyxel.toml", "LICENSE"):
        shutil.copy(ROOT / name, folder / "deckhand")
    return folder


def as_a_cartridge(folder):
    zipfile.ZipFile(build_cartridge(folder)).extractall(folder)
    return folder / "deckhand"


@pytest.mark.parametrize("install", [as_a_wheel, as_a_cartridge])
def test_an_install_builds_the_same_site_with_the_standard_library_alone(public, tmp_path, install):
    code = "import pathlib, deckhand.web.site as it; it.build_site(pathlib.Path('site'))"
    folder = install(tmp_path / "installed")
    subprocess.run([sys.executable, "-E", "-S", "-c", code], cwd=folder, check=True)
    # The worker's version is a hash of every other file.
    assert text_of(folder / "site", "*worker.js") == text_of(public, "*worker.js")
