"""The pile in the middle of the replay's table, and what is in force on it."""

from collections.abc import Sequence

from deckhand.cards import Card
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import MIST, NAVY, RED, WHITE
from deckhand.president.events import Played
from deckhand.scenes.replays import words
from deckhand.scenes.replays.reel import Moment
from deckhand.scenes.replays.seats import FELT
from deckhand.ui import tween, widgets
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH, Skin

PILE = Rect(11, FELT.centre_y - CARD_HEIGHT // 2 - 2, 92, CARD_HEIGHT)
WIDEST_STEP = 16
TAG_PITCH = 15


def draw_pile(
    skin: Skin, moment: Moment, origins: Sequence[tuple[int, int]] = (), along: float = 1
) -> None:
    """The top set over the one that it beat, or the round's winner, dimmed. It may be in flight."""
    if top := moment.top or (moment.plays[-1] if moment.plays else None):
        for beaten in moment.plays[: moment.plays.index(top)][-1:]:
            for card, x in zip(_laid_out(beaten), _fanned(beaten), strict=True):
                skin.draw_card(card, x - 9, PILE.y - 6, dim=True)
        flying = along < 1 and top in moment.events
        for index, (card, x) in enumerate(zip(_laid_out(top), _fanned(top), strict=True)):
            from_x, from_y = origins[index] if flying else (x, PILE.y)
            place = tween.lerp(from_x, x, along), tween.lerp(from_y, PILE.y, along)
            skin.draw_card(card, *place, dim=not (moment.top or flying))
    else:
        widgets.tag(PILE.centre_x, PILE.centre_y - 6, "Empty table", MIST, NAVY[0])
    for row, text in enumerate(words.in_force(moment.trick)):
        widgets.tag(PILE.centre_x, PILE.bottom - 4 - row * TAG_PITCH, text, WHITE, RED[1])


def _laid_out(play: Played) -> list[Card]:
    return [card for card, _ in play.move.spread]


def _fanned(play: Played) -> list[int]:
    gaps = play.move.size - 1
    step = min(WIDEST_STEP, (PILE.width - CARD_WIDTH) // max(1, gaps))
    left = PILE.centre_x - (CARD_WIDTH + step * gaps) // 2
    return [left + index * step for index in range(play.move.size)]
