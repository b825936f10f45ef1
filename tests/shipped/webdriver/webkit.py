"""WebKitGTK, through WebKitWebDriver and the window in webkit_window.py."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from selenium import webdriver

from tests.shipped.webdriver.context import Context
from tests.shipped.webdriver.page import Page

HERE = Path(__file__).parent
PATIENCE = 600  # seconds, for one command
PATIENCE_AT_THE_END = 10
FIND_BINDINGS = "import gi; gi.require_version('WebKit2', '4.1')"
ADD_SCRIPT = "source => void webkit.messageHandlers.addInitScript.postMessage(source)"


class WebKit:
    # Debian's python3-gi serves the system's Python alone.
    needs = (("/usr/bin/python3",), ("WebKitWebDriver",))

    def __init__(self, programs, environment, dead_end):
        self.programs, self.environment, self.dead_end = programs, environment, dead_end
        # The driver would wait in silence for a window that cannot open.
        if subprocess.run([programs[0], "-c", FIND_BINDINGS], capture_output=True).returncode:
            pytest.fail("ENGINE=webkit needs python3-gi and gir1.2-webkit2-4.1", pytrace=False)

    def new_context(self, **options):
        return WebKitContext(self, **options)

    def close(self):
        """Each profile is a browser of its own, and has been closed."""


class WebKitContext(Context):
    def __init__(self, browser, **options):
        super().__init__(**options)
        if self.scale != int(self.scale):
            pytest.skip("WebKitGTK scales a display only by whole numbers")
        if self.is_phone:
            self.first_scripts.append((HERE / "touchscreen.js").read_text("utf-8"))
        self.folder = Path(tempfile.mkdtemp(prefix="deckhand-webkit-"))
        self.driver = self._start(browser)
        self.log, self.unread = (self.folder / "log").open("rb"), b""
        self.spare_tab = self.driver.current_window_handle

    def open_tab(self):
        handle, self.spare_tab = self.spare_tab, None
        if handle is None:
            handle = self.pages[0].driver.execute("newWindow", {})["value"]["handle"]
        page = Page(self, handle)
        for script in self.first_scripts:
            page.add_init_script(script)
        return page

    def close_tab(self, page):
        if len(self.pages) > 1:
            page.driver.close()
        else:  # the session would end with its last window
            page.goto("about:blank")
            self.spare_tab = page.handle
        self.catch_up()

    def resize(self, page, size):
        page.driver.set_window_rect(**size)

    def add_init_script(self, script, page=None):
        if page is None:
            self.first_scripts.append(script)
        for each in [page] if page else self.pages:
            each.evaluate(ADD_SCRIPT, f"(() => {{{script}\n}})()")

    def move_fingers(self, page, steps):
        page.evaluate("steps => steps.forEach((step) => moveFinger(...step))", steps)

    def set_offline(self, offline):
        pytest.skip("WebKitWebDriver cannot take a browser offline")

    def route(self, pattern, handler):
        pytest.skip("WebKitWebDriver cannot intercept a request")

    def catch_up(self):
        *lines, self.unread = (self.unread + self.log.read()).split(b"\n")
        for line in lines:
            if line.startswith(b'["'):  # the rest is the libraries' chatter
                self._hear(*json.loads(line))

    def close(self):
        self.catch_up()
        # After Ctrl+C the window has gone, and the driver would wait for it for ever.
        self.driver.command_executor.client_config.timeout = PATIENCE_AT_THE_END
        self.driver.quit()
        self.log.close()
        shutil.rmtree(self.folder)

    def _start(self, browser):
        options = webdriver.WebKitGTKOptions()
        options.binary_location, program = browser.programs
        options.set_capability("browserName", "Deckhand's tests")
        options.timeouts = {"script": PATIENCE * 1000}
        wishes = {"folder": str(self.folder), "dead_end": browser.dead_end}
        wishes |= {"keeps_still": self.keeps_still, "shares_clipboard": self.shares_clipboard}
        # Isolated, or it would import its neighbours in place of Python's own modules.
        options.add_argument("-I")
        options.add_argument(str(HERE / "webkit_window.py"))
        options.add_argument(json.dumps(wishes))
        environment = browser.environment | {"GDK_SCALE": str(int(self.scale))}
        service = webdriver.WebKitGTKService(
            program, log_output=str(self.folder / "log"), env=environment
        )
        driver = webdriver.WebKitGTK(options, service)
        driver.command_executor.client_config.timeout = PATIENCE
        return driver

    def _hear(self, event, *about):
        if event == "console":
            self.announce(event, SimpleNamespace(type=about[0], text=about[1]))
        elif event == "request":
            self.announce(event, SimpleNamespace(url=about[0]))
        elif event == "download":
            self.announce(event, about)
        else:
            self.announce("weberror", SimpleNamespace(error=about[0]))
