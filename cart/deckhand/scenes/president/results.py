"""After a game, its titles and points; after a match with sips, who drank what."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from deckhand.console.pad import Button
from deckhand.manifest import FPS
from deckhand.president.match import Match, Outcome
from deckhand.president.sips import Tab
from deckhand.president.titles import Title
from deckhand.president.wording import worded
from deckhand.scenes import routes
from deckhand.scenes.president.board import Board, Row
from deckhand.scenes.scene import Scene
from deckhand.scenes.snapshot import take_snapshot
from deckhand.ui import widgets
from deckhand.ui.hints import Hint

if TYPE_CHECKING:
    from deckhand.app import App

POINT_COLUMNS = ("Rounds", "Out", "Climb", "Title")
SIP_COLUMNS = ("Passes", "Skips", "Socials", "Orders")
DEAF_TICKS = 15
DEMO_TICKS = 4 * FPS


class BoardScene(Scene):
    def __init__(
        self, app: "App", title: str, detail: str, board: Board, go: str, then: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._heading = (title, detail)
        self._board = board
        self._go = go
        self._then = then

    def update(self) -> None:
        app = self.app
        self._board.update()
        pressed = app.pad.pressed(Button.CROSS | Button.CIRCLE) or app.pointer.clicked(
            widgets.STAGE
        )
        if app.pad.pressed(Button.SELECT):
            take_snapshot(app)
        elif (pressed and self.age > DEAF_TICKS) or (app.demo and self.age > DEMO_TICKS):
            app.audio.play("confirm")
            self._then()

    def draw(self) -> None:
        widgets.backdrop(self.age)
        widgets.top_bar(*(worded(text, self.app.prefs.polite) for text in self._heading))
        self._board.draw()

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.CROSS | Button.CIRCLE, self._go),
            Hint(Button.SELECT, "Photo"),
            Hint(Button.START, "Menu"),
        ]

    def state(self) -> dict[str, object]:
        return self._board.state()


class Results(BoardScene):
    name = "results"

    def __init__(
        self,
        app: "App",
        match: Match,
        outcomes: Sequence[Outcome],
        go: str,
        then: Callable[[], None],
    ) -> None:
        ladder = match.rules.titles
        rows = [
            Row(
                match.people[outcome.player],
                _mood(outcome.title),
                outcome.title,
                outcome.points or _sips(match.tabs[outcome.player]),
                0 if outcome.before is None else ladder.index(outcome.before) - place,
                "held back" if outcome.held_back else "",
            )
            for place, outcome in enumerate(outcomes)
        ]
        scored = match.rules.has_points
        board = Board(app, POINT_COLUMNS if scored else SIP_COLUMNS, rows, _news(match, outcomes))
        detail = f"Game {match.games_played} · {'points' if scored else 'sips so far'}"
        super().__init__(app, "RESULTS", detail, board, go, then)

    def update(self) -> None:
        if self.app.pad.pressed(Button.TRIANGLE):
            routes.open_replays(self.app)
        else:
            super().update()

    def hints(self) -> list[Hint]:
        go, *others = super().hints()
        return [go, Hint(Button.TRIANGLE, "Replays"), *others]


class Bill(BoardScene):
    name = "bill"

    def __init__(self, app: "App", match: Match, then: Callable[[], None]) -> None:
        thirstiest = sorted(range(len(match.people)), key=lambda player: -match.tabs[player].total)
        moods = ["drunk", *["tipsy"] * (len(thirstiest) - 2), "calm"]
        rows = [
            Row(match.people[player], mood, match.title_of(player), _sips(match.tabs[player]))
            for player, mood in zip(thirstiest, moods, strict=True)
        ]
        footer = f"{rows[0].person.name} drank the most, and {rows[-1].person.name} the least."
        board = Board(app, SIP_COLUMNS, rows, footer)
        super().__init__(app, "THE BILL", "Who drank what", board, "New match", then)


def _sips(tab: Tab) -> tuple[int, ...]:
    return tab.passes, tab.skips, tab.socials, tab.orders


def _mood(title: Title) -> str:
    return {Title.PRESIDENT: "happy", Title.ASSHOLE: "sad"}.get(title, "calm")


def _news(match: Match, outcomes: Sequence[Outcome]) -> str:
    ruler, reign = match.people[outcomes[0].player].name, outcomes[0].reign
    if reign > 1:
        return f"{ruler} stays President: a reign of {reign} games."
    for outcome in outcomes:
        if outcome.lost_reign:
            fallen = match.people[outcome.player].name
            return f"{ruler} is President, and ends {fallen}'s reign of {outcome.lost_reign}."
    return f"{ruler} is the first President."
