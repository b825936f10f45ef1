"""Small rules about text that the engines, the saves and the screen all share."""

import re
import unicodedata
from collections.abc import Sequence

NAME_LENGTH = 10
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905

_OTHER_WIDTHS = re.compile("[\u3000\uff01-\uff9f]+")
# A phone follows ♥ with a selector, and `upper` leaves ΐ an accent that no capital wears.
_LEFT_OVER = re.compile("(?<=\\S)[\ufe0e\ufe0f]|(?<=[ΪΫ])\u0301")


def composed(text: str) -> str:
    """As the fonts spell it: a letter and its accents are one, and Ａ and ｶ are A and カ."""
    text = _OTHER_WIDTHS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return _LEFT_OVER.sub("", unicodedata.normalize("NFC", text))


def check_name(name: str) -> None:
    """Raise ValueError, with words fit for the screen, unless this can be shown as a name."""
    if not name.strip():
        raise ValueError("A name needs at least one character")
    if len(name) > NAME_LENGTH:
        raise ValueError(f"A name has at most {NAME_LENGTH} characters")
    if not name.isprintable():
        raise ValueError("A name can only hold characters that print")


def counted(number: int, noun: str) -> str:
    """Such as "1 card" or "3 games"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def listed(names: Sequence[str]) -> str:
    """Such as "clubs, hearts and spades"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def inert(text: str) -> str:
    """Whatever a terminal might act on is spelled out."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
