"""Every hand, open, clockwise round the table from the owner's at the bottom left."""

from itertools import groupby

from deckhand.cards import JOKER, Card
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, FAINT, INK, NAVY
from deckhand.gfx.text import BODY, BOLD, font_to_fit
from deckhand.manifest import WIDTH
from deckhand.president.record import GameRecord
from deckhand.scenes.replays import timeline, words
from deckhand.scenes.replays.reel import Moment
from deckhand.ui import badges, widgets
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH, STATUS_SIZE, Skin
from deckhand.ui.skin.layout import INDEX_SIZE

FELT = Rect(0, widgets.TOP_BAR.bottom, WIDTH, timeline.AREA.y - widgets.TOP_BAR.bottom)
PLATE_HEIGHT = 15
RAISE = 5
SEAT_HEIGHT = PLATE_HEIGHT + RAISE + 2 + CARD_HEIGHT
MARGIN = 4
GAP = 2
NARROWEST_CARD, NARROWEST_STEP = 16, 13


class Seats:
    """Cards that are as good as each other make one stack. A crowded hand shows corners only."""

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
        stacks = self._stacks(moment.hands[moment.mover])
        corners = zip(stacks, self._corners(moment.mover, len(stacks)), strict=True)
        corner_of = {card: corner for stack, corner in corners for card in stack}
        return [corner_of[card] for card, _ in moment.move.spread]

    def draw(self, skin: Skin, moment: Moment) -> None:
        for seat, area in enumerate(self._areas):
            self._draw_plate(skin, moment, seat)
            if moment.hands[seat]:
                self._draw_hand(skin, moment, seat)
            else:
                place = words.PLACES[moment.places[seat]]
                widgets.tag(area.centre_x, area.y + 38, f"Finished {place}")

    def _stacks(self, hand: list[Card]) -> list[list[Card]]:
        if self._record.rules.suits_matter:
            return [list(twins) for _, twins in groupby(hand)]
        return [list(same) for _, same in groupby(hand, lambda card: (card.rank, card == JOKER))]

    def _is_crowded(self, seat: int, stacks: int) -> bool:
        return self._areas[seat].width - NARROWEST_CARD < NARROWEST_STEP * (stacks - 1)

    def _card_width(self, seat: int, stacks: int) -> int:
        return min(CARD_WIDTH, max(NARROWEST_CARD, self._areas[seat].width // stacks - GAP))

    def _corners(self, seat: int, stacks: int) -> list[tuple[int, int]]:
        area = self._areas[seat]
        top, width, in_row = area.bottom - CARD_HEIGHT, self._card_width(seat, stacks), stacks
        if self._is_crowded(seat, stacks):
            top, width, in_row = top - RAISE + 1, INDEX_SIZE[0], (stacks + 1) // 2
        gaps = max(1, in_row - 1)
        spread = min((width + GAP) * (in_row - 1), area.width - width)
        left = area.centre_x - (spread + width) // 2
        places = (divmod(stack, in_row) for stack in range(stacks))
        return [(left + spread * n // gaps, top + row * (INDEX_SIZE[1] + 1)) for row, n in places]

    def _draw_plate(self, skin: Skin, moment: Moment, seat: int) -> None:
        plate, moving = self._areas[seat]._replace(height=PLATE_HEIGHT), seat == moment.mover
        widgets.panel(plate, NAVY[2] if moving else NAVY[0], ACCENT if moving else NAVY[3])
        x, y = plate.x + 4, plate.y + 1
        if self._record.titles:
            badges.draw_title(self._record.titles[seat], x, y)
            x += badges.WIDTH + 2
        name, room = self._record.people[seat].name, plate.right - x - 38
        font = font_to_fit(name, room)
        name = font.fit(name, room)
        font.draw(x, y + (BOLD.height - font.height + 1) // 2, name, ACCENT if moving else INK)
        if moving:
            widgets.arrow(x + font.width(name) + 4, plate.centre_y, -1, 0)
        right = plate.right - STATUS_SIZE - 4
        skin.draw_status(moment.statuses[seat], right, y + 1)
        BODY.right(right - 3, y + 1, str(len(moment.hands[seat])), FAINT)

    def _draw_hand(self, skin: Skin, moment: Moment, seat: int) -> None:
        stacks = self._stacks(moment.hands[seat])
        moving = set(moment.move.cards if moment.move and seat == moment.mover else ())
        crowded, corners = self._is_crowded(seat, len(stacks)), self._corners(seat, len(stacks))
        width = INDEX_SIZE[0] if crowded else self._card_width(seat, len(stacks))
        for stack, (x, y) in zip(stacks, corners, strict=True):
            raised = not moving.isdisjoint(stack)
            dim = bool(moving) and not raised
            if crowded:
                skin.draw_index(stack[-1], x, y, dim)
            else:
                y -= RAISE * raised
                if width == CARD_WIDTH:
                    skin.draw_card(stack[-1], x, y, dim)
                else:
                    skin.draw_strip(stack[-1], x, y, width, dim)
            if len(stack) > 1:
                down = INDEX_SIZE[1] - 7 if crowded else CARD_HEIGHT - 13
                badges.draw_count(len(stack), x + min(width, 24) // 2, y + down)


def _row(y: int, seats: int) -> list[Rect]:
    pitch = (WIDTH - MARGIN) // seats
    return [Rect(MARGIN + 1 + n * pitch, y, pitch - MARGIN - 2, SEAT_HEIGHT) for n in range(seats)]
