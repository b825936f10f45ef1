"""A seat for somebody who answers in their own time: at this screen, or at the end of a link."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from deckhand.president.questions import Answer, Order, Question
from deckhand.president.referee import Look
from deckhand.president.table_view import TableEvent, TableView, Update


@dataclass(frozen=True)
class Reply:
    moment: int  # of the view that it answers
    answer: Answer


class Mailbox:
    patient = False

    def __init__(self) -> None:
        self.updates: deque[Update] = deque()
        self._replies: deque[Reply] = deque()
        self._view: TableView | None = None

    def post(self, reply: Reply) -> None:
        self._replies.append(reply)

    def notify(self, events: Sequence[TableEvent], question: Question | None, look: Look) -> None:
        self._view = look()
        self.updates.append(Update(tuple(events), self._view))

    def poll(self) -> Answer | None:
        """A reply that is repeated, or was meant for an earlier position, is dropped."""
        while self._replies and self._view:
            reply = self._replies.popleft()
            if reply.moment == self._view.moment or isinstance(reply.answer, Order):
                return reply.answer
        return None

    def refused(self, reason: str) -> None:
        assert self._view
        self.updates.append(Update((), self._view, reason))
