import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from deckhand.web.runtime import Runtime
from deckhand.web.site import build_site
from tests.shipped.engines import ENGINE, ENGINES, under_selenium
from tools.web.chromium import chromium, find_chromium
from tools.web.server import serving

ELSEWHERE = re.compile(r"^https?://(?!127\.0\.0\.1:)")


@contextmanager
def virtual_display(size):
    """The environment for a program on a virtual X display."""
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb, for a real window")
    # Xvfb finds a free display, and prints its number once it is ready.
    command = f"Xvfb -displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset".split()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        number = server.stdout.readline().decode().strip()
        window = {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        try:
            yield os.environ | window
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def display():
    with virtual_display("800x480") as environment:
        yield environment


@pytest.fixture(scope="session")
def runtime():
    return Runtime.from_environment() or pytest.skip("needs RUNTIME=<folder>: see docs/web.md")


@pytest.fixture(scope="session")
def host_folder(runtime, tmp_path_factory):
    """Both kinds of site, each in a sub-folder of one host."""
    root = tmp_path_factory.mktemp("host")
    build_site(root / "games" / "bundled", runtime)
    build_site(root / "games" / "public")
    return root


@pytest.fixture(scope="session")
def host_address(host_folder):
    with serving(host_folder) as address:
        yield address


@pytest.fixture
def site(host_address):
    return f"{host_address}games/bundled/"


@pytest.fixture(scope="session")
def browser(runtime):
    if ENGINE not in ENGINES:
        pytest.fail(f"ENGINE is {ENGINE!r}, not one of {', '.join(ENGINES)}", pytrace=False)
    if ENGINE != "chromium":
        with virtual_display("2000x2000") as environment, under_selenium(environment) as opened:
            yield opened
    elif find_chromium():
        with chromium() as opened:
            yield opened
    else:
        pytest.fail("RUNTIME is set, but there is no Chromium on the PATH or in CHROMIUM")


@pytest.fixture
def complaints():
    """Console errors, uncaught exceptions and requests to other hosts. None may be left."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def new_page(browser, complaints):
    """new_page(**options) is a tab in a fresh browser profile, which can reach no other host."""
    contexts = []

    def refuse(route):
        complaints.append(route.request.url)
        route.abort()

    def note_request(request):
        if ELSEWHERE.match(request.url):
            complaints.append(request.url)

    def note(message):
        if message.type == "error":
            complaints.append(message.text)

    def open_page(**options):
        context = browser.new_context(**{"viewport": {"width": 660, "height": 360}} | options)
        contexts.append(context)
        if ENGINE == "chromium":
            context.route(ELSEWHERE, refuse)
        else:  # its proxy refuses
            context.on("request", note_request)
        context.on("console", note)
        context.on("weberror", lambda event: complaints.append(str(event.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
