"""After a game, its titles and points; a match's standings; and who drank what."""

from collections.abc import Callable, Sequence

from deckhand.console.pad import Button
from deckhand.manifest import FPS
from deckhand.president import scoring
from deckhand.president.match import SIDE_KINDS, Match, Outcome
from deckhand.president.moves import card_count
from deckhand.president.people import Person
from deckhand.president.sips import Tab
from deckhand.president.titles import Title
from deckhand.president.wording import Wording
from deckhand.save import ledger
from deckhand.scenes.context import Context
from deckhand.scenes.president.podium import SIPS, Line, Podium, Standing
from deckhand.scenes.president.score_plate import PLATE, ScorePlate
from deckhand.scenes.scene import GO_ON, Scene
from deckhand.scenes.sharing import CopyButton, Shared
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.words import counted

DEMO_TICKS = 4 * FPS


class PodiumScene(Scene):
    def __init__(
        self,
        ctx: Context,
        title: str,
        detail: str,
        podium: Podium,
        go: str,
        then: Callable[[], None],
    ) -> None:
        super().__init__(ctx)
        self._heading = (title, detail)
        self._podium = podium
        self._go = go
        self._then = then

    def set_scenery(self, key: str) -> None:
        self._podium.scenery = key

    def look_at(self, person: Person) -> None:
        self._podium.shown = [each.person for each in self._podium.standings].index(person)

    def update(self) -> None:
        ctx = self.ctx
        self._podium.update()
        if ctx.pad.pressed(Button.SELECT):
            ctx.nav.take_snapshot()
        elif self.told_to_go_on() or (ctx.demo and self.age > DEMO_TICKS):
            ctx.audio.play("confirm")
            self._then()

    def draw(self) -> None:
        self._podium.draw()
        widgets.top_bar(*map(self.ctx.words.fill, self._heading))

    def hints(self) -> list[Hint]:
        return [
            Hint(GO_ON, self._go),
            Hint(Button.LEFT | Button.RIGHT, "Player"),
            Hint(Button.SELECT, "Photo"),
            Hint(Button.START, "Menu"),
        ]

    def state(self) -> dict[str, object]:
        return self._podium.state()


class Results(PodiumScene):
    name = "results"

    def __init__(
        self,
        ctx: Context,
        match: Match,
        outcomes: Sequence[Outcome],
        go: str,
        then: Callable[[], None],
    ) -> None:
        ladder = match.rules.titles
        standings = [
            Standing(
                match.people[outcome.player],
                {Title.PRESIDENT: "happy", Title.ASSHOLE: "sad"}.get(outcome.title, "calm"),
                outcome.title,
                _points(outcome.points, outcome.title)
                if outcome.points
                else _sips(match.tabs[outcome.player]),
                0
                if outcome.before is None
                else ladder.index(outcome.before) - ladder.index(outcome.title),
                "held back" if outcome.held_back else outcome.disgrace,
            )
            for outcome in outcomes
        ]
        unit = SIPS if match.rules.sips else "points, this game"
        podium = Podium(ctx, standings, lambda _: _news(match, outcomes), unit)
        code = match.unseen and match.unseen.code
        self._replay = next((each for each in ctx.profile.replays if each.code == code), None)
        self._code = Shared.deal(self._replay.true_code if self._replay else "")
        game = "Unranked" if match.kind in SIDE_KINDS else f"Game {match.games_played}"
        detail = game + (f" · Deal {code}" if self._code else "")
        super().__init__(ctx, "RESULTS", detail, podium, go, then)
        self._match, self._outcomes = match, outcomes
        self._plate = ScorePlate(ctx)
        self._copy = CopyButton(ctx, Button.R)

    @property
    def unranked(self) -> bool:
        return self._match.kind in SIDE_KINDS

    def on_rename(self) -> None:
        self._podium.rename([self._match.people[outcome.player] for outcome in self._outcomes])

    def on_reveal(self) -> None:
        self.on_rename()  # it may have been waiting behind a ceremony
        if self._match.unseen:
            self._plate.enter_scores(ledger.tables_of(self._match))
            ledger.mark_results_seen(self.ctx.profile, self._match)
            self.ctx.save()

    def update(self) -> None:
        ctx, plate = self.ctx, self._plate
        plate.update(self._podium.standings[self._podium.shown].person.name)
        if self._copy.update(self._code, widgets.TOP_BAR):
            return
        if ctx.pad.pressed(Button.TRIANGLE) and self._replay:
            ctx.nav.watch(self._replay)
        elif ctx.pad.pressed(Button.TRIANGLE):
            ctx.nav.open_replays()
        elif plate.scorer and (ctx.pad.pressed(Button.SQUARE) or ctx.pointer.clicked(PLATE)):
            plate.ask_for_name()
        else:
            super().update()

    def draw(self) -> None:
        super().draw()
        self._plate.draw()

    def hints(self) -> list[Hint]:
        go, *others = super().hints()
        rename = [Hint(Button.SQUARE, "Name")] * bool(self._plate.scorer)
        look_back = Hint(Button.TRIANGLE, "Review" if self._replay else "Replays")
        return [go, *rename, look_back, *self._copy.hints(self._code, "Copy"), *others]

    def state(self) -> dict[str, object]:
        return super().state() | self._plate.state()


class Standings(PodiumScene):
    """Of a match with a length: after each game, and at its end."""

    name = "standings"

    def __init__(self, ctx: Context, match: Match, go: str, then: Callable[[], None]) -> None:
        league, self._won = match.league(), match.is_over
        moods = ["happy", *["calm"] * (len(league) - 2), "sad"]
        standings = [
            Standing(match.people[player], mood, match.title_of(player), _places(match, player))
            for player, mood in zip(league, moods, strict=True)
        ]
        self._match, self._league = match, league
        news = f"leads, with {counted(match.length - match.games_played, 'game')} to go."
        if self._won:
            tied = standings[0].total == standings[1].total
            news = f"wins the match{', on the last game' if tied else ''}!"
        podium = Podium(
            ctx, standings, lambda _: f"{match.people[league[0]].name} {news}", "points, all match"
        )
        title = "THE WINNER" if self._won else "STANDINGS"
        super().__init__(
            ctx, title, f"After game {match.games_played} of {match.length}", podium, go, then
        )

    def on_rename(self) -> None:
        self._podium.rename([self._match.people[player] for player in self._league])

    def update(self) -> None:
        if self._won and self.age == 1:
            self.ctx.audio.play("champion")
        if self._won and self.age in (20, 50, 80, 110):
            self.ctx.effects.burst(30 + self.age, 50, 40)
        super().update()


class Bill(PodiumScene):
    name = "bill"

    def __init__(
        self, ctx: Context, match: Match, then: Callable[[], None], go: str = "New match"
    ) -> None:
        thirstiest = sorted(range(len(match.people)), key=lambda player: -match.tabs[player].total)
        moods = ["drunk", *["tipsy"] * (len(thirstiest) - 2), "calm"]
        standings = [
            Standing(match.people[player], mood, match.title_of(player), _sips(match.tabs[player]))
            for player, mood in zip(thirstiest, moods, strict=True)
        ]
        most, least = standings[0].person.name, standings[-1].person.name

        def news(words: Wording) -> str:
            return f"{most} {words.drank} the most, and {least} the least."

        podium = Podium(ctx, standings, news, SIPS)
        super().__init__(ctx, "THE BILL", "Who {drank} what", podium, go, then)


def _points(points: scoring.Points, title: Title) -> list[Line]:
    left = points.going_out // scoring.PER_CARD_LEFT
    climbed = points.climbing // scoring.PER_TITLE_CLIMBED
    return [
        Line("Rounds won", f"{card_count(points.rounds)} taken", points.rounds),
        Line("Going out", f"{card_count(left)} left × {scoring.PER_CARD_LEFT}", points.going_out),
        Line("Climbing", f"{climbed} up × {scoring.PER_TITLE_CLIMBED}", points.climbing),
        Line("The title", title, points.title),
    ]


def _places(match: Match, player: int) -> list[Line]:
    times, points, last = (
        match.finishes[player],
        match.match_points(player),
        match.rules.players - 1,
    )
    return [
        Line("First", f"{times[0]} × {counted(last, 'point')}", points[0]),
        Line("Second", f"{times[1]} × {counted(last - 1, 'point')}", points[1]),
        Line("Lower down", counted(sum(times[2:-1]), "game"), sum(points[2:-1])),
        Line("Last", counted(times[-1], "game"), 0),
    ]


def _sips(tab: Tab) -> list[Line]:
    return [
        Line("Passes", "a {sip} each", tab.passes),
        Line("Skips", "by an equal set", tab.skips),
        Line("Socials", "for every 4 played", tab.socials),
        Line("Orders", "from the others", tab.orders),
    ]


def _news(match: Match, outcomes: Sequence[Outcome]) -> str:
    ruler, reign = match.people[outcomes[0].player].name, outcomes[0].reign
    if reign > 1:
        return f"{ruler} stays President: a reign of {reign} games."
    for outcome in outcomes:
        if outcome.lost_reign:
            fallen = match.people[outcome.player].name
            return f"{ruler} is President, and ends {fallen}'s reign of {outcome.lost_reign}."
    return f"{ruler} is President."
