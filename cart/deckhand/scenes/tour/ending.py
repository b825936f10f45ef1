"""The tour's ending: the ship in Crown Harbour, and everybody who was met on the way."""

from collections.abc import Callable

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx import picture
from deckhand.gfx.palette import ACCENT, BLACK, CLEAR, INK
from deckhand.gfx.text import BODY, BOLD, headline
from deckhand.manifest import WIDTH
from deckhand.president.cast import CAST, Character
from deckhand.scenes.context import Context
from deckhand.scenes.scene import DEAF_TICKS, GO_ON, Scene
from deckhand.scenes.tour import ending_fireworks as fireworks
from deckhand.scenes.tour.chart import STARS_A_PORT, draw_star
from deckhand.scenes.tour.chart_route import route
from deckhand.ui.hints import Hint
from deckhand.ui.tween import ease_out, lerp, overshoot, progress
from deckhand.ui.widgets import STAGE

LINES = (
    "Nine ports ago, you were the one who swept the deck.",
    "Tonight the Regent has put down the cards\nand lit up the whole harbour for you.",
    "Everybody you ever sat down with has rowed out.\nEven the ones who still want a rematch.",
    "A crown lasts only until the next deal.\nA place at the table is yours for good.",
    "Somebody is already shuffling.\nWelcome home, deckhand.",
)
LINE_TICKS = 280
TALLY_AT = len(LINES) * LINE_TICKS
STAR_TICKS = 4
MOORING_TICKS = 420
BOAT_SPACING = 80
CENTRE = WIDTH // 2


class Homecoming(Scene):
    """A press skips to the count of stars, and another leaves."""

    name = "tour_ending"

    def __init__(self, ctx: Context, stars: int, then: Callable[[], None]) -> None:
        super().__init__(ctx)
        self._stars, self._then = stars, then
        self._most_stars = STARS_A_PORT * len(route().places)
        self._told = 0  # ticks of the story, which a skip moves on

    def on_reveal(self) -> None:
        self.ctx.audio.music("homecoming")

    def update(self) -> None:
        counted = self._counted
        self._told += 1
        if self._counted > counted:
            self.ctx.audio.play("count", self._counted // 2)
            if self._counted == self._stars:
                self.ctx.effects.burst(CENTRE, 50, 48)
        elif fireworks.bursts_at(self.age) and self._told < TALLY_AT:
            self.ctx.audio.play("deal", -12)
        if not self.told_to_go_on(GO_ON | Button.SQUARE):
            return
        if self._told < TALLY_AT:
            self.ctx.audio.play("page")
            self._told = TALLY_AT
        elif self._told > TALLY_AT + DEAF_TICKS:
            self.ctx.audio.play("confirm")
            self._then()

    def draw(self) -> None:
        pyxel.blt(0, 0, picture.load("art/tour/harbour.png"), *STAGE)
        fireworks.draw(self.age, self.ctx.prefs.flashing)
        x = lerp(-90, 66, ease_out(progress(self.age, MOORING_TICKS)))
        _draw_picture("steamer", x, 119 + self.age // 45 % 2)
        for character, left in self._passing():
            self._draw_boat(character, left)
        if self._told < TALLY_AT:
            self._draw_story()
        else:
            self._draw_tally()

    def hints(self) -> list[Hint]:
        return [Hint(Button.CROSS, "Skip" if self._told < TALLY_AT else "Sail on")]

    def state(self) -> dict[str, object]:
        passing = [character.name for character, _ in self._passing()]
        return {"text": self._text, "stars": self._stars, "passing": passing}

    @property
    def _counted(self) -> int:
        return max(0, min(self._stars, (self._told - TALLY_AT) // STAR_TICKS))

    @property
    def _text(self) -> str:
        if self._told < TALLY_AT:
            return LINES[self._told // LINE_TICKS]
        if self._stars == self._most_stars:
            return "Every last one. Thanks for playing!"
        return "More are out there. Thanks for playing!"

    def _passing(self) -> list[tuple[Character, int]]:
        """Who is in sight, and where. They row round again for as long as one watches."""
        cast, rowed = CAST(), self.age + BOAT_SPACING
        boats = range(max(0, (rowed - WIDTH) // BOAT_SPACING), rowed // BOAT_SPACING + 1)
        return [(cast[n % len(cast)], WIDTH - rowed + n * BOAT_SPACING) for n in boats]

    def _draw_boat(self, character: Character, x: int) -> None:
        y = 210 + round(2 * pyxel.sin(3 * x))
        mood = "happy" if abs(x + 36 - CENTRE) < 130 else "calm"
        self.ctx.skin.draw_figure(character.avatar, mood, x + 19, y - 17)
        _draw_picture("boat", x, y)
        BODY.centre(x + 37, y + 24, character.name, INK, BLACK)

    def _draw_story(self) -> None:
        headline(CENTRE, 18, "HOMECOMING", scale=2 * overshoot(progress(self._told, 24)))
        into = self._told % LINE_TICKS
        pyxel.dither(progress(min(into, LINE_TICKS - into), 12))
        for row, line in enumerate(self._text.split("\n")):
            BOLD.centre(CENTRE, 38 + 14 * row, line, INK, BLACK)
        pyxel.dither(1)

    def _draw_tally(self) -> None:
        pop = overshoot(progress(self._told, 16, TALLY_AT))
        headline(CENTRE, 18, f"{self._stars} OF {self._most_stars} STARS", scale=2 * pop)
        for star in range(self._most_stars):
            draw_star(CENTRE - 148 + 11 * star, 37, star < self._counted)
        BODY.centre(CENTRE, 51, self._text, ACCENT, BLACK)


def _draw_picture(name: str, x: float, y: float) -> None:
    image = picture.load(f"art/tour/{name}.png")
    pyxel.blt(x, y, image, 0, 0, image.width, image.height, CLEAR)
