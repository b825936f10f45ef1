"""A returning player gets one whole release: after an update, in the middle of one, and offline."""

import json
from contextlib import closing
from urllib.parse import urljoin

import pytest
from aiohttp import web

from deckhand.web.cartridge import CARTRIDGE
from deckhand.web.routes import add_site
from deckhand.web.site import INDEX, WEB_APP, WORKER
from tests.shipped.engines import ENGINE
from tests.shipped.releases import (
    Visitor,
    build_release,
    cache_name,
    config_of,
    flat_release,
    release,
    release_on_public_runtime,
)
from tests.shipped.static_host import A_YEAR, FOLDER, static_host
from tools.web.server import serving_app

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(ENGINE != "chromium", reason="needs Playwright's own browser profiles"),
]

without_a_worker = pytest.mark.parametrize("visitor", ["plain HTTP"], indirect=True)


@pytest.fixture
def visitor(browser, request):
    visitor = Visitor(browser, worker=getattr(request, "param", "worker") == "worker")
    with closing(visitor.context):
        yield visitor


def in_release(files, name):
    return f"release/{config_of(files)['release']}/{name}"


def spoiled(files, name, keep):
    """An upload that has sent only `keep` bytes of one file, or None of it."""
    path = in_release(files, name)
    rest = {each: data for each, data in files.items() if each != path}
    return rest if keep is None else rest | {path: files[path][:keep]}


@pytest.mark.parametrize(
    ("visitor", "caching"), [("worker", A_YEAR), ("plain HTTP", None)], indirect=["visitor"]
)
def test_the_next_visit_plays_the_new_release_and_keeps_the_saves(visitor, caching):
    with static_host(release("A"), caching=caching) as host:
        visitor.settle_in(host, "A")
        visitor.page.evaluate("deckhand.storage.write('save', 'kept')")
        host.files = release("B")
        visitor.settle_in(host, "B")
        assert visitor.page.evaluate("deckhand.storage.read('save')") == "kept"


def test_so_it_does_on_the_public_runtime(visitor):
    with static_host(release("A")) as public, static_host({}, caching=A_YEAR) as host:
        for mark in "AB":
            host.files = release_on_public_runtime(mark, public)
            visitor.settle_in(host, mark)


@without_a_worker
def test_so_it_does_from_a_link_server_that_is_started_again(visitor, tmp_path):
    port = 0
    for mark in "AB":
        app = web.Application()
        add_site(app, build_release(tmp_path, mark, link=True))
        with serving_app(app, port) as address:
            visitor.visit(address, mark)
            port = int(address.strip("/").rpartition(":")[2])


@pytest.mark.parametrize("visitor", ["worker", "plain HTTP"], indirect=True)
def test_a_site_with_no_release_folders_gives_way(visitor):
    with static_host(flat_release(), caching=A_YEAR) as host:
        visitor.settle_in(host, "flat")
        host.files = release("B")
        # The old page is still in the browser's cache, and its script has expired.
        visitor.page.evaluate("fetch('main.js', { cache: 'reload' }).then((it) => it.text())")
        visitor.settle_in(host, "B")


def test_half_an_upload_leaves_the_last_release_playing(visitor):
    new = release("B")
    with static_host(release("A"), caching=A_YEAR, index_for_missing=True) as host:
        visitor.settle_in(host, "A")
        # Each is of another release, or the worker could put a whole one together from two.
        for files in (
            spoiled(release("C"), "page.css", 0),
            spoiled(release("D"), "art/cross.png", None),
            spoiled(release("E"), CARTRIDGE, 40),
            release("F") | {INDEX: release("F")[INDEX][:500]},
            release("A") | {WORKER: release("G")[WORKER]},
            {},
            spoiled(new, "view.js", None),
        ):
            host.files = files
            visitor.visit(host.address, "A")
        host.files = new
        visitor.settle_in(host, "B")
        host.go_down()
        visitor.visit(host.address, "B")


@without_a_worker
@pytest.mark.parametrize(("name", "keep"), [("view.js", None), (CARTRIDGE, 40)])
def test_with_no_copy_half_an_upload_is_explained_and_not_remembered(visitor, name, keep):
    files = spoiled(release("B"), name, keep)
    with static_host(files, caching=A_YEAR, index_for_missing=True) as host:
        visitor.visit(host.address + "?seed=7", "failed")
        assert "Check your connection" in visitor.page.inner_text("#message")
        host.files = release("B")
        visitor.page.click("#again")
        visitor.comes_to("B")
        assert visitor.page.url == host.address + "?seed=7"


def test_a_network_that_drops_in_the_middle_of_an_update_leaves_the_last_release(visitor):
    with static_host(release("A")) as host:
        visitor.settle_in(host, "A")
        host.files, host.drops = release("B"), lambda path: path.endswith(CARTRIDGE)
        visitor.visit(host.address, "A")
        host.go_down()
        visitor.visit(host.address, "A")


def test_an_open_tab_keeps_its_release_and_other_sites_keep_their_caches(visitor):
    old, new = release("A"), release("B")
    with static_host(old) as host:
        visitor.settle_in(host, "A")
        others = ["notes", f"{host.origin}/games/ 1", f"{host.address}beta/ 1"]
        visitor.page.evaluate("names => Promise.all(names.map((it) => caches.open(it)))", others)
        host.files = new
        first = visitor.new_tab()
        visitor.visit(host.address, "B")
        visitor.wait_for_caches(*others, *(cache_name(host.address, each) for each in (old, new)))
        styles = first.evaluate("fetch('page.css').then((it) => it.text())")
        assert styles.endswith("--mark:A}")

        first.close()
        visitor.new_tab()  # two tabs on the new release do not hold the old one
        visitor.visit(host.address, "B")
        visitor.wait_for_caches(*others, cache_name(host.address, new))


@pytest.mark.parametrize(
    "habits",
    [
        {"redirects": {FOLDER + INDEX: FOLDER}},
        {"redirects": {FOLDER: FOLDER + INDEX}},
        {"redirects": {FOLDER + INDEX: FOLDER + "index"}, "index_for_missing": True},
    ],
    ids=["to the folder", "to index.html", "to index"],
)
def test_every_address_of_the_page_opens_offline_however_the_host_redirects(visitor, habits):
    with static_host(release("A"), **habits) as host:
        without_slash = host.address.rstrip("/")
        visitor.visit(without_slash, "A")
        visitor.wait_for_caches(cache_name(host.address, host.files))
        visitor.visit(host.address + INDEX, "A")
        landing = visitor.page.url
        app = visitor.page.evaluate("document.querySelector('[rel=manifest]').href")
        start = urljoin(app, json.loads(host.files[WEB_APP])["start_url"])

        host.go_down()
        for address in {without_slash, landing, start, f"{host.address}{INDEX}?seed=7#top"}:
            visitor.visit(address, "A")
