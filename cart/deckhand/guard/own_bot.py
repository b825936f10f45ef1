"""The bot of `deckhand --bot`, and its seat at this machine's table."""

from collections.abc import Callable, Sequence

from deckhand.guard.guarded_bot import GuardedBot
from deckhand.guard.process import BotLine
from deckhand.president.bots.gifts import choose_gift
from deckhand.president.bots.levels import circle_move
from deckhand.president.bots.loader import BotError, screen_name
from deckhand.president.bots.seat import BotSeat
from deckhand.president.questions import Answer, Gift, Question
from deckhand.president.referee import Look
from deckhand.president.table_view import TableEvent, TableView
from deckhand.slices import Steps


class OwnBot:
    """It lasts from game to game. `report` is told of each fault."""

    def __init__(self, line: BotLine, report: Callable[[BotError], None]) -> None:
        self.line = line
        self.name = screen_name(line.name)
        self.report = report
        self.told: set[str] = set()  # what the screen says only once in a run


class OwnBotSeat(BotSeat):
    """For one game. The bot moves and gives, and the table's own level does the rest: it races
    for the circle, orders the dealer's sip, and after a fault stands in altogether."""

    def __init__(self, own: OwnBot, level: str, seed: int) -> None:
        super().__init__(level, seed)
        self.fault: BotError | None = None
        self._own = own
        self._bot = GuardedBot(own.line, seed)
        self._asked: TableView | None = None  # of the bot, and not of the level
        self._work: Steps[Answer | None] | None = self._bot.load()
        self._answer: Answer | None = None

    @property
    def has_printed(self) -> bool:
        return self._bot.last_reply.printed

    def notify(self, events: Sequence[TableEvent], question: Question | None, look: Look) -> None:
        for_the_bot = question in (Question.MOVE, Question.GIFT) and not self.fault
        view = look() if for_the_bot else None
        if view and self._asked and view.moment == self._asked.moment:
            return  # an order, or another seat's gift, changes nothing for it
        super().notify(events, None if view else question, look)
        if view or self._asked:
            self._work = self._consult(view) if view else None
        self._asked, self._answer = view, None
        if view and view.game:
            self.has_choice = len(view.game.moves) > 1

    @property
    def is_thinking(self) -> bool:
        return self._work is not None or super().is_thinking

    def think(self) -> None:
        super().think()
        try:
            if self._work:
                next(self._work)
        except StopIteration as finished:
            self._work, self._answer = None, finished.value
        except BotError as fault:
            self._stand_in(fault)

    def poll(self) -> Answer | None:
        return self._answer if self._asked else super().poll()

    def _consult(self, view: TableView) -> Steps[Answer | None]:
        if view.game:
            return circle_move(view.game) or (yield from self._bot.think(view.game))
        title, hand = view.chairs[view.seat].title, tuple(sorted(view.dealt + view.tribute))
        assert title is not None
        chosen = yield from self._bot.think_of_gift(hand, title)
        return Gift(chosen or choose_gift(view.rules, title, hand))

    def _stand_in(self, fault: BotError) -> None:
        view, self._asked, self._work, self.fault = self._asked, None, None, fault
        self._own.report(fault)
        if view:
            super().notify((), view.question, lambda: view)
