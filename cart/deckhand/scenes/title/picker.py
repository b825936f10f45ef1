"""Three tiles under the logo, one for each game."""

import pyxel

from deckhand.console.pad import ANY_BUTTON, Button
from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, GOLD, INK, NAVY
from deckhand.gfx.text import BODY, BOLD
from deckhand.manifest import FPS, HEIGHT, WIDTH
from deckhand.scenes.context import Context
from deckhand.scenes.scene import Scene
from deckhand.scenes.title import backdrop
from deckhand.scenes.title.tiles import Tile, tiles_for
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import moved
from deckhand.ui.tween import Glide

IDLE_TICKS = 20 * FPS
PICTURE_WIDTH, PICTURE_HEIGHT = 140, 72
PLACES = tuple(Rect(14 + 154 * index, 131, PICTURE_WIDTH + 4, 105) for index in range(3))
LIFT = 6  # of the chosen tile
ABOUT_Y = 241


class TitleScreen(Scene):
    name = "title"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._tiles = tiles_for(ctx.profile)
        self._index = 0
        self._idle_ticks = 0
        # Each starts further below the screen than the last, so they arrive in turn.
        self._glides = [Glide(at.x, HEIGHT * 2**n, rate=0.2) for n, at in enumerate(PLACES)]

    def on_reveal(self) -> None:
        self.ctx.nav.game = None
        self._tiles = tiles_for(self.ctx.profile)  # a menu may have changed the save
        self._idle_ticks = 0
        self.ctx.audio.music("title")

    def update(self) -> None:
        pad, pointer = self.ctx.pad, self.ctx.pointer
        self._move_cursor()
        for index, (glide, place) in enumerate(zip(self._glides, PLACES, strict=True)):
            glide.aim(place.x, place.y - LIFT * (index == self._index))
            glide.update()
        touched = pad.held(ANY_BUTTON) or pad.step_x() or pointer.moved or pointer.down
        self._idle_ticks = 0 if touched else self._idle_ticks + 1
        clicked = pointer.clicked(self._area(self._index)) and pointer.over(widgets.STAGE)
        if clicked or pad.pressed(Button.CROSS | Button.CIRCLE):
            self.ctx.audio.play("confirm")
            self.ctx.nav.open_game(self._tiles[self._index].game)
        elif self._idle_ticks >= IDLE_TICKS:
            self.ctx.nav.open_attract()

    def _move_cursor(self) -> None:
        pad, pointer = self.ctx.pad, self.ctx.pointer
        chosen = moved(self._index, len(PLACES), pad.step_x() or pad.step_y(), pad)
        for index in range(len(PLACES)):
            if pointer.hovered(self._area(index)) or pointer.clicked(self._area(index)):
                chosen = index
        if chosen != self._index:
            self._index = chosen
            self.ctx.audio.play("cursor")

    def _area(self, index: int) -> Rect:
        return PLACES[index]._replace(y=round(self._glides[index].y))

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.LEFT | Button.RIGHT, "Choose"),
            Hint(Button.CROSS | Button.CIRCLE, "Play"),
            Hint(Button.START, "Menu"),
        ]

    def state(self) -> dict[str, object]:
        return {
            "items": [tile.label for tile in self._tiles],
            "item": self._tiles[self._index].label,
            "about": self._tiles[self._index].about,
            "progress": [tile.progress for tile in self._tiles],
        }

    def draw(self) -> None:
        backdrop.draw_sea(self.age)
        backdrop.draw_logo(self.age)
        if self._area(-1).bottom < ABOUT_Y:  # once the last tile has risen past it
            BODY.centre(WIDTH // 2, ABOUT_Y, self._tiles[self._index].about, INK, BLACK)
        for index, tile in enumerate(self._tiles):
            self._draw_tile(index, tile)

    def _draw_tile(self, index: int, tile: Tile) -> None:
        area, chosen = self._area(index), index == self._index
        if chosen:
            widgets.panel(area.inset(-1), ACCENT, GOLD[4])
        else:
            widgets.panel(area)
        sheet = picture.load("art/title/tiles.png")
        u, v = index * PICTURE_WIDTH, chosen * PICTURE_HEIGHT
        pyxel.blt(area.x + 2, area.y + 2, sheet, u, v, PICTURE_WIDTH, PICTURE_HEIGHT)
        y = area.y + PICTURE_HEIGHT + 4
        BOLD.centre(area.centre_x, y, tile.label, BLACK if chosen else INK)
        progress = BODY.fit(tile.progress, PICTURE_WIDTH)
        BODY.centre(area.centre_x, y + 14, progress, NAVY[1] if chosen else FAINT)
        if chosen:
            reach = BOLD.width(tile.label) // 2 + 6 + self.age // 20 % 2
            widgets.arrow(area.centre_x - reach - 1, y + 6, 1, 0, BLACK)
            widgets.arrow(area.centre_x + reach, y + 6, -1, 0, BLACK)
