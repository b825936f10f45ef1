"""A record of races, as four rows of figures."""

from deckhand.gfx.palette import FAINT
from deckhand.gfx.text import BODY
from deckhand.onetwo.ladder import Record
from deckhand.onetwo.tally import format_time


def rows(record: Record) -> dict[str, str]:
    return {
        "Won-lost": f"{record.wins}-{record.losses}",
        "Streak": str(record.streak),
        "Top streak": str(record.best_streak),
        "Fastest": format_time(record.best_ticks) if record.best_ticks else "-",
    }


def draw(record: Record, x: int, y: int, width: int) -> None:
    for row, (label, value) in enumerate(rows(record).items()):
        BODY.draw(x, y + row * BODY.height, label, FAINT)
        BODY.right(x + width, y + row * BODY.height, value)
