"""One seat's side of a race on a phone's touch panel. It shows no card that the screen hides."""

from deckhand.cards import Card
from deckhand.gfx.geometry import Rect
from deckhand.onetwo.rules import PILES, SLOTS
from deckhand.scenes.onetwo.race_view import RaceView
from deckhand.ui.touch_panel import BACK, PanelButton, PanelFace, RacePanel


def race_panel(
    table: RaceView, seat: int, buttons: tuple[PanelButton, ...], message: str
) -> RacePanel:
    duel, layout = table.duel, table.layout
    hand, tops = duel.hands[seat], duel.tops

    def face(card: Card | None, place: Rect, out: bool, face_up: bool) -> PanelFace:
        if card is None or not (out and table.has_come(place)):
            return None
        return card if face_up else BACK

    return RacePanel(
        slots=tuple(
            face(hand[slot], layout.slot(seat, slot), table.hands_out, table.hands_face_up)
            for slot in SLOTS
        ),
        piles=tuple(
            face(tops[pile], layout.pile(pile), table.piles_out, table.piles_face_up)
            for pile in PILES
        ),
        stock=table.stock_count(seat),
        cursor=table.controllers[seat].cursor,
        stumbling=duel.stumble_left(seat) > 0 and duel.result is None,
        buttons=buttons,
        message=message,
    )
