"""Party President: 52 cards, skips, a 2 that clears, sips, and two house rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from deckhand.cards import SUITS, Card, Rank, standard_deck
from deckhand.president.events import Effect, Event, Passed, Played, Skipped
from deckhand.president.exchange import pays_tribute
from deckhand.president.moves import Move, card_count
from deckhand.president.pile import Pile
from deckhand.president.rules.base import Groups, Rules
from deckhand.president.titles import Title

PLAYER_COUNTS = (4, 5, 6)
OPENING_CARD = Card(Rank.THREE, "c")


@dataclass(frozen=True)
class Party(Rules):
    name = "party"
    heading = "Party"
    pass_lasts_round = False
    asshole_does_chores = True
    has_sips = True
    reigns_table = "party_reigns"
    power_ranks = (Rank.TWO,)
    cut_cry = "Clear!"
    follow_prompt = "Match or beat"

    players: int = 4
    circle: bool = False
    social: bool = False

    def __post_init__(self) -> None:
        if type(self.players) is not int or self.players not in PLAYER_COUNTS:
            raise ValueError(f"Party is for 4, 5 or 6 players, not {self.players!r}")

    @property
    def key(self) -> str:
        options = " circle" * bool(self.circle) + " social" * bool(self.social)
        return f"{self.name} {self.players}{options}"

    def deck(self) -> list[Card]:
        return standard_deck()

    def serving_order(self, titles: Sequence[Title], random: Random) -> list[int]:
        dealer = titles.index(Title.ASSHOLE) if titles else random.randrange(self.players)
        return [(dealer + step) % self.players for step in range(self.players)]

    def first_leader(self, hands: Sequence[Sequence[Card]], random: Random) -> int:
        return next(seat for seat, hand in enumerate(hands) if OPENING_CARD in hand)

    def chooses_gift(self, title: Title) -> bool:
        return pays_tribute(title)

    def sets(self, hand: Groups, pile: Pile) -> Iterator[Move]:
        for cards in hand.values():
            for size in range(1, len(cards) + 1):
                yield Move(cards[:size])

    def refusal(self, move: Move, pile: Pile) -> str | None:
        if self._completes_circle(move, pile) or (self.social and move.ranks == (Rank.FOUR,)):
            return None
        return self._ordinary_refusal(move, pile)

    def effect(self, move: Move, pile: Pile) -> Effect:
        if move.rank is Rank.TWO:
            return Effect.CUT
        if self._completes_circle(move, pile):
            return Effect.CIRCLE
        if self._ordinary_refusal(move, pile):
            return Effect.ASIDE
        return Effect.SKIP if pile.top and move.rank is pile.top.move.rank else Effect.TOP

    def may_interrupt(self, move: Move, pile: Pile, seat: int) -> bool:
        return self._completes_circle(move, pile) and seat != pile.plays[-1].seat

    def sippers(self, event: Event) -> Sequence[int]:
        if isinstance(event, Passed | Skipped):
            return (event.seat,)
        if self.social and isinstance(event, Played) and event.move.rank is Rank.FOUR:
            return range(self.players)
        return ()

    def _completes_circle(self, move: Move, pile: Pile) -> bool:
        if not (self.circle and pile.top and 0 < pile.run < len(SUITS)):
            return False
        return move.ranks == (pile.top.move.rank,) * (len(SUITS) - pile.run)

    @staticmethod
    def _ordinary_refusal(move: Move, pile: Pile) -> str | None:
        if Rank.TWO in move.ranks:
            return "A 2 is played alone: nothing is wild" if move.size > 1 else None
        if move.ranks[-1] is not move.rank:
            return "A set is cards of one rank"
        if not pile.top:
            return None
        top = pile.top.move
        if move.size != top.size:
            return f"Needs {card_count(top.size)}"
        return f"Must match or beat {top.rank.plural}" if move.rank < top.rank else None
