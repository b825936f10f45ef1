"""The turn engine: one game of President, under any rule set."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from deckhand.cards import Card
from deckhand.president import exchange
from deckhand.president.deal import read_hands, shuffle_and_deal
from deckhand.president.events import (
    Effect,
    Event,
    GameOver,
    Passed,
    Played,
    RoundWon,
    Skipped,
    WentOut,
)
from deckhand.president.moves import PASS, IllegalMove, Move, Moves, Playable, pick
from deckhand.president.pile import Pile
from deckhand.president.rules import Rules
from deckhand.president.titles import Title
from deckhand.president.view import View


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
        self.rules = rules
        self.titles = tuple(titles)
        self.turn: int | None = self._seat(leader)
        self.pile = Pile()
        self.round = 0
        self.trades = exchange.trades(titles, gifts)
        self._hands = [
            exchange.hand_after(hand, self.trades.get(seat)) for seat, hand in enumerate(hands)
        ]
        self._passed: set[int] = set()
        self._standings: list[int] = []
        self._events: list[Event] = []

    @classmethod
    def deal(cls, rules: Rules, seed: int | None = None) -> "Game":
        """A first game: no titles, and so no exchange."""
        return cls(rules, *shuffle_and_deal(_checked_rules(rules), seed))

    @classmethod
    def from_hands(
        cls, rules: Rules, hands: Sequence[str | Sequence[Card | str]], leader: int = 0
    ) -> "Game":
        return cls(rules, read_hands(_checked_rules(rules), hands), leader)

    # Looking

    @property
    def standings(self) -> list[int]:
        """Seats in finishing order: so far, and all of them at the end."""
        return list(self._standings)

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._events)

    def hand(self, seat: int) -> list[Card]:
        return list(self._hands[self._seat(seat)])

    def status(self, seat: int) -> str:
        if self.turn is None:
            return "idle"
        if not self._hands[self._seat(seat)]:
            return "finished"
        if self.pile.top and self.pile.top.seat == seat:
            return "leader"
        return "passed" if seat in self._passed else "in"

    def view(self, seat: int) -> View:
        return View(
            rules=self.rules,
            seat=seat,
            hand=tuple(self.hand(seat)),
            moves=tuple(self.legal_moves(seat)),
            turn=self.turn,
            counts=tuple(map(len, self._hands)),
            pile=self.pile,
            passed=frozenset(self._passed),
            standings=tuple(self._standings),
            events=self.events,
            titles=self.titles,
            trade=self.trades.get(seat),
        )

    def legal_moves(self, seat: int | None = None) -> Moves:
        """One for each choice of ranks, for the seat in turn unless another is named."""
        if self.turn is None:
            return Moves()
        seat = self.turn if seat is None else self._seat(seat)
        hand = {rank: list(cards) for rank, cards in groupby(self._hands[seat], attrgetter("rank"))}
        candidates = (*self.rules.sets(hand, self.pile), PASS)
        return Moves(move for move in candidates if not self._rule_against(move, seat))

    def refusal(self, move: Playable, seat: int | None = None) -> str | None:
        """Why `play` would refuse this, or None if it would not."""
        try:
            self._checked(move, seat)
        except IllegalMove as error:
            return str(error)
        return None

    # Moving

    def play(self, move: Playable, seat: int | None = None) -> tuple[Event, ...]:
        """Make a move, and return what happened. A refused one changes nothing."""
        move, seat = self._checked(move, seat)
        first_new = len(self._events)
        if move.is_pass:
            self._passed.add(seat)
            self._events.append(Passed(seat))
            self._pass_turn_on(seat, skip=False)
        else:
            self._lay(Played(seat, move, self.rules.effect(move, self.pile)))
        return tuple(self._events[first_new:])

    def _seat(self, seat: int) -> int:
        if type(seat) is not int or not 0 <= seat < self.rules.players:
            raise IllegalMove(f"There is no seat {seat!r}: they are 0 to {self.rules.players - 1}")
        return seat

    def _checked(self, move: Playable, seat: int | None) -> tuple[Move, int]:
        """The move, made of the seat's own cards. Raises IllegalMove."""
        move = Move.of(move)
        if self.turn is None:
            raise IllegalMove("The game is over")
        seat = self.turn if seat is None else self._seat(seat)
        cards = pick(move.cards, self._hands[seat])
        if cards is None:
            raise IllegalMove(f"The hand does not hold {move.with_suits()}")
        if reason := self._rule_against(move, seat):
            raise IllegalMove(reason)
        return Move(cards), seat

    def _rule_against(self, move: Move, seat: int) -> str | None:
        if seat != self.turn:
            return None if self.rules.may_interrupt(move, self.pile, seat) else "Not your turn"
        if move.is_pass:
            return None if self.pile.top else "You lead, so you cannot pass"
        return self.rules.refusal(move, self.pile)

    def _lay(self, play: Played) -> None:
        seat, hand = play.seat, self._hands[play.seat]
        for card in play.move.cards:
            hand.remove(card)
        self.pile = self.pile.after(play)
        self._events.append(play)
        if play.effect is not Effect.ASIDE and not self.rules.pass_lasts_round:
            self._passed.clear()
        if not hand:
            self._events.append(WentOut(seat, len(self._standings), sum(map(len, self._hands))))
            self._standings.append(seat)
        if len(self._standings) == self.rules.players - 1:
            self._end_round(seat)
            self._standings += [last for last, cards in enumerate(self._hands) if cards]
            self._events.append(GameOver(tuple(self._standings)))
            self.turn = None
        elif play.effect in (Effect.CUT, Effect.CIRCLE):
            self._end_round(seat)
        else:
            self._pass_turn_on(seat, skip=play.effect is Effect.SKIP)

    def _pass_turn_on(self, mover: int, skip: bool) -> None:
        """The round ends if the turn gets back to the top set's owner."""
        for seat in self._seats_from(mover + 1):
            if self.pile.top and seat == self.pile.top.seat:
                self._end_round(seat)
                return
            if self._hands[seat] and seat not in self._passed:
                if not skip:
                    self.turn = seat
                    return
                self._events.append(Skipped(seat))
                skip = False

    def _end_round(self, winner: int) -> None:
        self._events.append(RoundWon(winner, self.pile.cards))
        self.pile = Pile()
        self.round += 1
        self._passed.clear()
        self.turn = next(seat for seat in self._seats_from(winner) if self._hands[seat])

    def _seats_from(self, first: int) -> list[int]:
        return [(first + step) % self.rules.players for step in range(self.rules.players)]


def _checked_rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise TypeError(f"give Rules.classic() or Rules.party(), not {rules!r}")
    return rules
