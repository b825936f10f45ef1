"""What the player is told when saving has stopped, and what they can do about it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from deckhand.console.stick.store import (
    DiskFull,
    Ejected,
    Full,
    InUse,
    Missing,
    NoRoom,
    ReadOnly,
    StickError,
    WriteProtected,
)
from deckhand.save.envelope import NewerSave
from deckhand.save.slot import SLOTS, SaveChanged, Slot
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Action, Dialog, confirm, tell
from deckhand.scenes.menus.base import give_up_race, leave_game
from deckhand.slices import at_once

Answers = list[tuple[str, Action]]

_WAITING = "You can play on: it saves when it can."
_ADVICE = {
    NoRoom: "Your games are still saved.",
    DiskFull: f"Free some room on that disk. {_WAITING}",
    InUse: "You can play, but nothing is saved until that copy closes.",
    Missing: "You can play on: it saves when the folder is back.",
    ReadOnly: "You can play, but nothing is saved until that changes.",
    NewerSave: "You can play, and save to another profile.",
    SaveChanged: "Which do you want to go on with?",
}
_RELIEF = {
    NoRoom: "There is room again",
    InUse: "The other copy has closed",
    Missing: "The stick is back",
}


class StickFaultDialog(Dialog):
    """It closes by itself once saving has no fault, or one of another kind to tell of."""

    def __init__(
        self, ctx: Context, title: str, text: str, answers: Answers, fault: StickError
    ) -> None:
        super().__init__(ctx, title, text, answers)
        self._kind = type(fault)

    def update(self) -> None:
        fault = self.ctx.saves.fault
        if type(fault) is self._kind:
            super().update()
            return
        self.ctx.nav.pop()
        if not fault:
            self.ctx.audio.play("insert")
            self.ctx.effects.toast(_RELIEF.get(self._kind, "The stick saves again"))


def explain(ctx: Context, fault: StickError, retry: Callable[[], None], more: Answers) -> None:
    """The first answer is always harmless, as this may open under a busy thumb."""
    title, text = "Not saved", f"{_cause(ctx, fault)} {_ADVICE.get(type(fault), _WAITING)}"
    ctx.audio.play("fault")
    if isinstance(fault, NewerSave | SaveChanged):
        answers = [("Play on without saving", None), *_other_saves(ctx, fault), *more]
    elif isinstance(fault, NoRoom):
        title = "No room for the snapshot"
        answers = [("Let it wait", None), *more, ("Do without it", ctx.saves.discard_photos)]
    else:
        answers = [_retry(ctx, fault, retry), *_new_stick(ctx, fault), *more, ("Play on", None)]
    ctx.nav.push(StickFaultDialog(ctx, title, text, answers, fault))


def attempt(ctx: Context, action: Callable[[], object]) -> bool:
    """Do something to the stick now. If it cannot be done, say why and offer a retry."""
    try:
        action()
    except StickError as error:
        ctx.audio.play("fault")
        answers = [_retry(ctx, error, partial(attempt, ctx, action)), ("Cancel", None)]
        ctx.saves.check()
        if type(ctx.saves.fault) is type(error):
            ctx.nav.push(StickFaultDialog(ctx, "Memory stick", _cause(ctx, error), answers, error))
        else:
            ctx.nav.push(Dialog(ctx, "Memory stick", _cause(ctx, error), answers))
        return False
    return True


def play_profile(ctx: Context, number: int) -> None:
    """Switch to a profile, asking first if that would lose progress."""

    def switch() -> None:
        give_up_race(ctx)
        ctx.saves.switch_to(number)
        ctx.nav.open_title()
        ctx.effects.toast(f"Profile {number + 1}: {ctx.prefs.name}")

    go = partial(leave_game, ctx, partial(attempt, ctx, switch))
    ctx.saves.flush()
    if ctx.saves.unsaved:
        text = "The latest progress is not on the stick, and will be lost."
        confirm(ctx, "Leave it unsaved?", text, go)
    else:
        go()


def _cause(ctx: Context, fault: StickError) -> str:
    if type(fault) is Full:  # a browser's, which does not say what has filled it
        with suppress(StickError):
            return f"{fault} {at_once(ctx.saves.stick.usage()).blame()}"
    return str(fault)


def _new_stick(ctx: Context, fault: StickError) -> Answers:
    if not isinstance(fault, Missing):
        return []

    def renew() -> None:
        where = fault.renew()
        ctx.saves.move_to(ctx.saves.slot_number)
        tell(ctx, "New memory stick", where)

    text = "It gets the profile in play. Other profiles, snapshots and skins stay on the old one."
    ask = partial(confirm, ctx, "Start a new stick?", text, partial(attempt, ctx, renew))
    return [("Start a new stick", ask)]


def _retry(ctx: Context, fault: StickError, retry: Callable[[], object]) -> tuple[str, Action]:
    def after(remedy: Callable[[], None], sound: str) -> None:
        ctx.audio.play(sound)
        remedy()
        retry()

    if isinstance(fault, Ejected) and not ctx.saves.stick.inserted:
        return "Insert it and retry", partial(after, ctx.saves.insert, "insert")
    if isinstance(fault, WriteProtected) and ctx.saves.stick.protected:
        return "Unlock it and retry", partial(after, partial(ctx.saves.protect, False), "toggle")
    return "Retry", retry


def _other_saves(ctx: Context, fault: StickError) -> Answers:
    answers: Answers = []
    if isinstance(fault, SaveChanged):
        answers.append(("Load the stick's save", partial(play_profile, ctx, ctx.saves.slot_number)))
    if free := _empty_slot(ctx):
        answers.append((f"Save this one as {free.name}", partial(ctx.saves.move_to, free.number)))
    return answers


def _empty_slot(ctx: Context) -> Slot | None:
    for slot in (Slot(ctx.saves.stick, number) for number in SLOTS):
        try:
            at_once(slot.look())
        except StickError:
            continue
        if slot.empty:
            return slot
    return None
