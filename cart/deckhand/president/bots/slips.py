"""How often a lower level errs. Short hands leave more to luck, so there it has to err more.

Without that, the levels of a 52-card game are hard to tell apart. Classic's hands need no slips.
"""

from functools import cache
from random import Random

from deckhand.president.rules import Rules

# At a deal of this many cards each, so many moves in a hundred are slips...
USUAL_HAND = 13
PERCENT = {"easy": 45, "normal": 22, "hard": 15}
# ...and from this many, none.
LONG_HAND = 26


def slips(level: str, rules: Rules, rng: Random) -> bool:
    odds = PERCENT[level] * _shortness(rules)
    return odds > 0 and rng.randrange(100 * (LONG_HAND - USUAL_HAND)) < odds


@cache
def _shortness(rules: Rules) -> int:
    return max(0, LONG_HAND - len(rules.deck()) // rules.players)
