"""One game at this machine, as the screen gets it: a `GameFeed` with its own referee."""

from collections.abc import Callable, Mapping

from deckhand.president.bots.policy import network_for
from deckhand.president.bots.seat import BotSeat
from deckhand.president.cast import level_of
from deckhand.president.mailbox import Mailbox, Reply
from deckhand.president.match import Match, MatchKind, Outcome
from deckhand.president.people import OWNER, Person
from deckhand.president.questions import Answer
from deckhand.president.referee import Referee, Seat
from deckhand.president.table_view import TableEvent, TableView
from deckhand.president.view import ONLOOKER


class Sitting:
    """It deals, if no game is under way. `opponent` stands in for the bots.

    `bots`, by player, take the place of the match's level.
    """

    def __init__(
        self,
        match: Match,
        settle: Callable[[Match], list[Outcome]] = Match.conclude,
        on_change: Callable[[], None] = lambda: None,
        opponent: Callable[[], Seat] | None = None,
        bots: Mapping[int, BotSeat] | None = None,
    ) -> None:
        if not match.record:
            match.deal()
            on_change()
        record = match.current
        self._on_change = on_change
        self.owner = record.seat
        self.people = [seat for seat, person in enumerate(record.people) if person.human]
        self.players = [] if match.kind is MatchKind.DEMO else self.people
        self.views: dict[int, TableView] = {}
        self._boxes = {seat: Mailbox() for seat in (ONLOOKER, *self.people)}
        self._bots: dict[int, BotSeat] = {}
        seats: list[Seat] = []
        for player in range(match.rules.players):
            seat = record.players.index(player)
            if seat in self.players:
                seats.append(self._boxes[seat])
            elif opponent:
                seats.append(opponent())
            else:
                level = level_of(record.people[seat], match.level)
                network_for(level, match.rules).read()
                self._bots[seat] = (bots or {}).get(player) or BotSeat(level, record.seed)
                seats.append(self._bots[seat])
        network_for(match.level, match.rules).read()  # now, behind the fade, and not in play
        self._referee = Referee(match, seats, settle, on_change)
        for seat, box in self._boxes.items():
            if seat not in self.players:
                self._referee.watch(box, None if seat == ONLOOKER else record.players[seat])
        self._referee.start()
        self.advance()

    @property
    def public(self) -> TableView:
        return self.views[ONLOOKER]

    @property
    def outcomes(self) -> list[Outcome]:
        return self._referee.outcomes

    def send(self, seat: int, answer: Answer) -> None:
        self._boxes[seat].post(Reply(self.views[seat].moment, answer))

    def note_hint(self, seat: int) -> None:
        self._referee.match.note_hint(seat)
        self._on_change()

    def think(self) -> None:
        for bot in self._bots.values():
            bot.think()

    def think_ahead(self) -> bool:
        thought = any(bot.think_ahead() for bot in self._bots.values())
        return thought or network_for("master", self.public.rules).read_ahead()  # for a hint

    def is_thinking(self, seat: int) -> bool:
        return seat in self._bots and self._bots[seat].is_thinking

    def has_choice(self, seat: int) -> bool:
        """A bot that can only pass does not take its time over it."""
        return seat not in self._bots or self._bots[seat].has_choice

    def rename_owner(self, name: str) -> Person | None:
        """The views follow from the next move on."""
        match = self._referee.match
        if match.kind is MatchKind.DEMO:
            return None
        match.rename_owner(name)
        return match.people[OWNER]

    def poll(self, hold: bool = False) -> bool:
        """Let the referee have a tick, unless it is ahead."""
        return bool(self._boxes[ONLOOKER].updates) or self._referee.poll(hold)

    def advance(self) -> tuple[TableEvent, ...]:
        for seat, box in self._boxes.items():
            update = box.updates.popleft()
            while update.refusal:  # the screen asks the same judge first, so it was only too late
                update = box.updates.popleft()
            self.views[seat] = update.view
        return update.events
