"""The elements that a CSS selector finds, with the methods of Playwright's that the tests use."""

from playwright import sync_api as playwright

from tests.shipped.webdriver.context import StandIn

VISIBLE_BOX = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const shown = width && height && getComputedStyle(element).visibility === "visible";
  return shown ? { x, y, width, height } : null;
}"""
FILL = """(field, text) => {
  field.focus();
  field.select();
  document.execCommand(text ? "insertText" : "delete", false, text);
}"""
IS_ON_TOP = "(element, [x, y]) => element.contains(document.elementFromPoint(x, y))"


class Locator(StandIn):
    original = playwright.Locator

    def __init__(self, page, selector, index=0):
        self.page, self.selector, self.index = page, selector, index

    def count(self):
        return self.page.evaluate("css => document.querySelectorAll(css).length", self.selector)

    def nth(self, index):
        return Locator(self.page, self.selector, index)

    def all(self):
        return [self.nth(index) for index in range(self.count())]

    def evaluate(self, function, arg=None):
        self.wait_for(state="attached")
        return self._ask(function, arg)

    def wait_for(self, state="visible", timeout=None):
        reached = {
            "attached": lambda: self.count() > self.index,
            "detached": lambda: self.count() <= self.index,
            "visible": self.is_visible,
            "hidden": self.is_hidden,
        }
        self.page.wait_until(reached[state], f"{self.selector} to be {state}", timeout)
        return self

    def bounding_box(self):
        return self._ask(VISIBLE_BOX)

    def is_visible(self):
        return bool(self.bounding_box())

    def is_hidden(self):
        return not self.is_visible()

    def get_attribute(self, name):
        return self.evaluate("(element, name) => element.getAttribute(name)", name)

    def text_content(self):
        return self.evaluate("element => element.textContent")

    def inner_text(self):
        return self.evaluate("element => element.innerText")

    def input_value(self):
        return self.evaluate("element => element.value")

    def fill(self, text):
        self.wait_for().evaluate(FILL, text)

    def click(self):
        self.page.mouse.click(*self._target())

    def tap(self):
        self.page.touchscreen.tap(*self._target())

    def _ask(self, function, arg=None):
        """None if there is no such element."""
        source = f"""([css, index, arg]) => {{
          const element = document.querySelectorAll(css)[index];
          return element && ({function})(element, arg);
        }}"""
        return self.page.evaluate(source, [self.selector, self.index, arg])

    def _target(self):
        def uncovered_middle():
            box = self.bounding_box()
            middle = box and (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            return middle and self._ask(IS_ON_TOP, middle) and middle

        return self.page.wait_until(uncovered_middle, f"{self.selector} to be within reach")
