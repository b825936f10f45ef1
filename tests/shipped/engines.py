"""The browser engine that ENGINE names. The tests speak Playwright to each of them."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import closing, contextmanager

import pytest

from tests.shipped.webdriver.firefox import Firefox
from tests.shipped.webdriver.webkit import WebKit

UNDER_SELENIUM = {"firefox": Firefox, "webkit": WebKit}
ENGINES = ("chromium", *UNDER_SELENIUM)
ENGINE = os.environ.get("ENGINE") or "chromium"
needs_a_real_tap = pytest.mark.skipif(
    ENGINE == "webkit", reason="a script sends WebKitGTK's taps, and they count as no gesture"
)


@contextmanager
def under_selenium(environment):
    """`environment` names an X display, which WebGL needs even in a headless Firefox."""
    engine = UNDER_SELENIUM[ENGINE]
    programs = [find(names) for names in engine.needs]
    # A port that is ours and never listens. It is the proxy for every host but this one.
    with socket.socket() as dead_end, silent_speakers() as sound:
        dead_end.bind(("127.0.0.1", 0))
        address = "{}:{}".format(*dead_end.getsockname())
        with closing(engine(programs, environment | sound, address)) as browser:
            yield browser


@contextmanager
def silent_speakers():
    """The environment for a sound server of our own. With none, Firefox never starts its sound."""
    with tempfile.TemporaryDirectory(prefix="deckhand-sound-") as folder:
        command = [find(["pulseaudio"]), "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += ["--load=module-null-sink"]
        command += [f"--load=module-native-protocol-unix auth-anonymous=1 socket={folder}/socket"]
        own = os.environ | {"HOME": folder, "XDG_RUNTIME_DIR": folder}
        with subprocess.Popen(command, env=own, stderr=subprocess.DEVNULL) as server:
            try:
                yield {"PULSE_SERVER": f"unix:{folder}/socket"}
            finally:
                server.terminate()


def find(names):
    program = next(filter(None, map(shutil.which, names)), None)
    return program or pytest.fail(
        f"ENGINE={ENGINE} needs {' or '.join(names)}: see docs/browser-tests.md", pytrace=False
    )
