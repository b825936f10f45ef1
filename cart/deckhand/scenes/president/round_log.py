"""The round so far, in words. It lies over the room, so that play can go on beneath it."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, FAINT, INK
from deckhand.gfx.text import BODY, BOLD
from deckhand.president.events import Event, Passed, Played, RoundWon, Skipped, WentOut
from deckhand.ui import widgets
from deckhand.words import listed

AREA = Rect(6, 16, 468, 80)
ROWS, COLUMNS = 5, 2


class LogLine(NamedTuple):
    text: str
    colour: int = INK


class Log(NamedTuple):
    heading: str
    lines: list[LogLine]


def log_of(events: Sequence[Event], name: Callable[[int], str]) -> Log:
    """Until the next lead, the round just ended."""
    plays = [at for at, event in enumerate(events) if isinstance(event, Played)]
    ends = [at for at, event in enumerate(events) if isinstance(event, RoundWon)]
    start = max((at + 1 for at in ends if at < plays[-1]), default=0) if plays else len(events)
    lines = []
    for passing, run in groupby(events[start:], lambda event: isinstance(event, Passed)):
        if passing:
            names = [name(event.seat) for event in run if isinstance(event, Passed)]
            who = listed(names) if len(names) < 4 else f"{len(names)} players"
            lines.append(LogLine(f"{who} passed", FAINT))
        else:
            lines += filter(None, (_line(event, name) for event in run))
    over = bool(ends) and ends[-1] >= start
    return Log(
        "The last round" if over else "This round" if lines else "No card is down yet", lines
    )


def _line(event: Event, name: Callable[[int], str]) -> LogLine | None:
    match event:
        case Played():
            return LogLine(f"{name(event.seat)} played {event.move.in_words()}")
        case Skipped(seat):
            return LogLine(f"{name(seat)} lost a turn", FAINT)
        case WentOut(seat):
            return LogLine(f"{name(seat)} went out", ACCENT)
        case RoundWon():
            return LogLine(f"{name(event.seat)} won the round", ACCENT)
    return None


def draw(log: Log) -> None:
    shown, width = log.lines[-ROWS * COLUMNS :], AREA.width // COLUMNS
    rows = min(ROWS, max(3, len(shown)))
    widgets.panel(AREA._replace(height=AREA.height - (ROWS - rows) * BODY.height))
    earlier = len(log.lines) - len(shown)
    BOLD.draw(AREA.x + 8, AREA.y + 2, log.heading, ACCENT)
    if earlier:
        BODY.right(AREA.right - 8, AREA.y + 3, f"its last {len(shown)} lines", FAINT)
    for place, line in enumerate(shown):
        x, y = AREA.x + 8 + place // ROWS * width, AREA.y + 16 + place % ROWS * BODY.height
        BODY.right(x + 14, y, str(earlier + place + 1), FAINT)
        BODY.draw(x + 20, y, BODY.fit(line.text, width - 32), line.colour)
