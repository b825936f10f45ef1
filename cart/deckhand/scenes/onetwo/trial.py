"""A run against the clock, with the ghost's lane where a rival's hand would be."""

from deckhand.onetwo.events import Result
from deckhand.onetwo.ghost import format_gap, gap, note_pace, splits
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog
from deckhand.scenes.onetwo import ghost_band
from deckhand.scenes.onetwo.practice_contests import TimeTrial
from deckhand.scenes.onetwo.race import Race
from deckhand.scenes.onetwo.trial_results import TrialResults
from deckhand.ui.touch_panel import RacePanel


class TrialRace(Race):
    def __init__(self, ctx: Context, trial: TimeTrial) -> None:
        super().__init__(ctx, trial)
        self.trial = trial
        ghost_band.clear_far_side(self.stage)
        self.pace: list[int] = []
        self._cards = self.duel.cards_left(0)

    @property
    def behind(self) -> int | None:
        ghost = self.trial.ghost
        return gap(self.pace, ghost, self.duel.ticks) if ghost else None

    def update(self) -> None:
        super().update()
        note_pace(self.pace, self.duel, self._cards)

    def draw(self) -> None:
        super().draw()
        player, timekeeper = self.trial.sailors
        ghost = self.trial.ghost
        ghost_band.draw(player if ghost else timekeeper, self.pace, ghost, self.duel.ticks)

    def touch_panel(self) -> RacePanel | None:
        panel = super().touch_panel()
        if panel is None or self.stage.shouts.words:
            return panel
        against = "" if self.behind is None else f", {format_gap(self.behind)} on your ghost"
        return panel._replace(message=f"{self.duel.cards_left(0)} to go{against}")

    def state(self) -> dict[str, object]:
        return {**super().state(), "gap": self.behind, "splits": splits(self.pace)}

    def _again(self) -> None:
        self.ctx.nav.reset(TrialRace(self.ctx, self.trial))

    def _ask_to_quit(self) -> None:
        choices = [("Go on", None), ("Start again", self._again), ("Leave", self.trial.leave)]
        self.ctx.audio.play("open")
        self.ctx.nav.push(Dialog(self.ctx, "Stop this run?", self.trial.stake(None), choices))

    def _show_results(self, result: Result) -> None:
        self.ctx.nav.reset(TrialResults(self.ctx, self.trial, self.pace, self._again))
