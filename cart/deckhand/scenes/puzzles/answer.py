"""Why the answer wins and the tempting move fails, in words and in cards."""

from collections.abc import Callable

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, FELT, GOLD, GREEN, MIST, NAVY, RED
from deckhand.gfx.still import Still
from deckhand.gfx.text import BODY, BOLD, SMALL, headline
from deckhand.puzzles.explain import name, why_it_fails, why_it_wins
from deckhand.puzzles.lines import Ply
from deckhand.puzzles.progress import STARRED
from deckhand.puzzles.puzzle import YOU
from deckhand.scenes.context import Context
from deckhand.scenes.president.layout import INDEX_WIDTH
from deckhand.scenes.puzzles import bottles
from deckhand.scenes.puzzles.table import PuzzleScene
from deckhand.scenes.scene import GO_ON, Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.skin.layout import CARD_HEIGHT, CARD_WIDTH, INDEX_SIZE
from deckhand.ui.tween import overshoot, progress

WINS, FAILS = Rect(6, 45, 468, 104), Rect(6, 153, 468, 99)
TEXT_WIDTH, LINE_WIDTH = 222, 228
GAP, ROUND_GAP, NAME_HEIGHT = 3, 4, 13


def _laid_out(moves: list[Ply], room: Rect, width: int, height: int) -> list[Rect]:
    """In rows, centred, for as many of the moves as fit."""
    rows: list[list[Rect]] = [[]]
    x = 0
    for move in moves:
        wide = max(20, width + INDEX_WIDTH * (move.play.size - 1)) if move.play.size else 30
        x += ROUND_GAP * (x > 0 and not move.before.trick.top.size)
        if x + wide > room.width - 10:
            rows.append([])
            x = 0
        rows[-1].append(Rect(x, 0, wide, height))
        x += wide + GAP
    pitch = height + NAME_HEIGHT + 3
    rows = rows[: room.height // pitch]
    top = room.centre_y - len(rows) * pitch // 2 + NAME_HEIGHT
    return [
        place.moved(room.centre_x - row[-1].right // 2, top + number * pitch)
        for number, row in enumerate(rows)
        for place in row
    ]


class AnswerScene(Scene):
    name = "puzzle_answer"

    def __init__(
        self,
        ctx: Context,
        table: PuzzleScene,
        onward: Callable[[], None] | None,
        again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(ctx)
        self._table, self._again, self._leave = table, again, leave
        self._onward = onward
        self._mark = ctx.profile.puzzles.marks.get(table.bottle.key, "")
        self._wins = why_it_wins(table.solution)
        self._fails = why_it_fails(table.solution.tempting)
        self._verdict = "Solved!" if self._mark != STARRED else "Solved first time!"
        if table.gave_up:
            self._verdict = "The answer"
        self._still = Still()

    def update(self) -> None:
        pad = self.ctx.pad
        if self.told_to_go_on():
            self.ctx.audio.play("confirm")
            (self._onward or self._leave)()
        elif pad.pressed(Button.TRIANGLE):
            self._again()
        elif pad.pressed(Button.SQUARE):
            self.ctx.audio.play("back")
            self._leave()

    def draw(self) -> None:
        self._still.draw(self.ctx.skin, self._paint)
        headline(
            widgets.STAGE.centre_x, 30, self._verdict, GOLD, overshoot(progress(self.age + 2, 12))
        )

    def _paint(self) -> None:
        table, bottle = self._table, self._table.bottle
        widgets.backdrop()
        widgets.top_bar(table.puzzle.title.upper(), table.stage.heading)
        for x in (130, 332):
            bottles.draw_bottle(x, 17, bottle.grade, bottle.number, self._mark)
        self._draw_line(WINS, "WHY IT WINS", self._wins, table.solution.answer, GREEN)
        self._draw_line(FAILS, "THE TEMPTING MOVE", self._fails, table.solution.tempting, RED)

    def _draw_line(
        self, area: Rect, heading: str, text: str, line: tuple[Ply, ...], ramp: tuple[int, ...]
    ) -> None:
        widgets.panel(area, NAVY[1], ramp[2])
        SMALL.draw(area.x + 8, area.y + 4, heading, ramp[4])
        font = BODY if len(BODY.wrap(text, TEXT_WIDTH)) * BODY.height <= area.height - 16 else SMALL
        font.paragraph(area.x + 8, area.y + 15, text, TEXT_WIDTH)
        # Only a first move that passes is shown: the other passes would crowd out the cards.
        moves = [move for move in line if move.play.size or move is line[0]]
        room = Rect(area.right - 6 - LINE_WIDTH, area.y + 4, LINE_WIDTH, area.height - 8)
        pyxel.rect(*room, FELT[2])
        places, large = _laid_out(moves, room, CARD_WIDTH, CARD_HEIGHT), True
        if len(places) < len(moves):
            places, large = _laid_out(moves, room, *INDEX_SIZE), False
        for move, place in zip(moves, places, strict=False):
            if move is not line[0] and not move.before.trick.top.size:
                pyxel.rect(place.x - ROUND_GAP, place.y - 8, 1, place.height + 8, FELT[5])
            self._draw_move(move, place, large)
        if places:
            pyxel.rectb(*places[0].inset(-1), ramp[4])
            pyxel.rectb(*places[0].inset(-2), ramp[2])
        if len(places) < len(moves):
            BOLD.right(room.right - 2, room.bottom - 12, "…")

    def _draw_move(self, move: Ply, area: Rect, large: bool) -> None:
        skin, cards = self.ctx.skin, move.play.cards
        colour = ACCENT if move.seat == YOU else MIST
        SMALL.centre(area.centre_x, area.y - 11, name(move.seat), colour)
        width = (CARD_WIDTH if large else INDEX_WIDTH) + INDEX_WIDTH * (len(cards) - 1)
        for place, card in enumerate(cards):
            x = area.centre_x - width // 2 + place * INDEX_WIDTH
            (skin.draw_card if large else skin.draw_index)(card, x, area.y)
        if not cards:
            BODY.centre(area.centre_x, area.centre_y - 6, "pass")

    def hints(self) -> list[Hint]:
        return [
            Hint(GO_ON, "Next puzzle" if self._onward else "Go on"),
            Hint(Button.TRIANGLE, "Play it again"),
            Hint(Button.SQUARE, "Shelf"),
        ]

    def state(self) -> dict[str, object]:
        return {"verdict": self._verdict, "wins": self._wins, "fails": self._fails}
