"""A guided first game: the real table and referee, with fixed hands and a few words of advice."""

import tomllib
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from deckhand.console.pad import Button
from deckhand.gfx.palette import INK
from deckhand.manifest import RESOURCES
from deckhand.president.bots import Advice
from deckhand.president.game_feed import GameFeed
from deckhand.president.match import Match, MatchKind
from deckhand.president.moves import Move, pick
from deckhand.president.people import LEVELS, company
from deckhand.president.questions import Answer, Question
from deckhand.president.record import GameRecord
from deckhand.president.referee import Look
from deckhand.president.rules import Rules
from deckhand.president.sitting import Sitting
from deckhand.president.table_view import TableEvent, TableView
from deckhand.scenes.context import Context
from deckhand.scenes.president import guide_box
from deckhand.scenes.president.animator import Act
from deckhand.scenes.president.billing import billing_for
from deckhand.scenes.president.director import THINKING_TICKS, Director
from deckhand.scenes.president.requests import Desk, GoOn
from deckhand.scenes.president.table import TableScene
from deckhand.scenes.president.turn import Turn
from deckhand.slices import Steps
from deckhand.ui.hints import Hint

TEACHER = 1
NAMED_BUTTONS = (Button.CROSS, Button.CIRCLE, Button.TRIANGLE)
HEADING = "A guided game"
GUIDED = ("classic", "party", "daifugo")
Step = dict[str, Any]


def read_lesson(preset: str) -> dict[str, Any]:
    path = RESOURCES / "president" / "guides" / f"{preset}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


class ScriptedSeat:
    """Makes the lesson's next reply whenever it is its turn."""

    patient = True

    def __init__(self, replies: deque[str]) -> None:
        self._replies = replies
        self._in_turn = False

    def notify(self, events: Sequence[TableEvent], question: Question | None, look: Look) -> None:
        self._in_turn = question is Question.MOVE

    def poll(self) -> Answer | None:
        return Move.parse(self._replies.popleft()) if self._in_turn and self._replies else None

    def refused(self, reason: str) -> None:
        raise RuntimeError(f"the lesson has a reply that is not legal: {reason}")


class GuidedTurn(Turn):
    """Accepts one move only, which is also its hint."""

    def __init__(self, desk: Desk, view: TableView, wanted: Move) -> None:
        super().__init__(desk, view)
        assert view.game
        self._wanted = wanted
        self._cards = pick(wanted.cards, view.game.hand) or []
        self._words = (self._play_of(self._cards) or wanted).in_words()
        self.prompt = ""

    @property
    def quick(self) -> bool:
        """The teacher's words are about the usual buttons."""
        return False

    def update(self) -> None:
        super().update()
        self.stage.prompt = ""  # the teacher stands where it would be
        self.stage.hand.mark_playable(self._cards)

    def objection(self, move: Move) -> str | None:
        if refusal := super().objection(move):
            return refusal
        asking = "pass" if self._wanted.is_pass else f"play {self._words}"
        return None if self._wanted.names(move) else f"That is legal, but for now: {asking}"

    def advice(self) -> Steps[Advice]:
        yield
        return Advice(Move(self._cards), "Play these" if self._cards else "Save your cards")


class Coach(Director):
    """A step with a move is said on the player's turn; one without, as soon as it is next."""

    def __init__(self, ctx: Context, sitting: GameFeed, desk: Desk, steps: list[Step]) -> None:
        super().__init__(ctx, sitting, desk.stage, desk)
        self._steps = steps
        self.step: Step = {}  # the one being said
        self.number = 0

    def wait_for_news(self) -> Act:
        if self.sitting.public.turn is not None:
            yield from self.begin_play()
            yield from self._explain()
        if self.number < len(self._steps):
            yield from super().wait_for_news()

    @property
    def finished(self) -> bool:
        return self.number == len(self._steps) and not self.has_news

    def _explain(self) -> Act:
        while self.number < len(self._steps) and "move" not in self._steps[self.number]:
            self.step, self.number = self._steps[self.number], self.number + 1
            yield from self.ask(GoOn(self.desk, ""))
            self.step = {}

    def take_turn(self, view: TableView) -> Steps[Turn]:
        self.step, self.number = self._steps[self.number], self.number + 1
        turn = GuidedTurn(self.desk, view, Move.parse(self.step["move"]))
        yield from self.ask(turn)
        self.step = {}
        return turn

    def passes_unasked(self, view: TableView) -> bool:
        return False

    def pause_for(self, seat: int) -> float:
        return 2 * THINKING_TICKS


class Guide(TableScene):
    name = "guide"

    def __init__(self, ctx: Context, preset: str, then: Callable[[], None]) -> None:
        lesson = read_lesson(preset)
        self._steps: list[Step] = lesson["step"]
        rules, players = Rules.preset(preset), list(range(4))
        people = company(ctx.prefs.name, rules.players)
        record = GameRecord(rules, LEVELS[0], 0, people, players, [], lesson["hands"], 0, [])
        replies = deque(reply for step in self._steps for reply in step.get("replies", ()))
        match = Match.of_one_game(record, MatchKind.LESSON)
        sitting = Sitting(match, opponent=lambda: ScriptedSeat(replies))
        super().__init__(
            ctx, sitting, billing_for(preset)._replace(heading=HEADING), lambda _: then()
        )
        self.director.animator.explains = False  # the teacher does
        self._then = then
        self._said, self._said_at = "", 0

    def make_director(self, desk: Desk) -> Director:
        self._coach = Coach(self.ctx, self.sitting, desk, self._steps)
        return self._coach

    def update(self) -> None:
        if self.ctx.pad.pressed(Button.SELECT):
            self.ctx.audio.play("back")
            self._then()
        else:
            super().update()
            self.stage.heading = f"{HEADING}  {max(1, self._coach.number)}/{len(self._steps)}"
            if self._words != self._said:
                self._said, self._said_at = self._words, self.age

    @property
    def _words(self) -> str:
        say = self._coach.step.get("say", "")
        buttons = {each.name.lower(): self.ctx.input.name_button(each) for each in NAMED_BUTTONS}
        return self.stage.remark or self.ctx.words.fill(say, **buttons)

    def draw(self) -> None:
        self.stage.draw()
        if self._coach.step.get("ranks"):
            guide_box.draw_ranks()
        if self._said:
            colour = self.stage.remark_colour if self.stage.remark else INK
            teacher = self.stage.panels[TEACHER].plate
            guide_box.draw_words(teacher, self._said, self.age - self._said_at, colour)

    def hints(self) -> list[Hint]:
        asked = self.director.request.hints()[:4] if self.director.request else []
        return [*asked, Hint(Button.SELECT, "Skip the lesson")]

    def state(self) -> dict[str, object]:
        return super().state() | {"dialogue": self._words}
