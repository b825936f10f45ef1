"""Switching on: a porthole fills with sea and a paper boat pops up. No picture is loaded."""

from importlib import import_module

import pyxel

from deckhand.gfx.palette import BLACK, BLUE, FAINT, GOLD, GREY, NAVY, RED, TEAL, WHITE
from deckhand.gfx.text import BOLD, SMALL
from deckhand.manifest import TITLE, WIDTH
from deckhand.scenes.scene import Scene
from deckhand.ui.hints import Hint
from deckhand.ui.tween import ease_out, lerp, overshoot, progress
from deckhand.ui.widgets import STAGE

TICKS = 96
WARM_UP_TICK = 3  # after the first frame, and before anybody can skip
CENTRE_X, CENTRE_Y = WIDTH // 2, 108
GLASS = 34  # its radius
BOLTS = 8
LETTER_STEP = 16


class Boot(Scene):
    name = "boot"

    def on_reveal(self) -> None:
        if self.age == 0:
            self.ctx.audio.play("boot")

    def on_start(self) -> None:
        self.ctx.nav.open_title()

    def update(self) -> None:
        if self.age == WARM_UP_TICK:
            # Importing the title and loading its pictures would not fit in one frame together.
            import_module("deckhand.scenes.title")
        if self.age >= TICKS or self.ctx.pad.pressed() or self.ctx.pointer.clicked(STAGE):
            self.ctx.nav.open_title()

    def hints(self) -> list[Hint]:
        return []

    def draw(self) -> None:
        pyxel.rect(*STAGE, BLACK)
        glass = round(GLASS * overshoot(progress(self.age, 18)))
        self._draw_frame(glass)
        pyxel.circ(CENTRE_X, CENTRE_Y, glass, NAVY[2])
        if self.age > 18:
            level = lerp(CENTRE_Y + GLASS + 4, CENTRE_Y + 11, ease_out(progress(self.age, 30, 18)))
            self._draw_sea(level - 3, 140, TEAL[1], TEAL[2])
            self._draw_boat(level)
            self._draw_sea(level, 0, TEAL[2], TEAL[4])
        self._draw_name()

    def _draw_frame(self, glass: int) -> None:
        pyxel.circ(CENTRE_X + 1, CENTRE_Y + 1, glass + 10, GOLD[0])
        pyxel.circ(CENTRE_X - 1, CENTRE_Y - 1, glass + 9, GOLD[3])
        pyxel.circ(CENTRE_X, CENTRE_Y, glass + 9, GOLD[2])
        pyxel.circ(CENTRE_X, CENTRE_Y, glass + 2, GOLD[0])
        for bolt in range(BOLTS):
            angle = bolt * 360 / BOLTS - 90
            x = CENTRE_X + (glass + 6) * pyxel.cos(angle)
            y = CENTRE_Y + (glass + 6) * pyxel.sin(angle)
            pyxel.circ(x, y, 1, WHITE if self.age // 4 - 10 == bolt else GOLD[1])

    def _draw_sea(self, level: float, phase: int, water: int, crest: int) -> None:
        for dx in range(-GLASS, GLASS + 1):
            half = round(pyxel.sqrt(GLASS**2 - dx**2))
            top = round(level + 2 * pyxel.sin(dx * 11 + self.age * 7 + phase))
            if abs(top - CENTRE_Y) <= half:
                pyxel.line(CENTRE_X + dx, top, CENTRE_X + dx, CENTRE_Y + half, water)
                pyxel.pset(CENTRE_X + dx, top, crest)

    def _draw_boat(self, level: float) -> None:
        size = overshoot(progress(self.age, 16, 30))
        if self.age <= 30:
            return
        x, keel = CENTRE_X, level + 2 + pyxel.sin(self.age * 7)
        deck, bow, peak = keel - 9 * size, keel - 14 * size, keel - 30 * size
        for side, sail, hull in ((-1, WHITE, BLUE[4]), (1, GREY[7], BLUE[3])):
            pyxel.tri(x, peak, x, deck, x + side * 13 * size, deck - 2, sail)
            pyxel.tri(x, deck, x + side * 23 * size, bow, x + side * 13 * size, keel, hull)
            pyxel.tri(x, deck, x, keel, x + side * 13 * size, keel, hull)
        pyxel.tri(x, peak, x, peak - 6 * size, x + 8 * size, peak - 3 * size, RED[3])

    def _draw_name(self) -> None:
        left = CENTRE_X - (len(TITLE) - 1) * LETTER_STEP // 2
        for index, letter in enumerate(TITLE.upper()):
            if shown := ease_out(progress(self.age, 12, 28 + 3 * index)):
                colour = (BLACK, GREY[4], GREY[6], WHITE)[round(shown * 3)]
                BOLD.centre(left + index * LETTER_STEP, lerp(174, 164, shown), letter, colour)
        if self.age > 58:
            SMALL.centre(CENTRE_X, 182, "POCKET CARD SYSTEM", FAINT)
