"""Combinations: what some cards make together, and all that a hand can make."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

from deckhand.cards import JOKER, SUITS, Card, Rank
from deckhand.president.moves import IllegalMove, Move
from deckhand.president.rules import Rules

# Plain integers: an enum member is several times slower to look up.
THREE, FOUR, EIGHT, JACK = map(int, (Rank.THREE, Rank.FOUR, Rank.EIGHT, Rank.JACK))
KING, TWO, TRUMP = map(int, (Rank.KING, Rank.TWO, Rank.TRUMP))
JOKERS = len(Rank)  # they are counted, and ranked, above the trumps
SHORTEST_RUN = 3

Cards = tuple[Card, ...]
Counts = list[int]  # a hand's cards by rank, and then its jokers


class Combo(NamedTuple):
    """A play as the rules see it. Where suits do not matter, a search leaves the cards out."""

    rank: int  # of a set, or the lowest of a run
    size: int
    wilds: int = 0  # 2s that stand in
    jokers: int = 0
    run_to: int = 0  # a run's highest rank
    suits: str = ""  # that it counts as, sorted, where they matter
    cards: Cards = ()
    stand_ins: Cards = ()

    @property
    def naturals(self) -> int:
        return self.size - self.wilds - self.jokers

    def has(self, rank: int) -> bool:
        return self.size > 0 and (self.rank == rank or self.rank < rank <= self.run_to)


NO_CARDS = Combo(0, 0)  # a pass


def count_ranks(rules: Rules, cards: Iterable[Card]) -> Counts:
    counts = [0] * (JOKERS + 1)
    for card in cards:
        counts[JOKERS if rules.jokers and card == JOKER else card.rank] += 1
    return counts


def take(counts: Counts, combo: Combo) -> None:
    """Remove its cards from the counts."""
    if combo.run_to:
        for card in combo.cards:
            counts[JOKERS if card == JOKER else card.rank] -= 1
    else:
        rank, size, wilds, jokers = combo[:4]
        counts[rank] -= size - wilds - jokers
        counts[TWO] -= wilds
        counts[JOKERS] -= jokers


def as_move(rules: Rules, combo: Combo) -> Move:
    # Beside jokers a trump needs its face, since a bare X is a joker.
    suited = rules.suits_matter or (combo.rank == TRUMP and rules.jokers > 0)
    return Move(combo.cards, combo.stand_ins, suited and combo.size > 0)


# From cards to what they make


def meanings(rules: Rules, cards: Cards) -> list[Combo]:
    """Every set or run that these sorted cards can be. Raises IllegalMove if there is none."""
    if not cards:
        return [NO_CARDS]
    size, jokers = len(cards), cards.count(JOKER) if rules.jokers else 0
    if jokers == size:
        return [Combo(JOKERS, size, 0, size, cards=cards, stand_ins=cards)]
    others = [card for card in cards if card != JOKER] if jokers else cards
    ranks = [card.rank for card in others]
    if size > 1 and ranks[-1] in rules.cut_ranks:
        if ranks[-1] == TRUMP:
            raise IllegalMove("A trump is played alone")
        raise IllegalMove("A 2 is played alone" + ": nothing is wild" * (not rules.jokers))
    rank, found = int(ranks[0]), []
    wilds = ranks.count(Rank.TWO) if rules.twos == "wild" and rank != TWO else 0
    if ranks.count(ranks[0]) + wilds == len(ranks):
        found += _with_stand_ins(rules, Combo(rank, size, wilds, jokers), cards)
    if rules.runs:
        found += [run for run in runs_in(rules, cards, size) if run.jokers == jokers]
    if not found:
        raise IllegalMove(_what_goes_together(rules))
    return found


def _what_goes_together(rules: Rules) -> str:
    if rules.runs:
        return "Play one rank, or three in a row of one suit"
    return (
        "A set is one rank, plus any 2s" if rules.twos == "wild" else "A set is cards of one rank"
    )


def _with_stand_ins(rules: Rules, bare: Combo, cards: Cards) -> list[Combo]:
    """The set, once for each choice of what its jokers stand for."""
    rank, size, wilds, jokers = bare[:4]
    if not rules.suits_matter:
        return [Combo(rank, size, wilds, jokers, 0, "", cards, (Card(Rank(rank)),) * jokers)]
    suits = [card.suit for card in cards if card != JOKER]
    own = {card.suit for card in cards if card.rank == rank}
    found = []
    for chosen in combinations_with_replacement(SUITS, jokers):
        if rules.pack != "single" or len(own.union(chosen)) == min(len(SUITS), len(own) + jokers):
            stand_ins = tuple([Card(Rank(rank), suit) for suit in chosen])
            counts_as = "".join(sorted((*suits, *chosen)))
            found.append(Combo(rank, size, wilds, jokers, 0, counts_as, cards, stand_ins))
    return found


# From a hand to what it can make


@lru_cache(maxsize=512)
def every_set(rank: int, held: int, twos: int, jokers: int, size: int) -> tuple[Combo, ...]:
    """Of one rank, without their cards, given that many wild 2s. Size 0 asks for every size."""
    return tuple(
        Combo(rank, naturals + wilds + standing, wilds, standing)
        for naturals, wilds, standing in product(
            range(1, held + 1), range(twos + 1), range(jokers + 1)
        )
        if size in (0, naturals + wilds + standing)
    )


def made_of(rules: Rules, bare: Combo, hand: Sequence[Card]) -> list[Combo]:
    """The set in cards from a hand: each choice of them if suits matter, and else the first."""
    jokers = (JOKER,) * bare.jokers
    if bare.rank == JOKERS:
        return meanings(rules, jokers)
    naturals = [card for card in hand if card.rank == bare.rank and card.suit]
    twos = [card for card in hand if card.rank == TWO] if bare.wilds else []
    if not rules.suits_matter:
        cards = (*naturals[: bare.naturals], *twos[: bare.wilds], *jokers)
        return _with_stand_ins(rules, bare, cards)
    choices = product(
        dict.fromkeys(combinations(naturals, bare.naturals)),
        dict.fromkeys(combinations(twos, bare.wilds)),
    )
    return [
        each for own, wild in choices for each in _with_stand_ins(rules, bare, own + wild + jokers)
    ]


def runs_in(rules: Rules, hand: Sequence[Card], size: int = 0) -> Iterator[Combo]:
    """Size 0 asks for every size. A joker may also replace a card that the hand holds."""
    held, jokers = set(hand), hand.count(JOKER) if rules.jokers else 0
    for suit in SUITS:
        ladder = _ladder(rules.set_ranks, suit)
        present = [card in held for card in ladder]
        if sum(present) + jokers < max(size, SHORTEST_RUN):
            continue
        for start in range(len(ladder) - SHORTEST_RUN + 1):
            gaps = 0
            for end in range(start, len(ladder)):
                gaps += not present[end]
                if gaps > jokers:
                    break
                if end - start + 1 >= SHORTEST_RUN and size in (0, end - start + 1):
                    yield from _runs_along(ladder[start : end + 1], held, jokers - gaps)


@cache
def _ladder(ranks: tuple[int, ...], suit: str) -> Cards:
    return tuple(Card(Rank(rank), suit) for rank in ranks)


def _runs_along(row: Cards, held: set[Card], spare_jokers: int) -> Iterator[Combo]:
    own = [card for card in row if card in held]
    low, high, size = int(row[0].rank), int(row[-1].rank), len(row)
    for kept_back in range(spare_jokers + 1):
        for laid in combinations(own, len(own) - kept_back):
            stand_ins = tuple([card for card in row if card not in laid])
            cards = laid + (JOKER,) * len(stand_ins)
            yield Combo(low, size, 0, len(stand_ins), high, row[0].suit * size, cards, stand_ins)
