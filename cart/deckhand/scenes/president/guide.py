"""The guided first game: the real table and engine, with fixed hands and a few words of advice."""

import tomllib
from collections.abc import Callable
from typing import Any

from deckhand.console.pad import Button
from deckhand.gfx.palette import INK
from deckhand.manifest import RESOURCES
from deckhand.president.bots import Advice
from deckhand.president.match import Match
from deckhand.president.moves import Move, pick
from deckhand.president.people import LEVELS, company
from deckhand.president.record import GameRecord
from deckhand.president.rules import Rules
from deckhand.scenes.context import Context
from deckhand.scenes.president import guide_box, layout
from deckhand.scenes.president.animator import Act
from deckhand.scenes.president.director import THINKING_TICKS, Director
from deckhand.scenes.president.requests import GoOn, Turn
from deckhand.scenes.president.table import TableScene
from deckhand.slices import Steps
from deckhand.ui.hints import Hint

TEACHER = 1


class GuidedTurn(Turn):
    """Accepts one move only, which is also its hint."""

    def __init__(self, table: TableScene, wanted: Move) -> None:
        super().__init__(table, 0)
        self._wanted = wanted
        self.prompt = ""

    def update(self) -> None:
        super().update()
        self.stage.prompt = ""  # the teacher stands where it would be
        self.stage.hand.mark_playable(self._wanted.ranks)

    def objection(self, move: Move) -> str | None:
        if refusal := super().objection(move):
            return refusal
        asking = "pass" if self._wanted.is_pass else f"play {self._wanted.in_words()}"
        return None if move == self._wanted else f"That is legal, but for now: {asking}"

    def advice(self) -> Steps[Advice]:
        yield
        cards = pick(self._wanted.cards, self.stage.hand.cards) or []
        return Advice(Move(cards), "Save the trump" if self._wanted.is_pass else "Play these")


class Coach(Director):
    def __init__(self, table: TableScene, steps: list[dict[str, Any]]) -> None:
        super().__init__(table)
        self._steps = steps
        self.step: dict[str, Any] = {}  # the one being said
        self.number = 1

    def story(self) -> Act:
        self.animator.viewer = 0
        yield from self.animator.deal()
        self.animator.set_up(self.match.game)
        for number, step in enumerate(self._steps, start=1):
            self.number, self.step = number, step
            if "move" in step:
                self.stage.point_at(0)
                turn = GuidedTurn(self.table, Move.parse(step["move"]))
                yield from self.ask(turn)
                self.step = {}
                yield from self._act_out(turn.move or step["move"])
            else:
                yield from self.ask(GoOn(self.table, ""))
            for reply in step.get("replies", ()):
                self.stage.point_at(self.match.game.turn)
                yield from self.animator.wait(2 * THINKING_TICKS)
                yield from self._act_out(reply)

    def _act_out(self, move: Move | str) -> Act:
        yield from self.animator.perform(self.match.play(move), self.match.game)


class Guide(TableScene):
    name = "guide"
    menu_corner = (layout.CORNER.right, guide_box.BOX.y - 4)

    def __init__(self, ctx: Context, then: Callable[[], None]) -> None:
        lesson = tomllib.loads((RESOURCES / "president/guide.toml").read_text(encoding="utf-8-sig"))
        self._steps = lesson["step"]
        rules = Rules.classic()
        people = company(ctx.prefs.name, rules.players)
        record = GameRecord(rules.key, LEVELS[0], 0, people, 0, [], lesson["hands"], 0, [])
        super().__init__(ctx, Match.of_one_game(record), lambda _: then())
        self._then = then
        self._said, self._said_at = "", 0

    def heading(self) -> str:
        return "A guided game"

    def make_director(self) -> Director:
        self._coach = Coach(self, self._steps)
        return self._coach

    def update(self) -> None:
        if self.ctx.pad.pressed(Button.SELECT):
            self.ctx.audio.play("back")
            self._then()
        else:
            super().update()
            self.stage.heading = f"{self.heading()}  {self._coach.number}/{len(self._steps)}"
            if self._words != self._said:
                self._said, self._said_at = self._words, self.age

    @property
    def _words(self) -> str:
        return self.stage.remark or self.ctx.input.name_buttons(self._coach.step.get("say", ""))

    def draw(self) -> None:
        self.stage.draw()
        if self._coach.step.get("ranks"):
            guide_box.draw_ranks()
        if self._said:
            colour = self.stage.remark_colour if self.stage.remark else INK
            teacher = self.record.people[TEACHER]
            guide_box.draw_words(self.ctx, teacher, self._said, self.age - self._said_at, colour)

    def hints(self) -> list[Hint]:
        asked = self.director.request.hints()[:4] if self.director.request else []
        return [*asked, Hint(Button.SELECT, "Skip the lesson")]

    def state(self) -> dict[str, object]:
        return super().state() | {"dialogue": self._words}
