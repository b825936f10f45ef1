"""A short text with a cursor on one of its characters. It knows nothing of pads or screens."""

from deckhand.scenes.menus.key_pages import LATIN, KeyPage, cased, key_face
from deckhand.words import composed


class TextField:
    """Each edit that can be refused returns whether it was made."""

    def __init__(self, text: str, length: int) -> None:
        self.length = length
        self.text = text[:length]
        self.cursor = 0
        self.capitals = True
        self.move_to(0)
        # Until the first edit or move, typing replaces the text that was offered.
        self.offered = bool(text)

    @property
    def char(self) -> str:
        """What is under the cursor: nothing, if the text is empty."""
        return self.text[self.cursor : self.cursor + 1]

    @property
    def _is_capital(self) -> bool:
        return self.char.isupper() or cased(self.char, False) != self.char

    def move_to(self, index: int) -> None:
        self.offered = False
        self.cursor = max(0, min(index, len(self.text) - 1))
        if self.char.isalpha():
            self.capitals = self._is_capital

    def move(self, step: int) -> None:
        self.move_to((self.cursor + step) % max(1, len(self.text)))

    def spin(self, step: int, page: KeyPage = LATIN) -> None:
        """Step through the wheel. A character that is not on it gives way to the first that is."""
        place, wheel = page.place_of(self.char), page.wheel
        key = wheel[0 if place is None else (place + step) % len(wheel)]
        self._replace(key_face(key, self.capitals))

    def switch_case(self) -> None:
        self.capitals = not (self._is_capital if self.char.isalpha() else self.capitals)
        self._replace(cased(self.char, self.capitals))

    def duplicate(self, page: KeyPage = LATIN) -> bool:
        self.offered = False
        return self.insert(self.char or cased(page.wheel[0], self.capitals))

    def delete(self) -> bool:
        had_text = bool(self.text)
        self._replace("")
        self.move_to(self.cursor)
        return had_text

    def backspace(self) -> bool:
        if self.offered:
            self.move_to(len(self.text))
        before = self.cursor - 1
        deleted = self.delete()
        self.move_to(before)
        return deleted

    def insert(self, char: str) -> bool:
        """Type after the cursor, and move on to what was typed."""
        if not char.isprintable():
            return False
        if self.offered:
            self.text = ""
        head, tail = self.text[: self.cursor + 1], self.text[self.cursor + 1 :]
        # Some keyboards send an accent after its letter, and the fonts only have the two as one.
        head = composed(head + char)
        if len(head + tail) > self.length:
            return False
        self.text = head + tail
        self.move_to(len(head) - 1)
        return True

    def fill(self, text: str) -> bool:
        """In place of all the text. False if its end had to be left off."""
        self.text = text[: self.length]
        self.move_to(len(self.text))
        return self.text == text

    def _replace(self, char: str) -> None:
        self.offered = False
        self.text = self.text[: self.cursor] + char + self.text[self.cursor + 1 :]
