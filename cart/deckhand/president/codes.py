"""Numbers as text that a friend can type, and in which a slip shows."""

import unicodedata
from collections.abc import Iterable

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LONGEST = 64
# A whole code is a multiple of this prime, so one wrong character or two swapped always show.
_PRIME = 1021
_LOOKALIKES = str.maketrans("OIL", "011", " -")
# A minus, a bullet, a box's rule, and what a Japanese keyboard's hyphen key types.
_OTHER_DASHES = "\u2212\u2043\u2500\u30fc"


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


def plain(text: str) -> str:
    """Undo what chats, editors and East Asian keyboards do to letters, dashes and spaces."""
    return "".join(map(_plain_char, unicodedata.normalize("NFKC", text)))


def _plain_char(char: str) -> str:
    category = unicodedata.category(char)
    if category == "Cf" or "\ufe00" <= char <= "\ufe0f":  # these have no width
        return ""
    if category == "Pd" or char in _OTHER_DASHES:
        return "-"
    return " " if char.isspace() else char


def check_latin(text: str, what: str) -> None:
    """Raises ValueError for what is typed on another layout, where a B may only look like one."""
    for char in text:
        script = unicodedata.name(char, "LATIN").split()[0]
        if char.isalpha() and script != "LATIN":
            script = "Chinese" if script == "CJK" else script.capitalize()
            raise ValueError(f"{what} has only Latin letters, and {char} is {script}")


def letters_of(text: str, kind: str) -> str:
    """Raises ValueError, with words fit for the screen."""
    letters = plain(text).upper().translate(_LOOKALIKES)
    check_latin(letters, f"A {kind} code")
    if strange := [letter for letter in letters if letter not in ALPHABET]:
        raise ValueError(f"No {kind} code has a {_named(strange[0])} in it")
    if len(letters) > LONGEST:
        raise ValueError(f"That is too long to be a {kind} code")
    return letters


def _named(char: str) -> str:
    """A sign that may not show, or that a terminal may act on, goes by its name."""
    if char.isalpha() or (char.isascii() and char.isprintable()):
        return char
    return unicodedata.name(char, "").lower() or f"character U+{ord(char):04X}"


def read(letters: str) -> int | None:
    """None if there is a slip in it."""
    whole = pack((ALPHABET.index(letter), len(ALPHABET)) for letter in letters)
    number, slip = divmod(whole, _PRIME)
    return None if slip else number
