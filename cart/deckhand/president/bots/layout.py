"""What a network is asked. The cart and the trainer share this layout.

A *feature* of a position, or a *trait* of a play, is a count, such as "how many 7s do I hold?".
The network hears it as a row of yes-or-no questions, "at least 1? at least 2? ...", and the tuples
here list those steps. `features.py` does the counting, in this order.
"""

from deckhand.president.bots.ladder import RUNGS
from deckhand.president.options import OPTIONS

Thresholds = tuple[int, ...]

MOST_RIVALS = 7
# No count goes higher: it is more than any exposure, and more turns than a player has.
HIGHEST_COUNT = 255
# The options that bear on a choice of move. Each is a feature: its value's place in `OPTIONS`.
RULES_IN_PLAY = (
    *("deck", "jokers", "twos", "equal", "passing", "encore", "runs", "revolution", "jack_back"),
    *("eight_cut", "suit_lock", "spade_three", "foul_finish", "downfall", "circle", "social"),
)


def _up_to(most: int) -> Thresholds:
    return tuple(range(1, most + 1))


_FLAG = _up_to(1)
_HAND_SIZE = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 19, 24)
_EXPOSURE = (1, 2, 3, 5, 7, 11, 16, 24, 36, 54, 80)

# The fields of a `Shape`.
_SHAPE: list[Thresholds] = [
    _HAND_SIZE,
    _up_to(12),
    *map(_up_to, (2, 6, 4, 2, 6, 4, 5, 3, 9, 5, 5)),
    tuple(range(2, 13)),
    *[_EXPOSURE] * 4,
    _up_to(14),
    tuple(range(3, 15)),
    _up_to(2),
    _FLAG,
]
_TABLE: list[Thresholds] = [
    *[_up_to(len(OPTIONS[name]) - 1) for name in RULES_IN_PLAY],
    tuple(range(4, 9)),  # players
    *[_up_to(5)] * RUNGS,  # cards held
    *[(1, 2, 3, 4, 6)] * RUNGS,  # cards that the others hold between them
    _up_to(RUNGS),  # the rung to beat, plus one
    _up_to(6),  # the size to match
    *[_FLAG] * 4,  # it is a run; the round is locked; a revolution; a jack back
    _up_to(3),  # cards towards a circle
    _FLAG,  # the lead is mine if nobody beats the top set
    _up_to(MOST_RIVALS),  # rivals who hold cards
    _up_to(4),  # rivals still in this round
    _HAND_SIZE,  # the shortest rival hand
    _FLAG,  # I fall if another goes out first
    _up_to(4),  # strong cards gained in the exchange, plus two
    _up_to(2),  # cards that I have yet to give in it
]
_RIVAL: list[Thresholds] = [
    _HAND_SIZE,
    _FLAG,  # has passed
    _FLAG,  # gets the lead if nobody beats the top set
    _FLAG,  # falls if another goes out first
]
# As `habits.py` lists them.
_HABITS: list[Thresholds] = [
    _up_to(4),
    (1, 2, 4, 6, 9),
    (1, 3, 5, 8),
    _up_to(4),
    (1, 2, 4, 6),
    (1, 3, 5, 7, 9, 11, 13),
    (2, 3),
    (2, 4, 5, 6, 8, 11),
    (4, 6, 8, 11),
    _up_to(2),
]
RIVAL_FEATURES = len(_RIVAL)

# Habits come last, so that a simpler network can stop before them.
PLAIN_FEATURES = _SHAPE + _TABLE + _RIVAL * MOST_RIVALS
FEATURES = PLAIN_FEATURES + _HABITS * MOST_RIVALS

TRAITS: list[Thresholds] = [
    *_SHAPE,  # of what the play leaves
    _up_to(6),  # cards laid
    _up_to(RUNGS),  # their rung, plus one
    _FLAG,  # a run
    _up_to(3),  # wild 2s spent
    _up_to(2),  # jokers spent
    _up_to(3),  # cards of that rank left behind
    (1, 2, 3, 4, 6, 8),  # rungs above the top set
    _up_to(6),  # weaker ranks left behind
    _up_to(3),  # ranks left that could beat it
    _EXPOSURE,  # on the table as it leaves it
    _EXPOSURE[:6],  # if the round were locked to its suits
    _up_to(2),  # ranks left that could beat it in those suits
    _up_to(4),  # rivals in the round who have that many cards
    _FLAG,  # a rival has exactly that many
    *[_FLAG] * 6,  # it wins the round; skips; is set aside; a revolution; a jack back; a lock
]
