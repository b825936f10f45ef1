"""Ten characters that let a friend sit down to the same deal, in the same seat."""

from itertools import permutations
from typing import NamedTuple

from deckhand.president.rules import Rules
from deckhand.president.titles import Title

SEEDS = 1 << 24
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 10
# A whole code is a multiple of this prime, so one wrong character or two swapped always show.
_PRIME = 1021
_SEATS, _SEATINGS = 6, 721
_LOOKALIKES = str.maketrans("OIL", "011", " -")


class DealCode(NamedTuple):
    rules: Rules
    seed: int
    titles: tuple[Title, ...]
    seat: int

    def __str__(self) -> str:
        number = Rules.variants().index(self.rules)
        number = number * _SEATINGS + _seatings(self.rules).index(self.titles)
        number = ((number * _SEATS + self.seat) * SEEDS + self.seed) * _PRIME
        text = "".join(ALPHABET[number >> 5 * place & 31] for place in range(LENGTH))
        return f"{text[:5]}-{text[5:]}"

    @classmethod
    def parse(cls, text: str) -> "DealCode":
        """Raises ValueError, with words fit for the screen."""
        letters = text.upper().translate(_LOOKALIKES)
        if strange := [letter for letter in letters if letter not in ALPHABET]:
            raise ValueError(f"No deal code has a {strange[0]} in it")
        if len(letters) != LENGTH:
            raise ValueError(f"A deal code has {LENGTH} characters, not {len(letters)}")
        whole = sum(ALPHABET.index(letter) << 5 * place for place, letter in enumerate(letters))
        number, mistake = divmod(whole, _PRIME)
        number, seed = divmod(number, SEEDS)
        number, seat = divmod(number, _SEATS)
        variant, seating = divmod(number, _SEATINGS)
        if not mistake and variant < len(Rules.variants()):
            rules = Rules.variants()[variant]
            if seat < rules.players and seating < len(_seatings(rules)):
                return cls(rules, seed, _seatings(rules)[seating], seat)
        raise ValueError("That code is mistyped: check each character")


def _seatings(rules: Rules) -> list[tuple[Title, ...]]:
    return [(), *permutations(rules.titles)]
