"""The President table: takes the pad to whatever the game is waiting for, and shows the stage."""

from collections.abc import Callable

from deckhand.console.pad import ANY_BUTTON, Button
from deckhand.gfx.palette import BLACK, FAINT
from deckhand.president.game_feed import GameFeed
from deckhand.president.match import Outcome
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.president.billing import Billing
from deckhand.scenes.president.circle_cue import CircleCue
from deckhand.scenes.president.director import Director
from deckhand.scenes.president.gestures import clicked_to_act
from deckhand.scenes.president.requests import Desk
from deckhand.scenes.president.round_log import log_of
from deckhand.scenes.president.stage import Stage
from deckhand.scenes.president.turn import turn_buttons
from deckhand.scenes.rules.sheet import RulesSheet
from deckhand.scenes.scene import Scene
from deckhand.ui import badges, widgets
from deckhand.ui.hints import NUB, Hint
from deckhand.ui.touch_panel import HandPanel, PanelButton

PACES = {1: 0.55, 2: 0.75, 3: 1.0, 4: 1.5, 5: 2.2}
NUB_BOOST = 5
DECIDED_BOOST = 2.5  # once every person is out
SKIPPING_SPEED = 100
SCREEN = widgets.STAGE._replace(height=widgets.HINT_BAR.bottom)


class TableScene(Scene):
    """One game. `on_end` is called with its outcomes once the last card has been swept."""

    name = "president"

    def __init__(
        self,
        ctx: Context,
        sitting: GameFeed,
        billing: Billing,
        on_end: Callable[[list[Outcome]], None],
    ) -> None:
        super().__init__(ctx)
        self.sitting = sitting
        self.stage = self.make_stage(billing)
        self.stage.scenery = billing.scenery
        self.director = self.make_director(Desk(ctx, self.stage, self))
        self._tune, self._deal_code = billing.tune, billing.deal_code
        self._unranked = billing.unranked
        self._on_end = on_end
        self._story = self.director.story(billing.last_seats)
        self._skipping = False

    def make_stage(self, billing: Billing) -> Stage:
        sitting = self.sitting
        return Stage(self.ctx, sitting.public, sitting.owner, billing.title, billing.heading)

    def make_director(self, desk: Desk) -> Director:
        return Director(self.ctx, self.sitting, self.stage, desk)

    @property
    def asking(self) -> object:
        return self.director.request

    @property
    def deal_code(self) -> str:
        return self._deal_code

    @property
    def unranked(self) -> bool:
        return self._unranked

    def muted_devices(self) -> set[str]:
        return self.director.pads.foreign_to(self.director.animator.viewer)

    def on_reveal(self) -> None:
        self._choose_music()
        self.on_rename()  # a match may have been saved under an older name

    def on_rename(self) -> None:
        if owner := self.sitting.rename_owner(self.ctx.prefs.name):
            self.stage.rename(self.sitting.owner, owner)

    def on_start(self) -> None:
        self.director.pads.forget()
        super().on_start()

    def on_interrupt(self) -> None:
        self.director.pads.forget()
        if self._cue:
            self.on_start()

    def update(self) -> None:
        self.take_input()
        if self.ctx.nav.scene is self:
            self._play_on()

    def think_ahead(self) -> bool:
        request = self.director.request
        thought = (request is not None and request.think_ahead()) or self.sitting.think_ahead()
        return thought or next(self.stage.preparing, False)

    def take_input(self) -> None:
        director, ctx = self.director, self.ctx
        if ctx.pad.pressed(Button.SELECT):
            ctx.nav.take_snapshot()
        if self._open_rules_if_asked():
            return
        logging = self._log_is_wanted()
        overtaken = self._listen()
        if not director.request:
            self.stage.hand.steer()
            if director.people_are_out:
                self._skipping |= self.told_to_go_on() or "play" in ctx.input.taps
            if (ctx.pad.pressed(Button.CIRCLE) or "order" in ctx.input.taps) and self._may_order:
                director.offer_order()
        elif not overtaken:
            director.request.update()
        self._show_log(logging)

    def _play_on(self) -> None:
        self.director.animator.speed = self._speed()
        self.sitting.think()
        if next(self._story, True):
            self._on_end(self.sitting.outcomes)
        else:
            self._choose_music()
        self._show_cue()
        self.stage.update()

    def _open_rules_if_asked(self) -> bool:
        ctx = self.ctx
        asked = ctx.pad.long_pressed(Button.SQUARE) or ctx.pointer.clicked(layout.CORNER)
        if asked:
            self._show_log(False)
            ctx.audio.play("open")
            ctx.nav.push(RulesSheet(ctx, self.stage.title, self.stage.rules))
        return asked

    def _log_is_wanted(self) -> bool:
        """Any other press closes it, and does its usual work too."""
        ctx, showing = self.ctx, self.stage.log is not None
        by_pad = ctx.pad.pressed(Button.SQUARE) and not self.stage.hand.raised
        if by_pad or "log" in ctx.input.taps or ctx.pointer.clicked(layout.CAPTION):
            return not showing
        other = ctx.pad.pressed(ANY_BUTTON & ~Button.SELECT) or ctx.pointer.clicked(widgets.STAGE)
        return showing and not (other or ctx.input.taps)

    def _show_log(self, wanted: bool) -> None:
        animator = self.director.animator
        events = animator.view.game.events if animator.view.game else ()
        self.stage.log = log_of(events, animator.name) if wanted else None

    def _choose_music(self) -> None:
        self.ctx.audio.music("revolution" if self.stage.felt.revolution else self._tune)

    @property
    def _may_order(self) -> bool:
        """Out of turn, where the rules allow that."""
        director = self.director
        return not (self._cue or director.people_are_out) and director.idle_orderer() is not None

    def keep_moving(self) -> bool:
        self.stage.update()
        return self._listen()

    def look_on(self) -> None:
        self._show_log(self._log_is_wanted())
        self._open_rules_if_asked()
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

    def _listen(self) -> bool:
        """Take any press for the circle. True once the person in turn has been overtaken."""
        ctx, director = self.ctx, self.director
        shared = ctx.pad.pressed(Button.CIRCLE) or clicked_to_act(ctx.pointer)
        shared |= "play" in ctx.input.taps
        for cue in director.cues:
            own = director.pads.own(cue.seat)
            # While somebody is choosing a move, a shared ○ is theirs.
            if (own and ctx.input.pads[own].pressed(Button.CIRCLE)) or (
                shared and cue is self._cue
            ):
                cue.claim()
        return director.listen()

    @property
    def _cue(self) -> CircleCue | None:
        return None if self.director.request else self.director.cue

    def _show_cue(self) -> None:
        cue, stage = self._cue, self.stage
        stage.cue = ""
        if cue:
            who = self.director.animator.name(cue.seat, you="")
            button = self.ctx.input.name_button(Button.CIRCLE)
            stage.cue = f"{who + ', press' if who else 'Press'} {button} for the circle!"
            stage.countdown = cue.time_left

    def draw(self) -> None:
        self.stage.draw()
        if self.director.people_are_out and not self.director.request:
            skip = f"{self.ctx.input.name_button(Button.CIRCLE)} skips to the results"
            widgets.tag(layout.MIDDLE, layout.HAND.y + 16, skip, FAINT, BLACK)

    def touch_panel(self) -> HandPanel:
        director, words = self.director, self.stage.words()
        if director.request:
            buttons = director.request.panel_buttons()
        elif cue := self._cue:
            buttons = [PanelButton("play", self._claim(cue), main=True)]
        elif director.people_are_out:
            buttons = [PanelButton("play", "Skip to the results", main=True)]
        else:
            buttons = turn_buttons(self.ctx.words.sip if self._may_order else "")
        cards = self.stage.hand.panel_cards()
        return HandPanel(cards, tuple(buttons), words["message"] or words["caption"])

    def hints(self) -> list[Hint]:
        always = [Hint(Button.SELECT, "Photo"), Hint(Button.START, "Menu")]
        if request := self.director.request:
            return request.hints() + always
        if cue := self._cue:
            return [Hint(Button.CIRCLE, self._claim(cue)), *always]
        if self.director.people_are_out:
            return [Hint(Button.CIRCLE, "Skip to the results"), Hint(NUB, "Faster"), *always]
        order = [Hint(Button.CIRCLE, f"Order a {self.ctx.words.sip}")] * self._may_order
        return [*self.stage.hand.hints(), *order, Hint(NUB, "Faster"), *always]

    def _claim(self, cue: CircleCue) -> str:
        """It names the cards only while they are showing."""
        showing = cue.seat == self.director.animator.viewer
        return f"Lay {cue.move.in_words()} now!" if showing else "Complete the circle"

    def state(self) -> dict[str, object]:
        stage, request = self.stage, self.director.request
        seats = [
            {
                "name": panel.person.name,
                "title": badges.title_name(panel.title, self.ctx.words),
                "cards": panel.cards,
                "status": panel.status,
                "sips": panel.sips,
                "sipping": panel.is_sipping,
            }
            for panel in stage.panels
        ]
        return {
            "rules": stage.rules.key,
            "heading": stage.heading,
            "reign": stage.corner.reign,
            "seats": seats,
            "seat": self.director.animator.viewer,
            "turn": next((n for n, panel in enumerate(stage.panels) if panel.in_turn), None),
            "waiting_for": request.name if request else "circle" if self._cue else None,
            "hand": list(map(str, stage.hand.cards)),
            "raised": list(map(str, stage.hand.raised)),
            "groups": stage.hand.groups,
            "log": [line.text for line in stage.log.lines] if stage.log else None,
            "cursor": stage.hand.cursor,
            "table": list(map(str, stage.pile_view.top_cards)),
            "in_force": [notice.text for notice in stage.corner.notices()],
            "cry": stage.cry,
            "lesson": stage.lesson,
            **stage.words(),
        }
