"""Who has beaten whose cards in a game."""

from collections import Counter
from collections.abc import Iterable

from deckhand.president.events import Effect, Event, Played, RoundWon


class Grudges:
    """It follows a game's events, from the deal on."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self._beatings = Counter[tuple[int, int]]()
        self.on_top: int | None = None  # the seat whose cards there are to beat
        for event in events:
            self.follow(event)

    def follow(self, event: Event) -> int | None:
        """The seat whose cards this event beats, if any."""
        if isinstance(event, RoundWon):
            self.on_top = None
        if not isinstance(event, Played) or event.effect is Effect.ASIDE:
            return None
        beaten, self.on_top = self.on_top, event.seat
        if beaten is None or beaten == event.seat:
            return None
        self._beatings[beaten, event.seat] += 1
        return beaten

    def owed(self, seat: int, rival: int) -> int:
        """How often the rival has beaten this seat's cards."""
        return self._beatings[seat, rival]
