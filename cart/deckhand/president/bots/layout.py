"""What a network is asked and what it answers. The cart and the trainer share this layout.

A *feature* is a count, such as "how many 7s do I hold?". The network hears it as a row of yes-or-no
questions, "at least 1? at least 2? ...", and the tuples here list those steps.

A *trait* sorts a play into one of a few kinds, such as "spends two wild 2s". The network answers
with a liking for every kind of every trait, and a play's score is the sum of its likings.
"""

from itertools import accumulate

from deckhand.cards import Rank

Thresholds = tuple[int, ...]

RANKS = len(Rank)


def _up_to(most: int) -> Thresholds:
    return tuple(range(1, most + 1))


_FLAG = _up_to(1)
_HAND_SIZE = (1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 24)

_OWN: list[Thresholds] = [
    *[_up_to(5)] * RANKS,  # cards held, by rank
    *[(1, 2, 3, 4, 6)] * RANKS,  # cards that the others hold between them, by rank
    _HAND_SIZE,
    _up_to(12),  # ranks held below the 2
    _up_to(6),  # ranks held below the jack
    _up_to(5),  # lone cards below the 2
    _up_to(7),  # 2s and trumps
    _up_to(14),  # the rank to beat, plus one
    _up_to(7),  # the size to match
    _FLAG,  # the lead is mine if nobody beats the top set
    _up_to(4),  # players already out
    _up_to(5),  # rivals still in this round
    _HAND_SIZE,  # the shortest rival hand
    _FLAG,  # completing the circle is allowed
    _FLAG,  # four social is allowed
]
_RIVAL: list[Thresholds] = [
    _HAND_SIZE,
    _FLAG,  # has passed
    _FLAG,  # gets the lead if nobody beats the top set
]
_HABITS: list[Thresholds] = [
    _up_to(4),  # strong cards gained in the exchange, plus two
    _up_to(3),  # 2s laid
    _up_to(3),  # trumps laid
    (1, 2, 4, 6),  # kings and aces laid
    (2, 4, 6, 8, 10, 12),  # the rank last led
    (2, 4, 6, 8, 10, 12),  # plays made
    (1, 2, 3, 5, 7, 9),  # passes made
]
RIVAL_FEATURES = len(_RIVAL)
HABITS = len(_HABITS)
GAINED, TWOS_LAID, TRUMPS_LAID, HONOURS_LAID, LAST_LED, PLAYS, PASSES = range(HABITS)


def feature_steps(rivals: int, reads_habits: bool) -> list[Thresholds]:
    """Every feature in order. Habits come last, so that a simpler network can stop before them."""
    return _OWN + _RIVAL * rivals + (_HABITS * rivals if reads_habits else [])


_TRAIT_KINDS = (
    1,  # the position's worth, which is no trait but is answered along with them
    1,  # a pass, which has no other trait
    RANKS,  # the rank of a lead
    RANKS,  # the rank of an answer
    4,  # wild 2s spent
    9,  # cards of that rank left behind (0-2) by cards laid (1-3)
    7,  # cards laid
    6,  # weaker ranks held
    4,  # stronger ranks held, below the 2
    7,  # cards to spare that the others have for beating it
    3,  # beats the top set, equals it, or is a social 4
)
(
    WORTH,
    PASSING,
    LEAD_RANK,
    ANSWER_RANK,
    WILDS,
    SPLIT,
    SIZE,
    WEAKER,
    STRONGER,
    DANGER,
    MANNER,
    ANSWERS,
) = accumulate(_TRAIT_KINDS, initial=0)
