"""Works out the layout in force from what a host has told of it, and from what the keys type."""

from string import ascii_uppercase

from deckhand.console.keymap import LAYOUTS, Characters, Keymap, agreement
from deckhand.gfx.text import can_draw


class LayoutGuess:
    """`told` is empty if the host tells nothing. The guess then starts from the `usual` layout."""

    def __init__(self, told: Characters, usual: str = "QWERTY") -> None:
        self._told = told
        self._likely = [each for each in (told, LAYOUTS[usual], *LAYOUTS.values()) if each]
        self._layout = self._likely[0]
        self._seen: dict[str, str] = {}
        self.keymap = Keymap(self._layout, can_draw)

    @property
    def is_confirmed(self) -> bool:
        """The host told it, and no key has said otherwise."""
        return self._layout is self._told

    def layouts_with(self, key: str, character: str) -> list[Characters]:
        return [each for each in self._likely if each.get(key) == character]

    def learn(self, key: str, character: str) -> None:
        """A letter key that surprises us shows the layout, or that it has been switched."""
        self._seen[key] = character
        if self.keymap.characters.get(key) == character:
            return
        if key in ascii_uppercase and (fitting := self.layouts_with(key, character)):
            self._layout = best = max(fitting, key=lambda each: agreement(each, self._seen))
            self._seen = {k: each for k, each in self._seen.items() if best.get(k) == each}
        self.keymap = Keymap({**self._layout, **self._seen}, can_draw)
