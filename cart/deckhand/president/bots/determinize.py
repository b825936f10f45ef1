"""Deals of the hidden cards that fit what a seat has seen, the exchange included."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from operator import mul
from random import Random

from deckhand.cards import JOKER, Card
from deckhand.president.bots import layout
from deckhand.president.bots.position import Position
from deckhand.president.combos import JACK, JOKERS, Counts, count_ranks
from deckhand.president.events import Played
from deckhand.president.exchange import Trade
from deckhand.president.titles import TRADES
from deckhand.president.view import View

# How likely a rival is to hold a rank. People lay low sets whole, and lead their lowest cards.
USUAL, BELOW_THEIR_LEAD, ALREADY_LAID = 12, 5, 1
RANKS = JOKERS + 1


class Determinizer:
    """Iterate it for ever more positions, each with every hand filled in."""

    def __init__(self, view: View, position: Position, rng: Random) -> None:
        self._position = position
        self._rng = rng
        self._rivals = position.rivals()
        seats = range(len(view.counts))
        plays = [event for event in view.events if isinstance(event, Played)]
        self._laid = [
            count_ranks(
                view.rules, [c for play in plays if play.seat == seat for c in play.move.cards]
            )
            for seat in seats
        ]
        self._odds = [self._odds_from_play(seat) for seat in seats]
        self._known = [[0] * RANKS for _ in seats]
        self._pool = position.unseen()
        if view.trade:
            self._remember(view, view.trade)
        # Other people's tribute, as (payer, payee, cards). In Party the payer may have held back.
        self._tributes = [
            (seat, view.titles.index(TRADES[title][0]), TRADES[title][1])
            for seat, title in enumerate(view.titles)
            if title.pays_tribute and not view.rules.chooses_gift(title)
            if view.trade and seat not in (view.seat, view.trade.partner)
        ]

    def __iter__(self) -> Iterator[Position]:
        return self

    def __next__(self) -> Position:
        hands = self._deal()
        for payer, payee, cards in self._tributes:
            self._enforce_tribute(hands, payer, payee, cards)
        position = self._position.copy()
        hands[position.turn] = position.hands[position.turn]
        position.hands = hands
        position.unplayed = list(map(sum, zip(*hands, strict=True)))
        if position.cards:
            self._give_suits(position.cards, hands)
        return position

    def _give_suits(self, cards: list[tuple[Card, ...]], hands: list[Counts]) -> None:
        unseen = list(self._position.unseen_cards)
        self._rng.shuffle(unseen)
        by_rank: list[list[Card]] = [[] for _ in range(RANKS)]
        for card in unseen:
            by_rank[JOKERS if card == JOKER else card.rank].append(card)
        for seat in self._rivals:
            held = enumerate(hands[seat])
            cards[seat] = tuple(sorted(by_rank[rank].pop() for rank, n in held for _ in range(n)))

    def _odds_from_play(self, seat: int) -> list[int]:
        last_led = self._position.habits[seat][layout.LAST_LED]
        odds = [USUAL] * RANKS
        for rank in range(JACK):
            if self._laid[seat][rank]:
                odds[rank] = ALREADY_LAID
            elif rank < last_led:
                odds[rank] = BELOW_THEIR_LEAD
        return odds

    def _remember(self, view: View, trade: Trade) -> None:
        """The partner holds what we gave, and nothing else beyond what they gave us."""
        partner, received = trade.partner, [card.rank for card in trade.received]
        for rank, given in enumerate(count_ranks(view.rules, trade.given)):
            still_held = max(0, given - self._laid[partner][rank])
            self._known[partner][rank] = still_held if view.counts[partner] else 0
            self._pool[rank] -= self._known[partner][rank]
        if not received:  # a contest's server does not say which cards were tribute
            return
        if view.titles[partner].pays_tribute:
            ruled_out = range(min(received) + 1, JOKERS if min(received) == JOKER.rank else RANKS)
            # A partner who may choose may also have held back, though it costs them dearly.
            odds = ALREADY_LAID if view.rules.exchange == "honour" else 0
        elif view.rules.exchange == "chosen":
            return
        else:
            ruled_out, odds = range(max(received)), 0
        for rank in ruled_out:
            self._odds[partner][rank] = odds

    def _deal(self) -> list[list[int]]:
        """Each card goes to a rival at random, by their odds for it and the room in their hand."""
        hands = [known[:] for known in self._known]
        room = [self._position.sizes[seat] - sum(hands[seat]) for seat in self._rivals]
        cards = [rank for rank, count in enumerate(self._pool) for _ in range(count)]
        self._rng.shuffle(cards)
        del cards[sum(room) :]  # a fallen President's, or a made-up game's undealt cards
        odds = list(zip(*[self._odds[seat] for seat in self._rivals], strict=True))
        # Cards that somebody cannot hold go first, while the others have room for them.
        for rank in sorted(cards, key=lambda rank: all(odds[rank])):
            shares = list(accumulate(map(mul, odds[rank], room)))
            if not shares[-1]:
                shares = list(accumulate(room))
            taker = bisect_right(shares, self._rng.getrandbits(24) % shares[-1])
            hands[self._rivals[taker]][rank] += 1
            room[taker] -= 1
        return hands

    def _enforce_tribute(self, hands: list[list[int]], payer: int, payee: int, cards: int) -> None:
        """Swap cards until the payee has had `cards` that are as strong as the payer's best."""
        while any(hands[payer]):
            best = max(rank for rank in range(RANKS) if hands[payer][rank])
            weaker = [rank for rank in range(best) if hands[payee][rank]]
            if sum(hands[payee][best:]) + sum(self._laid[payee][best:]) >= cards or not weaker:
                return
            swapped = self._rng.choice(weaker)
            hands[payer][best] -= 1
            hands[payee][best] += 1
            hands[payee][swapped] -= 1
            hands[payer][swapped] += 1
