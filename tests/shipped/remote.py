"""A player of a game that runs somewhere else: in a real window, or in a browser."""

import json

from tests.player import Player

# Run beside the game. Presses take the real way in; only idle waiting is skipped through.
PRELUDE = """
import gc, json
from deckhand.app import App
from deckhand.console.frame import Frame
app = next(each for each in gc.get_objects() if isinstance(each, App))
"""
SKIP_TICKS = 10


class RemotePlayer:
    """A subclass has `execute(code)`, `evaluate(expression) -> str` and `hold(*buttons)`."""

    choose = Player.choose
    point_at = Player.point_at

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
