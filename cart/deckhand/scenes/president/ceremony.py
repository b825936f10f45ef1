"""A person's crown arrives, or topples."""

from collections.abc import Callable
from functools import lru_cache

import pyxel

from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, BLUE, CLEAR, GOLD, GREY, INK, WINE
from deckhand.gfx.text import BOLD, headline
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.president.people import Person
from deckhand.scenes.context import Context
from deckhand.scenes.scene import GO_ON, Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.tween import overshoot, progress
from deckhand.words import counted

PORTRAIT = Rect(WIDTH // 2 - 42, 88, 84, 84)
CROWN_Y = PORTRAIT.y - 44
CLIMAX = 26  # the crown lands, or leaves
LENGTH = 200


class Ceremony(Scene):
    name = "ceremony"

    def __init__(
        self, ctx: Context, person: Person, reign: int, crowned: bool, then: Callable[[], None]
    ) -> None:
        super().__init__(ctx)
        self._person = person
        self._crowned = crowned
        self._then = then
        self._reign = reign
        self._is_owners = person.name == ctx.prefs.name and not ctx.link

    @property
    def _words(self) -> tuple[str, str]:
        name = self.ctx.prefs.name if self._is_owners else self._person.name
        games = counted(self._reign, "game")
        if not self._crowned:
            return "The reign is over", f"{name} was President for {games}."
        if self._reign == 1:
            return "President!", f"The reign of {name} begins."
        return "Still President!", f"{name} has reigned for {games}."

    def update(self) -> None:
        ctx = self.ctx
        if self.age == CLIMAX:
            ctx.audio.play("coronation" if self._crowned else "reign_end")
            ctx.effects.shake(4)
        if self._crowned and self.age in (CLIMAX, CLIMAX + 30, CLIMAX + 60):
            for x in (WIDTH // 2 - 110, WIDTH // 2 + 110):
                ctx.effects.burst(x, 90, 40)
        if self.age > LENGTH or self.told_to_go_on():
            self._then()

    def draw(self) -> None:
        pyxel.blt(0, 0, _rays(self._crowned), 0, 0, WIDTH, HEIGHT)
        after = self.age >= CLIMAX
        mood = ("happy" if self._crowned else "sad") if after else "shocked"
        widgets.panel(PORTRAIT.inset(-2), BLACK, GOLD[3] if self._crowned else GREY[5])
        x, y = PORTRAIT.centre_x - 20, PORTRAIT.centre_y - 20
        self.ctx.skin.draw_avatar(self._person.avatar, mood, x, y, scale=2)
        self._draw_crown()
        if after:
            pop = overshoot(progress(self.age, 12, CLIMAX - 2))
            headline(WIDTH // 2, 200, self._words[0], GOLD if self._crowned else BLUE, 2 * pop)
            BOLD.centre(WIDTH // 2, 224, self._words[1], INK, BLACK)

    def _draw_crown(self) -> None:
        x, y, angle = WIDTH / 2 - 24, float(CROWN_Y), 0.0
        if self._crowned:
            y -= 120 * (1 - progress(self.age, CLIMAX) ** 2)
        elif self.age < CLIMAX:
            angle = 10 * pyxel.sin(self.age * 40)
        else:
            falling = self.age - CLIMAX
            x, y, angle = x + 3 * falling, y - 3 * falling + 0.14 * falling**2, 7 * falling
        crown = picture.load("art/crown.png")
        if y < HEIGHT + crown.height:
            pyxel.blt(x, y, crown, 0, 0, crown.width, crown.height, CLEAR, rotate=angle, scale=2)

    def hints(self) -> list[Hint]:
        return [Hint(GO_ON, "Go on")]

    def state(self) -> dict[str, object]:
        return {"headline": self._words[0], "text": self._words[1]}


@lru_cache(maxsize=1)
def _rays(glorious: bool) -> pyxel.Image:
    dark, light, glow = WINE[1:4] if glorious else GREY[:3]
    image = pyxel.Image(WIDTH, HEIGHT)
    image.cls(dark)
    x, y = PORTRAIT.centre_x, PORTRAIT.centre_y
    for angle in range(5, 360, 20):
        tips = [(x + 400 * pyxel.cos(a), y + 400 * pyxel.sin(a)) for a in (angle, angle + 10)]
        image.tri(x, y, *tips[0], *tips[1], light)
    image.circ(x, y, 84, light)
    image.circ(x, y, 70, glow)
    return image
