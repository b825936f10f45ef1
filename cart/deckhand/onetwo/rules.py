"""The numbers of One-two, and its one rule about cards."""

from deckhand.cards import Card, Rank, standard_deck

TICKS_PER_SECOND = 60
SEATS = (0, 1)
PILES = (0, 1)
SLOTS = (0, 1, 2, 3)

STUMBLE_TICKS = 18
# For this long after the opponent changes a pile, a miss on it is a race lost and no stumble.
GRACE_TICKS = 12
CALL_TICKS = 60
STALL_TICKS = 5 * TICKS_PER_SECOND

# The thirteen ranks form a ring: king, ace, 2, 3.
RING: tuple[Rank, ...] = tuple(dict.fromkeys(card.rank for card in standard_deck()))
_PLACE = {rank: place for place, rank in enumerate(RING)}


def distance(card: Card, other: Card) -> int:
    """How many ranks apart two cards are, the short way round the ring."""
    steps = abs(_PLACE[card.rank] - _PLACE[other.rank])
    return min(steps, len(RING) - steps)


def fits(card: Card, top: Card) -> bool:
    return distance(card, top) == 1
