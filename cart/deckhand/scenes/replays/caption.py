"""The replay's caption: what has happened, the move that comes next, and the review's word."""

from typing import NamedTuple

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, FAINT, GOOD, INK, MIST
from deckhand.gfx.text import BODY, BOLD, SMALL, Font, font_to_fit
from deckhand.president.record import GameRecord
from deckhand.president.review import Remark, Review
from deckhand.scenes.replays import marks, verdicts, words
from deckhand.scenes.replays.reel import Moment
from deckhand.scenes.replays.seats import FELT
from deckhand.ui import widgets
from deckhand.ui.skin import AVATAR_SIZE, Skin

AREA = Rect(109, FELT.centre_y - 34, 278, 68)
MARGIN = 7
WHOLE_WIDTH = AREA.width - 2 * MARGIN
BESIDE_FACE = WHOLE_WIDTH - AVATAR_SIZE - MARGIN
BESIDE_MARK = WHOLE_WIDTH - marks.WIDTH - 4
MOST_LINES = 5


class CaptionLine(NamedTuple):
    text: str
    colour: int
    font: Font = BODY


def draw(
    skin: Skin, record: GameRecord, moment: Moment, review: Review | None, remark: Remark | None
) -> None:
    if remark:
        lines = of_remark(words.next_move(record, moment), remark, leads=not moment.top)
        widgets.panel(AREA, edge=marks.colour(remark.grade))
        top = _write(lines, AREA.x + MARGIN)
        heading = lines[0].font.width(lines[0].text)
        marks.draw(AREA.x + MARGIN + heading + 4 + marks.WIDTH // 2, top + 1, remark.grade)
        return
    widgets.panel(AREA)
    lines, width = of_moment(
        words.just_happened(record, moment),
        words.next_move(record, moment),
        verdicts.opinion(review, moment.move_count),
    )
    if width == BESIDE_FACE:
        seat, mood = moment.mover, "calm"
        if seat is None:
            seat, mood = record.ranking(moment.standings)[0], "happy"
        top = AREA.centre_y - AVATAR_SIZE // 2
        skin.draw_avatar(record.people[seat].avatar, mood, AREA.x + MARGIN, top)
    _write(lines, AREA.right - MARGIN - width)


def of_remark(heading: str, remark: Remark, leads: bool) -> list[CaptionLine]:
    better = verdicts.better(remark.better, leads)
    return [
        CaptionLine(heading, ACCENT, font_to_fit(heading, BESIDE_MARK)),
        _whole_line(remark.fault, INK),
        CaptionLine(better, GOOD, font_to_fit(better, WHOLE_WIDTH)),
        _whole_line(remark.reason, MIST),
        CaptionLine(verdicts.places(remark.decision), FAINT),
    ]


def _whole_line(text: str, colour: int) -> CaptionLine:
    return CaptionLine(text, colour, font_to_fit(text, WHOLE_WIDTH, (BODY,)))


def of_moment(news: str, heading: str, opinion: str) -> tuple[list[CaptionLine], int]:
    """The lines, and their width. Nothing is cut: the face goes, the opinion, and then the size."""
    for width, last_word in ((BESIDE_FACE, opinion), (WHOLE_WIDTH, opinion), (WHOLE_WIDTH, "")):
        font = font_to_fit(heading, width)
        lines = [CaptionLine(line, MIST) for line in BODY.wrap(news, width) if line]
        lines.append(CaptionLine(heading, ACCENT, font))
        lines += [CaptionLine(line, FAINT) for line in BODY.wrap(last_word, width) if line]
        if len(lines) <= MOST_LINES and font in (BOLD, BODY):
            return lines, width
    if len(lines) > MOST_LINES:
        lines[:-1] = [CaptionLine(line, MIST, SMALL) for line in SMALL.wrap(news, width)]
    return lines, width


def pitches(lines: list[CaptionLine]) -> list[int]:
    """How much height each line takes."""
    pitch = 13 if len(lines) >= MOST_LINES else 14
    small = SMALL.height if len(lines) > MOST_LINES else pitch
    return [small if line.font is SMALL else pitch for line in lines]


def _write(lines: list[CaptionLine], x: int) -> int:
    """In the middle of the panel's height. The result is the top of the first line."""
    heights = pitches(lines)
    y = top = AREA.centre_y - (sum(heights) - 1) // 2
    for (text, colour, font), height in zip(lines, heights, strict=True):
        font.draw(x, y + (min(height, BODY.height) - font.height) // 2, text, colour)
        y += height
    return top
