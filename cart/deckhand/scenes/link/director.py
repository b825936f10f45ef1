"""Follows a game that is refereed elsewhere: it keeps up, and shows one's own move at once."""

from collections.abc import Sequence

from deckhand.link.remote_sitting import RemoteSitting
from deckhand.president.events import Ordered
from deckhand.president.moves import Move
from deckhand.president.table_view import TableView
from deckhand.scenes.context import Context
from deckhand.scenes.president.animator import Act
from deckhand.scenes.president.director import Director
from deckhand.scenes.president.requests import Desk, GoOn, Request

TRADE_TICKS = 150


class LinkDirector(Director):
    def __init__(self, ctx: Context, feed: RemoteSitting, desk: Desk) -> None:
        super().__init__(ctx, feed, desk.stage, desk)
        self.feed = feed
        self.animator.you = feed.seat

    @property
    def people_are_out(self) -> bool:
        """The others are still playing, so there is nothing to skip."""
        return False

    def story(self, last_seats: Sequence[int] = ()) -> Act:
        for _ in super().story(last_seats):
            self._show_own_move()
            yield

    def listen(self) -> bool:
        """The clock can overtake the dealer's menu too. Nothing cuts the exchange short."""
        if isinstance(self.request, GoOn):
            return False
        return super().listen() or (self.feed.public.dealing and self.feed.poll())

    def wait_for_news(self) -> Act:
        feed = self.feed
        if feed.public.turn is not None:
            yield from self.begin_play()
        while feed.awaits_verdict and not self._poll():
            yield
        if self._poll():
            return
        self._show_own_move()  # refused cards have to be home before the question is put again
        if feed.public.turn is None:
            self._say_who_is_awaited(feed.public)
        feed.start_reaction()
        yield from super().wait_for_news()

    def ask(self, request: Request) -> Act:
        for ticks, _ in enumerate(super().ask(request)):
            request.done |= isinstance(request, GoOn) and ticks * self.animator.speed > TRADE_TICKS
            yield

    def pause_for(self, seat: int) -> float:
        return 0

    def _say_who_is_awaited(self, view: TableView) -> None:
        names = [view.chairs[seat].person.name for seat in self.feed.waiting]
        theirs = names and self.feed.seat not in self.feed.waiting
        whom = f"{names[0]} to deal" if theirs and view.dealing else "the exchange"
        self.stage.caption = f"Waiting for {whom}" if theirs else ""

    def _show_news(self) -> Act:
        if not any(isinstance(event, Ordered) for event in self.feed.next_events):
            self.animator.take_back()
            if self.feed.public.turn is None:
                self.stage.caption = ""
        return super()._show_news()

    def _show_own_move(self) -> None:
        """It sets off at once. If the table refuses it, or another beats it, it slides home."""
        feed, animator = self.feed, self.animator
        if isinstance(move := feed.tendered, Move):
            if not (animator.anticipated or feed.backlog):
                self.cues = []
                animator.anticipate(feed.seat, move)
        elif animator.anticipated and not feed.backlog:
            animator.take_back()
            animator.anticipated = None
