"""A run's pace, to hold another against."""

from collections.abc import Sequence

from deckhand.onetwo.duel import Duel
from deckhand.onetwo.reel import Playback, RaceReel
from deckhand.onetwo.rules import TICKS_PER_SECOND

SPLIT_CARDS = 5


def note_pace(pace: list[int], duel: Duel, cards: int) -> None:
    """Add the tick for any more of its `cards` that seat 0 has shed."""
    pace += [duel.ticks] * (cards - duel.cards_left(0) - len(pace))


def pace_of(reel: RaceReel) -> list[int]:
    """The tick at which each card went."""
    playback = Playback(reel)
    cards = playback.duel.cards_left(0)
    pace: list[int] = []
    while not playback.over:
        if playback.tick():
            note_pace(pace, playback.duel, cards)
    return pace


def splits(pace: Sequence[int]) -> list[int]:
    return list(pace[SPLIT_CARDS - 1 :: SPLIT_CARDS])


def gap(pace: Sequence[int], ghost: Sequence[int], now: int) -> int:
    """Ticks behind the ghost at the last card. It grows while the next one is overdue."""
    shed = len(pace)
    at_last = pace[-1] - ghost[shed - 1] if 0 < shed <= len(ghost) else 0
    return max(at_last, now - ghost[shed]) if shed < len(ghost) else at_last


def format_gap(ticks: int) -> str:
    return f"{ticks / TICKS_PER_SECOND:+.{2 if 0 < abs(ticks) < 6 else 1}f}"
