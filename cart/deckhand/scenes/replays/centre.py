"""The middle of the replay's table: the pile, and a caption that reads in time order."""

from collections.abc import Sequence

from deckhand.cards import Card
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, FAINT, GOOD, MIST, NAVY
from deckhand.gfx.text import BODY, BOLD
from deckhand.president.events import Played
from deckhand.president.record import GameRecord
from deckhand.president.review import Remark
from deckhand.scenes.replays import timeline, words
from deckhand.scenes.replays.reel import Moment
from deckhand.scenes.replays.seats import FELT
from deckhand.ui import tween, widgets
from deckhand.ui.skin import AVATAR_SIZE, CARD_HEIGHT, CARD_WIDTH, Skin

PILE = Rect(16, FELT.centre_y - CARD_HEIGHT // 2 + 2, 124, CARD_HEIGHT)
CAPTION = Rect(152, FELT.centre_y - 31, 323, 62)
TEXT_X = CAPTION.x + AVATAR_SIZE + 14
WIDEST_STEP = 16


def draw_pile(
    skin: Skin, moment: Moment, origins: Sequence[tuple[int, int]] = (), along: float = 1
) -> None:
    """The top set over the one that it beat, or the round's winner, dimmed. It may be in flight."""
    top = moment.top or (moment.plays[-1] if moment.plays else None)
    if not top:
        widgets.tag(PILE.centre_x, PILE.centre_y - 8, "Empty table", MIST, NAVY[0])
        return
    for beaten in moment.plays[: moment.plays.index(top)][-1:]:
        for card, x in zip(_laid_out(beaten), _fanned(beaten), strict=True):
            skin.draw_card(card, x - 12, PILE.y - 6, dim=True)
    flying = along < 1 and top in moment.events
    for index, (card, x) in enumerate(zip(_laid_out(top), _fanned(top), strict=True)):
        from_x, from_y = origins[index] if flying else (x, PILE.y)
        place = tween.lerp(from_x, x, along), tween.lerp(from_y, PILE.y, along)
        skin.draw_card(card, *place, dim=not (moment.top or flying))


def _laid_out(play: Played) -> list[Card]:
    return [card for card, _ in play.move.spread]


def _fanned(play: Played) -> list[int]:
    gaps = play.move.size - 1
    step = min(WIDEST_STEP, (PILE.width - CARD_WIDTH) // max(1, gaps))
    left = PILE.centre_x - (CARD_WIDTH + step * gaps) // 2
    return [left + index * step for index in range(play.move.size)]


def draw_caption(
    skin: Skin, record: GameRecord, moment: Moment, remark: Remark | None, verdict: str
) -> None:
    """What has just happened, the move that comes next, and what the master makes of it."""
    widgets.panel(CAPTION)
    if moment.mover is None:
        seat, mood = record.ranking(moment.standings)[0], "happy"
    else:
        seat, mood = moment.mover, "shocked" if remark else "calm"
    top = CAPTION.centre_y - AVATAR_SIZE // 2
    skin.draw_avatar(record.people[seat].avatar, mood, CAPTION.x + 7, top)
    y, heading = CAPTION.y + 4, words.next_move(record, moment)
    news = BODY.fit(words.just_happened(record, moment), CAPTION.right - TEXT_X - 4)
    BODY.draw(TEXT_X, y, news, MIST)
    BOLD.draw(TEXT_X, y + 13, heading, ACCENT)
    if remark:
        timeline.draw_mark(TEXT_X + BOLD.width(heading) + 13, y + 14, remark)
        better = words.doing(remark.better, leads=not moment.top)
        BOLD.draw(TEXT_X, y + 28, f"The master {better}", GOOD)
        BODY.draw(TEXT_X, y + 42, remark.reason, MIST)
    else:
        BODY.draw(
            TEXT_X, y + 28, BODY.fit(words.in_force(moment.trick), CAPTION.right - TEXT_X), BAD
        )
        BODY.draw(TEXT_X, y + 42, verdict, FAINT)
