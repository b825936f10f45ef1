"""The scenes of a linked match: each game, its results, and the bill."""

from collections.abc import Callable
from functools import partial

from deckhand.link.protocol import Finished, Proceed, Role
from deckhand.link.remote_sitting import RemoteSitting
from deckhand.president.match import Match
from deckhand.scenes.link.session import Session
from deckhand.scenes.link.table import LinkTable
from deckhand.scenes.president.billing import billing_for
from deckhand.scenes.president.ceremony import Ceremony
from deckhand.scenes.president.results import Bill, PodiumScene, Results, Standings
from deckhand.scenes.scene import Scene

Then = Callable[[], None]


class MatchFlow:
    """`show` takes a scene and, for results, what follows it. `go_on` sees what is due next."""

    def __init__(
        self, session: Session, show: Callable[[Scene, Then | None], None], go_on: Then
    ) -> None:
        self._session, self._ctx = session, session.ctx
        self._show, self._go_on = show, go_on
        self._names: list[str] = []  # of the last game's seats
        self._unbilled: Match | None = None

    def sit_down(self, sitting: RemoteSitting) -> None:
        names, before = [chair.person.name for chair in sitting.public.chairs], self._names
        same_company = sorted(names) == sorted(before)
        length = self._session.lobby.settings.length
        of = f" of {length}" if length else ""
        billing = billing_for(sitting.public.rules.name)._replace(
            heading=f"Game {sitting.number}{of} · Table {self._session.welcome.code}",
            last_seats=list(map(names.index, before)) if same_company else (),
        )
        self._names = names
        self._unbilled = self._unbilled if sitting.number > 1 else None

        def on_end(_: object) -> None:
            assert sitting.finished
            self.show_results(sitting.finished)

        self._show(LinkTable(self._ctx, self._session, sitting, billing, on_end), None)
        if self._session.visit.role is Role.PLAYER and not sitting.players:
            self._ctx.effects.toast("You are dealt in next game")

    def show_results(self, finished: Finished) -> None:
        ctx, session, match = self._ctx, self._session, finished.match
        if session.unseen is finished:
            session.unseen = None
        self._unbilled = match if any(tab.total for tab in match.tabs) else None
        me = None if finished.seat is None else finished.record.players[finished.seat]

        def done() -> None:
            if session.visit.role is Role.PLAYER:
                session.wish(Proceed(finished.game))
            self._go_on()

        def show(scene: PodiumScene, then: Then) -> None:
            if me is not None:
                scene.look_at(match.people[me])
            self._show(scene, then)

        go, after = "Next game" if me is not None else "Go on", done
        if match.length:
            last = "To the lobby" if match.is_over else go
            go, after = "Standings", partial(show, Standings(ctx, match, last, done), done)
        then = partial(show, Results(ctx, match, finished.outcomes, go, after), after)
        for outcome in finished.outcomes:
            if outcome.player == me and (reign := outcome.reign or outcome.lost_reign):
                self._show(Ceremony(ctx, match.people[me], reign, bool(outcome.reign), then), then)
                return
        then()

    def show_bill(self) -> bool:
        """Once, for a match with sips that has ended. The result says whether there was one."""
        match, self._unbilled = self._unbilled, None
        if match:
            self._show(Bill(self._ctx, match, self._go_on, "To the lobby"), self._go_on)
        return match is not None
