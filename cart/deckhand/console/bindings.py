"""Which host keys and gamepad buttons work the pad.

Every control always has a key, and no key has two controls: taking one that is in use trades.
"""

from dataclasses import dataclass, field
from itertools import chain

from deckhand.console.keymap import AUTOMATIC, LAYOUT_CHOICES, QWERTY, Keymap
from deckhand.console.keys import KEYS, LABELS, POSITIONS, SYMBOLS, TYPING_KEYS
from deckhand.console.pad import Button
from deckhand.manifest import BINDINGS

KINDS = ("keyboard", "gamepad")
NUB_SIDES = ("analog_up", "analog_left", "analog_down", "analog_right")
DEAD_ZONES = range(5, 65, 5)
FIXED = {"keyboard": BINDINGS["fixed"], "gamepad": BINDINGS["fixed_gamepad"]}

Table = dict[str, list[str]]  # a control's name, as in pyxel.toml, and its keys


def _defaults(kind: str) -> Table:
    return {control: list(keys) for control, keys in BINDINGS[kind].items()}


@dataclass
class Bindings:
    keyboard: Table = field(default_factory=lambda: _defaults("keyboard"))
    gamepad: Table = field(default_factory=lambda: _defaults("gamepad"))
    dead_zone: int = 25  # per cent of the stick's travel
    layout: str = AUTOMATIC
    # An older save's keys, named for what they type, until the layout is sure to place them by.
    by_symbol: Table = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.dead_zone not in DEAD_ZONES:
            raise ValueError(f"a dead zone cannot be {self.dead_zone}%")
        if self.layout not in LAYOUT_CHOICES:
            raise ValueError(f"there is no keyboard layout called {self.layout!r}")
        for kind in KINDS:
            _check(kind, self.table(kind))
        if self.by_symbol:
            _check("keyboard", self.by_symbol)
        self.keymap = QWERTY
        self._placed_for: object = None
        self._labels: tuple[object, dict[Button | None, str]] = (None, {})

    def follow(self, keymap: Keymap, is_sure: bool) -> None:
        """Name the keys as this layout does, and keep an older save's under the same fingers."""
        self.keymap = keymap
        if self.by_symbol and self._placed_for != (keymap, is_sure):
            self._placed_for = (keymap, is_sure)
            # Only Latin letters could be bound, so another alphabet cannot say where they were.
            self.keyboard = _placed(self.by_symbol, keymap if keymap.is_latin else QWERTY)
            if is_sure and keymap.is_latin and self.layout == AUTOMATIC:
                self.by_symbol = {}

    def table(self, kind: str) -> Table:
        return self.keyboard if kind == "keyboard" else self.gamepad

    def control_of(self, kind: str, key: str) -> str | None:
        return _control_in(FIXED[kind], key) or _control_in(self.table(kind), key)

    def bind(self, kind: str, control: str, key: str) -> None:
        """If another control has the key, that one gets this control's keys in return."""
        table = dict(self.table(kind))
        if other := _control_in(table, key):
            table[other] = table[control]
        table[control] = [key]
        _check(kind, table)
        self.table(kind).update(table)
        if kind == "keyboard":
            self.by_symbol = {}

    def swap(self, one: str, other: str) -> None:
        for table in filter(None, (self.keyboard, self.gamepad, self.by_symbol)):
            table[one], table[other] = table[other], table[one]

    def label(self, kind: str, control: str) -> str:
        return self.labels(kind)[self.table(kind)[control][0]]

    def labels(self, kind: str) -> dict[str, str]:
        """Every key or button, as the player knows it."""
        return self.keymap.labels if kind == "keyboard" else LABELS[kind]

    def key_label(self, button: Button, typing: bool = False) -> str:
        """The keyboard key that the hint bar shows for a button, or "" if it has none now."""
        control = button.name.lower()
        keys = self.keyboard[control] + FIXED["keyboard"].get(control, [])
        usable = (key for key in keys if not (typing and key in TYPING_KEYS))
        return next((self.keymap.labels[key] for key in usable), "")

    def key_labels(self, typing: bool) -> dict[Button | None, str]:
        """For every button, and under None for the nub. Asked in each frame, so it is kept."""
        asked = (typing, self.keymap, *self.keyboard.values())
        if self._labels[0] != asked:
            labels: dict[Button | None, str] = {b: self.key_label(b, typing) for b in Button}
            self._labels = (asked, labels | {None: self.nub_label()})
        return self._labels[1]

    def nub_label(self) -> str:
        labels = [self.label("keyboard", side) for side in NUB_SIDES]
        # Four long names would not fit the hint bar, and any one of the four tilts the nub.
        return "".join(labels) if max(map(len, labels)) == 1 else labels[0]


def is_fixed(kind: str, key: str) -> bool:
    return _control_in(FIXED[kind], key) is not None


def _placed(by_symbol: Table, keymap: Keymap) -> Table:
    """Each key goes where its character is. One that the layout lacks takes a place left free."""
    keys = list(chain(*by_symbol.values()))
    characters = {key: KEYS[key].lower() for key in keys if key in (*POSITIONS, *SYMBOLS)}
    places = {key: place for key, char in characters.items() if (place := keymap.key_for(char))}
    for key in sorted(characters.keys() - places.keys()):
        spares = (SYMBOLS.get(key, key), *POSITIONS)
        places[key] = next(spare for spare in spares if spare not in places.values())
    return {control: [places.get(key, key) for key in each] for control, each in by_symbol.items()}


def _control_in(table: Table, key: str) -> str | None:
    return next((control for control, keys in table.items() if key in keys), None)


def _check(kind: str, table: Table) -> None:
    if table.keys() != BINDINGS[kind].keys() or not all(table.values()):
        raise ValueError(f"the {kind} must have a key for each control, and no other")
    keys = list(chain(*table.values()))
    for key in keys:
        if key not in LABELS[kind]:
            raise ValueError(f"the {kind} has no {key!r}")
        if keys.count(key) > 1:
            raise ValueError(f"the {kind}'s {key} is bound twice")
    for key in chain(*FIXED[kind].values()):
        if _control_in(table, key) != _control_in(BINDINGS[kind], key):
            raise ValueError(f"the {kind}'s {key} cannot be rebound")
