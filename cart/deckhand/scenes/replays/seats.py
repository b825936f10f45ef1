"""Every hand, open, clockwise round the table from the owner's at the bottom left."""

from collections import Counter

from deckhand.cards import Card, Rank
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, INK, NAVY
from deckhand.gfx.text import BODY, BOLD
from deckhand.manifest import WIDTH
from deckhand.president.record import GameRecord
from deckhand.scenes.replays import timeline, words
from deckhand.scenes.replays.reel import Moment
from deckhand.ui import badges, widgets
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH, STATUS_SIZE, Skin

FELT = Rect(0, widgets.TOP_BAR.bottom, WIDTH, timeline.AREA.y - widgets.TOP_BAR.bottom)
PLATE_HEIGHT = 15
RAISE = 5
SEAT_HEIGHT = PLATE_HEIGHT + RAISE + 2 + CARD_HEIGHT
MARGIN = 4
WIDEST_STEP = 15


class Seats:
    """Suits never matter, so each rank is one stack with a count, and thirty cards fit."""

    def __init__(self, record: GameRecord) -> None:
        self._record = record
        players = len(record.people)
        top = _row(FELT.y + MARGIN, players - players // 2)
        bottom = _row(FELT.bottom - MARGIN - SEAT_HEIGHT, players // 2)
        clockwise = [bottom[0], *top, *reversed(bottom[1:])]
        self._areas = [clockwise[(seat - record.seat) % players] for seat in range(players)]

    def origins(self, moment: Moment) -> list[tuple[int, int]]:
        """Where each card of the next move lies."""
        if moment.mover is None or moment.move is None:
            return []
        corners = self._corners(moment.mover, moment.hands[moment.mover])
        return [corners[rank] for rank in moment.move.ranks]

    def draw(self, skin: Skin, moment: Moment) -> None:
        for seat, area in enumerate(self._areas):
            self._draw_plate(skin, moment, seat)
            if moment.hands[seat]:
                self._draw_hand(skin, moment, seat)
            else:
                place = words.PLACES[moment.standings.index(seat)]
                widgets.tag(area.centre_x, area.y + 38, f"Went out {place}")

    def _corners(self, seat: int, hand: list[Card]) -> dict[Rank, tuple[int, int]]:
        area, ranks = self._areas[seat], sorted({card.rank for card in hand})
        gaps = len(ranks) - 1
        spread = min(WIDEST_STEP * gaps, area.width - CARD_WIDTH)
        left, top = area.centre_x - (spread + CARD_WIDTH) // 2, area.bottom - CARD_HEIGHT
        return {rank: (left + spread * n // max(1, gaps), top) for n, rank in enumerate(ranks)}

    def _draw_plate(self, skin: Skin, moment: Moment, seat: int) -> None:
        plate, moving = self._areas[seat]._replace(height=PLATE_HEIGHT), seat == moment.mover
        widgets.panel(plate, NAVY[2] if moving else NAVY[0], ACCENT if moving else NAVY[3])
        x, y = plate.x + 4, plate.y + 1
        if self._record.titles:
            badges.draw_title(self._record.titles[seat], x, y)
            x += badges.WIDTH + 2
        name = self._record.people[seat].name
        BOLD.draw(x, y, name, ACCENT if moving else INK)
        if moving:
            widgets.arrow(x + BOLD.width(name) + 4, plate.centre_y, -1, 0)
        right = plate.right - STATUS_SIZE - 4
        skin.draw_status(moment.statuses[seat], right, y + 1)
        BODY.right(right - 3, y + 1, str(len(moment.hands[seat])), FAINT)

    def _draw_hand(self, skin: Skin, moment: Moment, seat: int) -> None:
        hand = moment.hands[seat]
        raised = moment.move.ranks if moment.move and seat == moment.mover else ()
        counts, faces = Counter(card.rank for card in hand), {card.rank: card for card in hand}
        for rank, (x, y) in self._corners(seat, hand).items():
            y -= RAISE * (rank in raised)
            skin.draw_card(faces[rank], x, y, dim=bool(raised) and rank not in raised)
            if counts[rank] > 1:
                widgets.rounded(Rect(x, y + CARD_HEIGHT - 14, 14, 13), BLACK)
                BODY.draw(x + 1, y + CARD_HEIGHT - 14, f"×{counts[rank]}")


def _row(y: int, seats: int) -> list[Rect]:
    pitch = (WIDTH - MARGIN) // seats
    return [Rect(MARGIN + 1 + n * pitch, y, pitch - MARGIN - 2, SEAT_HEIGHT) for n in range(seats)]
