"""The keyboard of a browser. The page's side of this is resources/web/keyboard.js.

Every browser tells a key's position. Few tell the layout, so its names are learnt as keys are hit.
"""

import json
from typing import Any

from deckhand.console.keyboard import Keyboard, Keystrokes
from deckhand.console.layout_guess import LayoutGuess

_LANGUAGES = {
    **dict.fromkeys(("de", "cs", "sk", "hu", "sl", "hr", "fr-ch", "it-ch"), "QWERTZ"),
    **{"fr": "AZERTY", "nl-be": "AZERTY", "fr-ca": "QWERTY"},
    **{"ru": "Russian", "uk": "Ukrainian", "el": "Greek"},
}


class BrowserKeyboard(Keyboard):
    def __init__(self, page: Any) -> None:
        super().__init__()
        self._keyboard = page.keyboard
        self._down: set[str] = set()
        self._guess = LayoutGuess({})

    def poll(self, layout: str) -> Keystrokes:
        if not (text := self._keyboard.take()):
            return Keystrokes(set(), self._down)
        news = json.loads(text)
        if "language" in news:
            self._guess = LayoutGuess(news["layout"], _usual_layout(news["language"].lower()))
        # Even a browser that tells the layout names a Latin one while Russian is in force.
        for key, character in news["typed"]:
            self._guess.learn(key, character)
        self.found, self.is_sure = self._guess.keymap, self._guess.is_confirmed
        self._down = set(news["held"])
        return Keystrokes(set(news["pressed"]), self._down)


def _usual_layout(language: str) -> str:
    return _LANGUAGES.get(language) or _LANGUAGES.get(language.partition("-")[0], "QWERTY")
