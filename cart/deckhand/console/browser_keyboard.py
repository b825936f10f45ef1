"""The keyboard of a browser. The page's side of this is resources/web/keyboard.js.

Every browser tells a key's position. Few tell the layout, so its names are learnt as keys are hit.
"""

import json
from string import ascii_uppercase
from typing import Any

from deckhand.console.keyboard import Keyboard, Keystrokes
from deckhand.console.keymap import LAYOUTS, Characters, Keymap, agreement
from deckhand.gfx.text import can_draw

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
        self._told: Characters = {}  # by the browser
        self._likely: list[Characters] = [*LAYOUTS.values()]  # the likeliest first
        self._layout = self._likely[0]
        self._seen: dict[str, str] = {}

    def poll(self, layout: str) -> Keystrokes:
        if not (text := self._keyboard.take()):
            return Keystrokes(set(), self._down)
        news = json.loads(text)
        if "language" in news:
            self._start_from(news["layout"], news["language"])
        for key, character in news["typed"]:
            self._learn(key, character)
        if (characters := {**self._layout, **self._seen}) != self.found.characters:
            self.found = Keymap(characters, can_draw)
        self.is_sure = bool(self._told) and characters == {**self._layout, **self._told}
        self._down = set(news["held"])
        return Keystrokes(set(news["pressed"]), self._down)

    def _start_from(self, told: Characters, language: str) -> None:
        language = language.lower()
        usual = _LANGUAGES.get(language) or _LANGUAGES.get(language.partition("-")[0], "QWERTY")
        self._told = told
        self._likely = [each for each in (told, LAYOUTS[usual], *LAYOUTS.values()) if each]
        self._layout, self._seen = self._likely[0], {}

    def _learn(self, key: str, character: str) -> None:
        """A letter key that surprises us shows the layout, or that it has been switched.

        Even a browser that tells the layout names a Latin one while Russian is in force.
        """
        self._seen[key] = character
        if key in ascii_uppercase and self._layout.get(key) != character:
            fitting = [each for each in self._likely if each.get(key) == character]
            if fitting:
                self._layout = best = max(fitting, key=lambda each: agreement(each, self._seen))
                self._seen = {k: c for k, c in self._seen.items() if best.get(k) == c}
