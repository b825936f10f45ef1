"""The table for the whole room: every seat on the far side, a large pile, and never a hand."""

from collections.abc import Sequence

import pyxel

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, GOLD, GREY, INK, ORANGE, TEAL
from deckhand.gfx.text import BODY, BOLD, LARGE, headline
from deckhand.link.protocol import Welcome
from deckhand.president.table_view import TableView
from deckhand.scenes.context import Context
from deckhand.scenes.link.invitation import draw_qr
from deckhand.scenes.president import layout
from deckhand.scenes.president.billing import Billing
from deckhand.scenes.president.seat_panel import FEW_CARDS, SeatPanel
from deckhand.scenes.president.sprites import CardSprite
from deckhand.scenes.president.stage import Stage
from deckhand.ui import badges, widgets
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH

PILE = Rect(120, 117, 240, 2 * CARD_HEIGHT)
GROWING = 70  # pixels from the pile, within which a card grows to twice its size
CAPTION_Y = PILE.bottom
TURN_Y = 243
MIDDLE_WIDTH = 206  # between the QR code and the corner
QR = Rect(5, 184, 68, 68)
CORNER_BOTTOM = 252


class Television(Stage):
    cry_y = TURN_Y - 4

    def __init__(self, ctx: Context, view: TableView, billing: Billing, welcome: Welcome) -> None:
        super().__init__(ctx, view, 0, billing.title, billing.heading)
        self._welcome = welcome

    def seat_around(self, seats: Sequence[int], bottom: int, glide: bool = False) -> None:
        self.bottom = bottom
        for place, seat in enumerate(seats):
            self.panels[seat].aim(*layout.seat_point(place + 1, len(seats) + 1))
            self.panels[seat].plate_width = layout.plate_width(len(seats) + 1)
            if not glide:
                self.panels[seat].arrive()

    def draw_furniture(self) -> None:
        self.corner.draw(self.ctx.prefs.show_counts, "", CORNER_BOTTOM)
        draw_qr(self._welcome.qr, QR)
        widgets.tag(QR.centre_x, QR.y - 16, self._welcome.code, TEAL[4], BLACK, BOLD)
        for panel in self.panels:
            panel.draw_belongings(self.ctx.skin, counts=False)
            self._draw_counts(panel)

    def _draw_counts(self, panel: SeatPanel) -> None:
        """Its cards and its sips, large, beneath its plate."""
        plate = panel.plate
        row = Rect(plate.x, plate.bottom + 1, plate.width, 17)
        widgets.panel(row, GREY[1], GREY[3])
        cards = str(panel.cards or "–")
        x = row.x + row.width // (2 if panel.sips is None else 4) - (LARGE.width(cards) + 9) // 2
        pyxel.rect(x + 1, row.y + 3, 7, 11, INK)
        pyxel.rect(x + 2, row.y + 4, 5, 9, self.ctx.skin.back_colour)
        LARGE.draw(x + 10, row.y + 1, cards, ACCENT if panel.cards <= FEW_CARDS else INK)
        if panel.sips is not None:
            sips = str(min(panel.sips, 999))
            x = row.x + 3 * row.width // 4 - (LARGE.width(sips) + 14) // 2
            badges.draw_sip(self.ctx.prefs.polite, x - 2, row.y + 2)
            LARGE.draw(x + 13, row.y + 1, sips, ORANGE[4])

    def draw_pile(self) -> None:
        """Twice as far from the middle as on a player's screen, as far as there is room."""
        room, sprites = PILE.width // 2 - CARD_WIDTH, self.pile_view.sprites
        offsets = [abs(sprite.goal_x - layout.CENTRE_CARD[0]) for sprite in sprites]
        top = [offset for offset, sprite in zip(offsets, sprites, strict=True) if not sprite.dim]
        spread = min(2.0, room / max([1, *top]))
        for offset, sprite in zip(offsets, sprites, strict=True):
            if not sprite.dim or offset * spread <= room:
                self._draw_large(sprite, spread)

    def _draw_large(self, sprite: CardSprite, spread: float) -> None:
        near = 1 - min(1.0, sprite.distance / GROWING)
        x = sprite.x + near * (spread - 1) * (sprite.goal_x - layout.CENTRE_CARD[0])
        y = sprite.y + near * (PILE.centre_y - layout.PILE.centre_y)
        sprite.draw_at(self.ctx.skin, round(x), round(y), 2 if near > 0.98 else 1 + near)

    def draw_messages(self) -> None:
        font = BOLD if BOLD.width(self.caption) <= MIDDLE_WIDTH else BODY
        font.centre(layout.MIDDLE, CAPTION_Y, font.fit(self.caption, MIDDLE_WIDTH), INK, BLACK)
        if (turn := self.words()["message"]) and not self.cry:
            x = min(layout.MIDDLE, layout.CORNER.x - 3 - LARGE.width(turn))
            headline(x, TURN_Y, turn, GOLD, 2)

    def words(self) -> dict[str, str]:
        name = next((panel.person.name for panel in self.panels if panel.in_turn), "")
        whose = f"{name}'s turn" if name else ""
        return {
            "caption": self.caption,
            "message": whose if 2 * LARGE.width(whose) < layout.CORNER.x - QR.right - 4 else name,
        }
