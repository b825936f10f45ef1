"""Sends the touch panel to the host when it changes, and each card's picture once."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING

from deckhand.console.host import Host
from deckhand.ui.touch_panel import BACK, HandPanel, PanelFace, TouchPanel

if TYPE_CHECKING:  # the boot screen has no need of skins
    from deckhand.ui.skin import Skin


class PanelFeed:
    """The page's side of this is resources/web/panel.js."""

    def __init__(self, host: Host, skin: Callable[[], "Skin"]) -> None:
        self._host = host
        self._current_skin = skin
        self._panel: TouchPanel | None = None
        self._skin: Skin | None = None
        self._sent: set[str] = set()

    def show(self, panel: TouchPanel | None) -> None:
        if panel and (skin := self._current_skin()) is not self._skin:
            self._skin, self._panel = skin, None
            self._sent.clear()
        if panel != self._panel:
            self._panel = panel
            self._host.show_panel(json.dumps(panel and self._describe(panel)))

    def _describe(self, panel: TouchPanel) -> dict[str, object]:
        shared: dict[str, object] = {
            "message": panel.message,
            "buttons": [button._asdict() for button in panel.buttons],
        }
        if isinstance(panel, HandPanel):
            cards = [
                {
                    "name": str(each.card),
                    "picture": self._picture(each.card, each.dim),
                    "raised": each.raised,
                    "dim": each.dim,
                    "newGroup": each.new_group,
                }
                for each in panel.cards
            ]
            return shared | {"kind": "hand", "cards": cards}
        return shared | {
            "kind": "race",
            "slots": [self._picture(face, panel.stumbling) for face in panel.slots],
            "piles": [self._picture(face) for face in panel.piles],
            "stock": self._picture(BACK if panel.stock else None),
            "stockCount": panel.stock,
            "cursor": panel.cursor,
            "stumbling": panel.stumbling,
        }

    def _picture(self, face: PanelFace, dim: bool = False) -> str | None:
        if face is None or self._skin is None:
            return None
        name = BACK if face == BACK else str(face) + " dim" * dim
        if name not in self._sent:
            self._sent.add(name)
            skin = self._skin
            bitmap = skin.back_bitmap() if isinstance(face, str) else skin.card_bitmap(face, dim)
            self._host.keep_picture(name, bitmap)
        return name
