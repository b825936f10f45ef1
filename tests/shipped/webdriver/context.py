"""A browser profile under Selenium, with the methods of Playwright's that the tests use."""

import re
from collections import defaultdict

import pytest
from playwright import sync_api as playwright

NO_WORKERS = "navigator.serviceWorker.register = async () => {};"
CLIPBOARD = {"clipboard-read", "clipboard-write"}


class StandIn:
    """What Playwright's `original` has and this class lacks skips the test, and is named."""

    original = object

    def __getattr__(self, name):
        if name.startswith("_") or not hasattr(self.original, name):
            raise AttributeError(name)
        pytest.skip(f"needs Playwright's {self.original.__name__}.{name}, so runs only in Chromium")


class Events:
    def __init__(self):
        self.listeners = defaultdict(list)

    def on(self, event, listener):
        if event not in ("console", "weberror", "request", "download"):
            pytest.skip(f"needs Playwright's {event!r} event, so runs only in Chromium")
        self.listeners[event].append(listener)

    def emit(self, event, about):
        for listener in self.listeners[event]:
            listener(about)


class Context(Events, StandIn):
    """An engine's subclass has `driver`, and the methods that differ between the drivers:
    `open_tab`, `close_tab`, `resize`, `add_init_script`, `move_fingers`, `set_offline`, `route`,
    `catch_up` and `close`."""

    original = playwright.BrowserContext

    def __init__(
        self,
        viewport=None,
        has_touch=False,
        is_mobile=False,
        device_scale_factor=1,
        reduced_motion=None,
        service_workers="allow",
        permissions=(),
        **others,
    ):
        super().__init__()
        others = [*others, *set(permissions) - CLIPBOARD]
        if others:
            pytest.skip(f"needs Playwright's option {', '.join(others)}, so runs only in Chromium")
        self.viewport, self.scale = viewport or {"width": 1280, "height": 720}, device_scale_factor
        self.is_phone = has_touch or is_mobile
        self.keeps_still = reduced_motion == "reduce"
        self.shares_clipboard = bool(permissions)
        self.first_scripts = [NO_WORKERS] if service_workers == "block" else []
        self.pages, self.timeout = [], 30_000

    def set_default_timeout(self, milliseconds):
        self.timeout = milliseconds

    def new_page(self):
        page = self.open_tab()
        self.pages.append(page)
        page.set_viewport_size(self.viewport)
        return page

    def announce(self, event, about, handle=None):
        """To the profile's listeners, and to those of the tab that it happened in."""
        for each in (self, *(page for page in self.pages if handle in (None, page.handle))):
            each.emit(event, about)


def matches(pattern, url):
    """A pattern is a regular expression, a function, or an address with * and ** in it."""
    if isinstance(pattern, str):
        wild = re.escape(pattern).replace(r"\*\*", ".*").replace(r"\*", "[^/]*")
        return re.fullmatch(wild, url)
    return pattern(url) if callable(pattern) else pattern.search(url)
