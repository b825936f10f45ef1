"""Puts the cast's lines in their bubbles, one voice at a time. Nothing waits for them."""

from collections.abc import Sequence

from deckhand.president.cast_lines import Banter, Quip
from deckhand.president.events import Event
from deckhand.president.table_view import TableView
from deckhand.scenes.president.seat_panel import SeatPanel

MOODS = {"greeting": "happy", "tribute": "sad", "lock": "happy", "grudge": "happy"}


class Chatter:
    def __init__(self, panels: Sequence[SeatPanel], view: TableView, number: int) -> None:
        self._panels = panels
        self._banter = Banter([chair.person for chair in view.chairs], number)

    def greet(self) -> None:
        self._voice(self._banter.greet())

    def join(self, view: TableView) -> None:
        """As play begins, or is taken up again: what has been answered stays answered."""
        past = view.game.events if view.game else ()
        for event in past:
            self._banter.hear(event)
        if not past and view.rules.exchange != "none":
            self._voice(self._banter.pay_tribute([chair.title for chair in view.chairs]))

    def hear(self, event: Event) -> None:
        self._voice(self._banter.hear(event))

    def _voice(self, quip: Quip | None) -> None:
        if not quip:
            return
        speaker = self._panels[quip.seat]
        speaker.speak(quip.text)
        if quip.occasion in MOODS:
            speaker.react(MOODS[quip.occasion])
        for panel in self._panels:
            if panel is not speaker:
                panel.listen_to(speaker)
