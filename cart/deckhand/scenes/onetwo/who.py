""" "Who will play?": a character to take aboard, or a friend to race."""

from collections.abc import Callable

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, FAINT, INK, NAVY
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.manifest import WIDTH
from deckhand.onetwo.crew import sailor
from deckhand.onetwo.ladder import PLAYERS
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo import portraits, records, scenery
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import moved

TILES = [Rect(13 + 116 * column, 62, 106, 156) for column in range(len(PLAYERS) + 1)]
TWO_PLAYERS = len(PLAYERS)
CAPTION = Rect(13, 226, WIDTH - 26, 24)


class WhoWillPlay(Scene):
    name = "onetwo_who"

    def __init__(
        self, ctx: Context, go_aboard: Callable[[], object], two_players: Callable[[], object]
    ) -> None:
        super().__init__(ctx)
        self._go_aboard = go_aboard
        self._two_players = two_players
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
        elif pad.pressed(Button.SQUARE):
            self.ctx.audio.play("back")
            self.ctx.nav.open_title()

    def draw(self) -> None:
        scenery.draw("places/deck")
        scenery.banner("Who will play?")
        for index, tile in enumerate(TILES):
            self._draw_tile(index, tile.moved(0, -4 * (index == self.index)))
        widgets.panel(CAPTION)
        BODY.centre(CAPTION.centre_x, CAPTION.y + 6, self._caption)

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.LEFT | Button.RIGHT, "Move"),
            Hint(Button.CROSS | Button.CIRCLE, "Choose"),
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
            record = self.ctx.profile.ladder.record_as(player.key)
            records.draw(record, tile.x + 8, tile.y + 103, tile.width - 16)
