"""Steps through a recorded game, both ways, while the master reviews it."""

from functools import partial

from deckhand.cards import format_cards
from deckhand.console.pad import Button
from deckhand.gfx.still import Still
from deckhand.manifest import WIDTH
from deckhand.president.events import Played
from deckhand.president.record import GameRecord
from deckhand.president.review import Remark
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Action, Dialog
from deckhand.scenes.menus.base import leave_game
from deckhand.scenes.replays import caption, centre, chart, timeline, verdicts, words
from deckhand.scenes.replays.reel import Moment, Reel
from deckhand.scenes.replays.reviewing import Reviewing
from deckhand.scenes.replays.seats import FELT, Seats
from deckhand.scenes.scene import Scene
from deckhand.scenes.sharing import CopyButton, Shared
from deckhand.ui import tween, widgets
from deckhand.ui.hints import Hint

FLIGHT_TICKS = 10
AUTOPLAY_TICKS = 40


class ReplayViewer(Scene):
    """The cards about to be played are raised, so a mark stops before its move, not after."""

    name = "replay"
    in_menu = True

    def __init__(self, ctx: Context, record: GameRecord) -> None:
        super().__init__(ctx)
        self.record = record
        self.move_count = 0
        self._reel = Reel(record)
        self._reviewing = Reviewing(record)
        self._still = Still()
        self._seats = Seats(record)
        self._timeline = timeline.Timeline(self._reel.last)
        self._copy = CopyButton(ctx)
        self._code = Shared.deal(record.true_code)
        self._playing = False
        self._moved_at = 0
        self._stepped_forward = False
        self._read_a_mark = False

    @property
    def moment(self) -> Moment:
        return self._reel[self.move_count]

    @property
    def remark(self) -> Remark | None:
        here = (each for each in self._reviewing.remarks if each.move_count == self.move_count)
        return next(here, None)

    @property
    def is_reviewed(self) -> bool:
        return self._reviewing.review is not None

    @property
    def _can_take_up(self) -> bool:
        return self.record.seat not in self.moment.places

    def update(self) -> None:
        pad = self.ctx.pad
        if self._copy.update(self._code, widgets.TOP_BAR):
            return
        if pad.pressed(Button.SQUARE):
            self.ctx.audio.play("back")
            self.ctx.nav.pop()
        elif pad.pressed(Button.CIRCLE):
            self._offer_play()
        elif pad.pressed(Button.CROSS):
            self._toggle_playing()
        elif (wanted := self._wanted()) is not None:
            self._playing = False
            self._go(wanted)
        elif self._playing and self.age - self._moved_at >= AUTOPLAY_TICKS * (1 - 0.8 * pad.tilt):
            self._go(self.move_count + 1)
            self._playing = self.move_count < self._reel.last and not self.remark
        else:
            self._reviewing.think(last_tick=self.ctx.input.caught_up)

    def think_ahead(self) -> bool:
        return self._reviewing.think_ahead()

    @property
    def has_thought_ahead(self) -> bool:
        return self._reviewing.is_early

    def _wanted(self) -> int | None:
        """The moment that the player asks for in this tick, if any."""
        pad, pointer = self.ctx.pad, self.ctx.pointer
        # While the game plays by itself the nub speeds it up, as at the table, and does not step.
        step = pad.step(Button.LEFT, Button.RIGHT) if self._playing else pad.step_x()
        if step := step or pointer.wheel:
            return self.move_count + step
        if direction := pad.step(Button.L, Button.R):
            return self._reel.round_start(self.move_count, direction)
        if pad.pressed(Button.TRIANGLE):
            marks = [remark.move_count for remark in self._reviewing.remarks]
            if marks:
                return next((mark for mark in marks if mark > self.move_count), marks[0])
            self.ctx.audio.play("refuse")
        if (review := self._reviewing.review) and pointer.clicked(chart.AREA):
            return chart.moment_at(review, pointer.x)
        if pointer.clicked(FELT):
            return self.move_count + (-1 if pointer.x < WIDTH // 3 else 1)
        return self._timeline.pointed_at(pointer, self._reviewing.remarks)

    def _go(self, move_count: int) -> None:
        move_count = max(0, min(move_count, self._reel.last))
        if move_count == self.move_count:
            return
        self._stepped_forward = move_count == self.move_count + 1
        self.move_count, self._moved_at = move_count, self.age
        laid = any(isinstance(event, Played) for event in self.moment.events)
        sound = ("play" if laid else "pass") if self._stepped_forward else "cursor"
        self.ctx.audio.play("hint" if self.remark else sound)
        self._read_a_mark |= self.remark is not None

    def on_close(self) -> None:
        career = self.ctx.profile.career
        if self._read_a_mark and "marks_read" not in career.feats:
            career.count("marks_read")
            self.ctx.save()

    def _toggle_playing(self) -> None:
        self.ctx.audio.play("toggle")
        self._playing = not self._playing
        if self._playing:
            self._go(0 if self.move_count == self._reel.last else self.move_count + 1)
            self._playing = self.move_count < self._reel.last

    def _offer_play(self) -> None:
        ctx, self._playing = self.ctx, False
        take_up = partial(leave_game, ctx, partial(ctx.nav.take_up, self.record, self.move_count))
        again = partial(leave_game, ctx, partial(ctx.nav.play_again, self.record))
        deal, stay = ("Play this deal from the start", again), ("Keep watching", None)
        answers: list[tuple[str, Action]] = [deal, stay]
        title = "Play this deal?"
        if self._can_take_up:  # released scripts count on the places of the first two
            title, answers = "Take up play from here?", [("Play on", take_up), stay, deal]
        text = "The game is unranked: it earns no score, and your match waits for you."
        ctx.audio.play("open")
        ctx.nav.push(Dialog(ctx, title, text, answers))

    def draw(self) -> None:
        skin, reviewing = self.ctx.skin, self._reviewing
        along = tween.progress(self.age - self._moved_at + 1, FLIGHT_TICKS)
        flying = self._stepped_forward and along < 1
        shows = (self.move_count, skin, reviewing.review is None, flying)
        self._still.draw(shows, partial(self._draw_table, with_pile=not flying))
        if not reviewing.review:
            chart.draw_progress(reviewing.moves_seen, self._reel.last)
        if flying:
            origins = self._seats.origins(self._reel[self.move_count - 1])
            centre.draw_pile(skin, self.moment, origins, tween.ease_out(along))

    def _draw_table(self, with_pile: bool) -> None:
        skin, moment, review = self.ctx.skin, self.moment, self._reviewing.review
        skin.draw_table()
        deal = f"Deal {self._code.text}" if self._code else "No deal code"
        widgets.top_bar("Replay", f"Move {self.move_count} of {self._reel.last}   {deal}")
        self._seats.draw(skin, moment)
        caption.draw(skin, self.record, moment, review, self.remark)
        chart.draw(review, self.record.rules.players, self.move_count)
        self._timeline.draw(self.move_count, self._reviewing.remarks)
        if with_pile:
            centre.draw_pile(skin, moment)

    def hints(self) -> list[Hint]:
        hints = [
            Hint(Button.LEFT | Button.RIGHT, "Step"),
            Hint(Button.L | Button.R, "Round"),
            Hint(Button.CROSS, "Pause" if self._playing else "Watch"),
            Hint(Button.SQUARE, "Back"),
            Hint(Button.CIRCLE, "Play"),
        ]
        if self._reviewing.remarks:
            hints.append(Hint(Button.TRIANGLE, "Next mark"))
        return hints + self._copy.hints(self._code, "Copy")

    def state(self) -> dict[str, object]:
        remark, review = self.remark, self._reviewing.review
        return {
            "move": self.move_count,
            "moves": self._reel.last,
            "hands": [format_cards(hand) for hand in self.moment.hands],
            "next": words.next_move(self.record, self.moment),
            "playing": self._playing,
            "reviewed": self.is_reviewed,
            "marks": [each.move_count for each in self._reviewing.remarks],
            "better": str(remark.better) if remark else None,
            "grades": [each.grade.sign for each in self._reviewing.remarks],
            "why": remark.fault if remark else None,
            "accuracy": review.accuracy if review else None,
            "verdict": verdicts.summary(review) if review else None,
        }
