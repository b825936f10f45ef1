"""Every hand, open, in a tray of its own: one column for four players, two for more."""

import pyxel

from deckhand.cards import Card
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, INK, NAVY
from deckhand.gfx.text import BODY, BOLD
from deckhand.manifest import WIDTH
from deckhand.president.moves import card_count
from deckhand.president.record import GameRecord
from deckhand.president.wording import worded
from deckhand.scenes.replays import words
from deckhand.scenes.replays.reel import Moment
from deckhand.ui import widgets
from deckhand.ui.skin import AVATAR_SIZE, CARD_WIDTH, Skin

AREA = Rect(0, widgets.TOP_BAR.bottom, WIDTH, 172)
INDENT = AVATAR_SIZE + 4
RAISE = 4


class Trays:
    """The foot of a card is hidden by the tray below, so they are drawn from the top down."""

    def __init__(self, record: GameRecord, first: Moment) -> None:
        self._record = record
        columns, rows = (1, 4) if len(record.people) == 4 else (2, 3)
        width, height = AREA.width // columns, AREA.height // rows
        self._cells = [
            Rect(column * width, AREA.y + row * height, width, height)
            for column in range(columns)
            for row in range(rows)
        ]
        self._widest_step = 14 if max(map(len, first.hands)) > 13 else 33

    def card_corner(self, seat: int, index: int, held: int) -> tuple[int, int]:
        cell = self._cells[seat]
        room = cell.width - INDENT - CARD_WIDTH - 1
        step = min(self._widest_step, room / max(1, held - 1))
        return cell.x + INDENT + int(index * step), cell.y + 13 + RAISE

    def draw(self, skin: Skin, moment: Moment, polite: bool) -> None:
        for seat, cell in enumerate(self._cells):
            moving = seat == moment.mover
            pyxel.rect(*cell._replace(height=cell.height + 1), NAVY[3] if moving else NAVY[1])
            pyxel.rect(cell.x, cell.y, cell.width, 1, BLACK)
            if seat < len(moment.hands):
                self._draw_owner(skin, moment, seat, polite)
                self._draw_hand(skin, moment, seat)

    def _draw_owner(self, skin: Skin, moment: Moment, seat: int, polite: bool) -> None:
        record, cell, status = self._record, self._cells[seat], moment.statuses[seat]
        person, moving = record.people[seat], seat == moment.mover
        top = cell.y + 1 + (cell.height - 1 - AVATAR_SIZE) // 2
        skin.draw_avatar(person.avatar, _mood(moment, seat), cell.x + 2, top)
        x = cell.x + INDENT + 1
        if moving:
            widgets.arrow(x + 4, cell.y + 7, 1, 0)
            x += 9
        BOLD.draw(x, cell.y, person.name, ACCENT if moving else INK)
        x += BOLD.width(person.name) + 6
        right = cell.right - 4
        if moment.hands[seat]:
            count = card_count(len(moment.hands[seat]))
            BODY.right(right, cell.y + 1, count, FAINT)
            right -= BODY.width(count) + 16
            if status in ("leader", "passed"):
                skin.draw_status(status, right, cell.y + 1)
        if record.titles:
            title = worded(str(record.titles[seat]), polite)
            BODY.draw(x, cell.y + 1, BODY.fit(title, right - x - 2), FAINT)
        if not moment.hands[seat]:
            place = words.PLACES[moment.standings.index(seat)]
            BODY.draw(cell.x + INDENT + 1, cell.centre_y - 2, f"Went out {place}", ACCENT)

    def _draw_hand(self, skin: Skin, moment: Moment, seat: int) -> None:
        hand = moment.hands[seat]
        raised = chosen(hand, moment.move.cards) if moment.move and seat == moment.mover else []
        for index, card in enumerate(hand):
            x, y = self.card_corner(seat, index, len(hand))
            dim = bool(raised) and index not in raised
            skin.draw_card(card, x, y - RAISE * (index in raised), dim=dim)


def chosen(hand: list[Card], cards: tuple[Card, ...]) -> list[int]:
    """Where those cards are in the hand, which may hold two alike."""
    places: list[int] = []
    for card in cards:
        places.append(hand.index(card, places[-1] + 1 if places else 0))
    return places


def _mood(moment: Moment, seat: int) -> str:
    if seat not in moment.standings:
        return "calm"
    return "sad" if moment.hands[seat] else "happy"
