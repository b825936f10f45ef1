"""Keeps the record up under every scene: it reviews games, and awards and announces medals."""

from deckhand.career.achievements import Achievement
from deckhand.save import honours
from deckhand.scenes.career.toast import MedalToast
from deckhand.scenes.context import Context
from deckhand.slices import Steps

AWARD_EVERY_TICKS = 20
SETTLING_TICKS = 40  # a new scene has its own entrance to make first
PLAY = ("president", "guide", "hand_over", "puzzle", "onetwo_lesson")
NO_TOASTS_OVER = (*PLAY, "boot", "attract", "record")


class Steward:
    """It does one slice a tick and none in spare time, so a script always replays the same."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.toast = MedalToast(ctx)
        self._career = ctx.profile.career
        self._games = self._career.games
        self._review: Steps[None] | None = None
        self._may_be_due = False
        self._ticks = 0

    def update(self) -> None:
        ctx, scene, career = self.ctx, self.ctx.nav.scene, self.ctx.profile.career
        if ctx.demo:
            return
        if career is not self._career:  # another profile is in play
            self._career, self._games = career, career.games
            self._review, self._may_be_due, self.toast = None, False, MedalToast(ctx)
        self._ticks += 1
        # Whatever earns a medal is saved, so a profile that is only looked at is never written.
        self._may_be_due |= ctx.saves.writing or career.games != self._games
        racing = any(each.realtime for each in ctx.nav.scenes)
        if not racing:
            if self._may_be_due and self._ticks % AWARD_EVERY_TICKS == 0:
                self._announce(honours.award(ctx.profile))
                self._may_be_due, self._games = False, career.games
            elif self._review or career.unreviewed:
                self._review_a_slice()
        if self.toast.shown or self.toast.waiting:
            showing = next((each for each in reversed(ctx.nav.scenes) if not each.overlay), scene)
            in_the_way = racing or showing.name in NO_TOASTS_OVER
            self.toast.update(in_the_way, may_start=scene.age >= SETTLING_TICKS)

    def _announce(self, new: list[Achievement]) -> None:
        if new:
            self.toast.waiting += new
            self.ctx.save()

    def _review_a_slice(self) -> None:
        if not self._review:
            from deckhand.career.backlog import review_oldest  # the bots would slow start-up

            self._review = review_oldest(self._career, self.ctx.profile.replays)
        if next(self._review, True):
            self._review, self._may_be_due = None, True
            self.ctx.save()

    def draw(self) -> None:
        self.toast.draw()
