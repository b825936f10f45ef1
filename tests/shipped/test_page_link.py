"""`deckhand.link`, which the page offers to the cart, on a link server's site under a prefix."""

import pytest
from aiohttp import web

from deckhand.manifest import GAME_ID
from deckhand.web.routes import add_site
from deckhand.web.site import build_site
from tests.shipped.browser_player import UPRIGHT
from tests.shipped.engines import needs_a_real_tap
from tools.web.chromium import python, switch_on
from tools.web.server import serving_app

pytestmark = pytest.mark.browser

NEVER_LOADS = "window.fetch = () => new Promise(() => {});"
NOTE_DEVICE = """
window.asked = [];
navigator.vibrate = (pattern) => asked.push(String(pattern));
navigator.wakeLock.request = async () => {
  asked.push("awake");
  return { release: async () => asked.push("asleep") };
};"""


async def repeat(request):
    """Says each word as many times as is asked, and hangs up after "bye"."""
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    async for message in socket:
        times, word = message.data.split()
        for _ in range(int(times)):
            await socket.send_str(word)
        if word == "bye":
            await socket.close()
    return socket


@pytest.fixture(scope="module")
def home(runtime, tmp_path_factory):
    host, inner = web.Application(), web.Application()
    inner.router.add_get("/link", repeat)
    add_site(inner, build_site(tmp_path_factory.mktemp("link"), runtime, link=True))
    host.add_subapp("/cards", inner)
    with serving_app(host) as address:
        yield f"{address}cards/"


@pytest.fixture
def unloaded(new_page, home):
    def open_page(script="", address=home, **options):
        page = new_page(**UPRIGHT | options)
        page.add_init_script(NEVER_LOADS + script)
        page.goto(address)
        page.evaluate("window.link = deckhand.link; document.body.dataset.phase = 'playing'")
        return page

    return open_page


def connect(page):
    assert page.evaluate("(window.line = link.open(link.home + 'link')).state") == "connecting"
    page.evaluate("line.send('1 early')")
    page.wait_for_function("line.state === 'open'")


def test_the_game_loads_from_a_link_server_and_python_can_talk_to_it(new_page, home):
    page = new_page()
    switch_on(page, f"{home}?seed=1")
    assert python(page, "from js import deckhand as page; page.link.home") == home
    python(page, f"line = page.link.open('ws{home.removeprefix('http')}link')")
    page.wait_for_function("deckhand.python.runPython('line.state') === 'open'")
    python(page, "line.send('2 Zoë'); line.send('1 bye')")
    page.wait_for_function("deckhand.python.runPython('line.state') === 'closed'")
    assert python(page, "str([line.take() for _ in range(4)])") == "['Zoë', 'Zoë', 'bye', None]"


def test_a_static_site_has_no_home(unloaded, site):
    assert unloaded(address=site).evaluate("link.home") == ""


@pytest.mark.parametrize("url", ["", "link", "ftp://127.0.0.1/", "ws://", None])
def test_a_bad_address_is_a_closed_socket(unloaded, url):
    use = "url => { const it = link.open(url); const was = it.state; it.send('x'); it.close();"
    assert unloaded().evaluate(use + "return [was, it.take()] }", url) == ["closed", None]


@pytest.mark.parametrize(
    ("times", "word", "kept"), [(1025, "x", 1024), (5, "x" * 2**20, 4)], ids=["many", "long"]
)
def test_a_socket_that_nobody_reads_closes_rather_than_grow(unloaded, times, word, kept):
    page = unloaded()
    connect(page)
    page.evaluate("text => line.send(text)", f"{times} {word}")
    page.wait_for_function("line.state === 'closed'")
    assert page.evaluate("() => { let n = 0; while (line.take()) n++; return n }") == kept


def test_the_keys_outlast_a_reload_and_are_not_on_the_stick(unloaded):
    page = unloaded()
    assert page.evaluate("link.readKeys()") == ""
    page.evaluate("link.writeKeys('{}')")
    page.reload()
    assert page.evaluate("[deckhand.link.readKeys(), deckhand.storage.keys()]") == ["{}", []]
    assert page.evaluate("Object.keys(localStorage)") == [f"{GAME_ID}.link"]


def test_with_storage_blocked_the_keys_last_for_the_visit(unloaded):
    page = unloaded("Object.defineProperty(window, 'localStorage', { get() { throw Error() } })")
    assert page.evaluate("link.readKeys()") == ""
    assert page.evaluate("link.writeKeys('{}'), link.readKeys()") == "{}"


def test_the_address_follows_the_table_and_adds_no_history(unloaded, home):
    page = unloaded()
    length = page.evaluate("history.length")
    for query in ("?table=BCDF&as=table", ""):
        assert (
            page.evaluate("query => (link.showTable(query), location.href)", query) == home + query
        )
    assert page.evaluate("history.length") == length


@needs_a_real_tap
def test_a_turn_glows_until_it_is_over_and_a_sip_passes(unloaded):
    page = unloaded(NOTE_DEVICE)
    colour = "getComputedStyle(glow).getPropertyValue('--light')"
    page.tap("#brand")
    assert not page.is_visible("#glow")
    gold = page.evaluate(f"link.alert('turn'), {colour}")
    assert page.evaluate(f"link.alert('sip'), {colour}") != gold
    page.wait_for_function(f"{colour} === '{gold}'")
    assert page.is_visible("#glow")
    page.evaluate("link.alert('')")
    assert not page.is_visible("#glow")
    turn, sip = page.evaluate("asked")
    assert turn != sip


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", 2), ("reduce", 0)])
def test_the_lights_keep_still_for_those_who_ask(unloaded, motion, moving):
    page = unloaded("delete Navigator.prototype.vibrate", reduced_motion=motion)  # as an iPhone
    lit = "link.alert('turn'), link.showLight('searching'), document.getAnimations().length"
    assert page.evaluate(lit) == moving
    assert page.is_visible("#glow")


def test_the_screen_stays_awake_while_the_lamp_is_lit(unloaded):
    page = unloaded(NOTE_DEVICE)
    colours = {}
    for state in ("searching", "on", "off"):
        page.evaluate("state => link.showLight(state)", state)
        colours[state] = page.evaluate("getComputedStyle(lamp, '::after').backgroundColor")
    assert colours["on"] != colours["off"]
    assert page.is_visible("#lamp")
    assert page.evaluate("asked") == ["awake", "asleep"]
