"""What these menus have in common."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from deckhand.scenes.dialog import confirm
from deckhand.scenes.scene import Scene

if TYPE_CHECKING:
    from deckhand.app import App


class MenuScene(Scene):
    in_menu = True

    def back(self) -> None:
        self.app.audio.play("back")
        self.app.pop()


def race_under_way(app: "App") -> bool:
    return app.game == "onetwo" and any(scene.realtime for scene in app.scenes)


def leave_game(app: "App", go: Callable[[], object]) -> None:
    """A match keeps, so leaving one needs no question. A race does not."""
    if race_under_way(app):
        confirm(app, "Leave the race?", "It counts as a loss.", go)
    else:
        go()
