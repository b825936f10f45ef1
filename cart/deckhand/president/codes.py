"""Numbers as text that a friend can type, and in which a slip shows."""

from collections.abc import Iterable

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LONGEST = 64
# A whole code is a multiple of this prime, so one wrong character or two swapped always show.
_PRIME = 1021
_LOOKALIKES = str.maketrans("OIL", "011", " -")


def pack(digits: Iterable[tuple[int, int]]) -> int:
    """One number for several, each with how many values it has. `divmod` gives the first back."""
    number, weight = 0, 1
    for digit, radix in digits:
        number += digit * weight
        weight *= radix
    return number


def write(number: int, shortest: int, group: int) -> str:
    whole, text = number * _PRIME, ""
    while whole or len(text) < shortest or len(text) % group:
        whole, digit = divmod(whole, len(ALPHABET))
        text += ALPHABET[digit]
    return "-".join(text[start : start + group] for start in range(0, len(text), group))


def letters_of(text: str, kind: str) -> str:
    """Raises ValueError, with words fit for the screen."""
    letters = text.upper().translate(_LOOKALIKES)
    if strange := [letter for letter in letters if letter not in ALPHABET]:
        raise ValueError(f"No {kind} code has a {strange[0]} in it")
    if len(letters) > LONGEST:
        raise ValueError(f"That is too long to be a {kind} code")
    return letters


def read(letters: str) -> int | None:
    """None if there is a slip in it."""
    whole = pack((ALPHABET.index(letter), len(ALPHABET)) for letter in letters)
    number, slip = divmod(whole, _PRIME)
    return None if slip else number
