"""The guided first game: the real table and engine, with fixed hands and a few words of advice."""

import tomllib
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, INK, NAVY
from deckhand.gfx.text import BODY
from deckhand.manifest import RESOURCES
from deckhand.president.bots import Advice
from deckhand.president.match import Match
from deckhand.president.moves import Move, pick
from deckhand.president.people import LEVELS, company
from deckhand.president.record import GameRecord
from deckhand.president.rules import Rules
from deckhand.scenes.president.acting import Act
from deckhand.scenes.president.director import THINKING_TICKS, Director
from deckhand.scenes.president.requests import GoOn, Turn
from deckhand.scenes.president.table import Table
from deckhand.slices import Steps
from deckhand.ui import widgets
from deckhand.ui.hints import Hint

if TYPE_CHECKING:
    from deckhand.app import App

ADVICE = Rect(136, 139, 340, 46)
SYMBOLS = {Button.CROSS: "✕", Button.CIRCLE: "○", Button.TRIANGLE: "△"}


class GuidedTurn(Turn):
    """Accepts one move only, which is also its hint."""

    def __init__(self, table: Table, wanted: Move) -> None:
        super().__init__(table, 0)
        self._wanted = wanted
        self.prompt = ""

    def objection(self, move: Move) -> str | None:
        if refusal := super().objection(move):
            return refusal
        return None if move == self._wanted else f"That is legal, but for now: {self._asking}"

    def advice(self) -> Steps[Advice]:
        yield
        cards = pick(self._wanted.cards, self.stage.hand.cards) or []
        return Advice(Move(cards), self._asking.capitalize())

    @property
    def _asking(self) -> str:
        return "pass" if self._wanted.is_pass else f"play {self._wanted.in_words()}"


class Coach(Director):
    def __init__(self, table: Table, steps: list[dict[str, Any]]) -> None:
        super().__init__(table)
        self._steps = steps
        self.words = ""

    def story(self) -> Act:
        self.actor.viewer = 0
        self.stage.seat_around(range(self.match.rules.players), 0)
        yield from self.actor.deal()
        self.actor.set_up(self.match.game)
        for step in self._steps:
            self.words = step["say"]
            if "move" in step:
                self.stage.point_at(0)
                turn = GuidedTurn(self.table, Move.parse(step["move"]))
                yield from self.ask(turn)
                self.words = ""
                yield from self._act_out(turn.move or step["move"])
            else:
                yield from self.ask(GoOn(self.table, ""))
            for reply in step.get("replies", ()):
                self.stage.point_at(self.match.game.turn)
                yield from self.actor.wait(2 * THINKING_TICKS)
                yield from self._act_out(reply)

    def _act_out(self, move: Move | str) -> Act:
        yield from self.actor.perform(self.match.play(move), self.match.game)


class Guide(Table):
    name = "guide"

    def __init__(self, app: "App", then: Callable[[], None]) -> None:
        lesson = tomllib.loads((RESOURCES / "president/guide.toml").read_text(encoding="utf-8-sig"))
        self._steps = lesson["step"]
        rules = Rules.classic()
        people = company(app.prefs.name, rules.players)
        record = GameRecord(rules.key, LEVELS[0], 0, people, 0, [], lesson["hands"], 0, [])
        super().__init__(app, Match.of_one_game(record), lambda _: then())
        self._then = then

    def heading(self) -> str:
        return "A guided game"

    def make_director(self) -> Director:
        self._coach = Coach(self, self._steps)
        return self._coach

    def update(self) -> None:
        if self.app.pad.pressed(Button.SELECT):
            self.app.audio.play("back")
            self._then()
        else:
            super().update()

    @property
    def _advice(self) -> str:
        def named(button: Button) -> str:
            key = self.app.on_keyboard and self.app.profile.bindings.key_label(button)
            return f"{SYMBOLS[button]} (the {key} key)" if key else SYMBOLS[button]

        return self._coach.words.format(**{b.name.lower(): named(b) for b in SYMBOLS})

    def draw(self) -> None:
        super().draw()
        if advice := self._advice:
            remark = self.stage.remark
            widgets.panel(ADVICE, NAVY[1], BAD if remark else ACCENT)
            lines = BODY.wrap(f"{remark}. {advice}" if remark else advice, ADVICE.width - 16)[:3]
            top = ADVICE.centre_y - len(lines) * BODY.height // 2
            for row, line in enumerate(lines):
                BODY.draw(ADVICE.x + 8, top + row * BODY.height, line, INK)
            if remark:
                BODY.draw(ADVICE.x + 8, top, f"{remark}.", BAD)

    def hints(self) -> list[Hint]:
        asked = self.director.request.hints()[:4] if self.director.request else []
        return [*asked, Hint(Button.SELECT, "Skip the lesson")]

    def state(self) -> dict[str, object]:
        return super().state() | {"dialogue": self._advice}
