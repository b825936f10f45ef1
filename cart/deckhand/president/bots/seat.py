"""A computer player at the referee's table."""

from collections.abc import Sequence
from typing import NamedTuple

from deckhand.president.bots import make_bot, manners, tipsy
from deckhand.president.bots.gifts import weigh_gift
from deckhand.president.bots.levels import circle_move
from deckhand.president.bots.styles import styled
from deckhand.president.cast import character_of
from deckhand.president.questions import Answer, Decline, Gift, Order, Question
from deckhand.president.referee import Look
from deckhand.president.table_view import TableEvent, TableView
from deckhand.president.view import View
from deckhand.slices import Steps, Thinking


class BotSeat:
    """Call `think` every tick, so that it can work while the last move is still being shown."""

    patient = True

    def __init__(self, level: str, seed: int) -> None:
        self._level = level
        self._seed = seed
        self.has_choice = False  # in the move that it is asked for
        self._moment: int | None = None
        self._ready: Answer | None = None
        self._delay = 0  # polls that pass before `_ready` is given
        self._thought: Thinking[Answer] | None = None

    def notify(self, events: Sequence[TableEvent], question: Question | None, look: Look) -> None:
        view = look() if question else None
        if view and view.moment == self._moment and question is not Question.ORDER:
            return  # an order changes nothing that it has decided
        self._moment = view.moment if view and not view.dealing else None
        self._ready, self._delay, self._thought = None, 0, None
        if view:
            self._consider(view)

    @property
    def is_thinking(self) -> bool:
        return self._thought is not None and self._thought.result is None

    def think(self) -> None:
        if self._thought:
            self._thought.think()

    def think_ahead(self) -> bool:
        return self._thought is not None and self._thought.think_ahead()

    def poll(self) -> Answer | None:
        self._delay -= 1
        if self._ready is None:
            return self._thought.result if self._thought else None
        if self._delay > 0:
            return None
        answer, self._ready = self._ready, None
        return answer

    def refused(self, reason: str) -> None:
        raise RuntimeError(f"the {self._level} bot's answer was refused: {reason}")

    def _consider(self, view: TableView) -> None:
        if view.question is Question.GIFT:
            self._thought = Thinking(gift_for(view, self._level))
        elif view.question is Question.CLAIM and view.game:
            reaction = manners.circle_reaction(view, self._level, self._seed)
            self._ready = (circle_move(view.game) if reaction else None) or Decline()
            self._delay = reaction or 0
        elif view.question in (Question.ORDER, Question.MOVE):
            if (target := manners.sip_target(view, self._seed)) is not None:
                self._ready = Order(target)
            if view.question is Question.MOVE and view.game:
                self._start_thinking(view, view.game)

    def _start_thinking(self, view: TableView, game: View) -> None:
        self.has_choice = len(game.moves) > 1
        chair = view.chairs[view.seat]
        sober = styled(make_bot(self._level, self._seed + view.seat), character_of(chair.person))
        bot = tipsy(sober, chair.recent_sips)
        self._thought = Thinking(bot.think(game))


class Plan(NamedTuple):
    answers: list[Answer]  # an order may come before a move
    ticks: int  # that the first of them takes: for a claim, the bot's reaction time


def plan_for(view: TableView, level: str, seed: int) -> Plan:
    """All that a bot would say to the view's question, at once."""
    seat, answers, ticks = BotSeat(level, seed), list[Answer](), 0
    seat.notify((), view.question, lambda: view)
    while not answers or (view.question is Question.MOVE and isinstance(answers[-1], Order)):
        ticks += not answers
        seat.think()
        if (answer := seat.poll()) is not None:
            answers.append(answer)
    return Plan(answers, ticks)


def gift_for(view: TableView, level: str) -> Steps[Answer]:
    title = view.chairs[view.seat].title
    assert title is not None
    return Gift((yield from weigh_gift(view.rules, title, view.dealt + view.tribute, level)))
