"""What these menus have in common."""

from collections.abc import Callable

from deckhand.console.pad import Button
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import confirm
from deckhand.scenes.scene import Scene
from deckhand.ui.menu import Menu

SEAT_IS_KEPT = "A bot keeps your seat until you rejoin the table, under Link."


class MenuScene(Scene):
    in_menu = True

    def back(self) -> None:
        self.ctx.audio.play("back")
        self.ctx.nav.pop()

    def run_menu(self, menu: Menu) -> None:
        """One tick of a screen that is just a menu."""
        if self.ctx.pad.pressed(Button.SQUARE):
            self.back()
        else:
            menu.update()


def at_stake(ctx: Context) -> str:
    """What leaving the game now would cost, in the words of the race that would book it."""
    return next((scene.stake for scene in ctx.nav.scenes if scene.stake), "")


def give_up_race(ctx: Context) -> None:
    """Book what is at stake, and write it, while its profile is still the one in play."""
    if at_stake(ctx):
        ctx.nav.open_title()
        ctx.saves.flush()


def leave_game(ctx: Context, go: Callable[[], object]) -> None:
    """A match keeps, so leaving one needs no question. A race does not, and friends wait."""
    if stake := at_stake(ctx):
        confirm(ctx, "Leave the race?", stake, go)
    elif ctx.link:
        confirm(ctx, "Switch the link off?", SEAT_IS_KEPT, go)
    else:
        go()
