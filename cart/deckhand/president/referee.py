"""Runs a match with no screen: says who must answer what, and applies the answers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from deckhand.president.events import Ordered, Played
from deckhand.president.match import Match, Outcome
from deckhand.president.moves import IllegalMove, Move
from deckhand.president.questions import Answer, Decline, Gift, Order, Question
from deckhand.president.table_view import Chair, TableEvent, TableView, view_of
from deckhand.president.titles import Title
from deckhand.president.view import ONLOOKER

Look = Callable[[], TableView]  # a view costs a little, so it is made only for those who ask


class Listener(Protocol):
    def notify(self, events: Sequence[TableEvent], question: Question | None, look: Look) -> None:
        """Something has changed. `look` is good only during this call."""


class Seat(Listener, Protocol):
    """A person here, a bot, or somebody at the end of a link: the referee cannot tell."""

    # Nobody races a computer: it holds its move while others make up their minds.
    patient: bool

    def poll(self) -> Answer | None:
        """Called once a tick, whether or not there is a question."""

    def refused(self, reason: str) -> None: ...


class Referee:
    """`seats` are by player. `settle` closes a finished game, and `on_change` can save."""

    def __init__(
        self,
        match: Match,
        seats: Sequence[Seat],
        settle: Callable[[Match], list[Outcome]] = Match.conclude,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        if len(seats) != match.rules.players:
            raise ValueError(f"these rules need {match.rules.players} seats, not {len(seats)}")
        self.match = match
        self.questions: dict[int, Question] = {}  # by seat, those out of turn first
        self.outcomes: list[Outcome] = []  # of the last game, once it is over
        self._seats = seats
        self._settle = settle
        self._on_change = on_change
        self._listeners: list[tuple[Listener, int | None]] = [(s, n) for n, s in enumerate(seats)]
        self._declined: set[int] = set()

    def watch(self, listener: Listener, player: int | None = None) -> None:
        """Show the listener the public table, or else what that player sees."""
        self._listeners.append((listener, player))

    def start(self) -> None:
        """Take up the game under way, or deal the next."""
        if not self.match.record:
            self.match.deal()
            self._on_change()
        self.outcomes = []
        self._announce(())

    def poll(self, hold: bool = False) -> bool:
        """One tick: hear each seat, until one changes something. `hold` keeps a bot waiting."""
        if self.outcomes:
            return False
        if self.match.dealing and not self.questions:
            self.match.finish_dealing()
            self._announce(())
            return True
        players = self.match.seating
        for seat in dict.fromkeys([*self.questions, *range(len(players))]):
            holder = self._seats[players[seat]]
            in_turn = self.questions.get(seat) is Question.MOVE
            if in_turn and holder.patient and (hold or Question.CLAIM in self.questions.values()):
                continue
            if (answer := holder.poll()) is None:
                continue
            try:
                if self.submit(seat, answer):
                    return True
            except IllegalMove as refusal:
                holder.refused(str(refusal))
        return False

    def submit(self, seat: int, answer: Answer) -> bool:
        """Whether it changed the table. Raises IllegalMove, and then changes nothing."""
        match, question = self.match, self.questions.get(seat)
        events: Sequence[TableEvent] = ()
        match answer:
            case Order(target):
                match.order_sip(seat, target)
                match.finish_dealing()
                events = (Ordered(seat, target),)
            case Decline() if question is Question.ORDER:
                match.finish_dealing()
            case Decline():
                if question is Question.CLAIM:
                    self._declined.add(seat)
                    self.questions[seat] = Question.LATE_CLAIM
                return False
            case _ if match.dealing:
                raise IllegalMove("The cards are still being dealt")
            case Gift(cards):
                match.give(seat, cards)
            case Move():
                events = match.play(answer, seat)
        if any(isinstance(event, Played) for event in events):
            self._declined.clear()
        self._announce(events)
        if not (match.dealing or self.questions):
            self.outcomes = self._settle(match)
        self._on_change()
        return True

    def _announce(self, events: Sequence[TableEvent]) -> None:
        self.questions = self._open_questions()
        chairs: tuple[Chair, ...] = ()

        def look(seat: int) -> TableView:
            nonlocal chairs
            view = view_of(self.match, seat, self.questions.get(seat), chairs)
            chairs = view.chairs
            return view

        for listener, player in self._listeners:
            seat = ONLOOKER if player is None else self.match.seating.index(player)
            listener.notify(events, self.questions.get(seat), partial(look, seat))

    def _open_questions(self) -> dict[int, Question]:
        match, record = self.match, self.match.current
        if match.dealing:
            dealers = [seat for seat, title in enumerate(record.titles) if title is Title.ASSHOLE]
            return {seat: Question.ORDER for seat in dealers if match.order_targets(seat)}
        if record.choosers:
            return dict.fromkeys(record.choosers, Question.GIFT)
        game = match.game
        if game.turn is None:
            return {}
        questions = {}
        if match.rules.circle and game.trick.streak:
            for seat in range(match.rules.players):
                if seat != game.turn and game.legal_moves(seat):
                    late = seat in self._declined
                    questions[seat] = Question.LATE_CLAIM if late else Question.CLAIM
        return questions | {game.turn: Question.MOVE}
