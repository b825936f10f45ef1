"""What these menus have in common."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from deckhand.console.pad import Button
from deckhand.scenes.dialog import confirm
from deckhand.scenes.scene import Scene
from deckhand.ui.menu import Menu

if TYPE_CHECKING:
    from deckhand.app import App


class MenuScene(Scene):
    in_menu = True

    def back(self) -> None:
        self.app.audio.play("back")
        self.app.pop()

    def run_menu(self, menu: Menu) -> None:
        """One tick of a screen that is just a menu."""
        if self.app.pad.pressed(Button.SQUARE):
            self.back()
        else:
            menu.update()


def race_under_way(app: "App") -> bool:
    return app.game == "onetwo" and any(scene.realtime for scene in app.scenes)


def leave_game(app: "App", go: Callable[[], object]) -> None:
    """A match keeps, so leaving one needs no question. A race does not."""
    if race_under_way(app):
        confirm(app, "Leave the race?", "It counts as a loss.", go)
    else:
        go()
