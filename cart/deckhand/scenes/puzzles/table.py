"""One puzzle at the table. The solver defends, and plays a wrong move out until it fails."""

from collections.abc import Callable
from functools import partial

from deckhand.console.pad import Button
from deckhand.gfx.palette import GOLD
from deckhand.president.bots import Advice
from deckhand.president.combos import Combo, as_move
from deckhand.president.moves import Move
from deckhand.president.state import State
from deckhand.puzzles.explain import cards_of, name
from deckhand.puzzles.lines import Ply, Solution, ply, solve
from deckhand.puzzles.puzzle import YOU
from deckhand.puzzles.solver import outcome
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog
from deckhand.scenes.president import layout
from deckhand.scenes.president.gestures import clicked_to_act
from deckhand.scenes.president.requests import Desk
from deckhand.scenes.president.turn import Turn
from deckhand.scenes.puzzles.animator import PLAY_TICKS, act, wait
from deckhand.scenes.puzzles.library import GRADES, Bottle
from deckhand.scenes.puzzles.open_stage import RULES, OpenStage
from deckhand.scenes.puzzles.turn import PuzzleTurn, view_of
from deckhand.scenes.rules.presets import look_of
from deckhand.scenes.rules.sheet import RulesSheet
from deckhand.scenes.scene import GO_ON, Scene
from deckhand.slices import Steps, Thinking
from deckhand.ui.hints import Hint
from deckhand.ui.touch_panel import HandPanel, pad_button

SOLVING, FAILING, FAILED, SHOWING, OVER = "solving", "failing", "failed", "showing", "over"
WIN_TICKS = 80


class PuzzleScene(Scene):
    name = "puzzle"

    def __init__(
        self,
        ctx: Context,
        bottle: Bottle,
        on_end: Callable[["PuzzleScene"], None],
        on_leave: Callable[[], None],
    ) -> None:
        super().__init__(ctx)
        puzzle = bottle.opened()
        assert puzzle
        self.bottle, self.puzzle, self._on_end, self._on_leave = bottle, puzzle, on_end, on_leave
        self._proof = Thinking(solve(puzzle))
        self._nudged = self._square = self.gave_up = False
        self._begin(SOLVING)

    @property
    def solution(self) -> Solution:
        """It is worked out while you look at the cards, and finished here if you are quicker."""
        found = self._proof.think(last_tick=True)
        assert found
        return found

    @property
    def asking(self) -> object:
        return self.turn, self.phase

    def _begin(self, phase: str) -> None:
        bottle, puzzle = self.bottle, self.puzzle
        shelf = (*GRADES, "Your own")[bottle.grade]
        heading = f"{shelf} {bottle.number} · {look_of(puzzle.rules.name).label}"
        self.stage = OpenStage(self.ctx, view_of(puzzle.start()), puzzle, heading)
        if puzzle.table:
            top = as_move(puzzle.rules, puzzle.top).in_words()
            self.stage.caption = f"{name(len(puzzle.hands) - 1)} played {top}"
        self.phase, self._start = phase, self.stage.position
        self.turn: Turn | None = None
        self._story = self._play()
        self.ctx.audio.play("deal")

    # The game

    def _play(self) -> Steps[None]:
        stage = self.stage
        if self.phase == SHOWING:
            stage.prompt = "Here is the answer"
            yield from wait(stage, PLAY_TICKS)
        while (won := outcome(state := stage.position)) is None:
            stage.in_turn, stage.notes[state.turn] = state.turn, ""
            if state.turn != YOU or self.phase != SOLVING:
                play = self.solution.solver.best(state)
            elif len(plays := state.legal_combos(YOU)) == 1 and not plays[0].size:
                play = plays[0]
            else:
                play = yield from self._ask(state)
            move = ply(state, play)
            if self.phase == SOLVING and not self.solution.solver.wins(state, play):
                self.phase, stage.goal = FAILING, "Out of reach now"
                stage.prompt = "That loses. Watch why…"
                self._note_help()
            elif self.phase == SOLVING and state.turn == YOU:
                stage.goal = "On course"
            if self.phase == SOLVING and outcome(move.after):
                self.ctx.profile.puzzles.note_solved(self.bottle.key)
                self.ctx.save()
            yield from act(stage, move)
        yield from self._finish(won, move)

    def _ask(self, state: State) -> Steps[Combo]:
        stage = self.stage
        self.turn = PuzzleTurn(Desk(self.ctx, stage, self), state, self._advice, self._note_help)
        stage.hand.active = True
        while not isinstance(answer := self.turn.answer, Move):
            yield
        self.turn, stage.hand.active, stage.offer = None, False, False
        stage.prompt = stage.remark = ""
        stage.hand.mark_playable(None)
        stage.hand.nudge(())
        game = view_of(state).game
        assert game
        # The table asks only what a joker is to do. Of meanings that do the same, one may win.
        meant = game.judge.readings(answer)[0]
        alike = (
            each
            for each in game.judge.readings(Move(answer.cards))
            if (each.run_to > 0, game.judge.effects(each))
            == (meant.run_to > 0, game.judge.effects(meant))
        )
        return next((each for each in alike if self.solution.solver.wins(state, each)), meant)

    def _finish(self, won: bool, last: Ply) -> Steps[None]:
        stage, ctx = self.stage, self.ctx
        stage.in_turn, stage.goal = None, "Done" if won else stage.goal
        stage.moods = [
            "happy" if (seat == YOU) == won else "sad" for seat in range(len(stage.moods))
        ]
        if not won:
            self.phase = FAILED
            stage.notes[last.seat] = "Foul" if last.seat == YOU else "Out!"
            foul = f"To finish on {cards_of(last)} is a foul"
            stage.prompt = (
                f"{foul if last.seat == YOU else f'{name(last.seat)} is out first'}. Try again?"
            )
            stage.offer = True
            ctx.audio.play("lose")
            return
        self.gave_up, self.phase, stage.prompt = self.phase == SHOWING, OVER, ""
        stage.shout("Out first" if self.gave_up else "Solved!", GOLD, ticks=WIN_TICKS - 4)
        ctx.audio.play("out" if self.gave_up else "win")
        ctx.effects.burst(layout.MIDDLE, layout.PILE.centre_y, 0 if self.gave_up else 70)
        for _ in range(WIN_TICKS):
            yield
        self._on_end(self)

    # Help

    def _note_help(self) -> None:
        self.ctx.profile.puzzles.note_help(self.bottle.key)
        self.ctx.save()

    def _advice(self) -> Advice:
        state = self.stage.position
        move = ply(state, self.solution.solver.best(state))
        reason = f"Play {cards_of(move)}" if move.play.size else "Keep your cards for now"
        return Advice(as_move(state.rules, move.play), reason)

    def _nudge(self) -> None:
        """The first hint is the idea, and the second the move."""
        self._nudged = True
        self._note_help()
        self.stage.tell(self.puzzle.hint)
        self.ctx.audio.play("hint")

    def _show_answer(self) -> None:
        self._note_help()
        self._begin(SHOWING)

    def _open_options(self) -> None:
        answers = [
            ("Carry on", None),
            ("Start again", partial(self._begin, SOLVING)),
            ("Show the answer", self._show_answer),
            ("Back to the shelf", self._on_leave),
        ]
        self.ctx.audio.play("open")
        self.ctx.nav.push(Dialog(self.ctx, self.puzzle.title, "", answers))

    # The scene

    def update(self) -> None:
        self._proof.think()
        self._take_input()
        if self.ctx.nav.scene is self:
            next(self._story, None)
            self.stage.update()
            self.ctx.audio.music("revolution" if self.stage.felt.revolution else "ship")

    def _take_input(self) -> None:
        ctx, pad = self.ctx, self.ctx.pad
        if self.phase == OVER:
            return
        # □ lowers cards, and held it opens the rules, so the options wait until it is let go.
        self._square |= pad.pressed(Button.SQUARE) and not self.stage.hand.raised
        if pad.long_pressed(Button.SQUARE) or ctx.pointer.clicked(RULES):
            self._square = False
            ctx.audio.play("open")
            ctx.nav.push(RulesSheet(ctx, self.puzzle.title, self.puzzle.rules))
        elif self._square and not pad.held(Button.SQUARE):
            self._square = False
            self._open_options()
        elif pad.pressed(Button.SELECT):
            ctx.nav.take_snapshot()
        elif self.phase in (FAILING, FAILED):
            if pad.pressed(GO_ON) or clicked_to_act(ctx.pointer):
                self._begin(SOLVING)
            elif pad.pressed(Button.TRIANGLE):
                self._show_answer()
        elif self.turn:
            wants_hint = pad.pressed(Button.TRIANGLE) or "hint" in ctx.input.taps
            at_start = self.stage.position is self._start
            if wants_hint and at_start and self.puzzle.hint and not self._nudged:
                self._nudge()
            else:
                self.turn.update()

    def keep_moving(self) -> bool:
        self.stage.update()
        return False

    def look_on(self) -> None:
        self.stage.update()

    def think_ahead(self) -> bool:
        return self._proof.think_ahead() or next(self.stage.preparing, False)

    def draw(self) -> None:
        self.stage.draw()

    def hints(self) -> list[Hint]:
        options, menu = Hint(Button.SQUARE, "Options"), Hint(Button.START, "Menu")
        if self.turn:
            return [options if h.label == "Log" else h for h in self.turn.hints()] + [menu]
        if self.phase in (FAILING, FAILED):
            return [
                Hint(GO_ON, "Try again"),
                Hint(Button.TRIANGLE, "Show the answer"),
                options,
                menu,
            ]
        return [*[options] * (self.phase != OVER), menu]

    def touch_panel(self) -> HandPanel:
        buttons = [pad_button(Button.SQUARE, "Lower" if self.stage.hand.raised else "Options")]
        if self.turn:
            buttons = [buttons[0] if b.tap == "log" else b for b in self.turn.panel_buttons()]
        elif self.phase in (FAILING, FAILED):
            buttons.append(pad_button(Button.TRIANGLE, "Show the answer"))
            buttons.append(pad_button(Button.CIRCLE, "Try again", main=True))
        words = self.stage.words()
        cards = self.stage.hand.panel_cards()
        return HandPanel(cards, tuple(buttons), words["message"] or words["caption"])

    def state(self) -> dict[str, object]:
        stage = self.stage
        return {
            "title": self.puzzle.title,
            "phase": self.phase,
            "waiting_for": "move" if self.turn else None,
            "hands": [list(map(str, hand)) for hand in stage.position.cards or ()],
            "hand": list(map(str, stage.hand.cards)),
            "raised": list(map(str, stage.hand.raised)),
            "cursor": stage.hand.cursor,
            "table": list(map(str, stage.pile_view.top_cards)),
            **stage.words(),
        }
