"""What each key types and is called under a keyboard layout, and the layouts known by name."""

from collections.abc import Callable, Mapping
from string import ascii_lowercase, ascii_uppercase, digits

from deckhand.console.keys import KEYS, POSITIONS, TYPING_KEYS

AUTOMATIC = "Automatic"
Characters = Mapping[str, str]  # by position: what the key types with nothing else held

# In the order of POSITIONS.
_ROWS = {
    "QWERTY": r"`1234567890-= qwertyuiop[]\ asdfghjkl;' zxcvbnm,./ <",
    "AZERTY": "²&é\"'(-è_çà)= azertyuiop^$* qsdfghjklmù wxcvbn,;:! <",
    "QWERTZ": "^1234567890ß´ qwertzuiopü+# asdfghjklöä yxcvbnm,.- <",
    "Dvorak": r"`1234567890[] ',.pyfgcrl/=\ aoeuidhtns- ;qjkxbmwvz <",
    "Colemak": r"`1234567890-= qwfpgjluy;[]\ arstdhneio' zxcvbkm,./ <",
    "BÉPO": "$\"«»()@+-/*=% bépoè^vdljzwç auie,ctsrnm àyx.k'qghf ê",
    "Turkish F": "+1234567890/- fgğıodrnhpqwx uieaütkmlyş jövcçzsb., <",
    "Russian": r"ё1234567890-= йцукенгшщзхъ\ фывапролджэ ячсмитьбю. /",
    "Ukrainian": "'1234567890-= йцукенгшщзхїґ фівапролджє ячсмитьбю. /",
    "Greek": r"`1234567890-= ;ςερτυθιοπ[]\ ασδφγηξκλ´' ζχψωβνμ,./ «",
}
LAYOUTS: dict[str, Characters] = {
    name: dict(zip(POSITIONS, rows.replace(" ", ""), strict=True)) for name, rows in _ROWS.items()
}
LAYOUT_CHOICES = (AUTOMATIC, *LAYOUTS)


class Keymap:
    """`can_draw` says which characters beyond ASCII may be a key's label."""

    def __init__(
        self, characters: Characters, can_draw: Callable[[str], bool] = str.isprintable
    ) -> None:
        self.characters = characters
        self.is_latin = (
            len(set(characters.values()) & set(ascii_lowercase)) > len(ascii_lowercase) / 2
        )
        caps = {key: _cap(char, characters) for key, char in characters.items()}
        # Every keyboard has the digits printed on its top row, even where they need Shift.
        caps = {
            key: cap
            for key, cap in caps.items()
            if key not in digits and (cap.isascii() or can_draw(cap))
        }
        # The keys of a script that cannot be drawn, such as Thai, carry the US letters as well.
        legible = sum(key in caps for key in ascii_uppercase) > len(ascii_uppercase) / 2
        self.labels = KEYS | caps if legible else KEYS

    def typed_by(self, key: str) -> set[str]:
        """Either of a key's characters, where the label differs: AZERTY's & and 1."""
        if key not in TYPING_KEYS:
            return set()
        label = " " if key == "SPACE" else self.labels[key].removeprefix("Num ")
        return {label, self.characters.get(key, label)}

    def key_for(self, character: str) -> str | None:
        return next((key for key, each in self.characters.items() if each == character), None)


def agreement(layout: Characters, seen: Characters) -> int:
    return sum(layout.get(key) == character for key, character in seen.items())


def layout_of(characters: Characters) -> str:
    """Only the letter keys count: national variants differ in the rest."""
    letters = {key: characters[key] for key in ascii_uppercase if key in characters}
    return next((n for n, each in LAYOUTS.items() if agreement(each, letters) == len(letters)), "")


def _cap(character: str, characters: Characters) -> str:
    if character in "iı" and "ı" in characters.values():
        return "İ" if character == "i" else "I"
    # Greek's two sigmas share a capital, and ß has none.
    return character.upper() if character.upper().lower() == character else character


QWERTY = Keymap(LAYOUTS["QWERTY"])
