"""The scenes of One-two across the link: each race, and its results."""

from collections.abc import Callable, Sequence

from deckhand.console.pad import Button
from deckhand.link.protocol import Decided, Proceed
from deckhand.link.remote_race import RemoteRace
from deckhand.onetwo.crew import Sailor, post_of
from deckhand.onetwo.duel import other_way
from deckhand.onetwo.events import Result
from deckhand.onetwo.ladder import RIVALS
from deckhand.onetwo.tally import Tally
from deckhand.scenes.link import reactions
from deckhand.scenes.link.race import LinkRace
from deckhand.scenes.link.session import Session
from deckhand.scenes.onetwo import portraits
from deckhand.scenes.onetwo.contests import Contest
from deckhand.scenes.onetwo.racers import Racer
from deckhand.scenes.onetwo.results import RaceResults
from deckhand.scenes.scene import Scene
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item

Then = Callable[[], None]
QUIPS = {
    "won": ["Quick, wasn't it?", "I'll take that.", "Hands like lightning."],
    "lost": ["I was one card away.", "Again. Now.", "My thumbs were cold."],
    "drew": ["Not a card between us."],
}


class FriendlyContest(Contest):
    """Only for the results: the server runs the races."""

    def __init__(
        self, session: Session, sailors: Sequence[Sailor], place: str, then: Then, racing: bool
    ) -> None:
        super().__init__(session.ctx, sailors, place, then)
        self._racing = racing

    def racers(self) -> list[Racer]:
        return []

    def verdict(self, winner: int) -> str:
        return ("You lose" if winner else "You win!") if self._racing else super().verdict(winner)


class LinkRaceResults(RaceResults):
    """It has one way on, which says that this player is ready."""

    def __init__(
        self, session: Session, contest: Contest, result: Result, decided: Decided, turned: bool
    ) -> None:
        step, tally = -1 if turned else 1, Tally()
        tally.seats, tally.ticks = list(decided.figures[::step]), decided.ticks
        left = decided.cards_left[::step]
        super().__init__(session.ctx, contest, result, tally, left, contest.leave)
        self._reactions = reactions.ReactionPad(session)
        racing_on = session.welcome.member in session.lobby.up_next
        label = ("Next match" if decided.ends_match else "Next race") if racing_on else "Go on"
        self.menu.items = [Item(label, contest.leave)]
        self.menu.select(0)

    def update(self) -> None:
        self._reactions.show_on([])
        if not self._reactions.update():
            super().update()

    def draw(self) -> None:
        super().draw()
        self._reactions.draw()

    def hints(self) -> list[Hint]:
        if self._reactions.is_open:
            return self._reactions.hints()
        go = Hint(Button.CROSS | Button.CIRCLE, self.menu.item.label)
        return [go, reactions.HINT, Hint(Button.START, "Menu")]


class RaceFlow:
    """`show` and `go_on` are as for a `MatchFlow`."""

    def __init__(
        self, session: Session, show: Callable[[Scene, Then | None], None], go_on: Then
    ) -> None:
        self._session, self._show, self._go_on = session, show, go_on
        self._known: dict[int, Sailor] = {}  # by member: a loser may be gone before the results
        self.shown = 0  # the last race whose results were put up

    def run(self, race: RemoteRace) -> None:
        heat = race.heat
        sailors = self._sailors(race.from_here(heat.racers))
        scene = LinkRace(self._session, race, sailors, _place(heat.game), self.show_results)
        self._show(scene, None)

    def show_results(self, decided: Decided) -> None:
        session, self.shown = self._session, decided.game
        me = session.welcome.member
        turned = me == decided.racers[1]
        step, result = -1 if turned else 1, other_way(decided.result) if turned else decided.result
        assert result is not None

        def done() -> None:
            session.wish(Proceed(decided.game))
            self._go_on()

        sailors = self._sailors(decided.racers[::step])
        contest = FriendlyContest(
            session, sailors, _place(decided.game), done, me in decided.racers
        )
        contest.wins = list(decided.wins[::step])
        contest.news = self._news(decided, result, sailors)
        self._show(LinkRaceResults(session, contest, result, decided, turned), done)

    def _news(self, decided: Decided, result: Result, sailors: Sequence[Sailor]) -> list[str]:
        if result == "draw":
            return ["It counts for neither"]
        news = [f"{sailors[1 - result].name} gave way"] * decided.conceded
        score = "{}-{}".format(*sorted(decided.wins, reverse=True))
        if decided.ends_match:
            streak = f", for {decided.streak} in a row" * (decided.streak > 1)
            news.append(f"{sailors[result].name} takes the match {score}{streak}")
        return news

    def _sailors(self, members: Sequence[int]) -> list[Sailor]:
        for member in members:
            guest = self._session.visit.guest(member)
            if guest or member not in self._known:
                name, face = (guest.name, guest.face) if guest else ("A friend", 0)
                self._known[member] = Sailor(portraits.FRIEND, name, "", face, "", QUIPS, {})
        self._known = {member: self._known[member] for member in members}
        return list(self._known.values())


def _place(game: int) -> str:
    return post_of(RIVALS[(game - 1) % len(RIVALS)]).place
