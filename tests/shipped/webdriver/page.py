"""A tab under Selenium, with the methods of Playwright's that the tests use."""

import io
import json
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

from PIL import Image
from playwright import sync_api as playwright
from selenium.common import JavascriptException, NoSuchFrameException

from tests.shipped.webdriver.context import Events, StandIn, matches
from tests.shipped.webdriver.devices import Keyboard, Mouse, Touchscreen
from tests.shipped.webdriver.locator import Locator

# The page's own `eval`, as a driver's scripts may have globals of their own.
EVALUATE = """
const [source, argument, done] = arguments;
window.eval(`async (source, argument) => {
  const found = (0, eval)(source);
  const value = await (typeof found === "function" ? found(JSON.parse(argument)) : found);
  try {
    return JSON.stringify(value, (_, each) => (ArrayBuffer.isView(each) ? [...each] : each));
  } catch {}
}`)(source, argument).then((value) => done({ value }), (error) => done({ thrown: `${error}` }));
"""
# An object is not brought back, as it may be all of Python.
LOOK = """async ([source, argument]) => {
  const found = (0, eval)(source);
  const value = await (typeof found === "function" ? found(argument) : found);
  return value === Object(value) || value;
}"""
# A driver dismisses the dialog unseen, and gives files to the field itself.
NOTE_CHOOSER = """{
  window.choosingFor = null;
  const show = HTMLInputElement.prototype.showPicker;
  HTMLInputElement.prototype.showPicker = function () {
    show.call(this);
    window.choosingFor = this;
  };
  addEventListener("click", ({ target }) => target.type === "file" && (choosingFor = target), true);
}"""
NEXT_PICTURE = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
POLL_MILLISECONDS = 30


class PageLeft(playwright.Error):
    """It went to another address while a script ran."""


class Page(Events, StandIn):
    original = playwright.Page

    def __init__(self, context, handle):
        super().__init__()
        self.context, self.handle = context, handle
        self.keyboard, self.mouse = Keyboard(self), Mouse(self)
        self.touchscreen = Touchscreen(self)
        self.viewport_size, self.timeout = None, None

    def __getattr__(self, name):
        """`page.click(selector)` is `page.locator(selector).click()`, and so on."""
        if name in vars(Locator):
            return lambda selector, *rest, **named: getattr(self.locator(selector), name)(
                *rest, **named
            )
        return super().__getattr__(name)

    @property
    def driver(self):
        """A driver works on one tab at a time."""
        driver = self.context.driver
        if getattr(driver, "working_on", None) is not self:
            driver.switch_to.window(self.handle)
            driver.working_on = self
        return driver

    @property
    def url(self):
        return self.driver.current_url

    def goto(self, address, wait_until=None):
        """A driver always waits for the load."""
        self.driver.get(address)

    def reload(self):
        self.driver.refresh()

    def content(self):
        return self.driver.page_source

    def close(self):
        if self in self.context.pages:
            self.context.close_tab(self)
            self.context.pages.remove(self)

    def add_init_script(self, script):
        self.context.add_init_script(script, self)

    def route(self, pattern, handler):
        self.context.route(pattern, handler)

    def locator(self, selector):
        return Locator(self, selector)

    def evaluate(self, source, arg=None):
        try:
            answer = self.driver.execute_async_script(EVALUATE, source, json.dumps(arg))
        except (JavascriptException, NoSuchFrameException) as error:
            raise PageLeft(error.msg) from None
        self.context.catch_up()
        if answer is None:
            raise PageLeft("the script gave no answer")
        if "thrown" in answer:
            raise playwright.Error(answer["thrown"])
        return json.loads(answer.get("value") or "null")

    def set_viewport_size(self, size):
        self.context.resize(self, size)
        self.viewport_size = size
        self.wait_for_function("innerWidth === {width} && innerHeight === {height}".format(**size))

    def screenshot(self, path=None, clip=None):
        self.evaluate(NEXT_PICTURE)
        picture = Image.open(io.BytesIO(self.driver.get_screenshot_as_png()))
        if clip:
            x, y, width, height = (clip[side] for side in ("x", "y", "width", "height"))
            edges = (x, y, x + width, y + height)
            picture = picture.crop([round(edge * self.context.scale) for edge in edges])
        picture.save(png := io.BytesIO(), "PNG")
        if path:
            Path(path).write_bytes(png.getvalue())
        return png.getvalue()

    def set_default_timeout(self, milliseconds):
        self.timeout = milliseconds

    def wait_until(self, condition, what, timeout=None):
        """In milliseconds. A limit of 0 is none, as in Playwright."""
        limit = (self.timeout or self.context.timeout) if timeout is None else timeout
        deadline = time.monotonic() + limit / 1000
        while not limit or time.monotonic() < deadline:
            with suppress(PageLeft):
                if found := condition():
                    return found
            self.wait_for_timeout(POLL_MILLISECONDS)
        raise playwright.TimeoutError(f"waited {limit} ms for {what}")

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)
        self.context.catch_up()

    def wait_for_function(self, source, arg=None, timeout=None, polling=None):
        found = self.wait_until(lambda: self.evaluate(LOOK, [source, arg]), source, timeout)
        return SimpleNamespace(json_value=lambda: found)

    def wait_for_url(self, pattern, timeout=None):
        self.wait_until(lambda: matches(pattern, self.url), pattern, timeout)

    def wait_for_selector(self, selector, state="visible", timeout=None):
        return self.locator(selector).wait_for(state=state, timeout=timeout)

    @contextmanager
    def expect_download(self):
        arrived, expected = [], SimpleNamespace()
        self.on("download", arrived.append)
        yield expected
        name, path = self.wait_until(lambda: arrived, "a download")[0]
        expected.value = SimpleNamespace(suggested_filename=name, path=lambda: Path(path))

    @contextmanager
    def expect_file_chooser(self):
        self.evaluate(NOTE_CHOOSER)
        yield (expected := SimpleNamespace())
        self.wait_for_function("choosingFor")
        field = self.driver.execute_script("return window.choosingFor")
        expected.value = SimpleNamespace(set_files=lambda path: field.send_keys(str(path)))
