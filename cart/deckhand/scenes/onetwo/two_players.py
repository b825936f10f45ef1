"""Two people at one machine."""

from collections.abc import Callable, Sequence

from deckhand.console.frame import TOUCH
from deckhand.console.pad import Button
from deckhand.onetwo.crew import Sailor
from deckhand.onetwo.rules import SEATS
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo.contests import Contest
from deckhand.scenes.onetwo.layout import Layout
from deckhand.scenes.onetwo.racers import HumanRacer, Racer


class TwoPlayers(Contest):
    layout = Layout(across=False)
    leave_label = "Change players"

    def __init__(
        self,
        ctx: Context,
        sailors: Sequence[Sailor],
        devices: Sequence[str],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(ctx, sailors, "deck", leave)
        self.devices = devices

    def racers(self) -> list[Racer]:
        ctx = self.ctx
        return [
            HumanRacer(
                seat, self.layout, ctx.input.pads[device], ctx.input if device == TOUCH else None
            )
            for seat, device in enumerate(self.devices)
        ]

    def quitter(self) -> int | None:
        pads = [self.ctx.input.pads[device] for device in self.devices]
        return next((seat for seat in SEATS if pads[seat].pressed(Button.SELECT)), None)
