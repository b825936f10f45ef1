"""One game of President, under any rule set: the checked face of a `State`."""

from collections.abc import Sequence
from itertools import takewhile

from deckhand.cards import Card
from deckhand.president import exchange
from deckhand.president.deal import read_hands, shuffle_and_deal, titles_by_seat
from deckhand.president.events import Effect, Event, Passed, Played, RoundWon
from deckhand.president.judge import Judge
from deckhand.president.moves import IllegalMove, Move, Moves, Playable
from deckhand.president.pile import Pile
from deckhand.president.rules import Rules
from deckhand.president.state import State
from deckhand.president.titles import Title
from deckhand.president.trick import Trick
from deckhand.president.view import ONLOOKER, View


class Game:
    """Seats are numbered in order of play. Make one with `deal` or `from_hands`."""

    def __init__(
        self,
        rules: Rules,
        hands: Sequence[Sequence[Card]],
        leader: int,
        titles: Sequence[Title] = (),
        gifts: Sequence[exchange.Cards] = (),
    ) -> None:
        self.rules = _checked_rules(rules)
        self.events: tuple[Event, ...] = ()
        self.pile = Pile()
        try:
            self.titles = tuple(titles)
            self.trades = exchange.trades(titles, gifts)
            hands = [exchange.hand_after(hand, self.trades.get(n)) for n, hand in enumerate(hands)]
            president = self.titles.index(Title.PRESIDENT) if titles else None
            self._state = State(rules, hands, self._seat(leader), president)
        except (TypeError, AttributeError, IndexError) as error:
            raise TypeError(
                "Game takes lists of cards, titles and gifts, by seat; Game.from_hands reads text"
            ) from error
        if len(hands) != rules.players:
            raise ValueError(f"these rules need a list of {rules.players} hands")

    @classmethod
    def deal(cls, rules: Rules, seed: int | None = None) -> "Game":
        """A first game: no titles, and so no exchange."""
        return cls(rules, *shuffle_and_deal(_checked_rules(rules), seed))

    @classmethod
    def from_hands(
        cls,
        rules: Rules,
        hands: Sequence[str | Sequence[Card | str]],
        leader: int = 0,
        ranking: Sequence[int] | None = None,
    ) -> "Game":
        """`ranking` is the last game's seats, best first. The hands are after the exchange."""
        cards = read_hands(_checked_rules(rules), hands)
        return cls(rules, cards, leader, titles_by_seat(rules, () if ranking is None else ranking))

    def copy(self) -> "Game":
        """Independent of this one, and cheap."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _state=self._state.copy(), trades=dict(self.trades))
        return twin

    __copy__ = copy

    # Looking

    @property
    def turn(self) -> int | None:
        return None if self._state.over else self._state.turn

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def trick(self) -> Trick:
        return self._state.trick

    @property
    def standings(self) -> list[int]:
        """Those who have gone out cleanly, in order; at the end, every seat, best first."""
        return list(self._state.standings if self._state.over else self._state.top_places)

    @property
    def places(self) -> dict[int, int]:
        """From 0, for each seat whose place is settled: by a foul or a fall too."""
        state = self._state
        order = enumerate(state.standings)
        return {seat: place for place, seat in order if state.over or not state.sizes[seat]}

    def hand(self, seat: int) -> list[Card]:
        return list(self._judge(self._seat(seat)).hand)

    def status(self, seat: int) -> str:
        self._seat(seat)
        if self.turn is None:
            return "idle"
        if not self._state.sizes[seat]:
            return "finished"
        if self.pile.top and self.pile.top.seat == seat:
            return "leader"
        return "passed" if seat in self._passed() else "in"

    def view(self, seat: int) -> View:
        return self._view(self._judge(self._seat(seat)))

    def public_view(self) -> View:
        """What somebody with no seat may know."""
        return self._view(Judge(self.rules, self.trick, ONLOOKER, (), self.turn))

    def _view(self, judge: Judge) -> View:
        return View(
            rules=self.rules,
            seat=judge.seat,
            hand=judge.hand,
            moves=tuple(judge.legal_moves()),
            turn=self.turn,
            counts=tuple(self._state.sizes),
            pile=self.pile,
            passed=self._passed(),
            standings=tuple(self.standings),
            events=self.events,
            titles=self.titles,
            trade=self.trades.get(judge.seat),
            trick=self.trick,
        )

    def legal_moves(self, seat: int | None = None) -> Moves:
        """For the seat in turn unless another is named: one for each choice that matters."""
        return self._judge(seat).legal_moves()

    def refusal(self, move: Playable, seat: int | None = None) -> str | None:
        """Why `play` would refuse this, or None if it would not."""
        try:
            return self._judge(seat).refusal(Move.of(move))
        except IllegalMove as error:
            return str(error)

    # Moving

    def play(self, move: Playable, seat: int | None = None) -> tuple[Event, ...]:
        """Make a move, and return what happened. A refused one changes nothing."""
        judge = self._judge(seat)
        log: list[Event] = []
        self._state.apply(judge.seat, judge.readings(Move.of(move))[0], log)
        self.events += tuple(log)
        if not self.trick.top.size:
            self.pile = Pile()
        elif isinstance(log[0], Played):
            self.pile = self.pile.after(log[0])
        return tuple(log)

    def _seat(self, seat: int) -> int:
        if type(seat) is not int or not 0 <= seat < self.rules.players:
            raise IllegalMove(f"There is no seat {seat!r}: they are 0 to {self.rules.players - 1}")
        return seat

    def _judge(self, seat: int | None) -> Judge:
        state = self._state
        seat = state.turn if seat is None else self._seat(seat)
        assert state.cards
        return Judge(self.rules, state.trick, seat, state.cards[seat], self.turn)

    def _passed(self) -> frozenset[int]:
        """In this round or, where a pass lasts one turn, on the set that is now on top."""

        def still_counts(event: Event) -> bool:
            if isinstance(event, Played):
                return self.rules.passing == "round" or event.effect is Effect.ASIDE
            return not isinstance(event, RoundWon)

        recent = takewhile(still_counts, reversed(self.events))
        return frozenset(event.seat for event in recent if isinstance(event, Passed))


def _checked_rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise TypeError(f"give Rules.classic(), Rules.party() or Rules.preset(name), not {rules!r}")
    return rules
