"""Plays in a browser: by keyboard, by mouse on the shell, by touch, or with a gamepad."""

from deckhand.console.pad import Button
from deckhand.console.shell import CONTROLS
from deckhand.manifest import WINDOW_WIDTH
from tests.shipped.fingers import Fingers
from tests.shipped.remote import PRELUDE, RemotePlayer
from tools.web.chromium import python, wait_for_phase

PHONE = {"viewport": {"width": 740, "height": 360}, "has_touch": True, "is_mobile": True}
UPRIGHT = PHONE | {"viewport": {"width": 360, "height": 640}}

KEYS = {"cross": "z", "circle": "x", "square": "a", "triangle": "s", "l": "q", "r": "w"}
KEYS |= {"select": "v", "start": "Space"}
KEYS |= {side: f"Arrow{side.title()}" for side in ("up", "down", "left", "right")}

# The standard layout of the Gamepad API.
GAMEPAD = {"cross": 0, "circle": 1, "square": 2, "triangle": 3, "l": 4, "r": 5, "select": 8}
GAMEPAD |= {"start": 9, "up": 12, "down": 13, "left": 14, "right": 15}
GAMEPAD_STUB = """
window.stub = {
  id: "Stub (STANDARD GAMEPAD)", index: 0, connected: true, mapping: "standard", timestamp: 1,
  axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
};
navigator.getGamepads = () => [stub.connected ? stub : null];
window.holdButtons = (down) => {
  const held = stub.buttons.map((_, at) => down.includes(at));
  stub.buttons = held.map((pressed) => ({ pressed, value: Number(pressed) }));
  stub.timestamp++;
};
window.plug = (connected) => {
  stub.connected = connected;
  const name = connected ? "gamepadconnected" : "gamepaddisconnected";
  dispatchEvent(Object.assign(new Event(name), { gamepad: stub }));
};
"""
# The page hears of its new size only as it is next painted.
NEXT_PICTURE = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
TWO_TICKS = """async () => {
  const ticks = () => deckhand.python.runPython("app.frame_count");
  const enough = ticks() + 2;
  for (let tries = 0; ticks() < enough; tries++) {
    if (tries > 3000) throw new Error("the game is not running");
    await new Promise((resolve) => setTimeout(resolve, 8));
  }
}"""


class BrowserPlayer(RemotePlayer):
    """A subclass has `start()`, for the first press, and `set_held(buttons)`."""

    def __init__(self, page):
        self.page = page
        self.held = ()

    def open(self, address):
        self.page.goto(address)
        wait_for_phase(self.page, "ready")
        self.start()
        wait_for_phase(self.page, "playing")
        self.execute(PRELUDE)
        return self.settle()

    def execute(self, code):
        return python(self.page, code)

    evaluate = execute

    def settle(self):
        self.page.evaluate(TWO_TICKS)
        return self

    def hold(self, *buttons):
        self.set_held(buttons)
        self.held = buttons
        return self.settle()


class KeyboardPlayer(BrowserPlayer):
    device = "keyboard"

    def start(self):
        self.page.keyboard.press("Shift")

    def set_held(self, buttons):
        for button in set(self.held) - set(buttons):
            self.page.keyboard.up(KEYS[button])
        for button in set(buttons) - set(self.held):
            self.page.keyboard.down(KEYS[button])


class MousePlayer(BrowserPlayer):
    """Clicks the shell's own keys, and so holds one at a time."""

    device = "touch"  # the cart's name for the shell

    def start(self):
        self.page.click("#start")

    def set_held(self, buttons):
        if self.held:
            self.page.mouse.up()
        for button in buttons:
            key, view = CONTROLS[Button[button.upper()]], self.page.locator("#view").bounding_box()
            scale = view["width"] / WINDOW_WIDTH
            self.page.mouse.move(view["x"] + key.centre_x * scale, view["y"] + key.centre_y * scale)
            self.page.mouse.down()


class TouchPlayer(BrowserPlayer):
    device = "touch"

    def __init__(self, page):
        super().__init__(page)
        self.fingers = Fingers(page)

    def start(self):
        self.page.tap("#start")

    def box(self, selector):
        return self.page.evaluate(
            "s => document.querySelector(s).getBoundingClientRect()", selector
        )

    def point(self, selector, across=0.5, down=0.5):
        box = self.box(selector)
        return {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] * down}

    def touch(self, *points):
        self.fingers.hold(points)

    def finger(self, kind, number, point):
        """One finger's "Start", "Move" or "End", whatever the others do."""
        self.fingers.step(kind, number, point)
        return self

    def stroke(self, start, end, seconds, finger=0):
        """Timed by the events' own stamps, as a busy machine is slow to deliver them."""
        self.fingers.stroke(finger, start, end, seconds)
        return self.settle().settle()

    def tap(self, selector, finger=0):
        return self.stroke(self.point(selector), self.point(selector), 0.05, finger)

    def on_screen(self, x, y):
        return self.point("#view", (x + 0.5) / 480, (y + 0.5) / 272)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.wait_for_function(f"innerWidth === {width} && innerHeight === {height}")
        self.page.evaluate(NEXT_PICTURE)
        return self.settle()

    def key(self, button):
        return self.point(f'img[src="art/{button}.png"]')

    def set_held(self, buttons):
        self.touch(*map(self.key, buttons))


class GamepadPlayer(BrowserPlayer):
    device = "gamepad"

    def __init__(self, page):
        super().__init__(page)
        page.add_init_script(GAMEPAD_STUB)

    def start(self):
        self.page.evaluate("plug(true)")
        for down in ([0], []):
            self.page.evaluate("down => holdButtons(down)", down)
            self.page.wait_for_timeout(300)

    def set_held(self, buttons):
        self.page.evaluate("down => holdButtons(down)", [GAMEPAD[button] for button in buttons])
