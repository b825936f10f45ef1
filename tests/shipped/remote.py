"""A player of a game that runs somewhere else: in a real window, or in a browser."""

import json

from tests.player import Player
from tools.web.chromium import FIND_APP

PRELUDE = f"""{FIND_APP}
import json
from deckhand.console.frame import Frame
"""
# Presses take the real way in. Only idle waiting is skipped through, this much at a time.
SKIP_TICKS = 20


class RemotePlayer:
    """A subclass has `execute(code)`, `evaluate(expression) -> str` and `hold(*buttons)`."""

    choose = Player.choose
    point_at = Player.point_at
    _last_pressed = None

    def ask(self, expression):
        return json.loads(self.evaluate(f"json.dumps({expression})"))

    @property
    def state(self):
        return self.ask("app.state()")

    @property
    def scene(self):
        return self.state["scene"]

    def press(self, *buttons):
        for button in buttons:
            if button == self._last_pressed:  # meant, though quick enough to pass for a slip
                self.execute("app.doubles.forget()")
            self._last_pressed = button
            self.hold(button)
            self.hold()
        return self

    def wait(self, ticks):
        self.execute(f"for _ in range({ticks}): app.tick(Frame({{}}))")
        return self

    def until(self, condition, limit=20_000):
        reached = condition if callable(condition) else lambda state: state["scene"] == condition
        for _ in range(limit // SKIP_TICKS):
            if reached(self.state):
                return self
            self.wait(SKIP_TICKS)
        raise AssertionError(f"still waiting after {limit} ticks, at {self.state}")
