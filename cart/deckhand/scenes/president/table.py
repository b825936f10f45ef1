"""The President table: takes the pad to whatever the game is waiting for, and shows the stage."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from deckhand.console.pad import Button
from deckhand.gfx.palette import BLACK, FAINT
from deckhand.president.match import Match
from deckhand.save import ledger
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.president.circle_race import CircleRace
from deckhand.scenes.president.director import Director
from deckhand.scenes.president.stage import Stage
from deckhand.scenes.scene import Scene
from deckhand.ui import badges, widgets
from deckhand.ui.hints import NUB, Hint

if TYPE_CHECKING:
    from deckhand.president.match import Outcome

PACES = {1: 0.55, 2: 0.75, 3: 1.0, 4: 1.5, 5: 2.2}
NUB_BOOST = 5
DECIDED_BOOST = 2.5  # once every person is out
SKIPPING_SPEED = 100
SCREEN = widgets.STAGE._replace(height=widgets.HINT_BAR.bottom)


class TableScene(Scene):
    """One game. `on_end` is called with its outcomes once the last card has been swept."""

    name = "president"
    menu_corner = (layout.CORNER.right, layout.CORNER.bottom)

    def __init__(
        self,
        ctx: Context,
        match: Match,
        on_end: Callable[["list[Outcome]"], None],
        last_seating: Sequence[int] = (),
    ) -> None:
        super().__init__(ctx)
        self.match = match
        self.last_seating = last_seating
        self.record = match.current
        self.stage = Stage(ctx, match, self.heading())
        self.director = self.make_director()
        self._on_end = on_end
        self._story = self.director.story()
        self._skipping = False

    def heading(self) -> str:
        counts = ledger.is_ranked(self.ctx.profile, self.match)
        game = f"Game {self.match.games_played + 1}" if counts else "Unranked"
        level = self.match.level.capitalize()
        return f"{'Demo' if self.ctx.demo else game} · {level} · Deal {self.record.code}"

    def make_director(self) -> Director:
        return Director(self)

    def muted_devices(self) -> set[str]:
        return self.director.pads.foreign_to(self.director.animator.viewer)

    def on_reveal(self) -> None:
        self.ctx.audio.music("party" if self.match.rules.has_sips else "president")
        if ledger.is_ranked(self.ctx.profile, self.match):
            self.match.rename_owner(self.ctx.prefs.name)
            owner = self.stage.panels[self.record.seat]
            owner.person = replace(owner.person, name=self.ctx.prefs.name)

    def on_start(self) -> None:
        self.director.pads.forget()
        super().on_start()

    def on_interrupt(self) -> None:
        self.director.pads.forget()
        if self._cued_race:
            self.on_start()

    def update(self) -> None:
        director, ctx = self.director, self.ctx
        if ctx.pad.pressed(Button.SELECT):
            ctx.nav.take_snapshot()
        overtaken = self.run_race()
        if not director.request:
            self.stage.hand.steer()
            self._skipping |= director.people_are_out and self.told_to_go_on()
        elif not overtaken:
            director.request.update()
        if ctx.nav.scene is not self:
            return
        director.animator.speed = self._speed()
        director.think()
        if next(self._story, True):
            self._on_end(director.outcomes)
        self._show_race()
        self.stage.update()

    def _speed(self) -> float:
        """Ticks of acting that pass in one tick. A finger held off the hand works like the nub."""
        if self._skipping:
            return SKIPPING_SPEED
        pointer = self.ctx.pointer
        pressing = pointer.down and pointer.over(SCREEN) and not pointer.over(layout.HAND.inset(-8))
        speed = PACES[self.ctx.prefs.pace] * (1 + NUB_BOOST * (pressing or self.ctx.pad.tilt))
        # A person's own going out, with its cry, is not hurried.
        decided = self.director.people_are_out and not self.stage.cry
        return speed * (DECIDED_BOOST if decided else 1)

    def run_race(self) -> bool:
        """One tick of any race for the circle. True once the circle is being completed."""
        ctx, race, request = self.ctx, self.director.race, self.director.request
        if not race or (request and request.done):
            return False
        race.update()
        if race.by_person:
            own = self.director.pads.own(race.seat)
            race.claimed |= bool(own and ctx.input.pads[own].pressed(Button.CIRCLE))
            # While somebody is choosing a move, a shared ○ is theirs.
            if not request:
                race.claimed |= ctx.pad.pressed(Button.CIRCLE) or ctx.pointer.clicked(layout.ACTION)
        return race.claimed

    @property
    def _cued_race(self) -> CircleRace | None:
        race = self.director.race
        return race if race and race.by_person and not self.director.request else None

    def _show_race(self) -> None:
        race, stage = self._cued_race, self.stage
        stage.cue = ""
        if race:
            who = self.director.animator.name(race.seat, you="")
            button = self.ctx.input.name_button(Button.CIRCLE)
            stage.cue = f"{who + ', press' if who else 'Press'} {button} for the circle!"
            stage.countdown = race.time_left

    def draw(self) -> None:
        self.stage.draw()
        if self.director.people_are_out and not self.director.request:
            skip = f"{self.ctx.input.name_button(Button.CIRCLE)} skips to the results"
            widgets.tag(layout.MIDDLE, layout.HAND.y + 16, skip, FAINT, BLACK)

    def hints(self) -> list[Hint]:
        always = [Hint(Button.SELECT, "Photo"), Hint(Button.START, "Menu")]
        if request := self.director.request:
            return request.hints() + always
        if race := self._cued_race:
            return [Hint(Button.CIRCLE, f"Lay {race.move.in_words()} now!"), *always]
        if self.director.people_are_out:
            return [Hint(Button.CIRCLE, "Skip to the results"), Hint(NUB, "Faster"), *always]
        return [*self.stage.hand.hints(), Hint(NUB, "Faster"), *always]

    def state(self) -> dict[str, object]:
        stage, request = self.stage, self.director.request
        seats = [
            {
                "name": panel.person.name,
                "title": badges.title_name(panel.title, self.ctx.words),
                "cards": panel.cards,
                "status": panel.status,
                "sips": panel.tab.total if panel.tab else None,
            }
            for panel in stage.panels
        ]
        return {
            "rules": self.record.variant,
            "heading": stage.heading,
            "reign": stage.reign,
            "seats": seats,
            "seat": self.director.animator.viewer,
            "turn": next((n for n, panel in enumerate(stage.panels) if panel.in_turn), None),
            "waiting_for": request.name if request else "circle" if self._cued_race else None,
            "hand": list(map(str, stage.hand.cards)),
            "raised": list(map(str, stage.hand.raised)),
            "cursor": stage.hand.cursor,
            "table": list(map(str, stage.pile_view.top_cards)),
            **stage.words(),
        }
