"""One game, pieced together from what the server says, as a seat's `View`.

The server is the referee. It allows what our `State` does not, and the two servers in use end a
round at different times, so turns and sweeps are heard here and never worked out.
"""

from deckhand.contest.grids import RULES, Announcement, Garbled, Grid, read_counts, read_play
from deckhand.president import combos, exchange
from deckhand.president.combos import Cards, Combo
from deckhand.president.events import Effect, Event, Passed, Played, RoundWon, WentOut
from deckhand.president.exchange import Trade
from deckhand.president.judge import Judge
from deckhand.president.pile import Pile
from deckhand.president.rules import Rules
from deckhand.president.titles import TRADES, Title
from deckhand.president.trick import Trick, effects_of
from deckhand.president.view import View


class OtherRules(Exception):
    """The server has been set to a rule that the contest does not have, or without one it has."""


class Follower:
    """Seats are in order of play. Raises Garbled and OtherRules."""

    def __init__(self, rules: Rules, player: int, deal: Announcement) -> None:
        if not deal.is_deal:
            raise Garbled("a game began with no deal")
        self.rules = rules
        self.seating = deal.seating
        self.seat = deal.seating.index(player)
        self.titles = _titles(deal)
        if self.titles and deal.places[player] < 2 and not deal.to_give:
            raise OtherRules("there is no exchange")
        self.hand = deal.hand
        self.trade: Trade | None = None
        self.turn = 0
        self.standings: tuple[int, ...] = ()
        self._counts: tuple[int, ...] = ()
        self._events: list[Event] = []
        self._trick, self._pile = Trick(), Pile()
        self._passed: set[int] = set()

    def hear_exchange(self, hand: Cards) -> None:
        """From the hand as it is at the first turn."""
        if not (self.titles and (title := self.titles[self.seat]) in TRADES):
            return
        given = [card for card in self.hand if card not in hand]
        if title.pays_tribute:  # what was paid and came straight back shows as no change
            returned = [card for card in exchange.due(title, self.hand) if card in hand]
            given += returned[::-1][: max(0, TRADES[title][1] - len(given))]
        # Tribute comes mixed into the deal, so a seat that is paid never learns which cards it was.
        received = tuple(card for card in hand if card not in self.hand or card in given)
        partner = exchange.partner_of(self.titles, self.seat)
        self.trade = Trade(partner, tuple(sorted(given)), received)

    def hear_turn(self, briefing: Announcement) -> None:
        if briefing.is_deal or briefing.turn not in self.seating:
            raise Garbled("a turn was nobody's")
        self.hand, self.turn = briefing.hand, self.seating.index(briefing.turn)
        self._counts = self._by_seat(briefing.counts)
        if len(self.hand) != self._counts[self.seat] or not self._counts[self.turn]:
            raise Garbled("the hands do not match their counts")
        if briefing.leads and (self._pile.top or self.turn in self._passed):
            self._sweep()
        elif self._pile.top and self.turn == self._trick.owner and not self.rules.encore:
            self.rules = RULES
        self._check(briefing)

    def hear_table(self, grid: Grid) -> None:
        """The table after the turn. Only a hand that shrank tells a play from a pass."""
        seat, counts = self.turn, self._by_seat(read_counts(grid))
        laid, self._counts = self._counts[seat] - counts[seat], counts
        if not laid:
            self._passed.add(seat)
            self._events.append(Passed(seat))
            return
        play = read_play(grid)
        if play.size != laid:
            raise Garbled("the cards on the table do not match the counts")
        self._lay(seat, play)
        if not counts[seat]:
            self._events.append(WentOut(seat, len(self.standings), sum(counts)))
            self.standings += (seat,)

    def view(self) -> View:
        judge = Judge(self.rules, self._trick, self.seat, self.hand, self.turn)
        return View(
            rules=self.rules,
            seat=self.seat,
            hand=self.hand,
            moves=tuple(judge.legal_moves()),
            turn=self.turn,
            counts=self._counts,
            pile=self._pile,
            passed=frozenset(self._passed),
            standings=self.standings,
            events=tuple(self._events),
            titles=self.titles,
            trade=self.trade,
            trick=self._trick,
        )

    def _lay(self, seat: int, play: Combo) -> None:
        effects = effects_of(self.rules, self._trick, play)
        played = Played(seat, combos.as_move(self.rules, play), effects)
        self._events.append(played)
        self._trick, self._pile = self._trick.after(seat, play, effects), self._pile.after(played)

    def _sweep(self) -> None:
        """If all passed on an empty table, the first of them leads again."""
        top = self._pile.top
        unasked = {seat for seat, count in enumerate(self._counts) if count} - self._passed
        if top and top.effect is not Effect.CUT and unasked == {top.seat}:
            self.rules = RULES.changed(encore=False)
        self._events.append(RoundWon(top.seat if top else self.turn, self._pile.cards))
        self._trick, self._pile, self._passed = Trick(self._trick.revolution), Pile(), set()

    def _check(self, briefing: Announcement) -> None:
        trick, top = self._trick, self._pile.top
        if briefing.jack_back:
            raise OtherRules("jack back is on")
        if briefing.revolution != trick.revolution:
            raise OtherRules("revolutions differ")
        if top and top.effect is Effect.CUT:
            raise OtherRules("an 8 does not cut")
        # The server drops a lock under a lone joker, when only the 3 of spades can follow anyway.
        if briefing.locked != bool(trick.lock) and trick.top.rank != combos.JOKERS:
            raise OtherRules("suits do not lock")

    def _by_seat(self, by_player: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(by_player[player] for player in self.seating)


def _titles(deal: Announcement) -> tuple[Title, ...]:
    if not any(deal.places):
        return ()
    if sorted(deal.places) != list(range(RULES.players)):
        raise Garbled(f"the last game's places are {list(deal.places)}")
    return tuple(RULES.titles[deal.places[player]] for player in deal.seating)
