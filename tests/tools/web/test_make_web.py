import urllib.request

import pytest
from PIL import Image

from tools.art import page, page_glyphs
from tools.web import __main__ as command
from tools.web.server import serving


def test_the_pages_committed_art_is_what_make_art_draws(tmp_path):
    def read(file):
        if file.suffix != ".png":
            return file.read_text("utf-8")
        with Image.open(file) as image:  # as each zlib packs them in its own way
            return image.size, image.convert("RGBA").tobytes()

    page.draw_all(tmp_path)
    page_glyphs.draw_all(tmp_path)
    drawn, kept = ({f.name: read(f) for f in each.iterdir()} for each in (tmp_path, page.FOLDER))
    assert [name for name in drawn | kept if drawn.get(name) != kept.get(name)] == []


def test_a_bad_runtime_folder_leaves_the_last_site_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "SITE", tmp_path)
    (tmp_path / "index.html").touch()
    with pytest.raises(SystemExit, match="is not a folder"):
        command.build(tmp_path / "nowhere")
    assert (tmp_path / "index.html").exists()


def test_the_server_gives_the_types_that_browsers_insist_on(tmp_path):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with serving(tmp_path) as address:
        for name, kind in (("main.js", "javascript"), ("pyodide.asm.wasm", "wasm")):
            (tmp_path / name).touch()
            with direct.open(address + name) as response:
                assert response.headers["Content-Type"].endswith(kind)
