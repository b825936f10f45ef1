"""What a scene offers to a phone held upright, which shows it large beneath the screen.

A touch on the panel comes back as one of a frame's `taps`: a button's `tap`, or "card N" for the
Nth card, "rank N" for a long touch on it, and "flick N" for a flick up from it.
"""

from typing import NamedTuple

from deckhand.cards import Card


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


TouchPanel = HandPanel
