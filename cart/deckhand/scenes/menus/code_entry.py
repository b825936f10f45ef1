"""Entering a code or an address, which is in Latin letters, and may be pasted inside other text."""

from collections.abc import Callable
from typing import NamedTuple

from deckhand.president import codes
from deckhand.scenes.context import Context
from deckhand.scenes.menus.key_pages import CODE_KEYS
from deckhand.scenes.menus.text_entry import TextEntry

OTHER_LAYOUT = "This takes Latin letters: switch your keyboard's layout, or use the keys below"


class CodeKind(NamedTuple):
    prompt: str
    detail: str
    noun: str
    length: int
    check: Callable[[str], object]  # raises ValueError
    find: Callable[[str], str]  # in pasted text; "" if it is not there


class CodeEntry(TextEntry):
    pages = (CODE_KEYS,)

    def __init__(self, ctx: Context, kind: CodeKind, on_accept: Callable[[str], object]) -> None:
        super().__init__(ctx, kind.prompt, "", on_accept, kind.detail, kind.length, kind.check)
        self._kind = kind

    @property
    def warning(self) -> str:
        foreign = any(char.isalpha() and not char.isascii() for char in self.field.text)
        return OTHER_LAYOUT if foreign else super().warning

    def tidy(self, text: str) -> str:
        return super().tidy(codes.plain(text))

    def paste(self, text: str) -> None:
        """It says at once what is wrong with a code. Text with none leaves the field as it was."""
        if not (found := self._kind.find(text)):
            self.refuse(f"There is no {self._kind.noun} in what you pasted")
            return
        super().paste(found)
        try:
            self._kind.check(found)
        except ValueError as error:
            self.refuse(str(error))
