"""What the table on the screen needs of a game, whether it is played here or across a link."""

from typing import Protocol

from deckhand.president.match import Outcome
from deckhand.president.people import Person
from deckhand.president.questions import Answer
from deckhand.president.table_view import TableEvent, TableView


class GameFeed(Protocol):
    owner: int  # the seat at the bottom of the screen
    people: list[int]  # the seats whose hands may be shown
    players: list[int]  # those of them that the pad plays

    @property
    def views(self) -> dict[int, TableView]: ...
    @property
    def public(self) -> TableView: ...
    @property
    def outcomes(self) -> list[Outcome]:
        """Empty until the game is over."""

    def poll(self, hold: bool = False) -> bool:
        """True if there is news for `advance`. `hold` keeps a bot waiting."""

    def advance(self) -> tuple[TableEvent, ...]:
        """Bring `views` one change forward, and return what happened."""

    def send(self, seat: int, answer: Answer) -> None: ...
    def note_hint(self, seat: int) -> None: ...
    def think(self) -> None: ...
    def think_ahead(self) -> bool: ...
    def is_thinking(self, seat: int) -> bool: ...
    def has_choice(self, seat: int) -> bool: ...
    def rename_owner(self, name: str) -> Person | None: ...
