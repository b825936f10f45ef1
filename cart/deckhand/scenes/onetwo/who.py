""" "Who will play?": a character to take aboard, a friend to race, or some practice."""

from collections.abc import Callable

import pyxel

from deckhand.console import symbols
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, CLEAR, FAINT, INK, NAVY, TEAL
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.manifest import WIDTH
from deckhand.onetwo.crew import sailor
from deckhand.onetwo.ladder import PLAYERS
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo import drills, portraits, records, scenery
from deckhand.scenes.onetwo.drills import Drill
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import moved

TILES = [Rect(13 + 116 * column, 71, 106, 154) for column in range(len(PLAYERS) + 1)]
TWO_PLAYERS = len(PLAYERS)
CAPTION_Y = 47
PRACTICE = Rect(13, 232, WIDTH - 26, 20)
SHORTCUTS = {
    Drill.ENDLESS: Rect(104, 234, 104, 16),
    Drill.TRIAL: Rect(211, 234, 116, 16),
    Drill.REPLAYS: Rect(330, 234, 70, 16),
    Drill.OPTIONS: Rect(403, 234, 62, 16),
}


class WhoWillPlay(Scene):
    name = "onetwo_who"

    def __init__(
        self,
        ctx: Context,
        go_aboard: Callable[[], object],
        two_players: Callable[[], object],
        practise: Callable[[Drill], object],
    ) -> None:
        super().__init__(ctx)
        self._go_aboard = go_aboard
        self._two_players = two_players
        self._practise = practise
        self._figures = {drill: drills.figure(ctx, drill) for drill in Drill}
        self.index = PLAYERS.index(ctx.profile.ladder.player)

    def on_reveal(self) -> None:
        self.ctx.audio.music("ship")

    def update(self) -> None:
        pad, pointer, before = self.ctx.pad, self.ctx.pointer, self.index
        self.index = moved(self.index, len(TILES), pad.step_x() or pad.step_y(), pad)
        for index, tile in enumerate(TILES):
            if pointer.hovered(tile) or pointer.clicked(tile):
                self.index = index
        if self.index != before:
            self.ctx.audio.play("cursor")
        if pad.pressed(Button.CROSS | Button.CIRCLE) or pointer.clicked(TILES[self.index]):
            self._choose()
        elif pad.pressed(Button.TRIANGLE):
            self._go_to_practice(Drill.ENDLESS)
        elif pointer.clicked(PRACTICE):
            under = (drill for drill, area in SHORTCUTS.items() if pointer.over(area.inset(-2)))
            self._go_to_practice(next(under, Drill.ENDLESS))
        elif pad.pressed(Button.SQUARE):
            self.ctx.audio.play("back")
            self.ctx.nav.open_title()

    def draw(self) -> None:
        scenery.draw("places/deck")
        scenery.banner("Who will play?", height=46)
        BODY.centre(WIDTH // 2, CAPTION_Y, self._caption)
        for index, tile in enumerate(TILES):
            self._draw_tile(index, tile.moved(0, -4 * (index == self.index)))
        self._draw_practice()

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.LEFT | Button.RIGHT, "Move"),
            Hint(Button.CROSS | Button.CIRCLE, "Choose"),
            Hint(Button.TRIANGLE, "Practice"),
            Hint(Button.SQUARE, "Title"),
        ]

    def state(self) -> dict[str, object]:
        labels = [self._label(index) for index in range(len(TILES))]
        return {"items": labels, "item": labels[self.index], "text": self._caption}

    @property
    def _caption(self) -> str:
        if self.index == TWO_PLAYERS:
            return "Race a friend, with two gamepads, one and the keyboard, or a keyboard shared."
        if self._is_locked(self.index):
            return "Somebody is watching from a bucket. Win a race, and they may come out."
        return sailor(PLAYERS[self.index]).about

    def _is_locked(self, index: int) -> bool:
        return len(self.ctx.profile.ladder.open_players) <= index < TWO_PLAYERS

    def _label(self, index: int) -> str:
        if index == TWO_PLAYERS:
            return "Two players"
        return "???" if self._is_locked(index) else sailor(PLAYERS[index]).name

    def _choose(self) -> None:
        if self._is_locked(self.index):
            self.ctx.audio.play("refuse")
            return
        self.ctx.audio.play("confirm")
        if self.index == TWO_PLAYERS:
            self._two_players()
        else:
            self.ctx.profile.ladder.player = PLAYERS[self.index]
            self.ctx.save()
            self._go_aboard()

    def _go_to_practice(self, drill: Drill) -> None:
        """As the character under the cursor, if it is on one."""
        if self.index != TWO_PLAYERS and not self._is_locked(self.index):
            self.ctx.profile.ladder.player = PLAYERS[self.index]
            self.ctx.save()
        self.ctx.audio.play("confirm")
        self._practise(drill)

    def _draw_practice(self) -> None:
        widgets.panel(PRACTICE, edge=TEAL[3])
        mark, size = symbols.symbol(Button.TRIANGLE), symbols.SIZE
        pyxel.blt(PRACTICE.x + 8, PRACTICE.y + 6, mark, 0, 0, size, size, CLEAR)
        BOLD.draw(PRACTICE.x + 22, PRACTICE.y + 3, "Practice", TEAL[4])
        for drill, area in SHORTCUTS.items():
            widgets.rounded(area, TEAL[2] if self.ctx.pointer.over(area) else TEAL[1])
            name, figure = drill.value, self._figures[drill]
            x = area.centre_x - BODY.width(f"{name} {figure}".strip()) // 2
            BODY.draw(x, area.y + 2, name)
            BODY.draw(x + BODY.width(f"{name} "), area.y + 2, figure, ACCENT)

    def _draw_tile(self, index: int, tile: Rect) -> None:
        current = index == self.index
        if current:
            widgets.panel(tile.inset(-2), ACCENT, ACCENT)
        widgets.panel(tile)
        window = Rect(tile.x + 4, tile.y + 4, tile.width - 8, 70)
        widgets.rounded(window, NAVY[4] if current else NAVY[2])
        mood = "happy" if current else "calm"
        x, y = window.centre_x - portraits.SIZE // 2, window.bottom - portraits.SIZE
        BOLD.centre(tile.centre_x, tile.y + 77, self._label(index), ACCENT if current else INK)
        if index == TWO_PLAYERS:
            portraits.draw(sailor(PLAYERS[1]), mood, x + 20, y, faces_left=True)
            portraits.draw(sailor(PLAYERS[0]), mood, x - 20, y)
            note = "Side by side,\nfor the glory\nand nothing else"
            for row, line in enumerate(note.split("\n")):
                BODY.centre(tile.centre_x, tile.y + 104 + row * BODY.height, line, FAINT)
        elif self._is_locked(index):
            portraits.draw_unknown(sailor(PLAYERS[index]), x, y)
            BODY.centre(tile.centre_x, tile.y + 116, "Win a race", FAINT)
        else:
            player = sailor(PLAYERS[index])
            portraits.draw(player, mood, x, y)
            SMALL.centre(tile.centre_x, tile.y + 91, player.role, FAINT)
            record = self.ctx.profile.ladder.logbook(self.ctx.profile.aids.key).record_as(
                player.key
            )
            records.draw(record, tile.x + 8, tile.y + 103, tile.width - 16)
