"""The first controls screen, and the one for trying the buttons. Changes hold at once."""

from functools import partial

import pyxel

from deckhand.console.bindings import DEAD_ZONES, Bindings
from deckhand.console.keymap import LAYOUT_CHOICES
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, FAINT, NAVY
from deckhand.gfx.text import BODY, BOLD
from deckhand.scenes.context import Context
from deckhand.scenes.controls.keycaps import draw_keys
from deckhand.scenes.controls.rebinder import Rebinder
from deckhand.scenes.controls.screen import PANEL, ControlsScreen
from deckhand.scenes.controls_rescue import HOLD_SECONDS
from deckhand.scenes.dialog import confirm
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu

ROW_HEIGHT = 16
LIST = Rect(PANEL.x + 6, PANEL.y + 4, 220, 7 * ROW_HEIGHT)
NOTE = Rect(LIST.right + 16, PANEL.y + 9, PANEL.right - LIST.right - 26, 0)
RESCUE = f"Lost? Hold Esc or a gamepad's Start for {HOLD_SECONDS} seconds to restore the defaults."


class Controls(ControlsScreen):
    name = "controls"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        items = [
            Item(
                "Keyboard",
                partial(self._rebind, "keyboard"),
                note="Choose the key for each button. Enter always confirms, and Esc is START.",
            ),
            Item(
                "Gamepad",
                partial(self._rebind, "gamepad"),
                note="Choose what each gamepad button does. The left stick is always the nub, "
                "and moves through menus too.",
            ),
            Item(
                "Dead zone",
                value=lambda: f"{self.bindings.dead_zone}%",
                change=self._change_dead_zone,
                note="How far the left stick moves before it counts. "
                "Raise it if the dot leaves the disc with your thumb off the stick.",
            ),
            Item(
                "Swap Cross and Circle",
                self._swap,
                note="The two trade places, on the keyboard and on gamepads.",
            ),
            Item(
                "Try the buttons",
                lambda: ctx.nav.push(Trial(ctx)),
                note="Press anything and watch it light up, without leaving the screen.",
            ),
            Item(
                "Restore the defaults",
                self._ask_to_restore,
                note="Every key and button, and the dead zone, as they were at first. "
                "The layout stays.",
            ),
            Item(
                "Layout",
                value=lambda: self.bindings.layout,
                change=self._change_layout,
                note="The buttons lie in the same places on any keyboard. "
                "If these are not your keys, choose another layout.",
            ),
        ]
        self.menu = Menu(ctx, items, LIST, ROW_HEIGHT, value_width=84)

    def update(self) -> None:
        if not self.back_pressed():
            self.menu.update()

    def draw_panel(self) -> None:
        self.menu.draw()
        pyxel.rect(NOTE.x - 9, PANEL.y + 8, 1, PANEL.height - 16, NAVY[3])
        BODY.paragraph(NOTE.x, NOTE.y, self.menu.item.note, NOTE.width)
        if self.menu.item.label == "Layout":
            draw_keys(self.bindings, NOTE.x, PANEL.bottom - 62)
            return
        top = PANEL.bottom - 9 - BODY.height * len(BODY.wrap(RESCUE, NOTE.width))
        BODY.paragraph(NOTE.x, top, RESCUE, NOTE.width, FAINT)

    def hints(self) -> list[Hint]:
        choose = Hint(Button.CROSS | Button.CIRCLE, "Choose")
        change = Hint(Button.LEFT | Button.RIGHT, "Change")
        return [
            Hint(Button.UP | Button.DOWN, "Move"),
            change if self.menu.item.change else choose,
            Hint(Button.SQUARE, "Back"),
        ]

    def state(self) -> dict[str, object]:
        keys = {
            control: self.bindings.label("keyboard", control) for control in self.bindings.keyboard
        }
        return super().state() | self.menu.state() | {"keys": keys}

    def _rebind(self, kind: str) -> None:
        self.ctx.nav.push(Rebinder(self.ctx, kind))

    def _change_layout(self, step: int) -> None:
        index = LAYOUT_CHOICES.index(self.bindings.layout) + step
        self.bindings.layout = LAYOUT_CHOICES[index % len(LAYOUT_CHOICES)]
        self.ctx.save()

    def _change_dead_zone(self, step: int) -> None:
        if (wanted := self.bindings.dead_zone + step * DEAD_ZONES.step) in DEAD_ZONES:
            self.bindings.dead_zone = wanted
            self.ctx.save()

    def _swap(self) -> None:
        self.bindings.swap("cross", "circle")
        key, button = (self.bindings.label(kind, "cross") for kind in ("keyboard", "gamepad"))
        self._changed(f"Cross is now {key}, and a gamepad's {button.lower()}")

    def _ask_to_restore(self) -> None:
        confirm(self.ctx, "Restore the defaults?", "Your own choices are lost.", self._restore)

    def _restore(self) -> None:
        self.ctx.profile.bindings = Bindings(layout=self.bindings.layout)
        self._changed("The default controls are back")

    def _changed(self, news: str) -> None:
        self.ctx.effects.toast(news)
        self.ctx.save()


class Trial(ControlsScreen):
    """Every button but START only lights up."""

    name = "controls_trial"
    heading = "Try the buttons"

    def update(self) -> None:
        if self.ctx.pad.pressed():
            self.ctx.audio.play("cursor")

    def on_start(self) -> None:
        self.ctx.audio.play("back")
        self.ctx.nav.pop()

    def draw_panel(self) -> None:
        BOLD.centre(PANEL.centre_x, PANEL.y + 36, "Press anything, and push the stick", ACCENT)
        BODY.centre(PANEL.centre_x, PANEL.y + 56, "The handheld shows what the game sees.")
        BODY.centre(PANEL.centre_x, PANEL.y + 70, "START ends the trial.", FAINT)

    def hints(self) -> list[Hint]:
        return [Hint(Button.START, "Done")]
