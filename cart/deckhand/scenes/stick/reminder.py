"""Asks a browser to keep the stick, and if it will not promise, reminds the player to export."""

from collections.abc import Callable

from deckhand.save.profile import Profile
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog

CALM_SCENE = "title"
SETTLE_TICKS = 30
LONGEST_WAIT_TICKS = 600  # for a player whom the browser has asked
GAMES_WORTH_KEEPING = 3
WARNING = (
    "This browser may erase them: Safari does after a week away. Export a copy now and then, "
    "or install the game (Add to Home Screen) and import it there."
)


def is_worth_keeping(profile: Profile) -> bool:
    played = (
        max(profile.career.games, len(profile.replays))
        + profile.ladder.total.races
        + profile.puzzles.solved_count
        + profile.daily.days_played
        + profile.tour.stars
    )
    return played >= GAMES_WORTH_KEEPING


class ExportReminder:
    """It speaks only at the title, and at most once in a run."""

    def __init__(self, ctx: Context, export: Callable[[], None]) -> None:
        self.ctx = ctx
        self.tenure = ctx.saves.stick.store.tenure() if ctx.saves.keeps else None
        self._export = export
        self._over = False
        self._asked = False
        self._calm_ticks = 0

    def update(self) -> None:
        ctx, tenure = self.ctx, self.tenure
        if not tenure or self._over:
            return
        calm = ctx.nav.scene.name == CALM_SCENE and not ctx.link and not ctx.saves.fault
        self._calm_ticks = self._calm_ticks + 1 if calm else 0
        if not calm or self._calm_ticks % SETTLE_TICKS or not is_worth_keeping(ctx.profile):
            return
        if not tenure.due:
            self._over = True
        elif not self._asked:
            self.ask()
        elif not tenure.asking or self._calm_ticks >= LONGEST_WAIT_TICKS:
            self._over = True
            tenure.postpone()
            if not tenure.lasting:
                answers = [("Not now", None), ("Export a copy", self._export)]
                ctx.audio.play("open")
                ctx.nav.push(Dialog(ctx, "Keep your saves safe", WARNING, answers))

    def ask(self) -> None:
        """Once in a run, as Firefox puts the question to the player each time."""
        if self.tenure and not self._asked:
            self._asked = True
            self.tenure.ask()
