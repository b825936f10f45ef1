"""Three tiles under the logo, one for each game, and signs above for house rules and Link."""

from typing import NamedTuple

import pyxel

from deckhand.console.pad import ANY_BUTTON, Button
from deckhand.gfx import picture
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, GOLD, INK, NAVY, WOOD
from deckhand.gfx.still import Cutout
from deckhand.gfx.text import BODY, BOLD
from deckhand.manifest import FPS, HEIGHT, WIDTH
from deckhand.scenes.context import Context
from deckhand.scenes.menus.icons import draw_icon
from deckhand.scenes.rules.presets import PICTURE_HEIGHT, PICTURE_WIDTH
from deckhand.scenes.scene import Scene
from deckhand.scenes.title import backdrop
from deckhand.scenes.title.tiles import Tile, tiles_for
from deckhand.ui import badges, widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import moved
from deckhand.ui.tween import Glide

IDLE_TICKS = 20 * FPS
PLACES = tuple(Rect(14 + 154 * index, 131, PICTURE_WIDTH + 4, 105) for index in range(3))
LIFT = 6  # of the chosen tile
ABOUT_Y = 241
CHOICES = Rect(0, 100, WIDTH, widgets.STAGE.bottom - 100)


class Sign(NamedTuple):
    label: str
    about: str
    area: Rect


RULES = Sign(
    "House rules",
    "Daifugō, the 52-card game, or your own table's rules, for three to eight.",
    Rect(WIDTH // 2 - 74, 102, 148, 18),
)
LINK = Sign(
    "Link",
    "Play with friends, each on their own phone, browser or desktop.",
    Rect(PLACES[-1].centre_x - 42, 102, 84, 18),
)
SIGNS = (RULES, LINK)


class TitleScreen(Scene):
    name = "title"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._tiles = tiles_for(ctx.profile)
        self._index = 0
        self._sign: Sign | None = None
        self._idle_ticks = 0
        self._cutout = Cutout("title")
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
            glide.aim(place.x, place.y - LIFT * self._is_chosen(index))
            glide.update()
        touched = pad.held(ANY_BUTTON) or pad.step_x() or pointer.moved or pointer.down
        self._idle_ticks = 0 if touched else self._idle_ticks + 1
        clicked = pointer.clicked(self._area(self._index)) and pointer.over(widgets.STAGE)
        confirmed = pad.pressed(Button.CROSS | Button.CIRCLE)
        if self._sign and (confirmed or pointer.clicked(self._sign.area)):
            self.ctx.audio.play("confirm")
            (self.ctx.nav.open_link if self._sign is LINK else self.ctx.nav.open_rule_sets)()
        elif clicked or confirmed:
            self.ctx.audio.play("confirm")
            self.ctx.nav.open_game(self._tiles[self._index].game)
        elif self._idle_ticks >= IDLE_TICKS:
            self.ctx.nav.open_attract()

    def _move_cursor(self) -> None:
        pad, pointer = self.ctx.pad, self.ctx.pointer
        before, rise = (self._index, self._sign), pad.step_y()
        if self._sign:
            if rise > 0:
                self._sign = None
            elif pad.step_x():
                self._sign = LINK if self._sign is RULES else RULES
        elif rise < 0 or (rise > 0 and self._index == len(PLACES) - 1):
            self._sign, self._index = RULES, self._index * (rise < 0)
        else:
            self._index = moved(self._index, len(PLACES), pad.step_x() or rise, pad)
        for sign in SIGNS:
            if pointer.hovered(sign.area) or pointer.clicked(sign.area):
                self._sign = sign
        for index in range(len(PLACES)):
            if pointer.hovered(self._area(index)) or pointer.clicked(self._area(index)):
                self._index, self._sign = index, None
        if (self._index, self._sign) != before:
            self.ctx.audio.play("cursor")

    def _is_chosen(self, index: int) -> bool:
        return index == self._index and not self._sign

    @property
    def _about(self) -> str:
        return self._sign.about if self._sign else self._tiles[self._index].about

    def _area(self, index: int) -> Rect:
        return PLACES[index]._replace(y=round(self._glides[index].y))

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.LEFT | Button.RIGHT, "Choose"),
            Hint(Button.DOWN, "Games") if self._sign else Hint(Button.UP, "House rules, Link"),
            Hint(Button.CROSS | Button.CIRCLE, "Open" if self._sign else "Play"),
            Hint(Button.START, "Menu"),
        ]

    def state(self) -> dict[str, object]:
        return {
            "items": [*(tile.label for tile in self._tiles), *(sign.label for sign in SIGNS)],
            "item": (self._sign or self._tiles[self._index]).label,
            "about": self._about,
            "progress": [tile.progress for tile in self._tiles],
        }

    def draw(self) -> None:
        backdrop.draw_sea(self.age)
        backdrop.draw_logo(self.age)
        look = (self._index, self._sign, self._tiles, self.age // 20 % 2)
        if any(glide.distance for glide in self._glides):
            self._draw_choices()
        else:
            self._cutout.draw(CHOICES, (look, self._glides[0].y), self._draw_choices)

    def _draw_choices(self) -> None:
        if self._area(-1).bottom < ABOUT_Y:  # once the last tile has risen past it
            BODY.centre(WIDTH // 2, ABOUT_Y, self._about, INK, BLACK)
            self._draw_signs()
        for index, tile in enumerate(self._tiles):
            self._draw_tile(index, tile)

    def _draw_signs(self) -> None:
        for sign in SIGNS:
            area, chosen = sign.area, sign is self._sign
            widgets.panel(area, *((ACCENT, GOLD[4]) if chosen else (WOOD[2], WOOD[4])))
            x = area.centre_x + 8 * (sign is LINK)
            BOLD.centre(x, area.y + 2, sign.label, BLACK if chosen else INK)
        badges.draw_rule("revolution", RULES.area.x + 8, RULES.area.y + 1)
        badges.draw_rule("spade_three", RULES.area.right - 24, RULES.area.y + 1)
        draw_icon("link", LINK.area.x + 20, LINK.area.centre_y)

    def _draw_tile(self, index: int, tile: Tile) -> None:
        area, chosen = self._area(index), self._is_chosen(index)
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
