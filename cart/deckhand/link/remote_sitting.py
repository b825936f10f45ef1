"""One game at the far end of a link, as the screen gets it: a `GameFeed`."""

from collections import deque
from dataclasses import replace
from math import inf
from typing import NamedTuple

from deckhand.link.client import Client
from deckhand.link.protocol import Finished, News, Respond, Seen
from deckhand.link.views import with_history, with_own
from deckhand.president.events import GameOver, Ordered
from deckhand.president.match import Outcome
from deckhand.president.moves import Move
from deckhand.president.people import Person
from deckhand.president.questions import Answer, Decline, Question
from deckhand.president.table_view import TableEvent, TableView
from deckhand.president.view import ONLOOKER


class Delivery(NamedTuple):
    events: tuple[TableEvent, ...]
    views: dict[int, TableView]  # by seat, and for ONLOOKER
    waiting: tuple[int, ...]
    time_up: float


class RemoteSitting:
    """The news waits here until the screen is ready for it. `first` has the game's history."""

    def __init__(self, client: Client, first: News) -> None:
        self.game, self.number, self.serial = first.game, first.number, first.serial
        self.seat = first.own.seat if first.own else ONLOOKER
        self.people = self.players = [self.seat] if first.own else []
        self.owner = max(self.seat, 0)
        self.finished: Finished | None = None
        self._client = client
        self._history = list(first.history or ())
        self._shown = self.latest = self._unpack(first)
        self._queue: deque[Delivery] = deque()
        self._asked_at: float | None = None  # when the question in hand was first shown

    @property
    def views(self) -> dict[int, TableView]:
        return self._shown.views

    @property
    def public(self) -> TableView:
        return self.views[ONLOOKER]

    @property
    def waiting(self) -> tuple[int, ...]:
        return self._shown.waiting

    @property
    def seconds_left(self) -> float:
        """On the turn clock; infinite with none, and for a position that has passed."""
        return inf if self._queue else max(0.0, self._shown.time_up - self._client.now())

    @property
    def backlog(self) -> int:
        return len(self._queue)

    @property
    def outcomes(self) -> list[Outcome]:
        return list(self.finished.outcomes) if self.finished and not self._queue else []

    @property
    def has_ended(self) -> bool:
        return any(isinstance(event, GameOver) for event in self._history[-1:])

    @property
    def next_events(self) -> tuple[TableEvent, ...]:
        return self._queue[0].events

    @property
    def awaits_verdict(self) -> bool:
        return bool(self._unsettled)

    @property
    def tendered(self) -> Move | None:
        """A move for the position that is showing, which the table has yet to take or refuse."""
        answers = (wish.answer for wish in self._unsettled if wish.moment == self.public.moment)
        return next((answer for answer in answers if isinstance(answer, Move)), None)

    @property
    def is_reacting(self) -> bool:
        return self._asked_at is not None

    @property
    def _unsettled(self) -> list[Respond]:
        wishes = self._client.pending.values()
        return [wish for wish in wishes if isinstance(wish, Respond) and wish.game == self.game]

    def take(self, news: News) -> None:
        self.serial = news.serial
        self._history += [event for event in news.events if not isinstance(event, Ordered)]
        before, self.latest = self.latest, self._unpack(news)
        # Somebody else's gift, or a new clock, is no reason to break into a person's choosing.
        if news.events or _stage_of(before, self.seat) != _stage_of(self.latest, self.seat):
            self._queue.append(self.latest)
        elif self._queue:
            self._queue[-1] = self.latest._replace(events=self._queue[-1].events)
        else:
            self._shown = self.latest

    def _unpack(self, news: News) -> Delivery:
        views = {ONLOOKER: with_history(news.view, self._history)}
        if news.own:
            views[self.seat] = with_own(views[ONLOOKER], news.own)
        time_up = self._client.now() + news.clock / 1000 if news.clock else inf
        return Delivery(news.events, views, news.waiting, time_up)

    def start_reaction(self) -> None:
        """The seat's question is on the screen."""
        view = self.views.get(self.seat)
        if view and view.question and not self.is_reacting:
            self._asked_at = self._client.now()
            if view.rules.circle and not self._queue:
                self._client.send(Seen(self.game, view.moment))

    def send(self, seat: int, answer: Answer) -> None:
        view = self.views[seat]
        reaction = (
            0 if self._asked_at is None else round(1000 * (self._client.now() - self._asked_at))
        )
        self._client.wish(Respond(self.game, view.moment, answer, reaction))
        if isinstance(answer, Decline) and view.question is Question.CLAIM:
            self.views[seat] = replace(view, question=Question.LATE_CLAIM)

    def poll(self, hold: bool = False) -> bool:
        """The server paces its own bots, so nothing is held."""
        return bool(self._queue)

    def advance(self) -> tuple[TableEvent, ...]:
        before, self._shown = self._shown, self._queue.popleft()
        if _stage_of(before, self.seat) != _stage_of(self._shown, self.seat):
            self._asked_at = None
        return self._shown.events

    # The bots, the hints and the owner's name are all matters for a game at this machine.

    def think(self) -> None: ...
    def note_hint(self, seat: int) -> None: ...

    def think_ahead(self) -> bool:
        return False

    def is_thinking(self, seat: int) -> bool:
        return False

    def has_choice(self, seat: int) -> bool:
        return True

    def rename_owner(self, name: str) -> Person | None:
        return None


def _stage_of(delivery: Delivery, seat: int) -> object:
    view = delivery.views[seat]
    return view.moment, view.dealing, view.question is Question.GIFT
