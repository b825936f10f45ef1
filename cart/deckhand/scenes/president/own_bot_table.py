"""The table of `deckhand --bot`: it seats that bot, and says so when a stand-in takes over."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from deckhand.guard.own_bot import OwnBot, OwnBotSeat
from deckhand.president.bots.loader import BotError
from deckhand.president.cast import character_of
from deckhand.president.match import Match, MatchKind, Outcome
from deckhand.president.people import NICKNAMES, OWNER, Person
from deckhand.president.sitting import Sitting
from deckhand.save import ledger
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog
from deckhand.scenes.president.billing import Billing
from deckhand.scenes.president.table import TableScene

STAND_IN = "Stand-in"
DEAF_TICKS = 45  # it opens unasked, perhaps under a press that was meant for the cards
DEMO_READING_TICKS = 420


class FaultDialog(Dialog):
    """Nobody need be watching a demo, so there it closes itself."""

    def __init__(self, ctx: Context, name: str, fault: BotError) -> None:
        lines = [f"{name} {fault.cause.rstrip('.')}."]
        lines += ["Its traceback is in the terminal."] * bool(fault.trace)
        text = "\n".join([*lines, "A stand-in plays until the next game."])
        super().__init__(ctx, f"{name} has left the table", text, [("Play on", None)])

    def update(self) -> None:
        if self.ctx.demo and self.age > DEMO_READING_TICKS:
            self.ctx.nav.pop()
        elif self.age > DEAF_TICKS:
            super().update()


class OwnBotTable(TableScene):
    """For a game that has been dealt."""

    def __init__(
        self,
        ctx: Context,
        own: OwnBot,
        match: Match,
        billing: Billing,
        on_end: Callable[[list[Outcome]], None],
    ) -> None:
        self._own, self._match = own, match
        self._seat = OwnBotSeat(own, match.level, match.current.seed)
        self._fault_shown = False
        self._player = _player_for(match)
        for player, person in enumerate(match.people):
            if player == self._player:
                _rename(match, player, own.name)
            elif not person.human and person.name in (own.name, STAND_IN):  # it sat there before
                character = character_of(person)
                _rename(match, player, character.name if character else NICKNAMES[person.avatar])
        bots = {} if self._player is None else {self._player: self._seat}
        sitting = Sitting(match, partial(ledger.close_game, ctx.profile), bots=bots)
        super().__init__(ctx, sitting, billing, on_end)

    def update(self) -> None:
        name = self._own.name
        if self._seat.fault and not self._fault_shown:
            self._show_fault(self._seat.fault)
            return
        if self._player is None:
            self._tell_once(f"People have every seat, so {name} sits out.")
        else:
            self._tell_once(f"{name} is at the table. Nothing is saved.")
        if self._seat.has_printed and not self.ctx.effects.toast_text:
            self._tell_once(f"{name} is printing: see the terminal.")
        super().update()

    def _tell_once(self, text: str) -> None:
        if text not in self._own.told:
            self._own.told.add(text)
            self.ctx.effects.toast(text)

    def _show_fault(self, fault: BotError) -> None:
        """The seat changes its name, so that the bot gets no credit for the stand-in's game."""
        assert self._player is not None
        self._fault_shown = True
        person = _rename(self._match, self._player, STAND_IN)
        self.stage.panels[self._match.seating.index(self._player)].person = person
        self.ctx.audio.play("refuse")
        self.ctx.effects.toast("")
        self.ctx.nav.push(FaultDialog(self.ctx, self._own.name, fault))


def _player_for(match: Match) -> int | None:
    """In a demo the owner's own; otherwise the first of the computer's."""
    if match.kind is MatchKind.DEMO:
        return OWNER
    return next((player for player, person in enumerate(match.people) if not person.human), None)


def _rename(match: Match, player: int, name: str) -> Person:
    person = match.people[player] = replace(match.people[player], name=name)
    match.current.people[match.seating.index(player)] = person
    return person
