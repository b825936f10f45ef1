"""What a scene offers to a phone held upright, which shows it large beneath the screen.

A touch on the panel comes back as one of a frame's `taps`: a button's `tap`, or "card N" for the
Nth card, "rank N" for a long touch on it, and "flick N" for a flick up from it. A race has
"slot N", "pile N" and "stock", and "play SLOT PILE" for a card that is flicked or dragged there.
"""

from typing import Final, Literal, NamedTuple

from deckhand.cards import Card
from deckhand.console.pad import Button

BACK: Final = "back"
PanelFace = Card | Literal["back"] | None  # None is an empty place


class PanelCard(NamedTuple):
    card: Card
    raised: bool = False
    dim: bool = False
    new_group: bool = False  # the first of its rank or, sorted by suit, of its suit


class PanelButton(NamedTuple):
    tap: str
    label: str
    enabled: bool = True
    main: bool = False  # the large, bright one


class HandPanel(NamedTuple):
    cards: tuple[PanelCard, ...]
    buttons: tuple[PanelButton, ...]
    message: str


class RacePanel(NamedTuple):
    slots: tuple[PanelFace, ...]
    piles: tuple[PanelFace, ...]
    stock: int
    cursor: int
    stumbling: bool
    buttons: tuple[PanelButton, ...]
    message: str


TouchPanel = HandPanel | RacePanel


def pad_button(button: Button, label: str, main: bool = False) -> PanelButton:
    """One that presses a button of the pad, and sends no tap."""
    return PanelButton(f"press {button.name.lower()}", label, main=main)
