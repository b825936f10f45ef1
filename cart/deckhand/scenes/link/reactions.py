"""Six things to say, one on each button, with the game going on beneath them."""

from typing import NamedTuple

import pyxel

from deckhand.console import symbols
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, BLUE, CLEAR, GOLD, GREEN, GREY, ORANGE, PINK, TEAL
from deckhand.gfx.text import BOLD
from deckhand.link.protocol import React, Reaction
from deckhand.manifest import WIDTH
from deckhand.scenes.link.session import Session
from deckhand.scenes.president.seat_panel import SeatPanel
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.touch_panel import PanelButton

BOX = Rect(WIDTH // 2 - 140, 126, 280, 72)
HINT = Hint(Button.TRIANGLE, "React")
KEY = PanelButton("react", "React")


class Saying(NamedTuple):
    text: str
    mood: str
    colour: int
    button: Button
    area: Rect


def _at(x: int, row: float, width: int = 74) -> Rect:
    return Rect(BOX.x + x, BOX.y + 5 + round(22 * row), width, 19)


SAYINGS = {
    Reaction.NICE: Saying("Nice!", "happy", GREEN[4], Button.UP, _at(45, 0)),
    Reaction.HURRY: Saying("Hurry!", "calm", BLUE[4], Button.LEFT, _at(6, 1)),
    Reaction.LAUGH: Saying("Ha ha!", "happy", GOLD[4], Button.RIGHT, _at(84, 1)),
    Reaction.OUCH: Saying("Ouch!", "sad", PINK[4], Button.DOWN, _at(45, 2)),
    Reaction.GOOD_GAME: Saying("Good game", "happy", TEAL[4], Button.CIRCLE, _at(174, 0.4, 100)),
    Reaction.CHEERS: Saying("Cheers!", "happy", ORANGE[4], Button.CROSS, _at(174, 1.6, 100)),
}


class ReactionPad:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._ctx = session.ctx
        self.is_open = False

    def update(self) -> bool:
        """Whether it has taken this tick's input."""
        ctx, was_open = self._ctx, self.is_open
        if was_open:
            for reaction, saying in SAYINGS.items():
                tapped = f"say {reaction.value}" in ctx.input.taps
                if ctx.pad.pressed(saying.button) or ctx.pointer.clicked(saying.area) or tapped:
                    self._session.wish(React(reaction))
                    self.is_open = False
                    ctx.input.forget_held()
                    return True
        closed = was_open and (ctx.pad.pressed(Button.SQUARE) or ctx.pointer.clicked(widgets.STAGE))
        if closed or ctx.pad.pressed(HINT.buttons) or KEY.tap in ctx.input.taps:
            self.is_open = not was_open
            ctx.audio.play("open" if self.is_open else "back")
            ctx.input.forget_held()
        return was_open or self.is_open

    def show_on(self, panels: list[SeatPanel]) -> None:
        """Whatever has been said since the last tick. A watcher has no seat to say it from."""
        visit = self._session.visit
        while visit.reactions:
            said = visit.reactions.popleft()
            saying, guest = SAYINGS[said.reaction], visit.guest(said.member)
            if not guest:
                continue
            self._ctx.audio.play("react", 2 * list(SAYINGS).index(said.reaction))
            seated = guest.playing or self._session.lobby.phase != "playing"
            named = (each for each in panels if each.person.name == guest.name)
            if seated and (panel := next((each for each in named if each.person.human), None)):
                panel.say(saying.text, saying.colour, long=True)
                panel.react(saying.mood)
            else:
                self._ctx.effects.toast(f"{guest.name}: {saying.text}")

    def hints(self) -> list[Hint]:
        arrows = Button.UP | Button.DOWN | Button.LEFT | Button.RIGHT
        return [Hint(arrows | Button.CROSS | Button.CIRCLE, "Say it"), Hint(Button.SQUARE, "Close")]

    def panel_buttons(self) -> tuple[PanelButton, ...]:
        by_length = sorted(SAYINGS.items(), key=lambda each: len(each[1].text))
        keys = (PanelButton(f"say {reaction.value}", saying.text) for reaction, saying in by_length)
        return (*keys, PanelButton(KEY.tap, "Close", main=True))

    def draw(self) -> None:
        if not self.is_open:
            return
        widgets.panel(BOX)
        for text, _, colour, button, area in SAYINGS.values():
            widgets.rounded(area.inset(-1), BLACK)
            widgets.rounded(area, colour)
            widgets.rounded(Rect(area.x + 2, area.y + 2, 15, 15), GREY[2])
            size = symbols.SIZE
            corner = (area.x + 9 - size // 2, area.centre_y - size // 2)
            pyxel.blt(*corner, symbols.symbol(button), 0, 0, size, size, CLEAR)
            BOLD.centre(area.centre_x + 9, area.y + 3, text, BLACK)
