"""The captain's lesson: the table on the left, the captain on the right."""

from collections.abc import Callable

import pyxel

from deckhand.cards import format_cards
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, GOOD, INK, WHITE
from deckhand.gfx.text import BOLD
from deckhand.onetwo import Play
from deckhand.onetwo.controller import PLAY_LEFT, PLAY_RIGHT
from deckhand.onetwo.crew import parse_line
from deckhand.onetwo.events import Ended, Event
from deckhand.onetwo.lesson import PUPIL, TEACHER, Lesson
from deckhand.onetwo.position import format_hand
from deckhand.onetwo.rules import SEATS
from deckhand.onetwo.tally import Tally
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import confirm
from deckhand.scenes.onetwo import controls, portraits, tabletop
from deckhand.scenes.onetwo.layout import SEAT_RAMPS, Layout
from deckhand.scenes.onetwo.race_panel import race_panel
from deckhand.scenes.onetwo.race_view import RaceView
from deckhand.scenes.onetwo.racers import HumanRacer
from deckhand.scenes.onetwo.shouts import Shouts
from deckhand.scenes.onetwo.textbox import TextBox, wants_next
from deckhand.scenes.scene import GO_ON, Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.touch_panel import RacePanel, pad_button

LAYOUT = Layout(centre_x=149, stagger=28)
BOX = Rect(298, 138, 176, 112)
CHOOSE = Hint(Button.LEFT | Button.RIGHT, "Choose a slot")
TASK_HINTS = {
    "choose": [CHOOSE],
    "refill": [CHOOSE, Hint(PLAY_LEFT | PLAY_RIGHT, "Refill it")],
    "right": [CHOOSE, Hint(PLAY_RIGHT, "Play on the right")],
    "left": [CHOOSE, Hint(PLAY_LEFT, "Play on the left")],
    "quit": [Hint(Button.SELECT, "Quit")],
}
PANEL_TASKS = {
    "choose": "Tap another gap",
    "refill": "Tap each gap to fill it",
    "right": "Tap the card, then the right pile",
    "left": "Flick the card at the left pile",
    "quit": "Tap Quit",
}
PANEL_SKIP = pad_button(Button.TRIANGLE, "Skip")
PANEL_NEXT = pad_button(Button.CROSS, "Next", main=True)
PANEL_QUIT = pad_button(Button.SELECT, "Quit", main=True)
PRAISE_TICKS = 45
HURRIED_SPEED = 4
BRACKET = 10


class LessonScene(Scene):
    name = "onetwo_lesson"

    def __init__(self, ctx: Context, then: Callable[[], object]) -> None:
        super().__init__(ctx)
        self._then = then
        self.lesson = Lesson()
        self._pupil = HumanRacer(PUPIL, LAYOUT, ctx.pad, ctx.input)
        self._pupil.controller = self.lesson.controllers[PUPIL]
        self._show_step()

    def on_reveal(self) -> None:
        self.ctx.audio.music("ship")

    def update(self) -> None:
        self._box.update()
        self._table.update()
        self._shouts.update()
        if self.ctx.pad.pressed(Button.TRIANGLE):
            self._then()
        elif self.lesson.step.task:
            self._let_the_pupil_try()
        else:
            self._demonstrate()

    def draw(self) -> None:
        tabletop.draw(tabletop.CRATE, LAYOUT)
        step = self.lesson.step
        widgets.top_bar("LESSON", f"{self.lesson.index + 1}/{len(self.lesson.steps)}  {step.topic}")
        self._table.draw(lambda: self._shouts.draw_notes(self._shouts.notes(nudging=False)))
        self._shouts.draw()
        if step.task in ("left", "right"):
            controls.draw_pile_buttons(self.ctx, LAYOUT)
        for area in self._pointed_at():
            _draw_brackets(area.inset(-4 - self.age // 20 % 2))
        top = BOX.y - 2 * portraits.SIZE + 6
        face_x = BOX.centre_x - portraits.SIZE
        portraits.draw(self._box.line.speaker, self._box.mood, face_x, top, True, scale=2)
        self._box.draw(BOX.centre_x, waits=self.lesson.done and not step.task)
        if step.task:
            words, fill = ("That's it!", GOOD) if self.lesson.done else ("Your turn", INK)
            widgets.tag(BOX.centre_x, BOX.bottom - 12, words, BLACK, fill, BOLD)

    def hints(self) -> list[Hint]:
        doing = TASK_HINTS.get(self.lesson.step.task, [Hint(GO_ON, "Next")])
        return [*doing, Hint(Button.TRIANGLE, "Skip")]

    def touch_panel(self) -> RacePanel:
        step = self.lesson.step
        if not step.task:
            return race_panel(self._table, PUPIL, (PANEL_SKIP, PANEL_NEXT), step.topic)
        # Skip keeps its place and size, or a tap meant for Next would land on it.
        main = PANEL_QUIT if step.task == "quit" else PANEL_NEXT._replace(enabled=False)
        message = "That's it!" if self.lesson.done else PANEL_TASKS[step.task]
        return race_panel(self._table, PUPIL, (PANEL_SKIP, main), message)

    def state(self) -> dict[str, object]:
        step, duel = self.lesson.step, self.lesson.duel
        return {
            "step": self.lesson.index + 1,
            "topic": step.topic,
            "task": step.task,
            "done": self.lesson.done,
            "hands": [format_hand(hand) for hand in duel.hands],
            "tops": format_cards(duel.tops),
            "cursors": [controller.cursor for controller in self.lesson.controllers],
            "result": duel.result,
            **self._box.state(),
        }

    def _show_step(self) -> None:
        step, ctx = self.lesson.step, self.ctx
        self._box = TextBox(
            ctx, BOX, parse_line(ctx.input.name_buttons(step.say), ctx.profile.ladder.player)
        )
        self._hurried = False
        self._praised = 0
        if step.table:
            self._table = RaceView(ctx, self.lesson.duel, LAYOUT, self.lesson.controllers)
            self._tally = Tally()
            self._shouts = Shouts(ctx, self.lesson.duel, LAYOUT, self._tally.seats, size=2)
        if step.deal == "hands" or (step.table and not step.deal):
            self._table.deal_hands()
        if step.deal == "piles" or (step.table and not step.deal):
            self._table.deal_piles()
        ctx.audio.play("deal" if step.deal or step.table else "page")

    def _advance(self) -> None:
        if self.lesson.is_last:
            self._then()
        else:
            self.lesson.advance()
            self._show_step()

    def _demonstrate(self) -> None:
        """Words first and cards afterwards, so that the eye has one thing to follow."""
        pressed = wants_next(self.ctx)
        if not self._box.finished:
            if pressed:
                self._box.hurry()
        elif not self.lesson.done:
            self._hurried |= pressed
            for _ in range(HURRIED_SPEED if self._hurried else 1):
                self._follow(self.lesson.perform())
        elif pressed:
            self._advance()

    def _let_the_pupil_try(self) -> None:
        if self.ctx.pad.pressed(Button.CROSS):
            self._box.hurry()
        if self.lesson.done:
            self._praised += 1
            if self._praised == PRAISE_TICKS:
                self._advance()
        elif self.lesson.step.task == "quit":
            if self.ctx.pad.pressed(Button.SELECT):
                text = "In a real race, Yes is a loss. Here, either answer will do."
                confirm(self.ctx, "Really quit?", text, self._advance, self._advance)
        else:
            action = self._pupil.act(self.lesson.duel.view(PUPIL))
            if action and not self.lesson.allows(action):
                if isinstance(action, Play):
                    self.ctx.audio.play("refuse")
                    self.ctx.effects.toast("That fits, but save it for a moment")
                action = None
            self._follow(self.lesson.attempt(action))

    def _follow(self, events: list[Event]) -> None:
        self._tally.tick(events)
        self._table.follow(events)
        self._shouts.follow(events)
        if Ended(1) in events:
            self._shouts.shout(TEACHER, "Out!", 120, SEAT_RAMPS[TEACHER])
            self.ctx.audio.play("lose")

    def _pointed_at(self) -> list[Rect]:
        duel = self.lesson.duel
        match self.lesson.step.point:
            case "stocks":
                return [LAYOUT.stock(seat) for seat in SEATS]
            case "stock":
                return [LAYOUT.stock(PUPIL)]
            case "own pile":
                return [LAYOUT.pile(PUPIL)]
            case "hand":
                return [LAYOUT.hand(PUPIL)]
            case "leftmost" if not self.lesson.done:
                return [LAYOUT.slot(seat, duel.slot_for_call(seat) or 0) for seat in SEATS]
        return []


def _draw_brackets(area: Rect) -> None:
    for x, inward_x in ((area.x, area.x), (area.right - 2, area.right - BRACKET)):
        for y, inward_y in ((area.y, area.y), (area.bottom - 2, area.bottom - BRACKET)):
            pyxel.rect(inward_x, y, BRACKET, 2, WHITE)
            pyxel.rect(x, inward_y, 2, BRACKET, WHITE)
