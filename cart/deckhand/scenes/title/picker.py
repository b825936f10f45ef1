"""The title: signs under the logo, a shelf of games, and a shelf of things to come back for."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from deckhand.console.pad import ANY_BUTTON, Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, GOLD, GREEN, INK, WOOD
from deckhand.gfx.still import Cutout
from deckhand.gfx.text import BODY, BOLD
from deckhand.manifest import FPS, HEIGHT, WIDTH
from deckhand.scenes.context import Context
from deckhand.scenes.menus.icons import draw_icon
from deckhand.scenes.scene import GO_ON, Scene
from deckhand.scenes.title import backdrop
from deckhand.scenes.title.resume import resumption
from deckhand.scenes.title.shelves import draw_tile, place_of
from deckhand.scenes.title.tiles import Tile, pastime_tiles, tiles_for
from deckhand.ui import badges, widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import moved
from deckhand.ui.tween import ease_out, progress

IDLE_TICKS = 20 * FPS
RISING_TICKS = 24
FOLDING_TICKS = 6
ABOUT_Y = 242
CHOICES = Rect(0, 100, WIDTH, widgets.STAGE.bottom - 100)
# The rows, from the top. The games and the pastimes are the two shelves.
SIGN_ROW, GAME_ROW, PASTIME_ROW = -1, 0, 1
RULES_SIGN = Rect(WIDTH // 2 - 74, 102, 148, 18)
LINK_SIGN = Rect(352, 102, 84, 18)
CONTINUE_SIGN = Rect(36, 102, 100, 18)


class Sign(NamedTuple):
    label: str
    about: str
    area: Rect
    go: Callable[[], None]


class TitleScreen(Scene):
    name = "title"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._row, self._index = GAME_ROW, 0
        self._index_below = 0  # to come back to, from the signs
        self._unfolded = 0  # of the pastimes, in ticks
        self._cutout = Cutout("title")
        self._read_profile()

    def on_reveal(self) -> None:
        self.ctx.nav.game = None
        self._read_profile()  # a menu may have changed the save
        self.ctx.audio.music("title")

    def _read_profile(self) -> None:
        ctx, self._idle_ticks = self.ctx, 0
        self._shelves = (tiles_for(ctx.profile), pastime_tiles(ctx))
        rules = "Daifugō, the 52-card game, or your own table's rules, for three to eight."
        link = "Play with friends, each on their own phone, browser or desktop."
        self._signs = [
            Sign("House rules", rules, RULES_SIGN, ctx.nav.open_rule_sets),
            Sign("Link", link, LINK_SIGN, ctx.nav.open_link),
        ]
        self._resumption = resumption(ctx)
        if last := self._resumption:
            about = f"Back to {last.name}, where you left off."
            self._signs.append(Sign("Continue", about, CONTINUE_SIGN, last.go))
        self._index = min(self._index, len(self._items_in(self._row)) - 1)

    def update(self) -> None:
        pad, pointer = self.ctx.pad, self.ctx.pointer
        before = (self._row, self._index)
        self._steer()
        clicked = self._follow_pointer()
        if (self._row, self._index) != before:
            self.ctx.audio.play("cursor")
        unfolding = 1 if self._row == PASTIME_ROW else -1
        self._unfolded = max(0, min(FOLDING_TICKS, self._unfolded + unfolding))
        touched = pad.held(ANY_BUTTON) or pad.step_x() or pointer.moved or pointer.down
        self._idle_ticks = 0 if touched else self._idle_ticks + 1
        if clicked or pad.pressed(GO_ON):
            self._open(self._way_to(self._chosen))
        elif self._resumption and pad.pressed(Button.TRIANGLE):
            self._open(self._resumption.go)
        elif self._idle_ticks >= IDLE_TICKS:
            self.ctx.nav.open_attract()

    def _open(self, go: Callable[[], None]) -> None:
        self.ctx.audio.play("confirm")
        go()

    def _way_to(self, item: Sign | Tile) -> Callable[[], None]:
        if isinstance(item, Sign):
            return item.go
        nav = self.ctx.nav
        return nav.open_record if item.game == "record" else partial(nav.open_game, item.game)

    def _steer(self) -> None:
        pad = self.ctx.pad
        row = max(SIGN_ROW, min(PASTIME_ROW, self._row + pad.step_y()))
        if row == self._row:
            self._index = moved(self._index, len(self._items_in(row)), pad.step_x(), pad)
        elif row == SIGN_ROW:
            self._index_below, self._index = self._index, 0
        elif self._row == SIGN_ROW:
            self._index = self._index_below
        else:
            middle = place_of(self._row, self._index).centre_x
            places = range(len(self._shelves[row]))
            self._index = min(places, key=lambda n: abs(place_of(row, n).centre_x - middle))
        self._row = row

    def _follow_pointer(self) -> bool:
        """True if it clicked."""
        pointer = self.ctx.pointer
        if not (pointer.moved or pointer.down) or not pointer.over(widgets.STAGE):
            return False
        for row in (SIGN_ROW, GAME_ROW, PASTIME_ROW):
            for index in range(len(self._items_in(row))):
                area = self._area(row, index).inset(-2)
                if pointer.hovered(area) or pointer.clicked(area):
                    self._row, self._index = row, index
                    return pointer.clicked(area)
        return False

    def _items_in(self, row: int) -> list[Sign] | list[Tile]:
        return self._signs if row == SIGN_ROW else self._shelves[row]

    @property
    def _chosen(self) -> Sign | Tile:
        return self._items_in(self._row)[self._index]

    def _area(self, row: int, index: int) -> Rect:
        if row == SIGN_ROW:
            return self._signs[index].area
        risen = ease_out(progress(self.age, RISING_TICKS // 2, delay=2 * (index + 3 * row)))
        place = place_of(row, index, self._unfolded / FOLDING_TICKS)
        return place.moved(0, round((1 - risen) * HEIGHT / 2))

    def hints(self) -> list[Hint]:
        is_game = isinstance(self._chosen, Tile) and self._chosen.game != "record"
        return [
            Hint(Button.LEFT | Button.RIGHT | Button.UP | Button.DOWN, "Choose"),
            Hint(GO_ON, "Play" if is_game else "Open"),
            *[Hint(Button.TRIANGLE, "Continue")] * bool(self._resumption),
            Hint(Button.START, "Menu"),
        ]

    def state(self) -> dict[str, object]:
        games, pastimes = self._shelves
        return {
            "items": [item.label for row in (games, self._signs, pastimes) for item in row],
            "item": self._chosen.label,
            "about": self._chosen.about,
            "progress": [tile.progress for tile in games],
            "pastimes": [tile.progress for tile in pastimes],
        }

    def draw(self) -> None:
        backdrop.draw_sea(self.age)
        backdrop.draw_logo(self.age)
        if self.age < RISING_TICKS:
            self._draw_shelves()
        else:
            cursor = (self._row, self._index, self._unfolded, self._bob)
            self._cutout.draw(CHOICES, (cursor, self._shelves, self._signs), self._draw_choices)

    @property
    def _bob(self) -> int:
        return self.age // 20 % 2

    def _draw_choices(self) -> None:
        BODY.centre(WIDTH // 2, ABOUT_Y, self._chosen.about, INK, BLACK)
        for sign in self._signs:
            area, chosen = sign.area, sign is self._chosen
            usual = (GREEN[0], GREEN[3]) if area == CONTINUE_SIGN else (WOOD[2], WOOD[4])
            widgets.panel(area, *((ACCENT, GOLD[4]) if chosen else usual))
            x = area.centre_x + 8 * (area != RULES_SIGN)
            BOLD.centre(x, area.y + 2, sign.label, BLACK if chosen else INK)
        badges.draw_rule("revolution", RULES_SIGN.x + 8, RULES_SIGN.y + 1)
        badges.draw_rule("spade_three", RULES_SIGN.right - 24, RULES_SIGN.y + 1)
        draw_icon("link", LINK_SIGN.x + 20, LINK_SIGN.centre_y)
        if self._resumption:
            draw_icon("continue", CONTINUE_SIGN.x + 16, CONTINUE_SIGN.centre_y)
        self._draw_shelves()

    def _draw_shelves(self) -> None:
        for row, tiles in enumerate(self._shelves):
            for index, tile in enumerate(tiles):
                draw_tile(tile, row, index, self._area(row, index), tile is self._chosen, self._bob)
