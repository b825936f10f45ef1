"""Several fingers at once, which Playwright itself does not have.

A step is ("Start", "Move" or "End", the finger's number, its point).
"""

import time

from tests.shipped.engines import ENGINE

# WebDriver cannot stamp an event, so the page is given the stroke's own times.
STAMP_STROKE = """(milliseconds) => {
  const end = performance.now();
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get() { return this.type === "pointerdown" ? end - milliseconds : end; },
    configurable: true,
  });
}"""


class DevToolsFingers:
    def __init__(self, page):
        self.devtools = page.context.new_cdp_session(page)

    def step(self, kind, number, point, at=None):
        event = {"type": f"touch{kind}", "touchPoints": [point | {"id": number}]}
        self.devtools.send("Input.dispatchTouchEvent", event | ({"timestamp": at} if at else {}))

    def hold(self, points):
        fingers = [point | {"id": number} for number, point in enumerate(points)]
        kind = "touchStart" if points else "touchEnd"
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def stroke(self, number, start, end, seconds):
        now = time.time()
        self.step("Start", number, start, now - seconds)
        self.step("Move", number, end, now)
        self.step("End", number, end, now)


class WebDriverFingers:
    def __init__(self, page):
        self.page, self.held = page, {}

    def step(self, *step):
        self._send([step])

    def hold(self, points):
        wanted = dict(enumerate(points))
        steps = [("End", *each) for each in self.held.items() if each not in wanted.items()]
        steps += [("Start", *each) for each in wanted.items() if each not in self.held.items()]
        self._send(steps)

    def stroke(self, number, start, end, seconds):
        self.page.evaluate(STAMP_STROKE, seconds * 1000)
        slide = [("Move", number, end)] if end != start else []
        self._send([("Start", number, start), *slide, ("End", number, end)])
        self.page.evaluate("delete PointerEvent.prototype.timeStamp")

    def _send(self, steps):
        self.page.context.move_fingers(self.page, steps)
        for kind, number, point in steps:
            self.held[number] = point
            if kind == "End":
                del self.held[number]


Fingers = DevToolsFingers if ENGINE == "chromium" else WebDriverFingers
