"""Classic President: 118 cards, wild 2s, trumps that cut, and seats that follow the titles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from deckhand.cards import Card, Rank, classic_deck
from deckhand.president.events import Effect
from deckhand.president.moves import Move, card_count
from deckhand.president.pile import Pile
from deckhand.president.rules.base import Groups, Rules
from deckhand.president.titles import Title


@dataclass(frozen=True)
class Classic(Rules):
    name = "classic"
    heading = "President"
    pass_lasts_round = True
    has_points = True
    reigns_table = "reigns"
    power_ranks = (Rank.TWO, Rank.TRUMP)
    cut_cry = "Cut!"
    follow_prompt = "Your turn: beat"
    players = 4

    def deck(self) -> list[Card]:
        return classic_deck()

    def serving_order(self, titles: Sequence[Title], random: Random) -> list[int]:
        return random.sample(range(self.players), self.players)

    def first_leader(self, hands: Sequence[Sequence[Card]], random: Random) -> int:
        return random.randrange(self.players)

    def seating(self, ranking: Sequence[int]) -> list[int]:
        return [ranking[0], *reversed(ranking[1:])]

    def sets(self, hand: Groups, pile: Pile) -> Iterator[Move]:
        twos = hand.get(Rank.TWO, ())
        for rank, cards in hand.items():
            if rank is Rank.TRUMP:
                yield Move(cards[:1])
                continue
            for naturals in range(1, len(cards) + 1):
                for wild in range(1 if rank is Rank.TWO else len(twos) + 1):
                    if not pile.top or naturals + wild == pile.top.move.size:
                        yield Move((*cards[:naturals], *twos[:wild]))

    def refusal(self, move: Move, pile: Pile) -> str | None:
        if Rank.TRUMP in move.ranks:
            return "A trump is played alone" if move.size > 1 else None
        if any(rank not in (move.rank, Rank.TWO) for rank in move.ranks):
            return "A set is one rank, plus any 2s"
        if not pile.top:
            return None
        top = pile.top.move
        if top.rank is Rank.TWO:
            return "Only a trump beats 2s"
        if move.size != top.size:
            return f"Needs {card_count(top.size)}"
        return f"Must beat {top.rank.plural}" if move.rank <= top.rank else None

    def effect(self, move: Move, pile: Pile) -> Effect:
        return Effect.CUT if move.rank is Rank.TRUMP else Effect.TOP
