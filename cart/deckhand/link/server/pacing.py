"""How long a screen takes to show things, in seconds, so that bots and clocks can wait for it.

Near enough will do: a screen that falls behind hurries to catch up.
"""

from collections.abc import Iterable

from deckhand.president.events import Effect, Fell, Ordered, Played, RoundWon, Skipped, WentOut
from deckhand.president.table_view import TableEvent

DEAL = 2.0
NEW_SEATS = 0.8
EXCHANGE = 3.2
BOT_PAUSE = 0.55  # the same for a forced pass, or it would tell of the hand
DECIDED_SPEED = 2.5  # once every person is out
RESULTS = 60  # after which a table with a clock, or one that deals itself, goes on

_EVENTS = {Skipped: 0.45, WentOut: 0.9, Fell: 1.0, RoundWon: 1.2, Ordered: 0.8, Played: 0.12}
_EFFECTS = {Effect.SOCIAL: 0.5, Effect.REVOLUTION: 1.2, Effect.CUT: 0.1, Effect.CIRCLE: 0.1}
_STRIKE = 0.5


def showing_time(events: Iterable[TableEvent]) -> float:
    seconds = 0.0
    for event in events:
        seconds += _EVENTS.get(type(event), 0)
        if isinstance(event, Played):
            seconds += _EFFECTS.get(event.effect, 0)
            seconds += sum(_EFFECTS.get(effect, _STRIKE) for effect in event.effects[1:])
    return seconds
