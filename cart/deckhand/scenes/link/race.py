"""One-two across the link. The cards show this end's guess; sounds and figures, what is certain."""

from collections.abc import Callable, Sequence
from functools import partial

from deckhand.console.pad import Button
from deckhand.gfx.palette import ACCENT, BLACK
from deckhand.gfx.text import BOLD
from deckhand.link.protocol import Concede, Decided
from deckhand.link.remote_race import RemoteRace
from deckhand.manifest import WIDTH
from deckhand.onetwo.controller import Controller
from deckhand.onetwo.crew import Sailor
from deckhand.onetwo.duel import other_way
from deckhand.onetwo.lockstep import LEAD_IN
from deckhand.onetwo.tally import Tally, format_time
from deckhand.scenes.dialog import Dialog, confirm
from deckhand.scenes.link import reactions, signal, table_words
from deckhand.scenes.link.session import Session
from deckhand.scenes.onetwo import controls
from deckhand.scenes.onetwo.layout import MIDDLE_Y, Layout
from deckhand.scenes.onetwo.race_panel import race_panel
from deckhand.scenes.onetwo.race_stage import COUNT_FROM, FINALE_TICKS, TICKS_A_COUNT, RaceStage
from deckhand.scenes.onetwo.racers import HumanRacer
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.touch_panel import RacePanel, pad_button

COUNT_STARTS = LEAD_IN - COUNT_FROM * TICKS_A_COUNT
MOST_TICKS_HEARD = 30  # at once; a watcher back from a menu catches up in silence
PANEL_BUTTONS = (pad_button(Button.SELECT, "Give up"),)


class LinkPaused(Dialog):
    name = "onetwo_paused"
    in_menu = True

    def __init__(self, session: Session) -> None:
        wait = table_words.duration(session.lobby.settings.wait)
        super().__init__(session.ctx, "Paused", f"Your rival waits for {wait}.", [("Resume", None)])


class LinkRace(Scene):
    """One leg. After a pause the table starts another, which gets a new scene."""

    name = "onetwo"
    realtime = True
    secret = True

    def __init__(
        self,
        session: Session,
        race: RemoteRace,
        sailors: Sequence[Sailor],
        place: str,
        on_end: Callable[[Decided], None],
    ) -> None:
        super().__init__(session.ctx)
        self._session, self._race, self._on_end = session, race, on_end
        layout, tally = Layout(across=race.is_racer), Tally()
        tally.seats, tally.ticks = list(race.from_here(race.heat.figures)), race.heat.at.ticks
        self._racer = HumanRacer(0, layout, self.ctx.pad, self.ctx.input)
        controllers = [self._racer.controller, Controller()]
        self.stage = RaceStage(
            self.ctx, race.shown, layout, controllers, sailors, place, race.lockstep.duel, tally
        )
        self._reactions = reactions.ReactionPad(session)
        self._is_fresh = race.heat.at.ticks == 0
        self.stage.table.hands_out = self.stage.table.piles_out = not self._is_fresh
        self.stage.table.hands_face_up = self._is_fresh
        self._counted = 0
        self._over_for = 0

    @property
    def phase(self) -> str:
        if self._race.decided:
            return "over"
        if not self._race.is_running:
            return "waiting"
        return "racing" if self._counted == LEAD_IN else "ready" if self._is_fresh else "counting"

    def on_reveal(self) -> None:
        self.ctx.audio.music("onetwo")

    def on_start(self) -> None:
        self._race.halt()
        super().on_start()

    def on_interrupt(self) -> None:
        if self._race.is_racer and self.phase == "racing":
            self._race.halt()
            self.ctx.nav.push(LinkPaused(self._session))

    def think_ahead(self) -> bool:
        return next(self.stage.preparing, False)

    def update(self) -> None:
        race, stage = self._race, self.stage
        stage.update()
        self._reactions.show_on([])
        if not race.is_racer:
            self._reactions.update()
        elif self.ctx.pad.pressed(Button.SELECT) and not race.decided:
            self._ask_to_give_up()
            return
        race.get_set()
        news, lost = race.correct()
        stage.table.follow(news)
        for laid in lost:
            stage.table.send_home(laid)
        if race.is_racer and not race.decided:
            action = self._racer.act(race.shown.view(0)) if self.phase == "racing" else None
            stage.table.follow(race.tick(action, self._racer.controller.cursor))
        for seat in range(race.is_racer, len(race.cursors)):
            stage.table.controllers[seat].cursor = race.cursors[seat]
        self._count_in()
        self._settle()
        if race.decided:
            self._play_finale(race.decided)
        elif self.phase == "waiting" and self._counted:
            stage.hide_cards()

    def _count_in(self) -> None:
        stage = self.stage
        while self._counted < self._race.counted:
            self._counted += 1
            if self._counted == LEAD_IN:
                stage.start("Start!" if self._is_fresh else "Go!")
            elif self._is_fresh:
                stage.open(self._counted)
            elif self._counted > COUNT_STARTS:
                stage.count(self._counted - COUNT_STARTS)

    def _settle(self) -> None:
        race, stage = self._race, self.stage
        for events in race.settle():
            if min(race.lockstep.heard) - race.lockstep.duel.ticks > MOST_TICKS_HEARD:
                stage.tally.tick(events)
                continue
            if not race.is_racer:
                stage.table.follow(events)
            stage.celebrate(events)

    def _play_finale(self, decided: Decided) -> None:
        """Only the server's word ends a race."""
        result = other_way(decided.result) if self._race.turned else decided.result
        if self._over_for == 0 and result is not None and not decided.conceded:
            self.stage.finish(result)
        self._over_for += 1
        if decided.conceded or self._over_for == FINALE_TICKS:
            self._on_end(decided)

    def _ask_to_give_up(self) -> None:
        self._race.halt()
        self.ctx.audio.play("open")
        concede = partial(self._session.wish, Concede(self._race.heat.game))
        confirm(self.ctx, "Give up this race?", f"{self.stage.sailors[1].name} wins it.", concede)

    @property
    def _message(self) -> str:
        race, heat = self._race, self._race.heat
        if self.phase != "waiting" or self._session.light != "on":
            return ""
        seats = enumerate(race.from_here(heat.racers))
        late = [seat for seat, member in seats if member not in heat.ready]
        names = [self.stage.sailors[seat].name for seat in late if seat or not race.is_racer]
        return f"Waiting for {' and '.join(names)}" if names else ""

    def draw(self) -> None:
        race, session = self._race, self._session
        racing = self.phase == "racing"
        self.stage.draw(race.from_here(race.heat.wins), (), race.is_racer and racing, racing)
        length = table_words.best_of(session.lobby.settings.best_of)
        widgets.top_bar("ONE-TWO", f"{format_time(race.shown.ticks)} · {length}")
        if self._message:
            widgets.tag(WIDTH // 2, MIDDLE_Y - 8, self._message, BLACK, ACCENT, BOLD)
        self._reactions.draw()
        signal.draw_status(session.light, session.seconds_lost, self.age)

    def hints(self) -> list[Hint]:
        if self._reactions.is_open:
            return self._reactions.hints()
        if not self._race.is_racer:
            return [reactions.HINT, Hint(Button.START, "Menu")]
        plays = controls.play_hints(self._race.shown, self._racer.controller.cursor)
        return [*plays, Hint(Button.SELECT, "Give up"), Hint(Button.START, "Pause")]

    def touch_panel(self) -> RacePanel | None:
        if not self._race.is_racer:
            return None
        to_go = "{} to go, against {}".format(*map(self._race.lockstep.duel.cards_left, (0, 1)))
        message = self._message or " ".join(self.stage.shouts.words) or to_go
        return race_panel(self.stage.table, 0, PANEL_BUTTONS, message)

    def state(self) -> dict[str, object]:
        return self.stage.state() | {
            "phase": self.phase,
            "wins": self._race.from_here(self._race.heat.wins),
            "message": self._message,
            "link": self._session.light,
        }
