"""A bot that somebody has named, answering a table's questions as the arena would have it."""

from deckhand.guard.named_bot import NamedBot
from deckhand.president.bots.levels import circle_move
from deckhand.president.questions import Answer, Decline, Gift, Question
from deckhand.president.table_view import TableView


class BotPlayer:
    """For one game. Everything here raises BotError."""

    def __init__(self, name: str, seed: int, patience: float) -> None:
        self._bot = NamedBot(name, seed, patience)
        self._bot.load()

    def answer(self, view: TableView) -> Answer:
        if view.question is Question.GIFT and (title := view.chairs[view.seat].title) is not None:
            return Gift(self._bot.give(view.rules, title, tuple(sorted(view.dealt + view.tribute))))
        if view.game and view.question is not Question.ORDER and (claim := circle_move(view.game)):
            return claim
        if not view.game or view.question is not Question.MOVE:
            return Decline()
        return self._bot.choose(view.game)
