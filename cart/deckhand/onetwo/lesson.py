"""The captain's lesson: steps from lesson.toml, acted out on a real engine."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from deckhand.cards import parse_card
from deckhand.onetwo.actions import Action, Play, Refill
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.crew import read_data
from deckhand.onetwo.duel import Duel
from deckhand.onetwo.events import Event, Turned
from deckhand.onetwo.rules import SEATS, STUMBLE_TICKS

PUPIL, TEACHER = SEATS
SEAT_OF = {"you": PUPIL, "host": TEACHER}
PILE_OF = {"left": 0, "right": 1}
TICKS_A_STEP = 9
TICKS_A_MOVE = STUMBLE_TICKS + 4


class Step(NamedTuple):
    topic: str
    say: str
    table: dict[str, Any] | None = None
    deal: str = ""
    point: str = ""
    act: tuple[str, ...] = ()
    task: str = ""


class Lesson:
    """The engine runs only while a step is acted or tried, so the table waits for the reader."""

    duel: Duel
    _performance: Iterator[list[Event]]

    def __init__(self) -> None:
        self.steps = [Step(**entry) for entry in read_data("lesson")["step"]]
        self.controllers = [Controller(left_pile=seat) for seat in SEATS]
        self._open(0)

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def is_last(self) -> bool:
        return self.index == len(self.steps) - 1

    def advance(self) -> None:
        self._open(self.index + 1)

    def perform(self) -> list[Event]:
        """One tick of this step's demonstration."""
        events = next(self._performance, None)
        self.done = events is None
        return events or []

    def allows(self, action: Action) -> bool:
        """Any mistake may be made, but no move that would spoil the steps to come."""
        if action not in self.duel.legal_actions(PUPIL):
            return True
        if isinstance(action, Refill):
            return self.step.task in ("refill", *PILE_OF)
        return action.pile == PILE_OF.get(self.step.task)

    def attempt(self, action: Action | None) -> list[Event]:
        """One tick of the pupil's own try, with an action that the lesson allows."""
        top_before = self.duel.tops
        events = self.duel.tick(action, None)
        hand, cursor = self.duel.hands[PUPIL], self.controllers[PUPIL].cursor
        match self.step.task:
            case "choose":
                self.done = cursor != self._cursor_at_start and hand[cursor] is None
            case "refill":
                self.done = all(hand)
            case "left" | "right":
                self.done = self.duel.tops != top_before
        return events

    def _open(self, index: int) -> None:
        self.index = index
        if self.step.table:
            self.duel = Duel.from_position(**self.step.table)
        self.done = not (self.step.act or self.step.task)
        self._cursor_at_start = self.controllers[PUPIL].cursor
        self._performance = self._act_out(self.step.act)

    def _act_out(self, moves: tuple[str, ...]) -> Iterator[list[Event]]:
        while self.duel.stumble_left(PUPIL):
            yield self.duel.tick(None, None)
        for move in moves:
            match move.split():
                case ["call"]:
                    yield from self._finish_call()
                case [who, "refill"]:
                    seat = SEAT_OF[who]
                    while None in (hand := self.duel.hands[seat]):
                        yield from self._move(seat, Refill(hand.index(None)))
                case [who, name, side]:
                    seat, rank = SEAT_OF[who], parse_card(name).rank
                    ranks = [card and card.rank for card in self.duel.hands[seat]]
                    yield from self._move(seat, Play(ranks.index(rank), PILE_OF[side]))
                case _:
                    raise ValueError(f"lesson.toml: {move!r} is not a move")

    def _move(self, seat: int, action: Action) -> Iterator[list[Event]]:
        controller = self.controllers[seat]
        while controller.cursor != action.slot:
            controller.cursor += 1 if action.slot > controller.cursor else -1
            yield from self._wait(TICKS_A_STEP)
        yield self.duel.tick(action, None) if seat == PUPIL else self.duel.tick(None, action)
        yield from self._wait(TICKS_A_STEP if isinstance(action, Refill) else TICKS_A_MOVE)

    def _wait(self, ticks: int) -> Iterator[list[Event]]:
        for _ in range(ticks):
            # A call keeps until the step that explains it.
            yield [] if self.duel.call_left else self.duel.tick(None, None)

    def _finish_call(self) -> Iterator[list[Event]]:
        events: list[Event] = []
        while not any(isinstance(event, Turned) for event in events):
            events = self.duel.tick(None, None)
            yield events
