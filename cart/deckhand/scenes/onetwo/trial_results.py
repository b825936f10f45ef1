"""After a time trial: the time, and where it was won or lost against the ghost."""

from collections.abc import Callable, Sequence
from functools import partial

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BAD, BLACK, FAINT, GOLD, GOOD, NAVY
from deckhand.gfx.text import BODY, BOLD, headline
from deckhand.manifest import WIDTH
from deckhand.onetwo.ghost import SPLIT_CARDS, format_gap, splits
from deckhand.onetwo.marks import seconds
from deckhand.onetwo.reel import LONGEST_TICKS
from deckhand.onetwo.tally import format_time
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo import ghost_band, portraits, scenery, tapes
from deckhand.scenes.onetwo.ghost_band import GHOST_RAMP
from deckhand.scenes.onetwo.practice_contests import TimeTrial
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu
from deckhand.ui.tween import overshoot, progress

BOARD = Rect(150, 70, 180, 180)
MENU = Rect(BOARD.x + 8, BOARD.bottom - 57, BOARD.width - 16, 51)
PLATES = (Rect(6, 190, 136, 60), Rect(338, 190, 136, 60))
ROW_HEIGHT = 15
DEAF_TICKS = 25  # a thumb may still be drumming


class TrialResults(Scene):
    name = "onetwo_trial_results"

    def __init__(
        self, ctx: Context, trial: TimeTrial, pace: Sequence[int], again: Callable[[], object]
    ) -> None:
        super().__init__(ctx)
        self.trial, self.pace, self._again = trial, pace, again
        self.is_best = not trial.ghost or pace[-1] < trial.ghost[-1]
        self.verdict = "A new best!" if self.is_best else "The ghost holds"
        if pace[-1] > LONGEST_TICKS:
            self.is_best, self.verdict = False, "Too long to keep"
        elif not trial.ghost:
            self.verdict = "A time to beat"
        items = [
            Item("Run it again", again),
            Item("Watch the replay", partial(tapes.open_replay, trial)),
            Item(trial.leave_label, trial.leave),
        ]
        self.menu = Menu(ctx, items, MENU, row_height=17)

    def on_reveal(self) -> None:
        self.ctx.audio.music("ship")

    def update(self) -> None:
        if self.age == 1:
            self.ctx.audio.play("record" if self.is_best else "lose")
            if self.is_best:
                self.ctx.effects.burst(PLATES[0].centre_x, 90, 70)
        if self.ctx.pad.pressed(Button.TRIANGLE):
            self.ctx.audio.play("confirm")
            self._again()
        elif self.age < DEAF_TICKS:
            return
        elif self.ctx.pad.pressed(Button.SQUARE):
            self.ctx.audio.play("back")
            self.trial.leave()
        else:
            self.menu.update()

    def draw(self) -> None:
        scenery.draw(f"places/{self.trial.place}")
        pop = overshoot(progress(self.age + 2, 12))
        scenery.banner(self.verdict, GOLD if self.is_best else GHOST_RAMP, 2 * pop, height=48)
        BODY.centre(WIDTH // 2, 49, self.trial.caption, GOOD)
        self._draw_runners()
        self._draw_board()

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.CROSS | Button.CIRCLE, "Choose"),
            Hint(Button.TRIANGLE, "Again"),
            Hint(Button.SQUARE, "Leave"),
        ]

    def state(self) -> dict[str, object]:
        return {
            "verdict": self.verdict,
            "time": format_time(self.pace[-1]),
            "splits": splits(self.pace),
            "ghost": splits(self.trial.ghost),
            **self.menu.state(),
        }

    def _draw_runners(self) -> None:
        player, (mine, its) = self.trial.sailors[0], PLATES
        y = mine.y - 2 * portraits.SIZE + 4
        moods = ("happy", "upset") if self.is_best else ("upset", "happy")
        portraits.draw(player, moods[0], mine.centre_x - portraits.SIZE, y, scale=2)
        mood = moods[1] if self.trial.ghost else "calm"
        ghost_band.draw_ghost(player, mood, its.centre_x - portraits.SIZE, y, scale=2)
        runners = ((player.name, GOLD, self.pace), ("Ghost", GHOST_RAMP, self.trial.ghost))
        for plate, (name, ramp, pace) in zip(PLATES, runners, strict=True):
            widgets.panel(plate)
            widgets.tag(plate.centre_x, plate.y - 8, name, BLACK, ramp[3], BOLD)
            if pace:
                headline(plate.centre_x, plate.y + 34, format_time(pace[-1]), ramp, 2)
            elif self.is_best:
                words = "I ran every step with you. Now catch me."
                BODY.paragraph(plate.x + 7, plate.y + 13, words, plate.width - 14)

    def _draw_board(self) -> None:
        widgets.panel(BOARD)
        mine, its = splits(self.pace), splits(self.trial.ghost)
        BOLD.centre(BOARD.centre_x, BOARD.y + 5, "Splits")
        columns = (BOARD.x + 42, BOARD.x + 105, BOARD.right - 12)
        for x, label in zip(columns, ("Cards", "Time", "Gap" if its else "Took"), strict=True):
            BODY.right(x, BOARD.y + 24, label, FAINT)
        for row, tick in enumerate(mine):
            y = BOARD.y + 40 + row * ROW_HEIGHT
            if row % 2 == 0:
                pyxel.rect(BOARD.x + 4, y - 1, BOARD.width - 8, ROW_HEIGHT, NAVY[2])
            BODY.right(columns[0], y + 1, str((row + 1) * SPLIT_CARDS))
            BOLD.right(columns[1], y, format_time(tick), GOLD[3])
            if row < len(its):
                lost = tick - its[row]
                BOLD.right(columns[2], y, format_gap(lost), BAD if lost > 0 else GOOD)
            else:
                BODY.right(columns[2], y + 1, seconds(tick - [0, *mine][row]))
        self.menu.draw()
