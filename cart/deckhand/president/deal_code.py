"""A code that lets a friend sit down to the same deal, in the same seat.

Classic and Party have codes of ten characters. Any other rule set, or a wide seed, needs more.
"""

from collections.abc import Sequence
from math import factorial
from typing import NamedTuple

from deckhand.president import codes
from deckhand.president.rules import EDITION, EDITIONS, RULE_SETS, Rules
from deckhand.president.titles import Title

SEEDS = 1 << 24  # a short code has room for these
WIDE_SEEDS = 1 << 64
GROUP = 5
SHORT, LONG = 10, 15  # characters; a long code grows by groups
LONGEST_WRITTEN = 35

# Short codes count along this, and have room for no more.
_SHORT_RULES = (
    "classic",
    *("party 4", "party 4 social", "party 4 circle", "party 4 circle social"),
    *("party 5", "party 5 social", "party 5 circle", "party 5 circle social"),
    *("party 6", "party 6 social", "party 6 circle", "party 6 circle social"),
)
_SHORT_SEATS, _SHORT_SEATINGS = 6, 721


class DealCode(NamedTuple):
    rules: Rules
    seed: int
    titles: tuple[Title, ...]  # by seat; empty for a first game
    seat: int

    def __str__(self) -> str:
        rules, seed, titles, seat = self
        seating = _number_of(rules, titles)
        if rules.key in _SHORT_RULES and seed < SEEDS:
            digits = [(seed, SEEDS), (seat, _SHORT_SEATS), (seating, _SHORT_SEATINGS)]
            digits.append((_SHORT_RULES.index(rules.key), len(_SHORT_RULES)))
            return codes.write(codes.pack(digits), SHORT, GROUP)
        digits = [(EDITION, EDITIONS), (rules.number, RULE_SETS), (seat, rules.players)]
        digits += [(seating, _seatings(rules)), (seed, WIDE_SEEDS)]
        return codes.write(codes.pack(digits), LONG, GROUP)

    @classmethod
    def parse(cls, text: str) -> "DealCode":
        """Raises ValueError, with words fit for the screen."""
        letters = codes.letters_of(text, "deal")
        if len(letters) < SHORT or len(letters) % GROUP:
            raise ValueError(
                f"A deal code has 10 characters (or 15, 20 and so on), not {len(letters)}"
            )
        number = codes.read(letters)
        code = None if number is None else (_short if len(letters) == SHORT else _long)(number)
        if not code or codes.letters_of(str(code), "deal") != letters:
            raise ValueError("That code is mistyped: check each character")
        return code


def _short(number: int) -> DealCode | None:
    number, seed = divmod(number, SEEDS)
    number, seat = divmod(number, _SHORT_SEATS)
    variant, seating = divmod(number, _SHORT_SEATINGS)
    if variant >= len(_SHORT_RULES):
        return None
    rules = Rules.from_key(_SHORT_RULES[variant])
    if seat >= rules.players or seating >= _seatings(rules):
        return None
    return DealCode(rules, seed, _titles_numbered(rules, seating), seat)


def _long(number: int) -> DealCode | None:
    number, edition = divmod(number, EDITIONS)
    if edition > EDITION:
        raise ValueError("That deal code is from a newer version of Deckhand")
    number, rule_set = divmod(number, RULE_SETS)
    try:
        rules = Rules.from_number(rule_set)
    except ValueError:
        return None
    number, seat = divmod(number, rules.players)
    seed, seating = divmod(number, _seatings(rules))
    if seed >= WIDE_SEEDS:
        return None
    return DealCode(rules, seed, _titles_numbered(rules, seating), seat)


def _seatings(rules: Rules) -> int:
    return 1 + factorial(rules.players)


def _number_of(rules: Rules, titles: Sequence[Title]) -> int:
    """0 for no titles; then their permutations, in the order of `itertools`."""
    left, number = list(rules.titles), 0
    for title in titles:
        number = number * len(left) + left.index(title)
        left.remove(title)
    return number + bool(titles)


def _titles_numbered(rules: Rules, number: int) -> tuple[Title, ...]:
    left, titles, rest = list(rules.titles), [], number - 1
    while number and left:
        index, rest = divmod(rest, factorial(len(left) - 1))
        titles.append(left.pop(index))
    return tuple(titles)
