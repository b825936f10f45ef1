"""The browser engine that ENGINE names. The tests speak Playwright to each of them."""

import os
import shutil
import socket
from contextlib import closing, contextmanager

import pytest

from tests.shipped.webdriver.firefox import Firefox
from tests.shipped.webdriver.webkit import WebKit

UNDER_SELENIUM = {"firefox": Firefox, "webkit": WebKit}
ENGINES = ("chromium", *UNDER_SELENIUM)
ENGINE = os.environ.get("ENGINE") or "chromium"


@contextmanager
def under_selenium(environment):
    """`environment` names an X display, which WebGL needs even in a headless Firefox."""
    engine = UNDER_SELENIUM[ENGINE]
    programs = [find(names) for names in engine.needs]
    # A port that is ours and never listens. It is the proxy for every host but this one.
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))
        address = "{}:{}".format(*dead_end.getsockname())
        with closing(engine(programs, environment, address)) as browser:
            yield browser


def find(names):
    program = next(filter(None, map(shutil.which, names)), None)
    return program or pytest.fail(
        f"ENGINE={ENGINE} needs {' or '.join(names)}: see docs/browser-tests.md", pytrace=False
    )
