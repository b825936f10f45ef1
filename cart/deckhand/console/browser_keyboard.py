"""The keyboard of a browser. The page's side of this is resources/web/keyboard.js."""

from typing import Any

from deckhand.console.keyboard import Keyboard


class BrowserKeyboard(Keyboard):
    def __init__(self, page: Any) -> None:
        self._keyboard = page.keyboard
