"""Two people at one machine."""

from collections.abc import Callable, Sequence

from deckhand.console.frame import GAMEPADS, TOUCH
from deckhand.console.pad import Button
from deckhand.onetwo import Action, Duel
from deckhand.onetwo.aids import Handicap
from deckhand.onetwo.crew import Sailor
from deckhand.onetwo.duel import DuelView
from deckhand.onetwo.rules import SEATS
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo.contests import Contest
from deckhand.scenes.onetwo.layout import Layout
from deckhand.scenes.onetwo.racers import HumanRacer, Racer
from deckhand.scenes.onetwo.roll_call import RollCall

EVEN = Handicap()


class TwoPlayers(Contest):
    """`wins` is a running score to go on with, which is counted in place."""

    layout = Layout(across=False)
    leave_label = "Change players"

    def __init__(
        self,
        ctx: Context,
        sailors: Sequence[Sailor],
        devices: Sequence[str],
        leave: Callable[[], object],
        handicap: Handicap = EVEN,
        wins: list[int] | None = None,
    ) -> None:
        super().__init__(ctx, sailors, "deck", leave)
        self.devices = devices
        self.handicap = handicap
        self.wins = wins or self.wins
        self.unplugs = ctx.input.unplugs  # as of when the devices were last known to be right

    def deal(self) -> Duel:
        return self.handicap.apply(super().deal())

    def racers(self) -> list[Racer]:
        self.ctx.input.slot_keys = self.ctx.profile.aids.slot_keys
        return [SeatedRacer(seat, self) for seat in SEATS]

    def quitter(self) -> int | None:
        if self._pads_in_doubt:
            return None
        pads = [self.ctx.input.pads[device] for device in self.devices]
        return next((seat for seat in SEATS if pads[seat].pressed(Button.SELECT)), None)

    @property
    def caption(self) -> str:
        seat = self.handicap.seat
        return "" if seat is None else f"{self.sailors[seat].name}: {self.handicap.cards} fewer"

    def call_the_roll(self) -> bool:
        """If a pad may have changed hands, ask whose is whose. True while that is in doubt."""
        if self._pads_in_doubt and self.ctx.nav.scene.realtime:
            roll = RollCall(self.ctx, self.sailors, self.devices, self._reseat, self.leave)
            self.ctx.nav.push(roll)
        return self._pads_in_doubt

    @property
    def _pads_in_doubt(self) -> bool:
        return self.ctx.input.unplugs != self.unplugs and any(d in GAMEPADS for d in self.devices)

    def _reseat(self, devices: Sequence[str]) -> None:
        self.devices, self.unplugs = devices, self.ctx.input.unplugs


class SeatedRacer(HumanRacer):
    """Listens to whichever device has its seat now."""

    def __init__(self, seat: int, contest: TwoPlayers) -> None:
        ctx, device = contest.ctx, contest.devices[seat]
        touch = ctx.input if device == TOUCH else None
        super().__init__(seat, contest.layout, ctx.input.pads[device], touch, ctx.profile.aids)
        self._contest = contest

    def act(self, view: DuelView) -> Action | None:
        contest = self._contest
        if contest.call_the_roll():
            return None
        self.pad = contest.ctx.input.pads[contest.devices[self._seat]]
        return super().act(view)
