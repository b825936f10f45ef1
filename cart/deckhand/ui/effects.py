"""What is laid over every scene: shake, flash, sparks, the fade between scenes, and toasts."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import pyxel

from deckhand.gfx.palette import BLACK, BLUE, GOLD, GREEN, PINK, WHITE
from deckhand.gfx.still import copy_screen
from deckhand.gfx.text import BODY
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.save.preferences import Preferences
from deckhand.ui import widgets
from deckhand.ui.tween import ease_out, progress

FADE_TICKS = 8
FLASH_TICKS = 5
SHUTTER_TICKS = 12
TOAST_TICKS = 150
MOST_SPARKS = 160
CONFETTI = (GOLD[3], GOLD[4], PINK[3], BLUE[3], GREEN[3], WHITE)


@dataclass(slots=True)
class Spark:
    x: float
    y: float
    dx: float
    dy: float
    colour: int
    life: int


class Effects:
    def __init__(self, preferences: Callable[[], Preferences]) -> None:
        self._preferences = preferences
        self._random = random.Random(0)
        self._shake = 0.0
        self._flash = 0
        self._fade = 0
        self._shutter = 0
        self._sparks: list[Spark] = []
        self._toast_age = 0
        self.toast_text = ""
        self.offset = (0, 0)

    def shake(self, pixels: float = 4) -> None:
        if self._preferences().shake:
            self._shake = max(self._shake, pixels)

    def flash(self) -> None:
        if self._preferences().flashing:
            self._flash = FLASH_TICKS

    def fade_in(self) -> None:
        self._fade = FADE_TICKS
        self._sparks.clear()

    def shutter(self) -> None:
        self._shutter = SHUTTER_TICKS

    def toast(self, text: str) -> None:
        self.toast_text, self._toast_age = text, 0

    def burst(self, x: float, y: float, count: int = 24, colours: Sequence[int] = CONFETTI) -> None:
        for _ in range(min(count, MOST_SPARKS - len(self._sparks))):
            angle, speed = self._random.uniform(0, 360), self._random.uniform(1, 4.5)
            dx, dy = pyxel.cos(angle) * speed, pyxel.sin(angle) * speed - 1.2
            life = self._random.randint(25, 60)
            self._sparks.append(Spark(x, y, dx, dy, self._random.choice(colours), life))

    def update(self) -> None:
        reach, jolt = round(self._shake), self._random.randint
        self.offset = (jolt(-reach, reach), jolt(-reach, reach)) if reach else (0, 0)
        self._shake *= 0.85
        self._flash = max(0, self._flash - 1)
        self._fade = max(0, self._fade - 1)
        self._shutter = max(0, self._shutter - 1)
        self._toast_age += 1
        if self._toast_age > TOAST_TICKS:
            self.toast_text = ""
        for spark in self._sparks:
            spark.x += spark.dx
            spark.y += spark.dy
            spark.dx *= 0.96
            spark.dy = spark.dy * 0.96 + 0.08
            spark.life -= 1
        self._sparks = [spark for spark in self._sparks if spark.life]

    def draw_shake(self) -> None:
        """Move what the scenes have drawn, so that none of them need know."""
        if any(self.offset):
            copy_screen(_spare())
            pyxel.blt(*self.offset, _spare(), *widgets.STAGE)

    def draw(self) -> None:
        for spark in self._sparks:
            size = 1 + (spark.life > 10)
            pyxel.rect(spark.x, spark.y, size + (spark.life & 4 > 0), size, spark.colour)
        if self._flash:
            _veil(WHITE, self._flash / FLASH_TICKS / 2)
        if self._fade:
            _veil(BLACK, self._fade / FADE_TICKS)
        if self._shutter:
            blade = HEIGHT // 2 * self._shutter // SHUTTER_TICKS
            pyxel.rect(0, 0, WIDTH, blade, BLACK)
            pyxel.rect(0, HEIGHT - blade, WIDTH, blade, BLACK)
        if self.toast_text:
            y = round(8 + 10 * ease_out(progress(self._toast_age, 8)))
            widgets.tag(WIDTH // 2, y, BODY.fit(self.toast_text, WIDTH - 20))


@cache
def _spare() -> pyxel.Image:
    return pyxel.Image(widgets.STAGE.width, widgets.STAGE.height)


def _veil(colour: int, opacity: float) -> None:
    pyxel.dither(opacity)
    pyxel.rect(0, 0, WIDTH, HEIGHT, colour)
    pyxel.dither(1)
