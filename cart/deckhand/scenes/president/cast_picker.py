"""Choosing one of the cast for a seat: a wall of portraits, and a card about the one in view."""

from collections.abc import Callable, Mapping

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import (
    ACCENT,
    BLACK,
    BLUE,
    FAINT,
    GREEN,
    GREY,
    INK,
    NAVY,
    ORANGE,
    PAPER,
    PURPLE,
)
from deckhand.gfx.still import Still
from deckhand.gfx.text import BODY, BOLD, LARGE, SMALL
from deckhand.president.cast import CAST, Character
from deckhand.president.cast_lines import lines
from deckhand.president.people import LEVELS
from deckhand.scenes.context import Context
from deckhand.scenes.scene import DEAF_TICKS, GO_ON, Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.skin import AVATAR_SIZE
from deckhand.ui.tween import Glide

COLUMNS = 4
WALL = Rect(6, 19, 276, 232)
CARD = Rect(290, 19, 184, 232)
TILE_WIDTH, TILE_HEIGHT = 68, 57
LEVEL_RAMPS = dict(zip(LEVELS, (GREEN, BLUE, ORANGE, PURPLE), strict=True))
SMILE_TICKS = 30


def tile(index: int) -> Rect:
    row, column = divmod(index, COLUMNS)
    left, top = WALL.x + 3 + column * TILE_WIDTH, WALL.y + 3 + row * TILE_HEIGHT
    return Rect(left, top, TILE_WIDTH - 2, TILE_HEIGHT - 2)


class CastPicker(Scene):
    """`seated` has the seat number of each avatar at the table. `accept` gets None to empty it."""

    name = "cast"

    def __init__(
        self,
        ctx: Context,
        seat: int,
        seated: Mapping[int, int],
        accept: Callable[[Character | None], None],
    ) -> None:
        super().__init__(ctx)
        self._seat, self._seated, self._accept = seat, seated, accept
        places = [seated.get(each.avatar) for each in CAST()]
        self._is_taken = seat in places
        self.index = places.index(seat if self._is_taken else None)
        self._cursor = Glide(*tile(self.index)[:2], rate=0.4)
        self._moved_at = 0
        self._still = Still()

    @property
    def character(self) -> Character:
        return CAST()[self.index]

    def update(self) -> None:
        ctx, pad, count = self.ctx, self.ctx.pad, len(CAST())
        index = (self.index + pad.step_x() + COLUMNS * pad.step_y()) % count
        # A finger's first tap shows who it is, and its second seats them.
        chosen = ctx.pointer.clicked(tile(self.index)) or ctx.pointer.clicked(CARD)
        if ctx.pointer.over(WALL):
            touched = (ctx.pointer.hovered, ctx.pointer.clicked)
            index = next((n for n in range(count) if any(by(tile(n)) for by in touched)), index)
        if index != self.index:
            self.index, self._moved_at = index, self.age
            self._cursor.aim(*tile(index)[:2])
            ctx.audio.play("cursor")
        self._cursor.update()
        if pad.pressed(Button.SQUARE):
            ctx.audio.play("back")
            ctx.nav.pop()
        elif self.age > DEAF_TICKS and (chosen or pad.pressed(GO_ON)):
            self._close(self.character)
        elif self.age > DEAF_TICKS and self._is_taken and pad.pressed(Button.TRIANGLE):
            self._close(None)

    def _close(self, character: Character | None) -> None:
        self.ctx.audio.play("confirm")
        self.ctx.nav.pop()
        self._accept(character)

    def draw(self) -> None:
        mood = "happy" if self.age - self._moved_at < SMILE_TICKS else "calm"
        self._still.draw((self.ctx.skin, self.index, mood), lambda: self._draw_resting(mood))
        x, y = round(self._cursor.x), round(self._cursor.y)
        pyxel.rectb(x - 1, y - 1, TILE_WIDTH, TILE_HEIGHT, ACCENT)
        pyxel.rectb(x - 2, y - 2, TILE_WIDTH + 2, TILE_HEIGHT + 2, ACCENT)

    def _draw_resting(self, mood: str) -> None:
        widgets.backdrop()
        widgets.top_bar("THE CAST", f"Who takes seat {self._seat}?")
        widgets.panel(WALL)
        for index, character in enumerate(CAST()):
            self._draw_tile(character, tile(index), index == self.index)
        self._draw_card(self.character, mood)

    def _draw_tile(self, character: Character, area: Rect, current: bool) -> None:
        ramp, left = LEVEL_RAMPS[character.level], area.centre_x - AVATAR_SIZE // 2
        widgets.rounded(area, ramp[1] if current else ramp[0])
        self.ctx.skin.draw_figure(
            character.avatar, "happy" if current else "calm", left, area.y + 2
        )
        plate = Rect(area.x, area.y + 42, area.width, 13)
        pyxel.rect(*plate, ACCENT if current else BLACK)
        BODY.centre(area.centre_x, plate.y, character.name, BLACK if current else INK)
        for pip in range(1 + LEVELS.index(character.level)):
            pyxel.circ(area.x + 6, area.y + 36 - 7 * pip, 2, ramp[4])
        if seat := self._seated.get(character.avatar):
            pyxel.circ(area.right - 8, area.y + 8, 6, BLACK)
            pyxel.circ(area.right - 8, area.y + 8, 5, INK)
            SMALL.centre(area.right - 7, area.y + 4, str(seat), BLACK)

    def _draw_card(self, character: Character, mood: str) -> None:
        ramp, x = LEVEL_RAMPS[character.level], CARD.centre_x
        widgets.panel(CARD, NAVY[1], ramp[2])
        self._draw_greeting(lines()[character.id]["greeting"][0], CARD.y + 10)
        frame = Rect(x - AVATAR_SIZE, CARD.y + 38, 2 * AVATAR_SIZE, 2 * AVATAR_SIZE)
        widgets.rounded(frame.inset(-4), BLACK)
        widgets.rounded(frame.inset(-3), ramp[3])
        unscaled = frame.inset(AVATAR_SIZE // 2)
        self.ctx.skin.draw_avatar(character.avatar, mood, unscaled.x, unscaled.y, scale=2)
        widgets.tag(x, frame.bottom - 1, character.level.capitalize(), BLACK, ramp[4])
        LARGE.centre(x, frame.bottom + 17, character.name, INK)
        BOLD.centre(x, frame.bottom + 34, character.epithet, ACCENT)
        pyxel.rect(CARD.x + 12, frame.bottom + 51, CARD.width - 24, 1, NAVY[3])
        for row, line in enumerate(BODY.wrap(character.about, CARD.width - 20)):
            BODY.centre(x, frame.bottom + 56 + row * BODY.height, line, GREY[7])
        if seat := self._seated.get(character.avatar):
            where = "Sits here now" if seat == self._seat else f"Moves over from seat {seat}"
            BODY.centre(x, CARD.bottom - 17, where, FAINT)

    def _draw_greeting(self, text: str, y: int) -> None:
        x, bottom = CARD.centre_x, y + BODY.height + 2
        widgets.tag(x, y, text, BLACK, PAPER[4])
        pyxel.tri(x + 6, bottom, x + 14, bottom, x + 6, bottom + 6, PAPER[4])

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.UP | Button.DOWN | Button.LEFT | Button.RIGHT, "Move"),
            Hint(GO_ON, "Seat"),
            *[Hint(Button.TRIANGLE, "Plain computer")] * self._is_taken,
            Hint(Button.SQUARE, "Back"),
        ]

    def state(self) -> dict[str, object]:
        character = self.character
        return {
            "items": [each.name for each in CAST()],
            "item": character.name,
            "level": character.level,
            "about": character.about,
            "seat": self._seat,
        }
