"""A stock Firefox, through geckodriver. WebDriver BiDi does what the classic commands cannot."""

import base64
import mimetypes
import shutil
import tempfile
from itertools import groupby
from pathlib import Path
from types import SimpleNamespace

from selenium import webdriver
from selenium.webdriver.remote.websocket_connection import WebSocketConnection

from tests.shipped.webdriver.context import Context, matches
from tests.shipped.webdriver.devices import move_to, perform, pointer
from tests.shipped.webdriver.page import Page

PATIENCE = 600  # seconds, for one command
COARSE_POINTER = 1
# No traffic of the browser's own. geckodriver turns off updates, telemetry and the like itself.
QUIET = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "browser.region.network.url": "",
}
PHONE = {
    "dom.w3c_touch_events.enabled": 1,
    # A busy machine is slow to lift a finger, and that must still be a tap.
    "apz.max_tap_time": 60_000,
    "ui.click_hold_context_menus.delay": 60_000,
    "ui.primaryPointerCapabilities": COARSE_POINTER,
    "ui.allPointerCapabilities": COARSE_POINTER,
}
EVENTS = ("log.entryAdded", "network.beforeRequestSent", "browsingContext.downloadEnd")


class Firefox:
    """Preferences hold for a whole browser, so each set of them has one, started when needed."""

    needs = (("firefox-esr", "firefox"), ("geckodriver",))

    def __init__(self, programs, environment, dead_end):
        self.programs, self.environment, self.dead_end = programs, environment, dead_end
        self.sessions = {}

    def new_context(self, **options):
        return FirefoxContext(self, **options)

    def session(self, preferences):
        key = frozenset(preferences.items())
        if key not in self.sessions:
            self.sessions[key] = Session(self._start(QUIET | preferences))
        return self.sessions[key]

    def close(self):
        for session in self.sessions.values():
            session.close()

    def _start(self, preferences):
        options = webdriver.FirefoxOptions()
        options.binary_location, geckodriver = self.programs
        options.add_argument("--headless")
        options.enable_bidi = True
        options.timeouts = {"script": PATIENCE * 1000}
        options.set_capability("unhandledPromptBehavior", {"default": "dismiss"})
        proxies = dict.fromkeys(("httpProxy", "sslProxy"), self.dead_end)
        options.set_capability("proxy", {"proxyType": "manual"} | proxies)
        for name, value in preferences.items():
            options.set_preference(name, value)
        service = webdriver.FirefoxService(geckodriver, env=self.environment)
        driver = webdriver.Firefox(options, service)
        driver.command_executor.client_config.timeout = PATIENCE
        return driver


class Session:
    """One running Firefox. Its events go to the profile whose tab they come from."""

    def __init__(self, driver):
        self.driver, self.owners = driver, {}
        self.socket = WebSocketConnection(driver.caps["webSocketUrl"], PATIENCE, 0.005)
        for name in EVENTS:
            event = SimpleNamespace(event_class=name, from_json=dict)
            self.socket.add_callback(event, lambda about, name=name: self._pass_on(name, about))
        self.send("session.subscribe", events=EVENTS)

    def send(self, method, **parameters):
        reply = self.socket.send_cmd(method, parameters)
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['message']}")
        return reply["result"]

    def close(self):
        self.socket.close()
        self.driver.quit()

    def _pass_on(self, name, about):
        handle = about.get("source", about).get("context")
        if handle in self.owners:
            self.owners[handle].hear(name, about, handle)
        elif about.get("isBlocked"):  # a service worker's, which has no tab
            self.send("network.continueRequest", request=about["request"]["request"])


class FirefoxContext(Context):
    """A container, whose storage is its own."""

    def __init__(self, browser, **options):
        super().__init__(**options)
        preferences = {
            "ui.prefersReducedMotion": int(self.keeps_still),
            "dom.events.testing.asyncClipboard": self.shares_clipboard,
        }
        self.session = browser.session(preferences | (PHONE if self.is_phone else {}))
        self.driver, self.send = self.session.driver, self.session.send
        self.id = self.send("browser.createUserContext")["userContext"]
        self.routes, self.intercept = [], None
        self.downloads = tempfile.mkdtemp(prefix="deckhand-downloads-")
        allowed = {"type": "allowed", "destinationFolder": self.downloads}
        self.send("browser.setDownloadBehavior", downloadBehavior=allowed, userContexts=[self.id])
        for script in self.first_scripts:
            self.add_init_script(script)

    def open_tab(self):
        handle = self.send("browsingContext.create", type="window", userContext=self.id)["context"]
        self.session.owners[handle] = self
        return Page(self, handle)

    def close_tab(self, page):
        self.send("browsingContext.close", context=page.handle)

    def resize(self, page, size):
        view = {"viewport": size, "devicePixelRatio": self.scale}
        self.send("browsingContext.setViewport", context=page.handle, **view)

    def add_init_script(self, script, page=None):
        where = {"contexts": [page.handle]} if page else {"userContexts": [self.id]}
        # Firefox would also run it in the blank page that a tab has before any other.
        function = f"() => {{ if (isSecureContext) {{ {script}\n}} }}"
        self.send("script.addPreloadScript", functionDeclaration=function, **where)

    def move_fingers(self, page, steps):
        for number, own_steps in groupby(steps, key=lambda step: step[1]):
            actions = [action for kind, _, point in own_steps for action in touch(kind, point)]
            perform(page, pointer(f"finger {number}", "touch", actions))

    def set_offline(self, offline):
        wish = {"networkConditions": {"type": "offline"} if offline else None}
        self.send("emulation.setNetworkConditions", userContexts=[self.id], **wish)

    def route(self, pattern, handler):
        self.routes.insert(0, (pattern, handler))
        if not self.intercept:
            tabs = [page.handle for page in self.pages]
            self.intercept = self.send(
                "network.addIntercept", phases=["beforeRequestSent"], contexts=tabs
            )

    def catch_up(self):
        """Events arrive by themselves, on Selenium's threads."""

    def close(self):
        if self.intercept:
            self.send("network.removeIntercept", **self.intercept)
        self.send("browser.removeUserContext", userContext=self.id)
        shutil.rmtree(self.downloads)

    def hear(self, name, about, handle):
        if name == "browsingContext.downloadEnd":
            self.announce("download", (Path(about["filepath"]).name, about["filepath"]), handle)
        elif name == "network.beforeRequestSent":
            self._answer(Route(self.send, about["request"]), about["isBlocked"], handle)
        elif about["type"] == "javascript" and about["level"] == "error":
            self.announce("weberror", SimpleNamespace(error=about["text"]), handle)
        else:
            kind = {"warn": "warning"}.get(about["level"], about["level"])
            self.announce("console", SimpleNamespace(type=kind, text=about["text"]), handle)

    def _answer(self, route, is_waiting, handle):
        for pattern, handler in self.routes:
            if is_waiting and matches(pattern, route.request.url):
                # As Playwright does, it gives the request too to a handler that takes two.
                handler(*(route, route.request)[: handler.__code__.co_argcount])
                return
        self.announce("request", route.request, handle)
        if is_waiting:
            route.continue_()


def touch(kind, point):
    return {
        "Start": [move_to(**point), {"type": "pointerDown", "button": 0}],
        "Move": [move_to(**point)],
        "End": [{"type": "pointerUp", "button": 0}],
    }[kind]


class Route:
    def __init__(self, send, request):
        self.request = SimpleNamespace(url=request["url"])
        self._reply = lambda method, **rest: send(method, request=request["request"], **rest)

    def continue_(self):
        self._reply("network.continueRequest")

    def abort(self):
        self._reply("network.failRequest")

    def fulfill(self, status=200, path=None, body=b"", content_type=None):
        body = Path(path).read_bytes() if path else body
        body = body.encode() if isinstance(body, str) else body
        kind = content_type or mimetypes.guess_type(path or "")[0] or "application/octet-stream"
        headers = {"Content-Type": kind, "Access-Control-Allow-Origin": "*"}
        self._reply(
            "network.provideResponse",
            statusCode=status,
            headers=[
                {"name": name, "value": {"type": "string", "value": value}}
                for name, value in headers.items()
            ],
            body={"type": "base64", "value": base64.b64encode(body).decode()},
        )
